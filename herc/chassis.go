package herc

import (
	"strconv"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// Damage is an amount of harm, or the capacity to take it.
type Damage int32

// Salvage is an amount of recovered material, the game's only currency.
type Salvage int32

// Kind is the sort of thing that a chassis is.
type Kind uint8

// The kinds. All are hit and damaged by the same rules; only a HERC's wreck is recovered.
const (
	Walker Kind = iota
	Flyer
	Truck
	Turret
	Structure
)

var kindNames = []string{"herc", "flyer", "truck", "turret", "structure"}

// String returns the name that data files use.
func (k Kind) String() string { return kindNames[k] }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Parse(k, "kind", kindNames, text) }

// Chassis is a design of machine, as read from data. Call Prepare once before use.
// A right-hand section, internal or leg also gives its mirror image on the left.
type Chassis struct {
	ID       string `toml:"-" json:"-"`
	Name     string `toml:"name" json:"name"`
	Role     string `toml:"role" json:"role"`                      // a few words: "Heavy HERC"
	Remark   string `toml:"remark" json:"remark"`                  // why to pick it, or to fear it
	Advice   string `toml:"advice" json:"advice"`                  // how to beat it, for the field guide
	Warning  Saying `toml:"warning" json:"warning"`                // when it is first seen
	Cockpit  string `toml:"cockpit" json:"cockpit" refers:"lower"` // the dashboard of a playable chassis
	Kind     Kind   `toml:"kind" json:"kind"`
	Playable bool   `toml:"playable" json:"playable"`
	Supply   Supply `toml:"supply" json:"supply"`

	Weight    fixed.Q10    `toml:"weight" json:"weight"`                // fully laden, 20 to the tonne; it counts in ramming
	Payload   Mass         `toml:"payload" json:"payload"`              // of that, what may be guns, ammunition and equipment
	Stowage   []fixed.Vec  `toml:"stowage" json:"stowage"`              // where on the torso each piece of equipment sits
	Yields    string       `toml:"yields" json:"yields" refers:"lower"` // the equipment that comes of taking one whole
	Radius    fixed.Length `toml:"radius" json:"radius"`                // for contact with other machines
	Value     fixed.Q10    `toml:"value" json:"value"`                  // multiplies the hull's salvage
	KnockOff  bool         `toml:"knock_off" json:"knock_off"`          // its guns can be shot loose
	HoldRange fixed.Length `toml:"hold_range" json:"hold_range"`        // the distance at which its pilots like to fight
	Tactic    string       `toml:"tactic" json:"tactic" refers:"lower"`
	Phases    []Phase      `toml:"stage" json:"stage"` // of a set piece

	Designator *Designator `toml:"designator" json:"designator"`
	Bulwark    *Bulwark    `toml:"bulwark" json:"bulwark"`
	Jammer     *Jammer     `toml:"jammer" json:"jammer"`
	Winch      *Winch      `toml:"winch" json:"winch"`

	Shield    ShieldSpec `toml:"shield" json:"shield"`
	Waist     fixed.Vec  `toml:"waist" json:"waist"` // where the torso turns, on the pelvis
	Eye       fixed.Vec  `toml:"eye" json:"eye"`     // on the torso
	Twist     Servo      `toml:"twist" json:"twist"`
	Elevation Servo      `toml:"elevation" json:"elevation"`
	Gait      Gait       `toml:"gait" json:"gait"`
	Collapse  Collapse   `toml:"collapse" json:"collapse"`

	Legs      []LegSpec      `toml:"leg" json:"leg"` // the right front leg, then the right rear
	Internals []InternalSpec `toml:"internals" json:"internals"`
	Sections  []SectionSpec  `toml:"section" json:"section"`
	Mounts    []MountSpec    `toml:"mount" json:"mount"` // by slot

	body  layout
	legs  []LegSpec // by Leg
	stock Loadout
}

// ShieldSpec is a chassis's shield: a sphere above its position.
type ShieldSpec struct {
	Capacity Energy       `toml:"capacity" json:"capacity"` // of both halves together
	Height   fixed.Length `toml:"height" json:"height"`
	Radius   fixed.Length `toml:"radius" json:"radius"` // no shot reaches the body except through it
}

// Servo limits a joint that turns. Rates are per update.
type Servo struct {
	Limit        fixed.Angle `toml:"limit" json:"limit"` // either way from straight ahead
	Rate         fixed.Angle `toml:"rate" json:"rate"`
	Acceleration fixed.Angle `toml:"acceleration" json:"acceleration"`
}

