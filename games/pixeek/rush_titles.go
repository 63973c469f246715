package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

// placeLooks gives each place its messages and its tune.
var placeLooks = [hunt.Places]struct {
	name, thief string
	tune        *games.Tune
}{
	hunt.Kitchen:  {"place.kitchen", "thief.kitchen", &music},
	hunt.Reef:     {"place.reef", "thief.reef", &lagoon},
	hunt.Market:   {"place.market", "thief.market", &bazaar},
	hunt.NightSky: {"place.night", "thief.night", &nocturne},
	hunt.Savanna:  {"place.savanna", "thief.savanna", &bazaar},
	hunt.ToyWorks: {"place.toys", "thief.toys", &music},
	hunt.Snow:     {"place.snow", "thief.snow", &lagoon},
	hunt.Attic:    {"place.attic", "thief.attic", &nocturne},
}

// kindLooks gives each kind of round its message and the colour of its title.
var kindLooks = [hunt.Kinds]struct {
	prompt string
	colour display.Color
}{
	hunt.Shown:       {"round.shown", display.Amber},
	hunt.Differences: {"round.differences", display.Green},
	hunt.Odd:         {"round.odd", display.Pink},
	hunt.Shared:      {"round.shared", display.Cyan},
	hunt.Named:       {"round.named", display.Yellow},
	hunt.Swarm:       {"round.swarm", display.Orange},
	hunt.Silhouette:  {"round.silhouette", display.Violet},
	hunt.Memory:      {"round.memory", display.Cyan},
	hunt.Backlit:     {"round.backlit", display.Orange},
	hunt.Chase:       {"round.chase", display.Red},
}

// rushWords are a round's texts, written as it begins so that no frame has to.
type rushWords struct{ place, where, prompt, cheer, cost, timeUp, reached string }

func (w *rushWords) write(stage *games.Stage, round *hunt.Round) {
	looks := &placeLooks[round.Place]
	place, cheer := stage.Text(looks.name), "all.found"
	if round.Kind == hunt.Chase {
		cheer = "rush.caught"
	}
	w.place, w.cheer, w.timeUp = place, stage.Text(cheer), stage.Text("time.up")
	w.where = stage.Text("rush.where", "Stage", round.Stage()+1, "Place", place)
	w.reached = stage.Text("rush.reached", "Stage", round.Stage()+1, "Place", place)
	w.prompt = stage.Text(kindLooks[round.Kind].prompt, "Thief", stage.Text(looks.thief))
	w.cost = stage.Text("seconds.less", "Seconds", hunt.MissSeconds)
}

func titleLetters(colour display.Color, seconds float32) display.Letters {
	return display.Letters{Top: colour.Mix(display.White, 0.6), Bottom: colour, Edge: ink, Depth: 0.09, Bounce: 0.05, Seconds: seconds}
}

// showcase is where a round's cards are presented, under its title.
func (v *rushView) showcase() display.Rect {
	return display.Around(v.field.Centre().Add(display.V(0, 90)), v.field.W-48, 210)
}

// drawWanted pins up a thief's poster.
func (v *rushView) drawWanted(c *display.Canvas) {
	defer c.Restore(c.Save())
	poster := display.Around(v.showcase().At(0.5, 0.6), 220, 256)
	c.Zoom(poster.Centre(), max(display.EaseBack(share(int(v.game.PhaseTicks), flipTicks))*share(v.phaseLeft(), 8), 0.05))
	c.Round(poster.Inset(-5), 8, ink)
	c.RoundGradient(poster, 4, paper, display.RGB(0xE8C88E))
	c.Outline(poster.Inset(8), 2, 3, owlBrown)
	stars, portrait := poster.Inset(16).CutBottom(44)
	for i := range v.finds() {
		c.Stamp(display.StarIcon, stars.Pad(24, 0).Column(i, v.finds(), 0).Centre(), 1, display.Red)
	}
	turned := int(1.5*v.seconds())%2 == 0 // it looks about
	v.stickers.draw(c, v.game.Round.Place.Thief(), pose{pictureOn(portrait), 0.06 * display.Sin(8*v.seconds()), turned}, display.White)
}

func (v *rushView) drawTitles(c *display.Canvas) {
	defer c.Restore(c.Save())
	g := v.game
	line := func(above, height float32) display.Rect {
		return display.Around(v.field.Centre().Sub(display.V(0, above)), min(v.field.W-48, 940), height)
	}
	switch {
	case v.veiled():
		v.captions.Take(v.field)
		c.Lettering(v.words.place, line(150, 104), titleLetters(accent, v.seconds()))
	case g.Phase == hunt.Announcing:
		v.captions.Take(v.field)
		c.Fade(share(v.phaseLeft()-8, 8))
		if g.Round.OpensStage() {
			c.Lettering(v.words.place, line(186, 104), titleLetters(accent, v.seconds()))
		}
		v.pop(c, line(76, 0).Centre())
		c.Lettering(v.words.prompt, line(76, 78), titleLetters(kindLooks[g.Round.Kind].colour, v.seconds()))
	case g.Phase == hunt.Cheering && v.lastPuzzle():
		v.drawCheer(c, line(40, 96), line(-50, 56))
	}
}

// pop swells what follows as a phase begins.
func (v *rushView) pop(c *display.Canvas, about display.Vec) {
	c.Zoom(about, display.Lerp(0.4, 0.96, display.EaseBack(share(int(v.game.PhaseTicks), flipTicks))))
}

func (v *rushView) drawCheer(c *display.Canvas, headline, figure display.Rect) {
	v.captions.Take(headline)
	v.captions.Take(figure)
	c.Fade(share(v.phaseLeft(), 8))
	v.pop(c, headline.At(0.5, 1))
	c.Lettering(v.words.cheer, headline, titleLetters(display.Green, v.seconds()))
	var buffer [32]byte
	c.Lettering(string(display.AppendNumber(append(buffer[:0], '+'), v.game.Bonus)), figure, titleLetters(display.Yellow, v.seconds()))
}
