package player

import (
	"cmp"

	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

const (
	recordLampTicks = 4 * games.TicksPerSecond
	recordLampBeat  = 10
)

var (
	// attractLamps runs along the panel and back. It leaves Start to say whether there is credit.
	attractLamps = [...]ui.Lit{
		{input.A, input.Back}, {input.B, input.B}, {input.Back, input.A}, {input.B, input.B},
		{input.A, input.Back}, {}, {input.A | input.B | input.Back, input.A | input.B | input.Back}, {},
	}
	recordLamps = [...]ui.Lit{{input.A | input.Start, input.B | input.Back}, {input.B | input.Back, input.A | input.Start}}
)

// blinkStart adds Start, once a second, while a game can be paid for.
func (a *Arcade) blinkStart(lit ui.Lit, tick int) ui.Lit {
	if tick/(2*ui.LampBeat)%2 == 0 && a.Credits.Enough() {
		lit[0] |= input.Start
		lit[1] |= input.Start
	}
	return lit
}

func (p *page) Lamps(tick int) ui.Lit { return p.arcade.blinkStart(p.Page.Lamps(tick), tick) }

func (s *attract) Lamps(tick int) ui.Lit {
	if s.asleep {
		return ui.Lit{}
	}
	return s.arcade.blinkStart(attractLamps[tick/ui.LampBeat%len(attractLamps)], tick)
}

func (s *play) Lamps(tick int) ui.Lit {
	if s.offering() {
		return s.offer.Lamps(tick)
	}
	used := cmp.Or(s.choice.game.Buttons, input.A|input.B)
	if s.show != nil && s.choice.mode.Players == 2 && !s.choice.online {
		return ui.Lit{used, used}
	}
	return ui.Lit{used}
}

func (s *results) Lamps(tick int) ui.Lit {
	if s.flashing > 0 {
		return recordLamps[tick/recordLampBeat%len(recordLamps)]
	}
	return s.page.Lamps(tick)
}
