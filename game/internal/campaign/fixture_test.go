package campaign_test

import (
	"errors"
	"slices"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

// war is a campaign whose missions are decided by the test, and not fought.
type war struct {
	*campaign.Campaign
	t     testing.TB
	lib   *assets.Library
	field mission.Mission // stands in for every mission: three Wardens, on a map that is quick to survey
}

// The bays of a new war.
const samson, lurcher = 0, 1

func newWar(t testing.TB) *war {
	t.Helper()
	lib := fixture.Copy(fixture.Library(t))
	lib.Plot = new(*lib.Plot)
	lib.Plot.Machines, lib.Plot.Salvage, lib.Plot.Economy.Relief = []string{"samson", "lurcher"}, 90_000, campaignfile.ByDifficulty{}
	lib.Plot.Chapters = withoutGiftsOfMachines(lib.Plot.Chapters)
	field, err := lib.Generator.Skirmish(missiongen.Encounter{Environment: "desert-day", Count: 3, Opposition: []string{"warden"}, Bare: true})
	if err != nil {
		t.Fatal(err)
	}
	field.Extent = 50_000
	return &war{campaign.New(lib.Catalogue, "Ada", 7, combat.Normal, false), t, lib, *field}
}

// withoutGiftsOfMachines copies some chapters, so that a company has only the machines that a test gives it.
func withoutGiftsOfMachines(chapters []campaignfile.Chapter) []campaignfile.Chapter {
	chapters = slices.Clone(chapters)
	for i := range chapters {
		chapters[i].Steps = slices.Clone(chapters[i].Steps)
		for j := range chapters[i].Steps {
			step := &chapters[i].Steps[j]
			step.Offers = slices.Clone(step.Offers)
			for k := range step.Offers {
				step.Offers[k].Stakes.Chassis = ""
			}
		}
	}
	return chapters
}

// richWar can make everything, and has salvage to spare.
func richWar(t testing.TB) *war {
	t.Helper()
	w := newWar(t)
	w.Reached, w.Company.Salvage = len(w.lib.Plot.Chapters), 5_000_000
	return w
}

// event is something that happens in a mission.
type event func(*mission.Sortie)

func lost(s *mission.Sortie) { s.Outcome = mission.Lost }

func aborted(s *mission.Sortie) {
	s.Outcome = mission.Undecided
	s.Abort()
}

// withBonus makes the objective a bonus that always holds, and has it judged.
func withBonus(s *mission.Sortie) {
	outcome := s.Outcome
	s.Mission.Objectives[0].Bonus, s.Mission.Objectives[0].When, s.Outcome = true, &mission.Condition{}, mission.Undecided
	s.Update()
	s.Outcome = outcome
}

func breaking(side combat.Side, internal herc.Internal) event {
	return func(s *mission.Sortie) {
		for _, a := range s.Actors {
			if a.Side == side {
				a.HitInternal(internal, a.Capacity(internal))
			}
		}
	}
}

var byTheLegs, byTheCockpit = breaking(combat.Tally, herc.LeftLeg), breaking(combat.Tally, herc.Pilot)

// hitting deals damage to a member of the squad, of whom the player is the first.
func hitting(member int, section herc.Section, amount herc.Damage) event {
	return func(s *mission.Sortie) {
		random := fixed.NewStream(1)
		s.Actors[member].Hit(section, amount, &random)
	}
}

func hurtingPilot(member int, amount herc.Damage) event {
	return func(s *mission.Sortie) { s.Actors[member].HitInternal(herc.Pilot, amount) }
}

func (w *war) launch(id string) *mission.Sortie {
	field := w.field
	field.ID, field.Objectives = id, slices.Clone(field.Objectives)
	return w.lib.Start(&field, w.Options(&field))
}

// flyTo concludes a mission, which is won unless an event says otherwise.
func (w *war) flyTo(id string, events ...event) campaign.Report {
	sortie := w.launch(id)
	sortie.Outcome = mission.Won
	for _, happen := range events {
		happen(sortie)
	}
	return w.Conclude(sortie)
}

// fly concludes the first mission on offer.
func (w *war) fly(events ...event) campaign.Report { return w.flyTo(w.Offers()[0].Mission, events...) }

func (w *war) flyToTheEnd(events ...event) {
	for !w.AtTheEnd() {
		w.fly(events...)
	}
}

func (w *war) offered() (ids []string) {
	for _, offer := range w.Offers() {
		ids = append(ids, offer.Mission)
	}
	return ids
}

func (w *war) part(bay int, name string) campaign.Part {
	parts := w.Parts(bay)
	return parts[slices.IndexFunc(parts, func(p campaign.Part) bool { return p.Name == name })]
}

func (w *war) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// refuses checks that the workshop gives a reason for not doing something, and leaves the company as it was.
func (w *war) refuses(reason error, try func() error) {
	w.t.Helper()
	before := w.Clone()
	if err := try(); !errors.Is(err, reason) {
		w.t.Errorf("the answer is %v; want %v", err, reason)
	}
	fixture.Equal(w.t, "the company after a refusal", w.Company, before.Company)
}

func (w *war) save() *campaign.Save { return &campaign.Save{Campaign: new(w.Clone())} }

// reload puts the war through a file.
func (w *war) reload() error {
	file, err := w.save().Encode()
	if err != nil {
		return err
	}
	save, err := campaign.Decode(file)
	if err != nil {
		return err
	}
	w.Campaign, err = campaign.Open(w.lib.Catalogue, *save.Campaign)
	return err
}
