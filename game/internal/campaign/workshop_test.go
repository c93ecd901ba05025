package campaign_test

import (
	"slices"
	"testing"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

func TestAQuoteIsThePartsShareOfThePriceAndIsWhatIsCharged(t *testing.T) {
	w := richWar(t)
	w.Company.Bays[samson].Internals[herc.Engine] = 50
	engine, before := w.part(samson, "Engine"), w.Company.Salvage
	// The engine is a tenth of the machine, and half of it is gone.
	want := w.Chassis(samson).Supply.Price * herc.Salvage(w.lib.Plot.Economy.Repair) / 100 / 10 / 2
	fixture.Equal(t, "the quote", campaign.Quote(100, engine), want)
	fixture.Equal(t, "the quote for the whole machine", campaign.Quote(100, w.Parts(samson)...), want)
	fixture.Equal(t, "the machine is worn", w.Condition(samson) < 100, true)
	w.must(w.Repair(100, engine))
	fixture.Equal(t, "charged", before-w.Company.Salvage, want)
	fixture.Equal(t, "the machine's condition", w.Condition(samson), 100)
}

func TestARepairNeverLowersAPart(t *testing.T) {
	w := richWar(t)
	armour := &w.Company.Bays[samson].Armour
	armour[herc.LeftThigh], armour[herc.LeftShin] = 95, 20
	fixture.Equal(t, "the quote for a sound part", campaign.Quote(74, w.part(samson, "Torso")), 0)
	w.must(w.Repair(74, w.Parts(samson)...))
	fixture.Equal(t, "the leg", []herc.Condition{armour[herc.LeftThigh], armour[herc.LeftShin], armour[herc.LeftFoot]}, []herc.Condition{95, 74, 100})
}

func TestNothingIsDoneOnCredit(t *testing.T) {
	w := richWar(t)
	w.Company.Bays[samson].Internals[herc.Engine] = 50
	w.Company.Salvage = campaign.Quote(100, w.Parts(samson)...) - 1
	w.refuses(campaign.ErrTooDear, func() error { return w.Repair(100, w.Parts(samson)...) })
	w.refuses(campaign.ErrTooDear, func() error { return w.Build(w.lib.Chassis["lapwing"]) })
	w.refuses(campaign.ErrTooDear, func() error { return w.Make(samson, 0, w.lib.Weapons["laser-300"]) })
}

func TestPartsStillHoldAfterARefusal(t *testing.T) {
	w := richWar(t)
	w.Company.Bays[lurcher].Internals[herc.Engine] = 50
	engine := w.part(lurcher, "Engine")
	w.refuses(herc.ErrTooLarge, func() error { return w.Make(lurcher, 0, w.lib.Weapons["atc-50"]) })
	w.must(w.Repair(100, engine))
	fixture.Equal(t, "the engine", w.Company.Bays[lurcher].Internals[herc.Engine], 100)
}

func TestAHardpointTakesOnlyWhatFitsIt(t *testing.T) {
	const inTheHull = 7
	w := richWar(t)
	w.refuses(herc.ErrTooLarge, func() error { return w.Make(samson, 2, w.lib.Weapons["laser-300"]) })
	w.refuses(herc.ErrTooLarge, func() error { return w.Make(samson, inTheHull, w.lib.Weapons["missile-6"]) })
	w.refuses(herc.ErrTooLarge, func() error { return w.Make(lurcher, 8, w.lib.Weapons["laser-100"]) })
	w.must(w.SetFill(samson, 5, 25))
	w.must(w.Make(samson, 0, w.lib.Weapons["laser-300"]))
	fixture.Equal(t, "the stock", w.Company.Stock, []campaign.Gun{{Weapon: "laser-100", Condition: 100}})
	w.must(w.Fit(samson, inTheHull, 0))
	fixture.Equal(t, "the stock after a swap", w.Company.Stock, []campaign.Gun{{Weapon: "atc-20", Condition: 100}})
}

func TestAMountThatWasShotAwayTakesNothingUntilItIsRepaired(t *testing.T) {
	w := richWar(t)
	w.fly(hitting(0, herc.RightShoulder, 100_000))
	fit := func() error { return w.Make(samson, 0, w.lib.Weapons["laser-100"]) }
	w.refuses(campaign.ErrNoMount, fit)
	w.must(w.Repair(51, w.part(samson, "Right arm")))
	w.must(fit())
}

func TestOnlyARackHasASeekerAndItGoesIntoBattle(t *testing.T) {
	const rack, laser, noMount = 3, 0, 8
	w := newWar(t)
	w.must(w.SetSeeker(samson, rack, herc.EmissionSeeker))
	fixture.Equal(t, "the seeker in battle", w.launch("any").Player.Loadout[rack].Seeker, herc.EmissionSeeker)
	w.refuses(campaign.ErrNoRack, func() error { return w.SetSeeker(samson, laser, herc.HeatSeeker) })
	w.refuses(campaign.ErrNoRack, func() error { return w.SetSeeker(samson, noMount, herc.HeatSeeker) })
}

func TestScrapPaysAShareOfThePriceByCondition(t *testing.T) {
	w := newWar(t)
	share := func(price herc.Salvage) herc.Salvage { return price * herc.Salvage(w.lib.Plot.Economy.Scrap) / 100 }
	before, hull := w.Company.Salvage, share(w.Chassis(lurcher).Supply.Price)
	fixture.Equal(t, "a half-worn gun", w.GunScrap(campaign.Gun{Weapon: "atc-20", Condition: 50}), share(w.lib.Weapons["atc-20"].Supply.Price)/2)
	w.Company.Bays[samson].Internals[herc.Engine] = 0
	fixture.Equal(t, "a hull with no engine", w.HullScrap(samson), share(w.Chassis(samson).Supply.Price)*9/10)
	w.refuses(campaign.ErrLead, func() error { return w.Scrap(samson) })
	w.must(w.Scrap(lurcher))
	fixture.Equal(t, "bays, and guns in stock", []int{len(w.Company.Bays), len(w.Company.Stock)}, []int{1, 4})
	gun := w.GunScrap(w.Company.Stock[0])
	w.must(w.ScrapGun(0))
	fixture.Equal(t, "paid", w.Company.Salvage-before, hull+gun)
}

func TestAChassisTakesMissionsToBuildAndThenGetsADriver(t *testing.T) {
	const built = 2
	w, tinker := newWar(t), fixture.Library(t).Chassis["tinker"]
	w.Company.Salvage = campaign.Price(tinker)
	w.must(w.Build(tinker))
	fixture.Equal(t, "salvage", w.Company.Salvage, 0)
	for range tinker.Supply.Missions {
		w.refuses(campaign.ErrUnfinished, func() error { return w.Drive(built) })
		w.refuses(campaign.ErrUnfinished, func() error { return w.Assign(built, "Brandt") })
		w.refuses(campaign.ErrUnfinished, func() error { return w.Strip(built, 0) })
		w.fly()
	}
	fixture.Equal(t, "the squad", w.Squad(), []int{samson, lurcher, built})
}

func TestThereAreEightBays(t *testing.T) {
	w := richWar(t)
	build := func() error { return w.Build(w.lib.Chassis["lapwing"]) }
	for len(w.Company.Bays) < campaignfile.Bays {
		w.must(build())
	}
	fixture.Equal(t, "bays", len(w.Company.Bays), 8)
	w.refuses(campaign.ErrNoBay, build)
}

func TestDesignsUnlockByChapterAndTheTallysNever(t *testing.T) {
	w := newWar(t)
	w.Company.Salvage = 5_000_000
	build, arm := func() error { return w.Build(w.lib.Chassis["ferrier"]) }, func() error { return w.Make(samson, 5, w.lib.Weapons["emp"]) }
	var report campaign.Report
	for w.Chapter == 0 {
		w.refuses(campaign.ErrUnknown, build)
		w.refuses(campaign.ErrUnknown, arm)
		report = w.fly()
	}
	expectNews(t, report, "Ferrier")
	w.must(build())
	w.must(arm())
	w.flyToTheEnd()
	w.refuses(campaign.ErrUnknown, func() error { return w.Build(w.lib.Chassis["warden"]) })
	w.refuses(campaign.ErrUnknown, func() error { return w.Make(samson, 0, w.lib.Weapons["heavy-beam"]) })
}

func TestScrappingTheSurplusKeepsTheBestTwoOfEachKindAndIsOneUndo(t *testing.T) {
	w := newWar(t)
	gun := func(weapon string, condition herc.Condition) campaign.Gun {
		return campaign.Gun{Weapon: weapon, Condition: condition}
	}
	stock := []campaign.Gun{gun("atc-35", 40), gun("atc-20", 100), gun("atc-20", 90), gun("atc-20", 50), gun("atc-20", 25)}
	w.Company.Stock = slices.Clone(stock)
	before := w.Company.Salvage
	w.must(w.ScrapSurplus())
	fixture.Equal(t, "the stock", w.Company.Stock, stock[:3])
	fixture.Equal(t, "the takings", w.Company.Salvage-before, 1200+600)
	w.Undo()
	fixture.Equal(t, "the stock after an undo", w.Company.Stock, stock)
}

func TestTheSurplusOfAnOpenedSaveIsItsWorstGuns(t *testing.T) {
	w := newWar(t)
	worn, sound := campaign.Gun{Weapon: "atc-20", Condition: 20}, campaign.Gun{Weapon: "atc-20", Condition: 100}
	w.Company.Stock = []campaign.Gun{worn, worn, sound}
	opened, err := campaign.Open(w.lib.Catalogue, w.State)
	w.must(err)
	kept, _ := opened.Surplus()
	fixture.Equal(t, "the guns kept", kept, []campaign.Gun{sound, worn})
}

func TestAFullRackTakesNoMoreButCanBeCleared(t *testing.T) {
	w := newWar(t)
	w.Company.Stock = slices.Repeat([]campaign.Gun{{Weapon: "atc-20", Condition: 100}}, 70)
	w.refuses(campaign.ErrStockFull, func() error { return w.Strip(samson, 0) })
	w.must(w.ScrapGun(0))
	expectNews(t, w.fly(), "The gun rack is full")
	w.must(w.Scrap(lurcher))
}

func TestDriversChangePlaces(t *testing.T) {
	w := newWar(t)
	w.must(w.Drive(lurcher))
	fixture.Equal(t, "the squad", w.Squad(), []int{lurcher, samson})
	fixture.Equal(t, "the Samson's driver", w.Company.Bays[samson].Driver, "Brandt")
	w.refuses(campaign.ErrLead, func() error { return w.Assign(lurcher, "Brandt") })
	w.refuses(campaign.ErrNoDriver, func() error { return w.Assign(samson, "Nobody") })
	w.Company.Bays[samson].Internals[herc.LeftLeg] = 0
	w.refuses(campaign.ErrLame, func() error { return w.Drive(samson) })
	fixture.Equal(t, "the squad without the lame", w.Squad(), []int{lurcher})
}

func TestTheForecastSaysHowLongTheReserveLasts(t *testing.T) {
	w := newWar(t)
	lasers := campaign.Predict(w.Standing(samson))
	if lasers.Makes != 150 || lasers.Draws <= lasers.Makes || lasers.Lasts == 0 {
		t.Errorf("with four lasers the forecast is %+v", lasers)
	}
	for _, slot := range []herc.Slot{0, 1, 2, 4} {
		w.must(w.Strip(samson, slot))
	}
	fixture.Equal(t, "with none", campaign.Predict(w.Standing(samson)), campaign.Forecast{Makes: 150})
}
