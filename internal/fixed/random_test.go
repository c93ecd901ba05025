package fixed

import (
	"math"
	"testing"
)

// Replays depend on the generator, so it is pinned to SplitMix64's known output.
func TestStreamIsTheTopHalfOfSplitMix64(t *testing.T) {
	s := NewStream(0)
	for i, want := range []uint32{0xe220a839, 0x6e789e6a, 0x06c45d18} {
		if got := s.Draw(); got != want {
			t.Errorf("draw %d: got %#x, want %#x", i, got, want)
		}
	}
}

func TestChanceNeedsTheLowTwelveBitsStrictlyUnderTheOdds(t *testing.T) {
	const bits = 0x839 // of the first draw for seed 0
	for odds, want := range map[Odds]bool{bits: false, bits + 1: true} {
		if got := new(NewStream(0)).Chance(odds); got != want {
			t.Errorf("odds %#x: got %t, want %t", odds, got, want)
		}
	}
}

func TestBetweenIsEvenAndLeavesOutItsTop(t *testing.T) {
	s, counts := NewStream(1), map[int32]int32{}
	for range 5000 {
		counts[Between[int32](&s, -2, 3)]++
	}
	for v := int32(-2); v < 3; v++ {
		if Abs(counts[v]-1000) > 100 || len(counts) != 5 {
			t.Fatalf("got %v, want about 1000 each of -2 to 2", counts)
		}
	}
}

func TestEveryMethodTakesOneDraw(t *testing.T) {
	got, want := NewStream(1), NewStream(1)
	got.Chance(0)
	Between[int32](&got, 4, 5)
	Between[Angle](&got, math.MinInt16, math.MaxInt16)
	for range 3 {
		want.Draw()
	}
	if got != want {
		t.Error("three calls did not take three draws")
	}
}
