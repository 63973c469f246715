package pixeek

import (
	"marquee/display"
	rules "marquee/internal/pixeek"
)

// badges go with heatColours; a combo of 1 has none.
var badges = [len(heatColours)]string{"", "×2", "×4", "×8", "×16", "×32"}

func (v *view) updateBar() {
	bar := &v.stage.Bar
	bar.Hidden = v.game.Seats == 2
	bar.Clock, bar.Urgent, bar.Badge = v.game.Seconds(0), v.urgent(0), badges[heat(v.game.Players[0].Combo)]
}

func (v *view) urgent(seat int) bool {
	left := v.game.TicksLeft(seat)
	return left >= 0 && left <= urgentTicks && v.game.MayTouch(seat)
}

// beepClock counts the last seconds aloud, rising, and for the very last, twice a second.
func (v *view) beepClock() {
	for seat := range v.game.Seats {
		if !v.urgent(seat) || !v.here(seat) {
			continue
		}
		left := v.game.TicksLeft(seat)
		beat := (left + second/2 - 1) / (second / 2)
		if beat != v.lastBeep && (beat%2 == 0 || left < urgentTicks/3) {
			v.stage.Play(&clockCue, int(urgentTicks-left)/second)
		}
		v.lastBeep = beat
		return
	}
}

// drawTension lights the board from behind, at its top and bottom: in the
// combo's colour as that grows, and in a red heartbeat as time runs out.
func (v *view) drawTension(c *display.Canvas, t *table) {
	const depth = 130
	warmth := v.effects.warmth[t.seat]
	cooler := int(warmth)
	colour := heatColours[cooler].Mix(heatColours[min(cooler+1, len(heatColours)-1)], warmth-float32(cooler))
	colour = colour.Fade(0.08 * (warmth - 1))
	if v.game.Mode == rules.Timer {
		colour = v.colourOf(t).Fade(0.35)
	}
	if seat := v.seatAt(t); v.urgent(seat) {
		colour = display.Red.Fade(0.2 + 0.45*float32(v.game.TicksLeft(seat)%second)/second)
	}
	c.Gradient(display.R(t.area.X, t.area.Y, t.area.W, depth), colour, colour.Fade(0))
	c.Gradient(display.R(t.area.X, t.area.Bottom()-depth, t.area.W, depth), colour.Fade(0), colour)
}

// drawFuse burns from both ends along the top of the board, until the combo halves.
func (v *view) drawFuse(c *display.Canvas, t *table) {
	player := &v.game.Players[v.seatAt(t)]
	if player.Combo == 1 || v.over() {
		return
	}
	defer c.Restore(c.Save())
	colour := heatColours[heat(player.Combo)]
	fuse := display.Around(display.V(t.area.Centre().X, t.area.Y+4), t.area.W*share(int(player.ComboLeft), rules.ComboTicks), 8)
	c.On(display.Front)
	c.Fill(fuse, colour)
	for _, end := range [...]display.Vec{fuse.At(0, 0.5), fuse.At(1, 0.5)} {
		c.Halo(end, 30, colour)
		c.Halo(end, 14, display.White)
	}
}
