package ai_test

import (
	"cmp"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestWhatAWatcherPerceives(t *testing.T) {
	for name, c := range map[string]struct {
		watcher, other      string
		place               fixed.Vec
		cover, scans, emits bool
		want                bool
	}{
		"ahead and in sight":           {place: at(0, 55_000), want: true},
		"beyond sight":                 {place: at(0, 65_000)},
		"at the edge of the cone":      {place: at(30_000, 8000), want: true},
		"outside the cone":             {place: at(30_000, 2000)},
		"behind, within earshot":       {place: at(0, -6000), want: true},
		"behind a turret":              {watcher: "sentry", place: at(0, -40_000), want: true},
		"behind cover":                 {place: at(0, 45_000), cover: true},
		"by radar, all round":          {place: at(0, -95_000), scans: true, want: true},
		"beyond radar":                 {place: at(0, 105_000), scans: true},
		"by radar, behind cover":       {place: at(0, 45_000), scans: true, cover: true},
		"a scanner, even behind cover": {place: at(0, 95_000), emits: true, cover: true, want: true},
		"an ECM pod, far, by radar":    {other: "teller", place: at(0, -60_000), scans: true},
		"an ECM pod, near, by radar":   {other: "teller", place: at(0, -45_000), scans: true, want: true},
	} {
		t.Run(name, func(t *testing.T) {
			a := newArena(t)
			if c.cover {
				a.stand("butte", at(0, 22_000), 0)
			}
			watcher, other := a.add(combat.Company, cmp.Or(c.watcher, "samson"), at(0, 0), 0), a.add(combat.Tally, cmp.Or(c.other, "tick"), c.place, 0)
			a.hold(watcher, combat.Command{Radar: c.scans})
			a.hold(other, combat.Command{Radar: c.emits})
			a.run(1)
			fixture.Equal(t, "perceived", a.sees(watcher, other), c.want)
		})
	}
}

func TestSightingsAreSharedWithAlliesNearTheEnemy(t *testing.T) {
	a := newArena(t)
	a.dummy(at(0, 0), 0)
	near, far, enemy := a.dummy(at(0, -70_000), 180), a.dummy(at(0, -100_000), 180), a.add(combat.Tally, "tick", at(0, 40_000), 0)
	a.run(1)
	fixture.Equal(t, "told", [2]bool{a.sees(near, enemy), a.sees(far, enemy)}, [2]bool{true, false})
}

func TestAContactGoesStaleWhereItWasLastSeenAndIsThenForgotten(t *testing.T) {
	a := newArena(t)
	watcher, enemy := a.dummy(at(0, 0), 0), a.add(combat.Tally, "tick", at(0, 55_000), 0)
	a.hold(enemy, combat.Command{Throttle: enemy.Chassis.Gait.TopRate})
	a.run(12)
	contact, known := a.field.Contact(watcher, enemy.ID)
	if !known || contact.Live || contact.At.Y > sight+5000 || enemy.Position.Y < sight+20_000 {
		t.Errorf("known is %v and the contact %+v, with the enemy at %v", known, contact, enemy.Position)
	}
	a.hold(enemy, combat.Command{})
	a.run(25)
	_, known = a.field.Contact(watcher, enemy.ID)
	fixture.Equal(t, "known", known, false)
}

func TestAPilotActsOnlyOnWhatItsSideHasPerceivedAndAShotGivesItsSourceAway(t *testing.T) {
	a := newArena(t)
	guard, stalker := a.add(combat.Tally, "warden", at(0, 0), 0), a.add(combat.Company, "samson", at(0, -20_000), 0)
	pilot := a.fly(guard, ai.Orders{})
	a.run(20)
	fixture.Equal(t, "its foe before the shot", pilot.Foe(), combat.Nobody)
	a.hold(stalker, combat.Command{Fire: herc.Slots(0).With(0)})
	a.run(2)
	fixture.Equal(t, "its foe after", pilot.Foe(), stalker.ID)
}
