package ai_test

import (
	"testing"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

const (
	second = fixed.UpdatesPerSecond
	sight  = 60_000
)

// arena is a battle in which some actors have pilots, and the rest hold whatever command they are given.
type arena struct {
	*combat.Battle
	t        testing.TB
	lib      *assets.Library
	field    *ai.Field
	pilots   map[combat.ActorID]*ai.Pilot
	commands []combat.Command
	stall    int32 // the longest so far
}

func newArena(t testing.TB) *arena {
	t.Helper()
	lib := fixture.Library(t)
	return &arena{Battle: combat.New(lib.Rules, combat.NewGround(150_000), combat.Normal, 1), t: t, lib: lib, pilots: map[combat.ActorID]*ai.Pilot{}}
}

func at(x, y fixed.Length) fixed.Vec { return fixed.Vec{X: x, Y: y} }

func apart(a *combat.Actor, place fixed.Vec) fixed.Length {
	return a.Position.Sub(place).Level().Length()
}

func (a *arena) stand(scenery string, place fixed.Vec, degrees int32) {
	a.Ground.Place(a.lib.Scenery[scenery], place, fixed.Degrees(degrees), fixed.One)
}

// add puts a machine in its stock loadout on the field, or in the weapons that are named.
func (a *arena) add(side combat.Side, chassis string, place fixed.Vec, degrees int32, weapons ...string) *combat.Actor {
	c := a.lib.Chassis[chassis]
	loadout := c.Stock().Loadout
	if weapons != nil {
		loadout = fixture.Loadout(a.t, weapons...)
	}
	a.commands = append(a.commands, combat.Command{})
	return a.Add(combat.Spawn{Build: herc.Build{Chassis: c, Loadout: loadout}, Side: side, At: place, Heading: fixed.Degrees(degrees)})
}

// dummy adds an unarmed machine of the company that is too thick to fall in any test.
func (a *arena) dummy(place fixed.Vec, degrees int32) *combat.Actor {
	return a.add(combat.Company, "warden", place, degrees, "")
}

func (a *arena) survey() *ai.Field {
	if a.field == nil {
		a.field = ai.NewField(a.Battle, sight, a.lib.Tactics)
	}
	return a.field
}

// fly gives an actor a pilot with perfect aim. No actor may be added afterwards.
func (a *arena) fly(actor *combat.Actor, orders ai.Orders) *ai.Pilot {
	pilot := ai.New(a.survey(), actor, ai.Marksmanship{Pause: 10})
	pilot.Assign(orders)
	a.pilots[actor.ID] = pilot
	return pilot
}

func (a *arena) hold(actor *combat.Actor, c combat.Command) { a.commands[actor.ID-1] = c }

// run advances by seconds, and calls each watcher after every update.
func (a *arena) run(seconds int, watchers ...func()) {
	field := a.survey()
	for range seconds * second {
		for id, pilot := range a.pilots {
			a.commands[id-1] = pilot.Decide()
			a.stall = max(a.stall, pilot.Stalled())
		}
		a.Update(a.commands)
		field.Update()
		for _, watch := range watchers {
			watch()
		}
	}
}

// counting returns a watcher that counts the events of a kind that happen to an actor.
func (a *arena) counting(total *int, kind combat.EventKind, actor *combat.Actor) func() {
	return func() {
		for _, e := range a.Events {
			if e.Kind == kind && e.Actor == actor.ID {
				*total++
			}
		}
	}
}

func (a *arena) sees(viewer, other *combat.Actor) bool {
	contact, known := a.survey().Contact(viewer, other.ID)
	return known && contact.Live
}

func (a *arena) expectNear(actor *combat.Actor, place fixed.Vec, within fixed.Length) {
	a.t.Helper()
	if distance := apart(actor, place); distance > within {
		a.t.Errorf("the %s is at %v, %d from %v; want at most %d", actor.Chassis.Name, actor.Position, distance, place, within)
	}
}

func (a *arena) expectNoStall() {
	a.t.Helper()
	if a.stall > 100 {
		a.t.Errorf("a pilot stalled for %d updates", a.stall)
	}
}

func only(actors ...*combat.Actor) []*combat.Actor { return actors }
