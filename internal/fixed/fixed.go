// Package fixed is the battle's arithmetic: fractions, angles, vectors, timers
// and random streams, all in integers, so that every platform agrees.
package fixed

import "math/bits"

// Q10 is a fraction in 1,024ths.
type Q10 int32

// Q8 is a fraction in 256ths.
type Q8 int32

// Whole fractions.
const (
	One   Q10 = 1 << 10
	OneQ8 Q8  = 1 << 8
)

type integer interface{ ~int16 | ~int32 }

// Scale returns v×q rounded to the nearest, with halves going up.
func Scale[T integer](v T, q Q10) T { return T((int64(v)*int64(q) + 512) >> 10) }

// ScaleDown returns v×q rounded toward minus infinity.
func ScaleDown[T integer](v T, q Q8) T { return T(int64(v) * int64(q) >> 8) }

// Share returns v×part/whole, truncated, with no overflow on the way.
func Share[T, U integer](v T, part, whole U) T { return T(int64(v) * int64(part) / int64(whole)) }

// Mix returns the value a fraction t of the way from a to b.
func Mix[T integer](a, b T, t Q10) T { return a + Scale(b-a, t) }

// Abs returns the magnitude of v. The most negative value, which has none, gives the most positive.
func Abs[T integer](v T) T {
	if v >= 0 {
		return v
	}
	return max(-v, -(v + 1))
}

// Sign returns -1, 0 or 1.
func Sign[T integer](v T) T { return Limit(v, 1) }

// Limit holds v between -most and most.
func Limit[T integer](v, most T) T { return max(-most, min(v, most)) }

// Approach moves v toward goal by at most step.
func Approach[T integer](v, goal, step T) T {
	return T(int64(v) + max(-int64(step), min(int64(goal)-int64(v), int64(step))))
}

// Sqrt returns the square root rounded down, and 0 for a negative.
func Sqrt(v int64) int64 {
	if v <= 0 {
		return 0
	}
	// Newton's method falls to the root from any start above it.
	root := int64(1) << ((bits.Len64(uint64(v)) + 1) / 2)
	for {
		next := (root + v/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// UpdatesPerSecond is how often a battle advances.
const UpdatesPerSecond = 10

// Countdown is time left, in 256ths of an update.
type Countdown int32

// Update is the time that one update takes off a Countdown: the frame ratio.
const Update Countdown = 256

// Tick spends one update, dropping any overshoot, and reports whether no time is left.
func (c *Countdown) Tick() bool {
	*c = max(*c-Update, 0)
	return *c == 0
}
