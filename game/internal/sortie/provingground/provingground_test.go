package provingground_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/game/internal/sortie/provingground"
	"scrapsiege/internal/testutil/fixture"
)

// trying returns the ground with a Samson on it, set up for an experiment.
func trying(t *testing.T, experiment string) *provingground.Ground {
	lib := fixture.Library(t)
	g, err := provingground.New(lib.World, lib.Catalogue, fixture.Samson(t))
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(provingground.Experiments, func(e provingground.Experiment) bool { return e.Name == experiment })
	if _, err := g.Try(provingground.Experiments[i], fixture.Samson(t)); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEachHintSetsUpTheShotThatItDescribes(t *testing.T) {
	for name, want := range map[string]string{
		"The gate": "had 60 and needed 60: it held", "The scratch": "left thigh took 149, all in its armour",
		"Foot or thigh": "left foot fell off. That crippled it", "Engine memory": "400 went straight to the engine",
	} {
		g, account := trying(t, name), ""
		g.Fire()
		for _, line := range g.Last.Account {
			account += line.Text + " "
		}
		if !strings.Contains(account, want) {
			t.Errorf("%s: %s", name, account)
		}
	}
}

func TestTheCostOfAFallIsAddedToTheShotThatCausedIt(t *testing.T) {
	g := trying(t, "Foot or thigh")
	whole := g.Worth()
	g.Fire()
	for range 50 {
		g.Play(100 * time.Millisecond)
	}
	fixture.Equal(t, "it has fallen", g.Actor().Fallen(), true)
	fixture.Equal(t, "cost", g.Last.Cost, whole-g.Worth())
}

func TestARepairUndoesTheDamageAndKeepsTheShot(t *testing.T) {
	g := trying(t, "Foot or thigh")
	whole, target, payload := g.Worth(), g.Target, g.Payload
	g.Fire()
	fixture.Equal(t, "the shot cost something", g.Worth() < whole, true)
	fixture.Equal(t, "the error", g.Repair(), nil)
	fixture.Equal(t, "worth", g.Worth(), whole)
	fixture.Equal(t, "target", g.Target, target)
	fixture.Equal(t, "payload", g.Payload, payload)
}

func TestEveryWeaponLoadsAPayload(t *testing.T) {
	g := trying(t, "Anything")
	for _, w := range g.Weapons() {
		g.Load(w)
		if g.Payload.Armour == 0 && g.Payload.Shield == 0 {
			t.Errorf("the %s carries nothing", w.Name)
		}
	}
}
