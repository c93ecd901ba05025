package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

const missionFactor fixed.Q10 = 2500

// BonusAward is what each bonus objective pays.
const BonusAward herc.Salvage = 25_000

// Haul is what the company brings home from a battle.
type Haul struct {
	Wrecks    []ActorID
	Hull      herc.Salvage // of all the wrecks, after the mission's factor
	Winched   herc.Salvage // more of the hulls, which a winch has brought in
	Bonus     herc.Salvage
	Equipment []string // by id, from wrecks that were taken whole
	Weapons   []RecoveredWeapon
	Squad     []SquadRecord
}

// RecoveredWeapon is a gun taken from the enemy.
type RecoveredWeapon struct {
	Weapon    *herc.Weapon
	Condition herc.Condition
	From      ActorID
}

// SquadRecord is the state in which one of the company's HERCs returns.
type SquadRecord struct {
	Actor  ActorID
	Record herc.Record
	Spent  herc.Salvage // on ammunition
}

// Total returns all the material in a haul.
func (h *Haul) Total() herc.Salvage { return h.Hull + h.Winched + h.Bonus }

// Spent returns the price of the ammunition that the squad has used.
func (h *Haul) Spent() (price herc.Salvage) {
	for _, member := range h.Squad {
		price += member.Spent
	}
	return price
}

// Salvageable reports whether the actor would be recovered if it were down: an enemy HERC that is not excluded.
func (a *Actor) Salvageable() bool {
	return a.Side == Tally && a.Chassis.Kind == herc.Walker && !a.Excluded && !a.Dormant
}

// Payout returns what a hull value comes to after the mission's factor.
func Payout(hull herc.Salvage) herc.Salvage { return fixed.Scale(hull, missionFactor) }

// Recover collects the field as it stands, with a number of bonus awards.
func (b *Battle) Recover(bonuses int32) Haul {
	haul := Haul{Bonus: herc.Salvage(bonuses) * BonusAward, Weapons: slices.Clone(b.loose)}
	var hull herc.Salvage
	var winch herc.Percent
	for _, a := range b.Actors {
		if a.Side == Company && a.Chassis.Kind == herc.Walker && !a.Dormant {
			haul.Squad = append(haul.Squad, SquadRecord{a.ID, a.Record(), a.Spent()})
			if a.Able() {
				winch = max(winch, a.Effect.Salvage)
			}
		}
		if !a.Salvageable() || !a.Down() {
			continue
		}
		haul.Wrecks = append(haul.Wrecks, a.ID)
		hull += a.HullValue()
		if !a.Dead && a.Chassis.Yields != "" {
			haul.Equipment = append(haul.Equipment, a.Chassis.Yields)
		}
		for slot := range herc.SlotCount {
			if a.Recoverable(slot) {
				haul.Weapons = append(haul.Weapons, RecoveredWeapon{a.Loadout[slot].Weapon, herc.ConditionOf(a.Grade(slot.Section())), a.ID})
			}
		}
	}
	haul.Hull = Payout(hull)
	haul.Winched = fixed.Share(haul.Hull, winch, 100)
	return haul
}
