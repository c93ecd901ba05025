package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// struck returns the sections that the battle's latest events dealt damage to.
func (f *field) struck() (sections []herc.Section) {
	for _, e := range only(f.Events, combat.ArmourHit, combat.Penetrated) {
		sections = append(sections, e.Section)
	}
	return sections
}

func TestAHitVolumeIsAnOctagonWidenedByTheShot(t *testing.T) {
	for _, c := range []struct {
		x, z, radius fixed.Length
		hit          bool
	}{
		{599, 0, 0, true}, {600, 0, 0, false}, {0, -599, 0, true},
		{400, 399, 0, true}, {400, 400, 0, false}, // a true sphere would reach to 424 on the diagonal
		{799, 0, 200, true}, {800, 0, 200, false},
	} {
		f := newField(t)
		a := f.dummy(0, map[herc.Section]herc.Sphere{herc.Torso: {0, 0, 0, 600}})
		shot := shotAt(a.Place(herc.Torso).Add(fixed.Vec{X: c.x, Z: c.z}), packet)
		shot.Weapon.ShotRadius = c.radius
		_, stopped := f.Cast(shot)
		fixture.Equal(t, fmt.Sprint(c), stopped, c.hit)
	}
}

func TestAHitShortensTheRayLinearly(t *testing.T) {
	f := newField(t)
	a := f.dummy(0, map[herc.Section]herc.Sphere{herc.Torso: {0, 0, 0, 600}})
	end, _ := f.Cast(shotAt(a.Place(herc.Torso).Add(fixed.Vec{X: 200, Z: 100}), packet))
	fixture.Equal(t, "the end", end.Y, -(600 - 250))
}

func TestASpheresCentreMustLieAlongTheRay(t *testing.T) {
	for _, c := range []struct {
		from, length fixed.Length
		hit          bool
	}{{-5000, 5001, true}, {-5000, 5000, false}, {0, 5000, true}, {1, 5000, false}} {
		f := newField(t)
		shot := shotAt(f.enemy(0, 0).Centre(), packet)
		shot.Origin.Y, shot.Length = c.from, c.length
		_, stopped := f.Cast(shot)
		fixture.Equal(t, fmt.Sprint(c), stopped, c.hit)
	}
}

func TestTheLastSphereThatTheShrinkingRayAcceptsTakesTheHit(t *testing.T) {
	for y, want := range map[fixed.Length]herc.Section{-601: herc.Torso, -600: herc.FrontCockpit, 900: herc.FrontCockpit} {
		f := newField(t)
		a := f.dummy(0, map[herc.Section]herc.Sphere{herc.FrontCockpit: {0, 0, 0, 600}, herc.Torso: {0, y, 0, 300}})
		f.Cast(shotAt(a.Place(herc.FrontCockpit), packet))
		fixture.Equal(t, fmt.Sprint("with the torso at ", y), f.struck(), []herc.Section{want})
	}
}

func TestAMissingSectionIsNotHit(t *testing.T) {
	f := newField(t)
	a := f.dummy(0, map[herc.Section]herc.Sphere{herc.RightShoulder: {900, 0, 0, 400}})
	f.Wound(a, herc.RightShoulder, overkill)
	_, stopped := f.Cast(shotAt(a.Place(herc.RightShoulder), packet))
	fixture.Equal(t, "stopped", stopped, false)
}

func TestHitVolumesFollowTheSkeleton(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	shot := shotAt(a.Place(herc.RightShoulder).Add(fixed.Vec{X: 300, Z: 500}), packet)
	dropShield(a)
	_, square := f.Cast(shot)
	f.command(a).Twist = fixed.QuarterTurn
	f.run(20)
	dropShield(a)
	_, twisted := f.Cast(shot)
	fixture.Equal(t, "a shot at the shoulder, before and after it turns away", [2]bool{square, twisted}, [2]bool{true, false})
}

func TestAShieldStopsAllOfAShotOrNoneOfIt(t *testing.T) {
	for charge := range herc.Energy(101) {
		f := newField(t)
		a := f.enemy(0, 0)
		a.Shield.Charge = [2]herc.Energy{charge, charge}
		f.Cast(shotAt(a.Place(herc.LeftThigh), packet))
		want := herc.Damage(0)
		if charge < 60 {
			want = 360
		}
		fixture.Equal(t, fmt.Sprint("the thigh at charge ", charge), a.Armour[herc.LeftThigh], want)
		fixture.Equal(t, "the shield", a.Shield.Charge, [2]herc.Energy{charge, max(charge-60, 0)})
	}
}

