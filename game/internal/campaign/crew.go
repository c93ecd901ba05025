package campaign

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
)

// practiceNeeded is what it takes to rise from each skill.
var practiceNeeded = map[ai.Skill]int32{ai.Green: 8, ai.Regular: 20, ai.Veteran: 36}

// returnFrom records a sortie, with any practice that others have taught.
// Without a perk, a wingmate survives being cut out of a dead machine once, but not twice.
func (c *Campaign) returnFrom(w *Wingmate, sortie *mission.Sortie, machine *combat.Actor, taught int32, report *Report) {
	kills, heal := sortie.Kills(machine), c.gainsOf(w).Heal
	w.Sorties, w.Kills, w.Practice = w.Sorties+1, w.Kills+kills, w.Practice+1+kills+taught
	switch {
	case machine.Dead && c.WrecksLeft(w) == 0:
		w.Dead, w.Fell = true, fallOf(sortie, machine)
		report.bad("%s is dead, after %d sorties and %d kills.", w.Name, w.Sorties, w.Kills)
		return
	case machine.Dead:
		if w.Scarred {
			w.Spared++
		}
		w.Wounded, w.Scarred = max(2-heal, 0), true
		outlook := "will not survive it again"
		if c.WrecksLeft(w) > 0 {
			outlook = "could survive it again"
		}
		report.bad("%s was cut out alive: %s, and %s.", w.Name, timeOff[w.Wounded], outlook)
	case machine.Internals[herc.Pilot] != 0:
		w.Wounded = max(1-heal, 0)
		report.bad("%s is wounded, and %s.", w.Name, timeOff[w.Wounded])
	}
	if needed, canRise := practiceNeeded[w.Skill]; canRise && w.Practice >= needed {
		w.Skill, w.Practice = w.Skill+1, w.Practice-needed
		report.good("%s is now rated %v.", w.Name, w.Skill)
	}
}

// timeOff puts a wound's missions into words.
var timeOff = [...]string{"still fit to drive", "off for a mission", "off for two missions"}

// recruit signs on those whose time has come, and one more for each who has died.
func (c *Campaign) recruit(report *Report) {
	vacancies := 0
	for _, pilot := range c.catalogue.Plot.Pilots {
		w := c.Company.Wingmate(pilot.Name)
		if w != nil && w.Dead {
			vacancies++
		}
		if w != nil && pilot.Joins == nil {
			vacancies--
		}
	}
	for _, pilot := range c.catalogue.Plot.Pilots {
		replaces := pilot.Joins == nil && vacancies > 0
		if c.Company.Wingmate(pilot.Name) == nil && (replaces || pilot.Joins != nil && *pilot.Joins <= len(c.Results)) {
			c.signOn(pilot, report)
			if replaces {
				vacancies--
			}
		}
	}
}

func (c *Campaign) signOn(pilot campaignfile.Pilot, report *Report) {
	c.Company.Crew = append(c.Company.Crew, Wingmate{Name: pilot.Name, Skill: pilot.Skill})
	report.good("%s has signed on.", pilot.Name)
}

// assignCrew puts each fit wingmate who has no machine into one that would otherwise stay behind.
func (c *Campaign) assignCrew() {
	bays := c.Company.Bays
	for _, w := range c.Company.Crew {
		if !w.Fit() || slices.ContainsFunc(bays, func(m Machine) bool { return m.Driver == w.Name }) {
			continue
		}
		for bay := range bays {
			if driver := c.Company.Wingmate(bays[bay].Driver); bay != c.Company.Lead && bays[bay].Building == 0 && (driver == nil || !driver.Fit()) {
				bays[bay].Driver = w.Name
				break
			}
		}
	}
}
