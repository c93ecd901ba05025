package geom

import (
	"math"
	"math/bits"
)

// Sqrt is math.Sqrt in single precision.
func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// Sin is math.Sin in single precision.
func Sin(v float32) float32 { return float32(math.Sin(float64(v))) }

// Cos is math.Cos in single precision.
func Cos(v float32) float32 { return float32(math.Cos(float64(v))) }

// Atan2 is math.Atan2 in single precision.
func Atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// Exp is math.Exp in single precision.
func Exp(v float32) float32 { return float32(math.Exp(float64(v))) }

// Hypot is the length of (x, y).
func Hypot(x, y float32) float32 { return Sqrt(x*x + y*y) }

// Abs is the magnitude of v.
func Abs(v float32) float32 { return float32(math.Abs(float64(v))) }

// Floor is the greatest whole number not above v.
func Floor(v float32) int { return int(math.Floor(float64(v))) }

// Frac is how far v lies above Floor(v).
func Frac(v float32) float32 { return v - float32(Floor(v)) }

// Clamp holds v between lo and hi. It branches because the built-in min and
// max, which must honour NaN, are several times slower on floats.
func Clamp(v, lo, hi float32) float32 {
	if v < lo {
		return lo
	}
	if v > hi {
		return hi
	}
	return v
}

// Sat holds v between 0 and 1.
func Sat(v float32) float32 { return Clamp(v, 0, 1) }

// Limit is Sat for inner loops, where v is finite. It does not branch: as
// WebAssembly, every branch that is taken goes round through a jump table.
func Limit(v float32) float32 {
	return float32(math.Abs(float64(v))-math.Abs(float64(v)-1)+1) * .5
}

// Within holds i between 0 and last. Like Limit it does not branch, as min and max do when they make an index.
func Within(i, last int) int {
	const signBit = bits.UintSize - 1
	over := i&^(i>>signBit) - last
	return last + over&(over>>signBit)
}

// Mix returns the value a fraction t of the way from a to b.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Smooth eases from 0 where v is at from, to 1 where v is at to.
func Smooth(from, to, v float32) float32 {
	t := Sat((v - from) / (to - from))
	return t * t * (3 - 2*t)
}
