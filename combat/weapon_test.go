package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// aim has a shooter target another actor, and mark its middle.
func (f *field) aim(shooter, target *combat.Actor) {
	c := f.command(shooter)
	c.Target, c.Mark = target.ID, combat.Mark{Point: target.Centre()}
}

func TestEveryWeaponDeliversItsPayload(t *testing.T) {
	// The shield damage of a first shot. Capacitors start at 961, so a pulse has that power.
	want := map[string]herc.Energy{
		"atc-20": 60, "atc-35": 120, "atc-50": 180, "laser-100": 117, "laser-200": 176, "laser-300": 234, "elf": 176,
		"emp": 1877, "particle-beam": 938, "missile-6": 400, "missile-8": 400, "missile-10": 400,
		"heavy-emp": 3 * 7508, "heavy-beam": 3754, "heavy-missile": 3000, "ecm": 0,
	}
	for id, weapon := range fixture.Library(t).Weapons {
		drain, published := want[id]
		if !published {
			continue
		}
		delete(want, id)
		f := newField(t)
		tough := *fixture.Samson(t)
		tough.Shield.Capacity = 100_000
		shooter, target := f.armed(0, 0, id), f.spawn(combat.Spawn{Build: tough.Bare(), At: fixed.Vec{Y: 14_000}})
		f.aim(shooter, target)
		f.command(shooter).Fire = 1
		f.run(int(weapon.SpinUp / fixed.Update))
		events := f.fireOnce(shooter)
		fixture.Equal(t, id+" arrives at once", len(only(events, combat.ShieldHeld)) > 0, weapon.Family.IsBeam())
		for _, e := range only(append(events, f.run(30)...), combat.ShieldHeld) {
			drain -= e.Drained
		}
		fixture.Equal(t, id+" falls short by", drain, 0)
	}
	fixture.Equal(t, "weapons that are missing", len(want), 0)
}

func TestEveryWeaponReachesItsRangeAndABeamNoFurther(t *testing.T) {
	for id, weapon := range fixture.Library(t).Weapons {
		if weapon.Family == herc.ECM {
			continue
		}
		f := newField(t)
		shooter := f.armed(0, 0, id)
		f.command(shooter).Fire = 1
		shot := f.await(combat.Fired)
		f.command(shooter).Fire = 0
		for len(f.Projectiles) > 0 {
			shot.At = f.Projectiles[0].At
			f.run(1)
		}
		if past := shot.At.Sub(shot.From).Length() - weapon.Range; past < -20 || past > weapon.Speed+20 {
			t.Errorf("%s ends %d past its range", id, past)
		}
	}
}

func TestAShellFliesItsSpeedAndExpiresWhenItsAgeExceedsItsLifetime(t *testing.T) {
	f := newField(t)
	shooter := f.armed(0, 0, "atc-20")
	f.fireOnce(shooter)
	for age := int32(1); age <= shooter.Loadout[0].Weapon.Lifetime; age++ {
		p := f.Projectiles[0]
		if flown := p.At.Sub(p.Prior).Length(); p.Spent || p.Age != age || fixed.Abs(flown-5000) > 2 {
			t.Fatalf("at age %d it is %+v", age, p.Flight)
		}
		f.run(1)
	}
	fixture.Equal(t, "spent", f.Projectiles[0].Spent, true)
	f.run(1)
	fixture.Equal(t, "projectiles", len(f.Projectiles), 0)
}

func TestAShellHitsWhereverItsUpdatesHappenToEnd(t *testing.T) {
	for y := fixed.Length(20_000); y < 25_000; y += 125 {
		for _, limb := range []fixed.Length{-1500, 1500} { // before and behind the shield's centre
			f := newField(t)
			shooter, target := f.armed(0, 0, "atc-20"), f.dummy(y, map[herc.Section]herc.Sphere{herc.Torso: {0, limb, 0, 200}})
			f.command(shooter).Mark.Point = target.Place(herc.Torso)
			f.fireOnce(shooter)
			f.run(10)
			fixture.Equal(t, fmt.Sprint("a limb ", limb, " from ", y), target.Armour[herc.Torso], 360)
		}
	}
}

func TestAMissileLeavesAt500AndGathersSpeedUpToItsTop(t *testing.T) {
	f := newField(t)
	shooter := f.armed(0, 0, "missile-6")
	rack := *shooter.Loadout[0].Weapon
	rack.Acceleration, shooter.Loadout[0].Weapon = 2000, &rack
	f.fireOnce(shooter)
	for _, want := range []fixed.Length{500, 2500, 4500, 6000, 6000} {
		if p := f.Projectiles[0]; fixed.Abs(p.At.Sub(p.Prior).Length()-want) > 2 {
			t.Errorf("at age %d it flew %d, want %d", p.Age, p.At.Sub(p.Prior).Length(), want)
		}
		f.run(1)
	}
}

func TestWithoutTheSwivelAssistGunsFireAlongTheTorso(t *testing.T) {
	f := newField(t)
	shooter := f.armed(0, 0, "atc-20")
	f.command(shooter).Unaided.Swivel = true
	f.command(shooter).Mark.Point = shooter.Eye().Add(fixed.Direction(f.Rules.Gimbal/2, 0).Times(2_000_000))
	f.fireOnce(shooter)
	if got := f.Projectiles[0].Heading; fixed.Abs(got) > 20 {
		t.Errorf("it fired at %d", got)
	}
}

func TestGunsSwivelToTheirMarkNoFurtherThanTheGimbal(t *testing.T) {
	gimbal := fixture.Library(t).Rules.Gimbal
	for bearing, want := range map[fixed.Angle]fixed.Angle{gimbal / 2: gimbal / 2, -2 * gimbal: -gimbal} {
		f := newField(t)
		shooter := f.armed(0, 0, "atc-20")
		f.command(shooter).Mark.Point = shooter.Eye().Add(fixed.Direction(bearing, 0).Times(2_000_000))
		f.fireOnce(shooter)
		if got := f.Projectiles[0].Heading; fixed.Abs(got-want) > 20 {
			t.Errorf("with a mark at %d it fired at %d, want %d", bearing, got, want)
		}
	}
}

func TestAnUpdateIsTriggersThenBodiesThenProjectilesThenPower(t *testing.T) {
	f := newField(t)
	shooter := f.armed(0, 0, "laser-100", "atc-20")
	f.command(shooter).Throttle = 500
	f.run(20)
	muzzle := shooter.Muzzle(0)
	f.command(shooter).Fire = 0b11
	shot := only(f.run(1), combat.Fired)[0]
	fixture.Equal(t, "where the gun fired from", shot.From, muzzle)
	fixture.Equal(t, "the body has moved since", shooter.Muzzle(0) != muzzle, true)
	fixture.Equal(t, "the shell's age", f.Projectiles[0].Age, 1)
	fixture.Equal(t, "the laser's charge, spent and then topped up", shooter.Mounts[0].Charge, 961-80+20)
}

func TestCommandsReachTheShieldAndTheSelectedCapacitor(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	*f.command(a) = combat.Command{Rebalance: 1, Selected: 1, Tuning: herc.PresetSetting}
	f.run(1)
	fixture.Equal(t, "the front half", a.Shield.Charge[herc.Front], 2065)
	fixture.Equal(t, "settings", [2]herc.Energy{a.Mounts[0].Setting, a.Mounts[1].Setting}, [2]herc.Energy{961, 820})
}
