package fixed

import (
	"math"
	"testing"
)

func TestArithmetic(t *testing.T) {
	cases := map[string]struct{ got, want int32 }{
		"Q10 rounds up to the nearest":          {Scale[int32](600, 80), 47},
		"Q10 rounds down to the nearest":        {Scale[int32](1500, 80), 117},
		"Q10 does not floor a negative":         {Scale[int32](-275, 50), -13},
		"Q10 does not truncate a negative":      {Scale[int32](-88, 450), -39},
		"Q10 sends a half up":                   {Scale[int32](3, 512), 2},
		"Q10 sends a negative half up":          {Scale[int32](-3, 512), -1},
		"Q10 does not overflow on the way":      {Scale[int32](1<<30, 512), 1 << 29},
		"Q8 floors":                             {ScaleDown[int32](100, 110), 42},
		"Q8 floors a negative":                  {ScaleDown[int32](1, -155), -1},
		"a share truncates":                     {Share[int32, int32](-2000, 3851, 4000), -1925},
		"a share does not overflow on the way":  {Share[int32, int32](1<<30, 3<<20, 4<<20), 3 << 28},
		"a mix is part of the way":              {Mix[int32](100, 500, One/4), 200},
		"a magnitude drops the sign":            {Abs[int32](-7), 7},
		"the most negative has the most":        {Abs[int32](math.MinInt32), math.MaxInt32},
		"a sign is at most one":                 {Sign[int32](-9), -1},
		"a limit holds from above":              {Limit[int32](9, 4), 4},
		"a limit leaves what is inside":         {Limit[int32](-3, 4), -3},
		"an approach takes one step":            {Approach[int32](10, -100, 30), -20},
		"an approach stops at the goal":         {Approach[int32](90, 110, 30), 110},
		"an approach spans the whole range":     {Approach[int32](math.MinInt32, math.MaxInt32, 1), math.MinInt32 + 1},
		"a thousand units are six whole metres": {int32(Length(1100).Metres()), 6},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if c.got != c.want {
				t.Errorf("got %d, want %d", c.got, c.want)
			}
		})
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	for root := int64(1); root < 3e9; root += root/7 + 1 {
		if below, at := Sqrt(root*root-1), Sqrt(root*root); below != root-1 || at != root {
			t.Errorf("just below and at %d squared: got %d and %d", root, below, at)
		}
	}
	if got := Sqrt(-4); got != 0 {
		t.Errorf("of a negative: got %d, want 0", got)
	}
}

func TestCountdownLosesTheFrameRatioAndDropsTheOvershoot(t *testing.T) {
	c := Countdown(1200)
	for _, want := range []Countdown{944, 688, 432, 176, 0, 0} {
		if done := c.Tick(); c != want || done != (want == 0) {
			t.Fatalf("got %d (done: %t), want %d", c, done, want)
		}
	}
}
