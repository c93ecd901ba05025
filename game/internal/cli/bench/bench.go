// Package bench times the game: its heaviest scene, its core, and its
// rasterizer alone. docs/performance.md gives the figures and the method.
package bench

import (
	"math"
	"runtime"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/internal/testutil/benchbattle"
	"scrapsiege/render"
)

// Timing sums up many runs of something, in microseconds.
type Timing struct {
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
}

// repeat times each of many rounds of work.
func repeat(rounds int, work func()) []time.Duration {
	times := make([]time.Duration, rounds)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start)
	}
	return times
}

func summarize(times []time.Duration) Timing {
	slices.Sort(times)
	at := func(percent int) float64 { return microseconds(times[(len(times)-1)*percent/100]) }
	return Timing{at(0), at(50), at(99)}
}

// Report is the cost of the heaviest scene, and of the core.
type Report struct {
	Frame          Timing `json:"frame_us"`
	FrameAllocs    uint64 `json:"frame_allocs"`     // the most in any frame
	MachinesInView int    `json:"machines_in_view"` // the fewest in any frame
	// Update is the mean cost of an update with its pilots, by the count of machines.
	Update map[int]float64 `json:"update_us"`
}

// Run times the game. It takes a few seconds.
func Run(lib *assets.Library) (Report, error) {
	report, err := frames(lib, lib.FirstMission().Environment)
	report.Update = map[int]float64{32: updates(lib, 32), 320: updates(lib, 320)}
	return report, err
}

// frames times two seconds of a crowded fight, several times over, from the battle's state to RGBA.
func frames(lib *assets.Library, environment string) (Report, error) {
	const fights, framesEach = 3, 120
	report, times := Report{MachinesInView: math.MaxInt}, make([]time.Duration, 0, fights*framesEach)
	f, pixels := new(render.Frame), make([]byte, 4*render.Width*render.Height)
	// The fights are alike, so a frame's own allocations come in each of them. The runtime's housekeeping does not.
	allocs := slices.Repeat([]uint64{math.MaxUint64}, framesEach)
	for range fights {
		session, err := screenshots.Melee(lib, environment)
		if err != nil {
			return report, err
		}
		runtime.GC()
		for i := range framesEach {
			session.Play(time.Second / 60)
			before, start := allocations(), time.Now()
			inView := session.Draw(f)
			f.RGBA(pixels)
			times = append(times, time.Since(start))
			allocs[i], report.MachinesInView = min(allocs[i], allocations()-before), min(report.MachinesInView, inView)
		}
	}
	report.Frame, report.FrameAllocs = summarize(times), slices.Max(allocs)
	return report, nil
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// updates returns the mean cost of an update over several fights, each timed by the quickest of
// its runs. A median would leave out a small fight's rare, costly updates, and count a large one's.
func updates(lib *assets.Library, machines int) float64 {
	const fights, runs = 3, 3
	var total time.Duration
	for seed := range uint64(fights) {
		quickest := time.Duration(math.MaxInt64)
		for range runs {
			fight := benchbattle.New(lib.Rules, lib.Tactics, lib.ChassisList(), machines, seed)
			start := time.Now()
			for range benchbattle.Span {
				fight.Update()
			}
			quickest = min(quickest, time.Since(start))
		}
		total += quickest
	}
	return microseconds(total / (fights * benchbattle.Span))
}

func microseconds(d time.Duration) float64 { return float64(d.Nanoseconds()/100) / 10 }
