package scene

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/land"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// set is a battle with no pilots, into which a test puts the events that it
// wants to see. So its pictures owe nothing to tactics, missions or balance.
type set struct {
	*Scene
	View
	orders []combat.Command // by actor, given in every update
}

func newSet(t *testing.T, environment string, scenery []mission.Placement, spawns ...combat.Spawn) *set {
	t.Helper()
	return newSetOn(t, nil, environment, scenery, spawns...)
}

func newSetOn(t *testing.T, ground *land.Spec, environment string, scenery []mission.Placement, spawns ...combat.Spawn) *set {
	t.Helper()
	lib := fixture.Library(t)
	lib.World.KeepBaked()
	rules := *lib.Rules
	rules.ExplosionLife = 11
	b := combat.New(&rules, combat.GroundOf(ground.Build(100_000, nil), 100_000), combat.Normal, 1)
	for _, spawn := range spawns {
		b.Add(spawn)
	}
	scene, err := New(lib.World, b, environment, scenery)
	if err != nil {
		t.Fatal(err)
	}
	s := &set{scene, View{Rows: render.Height, Camera: render.Camera{Eye: geom.Vec{Z: 3400}, Focal: 256, CentreX: 160, Horizon: 90}}, make([]combat.Command, len(b.Actors))}
	s.wait(5)
	return s
}

// standing returns a machine that faces the camera, a little askew.
func standing(t *testing.T, chassis string, x, y fixed.Length, weapons ...string) combat.Spawn {
	t.Helper()
	c := fixture.Library(t).Chassis[chassis]
	spawn := combat.Spawn{Build: herc.Build{Chassis: c, Loadout: fixture.Loadout(t, weapons...)}, Side: combat.Tally, At: fixed.Vec{X: x, Y: y}, Heading: fixed.Degrees(160)}
	if c.Playable {
		spawn.Side = combat.Company
	}
	return spawn
}

// play runs one update in which some events happen.
func (s *set) play(events ...combat.Event) {
	s.battle.Update(s.orders)
	s.battle.Events = slices.Concat(s.battle.Events, events)
	s.Observe()
}

func (s *set) wait(updates int) {
	for range updates {
		s.play()
	}
}

func (s *set) explode(at fixed.Vec) {
	s.battle.Explosions = append(s.battle.Explosions, combat.Explosion{At: at, Big: true, Variant: uint16(s.battle.Updates)})
}

// picture draws the last update, a share of the way through.
func (s *set) picture(blend fixed.Q10) *render.Frame {
	f := new(render.Frame)
	s.Blend = blend
	s.Draw(f, s.View)
	return f
}

func weaponOf(family herc.Family) *herc.Weapon {
	return &herc.Weapon{Family: family, Payload: herc.Payload{Shield: 600, Armour: 600}}
}

// hit returns an event of some kind, done by a beam to an actor.
func hit(kind combat.EventKind, actor combat.ActorID, at fixed.Vec) combat.Event {
	return combat.Event{Kind: kind, Actor: actor, At: at, Weapon: weaponOf(herc.Laser), Section: herc.FrontCockpit, Amount: 600, Drained: 600}
}

// changed lists the inks of a picture wherever it differs from another.
func changed(f, from *render.Frame) (inks []render.Ink) {
	for y := range f.Pix {
		for x, ink := range &f.Pix[y] {
			if ink != from.Pix[y][x] {
				inks = append(inks, ink)
			}
		}
	}
	return inks
}
