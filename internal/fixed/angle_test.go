package fixed

import (
	"math"
	"testing"
)

func TestDegreesWrapAsATurnDoes(t *testing.T) {
	for degrees, want := range map[int32]Angle{0: 0, 90: 16_384, 180: -32_768, 270: -16_384, -45: -8192, 450: 16_384} {
		if got := Degrees(degrees); got != want {
			t.Errorf("%d degrees: got %d, want %d", degrees, got, want)
		}
	}
}

func TestAnglesMixTheShortWayRound(t *testing.T) {
	if got := Mix[Angle](32_000, -32_000, One/4); got != 32_384 {
		t.Errorf("got %d, want 32384", got)
	}
}

func TestEverySineAndCosineIsWithinTwoParts(t *testing.T) {
	for i := range 1 << 16 {
		a := Angle(i)
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / (1 << 16))
		if math.Abs(float64(a.Sin())-sin*Unit) > 2 || math.Abs(float64(a.Cos())-cos*Unit) > 2 {
			t.Fatalf("at %d: got %d and %d, want %.1f and %.1f", a, a.Sin(), a.Cos(), sin*Unit, cos*Unit)
		}
	}
}

func TestAtan2RecoversEveryAngleAtAnyScale(t *testing.T) {
	for i := range 1 << 16 {
		for _, scale := range []Length{1, 100_000} {
			a := Angle(i)
			if got := Atan2(a.Sin()*scale, a.Cos()*scale); Abs(got-a) > 2 {
				t.Fatalf("scaled by %d: got %d, want %d", scale, got, a)
			}
		}
	}
	if got := Atan2(0, 0); got != 0 {
		t.Errorf("of nothing: got %d, want 0", got)
	}
}
