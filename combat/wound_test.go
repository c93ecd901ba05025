package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// bandOfALaser is an eighth of a laser's armour and internal together.
const bandOfALaser herc.Damage = 125

// knockOff shoots a gun loose.
func (f *field) knockOff(a *combat.Actor, slot herc.Slot) {
	f.rig(0)
	f.Wound(a, slot.Section(), bandOfALaser)
}

func TestAWoundReportsItsHitItsStrikesItsLossesAndItsOutcomeInOrder(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	f.Wound(a, herc.LeftShin, 100)
	f.Wound(a, herc.LeftShin, overkill)
	f.Wound(a, herc.LeftShin, overkill) // it is gone
	var kinds []combat.EventKind
	for _, e := range f.Events {
		kinds = append(kinds, e.Kind)
	}
	fixture.Equal(t, "events", kinds,
		[]combat.EventKind{combat.ArmourHit, combat.Penetrated, combat.InternalHit, combat.SectionLost, combat.SectionLost, combat.Crippled})
	f.Wound(a, herc.FrontCockpit, overkill)
	f.Wound(a, herc.Torso, overkill)
	fixture.Equal(t, "deaths", len(only(f.Events, combat.Killed)), 1)
}

func TestKnockOffOddsAre123ForTheCompanyAnd410ForTheEnemy(t *testing.T) {
	for side, odds := range map[combat.Side]uint32{combat.Company: 123, combat.Tally: 410} {
		for roll, want := range map[uint32]bool{odds - 1: false, odds: true} {
			f := newField(t)
			a := f.spawn(combat.Spawn{Side: side})
			f.rig(roll)
			f.Wound(a, herc.Slot(0).Section(), bandOfALaser)
			fixture.Equal(t, fmt.Sprint("armed, on side ", side, " after a roll of ", roll), a.Armed(0), want)
		}
	}
}

func TestKnockOffIsRolledOnlyAtABandChangeShortOfDestructionOnAChassisThatAllowsIt(t *testing.T) {
	for name, c := range map[string]struct {
		section herc.Section
		amount  herc.Damage
		allowed bool
	}{
		"within a band":    {herc.Slot(0).Section(), bandOfALaser - 1, true},
		"not a weapon":     {herc.LeftShoulder, 2000, true},
		"destroyed":        {herc.Slot(0).Section(), 1000, true},
		"guns held firmly": {herc.Slot(0).Section(), bandOfALaser, false},
	} {
		// A chassis that forbids it never rolls, so the other should take just as many draws.
		var draws [2]int
		for i, allowed := range []bool{c.allowed, false} {
			f, chassis := newField(t), *fixture.Samson(t)
			chassis.KnockOff = allowed
			a := f.spawn(combat.Spawn{Build: herc.Build{Chassis: &chassis, Loadout: chassis.Stock().Loadout}})
			f.rig(0)
			draws[i] = f.drawsOf(func() { f.Wound(a, c.section, c.amount) })
			fixture.Equal(t, name+": guns knocked off", len(only(f.Events, combat.KnockedOff)), 0)
		}
		fixture.Equal(t, name+": draws", draws[0], draws[1])
	}
}

func TestAKnockedOffGunFliesOutwardAt400AlongItsElevationUnlessItIsEnclosed(t *testing.T) {
	for slot, want := range map[herc.Slot][]fixed.Vec{0: {{X: 383, Z: 116}}, 1: {{X: -383, Z: 116}}, 7: nil} {
		f := newField(t)
		a := f.enemy(0, 0)
		a.Elevation.Angle = 3072
		f.rig(0)
		fixture.Equal(t, "draws: the roll, and the 10,000 reaching the gun's internal", f.drawsOf(func() { f.knockOff(a, slot) }), 2)
		var velocities []fixed.Vec
		for _, d := range f.Debris {
			velocities = append(velocities, d.Velocity)
			fixture.Equal(t, "the gun", d.Gun.ID, a.Loadout[slot].Weapon.ID)
			fixture.Equal(t, "where it starts", d.At, a.Pose.Bones[slot.Bone()].Origin)
		}
		fixture.Equal(t, fmt.Sprint("slot ", slot), velocities, want)
	}
}

func TestDebrisTumblesFallsDragsAndMovesInThatOrder(t *testing.T) {
	d := combat.Tumbler{At: fixed.Vec{Z: 1000}, Velocity: fixed.Vec{X: -275, Y: 400, Z: 20}}
	d.Step(nil)
	fixture.Equal(t, "after a step", d, combat.Tumbler{
		Prior: fixed.Vec{Z: 1000}, At: fixed.Vec{X: -262, Y: 380, Z: 970}, Velocity: fixed.Vec{X: -262, Y: 380, Z: -30}, Tumble: 1500,
	})
}

