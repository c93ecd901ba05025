package front

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

const (
	mostBlows   = 2
	leastOffers = 3
	mostAttacks = 3
)

// offer draws this turn's missions: the company's attacks, and then a defence against each of the enemy's blows.
func (w War) offer() {
	random := w.stream(offering)
	blows := w.chooseBlows(&random)
	w.Offers = nil
	for _, id := range slices.Concat(w.chooseAttacks(min(max(leastOffers-len(blows), 2), mostAttacks), &random), blows) {
		r := &w.Regions[id]
		from, _ := w.across(r)
		w.Offers = append(w.Offers, Offer{Region: id, From: from, Defence: r.Ours})
	}
	rival, entrance := w.castRival(&random)
	for i := range w.Offers {
		o := &w.Offers[i]
		o.Request = w.request(o, &random)
		o.Request.ID = fmt.Sprintf("%s-%s-%d%c", o.Request.Template, strings.ToLower(Code{Seed: w.Code.Seed}.String()), w.Turn+1, 'a'+i)
		// The first offer is on the way to the core, so a rival is hard to avoid.
		if rival != nil && w.generator.Template(o.Request.Template).Takes(entrance) {
			o.Request.Rival, o.Request.Complications, rival = rival, append(o.Request.Complications, entrance), nil
		}
		// Each complication has been checked with the template, but a mod's may clash with another.
		for r := &o.Request; len(r.Complications) > 1 && w.generator.Check(r) != nil; {
			r.Complications = r.Complications[1:]
		}
	}
}

// ranked sorts regions from the highest score to the lowest. Each is scored once.
func ranked(ids []RegionID, score func(RegionID) int32) []RegionID {
	scores := map[RegionID]int32{}
	for _, id := range ids {
		scores[id] = score(id)
	}
	slices.SortStableFunc(ids, func(a, b RegionID) int { return int(scores[b] - scores[a]) })
	return ids
}

// chooseBlows has the enemy go for what is worth most, what has a town behind it, and what is about to fall.
func (w War) chooseBlows(random *fixed.Stream) []RegionID {
	const whim, beforeTown, lastWall = 5, 3, 1
	targets := ranked(w.frontier(true), func(id RegionID) int32 {
		r := &w.Regions[id]
		score := w.Kind(r).Worth + fixed.Between[int32](random, 0, whim)
		if slices.ContainsFunc(r.Links, func(id RegionID) bool { return w.Regions[id].Ours && w.Regions[id].Role == Town }) {
			score += beforeTown
		}
		if r.Walls == 1 {
			score += lastWall
		}
		if w.Spared(id) {
			return 0
		}
		return score
	})
	// An endless war presses harder with each core that it loses.
	return targets[:min(w.Blows[int(w.Turn)%len(w.Blows)]+int(w.District), mostBlows, len(targets))]
}

// chooseAttacks offers one that is on a quickest way to the core, and then those that are worth most.
func (w War) chooseAttacks(n int, random *fixed.Stream) []RegionID {
	const whim = 4
	targets := slices.DeleteFunc(w.frontier(false), func(id RegionID) bool { return w.Regions[id].Role == Core && !w.CoreOpen() })
	targets = ranked(targets, func(id RegionID) int32 {
		r := &w.Regions[id]
		if r.Freed && len(w.Kind(r).Recruits) > 0 {
			return 0
		}
		return w.Kind(r).Worth - r.Walls + fixed.Between[int32](random, 1, 1+whim)
	})
	if i := slices.IndexFunc(targets, w.Hastens); i > 0 {
		targets = slices.Concat(targets[i:i+1], targets[:i], targets[i+1:])
	}
	return targets[:min(n, len(targets))]
}

// request chooses the mission for an offer. No two of a turn have one template, while there are others.
func (w War) request(o *Offer, random *fixed.Stream) missiongen.Request {
	g, region := w.generator, &w.Regions[o.Region]
	stance, reasons := missiongen.Attack, w.Kind(region).Attack
	if o.Defence {
		stance, reasons = missiongen.Defence, w.Kind(region).Defence
	} else if region.Role == Core {
		stance = missiongen.Final
	}
	t := w.chooseTemplate(stance, random)
	r := missiongen.Request{
		Seed: uint64(random.Draw()), Template: t.ID, Place: region.Name, Strength: w.strengthAt(o.Region),
		Skill:     ai.Green + ai.Skill(min(w.Chapter()/2, int32(ai.Ace-ai.Green))),
		Force:     missiongen.Draw(random, slices.DeleteFunc(slices.Clone(g.Forces), func(f *missiongen.Force) bool { return f.Chapter > w.Chapter() })).ID,
		Roughness: missiongen.Draw(random, []missiongen.Roughness{missiongen.Rolling, missiongen.Rugged}),
	}
	if len(reasons) > 0 {
		r.Reason = missiongen.Draw(random, reasons)
	}
	r.Complications = w.complicate(o.Region, t, random)
	r.Environment = w.chooseEnvironment(region.Terrain, slices.ContainsFunc(r.Complications, func(id string) bool { return g.Complication(id).Weather }), random)
	return r
}

