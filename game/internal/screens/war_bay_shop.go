package screens

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// bayShop fits the machine in one of a campaign's bays, on the campaign's terms.
type bayShop struct {
	lib   *assets.Library
	saver *saver
	war   *war
	bay   int
}

func (s *bayShop) machine() mission.Member { return s.war.Member(s.bay) }

func (s *bayShop) squad() ([]mission.Member, int) {
	return s.war.members(), slices.Index(s.war.Squad(), s.bay)
}

func (s *bayShop) groups() *herc.Groups { return new(s.war.Groups(s.bay)) }

func (s *bayShop) purse() (herc.Salvage, bool) { return s.war.Company.Salvage, true }

func (s *bayShop) shellPrice(usual herc.Salvage) herc.Salvage { return s.war.ShellPrice(usual) }

func (s *bayShop) rationed(b herc.Build) herc.Build {
	for slot, gun := range b.Loadout {
		b.Loadout[slot] = s.war.Rationed(gun)
	}
	return b
}

func (s *bayShop) guns(slot herc.Slot) (offers []gunOffer) {
	w, chassis := s.war, s.war.Chassis(s.bay)
	spares := map[string]int{}
	for _, gun := range w.Company.Stock {
		spares[gun.Weapon]++
	}
	for index, gun := range w.Company.Stock {
		// The best of each kind comes first, and is the only one worth offering.
		if weapon := s.lib.Weapons[gun.Weapon]; chassis.Takes(slot, weapon) && (index == 0 || w.Company.Stock[index-1].Weapon != gun.Weapon) {
			offers = append(offers, gunOffer{
				supply{spares: spares[gun.Weapon]}, herc.Fitting{Weapon: weapon, Seeker: gun.Seeker}, gun.Condition, true,
				func() error { return w.Fit(s.bay, slot, index) },
			})
		}
	}
	for _, weapon := range s.lib.WeaponList() {
		if chassis.Takes(slot, weapon) && w.Knows(weapon.Supply) {
			offers = append(offers, gunOffer{
				supply{makeable: true, price: weapon.Supply.Price}, herc.Fitting{Weapon: weapon, Seeker: weapon.Seeker}, herc.Perfect, spares[weapon.ID] == 0,
				func() error { return w.Make(s.bay, slot, weapon) },
			})
		}
	}
	for i, offer := range offers {
		offers[i].gun = w.Rationed(offer.gun)
	}
	return offers
}

func (s *bayShop) supplyOf(e *herc.Equipment) supply {
	due, phrase := s.war.whenKnown(e.Supply)
	return supply{s.war.Company.Spare(e.ID), s.war.Knows(e.Supply), e.Supply.Price, due, phrase}
}

func (s *bayShop) quote(want herc.Build) (herc.Salvage, error) { return s.war.QuoteRefit(s.bay, want) }

func (s *bayShop) strip(slot herc.Slot) error { return s.war.Strip(s.bay, slot) }

func (s *bayShop) setSeeker(slot herc.Slot, seeker herc.Seeker) error {
	return s.war.SetSeeker(s.bay, slot, seeker)
}

func (s *bayShop) setFill(slot herc.Slot, fill herc.Fill) error {
	if gun := filled(s.machine().Loadout[slot], fill); s.war.Rationed(gun) != gun {
		return fmt.Errorf("shells are scarce, and no magazine holds more than %d%%", s.lib.OpenWar.Scarce.Load.Percent())
	}
	return s.war.SetFill(s.bay, slot, fill)
}

func (s *bayShop) stow(place int, e *herc.Equipment) error {
	return s.war.Stow(s.bay, place, e)
}

func (s *bayShop) refit(want herc.Build) error { return s.war.Refit(s.bay, want) }

func (s *bayShop) history() (undo, redo bool) { return s.war.CanUndo(), s.war.CanRedo() }

func (s *bayShop) travel(forward bool) bool {
	bays := len(s.war.Company.Bays)
	if forward {
		s.war.Redo()
	} else {
		s.war.Undo()
	}
	return len(s.war.Company.Bays) == bays
}

func (s *bayShop) keep() { s.war.save(s.saver) }

// members returns the machines of the squad and their drivers' names, the player first.
func (w *war) members() (squad []mission.Member) {
	for _, bay := range w.Squad() {
		member := w.Member(bay)
		member.Name = w.driverOf(bay)
		squad = append(squad, member)
	}
	return squad
}
