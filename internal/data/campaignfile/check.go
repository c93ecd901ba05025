package campaignfile

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/internal/data/validate"
)

// Bays is how many machines the company can own.
const Bays = 8

// Catalogue says what there is for a plot to refer to.
type Catalogue struct {
	Mission, PlayableChassis, Equipment, Tableau func(id string) bool
}

// Check reports what is impossible, or would leave a player with no way on.
func (p *Plot) Check(c Catalogue) error {
	var faults validate.List
	validate.Range(&faults, "its count of towns", len(p.Towns), 1, 8)
	validate.Range(&faults, "salvage", p.Salvage, 0, 100_000_000)
	validate.Range(&faults, "its count of machines", len(p.Machines), 1, Bays)
	for _, id := range p.Machines {
		faults.Finds(c.PlayableChassis(id), "playable chassis", id)
	}
	validate.Range(&faults, "repair", p.Economy.Repair, 1, 400)
	// Or else repairing a thing and scrapping it would make salvage from nothing.
	validate.Range(&faults, "scrap", p.Economy.Scrap, 0, min(p.Economy.Repair, 100))
	validate.Range(&faults, "patch", p.Economy.Patch, 30, 100)
	validate.Range(&faults, "whole", p.Economy.Whole, 0, 100)
	for d := combat.Easiest; d <= combat.Hardest; d++ {
		validate.Range(&faults, "relief", p.Economy.Relief.At(d), 0, 100)
		validate.Range(&faults, "markup", p.Economy.Markup.At(d), 0, 400)
	}
	validate.Range(&faults, "its count of pilots", len(p.Pilots), 0, 16)
	for i, pilot := range p.Pilots {
		first := slices.IndexFunc(p.Pilots, func(other Pilot) bool { return other.Name == pilot.Name })
		faults.At(fmt.Sprint("pilot ", i+1)).That(pilot.Name != "" && first == i, "pilot %d needs a name of their own", i+1)
	}
	for i, scene := range p.Opening {
		faults.Part(fmt.Sprint("opening ", i+1), scene.check(c))
	}
	for _, ending := range p.Endings {
		faults.Part(fmt.Sprintf("ending %q", ending.ID), ending.Scene.check(c))
	}
	for _, id := range []string{p.Defeat, p.WalkAway} {
		faults.Finds(id != "" && p.Ending(id) != nil, "ending", id)
	}
	r := &p.Remarks
	faults.At("remarks").That(min(len(r.Whole), len(r.Burst), len(r.Mixed), len(r.Lost)) > 0, "each list of remarks needs a line")
	validate.Range(&faults, "its count of chapters", len(p.Chapters), 1, 20)
	p.checkIDs(&faults)
	for i := range p.Chapters {
		faults.Part(fmt.Sprint("chapter ", i+1), p.checkChapter(i, c))
	}
	return faults.Err()
}

func (s *Scene) check(c Catalogue) error {
	var faults validate.List
	faults.Finds(c.Tableau(s.Tableau), "tableau", s.Tableau)
	faults.That(len(s.Lines) > 0, "its scene needs a line")
	return faults.Err()
}

func (p *Plot) checkChapter(index int, c Catalogue) error {
	var faults validate.List
	chapter := &p.Chapters[index]
	faults.Part("scene", chapter.Scene.check(c))
	validate.Range(&faults, "its count of steps", len(chapter.Steps), 1, 20)
	for i, step := range chapter.Steps {
		last := index == len(p.Chapters)-1 && i == len(chapter.Steps)-1
		faults := faults.At(fmt.Sprint("step ", i+1))
		var offered [Whole + 1]int
		for n, offer := range step.Offers {
			offered[offer.When]++
			first := slices.IndexFunc(step.Offers, func(o Offer) bool { return o.Mission == offer.Mission })
			faults.Finds(c.Mission(offer.Mission), "mission", offer.Mission)
			faults.Finds(offer.Stakes.Chassis == "" || c.PlayableChassis(offer.Stakes.Chassis), "playable chassis", offer.Stakes.Chassis)
			faults.Finds(offer.Stakes.Equipment == "" || c.Equipment(offer.Stakes.Equipment), "equipment", offer.Stakes.Equipment)
			validate.Range(faults, "salvage", offer.Stakes.Salvage, 0, 100_000_000)
			faults.That(first == n, "step %d offers %q twice", i+1, offer.Mission)
			faults.That(last == (offer.Ending != ""), "the missions of the last step, and no others, need an ending: see %q", offer.Mission)
			faults.Finds(offer.Ending == "" || p.Ending(offer.Ending) != nil, "ending", offer.Ending)
		}
		faults.That(offered[Always]+min(offered[Well], offered[Badly]) >= max(step.Play, 1), "step %d may offer fewer missions than must be flown", i+1)
		validate.Range(faults, "its count of offers", len(step.Offers), 1, 4)
	}
	return faults.Err()
}
