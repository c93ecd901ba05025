package combat_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

// scenario is a random battle, which can be fought more than once.
type scenario struct {
	seed       uint64
	difficulty combat.Difficulty
	spawns     []combat.Spawn
}

// arena is how far from the middle of the map the machines start.
const arena fixed.Length = 15_000

const scenarioLength = 200 // updates

func drawScenario(t *testing.T, r *rapid.T) scenario {
	lib := fixture.Library(t)
	var weapons []string
	for id := range lib.Weapons {
		weapons = append(weapons, id)
	}
	slices.Sort(weapons)
	coordinate := rapid.Int32Range(-int32(arena), int32(arena))
	spawn := rapid.Custom(func(r *rapid.T) combat.Spawn {
		s := combat.Spawn{
			Build: herc.Build{
				Chassis: rapid.SampledFrom(lib.ChassisList()).Draw(r, "chassis"),
				Loadout: fixture.Loadout(t, rapid.SliceOfN(rapid.SampledFrom(weapons), 3, int(herc.SlotCount)).Draw(r, "weapons")...),
			},
			Side:      combat.Side(rapid.IntRange(0, 1).Draw(r, "side")),
			At:        fixed.Vec{X: fixed.Length(coordinate.Draw(r, "x")), Y: fixed.Length(coordinate.Draw(r, "y"))},
			Heading:   fixed.Angle(rapid.Int16().Draw(r, "heading")),
			Player:    rapid.Bool().Draw(r, "player"),
			Condition: rapid.SampledFrom([]herc.Condition{0, 0, 0, 90, 45, 25, 1}).Draw(r, "condition"),
		}
		for slot := range s.Loadout {
			s.Loadout[slot].Seeker = herc.Seeker(slot) % herc.SeekerCount
		}
		return s
	})
	return scenario{
		rapid.Uint64().Draw(r, "seed"),
		combat.Difficulty(rapid.IntRange(int(combat.Easiest), int(combat.Hardest)).Draw(r, "difficulty")),
		rapid.SliceOfN(spawn, 2, 8).Draw(r, "spawns"),
	}
}

// setUp returns the scenario's battle, and a function that plays one update of it.
func (s scenario) setUp(t *testing.T) (*field, func()) {
	f, whim := newField(t), new(fixed.NewStream(s.seed))
	f.Battle = combat.New(f.Rules, combat.NewGround(2*arena), s.difficulty, s.seed)
	f.wall(arena/2, 2000)
	for _, spawn := range s.spawns {
		f.spawn(spawn)
	}
	return f, func() {
		for i, a := range f.Actors {
			if whim.Chance(800) {
				f.commands[i] = randomCommand(whim, f.Battle, a)
			}
		}
		f.Update(f.commands)
	}
}

// randomCommand is noise in every field, over its type's whole range. Mostly
// it is then pointed at somebody, or nothing would ever be hit.
func randomCommand(whim *fixed.Stream, b *combat.Battle, a *combat.Actor) combat.Command {
	noise := func() int32 {
		if whim.Chance(400) {
			return math.MaxInt32 + int32(whim.Draw()%2) // either extreme
		}
		return int32(whim.Draw()) >> (whim.Draw() % 32)
	}
	anyone := func() combat.ActorID { return combat.ActorID(whim.Draw() % uint32(len(b.Actors)+2)) }
	c := combat.Command{
		Throttle: herc.Rate(noise()), Steer: fixed.Q10(noise()), Twist: fixed.Angle(noise()), Elevation: fixed.Angle(noise()),
		Fire: herc.Slots(noise()), Link: noise() < 0, Target: anyone(), Radar: noise() < 0,
		Mark:     combat.Mark{On: anyone(), Bone: herc.Bone(noise()), Point: fixed.Vec{X: fixed.Length(noise()), Y: fixed.Length(noise()), Z: fixed.Length(noise())}},
		Guidance: combat.Guidance{Held: noise() < 0, Yaw: fixed.Angle(noise()), Pitch: fixed.Angle(noise())},
		Selected: herc.Slot(noise()), Tuning: herc.Tuning(whim.Draw() % 16), Rebalance: int8(noise()),
	}
	if target := b.Actor(c.Target); target != nil && whim.Chance(3500) {
		line := target.Centre().Sub(a.Eye())
		c.Twist, c.Elevation, c.Steer = line.Heading()-a.Heading, line.Elevation(), fixed.Q10(line.Heading()-a.Heading)/16
		c.Mark = combat.Mark{On: target.ID, Bone: herc.Bone(whim.Draw() % 8)}
	}
	return c
}

