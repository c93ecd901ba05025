package campaign

import (
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

func newMachine(chassis *herc.Chassis) Machine {
	whole := herc.UniformRecord(herc.Perfect)
	m := Machine{Chassis: chassis.ID, Armour: whole.Sections, Internals: whole.Internals}
	for slot, fitting := range chassis.Stock() {
		if fitting.Weapon != nil {
			m.Guns[slot] = Gun{fitting.Weapon.ID, fitting.Seeker, herc.Perfect}
		}
	}
	return m
}

// takeBack gives a machine the damage that it came home with. A gun at 0% is gone.
func (m *Machine) takeBack(r *herc.Record) (gunsLost int) {
	m.Armour, m.Internals = r.Sections, r.Internals
	m.Internals[herc.Pilot] = herc.Perfect
	for slot := range m.Guns {
		if gun := &m.Guns[slot]; gun.Weapon != "" && r.Weapons[slot] == 0 {
			*gun, gunsLost = Gun{}, gunsLost+1
		} else if gun.Weapon != "" {
			gun.Condition = r.Weapons[slot]
		}
	}
	return gunsLost
}

// Chassis returns that of the machine in a bay.
func (c *Campaign) Chassis(bay int) *herc.Chassis { return c.lib.Chassis[c.Company.Bays[bay].Chassis] }

// Member returns the machine in a bay as it would go into battle, with no driver.
func (c *Campaign) Member(bay int) mission.Member {
	m := &c.Company.Bays[bay]
	member := mission.Member{Chassis: c.Chassis(bay), Record: &herc.Record{Sections: m.Armour, Internals: m.Internals}}
	for slot, gun := range m.Guns {
		member.Loadout[slot], member.Record.Weapons[slot] = herc.Fitting{Weapon: c.lib.Weapons[gun.Weapon], Seeker: gun.Seeker}, gun.Condition
	}
	return member
}

// Standing returns the machine in a bay as a battle would build it.
func (c *Campaign) Standing(bay int) *herc.Machine { return Assemble(c.Member(bay), c.lib.Rules) }

// Assemble builds a member's machine, outside any battle.
func Assemble(member mission.Member, rules *combat.Rules) *herc.Machine {
	m := herc.New(member.Chassis, member.Loadout, fixed.Vec{}, 0, rules.StartingReserve)
	if member.Record != nil {
		m.Restore(member.Record)
	}
	return m
}

// Walks reports whether the machine in a bay is finished, and sound enough to leave it.
func (c *Campaign) Walks(bay int) bool {
	return c.Company.Bays[bay].Building == 0 && !c.Standing(bay).Down()
}

// Forecast is what holding every trigger does to a machine's power.
type Forecast struct {
	Makes, Draws herc.Energy // in a second
	// Lasts is the seconds until the reserve is empty, or 0 if it never is.
	Lasts int
}

// Predict finds a machine's Forecast by firing it, under the battle's own rules. It uses the machine up.
func Predict(m *herc.Machine) Forecast {
	const settling, measured, longest = 5, 30, 300 // seconds
	every, forecast := herc.Slots(1<<herc.SlotCount-1), Forecast{Makes: m.Generation() * fixed.UpdatesPerSecond}
	start := m.State
	for update := range int(longest * fixed.UpdatesPerSecond) {
		m.Trigger(every, false)
		if m.Power(0); m.Reserve <= herc.ReserveFloor {
			forecast.Lasts = update/fixed.UpdatesPerSecond + 1
			break
		}
	}
	// The draw is what the guns would take from a reserve that never ran down.
	m.State = start
	for update := range int((settling + measured) * fixed.UpdatesPerSecond) {
		const ample = herc.MaxReserve / 2
		m.Reserve = ample
		m.Trigger(every, false)
		if m.Power(0); update >= settling*fixed.UpdatesPerSecond {
			forecast.Draws += ample + m.Generation() - m.Reserve
		}
	}
	forecast.Draws /= measured
	return forecast
}
