package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// duel is a Samson with one missile rack, targeting another that has an ECM pod. The pod starts switched off.
type duel struct {
	*field
	shooter, target *combat.Actor
}

func newDuel(t *testing.T, seeker herc.Seeker, at fixed.Vec) duel {
	t.Helper()
	f := newField(t)
	d := duel{f, f.armed(0, 0, "missile-6"), f.armed(at.X, at.Y, "ecm")}
	d.shooter.Loadout[0].Seeker, d.command(d.shooter).Target = seeker, d.target.ID
	d.jam(false)
	return d
}

// jam holds the target's pod on or off.
func (d duel) jam(active bool) { d.target.Pod = combat.Pod{Active: active, Wait: 1 << 30} }

func (d duel) locked() bool { return d.shooter.Lock.Holds(d.shooter.Loadout[0].Seeker) }

// launch waits for a lock, with every radar on, and fires.
func (d duel) launch() *combat.Projectile {
	d.command(d.shooter).Radar, d.command(d.target).Radar = true, true
	d.until(d.locked)
	d.fireOnce(d.shooter)
	return &d.Projectiles[0]
}

var (
	ahead   = fixed.Vec{Y: 20_480}
	offLeft = fixed.Vec{X: -25_000, Y: 25_000}
)

func TestALockTakesAQuarterOfTheDistanceUpTo32767(t *testing.T) {
	for distance, want := range map[fixed.Length]int{20_480: 20, 20_484: 21, 131_068: 128, 190_000: 128} {
		d := newDuel(t, herc.HeatSeeker, fixed.Vec{Y: distance})
		d.run(1) // the update that sets the countdown
		fixture.Equal(t, fmt.Sprint("updates at ", distance), d.until(d.locked), want)
	}
}

func TestALockNeedsTheTargetWithin12288OfTheTorso(t *testing.T) {
	for twist, want := range map[fixed.Angle]bool{12_288: true, -12_288: true, 12_289: false, -12_289: false} {
		d := newDuel(t, herc.HeatSeeker, ahead)
		d.command(d.shooter).Twist = twist
		d.run(60)
		fixture.Equal(t, fmt.Sprint("with the torso at ", twist), d.locked(), want)
	}
}

func TestLeavingTheConeOrSwitchingTargetRestartsALock(t *testing.T) {
	for name, interrupt := range map[string]func(duel){
		"leaving the cone": func(d duel) {
			d.shooter.Heading = halfTurn
			d.run(1)
			d.shooter.Heading = 0
		},
		"switching target": func(d duel) {
			other := d.enemy(4, ahead.Y-2)
			d.command(d.shooter).Target = other.ID
			d.run(1)
		},
	} {
		d := newDuel(t, herc.HeatSeeker, ahead)
		d.until(d.locked)
		interrupt(d)
		fixture.Equal(t, "updates after "+name, d.until(d.locked), 20)
	}
}

func TestWhatEachSeekerNeedsToLock(t *testing.T) {
	type emissions struct{ ownRadar, theirRadar, jamming bool }
	for e, want := range map[emissions][]herc.Seeker{
		{}:                              {herc.HeatSeeker},
		{ownRadar: true}:                {herc.RadarSeeker, herc.HeatSeeker, herc.HeavyRadarSeeker},
		{theirRadar: true}:              {herc.HeatSeeker, herc.EmissionSeeker},
		{ownRadar: true, jamming: true}: {herc.EmissionSeeker},
	} {
		d := newDuel(t, herc.HeatSeeker, ahead)
		d.command(d.shooter).Radar, d.command(d.target).Radar = e.ownRadar, e.theirRadar
		d.jam(e.jamming)
		d.run(60)
		var locked []herc.Seeker
		for seeker := range herc.SeekerCount {
			if d.shooter.Lock.Holds(seeker) {
				locked = append(locked, seeker)
			}
		}
		fixture.Equal(t, fmt.Sprintf("%+v", e), locked, want)
	}
}

func TestEveryHomingSeekerTurnsAtMost1280AnUpdateAndHits(t *testing.T) {
	for _, seeker := range []herc.Seeker{herc.RadarSeeker, herc.HeatSeeker, herc.EmissionSeeker, herc.HeavyRadarSeeker} {
		d := newDuel(t, seeker, offLeft)
		d.command(d.shooter).Elevation = 4000
		p := d.launch()
		heading, elevation := p.Heading, p.Elevation
		d.run(1)
		fixture.Equal(t, fmt.Sprint(seeker, ": yaw and pitch"), [2]fixed.Angle{p.Heading - heading, p.Elevation - elevation}, [2]fixed.Angle{-1280, -1280})
		fixture.Equal(t, fmt.Sprint(seeker, ": who is hit"), d.await(combat.ShieldHeld).Actor, d.target.ID)
		fixture.Equal(t, "explosions", len(d.Explosions), 1)
	}
}

