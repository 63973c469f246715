package synth

const (
	maxNotes = 64

	// A bus rests once it has had no notes, and nothing louder than hush, for longer than any echo takes.
	hush      = 1e-4
	hushSpans = echoSize/spanSamples + 1
)

// bus is some notes in one room.
type bus struct {
	notes []note
	kick  float32 // from 1 at a kick drum to 0, for the notes that give way to it
	echo  *echo   // nil if it has none
	hall  hall
	awake int // spans until it rests

	scratch                     span
	left, right, toEcho, toHall span
	out                         *[spanFrames]Frame
	doublers                    [2]doubler
}

func newBus(hallSeconds float32) *bus {
	b := &bus{notes: make([]note, 0, maxNotes)}
	b.hall.setLength(hallSeconds)
	return b
}

func (b *bus) add(n note) {
	if len(b.notes) < maxNotes {
		b.notes, b.awake = append(b.notes, n), hushSpans
	}
}

// mix writes the next span.
func (b *bus) mix(out *[spanFrames]Frame) {
	clear(out[:])
	if b.awake == 0 {
		return
	}
	b.out, b.left, b.right, b.toEcho, b.toHall = out, span{}, span{}, span{}, span{}
	for i := len(b.notes) - 1; i >= 0; i-- {
		if !b.notes[i].addTo(b) {
			b.notes = append(b.notes[:i], b.notes[i+1:]...)
		}
	}
	b.kick = dwindle(b.kick, kickKeeps)
	if b.echo != nil {
		b.echo.add(&b.toEcho, &b.left, &b.right)
	}
	b.hall.add(&b.toHall, &b.left, &b.right)
	b.doublers[0].load(&b.left)
	b.doublers[1].load(&b.right)
	for i := range spanSamples {
		first, second := b.doublers[0].pair(i)
		out[2*i].Left += first
		out[2*i+1].Left += second
		first, second = b.doublers[1].pair(i)
		out[2*i].Right += first
		out[2*i+1].Right += second
	}
	b.doze()
}

func (b *bus) doze() {
	if len(b.notes) > 0 {
		return
	}
	var peak float32
	for _, frame := range b.out {
		peak = frame.peak(peak)
	}
	b.awake--
	if peak > hush {
		b.awake = hushSpans
	}
}

// addTone mixes in a note's signal at halfRate, with a gain that moves from one value to another.
func (b *bus) addTone(signal *span, from, to float32, n *note) {
	gain, slope := from, (to-from)/spanSamples
	left, right, echo, hall := 1-widest*n.pan, 1+widest*n.pan, n.Echo, n.Hall
	if echo == 0 && hall == 0 {
		for i, sample := range signal {
			gain += slope
			sample *= gain
			b.left[i] += sample * left
			b.right[i] += sample * right
		}
		return
	}
	for i, sample := range signal {
		gain += slope
		sample *= gain
		b.left[i] += sample * left
		b.right[i] += sample * right
		b.toEcho[i] += sample * echo
		b.toHall[i] += sample * hall
	}
}

// addNoise mixes in a signal at SampleRate, which fills the first or the second half of the span.
func (b *bus) addNoise(signal *span, half int, from, to float32, n *note) {
	const pairs = spanSamples / 2
	gain, slope := from, (to-from)/pairs
	left, right, echo, hall := 1-widest*n.pan, 1+widest*n.pan, n.Echo/2, n.Hall/2
	out := (*[spanSamples]Frame)(b.out[half*spanSamples:])
	toEcho, toHall := (*[pairs]float32)(b.toEcho[half*pairs:]), (*[pairs]float32)(b.toHall[half*pairs:])
	for i := range pairs {
		gain += slope
		first, second := signal[2*i]*gain, signal[2*i+1]*gain
		out[2*i].Left += first * left
		out[2*i].Right += first * right
		out[2*i+1].Left += second * left
		out[2*i+1].Right += second * right
		toEcho[i] += (first + second) * echo
		toHall[i] += (first + second) * hall
	}
}
