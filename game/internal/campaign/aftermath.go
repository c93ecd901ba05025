package campaign

import (
	"cmp"
	"slices"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Conclude takes in a finished sortie, which must have started from Options. One that is undecided counts as lost.
// It does nothing to a war that is over.
func (c *Campaign) Conclude(sortie *mission.Sortie) (report Report) {
	if c.Over() {
		return report
	}
	haul, squad := sortie.Haul(), c.Squad()
	if c.Hires(sortie.Mission) {
		squad = nil
	}
	result := Result{
		Mission: sortie.Mission.ID, Won: sortie.Outcome == mission.Won,
		Bonus: haul.Bonus > 0, Wrecks: len(haul.Wrecks), Salvage: haul.Total(), Held: c.Company.Salvage, Hash: uint64(sortie.Hash()),
	}
	for _, id := range haul.Wrecks {
		if !sortie.Actor(id).Dead {
			result.Whole++
		}
	}
	result.Sniping, result.Missiles = sortie.Score.Habits()
	c.noteGenerated(&result, sortie)
	c.noteMet(sortie)
	c.passTime(&report)
	worth := c.worth()
	outings := c.bringHome(sortie, haul, squad, &report)
	c.appointMourners(outings)
	result.Upkeep = max(worth-c.worth(), 0) + c.ShellPrice(haul.Spent())
	lostTown := c.settle(result, haul, outings, &report)
	report.Said = c.talkOver(sortie, outings, lostTown)
	return report
}

// Forfeit counts a mission as flown and lost, with the squad as it set out. It is for a suspended battle that cannot
// be resumed; if not even its id can be read, "" stands for the first on offer. It does nothing to a war that is over.
func (c *Campaign) Forfeit(missionID string) (report Report) {
	if c.Over() {
		return report
	}
	c.passTime(&report)
	c.settle(Result{Mission: cmp.Or(missionID, c.Offers()[0].Mission)}, combat.Haul{}, nil, &report)
	return report
}

// settle does all that follows from a mission's result, once the squad is home. It returns the last town that this has cost, or "".
func (c *Campaign) settle(result Result, haul combat.Haul, outings []outing, report *Report) (lostTown string) {
	reached, advance := max(c.Reached, c.Chapter+1), c.followPlot
	if c.Front != nil {
		advance = c.playTurn
	}
	lostTown = advance(result, report.about(OfTheWar))
	c.recruit(report.about(OfTheCrew))
	c.assignCrew()
	c.stow(haul, outings, report.about(OfTheStores))
	if !result.Won && !c.Over() {
		c.relieve(lostTown != "", report.about(OfTheWar))
	}
	c.keepPlayerGoing(report.about(OfTheYard))
	c.announceDesigns(reached, report)
	c.History, c.Launched = History{}, Place{}
	c.noteMods(c.Front == nil)
	return lostTown
}

// followPlot records a result, and moves the written campaign on. It returns the last town that has been lost, or "".
func (c *Campaign) followPlot(result Result, report *Report) (lostTown string) {
	from, offers, towns := c.origin(result.Mission), c.Offers(), c.Towns
	result = c.record(result, from)
	report.Remark = c.remark(result)
	c.advance(result, from, report)
	towns = max(towns, c.Towns)
	c.settleStakes(result, offers, report)
	if c.Towns < towns {
		lostTown = c.catalogue.Plot.Towns[c.Towns]
	}
	return lostTown
}

// passTime heals the wounded, and moves building on.
func (c *Campaign) passTime(report *Report) {
	for i := range c.Company.Crew {
		if w := &c.Company.Crew[i]; w.Wounded > 0 {
			w.Wounded--
			if w.Fit() {
				report.about(OfTheCrew).good("%s is fit to drive again.", w.Name)
			}
		}
	}
	for bay := range c.Company.Bays {
		if m := &c.Company.Bays[bay]; m.Building > 0 {
			m.Building--
			if m.Building == 0 {
				report.about(OfTheYard).good("The new %s is finished.", c.Chassis(bay).Name)
			}
		}
	}
}

// bringHome takes the machines back, and returns what the mission was like for each wingmate.
func (c *Campaign) bringHome(sortie *mission.Sortie, haul combat.Haul, squad []int, report *Report) (outings []outing) {
	// The gear of a machine that is written off is kept if it is this good.
	const keepFrom = 80
	var writtenOff []int
	squad = squad[:min(len(haul.Squad), len(squad))]
	gunsLost, teaching := 0, int32(0)
	for _, bay := range squad {
		teaching += c.gainsOf(c.Company.Wingmate(c.Company.Bays[bay].Driver)).Teach
	}
	for i, bay := range squad {
		machine, actor := &c.Company.Bays[bay], sortie.Actor(haul.Squad[i].Actor)
		before := *machine
		lost := machine.takeBack(&haul.Squad[i].Record, actor.Chassis)
		gunsLost += lost
		driver := c.Company.Wingmate(machine.Driver)
		if driver == nil {
			c.Company.Kills += sortie.Kills(actor)
			continue
		}
		skill, gains := driver.Skill, c.gainsOf(driver)
		c.returnFrom(driver, sortie, actor, teaching-gains.Teach, report.about(OfTheCrew))
		complained := slices.ContainsFunc(sortie.Wingmates(), func(w mission.Wingmate) bool { return w.Actor == actor && w.HasComplained() })
		outings = append(outings, outing{
			name: driver.Name, actor: actor, shotByPlayer: complained || sortie.FelledBy(actor) == sortie.Player,
			lostGun: lost > 0, untouched: Quote(herc.Perfect, c.Parts(bay)...) == 0 && lost == 0 && actor.Internals[herc.Pilot] == 0, risen: driver.Skill > skill,
		})
		if driver.Dead {
			report.about(OfTheYard).bad("The %s is written off.", c.Chassis(bay).Name)
			writtenOff = append(writtenOff, bay)
		} else if machine.mendSince(&before, gains.Mend) {
			report.about(OfTheYard).good("%s has mended some of the damage to the %s.", driver.Name, c.Chassis(bay).Name)
		}
	}
	for _, bay := range slices.Backward(writtenOff) {
		c.Company.clear(bay, keepFrom)
	}
	if gunsLost > 0 {
		report.about(OfTheYard).bad("Guns shot away: %d.", gunsLost)
	}
	return outings
}

func (c *Campaign) remark(r Result) mission.Line {
	remarks := &c.catalogue.Plot.Remarks
	listFor := func(r Result) *[]string {
		switch {
		case !r.Won:
			return &remarks.Lost
		case r.Whole*3 >= r.Wrecks*2 && r.Wrecks > 0:
			return &remarks.Whole
		case r.Whole*3 < r.Wrecks:
			return &remarks.Burst
		}
		return &remarks.Mixed
	}
	list, used := listFor(r), -1
	for _, earlier := range c.Results {
		if listFor(earlier) == list {
			used++
		}
	}
	return mission.Line{Who: remarks.Who, Text: (*list)[used%len(*list)], Enemy: true}
}

// advance moves the war on. A loss costs a town, and winning the end of a chapter wins one back.
func (c *Campaign) advance(r Result, from Place, report *Report) {
	story := c.catalogue.Plot
	if !r.Won {
		c.loseTown(report)
	}
	if c.Towns == 0 {
		c.Ending = story.Defeat
		return
	}
	c.moveOn()
	// A suspended mission whose step has since been made the last does not end the war while others are left to fly.
	if r.Won && (from.Last || c.AtTheEnd()) {
		c.Ending = c.earnedEnding()
	}
	if r.Won && !c.Over() && c.chapterFinished(r.Chapter) && c.Towns < len(story.Towns) {
		report.good("%s has been won back.", story.Towns[c.Towns])
		c.Towns++
	}
}

// keepPlayerGoing sees that the player has a machine that walks and shoots, even with no salvage at all.
func (c *Campaign) keepPlayerGoing(report *Report) {
	lead := c.Company.Lead
	if !c.armed(lead) {
		c.lendGuns(lead, report)
	}
	if !c.Walks(lead) || !c.armed(lead) {
		mend(c.catalogue.Plot.Economy.Patch, c.Parts(lead))
		report.good("Your %s has been patched up, for nothing.", c.Chassis(lead).Name)
	}
}

func (c *Campaign) armed(bay int) bool {
	m := c.Standing(bay)
	for slot := range herc.SlotCount {
		if m.Armed(slot) && m.Loadout[slot].Weapon.Family != herc.ECM {
			return true
		}
	}
	return false
}

// lendGuns fits a worn pair of a machine's usual guns. They are paid for as far
// as the salvage goes, or stripping the machine before each mission would be a living.
func (c *Campaign) lendGuns(bay int, report *Report) {
	const pair = 2
	var price herc.Salvage
	guns, usual := &c.Company.Bays[bay].Guns, newMachine(c.Chassis(bay)).Guns
	for slot, spare := range usual[:pair] {
		if spare.Weapon == "" {
			continue
		}
		if guns[slot].Weapon != "" {
			c.Company.Stock = append(c.Company.Stock, guns[slot])
		}
		spare.Condition = c.catalogue.Plot.Economy.Patch
		guns[slot], price = spare, price+fixed.Share(c.catalogue.Weapons[spare.Weapon].Supply.Price, spare.Condition, herc.Perfect)
	}
	c.Company.earn(-min(price, c.Company.Salvage))
	c.sortStock(c.Company.Stock)
	report.bad("Your %s had no guns, so a worn pair has been bought for it.", c.Chassis(bay).Name)
}

// stow puts the haul on the rack, and scraps the meanest guns if there are too many.
func (c *Campaign) stow(haul combat.Haul, outings []outing, report *Report) {
	c.Company.earn(haul.Total())
	// The squad is reloaded whether or not that can be paid for, or an empty purse would end the war.
	paid := min(c.ShellPrice(haul.Spent()), c.Company.Salvage)
	if paid > 0 {
		c.Company.earn(-paid)
		report.bad("Shells and missiles cost %d.", paid)
	}
	c.payPerks(outings, haul.Hull, paid, report)
	c.takeEquipment(haul.Equipment, report)
	for _, gun := range haul.Weapons {
		if gun.Condition > 0 && c.catalogue.Weapons[gun.Weapon.ID] != nil {
			c.Company.Stock = append(c.Company.Stock, Gun{Weapon: gun.Weapon.ID, Seeker: gun.Weapon.Seeker, Condition: gun.Condition})
		}
	}
	c.sortStock(c.Company.Stock)
	// Room is left for the guns of a machine that is stripped or scrapped.
	if room := maxStock - int(herc.SlotCount); len(c.Company.Stock) > room {
		report.good("The gun rack is full; spare guns scrapped: %d.", len(c.Company.Stock)-room)
		for _, gun := range c.Company.Stock[room:] {
			c.Company.earn(c.GunScrap(gun))
		}
		c.Company.Stock = c.Company.Stock[:room]
	}
}

// announceDesigns lists those of the chapters beyond the one that had been reached before.
func (c *Campaign) announceDesigns(before int, report *Report) {
	isNew := func(s herc.Supply) bool { return int(s.Chapter) > before && c.Knows(s) }
	var designs []string
	for _, chassis := range c.catalogue.ChassisList() {
		if isNew(chassis.Supply) && chassis.Playable && !c.Bars(chassis) {
			designs = append(designs, chassis.Name)
		}
	}
	for _, w := range c.catalogue.WeaponList() {
		if isNew(w.Supply) {
			designs = append(designs, w.Name)
		}
	}
	for _, e := range c.catalogue.EquipmentList() {
		if isNew(e.Supply) {
			designs = append(designs, e.Name)
		}
	}
	if designs != nil {
		report.good("The workshop can now make: %s.", strings.Join(designs, ", "))
	}
}
