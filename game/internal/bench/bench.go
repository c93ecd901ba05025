// Package bench times the game: its heaviest scene, its core, and its
// rasterizer alone. docs/performance.md gives the figures and the method.
package bench

import (
	"slices"
	"time"
)

// Timing sums up many runs of something, in microseconds.
type Timing struct {
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
}

// measure times work, with untimed preparation before each round.
func measure(rounds int, prepare, work func()) Timing {
	times := make([]time.Duration, rounds)
	for i := range times {
		prepare()
		start := time.Now()
		work()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	at := func(percent int) float64 { return float64(times[(rounds-1)*percent/100].Nanoseconds()/100) / 10 }
	return Timing{at(0), at(50), at(99)}
}