func TestAMissileFiredWithoutALockFliesStraight(t *testing.T) {
	d := newDuel(t, herc.HeatSeeker, fixed.Vec{X: -5000, Y: 5000})
	d.fireOnce(d.shooter)
	heading := d.Projectiles[0].Heading
	d.run(12)
	fixture.Equal(t, "locked by now", d.locked(), true)
	fixture.Equal(t, "heading", d.Projectiles[0].Heading, heading)
}

func TestOnlyThePlayersMissilesNeedTheTargetToStaySelected(t *testing.T) {
	for player, want := range map[bool]fixed.Angle{true: 0, false: -1280} {
		d := newDuel(t, herc.HeatSeeker, offLeft)
		d.shooter.Player = player
		p := d.launch()
		heading := p.Heading
		d.command(d.shooter).Target = combat.Nobody
		d.run(1)
		fixture.Equal(t, fmt.Sprint("the turn, with player ", player), p.Heading-heading, want)
	}
}

func TestJammingThrowsOffEveryMissileButAnEmissionSeeker(t *testing.T) {
	for seeker, want := range map[herc.Seeker]int{herc.RadarSeeker: 0, herc.HeatSeeker: 0, herc.HeavyRadarSeeker: 0, herc.EmissionSeeker: 1} {
		d := newDuel(t, seeker, fixed.Vec{Y: 40_000})
		d.launch()
		d.jam(true)
		fixture.Equal(t, fmt.Sprint(seeker, ": hits"), len(only(d.run(30), combat.ShieldHeld)), want)
	}
}

func TestAPodJamsAt820In4096For5000AndAFailedTryWaits1500(t *testing.T) {
	for roll, want := range map[uint32]combat.Pod{819: {Active: true, Wait: 5000}, 820: {Wait: 1500}} {
		f := newField(t)
		a := f.armed(0, 0, "ecm")
		f.rig(roll)
		f.run(1)
		fixture.Equal(t, fmt.Sprint("a roll of ", roll), a.Pod, want)
		fixture.Equal(t, "draws while it waits", f.drawsOf(func() { f.run(int(want.Wait / fixed.Update)) }), 0)
		fixture.Equal(t, "draws as the wait ends", f.drawsOf(func() { f.run(1) }), 1)
	}
}

func TestJammingEndsWithThePodOrItsCarrier(t *testing.T) {
	for _, lost := range []herc.Section{herc.Slot(0).Section(), herc.LeftFoot} {
		d := newDuel(t, herc.HeatSeeker, ahead)
		d.jam(true)
		d.Wound(d.target, lost, overkill)
		d.run(1)
		fixture.Equal(t, fmt.Sprint("jamming without its ", lost), d.target.Jamming(), false)
	}
}

func TestAHandSteeredMissileObeysWhileHeldAndGoesDumbForGoodOnRelease(t *testing.T) {
	d := newDuel(t, herc.ManualSeeker, offLeft)
	guidance := &d.command(d.shooter).Guidance
	guidance.Held = true
	d.fireOnce(d.shooter)
	for i, step := range []struct {
		guidance   combat.Guidance
		yaw, pitch fixed.Angle
	}{
		{combat.Guidance{Held: true, Yaw: 9000, Pitch: 300}, 1280, 300},
		{combat.Guidance{Yaw: 500}, 0, 0},
		{combat.Guidance{Held: true, Yaw: 500}, 0, 0},
	} {
		was := d.Projectiles[0]
		*guidance = step.guidance
		d.run(1)
		p := d.Projectiles[0]
		fixture.Equal(t, fmt.Sprint("step ", i), [2]fixed.Angle{p.Heading - was.Heading, p.Elevation - was.Elevation}, [2]fixed.Angle{step.yaw, step.pitch})
	}
}

func TestGuideTowardFliesAHandSteeredMissileToAPoint(t *testing.T) {
	d := newDuel(t, herc.ManualSeeker, offLeft)
	d.command(d.shooter).Guidance.Held = true
	d.fireOnce(d.shooter)
	d.until(func() bool {
		d.command(d.shooter).Guidance = d.GuideToward(d.shooter, d.target.Centre())
		return d.Projectiles[0].Spent
	})
	fixture.Equal(t, "hits", len(only(d.Events, combat.ShieldHeld)), 1)
}
