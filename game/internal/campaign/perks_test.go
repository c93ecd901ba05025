package campaign_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func (w *war) first() *campaign.Wingmate { return &w.Company.Crew[0] }

// warWith returns one whose first wingmate holds some perks.
func warWith(t *testing.T, perks ...string) *war {
	w := newWar(t)
	w.first().Perks = perks
	return w
}

func killing(member int) event {
	return func(s *mission.Sortie) {
		a := s.Actors[member]
		a.HitInternal(herc.Pilot, a.Capacity(herc.Pilot))
	}
}

// flyUntil concludes a mission that the AI has fought until something holds.
func (w *war) flyUntil(holds func(*mission.Sortie) bool) *mission.Sortie {
	w.t.Helper()
	s := w.launch(w.Offers()[0].Mission)
	for pilot := s.Autopilot(mission.LegsPilot); !holds(s); s.Update(pilot.Decide()) {
		if s.Updates > 6000 {
			w.t.Fatal("it never came about")
		}
	}
	s.Outcome = mission.Won
	w.Conclude(s)
	return s
}

func TestOnePerkIsOwedForEachSkillGained(t *testing.T) {
	w := newWar(t)
	fixture.Equal(t, "owed at the start", w.OwedPerks(), nil)
	w.first().Skill += 2
	offer := w.PerkOffer(w.first())
	w.must(w.reload())
	fixture.Equal(t, "the offer after a reload", w.PerkOffer(w.first()), offer)
	fixture.Equal(t, "its length", len(offer), 3)
	w.must(w.ChoosePerk(w.first().Name, offer[2]))
	w.refuses(campaign.ErrNotOffered, func() error { return w.ChoosePerk(w.first().Name, offer[2]) })
	next := w.PerkOffer(w.first())[0]
	w.TakeFirstPerks()
	w.must(w.reload())
	fixture.Equal(t, "the perks held", w.first().Perks, []string{offer[2].ID, next.ID})
	fixture.Equal(t, "owed at the end", w.OwedPerks(), nil)
}

func TestAPerkThatWentWithAModIsOwedAgain(t *testing.T) {
	w := warWith(t, "gone")
	w.first().Skill++
	fixture.Equal(t, "owed", w.OwedPerks(), []string{w.first().Name})
}

func TestUndoingInTheBayKeepsAPerk(t *testing.T) {
	w := newWar(t)
	w.first().Skill++
	w.Company.Bays[samson].Armour[herc.Torso] = 50
	w.must(w.Repair(herc.Perfect, w.Parts(samson)...))
	w.TakeFirstPerks()
	w.Undo()
	fixture.Equal(t, "the perks held", len(w.first().Perks), 1)
}

func TestBattlePerksChangeTheFightAndSurviveSuspension(t *testing.T) {
	const half = 500
	play := func(s *mission.Sortie, note func()) {
		for range half {
			s.Update()
			note()
		}
	}
	hashes := map[string]bool{}
	for _, perk := range []string{"", "steady-hands", "quick-trigger"} {
		w := warWith(t, perk)
		m := w.lib.FirstMission()
		whole := replay.Record(w.lib.Start(m, w.Options(m)))
		play(whole.Sortie, whole.Note)
		file, err := whole.Bytes()
		w.must(err)
		read, err := replay.Read(file)
		w.must(err)
		resumed, err := read.Resume()
		w.must(err)
		play(whole.Sortie, whole.Note)
		play(resumed.Sortie, resumed.Note)
		fixture.Equal(t, "the resumed battle with "+perk, resumed.Sortie.Hash(), whole.Sortie.Hash())
		hashes[fmt.Sprint(whole.Sortie.Hash())] = true
	}
	fixture.Equal(t, "the different battles", len(hashes), 3)
}

func TestAQuickHealerIsOffForAMissionLess(t *testing.T) {
	w := warWith(t, "quick-healer")
	w.fly(killing(1))
	fixture.Equal(t, "missions off", w.first().Wounded, 1)
}

func TestOneWhoIsHardToKillDiesInTheThirdWreck(t *testing.T) {
	w := warWith(t, "hard-to-kill")
	for wreck := range 3 {
		w.first().Wounded, w.Company.Salvage, w.Company.Bays[lurcher].Driver = 0, 1_000_000, w.first().Name
		w.must(w.Repair(herc.Perfect, w.Parts(lurcher)...))
		w.fly(killing(1))
		w.must(w.reload())
		fixture.Equal(t, "dead", w.first().Dead, wreck == 2)
	}
}

func TestAMechanicMendsOnlyTheMissionsOwnDamage(t *testing.T) {
	var torso [2]herc.Condition
	for i, perk := range []string{"", "mechanic"} {
		w := warWith(t, perk)
		armour := &w.Company.Bays[lurcher].Armour
		armour[herc.LeftFoot] = 50
		w.fly(hitting(1, herc.Torso, w.Standing(lurcher).Section(herc.Torso).Armour/2))
		torso[i] = armour[herc.Torso]
		fixture.Equal(t, "old damage is mended", armour[herc.LeftFoot] > 50, false)
	}
	fixture.Equal(t, "the torso", torso[1], torso[0]+(100-torso[0])*30/100)
}

func TestAScroungerAddsToTheWrecksPayOnlyIfStanding(t *testing.T) {
	gain := func(events ...event) herc.Salvage {
		plain, skilled := newWar(t), warWith(t, "scrounger")
		plain.fly(events...)
		skilled.fly(events...)
		return skilled.Company.Salvage - plain.Company.Salvage
	}
	fixture.Equal(t, "a gain when standing, and when down", [2]bool{gain(byTheLegs) > 0, gain(byTheLegs, killing(1)) > 0}, [2]bool{true, false})
}

func TestAReloaderSavesOnTheirOwnAmmunition(t *testing.T) {
	fired := func(s *mission.Sortie) bool { return s.Actors[1].Spent() > 100 }
	plain, skilled := newWar(t), warWith(t, "reloader")
	s := plain.flyUntil(fired)
	skilled.flyUntil(fired)
	fixture.Equal(t, "the saving", skilled.Company.Salvage-plain.Company.Salvage, s.Actors[1].Spent()*60/100)
}

// addWingmate signs on a second, in a machine of their own.
func (w *war) addWingmate() {
	machine := w.Company.Bays[lurcher]
	machine.Driver = w.lib.Plot.Pilots[1].Name
	w.Company.Bays, w.Company.Crew = append(w.Company.Bays, machine), append(w.Company.Crew, campaign.Wingmate{Name: machine.Driver, Skill: ai.Regular})
}

func TestATutorTeachesOnlyOthers(t *testing.T) {
	w := warWith(t, "tutor")
	w.addWingmate()
	w.fly()
	fixture.Equal(t, "their practice", [2]int32{w.first().Practice, w.Company.Crew[1].Practice}, [2]int32{1, 2})
}

func TestASaveWithAnImpossibleWingmateIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*campaign.Wingmate){
		"a perk twice":     func(m *campaign.Wingmate) { m.Perks = []string{"tutor", "tutor"} },
		"too many perks":   func(m *campaign.Wingmate) { m.Perks = slices.Collect(maps.Keys(fixture.Library(t).Missions)) },
		"negative wrecks":  func(m *campaign.Wingmate) { m.Spared = -1 },
		"fallen but alive": func(m *campaign.Wingmate) { m.Fell.Mission = "any" },
	} {
		w := newWar(t)
		spoil(w.first())
		fixture.Equal(t, name+" is refused", w.reload() != nil, true)
	}
}
