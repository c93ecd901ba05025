package campaign_test

import (
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func (w *war) build(chassis string, weapons []string, equipment ...string) herc.Build {
	b, err := w.lib.ReadBuild(w.lib.Chassis[chassis], weapons, equipment)
	w.must(err)
	return b
}

func TestARefitUsesWhatThereIsMakesTheRestAndIsOneJob(t *testing.T) {
	w := richWar(t)
	before, want := w.Clone().Company, w.build("samson", []string{"atc-20@50", "atc-20@50", "laser-200", "missile-8:heat"}, "greaves")
	quote, err := w.QuoteRefit(samson, want)
	w.must(err)
	w.must(w.Refit(samson, want))
	fixture.Equal(t, "the quote", quote, w.lib.Weapons["laser-200"].Supply.Price+w.lib.Equipment["greaves"].Supply.Price)
	fixture.Equal(t, "the price", before.Salvage-w.Company.Salvage, quote)
	w.must(w.reload())
	fixture.Equal(t, "it is that build, after a save", w.Member(samson).Build == want, true)
	w.Undo()
	fixture.Equal(t, "undone", w.Company.Bays, before.Bays)
}

func TestTheWorkshopRefusesWhatIsTooHeavyOrOnlyTaken(t *testing.T) {
	w := richWar(t)
	w.refuses(herc.ErrTooHeavy, func() error { return w.Make(samson, 0, w.lib.Weapons["atc-50"]) })
	w.refuses(herc.ErrTooHeavy, func() error { return w.SetFill(samson, 5, 200) })
	w.refuses(herc.ErrTooHeavy, func() error { return w.Stow(samson, 0, w.lib.Equipment["hull-plate"]) })
	w.must(w.Strip(samson, 5))
	w.refuses(campaign.ErrUnknown, func() error { return w.Stow(samson, 0, w.lib.Equipment["winch"]) })
}

func TestAWreckTakenWholeYieldsEquipmentAndAWinchRaisesThePay(t *testing.T) {
	w := richWar(t)
	field, err := w.lib.Generator.Skirmish(missiongen.Encounter{Environment: "desert-day", Count: 1, Opposition: []string{"guarantor"}, Bare: true})
	w.must(err)
	w.field = *field
	w.fly(byTheCockpit)
	fixture.Equal(t, "from a burst one", w.Company.Spares, nil)
	w.fly(byTheLegs)
	fixture.Equal(t, "from a whole one", w.Company.Spares, []string{"wall-emitter"})
	w.Company.Spares = append(w.Company.Spares, "winch")
	w.must(w.Refit(samson, w.build("samson", []string{"atc-20"}, "winch")))
	w.fly(byTheLegs)
	fixture.Equal(t, "the pay with a winch", w.Results[2].Salvage, w.Results[1].Salvage*5/4)
}

func TestAmmunitionIsPaidForAsFarAsTheSalvageGoes(t *testing.T) {
	w := newWar(t)
	emptied := func(s *mission.Sortie) { s.Player.Mounts[5].Rounds = 0 }
	before := w.Company.Salvage
	w.fly(lost, emptied)
	fixture.Equal(t, "the bill", before-w.Company.Salvage, w.Member(samson).Loadout[5].Weapon.Ammunition.Price)
	w.Company.Salvage = 10
	w.fly(lost, emptied)
	fixture.Equal(t, "what is left of too little", w.Company.Salvage, 0)
}

func TestALimitLeavesWingmatesBehindAndACompanyTooHeavyForItHires(t *testing.T) {
	w := newWar(t)
	w.field.LimitTonnes = 75
	fixture.Equal(t, "wingmates", len(w.launch("first-haul").Wingmates()), 0)
	w.field.LimitTonnes = 40
	fixture.Equal(t, "hires, with a Lurcher in the bay", w.Hires(&w.field), false)
	w.field.LimitTonnes = 30
	before := w.Clone().Company.Bays
	fixture.Equal(t, "hires, with nothing light enough", w.Hires(&w.field), true)
	w.fly(hitting(0, herc.Torso, 2000))
	fixture.Equal(t, "its own machines afterwards", w.Company.Bays, before)
}
