package combat_test

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

const (
	// overkill destroys any of the Samson's sections, and all behind it.
	overkill herc.Damage = 10_000
	halfTurn fixed.Angle = -2 * fixed.QuarterTurn
)

// field is a battle on open ground, whose actors hold their commands until they are changed.
type field struct {
	*combat.Battle
	t        testing.TB
	commands []combat.Command
}

func newField(t testing.TB) *field {
	t.Helper()
	rules := *fixture.Library(t).Rules
	return &field{Battle: combat.New(&rules, combat.NewGround(100_000), combat.Normal, 1), t: t}
}

// spawn adds an actor: a stock Samson, unless it is given another chassis.
func (f *field) spawn(s combat.Spawn) *combat.Actor {
	if s.Chassis == nil {
		s.Chassis = fixture.Samson(f.t)
		s.Loadout = s.Chassis.Stock().Loadout
	}
	f.commands = append(f.commands, combat.Command{})
	return f.Add(s)
}

// enemy stands a stock Samson at a place, facing north.
func (f *field) enemy(x, y fixed.Length) *combat.Actor {
	return f.spawn(combat.Spawn{Side: combat.Tally, At: fixed.Vec{X: x, Y: y}})
}

// armed stands an enemy Samson at a place, facing north, with only the weapons named.
func (f *field) armed(x, y fixed.Length, weapons ...string) *combat.Actor {
	return f.spawn(combat.Spawn{
		Build: herc.Build{Chassis: fixture.Samson(f.t), Loadout: fixture.Loadout(f.t, weapons...)}, Side: combat.Tally, At: fixed.Vec{X: x, Y: y},
	})
}

// dummy stands a Samson with no shield and no guns at a place. Each of the spheres given is
// the whole of one section, and every other section is out of reach underground.
func (f *field) dummy(y fixed.Length, spheres map[herc.Section]herc.Sphere) *combat.Actor {
	c := *fixture.Samson(f.t)
	c.Sections, c.Shield.Capacity = slices.Clone(c.Sections), 0
	for i := range c.Sections {
		sphere, given := spheres[c.Sections[i].ID]
		if !given {
			sphere = herc.Sphere{0, 0, -20_000, 1}
		}
		c.Sections[i].Volumes = []herc.Volume{{Bone: herc.PelvisBone, Spheres: []herc.Sphere{sphere}}}
	}
	if err := c.Prepare(fixture.Armoury(f.t)); err != nil {
		f.t.Fatal(err)
	}
	return f.spawn(combat.Spawn{Build: c.Bare(), Side: combat.Tally, At: fixed.Vec{Y: y}})
}

// wall stands a block 1,000 thick and 20,000 wide across the Y axis.
func (f *field) wall(y, height fixed.Length) {
	solid := combat.Solid{Size: [2]fixed.Length{20_000, 1000}, Height: height}
	f.Ground.Place(&combat.Scenery{Solids: []combat.Solid{solid}}, fixed.Vec{Y: y}, 0, fixed.One)
}

func (f *field) command(a *combat.Actor) *combat.Command { return &f.commands[a.ID-1] }

// run plays some updates, and returns all their events.
func (f *field) run(updates int) (events []combat.Event) {
	for range updates {
		f.Update(f.commands)
		events = append(events, f.Events...)
	}
	return events
}

// until plays updates until something holds, and returns how many that took.
func (f *field) until(done func() bool) int {
	f.t.Helper()
	for updates := 1; updates <= 1000; updates++ {
		f.run(1)
		if done() {
			return updates
		}
	}
	f.t.Fatal("it had not happened after 1000 updates")
	return 0
}

// await plays updates until one has an event of a kind, and returns the first such.
func (f *field) await(kind combat.EventKind) combat.Event {
	f.t.Helper()
	f.until(func() bool { return len(only(f.Events, kind)) > 0 })
	return only(f.Events, kind)[0]
}

// fireOnce holds an actor's first trigger for one update.
func (f *field) fireOnce(a *combat.Actor) []combat.Event {
	f.command(a).Fire = 1
	defer func() { f.command(a).Fire = 0 }()
	return f.run(1)
}

// drawsOf returns how many draws an action takes from the play stream.
func (f *field) drawsOf(action func()) int {
	before := *f.Play()
	action()
	return fixture.Draws(before, *f.Play())
}

// rig sets the play stream so that the low twelve bits of its next draw are a given roll.
func (f *field) rig(roll uint32) {
	for new(*f.Play()).Draw()&0xfff != roll {
		f.Play().Draw()
	}
}

// only returns the events of some kinds.
func only(events []combat.Event, kinds ...combat.EventKind) []combat.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e combat.Event) bool { return !slices.Contains(kinds, e.Kind) })
}

// bodyDamage sums what the events dealt to sections.
func bodyDamage(events []combat.Event) (total herc.Damage) {
	for _, e := range only(events, combat.ArmourHit, combat.Penetrated) {
		total += e.Amount
	}
	return total
}

// packet is a cannon shell's payload.
var packet = herc.Payload{Shield: 60, Armour: 360}

// shotAt returns a ray of no width that runs north through a point, from 10,000 before it.
func shotAt(point fixed.Vec, payload herc.Payload) combat.Shot {
	return combat.Shot{Weapon: new(herc.Weapon), Payload: payload, Origin: point.Add(fixed.Vec{Y: -10_000}), Length: 50_000}
}

func dropShield(a *combat.Actor) { a.Shield.Charge = [2]herc.Energy{} }
