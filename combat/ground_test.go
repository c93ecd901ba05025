package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// groundWith returns a map, whose cells meet at its middle, with one solid there.
func groundWith(solid combat.Solid, heading fixed.Angle, scale fixed.Q10) *combat.Ground {
	g := combat.NewGround(64 * 512)
	g.Place(&combat.Scenery{Solids: []combat.Solid{solid}}, fixed.Vec{}, heading, scale)
	return g
}

// block covers four cells each way, and its kerb three more on each side.
var block = combat.Solid{Size: [2]fixed.Length{2048, 2048}, Height: 3000}

func TestAnyHeightInTheCellUnderABodysCentreBlocksIt(t *testing.T) {
	g := groundWith(block, 0, fixed.One)
	for at, want := range map[fixed.Vec]bool{
		{}: true, {X: 5*512 - 1}: true, {X: 5 * 512}: false, {Y: -5 * 512}: true, {Y: -5*512 - 1}: false,
		{Z: 4000}:           false, // a flyer clears it
		{X: g.Extent() - 1}: false, {X: g.Extent()}: true,
	} {
		fixture.Equal(t, fmt.Sprint(at), !g.Passable(at, at.Z), want)
	}
}

func TestTheWiderQueryInspectsASquareOfCells(t *testing.T) {
	g, corner := groundWith(block, 0, fixed.One), fixed.Vec{X: 5*512 + 999, Y: 5*512 + 999}
	fixture.Equal(t, "short of the corner", g.BlocksNear(corner, 999), false)
	fixture.Equal(t, "on it, though a circle would fall short", g.BlocksNear(corner, 1000), true)
	fixture.Equal(t, "at the map's edge", g.BlocksNear(fixed.Vec{X: g.Extent() - 500}, 500), true)
}

func TestSolidsAreTurnedScaledAndTapered(t *testing.T) {
	slab := combat.Solid{Size: [2]fixed.Length{20_000, 1024}, Height: 3000}
	cone := combat.Solid{Radius: 10_000, Top: new(fixed.Length(0)), Height: 1000}
	for name, c := range map[string]struct {
		ground *combat.Ground
		at     fixed.Vec
		want   fixed.Length
	}{
		"a slab":          {groundWith(slab, 0, fixed.One), fixed.Vec{X: 8000}, 3000},
		"beside it":       {groundWith(slab, 0, fixed.One), fixed.Vec{Y: 8000}, 0},
		"turned":          {groundWith(slab, fixed.QuarterTurn, fixed.One), fixed.Vec{Y: 8000}, 3000},
		"doubled":         {groundWith(slab, 0, 2*fixed.One), fixed.Vec{X: 16_000}, 6000},
		"half up a cone":  {groundWith(cone, 0, fixed.One), fixed.Vec{X: 5000}, 500},
		"off the map too": {groundWith(cone, 0, 8*fixed.One), fixed.Vec{X: 40_000}, 0},
	} {
		if got := c.ground.SolidHeight(c.at); fixed.Abs(got-c.want) > 30 {
			t.Errorf("%s: the height is %d, want about %d", name, got, c.want)
		}
	}
}

func TestARayEndsAtThePlaneOrInSceneryButNotAtAKerb(t *testing.T) {
	g, north := groundWith(block, 0, fixed.One), fixed.Direction(0, 0)
	fixture.Equal(t, "straight down", g.Raycast(fixed.Vec{X: 9000, Z: 700}, fixed.Vec{Z: -fixed.Unit}, 5000), 700)
	fixture.Equal(t, "into the block", g.Raycast(fixed.Vec{Y: -10_240, Z: 5}, north, 20_000), 10_240-1024)
	fixture.Equal(t, "clear through it", g.Clear(fixed.Vec{Y: -9000, Z: 2900}, fixed.Vec{Y: 9000, Z: 2900}), false)
	fixture.Equal(t, "clear over it", g.Clear(fixed.Vec{Y: -9000, Z: 3100}, fixed.Vec{Y: 9000, Z: 3100}), true)
}

func TestImpossibleSceneryAndRulesAreRefused(t *testing.T) {
	solid := func(s combat.Solid) error { return (&combat.Scenery{Solids: []combat.Solid{s}}).Check() }
	rules := func(change func(*combat.Rules)) error {
		r := *fixture.Library(t).Rules
		change(&r)
		return r.Check()
	}
	for want, err := range map[string]error{
		"either a radius or a size": solid(combat.Solid{Height: 1}),
		"height":                    solid(combat.Solid{Radius: 1}),
		"top":                       solid(combat.Solid{Radius: 1, Height: 1, Top: new(fixed.Length(2))}),
		"the greatest burst":        rules(func(r *combat.Rules) { r.Burst = [2]int32{5, 4} }),
		"debris_weights":            rules(func(r *combat.Rules) { r.DebrisWeights = nil }),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault that names %q", err, want)
		}
	}
}
