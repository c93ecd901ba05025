package combat_test

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/internal/testutil/fixture"
)

func newHills(t testing.TB, shapes ...land.Shape) *field {
	f := newField(t)
	f.Ground = combat.GroundOf((&land.Spec{Shapes: shapes}).Build(100_000, nil), 100_000)
	return f
}

// ramp climbs northward from Y=0 at a grade of about a half, to a plateau.
var ramp = []land.Shape{
	{Kind: land.Plateau, At: land.Point{0, 70_000}, Radius: 24_000, Height: 24_000},
	{Kind: land.Road, Path: []land.Point{{0, 0}, {0, 52_000}}, Radius: 14_000},
}

// bank lies across the Y axis at the origin.
func bank(height fixed.Length) land.Shape {
	return land.Shape{Kind: land.Ridge, Path: []land.Point{{-40_000, 0}, {40_000, 0}}, Radius: 10_000, Height: height}
}

func TestOnASlopeEveryFootStandsOnTheGroundAndStaysOnItsLeg(t *testing.T) {
	for _, chassis := range fixture.Library(t).ChassisList() {
		if chassis.LegCount() == 0 {
			continue
		}
		f := newHills(t, ramp...)
		a := f.spawn(combat.Spawn{Build: chassis.Stock(), At: fixed.Vec{X: -4000, Y: 26_000}})
		*f.command(a) = combat.Command{Throttle: chassis.Gait.TopRate, Steer: fixed.One}
		var worstGap fixed.Length
		for range 300 { // round and round: up, across and down
			before := a.Feet
			f.run(1)
			for leg := range chassis.LegCount() {
				foot, spec := a.Feet[leg], chassis.Legs[leg/2]
				if rests := foot.At.Z - f.Ground.Elevation(foot.At); rests != spec.Ankle.Z {
					t.Fatalf("a %s's ankle is %d over the ground, want %d", chassis.ID, rests, spec.Ankle.Z)
				}
				if before[leg].Airborne == 0 && foot.Airborne == 0 && a.Footfalls>>leg&1 == 0 && foot.At != before[leg].At {
					t.Fatalf("a %s's foot slid from %v to %v", chassis.ID, before[leg].At, foot.At)
				}
				_, shin, sole := leg.Bones()
				worstGap = max(worstGap, a.Pose.Bones[shin].Origin.Sub(a.Pose.Bones[sole].Origin).Length()-spec.Shin)
			}
			if up := a.Pose.Bones[herc.TorsoBone].Z; up.Z < fixed.Unit*97/100 {
				t.Fatalf("a %s leans: its up is %v", chassis.ID, up)
			}
		}
		if worstGap > 150 {
			t.Errorf("a %s's shin fell %d short of its foot", chassis.ID, worstGap)
		}
	}
}

func TestClimbingIsSlowerAndDescendingIsNoFaster(t *testing.T) {
	covered := func(f *field, heading fixed.Angle) fixed.Length {
		a := f.spawn(combat.Spawn{At: fixed.Vec{Y: 26_000}, Heading: heading})
		f.command(a).Throttle = a.Chassis.Gait.TopRate
		f.run(80)
		return fixed.Abs(a.Position.Y - 26_000)
	}
	level, up, down := covered(newField(t), 0), covered(newHills(t, ramp...), 0), covered(newHills(t, ramp...), halfTurn)
	if up > level*3/4 || up < level/4 || fixed.Abs(down-level) > 20 {
		t.Errorf("it went %d on the level, %d up and %d down", level, up, down)
	}
}

func TestACliffStopsAWalkerButNotAFlyer(t *testing.T) {
	f := newHills(t, land.Shape{Kind: land.Plateau, At: land.Point{0, 40_000}, Radius: 15_000, Height: 12_000})
	walker, flyer := f.spawn(combat.Spawn{}), f.spawn(combat.Spawn{Build: fixture.Library(t).Chassis["shrike"].Stock(), At: fixed.Vec{X: 6000}})
	f.command(walker).Throttle, f.command(flyer).Throttle = walker.Chassis.Gait.TopRate, flyer.Chassis.Gait.TopRate
	for range 300 {
		f.run(1)
		if clearance := flyer.Position.Z - f.Ground.Elevation(flyer.Position); clearance < flyer.Chassis.Gait.Altitude {
			t.Fatalf("the flyer is %d over the ground", clearance)
		}
	}
	if walker.Position.Z > 4000 || flyer.Position.Y < 60_000 {
		t.Errorf("the walker is at %v, and the flyer at %v", walker.Position, flyer.Position)
	}
}

func TestATruckAWreckAndDebrisLieOnTheSlope(t *testing.T) {
	f := newHills(t, ramp...)
	truck := f.spawn(combat.Spawn{Build: fixture.Library(t).Chassis["hauler"].Stock(), At: fixed.Vec{X: 8000, Y: 26_000}})
	victim := f.enemy(0, 26_000)
	f.Deliver(combat.Shot{Weapon: fixture.Armoury(t)("atc-50"), Payload: herc.Payload{Shield: 99_999, Armour: overkill}}, victim, herc.FrontCockpit)
	rested := 0
	for range 100 {
		f.run(1)
		for _, d := range f.Debris {
			if height := d.At.Z - f.Ground.Elevation(d.At); height < 0 || d.Retired && height != 0 {
				t.Fatalf("a piece is %d over the ground", height)
			}
			if d.Retired {
				rested++
			}
		}
	}
	if nose := truck.Pose.Bones[herc.PelvisBone].Y; rested == 0 || nose.Z < fixed.Unit/3 {
		t.Errorf("%d pieces came to rest, and the truck points along %v", rested, nose)
	}
	hull := victim.Pose.Bones[herc.PelvisBone].Origin
	if height := hull.Z - f.Ground.Elevation(hull); !victim.Fallen() || height < 0 || height > 1500 {
		t.Errorf("the wreck is %d over the ground", height)
	}
}

func TestACrestSavesTheLegsButNotTheCockpit(t *testing.T) {
	for section, want := range map[herc.Section]combat.EventKind{herc.LeftShin: combat.GroundHit, herc.FrontCockpit: combat.ShieldHeld} {
		f := newHills(t, bank(2600))
		gunner, target := f.armed(0, -20_000, "laser-100"), f.enemy(0, 11_000)
		*f.command(gunner) = combat.Command{Fire: 1, Mark: combat.Mark{Point: target.Place(section)}}
		if events := f.run(1); !slices.ContainsFunc(events, func(e combat.Event) bool { return e.Kind == want }) {
			t.Errorf("a shot at the %v gave %v", section, events)
		}
		if !f.InView(gunner, target) || !f.LegsHidden(target, gunner.Eye()) {
			t.Error("the target is not hull down")
		}
	}
}

func TestAHillStopsSightAndMissiles(t *testing.T) {
	f := newHills(t, bank(9000))
	gunner, target := f.armed(0, -20_000, "missile-6"), f.enemy(0, 20_000)
	*f.command(gunner) = combat.Command{Fire: 1, Target: target.ID}
	events := f.run(60)
	struck := func(kind combat.EventKind) bool {
		return slices.ContainsFunc(events, func(e combat.Event) bool { return e.Kind == kind })
	}
	if f.InView(gunner, target) || !struck(combat.GroundHit) || struck(combat.ShieldHeld) || struck(combat.ShieldFailed) {
		t.Error("the hill did not stop both")
	}
}
