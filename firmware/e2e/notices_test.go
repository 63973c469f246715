package e2e

import (
	"testing"

	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/system"
)

func TestANoticeThatComesWhileTheListIsOpenDoesNotOpenItAgain(t *testing.T) {
	options := rig.Options{Settings: "[display]\nrotate = sideways\n"}
	options.Host.Board = system.Board(t.TempDir())
	r := rig.Start(t, options)
	r.WaitFor("notices", 1)
	options.Host.Board.Post(system.Notice{Code: system.DataReset})
	r.RealTime = true
	r.Until("the second notice", 40, func() bool { return r.Says("started afresh") })
	r.RealTime = false
	say(r, "dialog.ok")
	r.WaitFor("carousel", 1)
}
