package herc

import (
	"slices"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Device is gear that is built into a chassis. It works until every section that houses it has been shot off.
type Device struct {
	In []Section `toml:"in" json:"in"`
}

// Designator calls shells down from off the map.
type Designator struct {
	Device
	Reach  fixed.Length `toml:"reach" json:"reach"`
	Reload int32        `toml:"reload" json:"reload"` // updates from one call to the next
}

// Bulwark is a second shield, outside the first, that faces the way the legs do.
type Bulwark struct {
	Device
	Arc      fixed.Angle `toml:"arc" json:"arc"` // either side of the heading
	Capacity Energy      `toml:"capacity" json:"capacity"`
	Regain   Energy      `toml:"regain" json:"regain"` // per update
}

// Jammer blinds the radar and the seekers of every enemy within its reach.
type Jammer struct {
	Device
	Reach fixed.Length `toml:"reach" json:"reach"`
}

// Winch drags a wreck.
type Winch struct {
	Device
	Cable fixed.Length `toml:"cable" json:"cable"` // from hull to hull
	Pace  fixed.Q10    `toml:"pace" json:"pace"`   // the share of its speed that the machine keeps under load
}

func (m *Machine) works(d *Device) bool {
	return !m.Down() && slices.ContainsFunc(d.In, func(s Section) bool { return m.Present[s] })
}

// Designates reports whether the machine has a working designator.
func (m *Machine) Designates() bool {
	return m.Chassis.Designator != nil && m.works(&m.Chassis.Designator.Device)
}

// Bulwarked reports whether the machine has a working bulwark.
func (m *Machine) Bulwarked() bool {
	return m.Chassis.Bulwark != nil && m.works(&m.Chassis.Bulwark.Device)
}

// Jams reports whether the machine has a working jammer.
func (m *Machine) Jams() bool { return m.Chassis.Jammer != nil && m.works(&m.Chassis.Jammer.Device) }

// Winches reports whether the machine has a working winch.
func (m *Machine) Winches() bool { return m.Chassis.Winch != nil && m.works(&m.Chassis.Winch.Device) }

// checkDevices is called once the sections are known.
func (c *Chassis) checkDevices(faults *validate.List) {
	housed := func(name string, d *Device) *validate.List {
		at := faults.At(name)
		at.That(len(d.In) > 0, "its %s needs a section to be in", name)
		c.checkHas(at, d.In)
		return at
	}
	if d := c.Designator; d != nil {
		at := housed("designator", &d.Device)
		validate.Range(at, "reach", d.Reach, 1, maxRange)
		validate.Range(at, "reload", d.Reload, 1, 1000)
	}
	if d := c.Bulwark; d != nil {
		d.check(housed("bulwark", &d.Device))
	}
	if d := c.Jammer; d != nil {
		d.check(housed("jammer", &d.Device))
	}
	if d := c.Winch; d != nil {
		at := housed("winch", &d.Device)
		validate.Range(at, "cable", d.Cable, 1000, maxSize)
		validate.Range(at, "pace", d.Pace, 1, fixed.One)
	}
}

func (d *Bulwark) check(faults *validate.List) {
	validate.Range(faults, "arc", d.Arc, 1, fixed.QuarterTurn)
	validate.Range(faults, "capacity", d.Capacity, 1, 1_000_000)
	validate.Range(faults, "regain", d.Regain, 0, 10_000)
}

func (d *Jammer) check(faults *validate.List) { validate.Range(faults, "reach", d.Reach, 1, maxRange) }

func (c *Chassis) checkHas(faults *validate.List, sections []Section) {
	for _, s := range sections {
		faults.That(len(c.body.sections[s].Guards) > 0, "the chassis has no %v", s)
	}
}