// LegSpec is the geometry of a leg.
type LegSpec struct {
	Hip   fixed.Vec    `toml:"hip" json:"hip"`     // on the pelvis
	Ankle fixed.Vec    `toml:"ankle" json:"ankle"` // at rest, from the machine's position
	Thigh fixed.Length `toml:"thigh" json:"thigh"`
	Shin  fixed.Length `toml:"shin" json:"shin"`
	Bend  fixed.Vec    `toml:"bend" json:"bend"` // the way the knee points, at any length
}

// InternalSpec gives an internal its figures.
type InternalSpec struct {
	ID       Internal `toml:"id" json:"id"`
	Capacity Damage   `toml:"capacity" json:"capacity"`
	Salvage  Salvage  `toml:"salvage" json:"salvage"`
}

// SectionSpec gives a section its figures. A section that guards nothing starts absent.
type SectionSpec struct {
	ID        Section  `toml:"id" json:"id"`
	Armour    Damage   `toml:"armour" json:"armour"`
	Salvage   Salvage  `toml:"salvage" json:"salvage"`
	Parent    *Section `toml:"parent" json:"parent"` // the section that carries it, if any
	Guards    []Guard  `toml:"guards" json:"guards"`
	Removable bool     `toml:"removable" json:"removable"`
	Smokes    bool     `toml:"smokes" json:"smokes"`       // its stump smokes
	BigBlast  bool     `toml:"big_blast" json:"big_blast"` // losing it gives the big explosion
	Volumes   []Volume `toml:"volumes" json:"volumes"`
}

// Guard is an internal behind a section, with its weight in the draw for overflow.
type Guard struct {
	ID     Internal `toml:"id" json:"id"`
	Weight int32    `toml:"weight" json:"weight"`
}

// Volume is a group of hit spheres on one bone.
type Volume struct {
	Bone    Bone     `toml:"bone" json:"bone"`
	Spheres []Sphere `toml:"spheres" json:"spheres"`
}

// Sphere is x, y, z and a radius.
type Sphere [4]fixed.Length

// Centre returns the sphere's middle.
func (s Sphere) Centre() fixed.Vec { return fixed.Vec{X: s[0], Y: s[1], Z: s[2]} }

// Radius returns the sphere's size.
func (s Sphere) Radius() fixed.Length { return s[3] }

// MountSpec is a hardpoint on the torso, and what it carries as built.
type MountSpec struct {
	ID       string    `toml:"id,omitempty" json:"'id,omitempty'"` // read it with Chassis.MountID; released replays hold this odd key
	At       fixed.Vec `toml:"at" json:"at"`
	Parent   Section   `toml:"parent" json:"parent"`
	Twin     *Slot     `toml:"twin" json:"twin"`         // the slot that it fires with when linked
	Enclosed bool      `toml:"enclosed" json:"enclosed"` // a gun knocked off here does not fly out
	Size     Size      `toml:"size" json:"size"`         // the largest weapon that it takes, if more than its own
	Only     *Family   `toml:"only" json:"only"`         // the one family that it takes, if it is built for that
	Weapon   string    `toml:"weapon" json:"weapon" refers:"lower"`
	Seeker   *Seeker   `toml:"seeker" json:"seeker"` // in place of a rack's usual one
}

// MountID returns what saves call a mount: its id, or else its number from 1.
func (c *Chassis) MountID(slot Slot) string {
	if id := c.Mounts[slot].ID; id != "" {
		return id
	}
	return strconv.Itoa(int(slot) + 1)
}

// MountCalled returns the slot of the first mount with an id, if there is one.
func (c *Chassis) MountCalled(id string) (slot Slot, found bool) {
	for slot := range Slot(len(c.Mounts)) {
		if c.MountID(slot) == id {
			return slot, true
		}
	}
	return 0, false
}

// LegCount returns 0, 2 or 4.
func (c *Chassis) LegCount() Leg { return Leg(len(c.legs)) }

// layout is every section and internal of a machine, by index.
type layout struct {
	sections  [SectionCount]SectionSpec
	internals [InternalCount]InternalSpec
}

// weaponGuardWeight is the weight of a weapon's only internal.
const weaponGuardWeight = 20

// fitted returns the body's layout with a loadout's sections added.
func (c *Chassis) fitted(loadout *Loadout) layout {
	l := c.body
	for i := range c.Mounts {
		slot := Slot(i)
		weapon := loadout[slot].Weapon
		if weapon == nil {
			continue
		}
		l.internals[slot.Internal()] = InternalSpec{ID: slot.Internal(), Capacity: weapon.Capacity}
		l.sections[slot.Section()] = SectionSpec{
			ID: slot.Section(), Armour: weapon.Armour, Parent: &c.Mounts[i].Parent, Removable: true,
			Guards:  []Guard{{slot.Internal(), weaponGuardWeight}},
			Volumes: []Volume{{slot.Bone(), weapon.Spheres}},
		}
	}
	return l
}
