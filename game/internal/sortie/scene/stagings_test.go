package scene

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// foe returns one of the Tally's machines with its own guns, heading some degrees clockwise from the way that the camera looks.
func foe(t *testing.T, chassis string, x, y fixed.Length, degrees int32) combat.Spawn {
	t.Helper()
	spawn := standing(t, chassis, x, y)
	spawn.Build, spawn.Heading = spawn.Chassis.Stock(), fixed.Degrees(degrees)
	return spawn
}

// crowded has a file of friends on the left, and a knot of foes on the right.
func crowded(t *testing.T, environment string) *set {
	t.Helper()
	return newSet(t, environment, nil,
		standing(t, "samson", -7500, 17_000), standing(t, "mattock", -6500, 22_000), standing(t, "lurcher", -5000, 27_000), standing(t, "samson", -4000, 55_000),
		foe(t, "warden", 7000, 19_000, 200), foe(t, "bailiff", 6000, 24_000, 160), foe(t, "auditor", 11_500, 30_000, 180), foe(t, "clerk", 3000, 55_000, 180),
	)
}

// signalling has a machine that has shown a signal for some updates.
func signalling(t *testing.T, environment string, spawn combat.Spawn, order combat.Command, updates int) *set {
	t.Helper()
	s := newSet(t, environment, nil, spawn, standing(t, "samson", 0, -30_000))
	s.orders[0] = order
	s.wait(updates)
	return s
}

// aiming has an Auditor at 35,000 that has been winding up for some updates.
func aiming(t *testing.T, environment string, degrees int32, updates int) *set {
	t.Helper()
	var mark combat.Mark
	if degrees == 180 {
		mark.Point = fixed.Vec{Z: 2300}
	}
	return signalling(t, environment, foe(t, "auditor", 0, 35_000, degrees), combat.Command{Signal: combat.Aiming, Elevation: -790, Mark: mark}, updates)
}

// shelled has a shell that was called on a point some updates ago.
func shelled(t *testing.T, ground *land.Spec, environment string, at fixed.Vec, updates int) *set {
	t.Helper()
	s := newSetOn(t, ground, environment, nil, foe(t, "clerk", 0, -30_000, 0))
	s.orders[0].Call = at
	s.play()
	s.orders[0].Call = fixed.Vec{}
	s.wait(updates)
	return s
}

// towing has a Receiver that has dragged a wreck for some updates.
func towing(t *testing.T, environment string, updates int) *set {
	t.Helper()
	tug := foe(t, "receiver", -1000, 22_000, 90)
	s := newSet(t, environment, nil, tug, foe(t, "bailiff", -6800, 22_000, 90))
	s.battle.Actors[1].LayDown()
	s.battle.Actors[1].Dead = true
	s.wait(20)
	s.orders[0] = combat.Command{Hook: 2, Throttle: tug.Chassis.Gait.TopRate}
	s.wait(updates)
	return s
}
