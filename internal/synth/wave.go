package synth

import (
	"math"
	"sync"

	"scrapsiege/internal/data/enum"
)

// Wave is the shape of a layer's oscillator.
type Wave uint8

const (
	sine Wave = iota
	triangle
	square
	saw
	noise
	crackle // sparks at random times
)

var waveNames = []string{"sine", "triangle", "square", "saw", "noise", "crackle"}

// UnmarshalText reads a wave's name.
func (w *Wave) UnmarshalText(text []byte) error { return enum.Parse(w, "wave", waveNames, text) }

func (w Wave) pitched() bool { return w < noise }

// phase is a place in a cycle, of which the whole range is one turn.
type phase uint32

const (
	turn           = 1 << 32
	tableBits      = 12
	tableSize      = 1 << tableBits
	placesInRadian = tableSize / (2 * math.Pi)
)

// table is one cycle of a wave.
type table [tableSize]float32

func (t *table) at(p phase) float32 { return t[p>>(32-tableBits)] }

// shifted reads the table some places away from a phase.
func (t *table) shifted(p phase, places float32) float32 {
	return t[(int32(p>>(32-tableBits))+int32(places))&(tableSize-1)]
}

// stride returns how far a phase moves in one sample.
func stride(hertz float32) phase { return phase(min(hertz/synthRate, 0.49) * turn) }

// harmonics is how many each edition of a wave has. A note takes the richest that will not alias.
var harmonics = [...]int{48, 20, 9, 3, 1}

type tables [noise][len(harmonics)]*table

// waves builds the tables when they are first needed.
var waves = sync.OnceValue(func() *tables {
	all, pure := new(tables), new(table)
	for i := range pure {
		pure[i] = float32(math.Sin(float64(i) / placesInRadian))
	}
	for w := range noise {
		for edition, count := range harmonics {
			all[w][edition] = pure
			if w != sine && count > 1 {
				all[w][edition] = w.sum(pure, count)
			}
		}
	}
	return all
})

// sum adds up the first harmonics of a wave.
func (w Wave) sum(pure *table, count int) *table {
	t := new(table)
	for n := 1; n <= count; n++ {
		strength := w.harmonic(n)
		for i := range t {
			t[i] += strength * pure[i*n%tableSize]
		}
	}
	return t
}

func (w Wave) harmonic(n int) float32 {
	switch {
	case w == saw:
		return 0.6 / float32(n)
	case n%2 == 0:
		return 0
	case w == square:
		return 1 / float32(n)
	default:
		return 0.8 * float32(2-n%4) / float32(n*n)
	}
}

func (t *tables) fitting(w Wave, hertz float32) *table {
	edition := 0
	for edition < len(harmonics)-1 && float32(harmonics[edition])*hertz > synthRate/2 {
		edition++
	}
	return t[w][edition]
}

// Rand is a seeded source of chance, so that a mix can be repeated.
type Rand uint32

func (d *Rand) next() uint32 {
	*d = *d*1664525 + 1013904223
	return uint32(*d)
}

// Roll returns a number from -1 to 1.
func (d *Rand) Roll() float32 { return float32(int32(d.next())) / (1 << 31) }

// Semitones returns the ratio of pitches that an interval stands for.
func Semitones(count float32) float32 { return float32(math.Exp2(float64(count) / 12)) }

// Interval returns the semitones that a ratio of pitches stands for.
func Interval(ratio float32) float32 { return 12 * float32(math.Log2(float64(ratio))) }
