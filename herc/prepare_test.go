package herc_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestARightHandSectionGivesItsMirrorImage(t *testing.T) {
	m := samson(t)
	for _, left := range []herc.Section{herc.LeftShoulder, herc.LeftFoot} {
		fixture.Equal(t, left.String(), m.Place(left), m.Place(left+1).Mirrored())
	}
}

func TestImpossibleChassisAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*herc.Chassis){
		"it has no name":                       func(c *herc.Chassis) { c.Name = "" },
		"weight is 0":                          func(c *herc.Chassis) { c.Weight = 0 },
		"only a herc can be playable":          func(c *herc.Chassis) { c.Kind = herc.Truck },
		"only a herc, has legs":                func(c *herc.Chassis) { c.Legs = nil },
		"it has 3 pairs of legs":               func(c *herc.Chassis) { c.Legs = slices.Repeat(c.Legs, 3) },
		"its internals lack rear-left-leg":     func(c *herc.Chassis) { c.Legs = slices.Repeat(c.Legs, 2) },
		"a leg needs a bend":                   func(c *herc.Chassis) { c.Legs[0].Bend = fixed.Vec{} },
		"twist: acceleration is 0":             func(c *herc.Chassis) { c.Twist.Acceleration = 0 },
		"a herc needs a top_rate":              func(c *herc.Chassis) { c.Gait.TopRate = 0 },
		"gait: walk: feet needs":               func(c *herc.Chassis) { c.Gait.Walk.Feet = "ab" },
		"gait: run: a keyframe's number is 99": func(c *herc.Chassis) { c.Gait.Run.LoopFrom = 99 },
		"collapse: impact is 99":               func(c *herc.Chassis) { c.Collapse.Impact = 99 },
		"is given twice":                       func(c *herc.Chassis) { c.Sections = append(c.Sections, c.Sections[0]) },
		"it needs a front-cockpit":             func(c *herc.Chassis) { c.Sections[0].Guards = nil },
		"which is not among the internals":     func(c *herc.Chassis) { c.Sections[0].Guards = []herc.Guard{{ID: herc.RearLeftLeg, Weight: 1}} },
		"front-cockpit: its count of spheres":  func(c *herc.Chassis) { c.Sections[0].Volumes = nil },
		"a bone that the chassis lacks":        func(c *herc.Chassis) { c.Sections[0].Volumes = []herc.Volume{{Bone: herc.Slot(0).Bone() - 1}} },
		"it has 16 mounts":                     func(c *herc.Chassis) { c.Mounts = slices.Repeat(c.Mounts, 2) },
		"the twin of mount 0":                  func(c *herc.Chassis) { c.Mounts[0].Twin = new(herc.Slot(0)) },
		`no weapon is called "mortar"`:         func(c *herc.Chassis) { c.Mounts[2].Weapon = "mortar" },
	} {
		c := samsonDraft(t)
		spoil(c)
		if err := c.Prepare(fixture.Armoury(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestImpossibleWeaponsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*herc.Weapon){
		"it needs a label":       func(w *herc.Weapon) { w.Label = "" },
		"barrels is 0":           func(w *herc.Weapon) { w.Barrels = 0 },
		"payload splash is 1025": func(w *herc.Weapon) { w.Payload.Splash = fixed.One + 1 },
		"speed is 499":           func(w *herc.Weapon) { w.Speed = 499 },
		"a sphere's radius is 0": func(w *herc.Weapon) { w.Spheres = []herc.Sphere{{}} },
	} {
		w := *fixture.Library(t).Weapons["atc-20"]
		spoil(&w)
		if err := w.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Data files name parts, and the published rules number them.
func TestNamesReadAsThePublishedIndices(t *testing.T) {
	var (
		section  herc.Section
		internal herc.Internal
		seeker   herc.Seeker
	)
	for _, err := range []error{
		section.UnmarshalText([]byte("rear-right-foot")), internal.UnmarshalText([]byte("pilot")), seeker.UnmarshalText([]byte("manual")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	fixture.Equal(t, "indices", []int{int(section), int(internal), int(seeker)}, []int{18, 9, 3})
	if new(herc.Family).UnmarshalText([]byte("grenade")) == nil {
		t.Error("a grenade was accepted")
	}
}
