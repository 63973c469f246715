package synth

const (
	// ceiling is -2.5 dBFS, which leaves room for the peaks between samples.
	ceiling   = 0.75
	lookAhead = 64    // frames
	recovery  = 0.004 // the share by which the volume comes back in that time
)

// limiter keeps every sample under the ceiling. It hears a little ahead, so it turns down in time and never clips.
type limiter struct {
	held           [lookAhead]Frame
	loudest        float32
	gain, heldPeak float32
}

func (l *limiter) apply(block *Block) {
	for at := 0; at < BlockSize; at += lookAhead {
		coming := (*[lookAhead]Frame)(block[at:])
		var peak float32
		for _, frame := range coming {
			peak = frame.peak(peak)
		}
		// Remembering a peak for a while keeps the gain from following each swing of a low note.
		l.loudest = max(peak, l.heldPeak, l.loudest*(1-recovery), ceiling)
		target := ceiling / l.loudest
		gain, slope := l.gain, (target-l.gain)/lookAhead
		for i, frame := range l.held {
			gain += slope
			l.held[i], coming[i] = coming[i], Frame{frame.Left * gain, frame.Right * gain}
		}
		l.gain, l.heldPeak = target, peak
	}
}