func TestAShotFromAheadDrainsTheFrontHalf(t *testing.T) {
	f := newField(t)
	a := f.spawn(combat.Spawn{Heading: halfTurn})
	f.Cast(shotAt(a.Centre(), packet))
	fixture.Equal(t, "the shield", a.Shield.Charge, [2]herc.Energy{2000 - 60, 2000})
}

func TestAShotThatBreaksAShieldMayMissTheBodyAndFlyOn(t *testing.T) {
	f := newField(t)
	near, far := f.enemy(0, 0), f.enemy(2500, 20_000)
	near.Shield.Charge[herc.Rear] = 10
	f.Cast(shotAt(near.Centre().Add(fixed.Vec{X: 2500}), packet))
	fixture.Equal(t, "body damage", bodyDamage(f.Events), 0)
	fixture.Equal(t, "the rear halves", []herc.Energy{near.Shield.Charge[herc.Rear], far.Shield.Charge[herc.Rear]}, []herc.Energy{0, 2000 - 60})
}

func TestNoShotReachesTheBodyExceptThroughTheShieldsSphereEvenAnEmptyOne(t *testing.T) {
	f := newField(t)
	a := f.dummy(0, map[herc.Section]herc.Sphere{herc.Torso: {4000, 0, 0, 600}})
	_, stopped := f.Cast(shotAt(a.Place(herc.Torso), packet))
	fixture.Equal(t, "stopped", stopped, false)
}

func TestActorsAreHitInStoredOrderSoAFarOneListedFirstSuffersToo(t *testing.T) {
	for name, c := range map[string]struct {
		places  [2]fixed.Length
		between int // other actors, so that the two are in different groups of the index
		want    []combat.ActorID
	}{
		"far first":             {[2]fixed.Length{20_000, 0}, 0, []combat.ActorID{1, 2}},
		"near first":            {[2]fixed.Length{0, 20_000}, 0, []combat.ActorID{1}},
		"far first, in a crowd": {[2]fixed.Length{20_000, 0}, 100, []combat.ActorID{1, 102}},
	} {
		f := newField(t)
		first := f.enemy(0, c.places[0])
		for range c.between {
			f.enemy(50_000, 0)
		}
		f.enemy(0, c.places[1])
		f.Cast(shotAt(fixed.Vec{Z: first.Centre().Z}, packet))
		var hit []combat.ActorID
		for _, e := range only(f.Events, combat.ShieldHeld) {
			hit = append(hit, e.Actor)
		}
		fixture.Equal(t, name, hit, c.want)
	}
}

func TestARayUnder500IsTestedAgainstNoMoreActors(t *testing.T) {
	for length, want := range map[fixed.Length]bool{499: false, 500: true} {
		f := newField(t)
		shot := shotAt(f.enemy(0, 0).Centre(), packet)
		shot.Origin.Y, shot.Length = -100, length
		_, stopped := f.Cast(shot)
		fixture.Equal(t, fmt.Sprint("a ray of ", length), stopped, want)
	}
}

func TestAShotSkipsItsShooterAndTheDormant(t *testing.T) {
	f := newField(t)
	shooter, sleeper := f.enemy(0, 0), f.spawn(combat.Spawn{At: fixed.Vec{Y: 10_000}, Dormant: true})
	shot := shotAt(shooter.Centre(), packet)
	shot.Source = shooter.ID
	_, asleep := f.Cast(shot)
	f.Wake(sleeper.ID)
	_, awake := f.Cast(shot)
	fixture.Equal(t, "stopped, asleep and awake", [2]bool{asleep, awake}, [2]bool{false, true})
	fixture.Equal(t, "the shooter's shield", shooter.Shield.Total(), 4000)
}

func TestSceneryClipsARayBeforeAnyActorIsTested(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	f.wall(-5000, 4000)
	f.Cast(shotAt(a.Centre(), packet))
	fixture.Equal(t, "shots in the wall", len(only(f.Events, combat.GroundHit)), 1)
	fixture.Equal(t, "the shield", a.Shield.Total(), 4000)
}

