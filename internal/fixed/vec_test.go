package fixed

import "testing"

func TestFlatDistanceIsTheLargerPlusHalfTheSmaller(t *testing.T) {
	for _, c := range [][3]Length{{100, 0, 100}, {100, 100, 150}, {-33, 100, 116}, {-100, -33, 116}} {
		if got := Octagonal(c[0], c[1]); got != c[2] {
			t.Errorf("(%d, %d): got %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestSolidDistanceFloorsEachTermWhateverTheAxes(t *testing.T) {
	const want = 1000 + 7/4 + 95/4 + 95/16 + 95/32
	for _, v := range []Vec{{7, 95, 1000}, {-1000, 7, -95}, {95, -1000, -7}} {
		if got := v.Estimate(); got != want {
			t.Errorf("%v: got %d, want %d", v, got, want)
		}
	}
}

// eachDirection visits headings and elevations all over the sphere, short of its poles.
func eachDirection(visit func(heading, elevation Angle)) {
	for heading := 0; heading < 1<<16; heading += 997 {
		for elevation := Angle(-15_000); elevation <= 15_000; elevation += 1000 {
			visit(Angle(heading), elevation)
		}
	}
}

func TestSolidDistanceIsAtMostNinePercentOut(t *testing.T) {
	eachDirection(func(heading, elevation Angle) {
		if got := Direction(heading, elevation).Times(100_000).Estimate(); Abs(got-100_000) > 9000 {
			t.Fatalf("toward %d, %d: 100000 is estimated as %d", heading, elevation, got)
		}
	})
}

func TestADirectionKeepsItsHeadingElevationAndLength(t *testing.T) {
	eachDirection(func(heading, elevation Angle) {
		v := Direction(heading, elevation).Times(50_000)
		if Abs(v.Heading()-heading) > 8 || Abs(v.Elevation()-elevation) > 8 || Abs(v.Length()-50_000) > 10 {
			t.Fatalf("toward %d, %d: got %d, %d at length %d", heading, elevation, v.Heading(), v.Elevation(), v.Length())
		}
	})
}

func TestAxesAndTurns(t *testing.T) {
	east, north, up := Vec{X: Unit}, Vec{Y: Unit}, Vec{Z: Unit}
	level := Upright(Vec{}, 0)
	cases := map[string]struct{ got, want Vec }{
		"heading 0 is north":          {Direction(0, 0), north},
		"headings run clockwise":      {Direction(QuarterTurn, 0), east},
		"elevations rise":             {Direction(0, QuarterTurn), up},
		"the axes are right-handed":   {east.Cross(north), up},
		"pitch raises the nose":       {level.Pitched(QuarterTurn).Y, up},
		"roll raises the right side":  {level.Rolled(QuarterTurn).X, up},
		"yaw turns the nose right":    {level.Yawed(QuarterTurn).Y, east},
		"nothing points north":        {Vec{}.Unit(), north},
		"a mirror swaps only X":       {Vec{1, 2, 3}.Mirrored(), Vec{-1, 2, 3}},
		"a frame turns, then shifts":  {new(Upright(Vec{10, 20, 30}, QuarterTurn)).Point(Vec{1, 2, 3}), Vec{12, 19, 33}},
		"frames mix their places":     {level.Mix(new(Upright(Vec{Y: 400}, 0)), One/4).Origin, Vec{Y: 100}},
		"frames mix their directions": {new(Upright(Vec{}, -4000)).Mix(new(Upright(Vec{}, 4000)), One/2).Y, north},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if c.got != c.want {
				t.Errorf("got %v, want %v", c.got, c.want)
			}
		})
	}
}

func TestLocalUndoesPoint(t *testing.T) {
	p := Vec{1200, -700, 3000}
	eachDirection(func(heading, elevation Angle) {
		f := Facing(Vec{90_000, -40_000, 2000}, heading, elevation).Rolled(heading / 3)
		if got := f.Local(f.Point(p)); got.Sub(p).Length() > 3 {
			t.Fatalf("facing %d, %d: %v came back as %v", heading, elevation, p, got)
		}
	})
}
