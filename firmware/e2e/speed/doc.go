// Package speed measures the real cabinet program from outside, under Xvfb, beside LBreakoutHD.
// It holds only benchmarks.
package speed