func (r *Rules) templates(stance missiongen.Stance) (suited []*missiongen.Template) {
	for _, t := range r.generator.Templates {
		if t.Stance == stance {
			suited = append(suited, t)
		}
	}
	return suited
}

// chooseTemplate passes over those that are on offer already or were flown lately, as long as that leaves any.
func (w War) chooseTemplate(stance missiongen.Stance, random *fixed.Stream) *missiongen.Template {
	suited := w.templates(stance)
	stale := slices.Clone(w.Lately)
	for _, o := range w.Offers {
		stale = append(stale, o.Request.Template)
	}
	for _, id := range slices.Backward(stale) {
		if len(suited) > 1 {
			suited = slices.DeleteFunc(suited, func(t *missiongen.Template) bool { return t.ID == id })
		}
	}
	return missiongen.Draw(random, suited)
}

// around returns a region and its neighbours.
func (s *State) around(id RegionID) []RegionID { return append([]RegionID{id}, s.Regions[id].Links...) }

// warning returns the most that any of the company's regions takes off the enemy at one.
func (w War) warning(at RegionID) (percent int32) {
	for _, id := range w.around(at) {
		if r := &w.Regions[id]; r.Ours {
			percent = max(percent, w.Kind(r).Warns)
		}
	}
	return percent
}

func (w War) strengthAt(id RegionID) missiongen.Points {
	percent := 100 + sum(w, false, func(k *Kind) int32 { return k.Strength })
	if w.Regions[id].Role == Core {
		percent += w.Strength.Core
	}
	points := fixed.Share(w.Strength.First+w.Strength.Growth*missiongen.Points(w.Wins), percent*(100-w.warning(id)), 100*100)
	points = fixed.Share(points, w.Strength.Scale.At(w.Difficulty), 100)
	return min(max(points, 1), missiongen.MaxStrength)
}

// complicate gives a mission any support that the company has nearby, and one thing against it: the enemy's backing, or else chance.
func (w War) complicate(at RegionID, t *missiongen.Template, random *fixed.Stream) (ids []string) {
	var support, backing, chance []string
	for _, id := range w.around(at) {
		if r := &w.Regions[id]; r.Ours {
			support = append(support, w.Kind(r).Support)
		} else {
			backing = append(backing, w.Kind(r).Backing)
		}
	}
	for _, c := range w.generator.Complications {
		if c.Chapter > 0 && c.Chapter <= w.Chapter() {
			chance = append(chance, c.ID)
		}
	}
	terrain := w.Regions[at].Terrain
	add := func(from []string) bool {
		from = slices.DeleteFunc(from, func(id string) bool {
			c := w.generator.Complication(id)
			return c == nil || !t.Takes(id) || slices.Contains(ids, id) || c.Surprise && w.warning(at) > 0 || c.Weather && w.environments(terrain, true) == nil
		})
		if len(from) > 0 {
			ids = append(ids, missiongen.Draw(random, from))
		}
		return len(from) > 0
	}
	add(support)
	// Backing comes to one mission in three, or those near it would all be alike.
	if backed := random.Draw()%3 == 0 && add(backing); !backed && fixed.Between[int32](random, 0, 100) < w.Complications {
		add(chance)
	}
	return ids
}

// environments lists those of a terrain that have poor visibility, or those that do not.
func (r *Rules) environments(terrain string, poor bool) (ids []string) {
	for _, id := range r.generator.Environments {
		if isPoor, _ := r.generator.Parts.PoorVisibility(id); isPoor == poor && missiongen.TerrainOf(id) == terrain {
			ids = append(ids, id)
		}
	}
	return ids
}

// chooseEnvironment has one mission in five in bad weather. A terrain that has gone with a mod is stood in for by the core's.
func (w War) chooseEnvironment(terrain string, poor bool, random *fixed.Stream) string {
	ids := w.environments(terrain, poor || fixed.Between[int32](random, 0, 5) == 0)
	if ids == nil {
		ids = slices.Concat(w.environments(terrain, false), w.environments(w.CoreTerrain, false))[:1]
	}
	return missiongen.Draw(random, ids)
}