// brokenInvariant names the first thing that is impossible about an actor, given its body an update ago.
func brokenInvariant(a *combat.Actor, was *herc.Body) string {
	within := func(v, most herc.Energy) bool { return v >= 0 && v <= most }
	sound := func(now, was, capacity herc.Damage) bool {
		return now == herc.Destroyed || was != herc.Destroyed && now >= was && now < max(capacity, 1)
	}
	for s := range herc.SectionCount {
		switch parent := a.Section(s).Parent; {
		case !sound(a.Armour[s], was.Armour[s], a.Section(s).Armour) || a.Present[s] && !was.Present[s]:
			return "a section has healed or overflowed"
		case a.Present[s] && parent != nil && !a.Present[*parent] && len(a.Section(*parent).Guards) > 0:
			return "a section is present under a removed parent"
		}
	}
	for i := range herc.InternalCount {
		if !sound(a.Internals[i], was.Internals[i], a.Capacity(i)) {
			return "an internal has healed or overflowed"
		}
	}
	for slot, mount := range a.Mounts {
		if w := a.Loadout[slot].Weapon; w != nil && (!within(mount.Charge, herc.MaxCharge) || !within(mount.Rounds, w.Magazine)) {
			return "a capacitor or a magazine is out of bounds"
		}
	}
	switch {
	case !within(a.Reserve, herc.MaxReserve):
		return "the reserve is out of bounds"
	case !within(a.Shield.Total(), a.Chassis.Shield.Capacity) || !within(a.Shield.Charge[herc.Front], a.Shield.Total()):
		return "the shield is out of bounds"
	case was.Dead && !a.Dead || was.Disabled && !a.Disabled || a.LegState < was.LegState || a.EngineState < was.EngineState:
		return "it has recovered"
	case fixed.Abs(a.Twist.Angle) > a.Chassis.Twist.Limit || fixed.Abs(a.Elevation.Angle) > a.Chassis.Elevation.Limit:
		return "a joint is past its limit"
	case fixed.Abs(a.Position.X) >= 2*arena || fixed.Abs(a.Position.Y) >= 2*arena:
		return "it has left the map"
	}
	return ""
}

func TestRandomBattlesKeepEveryInvariant(t *testing.T) {
	var seen [combat.Rammed + 1]bool
	proptest.Check(t, func(r *rapid.T) {
		f, update := drawScenario(t, r).setUp(t)
		was := make([]herc.Body, len(f.Actors))
		for range scenarioLength {
			for i, a := range f.Actors {
				was[i] = a.Body
			}
			update()
			for i, a := range f.Actors {
				if broken := brokenInvariant(a, &was[i]); broken != "" {
					r.Fatalf("update %d, actor %d (%s): %s", f.Updates, a.ID, a.Chassis.ID, broken)
				}
			}
			for _, e := range f.Events {
				seen[e.Kind] = true
				if e.Amount < 0 || e.Drained < 0 || e.At.Length() > 10*arena {
					r.Fatalf("update %d has an event that overflowed: %+v", f.Updates, e)
				}
			}
		}
		if haul := f.Recover(0); haul.Hull < 0 {
			r.Fatalf("the haul is %d", haul.Hull)
		}
	})
	if kind := slices.Index(seen[:], false); kind >= 0 {
		t.Errorf("no battle had an event of kind %d, so they prove too little", kind)
	}
}

func TestTheSameSeedGivesTheSameHashWithOrWithoutTheIndex(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		s := drawScenario(t, r)
		indexed, updateIndexed := s.setUp(t)
		plain, updatePlain := s.setUp(t)
		plain.Unindex()
		for range scenarioLength / 2 {
			updateIndexed()
			updatePlain()
		}
		if indexed.Hash() != plain.Hash() {
			r.Fatal("the two battles differ")
		}
	})
}

func TestTheIndexOffersEveryActorNearALineInStoredOrder(t *testing.T) {
	f, whim := newField(t), new(fixed.NewStream(1))
	anywhere := func(extent fixed.Length) fixed.Vec {
		return fixed.Vec{X: fixed.Between(whim, -extent, extent), Y: fixed.Between(whim, -extent, extent)}
	}
	for range 200 {
		f.spawn(combat.Spawn{At: anywhere(combat.MaxExtent)})
	}
	for _, a := range f.Actors {
		const distance = 200
		passing := a.Position.Add(fixed.Direction(fixed.Angle(whim.Draw()), 0).Times(a.Chassis.Shield.Radius + distance))
		span := anywhere(30_000)
		near := f.Near(passing, passing.Add(span), distance)
		if !slices.Contains(near, a) || len(near) > 20 || !slices.IsSortedFunc(near, func(a, b *combat.Actor) int { return int(a.ID) - int(b.ID) }) {
			t.Errorf("for a line past actor %d it offers %d actors, out of order or without that one", a.ID, len(near))
		}
	}
}

func TestTheHashTellsBattlesApart(t *testing.T) {
	for name, change := range map[string]func(*field){
		"a draw":    func(f *field) { f.Play().Draw() },
		"a scratch": func(f *field) { f.Actors[0].Armour[herc.Torso]++ },
		"a lock":    func(f *field) { f.Actors[0].Lock.Wait[0]++ },
		"a shell":   func(f *field) { f.Projectiles[0].At.X++ },
	} {
		f := newField(t)
		f.fireOnce(f.armed(0, 0, "atc-20"))
		before := f.Hash()
		change(f)
		if f.Hash() == before {
			t.Errorf("%s leaves the hash as it was", name)
		}
	}
}
