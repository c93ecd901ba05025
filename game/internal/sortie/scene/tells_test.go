package scene

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// dashboard is the first row that a cockpit hides.
const dashboard = 125

// striking counts the pixels above the dashboard whose colours differ enough to catch the eye.
func striking(f, from *render.Frame) int {
	return countPixels(func(x, y int) bool {
		a, b := f.Palette[f.Pix[y][x]], f.Palette[from.Pix[y][x]]
		gap := geom.Vec{X: float32(a.R) - float32(b.R), Y: float32(a.G) - float32(b.G), Z: float32(a.B) - float32(b.B)}
		return y < dashboard && gap.Len() > 50
	})
}

func TestEachTellShowsAt35000InAnyLightAndWhenCalm(t *testing.T) {
	for _, tell := range []struct {
		name, chassis  string
		degrees        int32
		signal         combat.Signal
		updates, least int
	}{
		{"the start of a wind-up, end-on", "auditor", 180, combat.Aiming, 2, 250},
		{"the end of a wind-up, end-on", "auditor", 180, combat.Aiming, 14, 400},
		{"a wind-up, from the side", "lien", 270, combat.Aiming, 6, 150},
		{"a charge", "bailiff", 180, combat.Charging, 10, 50},
		{"a withdrawal", "warden", 20, combat.Withdrawing, 25, 40},
		{"a flight", "warden", 20, combat.Fleeing, 25, 40},
		{"a rally", "warden", 20, combat.Rallying, 12, 80},
	} {
		for _, environment := range []string{byDay, byNight, "ice-day-snow"} {
			spawn := foe(t, tell.chassis, 0, 35_000, tell.degrees)
			s := signalling(t, environment, spawn, combat.Command{Signal: tell.signal}, tell.updates)
			quiet := signalling(t, environment, spawn, combat.Command{}, tell.updates)
			for _, calm := range []bool{false, true} {
				s.Calm, quiet.Calm = calm, calm
				if count := striking(s.picture(0), quiet.picture(0)); count < tell.least {
					t.Errorf("%s changes %d pixels in %s, with Calm %v", tell.name, count, environment, calm)
				}
			}
		}
	}
}

func TestASightLineTurnsSolidForTheLastSixUpdates(t *testing.T) {
	const columns = 100 // left of the machine
	for shown, solid := range map[int]bool{combat.WindUp - 6: false, combat.WindUp - 5: true} {
		s := signalling(t, "ice-day", foe(t, "auditor", 0, 35_000, 270), combat.Command{Signal: combat.Aiming}, shown)
		s.Calm = true
		f, crossed := s.picture(0), 0
		for x := range columns {
			if countPixels(func(column, y int) bool { return column == x && f.Pix[y][x].Ramp() == render.Fire }) > 0 {
				crossed++
			}
		}
		if crossed < columns/3 || (crossed == columns) != solid {
			t.Errorf("in update %d of the wind-up, the line is in %d of %d columns", shown, crossed, columns)
		}
	}
}

func TestNightSightsLeaveAWindUpAndAFriendsLampTheirColours(t *testing.T) {
	s := crowded(t, byNight)
	s.Amplified, s.orders[6].Signal = true, combat.Aiming
	s.wait(8)
	f := s.picture(0)
	for _, ramp := range []render.Ramp{render.Fire, render.Cyan} {
		if count := countPixels(func(x, y int) bool { return f.Pix[y][x].Ramp() == ramp }); count < 15 {
			t.Errorf("%d pixels are %v", count, ramp)
		}
	}
}

func TestADeadMachineStopsAiming(t *testing.T) {
	s := aiming(t, byDay, 180, 8)
	s.battle.Actors[0].Dead = true
	dead := s.picture(0)
	s.battle.Actors[0].Controls = combat.Command{}
	if count := len(changed(dead, s.picture(0))); count > 0 {
		t.Errorf("its last signal still shows in %d pixels", count)
	}
}

func TestAShellsMarkShowsAboveTheDashboardFromInsideAndOutside(t *testing.T) {
	for _, at := range []fixed.Vec{{Y: 1}, {Y: -3000}, {X: 3500}, {Y: 12_000}, {Y: 35_000}} {
		for _, environment := range []string{byDay, byNight, "ice-day"} {
			s := shelled(t, nil, environment, at, 2)
			s.Calm = true
			marked := s.picture(0)
			s.battle.Shells = nil
			if count := striking(marked, s.picture(0)); count < 150 {
				t.Errorf("a shell due at %v changes %d pixels in %s", at, count, environment)
			}
		}
	}
}

func TestAShellsRingLiesOnTheLandAtTheRadiusOfItsBlast(t *testing.T) {
	s := shelled(t, riverAndCliff, "ice-day", fixed.Vec{X: -7000, Y: 13_000}, 10)
	s.Camera.Eye.Z, s.Camera.Horizon = 9000, 0
	f := s.picture(0)
	for degrees := float32(5); degrees < 360; degrees += 45 {
		at := rig.Vec(s.battle.Shells[0].At).Add(geom.Toward(geom.Radians(degrees)).Mul(float32(s.battle.Rules.Barrage.Radius)))
		at.Z = s.floor(at)
		spot, _ := s.Camera.Project(at)
		if countPixels(func(x, y int) bool {
			return geom.Hypot(float32(x)-spot.X, float32(y)-spot.Y) < 3 && f.Pix[y][x].Ramp() == render.Fire
		}) == 0 && spot.X > 0 {
			t.Errorf("there is no ring at %v degrees", degrees)
		}
	}
}