func TestDifficultyScalesBothAmountsOfTheCompanysShotsAlone(t *testing.T) {
	for i, factor := range []herc.Energy{2800, 2000, 1400, 1000} {
		for side, want := range map[combat.Side]herc.Energy{combat.Company: factor, combat.Tally: 1024} {
			f := newField(t)
			f.Difficulty = combat.Easiest + combat.Difficulty(i)
			a, shooter := f.enemy(0, 0), f.spawn(combat.Spawn{Side: side, At: fixed.Vec{X: 50_000}})
			a.Shield.Charge[herc.Rear] = want
			shot := shotAt(a.Place(herc.LeftThigh), herc.Payload{Shield: 1024, Armour: 1024})
			shot.Source = shooter.ID
			f.Cast(shot)
			name := fmt.Sprintf("side %d at difficulty %d", side, f.Difficulty)
			fixture.Equal(t, name+": the first shot's shield and armour", [2]int32{int32(a.Shield.Charge[herc.Rear]), int32(bodyDamage(f.Events))}, [2]int32{})
			f.Cast(shot)
			fixture.Equal(t, name+": the second's armour", bodyDamage(f.Events), herc.Damage(want))
		}
	}
}

func TestAMissileDeals819DirectlyAnd781AsABlast(t *testing.T) {
	f := newField(t)
	a := f.dummy(0, map[herc.Section]herc.Sphere{herc.FrontCockpit: {0, 0, 0, 100}})
	f.rig(0)
	f.Cast(shotAt(a.Place(herc.FrontCockpit), fixture.Library(t).Weapons["missile-6"].Payload))
	hits := only(f.Events, combat.ArmourHit)
	fixture.Equal(t, "the direct hit, and the blast from 100 away", []herc.Damage{hits[0].Amount, hits[1].Amount}, []herc.Damage{819, 781 * 400 / 500})
}

func TestABlastDrawsOnceForEveryPresentSectionHoweverFar(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	farBlast := func() { f.Blast(a, fixed.Vec{X: 90_000}, 781, 500) }
	fixture.Equal(t, "draws for a whole Samson", f.drawsOf(farBlast), 19)
	f.Wound(a, herc.LeftShoulder, overkill)
	fixture.Equal(t, "draws less a shoulder and two guns", f.drawsOf(farBlast), 16)
}

func TestABlastAdmitsRollsUnder2050AndFallsOffStrictlyInsideItsRadius(t *testing.T) {
	for _, c := range []struct {
		roll     uint32
		distance fixed.Length
		want     herc.Damage
	}{{2049, 0, 781}, {2050, 0, 0}, {0, 250, 390}, {0, 499, 1}, {0, 500, 0}} {
		f := newField(t)
		a := f.dummy(0, map[herc.Section]herc.Sphere{herc.FrontCockpit: {0, 0, 0, 100}})
		f.rig(c.roll)
		f.Blast(a, a.Place(herc.FrontCockpit).Add(fixed.Vec{X: c.distance}), 781, 500)
		fixture.Equal(t, fmt.Sprint(c), a.Armour[herc.FrontCockpit], c.want)
	}
}

func TestEachHitOfABlastRunsItsOwnCascadeBeforeTheNextDraw(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	f.rig(0)
	f.Blast(a, a.Place(herc.FrontCockpit), 2*overkill, 30_000)
	for _, s := range f.struck()[1:] {
		if s != herc.Torso && !s.IsLeg() && s != 24 && s != 25 { // the two guns that hang on no present section
			t.Errorf("section %d was hit after it had gone with the cockpit", s)
		}
	}
	fixture.Equal(t, "dead", a.Dead, true)
}

func TestTheSightMarksWhatAShotWouldHitAndChangesNothing(t *testing.T) {
	f := newField(t)
	viewer, target := f.armed(0, 0, "laser-100"), f.dummy(20_000, map[herc.Section]herc.Sphere{herc.RightShoulder: {900, 0, 0, 200}})
	line, hash := target.Place(herc.RightShoulder).Sub(viewer.Eye()), f.Hash()
	seen := f.Sight(viewer, viewer.Eye(), line.Heading(), line.Elevation(), fixed.One)
	fixture.Equal(t, "the hash", f.Hash(), hash)
	fixture.Equal(t, "the section seen", seen.Section, herc.RightShoulder)

	// The mark rides on its bone, so it holds though the target has walked on.
	f.command(target).Throttle, f.command(target).Steer = 100, fixed.One/4
	f.run(20)
	f.command(viewer).Mark = seen.Mark
	f.fireOnce(viewer)
	fixture.Equal(t, "the section hit", f.struck(), []herc.Section{herc.RightShoulder})
}

func TestASightThatMeetsNothingConvergesAtTheTargetsRange(t *testing.T) {
	f := newField(t)
	viewer, target := f.enemy(0, 0), f.enemy(4000, 30_000)
	f.command(viewer).Target = target.ID
	f.run(1)
	fixture.Equal(t, "the mark", f.Sight(viewer, viewer.Eye(), 0, 0, 0).Mark, combat.Mark{Point: fixed.Vec{Y: 30_000, Z: viewer.Eye().Z}})
}
