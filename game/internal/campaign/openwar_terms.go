package campaign

import (
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/front"
)

// Rationed returns a gun with no more in its magazine than it would launch with.
func (c *Campaign) Rationed(gun herc.Fitting) herc.Fitting {
	if load := c.catalogue.OpenWar.Scarce.Load; c.Has(front.ScarceShells) && gun.Weapon != nil && gun.Weapon.Magazine > 0 && gun.Fill.Percent() > load.Percent() {
		gun.Fill = load
	}
	return gun
}

// Bars reports whether a light company may not have a chassis.
func (c *Campaign) Bars(chassis *herc.Chassis) bool {
	return c.Has(front.LightCompany) && chassis.Tonnes() > c.catalogue.OpenWar.LightTonnes
}

// ShellPrice returns what the company pays for ammunition that has a usual price.
func (c *Campaign) ShellPrice(usual herc.Salvage) herc.Salvage {
	if c.Has(front.ScarceShells) {
		return fixed.Share(usual, c.catalogue.OpenWar.Scarce.Price, 100)
	}
	return usual
}

// TurnsUntil returns how many an open war must still play before its workshop has a design, if no region changes hands.
func (c *Campaign) TurnsUntil(s herc.Supply) int32 {
	w := c.War()
	return max((s.Chapter-w.Designs())*w.ChapterLength-w.Turn%w.ChapterLength, 0)
}

// AsBriefed returns a mission for reading: without the machines that an open war keeps as a surprise.
func (c *Campaign) AsBriefed(m *mission.Mission) *mission.Mission {
	if c.Front == nil || c.Front.Offer(m.ID) == nil {
		return m
	}
	return c.catalogue.Generator.Unsurprising(&c.Front.Offer(m.ID).Request, m).Introducing(c.Met)
}
