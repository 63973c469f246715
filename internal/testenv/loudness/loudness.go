// Package loudness measures stereo sound at 48 kHz by ITU-R BS.1770.
package loudness

import "math"

const (
	hop       = 4800 // frames: a block of 400 ms starts every 100 ms
	blockHops = 4
)

// weighting is the standard's two filters for 48 kHz, a shelf and a high-pass, each as b0, b1, b2, a1 and a2.
var weighting = [2][5]float64{
	{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
	{1, -2, 1, -1.99004745483398, 0.99007225036621},
}

// Meter measures all that it is given. The zero value is ready.
type Meter struct {
	states [2][2][2]float64 // of each side's filters
	energy float64
	frames int
	powers []float64 // of each hop
	peak   float32
}

// Add takes a frame.
func (m *Meter) Add(left, right float32) {
	for side, sample := range [2]float32{left, right} {
		if sample > m.peak || -sample > m.peak {
			m.peak = max(sample, -sample)
		}
		x := float64(sample) + 1e-20 // silence would decay into denormal numbers, which are slow
		for stage := range weighting {
			c, state := &weighting[stage], &m.states[side][stage]
			y := c[0]*x + state[0]
			state[0], state[1], x = c[1]*x+state[1]-c[3]*y, c[2]*x-c[4]*y, y
		}
		m.energy += x * x
	}
	m.frames++
	if m.frames == hop {
		m.powers, m.energy, m.frames = append(m.powers, m.energy/hop), 0, 0
	}
}

// LUFS returns the integrated loudness, which leaves out silence and what is 10 LU below the rest.
func (m *Meter) LUFS() float64 { return m.above(max(m.above(-70)-10, -70)) }

func (m *Meter) above(gate float64) float64 {
	var sum, count float64
	for end := blockHops; end <= len(m.powers); end++ {
		var power float64
		for _, part := range m.powers[end-blockHops : end] {
			power += part / blockHops
		}
		if lufs(power) > gate {
			sum, count = sum+power, count+1
		}
	}
	return lufs(sum / max(count, 1))
}

func lufs(power float64) float64 { return -0.691 + 10*math.Log10(power) }

// Peak returns the largest sample, in dBFS.
func (m *Meter) Peak() float64 { return 20 * math.Log10(float64(m.peak)) }
