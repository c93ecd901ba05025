package campaign_test

import (
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

// worth returns the salvage that the company would have if it scrapped everything.
func (w *war) worth() herc.Salvage {
	sum := w.Company.Salvage
	for _, gun := range w.Company.Stock {
		sum += w.GunScrap(gun)
	}
	for bay, m := range w.Company.Bays {
		sum += w.HullScrap(bay)
		for _, gun := range m.Guns {
			if gun.Weapon != "" {
				sum += w.GunScrap(gun)
			}
		}
	}
	return sum
}

// armed reports whether the player's machine has something to shoot with.
func (w *war) armed() bool {
	m := w.Standing(w.Company.Lead)
	for slot := range herc.SlotCount {
		if m.Armed(slot) && m.Loadout[slot].Weapon.Family != herc.ECM {
			return true
		}
	}
	return false
}

// tinker asks the workshop for anything at all. It is free to refuse.
func (w *war) tinker(r *rapid.T) {
	bay := rapid.IntRange(0, len(w.Company.Bays)-1).Draw(r, "bay")
	slot := herc.Slot(rapid.IntRange(0, int(herc.SlotCount)-1).Draw(r, "slot"))
	target, parts := rapid.SampledFrom(campaign.Targets[:]).Draw(r, "target"), w.Parts(bay)
	pick := func(count int) int { return rapid.IntRange(0, count-1).Draw(r, "which") }
	jobs := []func() error{
		func() error { return w.Repair(target, parts...) },
		func() error { return w.Repair(target, parts[pick(len(parts))]) },
		func() error { return w.Build(w.lib.ChassisList()[pick(10)]) },
		func() error { return w.Make(bay, slot, w.lib.WeaponList()[pick(len(w.lib.Weapons))]) },
		func() error { return w.Strip(bay, slot) },
		func() error { return w.SetSeeker(bay, slot, herc.Seeker(pick(int(herc.SeekerCount)))) },
		func() error { return w.Scrap(bay) },
		func() error { return w.Drive(bay) },
		func() error { return w.Assign(bay, w.lib.Plot.Pilots[pick(len(w.lib.Plot.Pilots))].Name) },
		func() error { return w.Assign(bay, "") },
		w.ScrapSurplus,
		func() error { w.Manage(); return nil },
	}
	if stock := len(w.Company.Stock); stock > 0 {
		jobs = append(jobs, func() error { return w.Fit(bay, slot, pick(stock)) }, func() error { return w.ScrapGun(pick(stock)) })
	}
	_ = jobs[pick(len(jobs))]()
}

// mauling deals blows to the squad, from scratches to ruin.
func mauling(r *rapid.T) event {
	return func(s *mission.Sortie) {
		for range rapid.IntRange(0, 6).Draw(r, "blows") {
			section := herc.Section(rapid.IntRange(0, int(herc.RearLeftThigh)-1).Draw(r, "section"))
			amount := rapid.SampledFrom([]herc.Damage{500, 4000, 5000, 100_000}).Draw(r, "amount")
			hitting(rapid.IntRange(0, len(s.Wingmates())).Draw(r, "member"), section, amount)(s)
		}
	}
}

func TestWhateverHappensThereIsAWayOnOrAnEndingAndASaveThatReadsBack(t *testing.T) {
	ends := []event{byTheLegs, byTheCockpit, withBonus, byTheLegs, byTheCockpit, lost, aborted}
	proptest.Check(t, func(r *rapid.T) {
		w, destitute := newWar(t), rapid.Bool().Draw(r, "destitute")
		for !w.Over() {
			for range rapid.IntRange(0, 4).Draw(r, "jobs") {
				w.tinker(r)
			}
			if rapid.IntRange(0, 9).Draw(r, "undo") == 9 {
				w.Undo()
			}
			if before := w.Hash(); len(w.Results)%4 == 0 && (w.reload() != nil || w.Hash() != before) {
				r.Fatalf("the save does not read back: %v", w.reload())
			}
			if destitute {
				w.Company.Salvage, w.Company.Stock = 0, nil
			}
			w.flyTo(rapid.SampledFrom(w.offered()).Draw(r, "mission"), mauling(r), rapid.SampledFrom(ends).Draw(r, "end"))
			if !w.Walks(w.Company.Lead) || !w.armed() || len(w.Offers()) == 0 && !w.Over() {
				r.Fatalf("there is no way on from %+v", w.State)
			}
		}
		if err := w.reload(); err != nil || w.lib.Plot.Ending(w.Ending) == nil || w.Victorious() && len(w.Results) < 20 {
			r.Fatalf("it ended in %q after %d missions: %v", w.Ending, len(w.Results), err)
		}
	})
}

func TestAnyWinningRouteHasAtLeastTwentyMissions(t *testing.T) {
	// A step is never skipped, since Plot.Check refuses one that may offer too little.
	missions := 0
	for _, chapter := range fixture.Library(t).Plot.Chapters {
		for _, step := range chapter.Steps {
			missions += max(step.Play, 1)
		}
	}
	w := newWar(t)
	w.flyToTheEnd()
	w.fly()
	if missions < 20 || len(w.Results) != missions || !w.Victorious() {
		t.Errorf("the plot has %d missions, and a war took %d", missions, len(w.Results))
	}
}

func TestTheWorkshopMakesNoSalvageFromNothing(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		w := richWar(t)
		w.fly(byTheLegs, mauling(r))
		for range 30 {
			before := w.worth()
			w.tinker(r)
			if w.worth() > before {
				r.Fatalf("the company's worth rose from %d to %d", before, w.worth())
			}
		}
	})
}
