// Package synth turns cues and tunes into stereo samples. It is pure Go, and knows no device, goroutine or clock.
//
// Nothing is sampled or cached: each note is made as it sounds. Two things keep that cheap. Pitched
// notes end at 9 kHz, so they and their echoes are made at half the sample rate, and only noise at the
// full rate. And envelopes, filters and pitches move once in a span of 2.7 ms, with straight lines between.
//
// Nothing is widened by phase, and panning keeps the sum of the two sides, so one speaker loses nothing.
package synth

import "math"

const (
	// SampleRate is in frames a second.
	SampleRate = 48000
	// BlockSize is how many frames are mixed at a time: 5.3 ms.
	BlockSize = 256

	halfRate    = SampleRate / 2
	spanSamples = 64              // at halfRate
	spanFrames  = 2 * spanSamples // at SampleRate
	spanTime    = float32(spanSamples) / halfRate
)

// Frame is one sample for each side.
type Frame struct{ Left, Right float32 }

// Block is what is mixed at a time.
type Block [BlockSize]Frame

// span is a stretch of one signal at halfRate.
type span [spanSamples]float32

// spans counts those in some seconds.
func spans(seconds float32) int { return int(within(seconds, 0, longestTone)/spanTime + 0.5) }

// keeps returns the share that is left after a span, of something that decays with a time constant.
func keeps(seconds float32) float32 {
	return float32(math.Exp(float64(-spanTime / within(seconds, spanTime/4, 100))))
}

func exp2(octaves float32) float32 { return float32(math.Exp2(float64(octaves))) }
func sqrt(x float32) float32       { return float32(math.Sqrt(float64(x))) }

// within also turns NaN into low.
func within(value, low, high float32) float32 {
	if value > low {
		return min(value, high)
	}
	return low
}

// peak returns the larger of a level and a frame's two sides. It compares, since max is slow on floats.
func (f Frame) peak(level float32) float32 {
	if f.Left*f.Left > level*level {
		level = max(f.Left, -f.Left)
	}
	if f.Right*f.Right > level*level {
		level = max(f.Right, -f.Right)
	}
	return level
}
