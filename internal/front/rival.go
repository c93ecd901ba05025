package front

import (
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

// mostRivals is how many may be at large. No new one is named beyond that.
const mostRivals = 3

// Habits is how much of a mission was fought by each, in percent.
type Habits [mission.Missiles + 1]int32

func (o *Outfit) fit(rival missiongen.Rival) missiongen.Rival {
	rival.Chassis, rival.Weapons, rival.Equipment, rival.Points = o.Chassis, o.Weapons, o.Equipment, o.Points
	return rival
}

// castRival returns the named enemy for this turn, if there is one, and the complication that brings it in.
func (w War) castRival(random *fixed.Stream) (_ *missiongen.Rival, complication string) {
	v := &w.Rivals
	if len(w.AtLarge) > 0 && w.Turn%v.Every == v.Every/2 {
		return new(w.AtLarge[0]), v.Return
	}
	machines := slices.DeleteFunc(slices.Clone(v.Machines), func(m RivalMachine) bool { return m.Chapter > w.Chapter() })
	if w.Turn%v.Every != v.Every-1 || len(w.AtLarge) == mostRivals || len(machines) == 0 {
		return nil, ""
	}
	machine := missiongen.Draw(random, machines)
	name := v.Names[(w.Code.Seed+uint64(w.Named))%uint64(len(v.Names))]
	return new(machine.fit(missiongen.Rival{Name: name, Skill: ai.Regular})), v.FirstMeeting
}

// settleRival has one that was not left on the field come back better, and fitted against the way that it was fought.
func (w War) settleRival(rival *missiongen.Rival, o *Outcome, news *News) {
	const bounty, perEscape = 200, 5
	if rival == nil {
		return
	}
	before := len(w.AtLarge)
	if w.AtLarge = slices.DeleteFunc(w.AtLarge, func(r missiongen.Rival) bool { return r.Name == rival.Name }); len(w.AtLarge) == before {
		w.Named++
	}
	if o.RivalDown {
		w.earn(bounty)
		news.Felled = rival.Name
		return
	}
	fits := w.Rivals.Fits
	fit := &fits[len(fits)-1]
	if i := slices.IndexFunc(fits, func(f RivalFit) bool { return o.Habits[f.Habit] >= f.Share }); i >= 0 {
		fit = &fits[i]
	}
	again := fit.fit(missiongen.Rival{Name: rival.Name, Skill: min(rival.Skill+1, ai.Ace), Boast: fit.Boast})
	again.Points += perEscape * missiongen.Points(again.Skill)
	w.AtLarge, news.Escaped = append(w.AtLarge, again), rival.Name
}

// forgetUnknownRivals drops those whose machines went with a mod.
func (w War) forgetUnknownRivals() {
	w.AtLarge = slices.DeleteFunc(w.AtLarge, func(r missiongen.Rival) bool {
		return w.checkOutfit(&Outfit{r.Chassis, r.Weapons, r.Equipment, r.Points}) != nil || w.generator.CheckPhrases(r.Boast) != nil
	})
}
