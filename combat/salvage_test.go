package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestOnlyEnemyHERCsThatAreDownAndNotExcludedAreRecovered(t *testing.T) {
	f, truck := newField(t), *fixture.Samson(t)
	truck.Kind = herc.Truck
	disabled, dead, excluded := f.enemy(0, 0), f.enemy(0, 0), f.enemy(0, 0)
	excluded.Excluded = true
	f.enemy(0, 0) // left standing
	for _, a := range []*combat.Actor{
		disabled, excluded, f.spawn(combat.Spawn{Side: combat.Company}),
		f.spawn(combat.Spawn{Side: combat.Tally, Dormant: true}), f.spawn(combat.Spawn{Side: combat.Tally, Build: truck.Bare()}),
	} {
		f.Wound(a, herc.LeftFoot, overkill)
	}
	dead.HitInternal(herc.Pilot, overkill)
	fixture.Equal(t, "wrecks", f.Recover(0).Wrecks, []combat.ActorID{disabled.ID, dead.ID})
}

func TestAnActorStartingUnder40PercentIsExcludedAndUnder20Collapsed(t *testing.T) {
	for condition, want := range map[herc.Condition][2]bool{0: {}, 40: {}, 39: {true, false}, 20: {true, false}, 19: {true, true}} {
		a := newField(t).spawn(combat.Spawn{Side: combat.Tally, Condition: condition})
		fixture.Equal(t, fmt.Sprint("excluded and fallen at ", condition), [2]bool{!a.Salvageable(), a.Fallen()}, want)
	}
}

func TestTheMissionFactorScalesTheTotalAndEachBonusAdds25000(t *testing.T) {
	f := newField(t)
	for range 2 {
		f.Wound(f.enemy(0, 0), herc.LeftFoot, overkill) // leaves 26,000, which alone would round up to 63,477
	}
	haul := f.Recover(3)
	fixture.Equal(t, "hull and total", [2]herc.Salvage{haul.Hull, haul.Total()}, [2]herc.Salvage{126_953, 126_953 + 75_000})
}

func TestAWrecksWeaponsComeHomeStrictlyUnderHalfDamage(t *testing.T) {
	f, firm := newField(t), *fixture.Samson(t)
	firm.KnockOff = false
	a := f.spawn(combat.Spawn{Build: herc.Build{Chassis: &firm, Loadout: fixture.Loadout(t, "laser-100", "laser-100", "atc-20")}, Side: combat.Tally})
	f.Wound(a, herc.Slot(0).Section(), 499)
	f.Wound(a, herc.Slot(1).Section(), 500)
	f.Wound(a, herc.LeftFoot, overkill)
	fixture.Equal(t, "weapons", f.Recover(0).Weapons,
		[]combat.RecoveredWeapon{{Weapon: a.Loadout[0].Weapon, Condition: 50, From: a.ID}, {Weapon: a.Loadout[2].Weapon, Condition: 100, From: a.ID}})
}

func TestOnlyTheEnemysKnockedOffGunsAreRecordedAtOnceAndByTheirPriorGrade(t *testing.T) {
	f := newField(t)
	enemy, friend := f.enemy(0, 0), f.spawn(combat.Spawn{Side: combat.Company})
	f.Wound(enemy, herc.Slot(0).Section(), 100) // leaves 90%
	f.knockOff(enemy, 0)
	f.knockOff(friend, 0)
	f.run(100)
	fixture.Equal(t, "debris", len(f.Debris), 0)
	fixture.Equal(t, "weapons", f.Recover(0).Weapons, []combat.RecoveredWeapon{{Weapon: enemy.Loadout[0].Weapon, Condition: 44, From: enemy.ID}})
}

func TestTheSquadsRecordsComeHomeAndGoOutAgain(t *testing.T) {
	f := newField(t)
	f.enemy(0, 0)
	a := f.spawn(combat.Spawn{Side: combat.Company})
	f.Wound(a, herc.LeftShoulder, overkill)
	squad := f.Recover(0).Squad
	fixture.Equal(t, "the squad", squad, []combat.SquadRecord{{Actor: a.ID, Record: a.Record()}})
	fixture.Equal(t, "sections in the next battle", newField(t).spawn(combat.Spawn{Record: &squad[0].Record}).Present, a.Present)
}
