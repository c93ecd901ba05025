package campaign

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
)

// perksOffered is how many a promotion gives to choose from.
const perksOffered = 3

// ErrNotOffered is the refusal of a perk that a wingmate cannot choose now.
var ErrNotOffered = errors.New("that perk is not on offer")

// PerksOf returns those that a wingmate holds, less any that the game's data lacks.
func (c *Campaign) PerksOf(w *Wingmate) (perks []*campaignfile.Perk) {
	for _, id := range w.Perks {
		if perk := c.catalogue.Perks[id]; perk != nil {
			perks = append(perks, perk)
		}
	}
	return perks
}

// gainsOf adds up the perks of a wingmate, who may be nil.
func (c *Campaign) gainsOf(w *Wingmate) (sum campaignfile.Gains) {
	if w != nil {
		for _, perk := range c.PerksOf(w) {
			sum = sum.Plus(perk.Gains)
		}
	}
	return sum
}

// promotions counts the skills that a wingmate has risen by since signing on.
func (c *Campaign) promotions(w *Wingmate) int {
	for _, pilot := range c.catalogue.Plot.Pilots {
		if pilot.Name == w.Name {
			return int(w.Skill) - int(pilot.Skill)
		}
	}
	return 0
}

// PerkOffer returns what a wingmate may choose from, or nothing if they are owed no perk. Asking again gives the same.
func (c *Campaign) PerkOffer(w *Wingmate) []*campaignfile.Perk {
	held := len(c.PerksOf(w))
	if w.Dead || held >= c.promotions(w) || len(w.Perks) >= maxSavedPerks {
		return nil
	}
	lot := func(p *campaignfile.Perk) string {
		sum := sha256.Sum256(fmt.Appendln(nil, c.Seed, w.Name, held, p.ID))
		return string(sum[:])
	}
	perks := slices.SortedFunc(maps.Values(c.catalogue.Perks), func(a, b *campaignfile.Perk) int { return cmp.Compare(lot(a), lot(b)) })
	perks = slices.DeleteFunc(perks, func(p *campaignfile.Perk) bool { return slices.Contains(w.Perks, p.ID) })
	return perks[:min(len(perks), perksOffered)]
}

// OwedPerks names the wingmates who have one to choose.
func (c *Campaign) OwedPerks() (names []string) {
	for i := range c.Company.Crew {
		if w := &c.Company.Crew[i]; len(c.PerkOffer(w)) > 0 {
			names = append(names, w.Name)
		}
	}
	return names
}

// ChoosePerk gives a wingmate one that is on offer. Undoing work in the bay does not take it back.
func (c *Campaign) ChoosePerk(name string, perk *campaignfile.Perk) error {
	w := c.Company.Wingmate(name)
	if w == nil || !slices.Contains(c.PerkOffer(w), perk) {
		return ErrNotOffered
	}
	c.learn(w, perk)
	return nil
}

// TakeFirstPerks gives everyone who is owed perks the first on offer, until nobody is.
func (c *Campaign) TakeFirstPerks() {
	for i := range c.Company.Crew {
		w := &c.Company.Crew[i]
		for offer := c.PerkOffer(w); len(offer) > 0; offer = c.PerkOffer(w) {
			c.learn(w, offer[0])
		}
	}
}

func (c *Campaign) learn(w *Wingmate, perk *campaignfile.Perk) {
	w.Perks = append(slices.Clone(w.Perks), perk.ID)
	for _, side := range [][]Company{c.History.Undo, c.History.Redo} {
		for i := range side {
			side[i].Crew = slices.Clone(c.Company.Crew)
		}
	}
}

// WrecksLeft returns how many more times a wingmate can be cut out of a dead machine alive.
func (c *Campaign) WrecksLeft(w *Wingmate) int32 {
	left := max(c.gainsOf(w).Lives-w.Spared, 0)
	if !w.Scarred {
		left++
	}
	return left
}

// PracticeNeeded returns what it takes to rise from a skill, or 0 at the top.
func PracticeNeeded(from ai.Skill) int32 { return practiceNeeded[from] }

// mendSince puts right a percentage of the damage taken since the machine was as before, and reports whether that changed anything.
func (m *Machine) mendSince(before *Machine, percent int32) bool {
	returned := *m
	restore := func(now *herc.Condition, was herc.Condition) { *now += fixed.Share(max(was-*now, 0), percent, 100) }
	for i := range m.Armour {
		restore(&m.Armour[i], before.Armour[i])
	}
	for i := range m.Internals {
		restore(&m.Internals[i], before.Internals[i])
	}
	for i := range m.Guns {
		if m.Guns[i].Weapon != "" {
			restore(&m.Guns[i].Condition, before.Guns[i].Condition)
		}
	}
	return *m != returned
}

// payPerks adds what the wingmates have found and saved. Nothing comes back on ammunition beyond what was paid for it.
func (c *Campaign) payPerks(outings []outing, hull, ammunitionPaid herc.Salvage, report *Report) {
	for _, o := range outings {
		w := c.Company.Wingmate(o.name)
		if w.Dead {
			continue
		}
		gains := c.gainsOf(w)
		if found := fixed.Share(hull, gains.Salvage, 100); found > 0 && !o.actor.Down() {
			c.Company.earn(found)
			report.good("%s found another %d in the wrecks.", w.Name, found)
		}
		if saved := min(fixed.Share(o.actor.Spent(), gains.Ammunition, 100), ammunitionPaid); saved > 0 {
			c.Company.earn(saved)
			ammunitionPaid -= saved
			report.good("%s saved %d on ammunition.", w.Name, saved)
		}
	}
}