func TestAShellThrowsUpATallBurstAndLeavesAScorch(t *testing.T) {
	const high = 60 // a row that is twice as far up as an explosion reaches
	s, quiet := shelled(t, nil, "ice-day", fixed.Vec{Y: 25_000}, 40), shelled(t, nil, "ice-day", fixed.Vec{}, 40)
	burst, sky := s.picture(0), quiet.picture(0)
	if count := countPixels(func(x, y int) bool { return y < high && burst.Pix[y][x] != sky.Pix[y][x] }); count < 100 {
		t.Errorf("the burst covers %d pixels of the sky", count)
	}
	s.wait(60)
	quiet.wait(60)
	if count := len(changed(s.picture(0), quiet.picture(0))); count < 100 {
		t.Errorf("the scorch covers %d pixels", count)
	}
}

func TestABulwarkStandsOverItsArcAndDimsAsItDrains(t *testing.T) {
	s := newSet(t, byNight, nil, foe(t, "comptroller", 0, 35_000, 90))
	a := s.battle.Actors[0]
	full := s.picture(0)
	a.Strain = a.Chassis.Bulwark.Capacity
	drained := s.picture(0)
	chassis := *a.Chassis
	chassis.Bulwark, a.Chassis = nil, &chassis
	bare := s.picture(0)
	if behind := countPixels(func(x, y int) bool { return x < render.Width/2 && full.Pix[y][x] != bare.Pix[y][x] }); behind > 0 {
		t.Errorf("%d pixels of it are behind the machine", behind)
	}
	if strong, weak := warmth(full, bare), warmth(drained, bare); weak <= 0 || strong < 2*weak {
		t.Errorf("it adds a warmth of %d when full, and %d when drained", strong, weak)
	}
}

func TestAShotFlaresABulwarkAndNotTheBlueLattice(t *testing.T) {
	for bulwark, sign := range map[bool]int{true: 1, false: -1} {
		s, quiet := newSet(t, byNight, nil, foe(t, "comptroller", 0, 30_000, 180)), newSet(t, byNight, nil, foe(t, "comptroller", 0, 30_000, 180))
		held := hit(combat.ShieldHeld, 1, fixed.Vec{Y: 22_700, Z: 4950})
		held.Bulwark = bulwark
		s.play(held)
		s.play()
		quiet.wait(2)
		if got := warmth(s.picture(fixed.One/2), quiet.picture(fixed.One/2)); got*sign < 5000 {
			t.Errorf("with Bulwark %v, the hit adds a warmth of %d", bulwark, got)
		}
	}
}

func TestAJammerPulsesOnlyWhileItWorks(t *testing.T) {
	s := newSet(t, byDay, nil, foe(t, "executor", 0, 45_000, 180))
	working, a := s.picture(0), s.battle.Actors[0]
	chassis := *a.Chassis
	chassis.Jammer, a.Chassis = &herc.Jammer{}, &chassis
	if count := striking(working, s.picture(0)); count < 100 {
		t.Errorf("the pulses change %d pixels", count)
	}
}

func TestATowHasACableAndItsWreckMovesSmoothlyWithItsFire(t *testing.T) {
	s := towing(t, "ice-day", 25)
	wreck := &s.machines[1]
	fire := func(blend fixed.Q10) (x float32) {
		s.picture(blend)
		for _, p := range s.sprites {
			if p.kind == flameSprite {
				return p.at.X
			}
		}
		t.Fatal("the wreck has no fire")
		return 0
	}
	was := fire(fixed.One)
	s.play()
	if from, to := fire(0), fire(fixed.One); geom.Abs(from-was) > 5 || to < from+50 || to < wreck.grave.X+2000 {
		t.Errorf("the fire was at %v, and goes from %v to %v", was, from, to)
	}
	hooked := s.picture(0)
	s.battle.Actors[0].Towing = combat.Nobody
	if count := striking(hooked, s.picture(0)); count < 30 {
		t.Errorf("the cable changes %d pixels", count)
	}
}

func TestAMachineThatEscapesFadesAway(t *testing.T) {
	s, empty := newSet(t, "ice-day", nil, standing(t, "warden", 0, 40_000)), newSet(t, "ice-day", nil)
	whole, a := striking(s.picture(0), empty.picture(0)), s.battle.Actors[0]
	a.Dormant, a.Gone = true, true
	s.play(combat.Event{Kind: combat.Escaped, Actor: 1, At: a.Position})
	empty.play()
	if left := striking(s.picture(0), empty.picture(0)); left < whole*3/4 {
		t.Errorf("%d of its %d pixels are left in the first instant", left, whole)
	}
	s.wait(40)
	empty.wait(40)
	if left := len(changed(s.picture(0), empty.picture(0))); left > 0 {
		t.Errorf("%d pixels are left after four seconds", left)
	}
}

func TestNoTellIsALargeFlashOrAllocates(t *testing.T) {
	const large = .08 // a share of the picture
	s := newSet(t, byNight, nil, rivals(t, foe(t, "auditor", -5000, 14_000, 160), foe(t, "comptroller", 6000, 22_000, 180), foe(t, "executor", 0, 45_000, 180))...)
	s.Calm = true
	last := s.picture(0)
	s.orders[0].Signal, s.orders[1].Call, s.orders[2].Signal = combat.Aiming, fixed.Vec{Y: 500}, combat.Rallying
	for i := range combat.WindUp {
		held := hit(combat.ShieldHeld, 2, fixed.Vec{X: 5000, Y: 14_800, Z: 4500})
		held.Bulwark = true
		s.play(held)
		f := s.picture(0)
		if share := brightened(f, last); share > large {
			t.Errorf("update %d brightens %v of the picture", i, share)
		}
		last = f
	}
	if count := testing.AllocsPerRun(3, func() { s.Observe(); s.Draw(last, s.View) }); count > 0 {
		t.Errorf("a picture makes %v allocations", count)
	}
}
