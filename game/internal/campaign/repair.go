package campaign

import (
	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Targets are the conditions that a machine can be repaired to, best first.
var Targets = [...]herc.Condition{100, 90, 74, 51}

// PartKind is the sort of thing that a part is.
type PartKind uint8

// The kinds.
const (
	Armour PartKind = iota
	System
	Weapon
)

// Part is something of a machine that is repaired as one.
type Part struct {
	Kind     PartKind
	Name     string
	Sections []herc.Section // where it is

	price      herc.Salvage // to bring all of it back from nothing
	conditions []*herc.Condition
}

// Each part's share of a chassis's price is in hundredths, and they add up to one.
var (
	armourGroups = [...]struct {
		name     string
		share    int32
		sections []herc.Section
	}{
		{"Cockpit", 14, []herc.Section{herc.FrontCockpit, herc.RearCockpit}},
		{"Torso", 12, []herc.Section{herc.Torso}},
		{"Left arm", 7, []herc.Section{herc.LeftBracket, herc.LeftShoulder}},
		{"Right arm", 7, []herc.Section{herc.RightBracket, herc.RightShoulder}},
		{"Left leg", 10, []herc.Section{herc.LeftThigh, herc.LeftShin, herc.LeftFoot}},
		{"Right leg", 10, []herc.Section{herc.RightThigh, herc.RightShin, herc.RightFoot}},
	}
	systems = [herc.Pilot]struct {
		name  string
		share int32
	}{
		herc.LeftLeg: {"Left drive", 5}, herc.RightLeg: {"Right drive", 5}, herc.LeftArm: {"Left servo", 2}, herc.RightArm: {"Right servo", 2},
		herc.Sensors: {"Sensors", 5}, herc.Engine: {"Engine", 10}, herc.Hydraulics: {"Hydraulics", 4}, herc.Gyroscope: {"Gyroscope", 4},
		herc.LifeSupport: {"Life support", 3},
	}
)

// Parts lists what the machine in a bay is made of. They hold until the company next changes.
func (c *Campaign) Parts(bay int) (parts []Part) {
	m, chassis, rate := &c.Company.Bays[bay], c.Chassis(bay), c.catalogue.Plot.Economy.RepairAt(c.Difficulty)
	built, hull := herc.New(chassis.Bare(), fixed.Vec{}, 0, 0), fixed.Share(chassis.Supply.Price, rate, 100)
	for _, group := range armourGroups {
		part := Part{Kind: Armour, Name: group.name, price: fixed.Share(hull, group.share, 100)}
		for _, s := range group.sections {
			if built.Present[s] {
				part.Sections, part.conditions = append(part.Sections, s), append(part.conditions, &m.Armour[s])
			}
		}
		if part.Sections != nil {
			parts = append(parts, part)
		}
	}
	for i, system := range systems {
		if built.Capacity(herc.Internal(i)) > 0 {
			parts = append(parts, Part{System, system.name, guarding(built, herc.Internal(i)), fixed.Share(hull, system.share, 100), []*herc.Condition{&m.Internals[i]}})
		}
	}
	for slot := range herc.SlotCount {
		if w := c.catalogue.Weapons[m.Guns[slot].Weapon]; w != nil {
			price := fixed.Share(w.Supply.Price, rate, 100)
			parts = append(parts, Part{Weapon, w.Name, []herc.Section{slot.Section()}, price, []*herc.Condition{&m.Guns[slot].Condition}})
		}
	}
	return parts
}

// guarding returns the sections that an internal is behind.
func guarding(m *herc.Machine, internal herc.Internal) (sections []herc.Section) {
	for s := range herc.BodySections {
		for _, guard := range m.Section(s).Guards {
			if guard.ID == internal {
				sections = append(sections, s)
			}
		}
	}
	return sections
}

// Condition returns that of the part's worst piece.
func (p *Part) Condition() herc.Condition {
	worst := herc.Perfect
	for _, condition := range p.conditions {
		worst = min(worst, *condition)
	}
	return worst
}

// Quote returns the price of bringing some parts up to a condition. What is better already is left alone, and costs nothing.
func Quote(target herc.Condition, parts ...Part) (quote herc.Salvage) {
	for _, p := range parts {
		var shortfall herc.Condition
		for _, condition := range p.conditions {
			shortfall += max(target-*condition, 0)
		}
		quote += fixed.Share(p.price, shortfall, herc.Perfect*herc.Condition(len(p.conditions)))
	}
	return quote
}

func mend(target herc.Condition, parts []Part) {
	for _, p := range parts {
		for _, condition := range p.conditions {
			*condition = max(*condition, target)
		}
	}
}

// Repair brings some parts up to a condition, at the price quoted.
func (c *Campaign) Repair(target herc.Condition, parts ...Part) error {
	return c.spend(Quote(target, parts...), func() error {
		mend(target, parts)
		return nil
	})
}

// Condition returns that of a whole machine, each part weighted by its price.
func (c *Campaign) Condition(bay int) herc.Condition {
	parts, whole := c.Parts(bay), herc.Salvage(0)
	for _, p := range parts {
		whole += p.price
	}
	if whole == 0 {
		return herc.Perfect
	}
	return fixed.Share(herc.Perfect, whole-Quote(herc.Perfect, parts...), whole)
}

// Upkeep returns what a battle has cost a machine that set out whole: its repairs, the guns that it lost and its ammunition.
func Upkeep(catalogue *assets.Catalogue, fought *herc.Machine) herc.Salvage {
	c := Campaign{catalogue: catalogue, State: State{Difficulty: combat.Normal, Company: Company{Bays: []Machine{machineOf(fought.Build)}}}}
	c.Company.Bays[0].takeBack(new(fought.Record()), fought.Chassis)
	price := Quote(herc.Perfect, c.Parts(0)...) + fought.Spent()
	for slot := range herc.SlotCount {
		if w := fought.Loadout[slot].Weapon; w != nil && !fought.Armed(slot) {
			price += w.Supply.Price
		}
	}
	return price
}

// worth returns the price of the company's machines and fitted guns, less that of repairing them.
func (c *Campaign) worth() (sum herc.Salvage) {
	for bay, m := range c.Company.Bays {
		sum += c.Chassis(bay).Supply.Price - Quote(herc.Perfect, c.Parts(bay)...)
		for _, gun := range m.Guns {
			if w := c.catalogue.Weapons[gun.Weapon]; w != nil {
				sum += w.Supply.Price
			}
		}
	}
	return sum
}
