package campaign

import (
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

func newMachine(chassis *herc.Chassis) Machine { return machineOf(chassis.Stock()) }

// machineOf returns an undamaged one, without its equipment.
func machineOf(build herc.Build) Machine {
	chassis := build.Chassis
	whole := herc.UniformRecord(herc.Perfect)
	m := Machine{Chassis: chassis.ID, Armour: whole.Sections, Internals: whole.Internals, Mounts: mountsOf(chassis)}
	for slot, fitting := range build.Loadout {
		if fitting.Weapon != nil {
			m.Guns[slot] = Gun{Weapon: fitting.Weapon.ID, Seeker: fitting.Seeker, Condition: herc.Perfect}
		}
	}
	return m
}

func mountsOf(chassis *herc.Chassis) (ids [herc.SlotCount]string) {
	for slot := range herc.Slot(len(chassis.Mounts)) {
		ids[slot] = chassis.MountID(slot)
	}
	return ids
}

// takeBack gives a machine the damage that it came home with. A gun at 0% is gone.
// A mission that was suspended may have been fought with the chassis's mounts in another order.
func (m *Machine) takeBack(r *herc.Record, fought *herc.Chassis) (gunsLost int) {
	m.Armour, m.Internals = r.Sections, r.Internals
	m.Internals[herc.Pilot] = herc.Perfect
	for i := range m.Guns {
		gun := &m.Guns[i]
		switch slot, found := fought.MountCalled(m.Mounts[i]); {
		case gun.Weapon == "" || !found:
		case r.Weapons[slot] == 0:
			*gun, gunsLost = Gun{}, gunsLost+1
		default:
			gun.Condition = r.Weapons[slot]
		}
	}
	return gunsLost
}

// Chassis returns that of the machine in a bay.
func (c *Campaign) Chassis(bay int) *herc.Chassis {
	return c.catalogue.Chassis[c.Company.Bays[bay].Chassis]
}

// Member returns the machine in a bay as it would go into battle, with no driver.
func (c *Campaign) Member(bay int) mission.Member {
	m := &c.Company.Bays[bay]
	member := mission.Member{Build: c.Chassis(bay).Bare(), Record: &herc.Record{Sections: m.Armour, Internals: m.Internals}}
	for slot, gun := range m.Guns {
		member.Loadout[slot], member.Record.Weapons[slot] = c.fitting(gun), gun.Condition
	}
	for place, id := range m.Equipment {
		member.Stowage[place] = c.catalogue.Equipment[id]
	}
	return member
}

func (c *Campaign) fitting(gun Gun) herc.Fitting {
	return c.Rationed(herc.Fitting{Weapon: c.catalogue.Weapons[gun.Weapon], Seeker: gun.Seeker, Fill: gun.Fill})
}

// Standing returns the machine in a bay as a battle would build it.
func (c *Campaign) Standing(bay int) *herc.Machine { return Assemble(c.Member(bay), c.catalogue.Rules) }

// Assemble builds a member's machine, outside any battle.
func Assemble(member mission.Member, rules *combat.Rules) *herc.Machine {
	m := herc.New(member.Build, fixed.Vec{}, 0, rules.StartingReserve)
	if member.Record != nil {
		m.Restore(member.Record)
	}
	return m
}

// Walks reports whether the machine in a bay is finished, and sound enough to leave it.
func (c *Campaign) Walks(bay int) bool {
	return c.Company.Bays[bay].Building == 0 && !c.Standing(bay).Down()
}
