package mission_test

import (
	"fmt"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

const halfTurn = -2 * fixed.QuarterTurn

// trickster is a player with perfect aim who sees every enemy, and whose legs follow a trick.
type trickster struct {
	*mission.Sortie
	foe      *combat.Actor // the nearest that stands
	bearing  fixed.Angle
	distance fixed.Length
	was      map[combat.ActorID]fixed.Vec
}

// walk returns the command that takes the legs one way, ahead (1) or astern (-1), or turns them on the spot (0).
func (k *trickster) walk(heading fixed.Angle, way herc.Rate) combat.Command {
	return combat.Command{Throttle: way * k.Player.Chassis.Gait.TopRate, Steer: fixed.Q10(fixed.Limit((heading-k.Player.Heading)/2, 1024))}
}

func (k *trickster) shuttle(out bool, home, away fixed.Vec) combat.Command {
	along := away.Sub(home)
	switch at := k.Player.Position.Sub(home).Along(along.Unit()); {
	case out && at < along.Length():
		return k.walk(along.Heading(), 1)
	case !out && at > 0:
		return k.walk(along.Heading(), -1)
	}
	return k.walk(along.Heading(), 0)
}

func (k *trickster) decide(legs func(*trickster) combat.Command) combat.Command {
	self := k.Player
	k.foe = nil
	for _, a := range k.Actors[1:] {
		if distance := a.Position.Sub(self.Position).Level().Length(); a.Able() && (k.foe == nil || distance < k.distance) {
			k.foe, k.distance, k.bearing = a, distance, a.Position.Sub(self.Position).Heading()
		}
	}
	if k.foe == nil {
		return combat.Command{}
	}
	const smoothing, shellSpeed = 8, 5000
	here := k.foe.Position
	k.was[k.foe.ID] = k.was[k.foe.ID].Mix(here, fixed.One/smoothing)
	point := k.foe.Place(herc.FrontCockpit).Add(here.Sub(k.was[k.foe.ID]).Share(k.distance, shellSpeed*(smoothing-1)))
	c, line := legs(k), point.Sub(self.Eye())
	c.Target, c.Twist, c.Elevation, c.Mark = k.foe.ID, line.Heading()-self.Heading, line.Elevation(), combat.Mark{Point: point}
	if fixed.Abs(line.Heading()-self.Facing()) < k.Rules.Gimbal && k.Ground.Clear(self.Eye(), point) {
		for slot := range herc.SlotCount {
			if self.Armed(slot) && self.Loadout[slot].Weapon.InRange(k.distance) {
				c.Fire = c.Fire.With(slot)
			}
		}
	}
	return c
}

// keepOff backs away inside a range, and walks in outside it.
func keepOff(distance fixed.Length) func(*trickster) combat.Command {
	return func(k *trickster) combat.Command {
		if k.distance > distance+3000 {
			return k.walk(k.bearing, 1)
		}
		if k.distance < distance {
			return k.walk(k.bearing, -1)
		}
		return k.walk(k.bearing, 0)
	}
}

// Each trick starts 90,000 south of the enemy, or at the place that it gives.
var tricks = []struct {
	name, chassis, keys string
	at                  [2]int
	legs                func(*trickster) combat.Command
}{
	{name: "standing beyond its sight", chassis: "samson", legs: keepOff(64_000)},
	{name: "standing beyond its sight at night", chassis: "samson", keys: `environment = "desert-night"`, legs: keepOff(40_000)},
	{name: "backing away for ever", chassis: "lapwing", legs: keepOff(55_000)},
	{name: "running off and turning to fire", chassis: "lapwing", legs: func(k *trickster) combat.Command {
		if k.distance > 50_000 && k.Updates/150%2 == 0 || k.distance > 66_000 {
			return keepOff(64_000)(k)
		}
		return k.walk(k.bearing+halfTurn/8*7, 1)
	}},
	{name: "running rings round it", chassis: "lurcher", legs: func(k *trickster) combat.Command {
		return k.walk(k.bearing+fixed.Share(fixed.QuarterTurn, 11_000, max(k.distance, 11_000)), 1)
	}},
	{name: "parking behind a rock", chassis: "samson", at: [2]int{0, -40_000}, keys: `scenery = [{ id = "boulders", at = [0, -33000] }]`,
		legs: func(k *trickster) combat.Command {
			// One shot brings them, and then it waits.
			return k.shuttle(k.Score.Hits == 0, fixed.Vec{Y: -40_000}, fixed.Vec{X: 9000, Y: -38_000})
		}},
	{name: "peeping round a rock", chassis: "samson", at: [2]int{3000, -55_000}, keys: `scenery = [{ id = "butte", at = [0, -40000] }]`,
		legs: func(k *trickster) combat.Command {
			return k.shuttle(k.Updates/100%2 == 0, fixed.Vec{X: 3000, Y: -55_000}, fixed.Vec{X: 17_000, Y: -45_000})
		}},
	{name: "backing into a corner of the map", chassis: "samson", at: [2]int{-48_000, -48_000}, keys: "extent = 52000",
		legs: func(k *trickster) combat.Command { return k.walk(k.bearing, 0) }},
	{name: "dancing on the end of its leash", chassis: "samson", legs: func(k *trickster) combat.Command {
		return k.shuttle(k.Updates/300%2 == 0, fixed.Vec{Y: -90_000}, fixed.Vec{Y: -50_000})
	}},
	{name: "standing across water that it cannot ford", chassis: "samson", at: [2]int{0, -62_000},
		keys: `ground = { water = -600, shapes = [{ shape = "river", path = [[-200000, -36000], [200000, -36000]], radius = 19000, height = 5000 }] }`,
		legs: func(k *trickster) combat.Command { return k.walk(k.bearing, 0) }},
}

// packs are three machines each, which a stock Samson cannot expect to beat unhurt in the open.
var packs = [][3]string{{"clerk", "tick", "tick"}, {"warden", "lien", "teller"}, {"bailiff", "warden", "assessor"}, {"auditor", "warden", "sentry"}}

// A trick works if it wins, or costs the enemy a machine, while the player's own is barely marked.
func TestNoTrickBeatsTheTallyForNothing(t *testing.T) {
	const longest, marked = 240 * fixed.UpdatesPerSecond, 1500
	for _, trick := range tricks {
		t.Run(trick.name, func(t *testing.T) {
			t.Parallel()
			at := trick.at
			if at == [2]int{} {
				at[1] = -90_000
			}
			for _, pack := range packs {
				keys := trick.keys
				if !strings.Contains(keys, "extent") {
					keys += "\nextent = 200000"
				}
				m := fixture.Mission(t, fmt.Sprintf(`%s
player = { chassis = %q, at = [%d, %d] }
objective = [{ text = "Win", when = { cleared = "pack" } }]
[[group]]
id = "pack"
units = [{ chassis = %q, heading = 180 }, { chassis = %q, at = [9000, 3000], heading = 180 }, { chassis = %q, at = [-9000, 3000], heading = 180 }]`,
					keys, trick.chassis, at[0], at[1], pack[0], pack[1], pack[2]))
				k := trickster{Sortie: mission.Start(m, fixture.Library(t).Rules, mission.Options{Seed: 1}), was: map[combat.ActorID]fixed.Vec{}}
				for _, a := range k.Actors {
					k.was[a.ID] = a.Position
				}
				for k.Outcome == mission.Undecided && k.Updates < longest {
					k.Update(mission.Input{Command: k.decide(trick.legs)})
				}
				kills := k.Kills(k.Player)
				t.Logf("%v: %v after %d s, with %d kills, %d hits and %d armour lost", pack, k.Outcome, k.Updates/fixed.UpdatesPerSecond, kills, k.Score.Hits, k.Score.ArmourLost)
				if k.Score.Hits == 0 {
					t.Errorf("against %v it never hit anything, so it was not tried", pack)
				}
				if (kills > 0 || k.Outcome == mission.Won) && k.Score.ArmourLost < marked && !k.Player.Down() {
					t.Errorf("it worked against %v", pack)
				}
			}
		})
	}
}
