package player

import "marquee/internal/lobby"

var menuTune = lobby.Tune
