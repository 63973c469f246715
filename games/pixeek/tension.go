package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules"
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

// heartbeat falls from 1 to 0 in each of a table's last seconds.
func (v *view) heartbeat(t *table) (beat float32, urgent bool) {
	seat := v.seatAt(t)
	return float32(v.game.TicksLeft(seat)%second) / second, v.urgent(seat)
}

// mood has the last of three boards for a boss, and the last seconds of a whole game for a last life.
func (v *view) mood() (mood games.Mood) {
	if v.over() {
		return 0
	}
	if len(v.game.Boards) > 1 && v.game.Current == len(v.game.Boards)-1 {
		mood |= games.Boss
	}
	for seat := range v.game.Seats {
		if v.here(seat) && heat(v.game.Players[seat].Combo) >= hotHeat {
			mood |= games.Flow
		}
		if v.here(seat) && v.urgent(seat) {
			mood |= games.Danger
			if v.game.CountsDown() && v.game.TicksLeft(seat) <= urgentTicks/2 {
				mood |= games.LastLife
			}
		}
	}
	return mood
}

// skyOf dims the sky behind a crowded board, so that the cards stand apart. It warms the sky
// as the combo grows, and darkens it in beats as time runs out.
func (v *view) skyOf(t *table) (tint display.Color, tinted float32) {
	if beat, urgent := v.heartbeat(t); urgent {
		return lateSky, 0.55 + 0.4*beat
	}
	crowd := min(t.pitch*t.pitch*float32(t.board.Area())/(t.scene.W*t.scene.H), 1)
	hot := display.Clamp((v.effects.warmth[t.seat]-1)/float32(len(heatColours)-2), 0, 1)
	return t.place.deep.Mix(hotSky, 0.8*hot), max(2*(crowd-0.64), 0.4*hot)
}

// drawTension lights a table's top and bottom: in the colour of the combo or the player on turn, or in a red heartbeat.
func (v *view) drawTension(c *display.Canvas, t *table) {
	const depth = 36
	warmth := v.effects.warmth[t.seat]
	cooler := int(warmth)
	colour := heatColours[cooler].Mix(heatColours[min(cooler+1, len(heatColours)-1)], warmth-float32(cooler))
	colour = colour.Fade(0.14 * (warmth - 1))
	if v.game.Mode == rules.Timer {
		colour = v.colourOf(t).Fade(0.6)
	}
	if beat, urgent := v.heartbeat(t); urgent {
		colour = alarm.Fade(0.15 + 0.85*beat)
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
	colour := heatColours[heat(player.Combo)]
	fuse := display.Around(display.V(t.area.Centre().X, t.area.Y+4), t.area.W*share(int(player.ComboLeft), rules.ComboTicks), 8)
	c.Fill(fuse.Inset(-2), ink)
	c.Fill(fuse, colour)
	for _, end := range [...]display.Vec{fuse.At(0, 0.5), fuse.At(1, 0.5)} {
		c.Halo(end, 30, colour)
		c.Halo(end, 14, display.White)
	}
}
