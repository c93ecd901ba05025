package screens

import (
	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// fitFigures are those by which one would choose between two fits of a machine.
type fitFigures struct {
	campaign.Forecast
	campaign.Firepower
	speed  int // km/h
	shield herc.Energy
	reload herc.Salvage // the price of all its ammunition
}

// memberKey tells machines apart by their builds and their damage.
type memberKey struct {
	build  herc.Build
	record herc.Record
}

func keyOf(m mission.Member) memberKey {
	key := memberKey{build: m.Build}
	if m.Record != nil {
		key.record = *m.Record
	}
	return key
}

// figureCache holds the figures that have been asked for, since each set takes thousands of updates to find.
type figureCache map[memberKey]*fitFigures

func (c figureCache) of(lib *assets.Library, member mission.Member) *fitFigures {
	const most = 512 // several screens' worth
	key := keyOf(member)
	if c[key] != nil {
		return c[key]
	}
	if len(c) >= most {
		clear(c)
	}
	m := campaign.Assemble(member, lib.Rules)
	figures := &fitFigures{Firepower: campaign.Measure(m), speed: m.TopSpeed().KilometresPerHour(), shield: m.Chassis.Shield.Capacity}
	figures.Forecast = campaign.Predict(m)
	for _, gun := range member.Loadout {
		figures.reload += ammunitionPrice(gun)
	}
	c[key] = figures
	return figures
}

// ammunitionPrice returns what it costs to fire all that a gun carries.
func ammunitionPrice(gun herc.Fitting) herc.Salvage {
	if !hasMagazine(gun) {
		return 0
	}
	return fixed.Share(gun.Weapon.Ammunition.Price, gun.Rounds(), gun.Weapon.Magazine)
}

// ammunitionMass returns what a gun's ammunition weighs.
func ammunitionMass(gun herc.Fitting) herc.Mass {
	if gun.Weapon == nil {
		return 0
	}
	return gun.Mass() - gun.Weapon.Weight
}

// rebuilt returns a machine with another build, in which each gun that is new to its slot is in a condition.
func rebuilt(m mission.Member, b herc.Build, fresh herc.Condition) mission.Member {
	if m.Record != nil {
		m.Record = new(*m.Record)
		for slot, gun := range b.Loadout {
			if gun.Weapon != m.Loadout[slot].Weapon {
				m.Record.Weapons[slot] = fresh
			}
		}
	}
	m.Build = b
	return m
}

// billed returns a machine's figures, with its ammunition at the workshop's price.
func (s *fitting) billed(member mission.Member) *fitFigures {
	figures := *s.figures.of(s.lib, member)
	figures.reload = s.shop.shellPrice(figures.reload)
	return &figures
}