func TestDebrisBouncesAt450In1024AndRetiresUnder100(t *testing.T) {
	for _, c := range []struct {
		height, fall, rise fixed.Length
		retired            bool
	}{{0, 88, 39, true}, {0, 226, 99, true}, {0, 227, 100, false}, {88, 88, -88, false}} { // the last only touches the plane
		d := combat.Tumbler{At: fixed.Vec{Z: c.height}, Velocity: fixed.Vec{Z: 50 - c.fall}}
		d.Step(nil)
		fixture.Equal(t, fmt.Sprint(c), [2]fixed.Length{d.At.Z, d.Velocity.Z}, [2]fixed.Length{0, c.rise})
		fixture.Equal(t, fmt.Sprint(c, " retired"), d.Retired, c.retired)
	}
}

func TestALossDrawsForOverflowThenItsExplosionThenEachFragmentOfItsBurst(t *testing.T) {
	f := newField(t)
	f.Rules.Burst, f.Rules.DebrisWeights = [2]int32{3, 6}, []int32{1, 1, 1}
	a := f.enemy(0, 0)
	play := new(*f.Play())
	f.Wound(a, herc.LeftFoot, overkill)

	play.Draw() // picks the actuator
	at := a.Place(herc.LeftFoot)
	fixture.Equal(t, "explosions", f.Explosions, []combat.Explosion{{At: at, Variant: uint16(play.Draw())}})
	var want []combat.Debris
	for range fixed.Between[int32](play, 3, 7) {
		shape, elevation, heading := fixed.Between[int32](play, 0, 3), fixed.Between[fixed.Angle](play, -10_000, 14_000), fixed.Angle(play.Draw())
		want = append(want, combat.Debris{Tumbler: combat.Tumbler{
			At: at, Prior: at, Velocity: fixed.Direction(heading, elevation).Times(400), Heading: heading, Shape: uint8(shape), Owner: a.ID,
		}})
	}
	fixture.Equal(t, "debris", f.Debris, want)
	fixture.Equal(t, "the stream", *f.Play(), *play)
}

func TestABigBlastCancelsLaterExplosionsAndSmokeButNotDebris(t *testing.T) {
	for lost, want := range map[herc.Section][4]int{herc.LeftShoulder: {3, 0, 1, 3}, herc.FrontCockpit: {1, 1, 1, 10}, herc.RearCockpit: {2, 1, 1, 10}} {
		f := newField(t)
		f.Rules.Burst = [2]int32{1, 1}
		f.Wound(f.enemy(0, 0), lost, overkill)
		big := slices.DeleteFunc(slices.Clone(f.Explosions), func(e combat.Explosion) bool { return !e.Big })
		fixture.Equal(t, fmt.Sprint(lost, ": explosions, big ones, smoke and debris"), [4]int{len(f.Explosions), len(big), f.SmokeSources(), len(f.Debris)}, want)
	}
}

func TestPoolsAreBoundedAndEmptyInTime(t *testing.T) {
	f := newField(t)
	for i := range fixed.Length(60) {
		a := f.armed(i*3000-90_000, 0, "heavy-emp", "", "heavy-emp")
		f.Wound(a, herc.LeftShoulder, overkill)
		f.command(a).Fire = 0b101
	}
	fixture.Equal(t, "explosions, debris and smoke sources", [3]int{len(f.Explosions), len(f.Debris), f.SmokeSources()}, [3]int{40, 150, 20})
	f.run(15)
	fixture.Equal(t, "projectiles and puffs", [2]int{len(f.Projectiles), len(f.Puffs)}, [2]int{160, 200})
	clear(f.commands)
	f.run(250)
	fixture.Equal(t, "all that is left", len(f.Explosions)+len(f.Debris)+f.SmokeSources()+len(f.Projectiles)+len(f.Puffs), 0)
}

func TestAnExplosionTakesNoDrawWhenItsPoolIsFull(t *testing.T) {
	f := newField(t)
	f.Rules.Burst = [2]int32{}
	for i := range 41 {
		a, want := f.enemy(0, 0), 3 // the actuator, the explosion, and the burst's count
		if i == 40 {
			want = 2
		}
		fixture.Equal(t, fmt.Sprint("draws for loss ", i), f.drawsOf(func() { f.Wound(a, herc.LeftFoot, overkill) }), want)
	}
}

func TestAStumpGives200PuffsOneAnUpdateFromTheDisplayStream(t *testing.T) {
	f := newField(t)
	f.Wound(f.enemy(0, 0), herc.LeftShoulder, overkill)
	display, updates := *f.Display(), 0
	fixture.Equal(t, "play draws", f.drawsOf(func() { updates = f.until(func() bool { return f.SmokeSources() == 0 }) }), 0)
	fixture.Equal(t, "updates and display draws", [2]int{updates, fixture.Draws(display, *f.Display())}, [2]int{200, 200})
}

func TestDrawingOnTheDisplayStreamCannotChangeABattle(t *testing.T) {
	watched, unwatched := newBrawl(t, 8), newBrawl(t, 8)
	for range brawlLength {
		watched.Display().Draw()
		watched.Update(watched.decide())
		unwatched.Update(unwatched.decide())
	}
	fixture.Equal(t, "the hash", watched.Hash(), unwatched.Hash())
}
