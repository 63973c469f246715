package synth

import (
	"slices"

	"marquee/games"
)

const (
	musicHallSeconds = 1.9
	echoSteps        = 3
	crossFade        = 0.3 // seconds in which a tune dies away under the next
)

// player follows a score, and starts its notes on a bus.
type player struct {
	*bus
	score   *score
	playing bool

	turn, step int
	untilStep  int // frames

	mood, wanted games.Mood // of this bar, and of the next
	fresh        bool       // no step has been played since it started
	strokes      uint32     // seeds the drums' noise

	marks [32]mark // the latest first
}

// mark is where a tune was left.
type mark struct {
	tune *games.Tune
	turn int
}

func newPlayer() player {
	p := player{bus: newBus(musicHallSeconds)}
	p.echo = new(echo)
	return p
}

// stop lets the music die away. If it starts again, it does so with the bar that it was in.
func (p *player) stop() {
	for i := range p.notes {
		p.notes[i].stop(spans(crossFade))
	}
	if p.score != nil {
		p.step -= p.step % p.score.barSteps
	}
	p.playing, p.untilStep, p.fresh = false, 0, true
}

// load changes the score. A tune that has played before takes up its next section, since
// short visits to a screen would otherwise never get past its opening.
func (p *player) load(s *score) {
	if p.score != nil {
		copy(p.marks[1:], p.marks[:])
		p.marks[0] = mark{p.score.tune, p.turn}
	}
	p.score, p.turn, p.step = s, 0, 0
	last := slices.IndexFunc(p.marks[:], func(m mark) bool { return m.tune == s.tune })
	if last >= 0 {
		p.turn = (p.marks[last].turn + 1) % len(s.order)
	}
	p.echo.setDelay(echoSteps * s.stepLength)
}

// sequence starts the notes of the coming span.
func (p *player) sequence() {
	for ; p.untilStep < spanFrames; p.untilStep += p.score.stepLength {
		p.playStep()
		p.step++
		if p.step == len(p.score.order[p.turn].chords) {
			p.step, p.turn = 0, (p.turn+1)%len(p.score.order)
		}
	}
	p.untilStep -= spanFrames
}

func (p *player) playStep() {
	before, now := p.mood, p.score.order[p.turn]
	if p.step%p.score.barSteps == 0 {
		p.mood = p.wanted
	}
	newChord := p.step > 0 && now.chords[p.step] != now.chords[p.step-1]
	for i, part := range now.parts {
		v := &p.score.voices[i]
		was, is := v.heardIn(before) && !p.fresh, v.heardIn(p.mood)
		if was && !is {
			p.release(i)
		}
		if !is || part == nil {
			continue
		}
		// A note that is being held is taken up by a voice that joins, and struck again on a new chord.
		s := part.steps[p.step%len(part.steps)]
		if s.hit != nil && (s.starts || !was || newChord && s.hit.chordal) {
			p.strike(i, s)
		}
	}
	p.fresh = false
}

func (p *player) release(voice int) {
	for i := range p.notes {
		n := &p.notes[i]
		if n.voice == voice {
			n.stop(max(n.release, spans(0.03)))
		}
	}
}

// lengthOf counts the steps of a note, which ends with its section, and with its chord if it is a part of that.
func (p *player) lengthOf(s step) int {
	chords := p.score.order[p.turn].chords[p.step:]
	steps := min(int(s.left), len(chords))
	for i := 1; s.hit.chordal && i < steps; i++ {
		if chords[i] != chords[0] {
			return i
		}
	}
	return steps
}

func (p *player) strike(voice int, s step) {
	v, now, steps := &p.score.voices[voice], p.score.order[p.turn], p.lengthOf(s)
	late, endsLate := p.step%2*p.score.swing, (p.step+steps)%2*p.score.swing
	delay, held := (p.untilStep+late)/spanFrames, (steps*p.score.stepLength+endsLate-late)/spanFrames
	keys, accents := make([]int, 0, 8), make([]float32, 0, 8)
	for _, item := range s.hit.items {
		switch {
		case item.degree != 0:
			keys = now.chords[p.step].keys(keys, item.degree, now.raised, v.floor+item.key)
		case item.drum == 0:
			keys = append(keys, item.key+now.raised)
		case s.starts:
			p.beat(voice, item.drum, item.accent, delay, held)
		}
		for len(accents) < len(keys) {
			accents = append(accents, item.accent)
		}
	}
	for i, key := range keys {
		n := newNote(&v.patch, hertzOf(key), min(v.Volume, 1)*accents[i]/sqrt(float32(len(keys))), held)
		side := sides[(p.step+p.step/4)%len(sides)]
		if len(keys) > 1 {
			side = 2*float32(i)/float32(len(keys)-1) - 1
		}
		n.voice, n.delay, n.pan = voice, delay, within(v.Pan+side*n.Spread, -1, 1)
		p.add(n)
	}
}

// sides are where single notes stand in turn. There are five, so that no rhythm in twos, threes or fours keeps to one side.
var sides = [...]float32{-1, 0.5, -0.5, 1, 0}

func (p *player) beat(voice int, drum byte, accent float32, delay, held int) {
	v := &p.score.voices[voice]
	if drum == kick {
		p.kick = max(p.kick, min(accent, 1))
	}
	for _, n := range drums()[drum] {
		p.strokes++
		n.voice, n.hiss, n.pan = voice, seed(p.strokes), within(n.pan+v.Pan, -1, 1)
		n.volume *= within(v.Volume, 0, 1) * accent
		n.delay += delay
		if drum == riser {
			n.rise(held)
		}
		p.add(n)
	}
}

// seed scatters a count, so that no two strokes have the same noise.
func seed(count uint32) hiss { return hiss(count * 2654435761) }
