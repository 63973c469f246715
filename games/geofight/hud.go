package geofight

import (
	"strconv"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

const (
	bannerTicks    = 100
	lowHealth      = 0.25
	flowMultiplier = 5
	sectorWaves    = 5 // a boss ends each
)

var pickupIDs = [rules.PickupKinds]string{
	rules.Spread: "pickup.spread", rules.Rapid: "pickup.rapid", rules.Pierce: "pickup.pierce", rules.Repair: "pickup.repair", rules.Bomb: "pickup.bomb",
}

// hud keeps the words over the arena, formatted only when they change.
type hud struct {
	badges    [rules.MaxMultiplier + 1]string
	pickups   [rules.PickupKinds]string
	wave      int32   // the one in the top bar
	banner    int     // ticks for which it is still announced
	menace    float32 // rises to 1 while a boss lives
	travelled float32 // in sectors
	ending    display.Banner
}

func newHUD(r *rules.Rules, stage *games.Stage) hud {
	h := hud{travelled: sectorOf(r)}
	for multiplier := range h.badges {
		h.badges[multiplier] = "×" + strconv.Itoa(multiplier)
	}
	for kind, id := range pickupIDs {
		h.pickups[kind] = stage.Text(id)
	}
	return h
}

// sectorOf starts arenas of different sizes in different sectors, and moves on after each boss.
func sectorOf(r *rules.Rules) float32 {
	return float32(r.Arena.Rows/7 + 2 + int(max(r.Waves.Number-2, 0)/sectorWaves))
}

func (h *hud) update(r *rules.Rules, stage *games.Stage) {
	h.banner = max(h.banner-1, 0)
	if wave := max(r.Waves.Number, 1); wave != h.wave {
		id := "wave"
		if r.Waves.HasBoss() {
			id = "wave.boss"
		}
		h.wave, stage.Bar.Title = wave, stage.Text(id, "Wave", wave)
	}
	var menace float32
	for i := range r.Enemies {
		if r.Enemies[i].Kind == rules.Boss {
			menace = 1
		}
	}
	h.menace = display.Approach(h.menace, menace, 0.05)
	h.travelled = display.Approach(h.travelled, sectorOf(r), 0.02)

	stage.Bar.Badge = h.badges[r.Multiplier()]
	stage.Bar.Health = float32(r.Player.Health) / rules.PlayerHealth
	stage.Bar.Urgent = min(stage.Bar.Health, chestShare(r)) < lowHealth
	if r.Status().Over() && stage.Summary == "" {
		h.end(r, stage)
	}
	h.ending.Update()
}

// mood is for the music.
func (v *view) mood() (mood games.Mood) {
	r := v.rules
	if r.Multiplier() >= flowMultiplier {
		mood |= games.Flow
	}
	if v.chestPain > 0 || chestShare(r) < lowHealth {
		mood |= games.Danger
	}
	if v.hud.menace > 0.5 || v.hud.banner > 0 && r.Waves.HasBoss() {
		mood |= games.Boss
	}
	if float32(r.Player.Health)/rules.PlayerHealth < lowHealth {
		mood |= games.LastLife
	}
	return mood
}

// end says why the game is over, now and in the results.
func (h *hud) end(r *rules.Rules, stage *games.Stage) {
	id, colour := "end.survived", display.Green
	switch {
	case r.ChestHealth == 0:
		id, colour = "end.chest", chestColour
	case r.Player.Health == 0:
		id, colour = "end.player", display.Red
	}
	h.ending.Show(stage.Text(id+".title"), "", colour, stage.Finale)
	stage.Summary = stage.Text(id, "Wave", r.Waves.Number, "Time", string(display.AppendClock(nil, int(r.Ticks/second))))
}

const edgeDepth = 44

var edgeSprite = display.Shaded(2, edgeDepth, func(p display.Vec, _ float32) display.Color {
	return display.White.Fade(display.Falloff(p.Y+edgeDepth/2, edgeDepth))
})

// drawPain reddens only the rim of the screen, which costs a sixth of a full layer.
func (v *view) drawPain(c *display.Canvas) {
	if v.playerPain < 0.05 {
		return
	}
	c.Mark("pain", 0, v.layout.Field)
	rim, colour := v.layout.Field.Inset(edgeDepth/2), display.Red.Fade(0.7*v.playerPain)
	wide, tall := xy(v.layout.Field.W, edgeDepth), xy(v.layout.Field.H, edgeDepth)
	c.SpriteAlong(edgeSprite, rim.At(0.5, 0), wide, xy(1, 0), colour)
	c.SpriteAlong(edgeSprite, rim.At(0.5, 1), wide, xy(-1, 0), colour)
	c.SpriteAlong(edgeSprite, rim.At(0, 0.5), tall, xy(0, -1), colour)
	c.SpriteAlong(edgeSprite, rim.At(1, 0.5), tall, xy(0, 1), colour)
}
