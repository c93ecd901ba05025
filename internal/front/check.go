package front

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/missiongen"
)

const (
	maxTurns = 10_000
	maxWalls = 20
)

// Prepare checks the rules, and ties them to the generator that makes their missions.
func (r *Rules) Prepare(g *missiongen.Generator) error {
	var faults validate.List
	r.generator = g
	validate.Range(&faults, "fewest", r.Fewest, 1, 40)
	validate.Range(&faults, "deadline", r.Deadline, r.Fewest, 200)
	validate.Range(&faults, "notice", r.Notice, 0, r.Deadline)
	validate.Range(&faults, "chapter_length", r.ChapterLength, 1, 200)
	validate.Range(&faults, "complications", r.Complications, 0, 100)
	validate.Range(&faults, "light_tonnes", r.LightTonnes, 1, 10_000)
	validate.Range(&faults, "its count of blows", len(r.Blows), 1, 200)
	for _, blows := range r.Blows {
		validate.Range(&faults, "blows", blows, 0, mostBlows)
	}
	validate.Range(faults.At("strength"), "first", r.Strength.First, 1, missiongen.MaxStrength)
	validate.Range(faults.At("strength"), "growth", r.Strength.Growth, 0, 100)
	validate.Range(faults.At("strength"), "core", r.Strength.Core, 0, 400)
	validate.Range(&faults, "its count of taunts", len(r.Taunts), 1, 100)
	validate.Range(&faults, "its count of ratings", len(r.Ratings), 1, 8)
	for d := combat.Easiest; d <= combat.Hardest; d++ {
		validate.Range(&faults, "handicap", r.Handicap.At(d), 1, 1000)
		validate.Range(faults.At("strength"), "scale", r.Strength.Scale.At(d), 1, 1000)
	}
	faults.At("scarce").That(r.Scarce.Load > 0 && slices.Contains(herc.Fills[:], r.Scarce.Load), "load must be 25, 50, 75, 150 or 200")
	validate.Range(faults.At("scarce"), "price", r.Scarce.Price, 0, 10_000)
	for stance, name := range [...]string{missiongen.Attack: "attack", missiongen.Defence: "defence", missiongen.Final: "final"} {
		faults.That(r.templates(missiongen.Stance(stance)) != nil, "no template has the stance %q", name)
	}
	faults.That(slices.ContainsFunc(g.Forces, func(f *missiongen.Force) bool { return f.Chapter == 1 }), "no force comes in the first chapter")
	faults.Part("rivals", r.checkRivals())
	r.checkNames(&faults)
	r.checkKinds(&faults)
	return faults.Err()
}

func (r *Rules) checkNames(faults *validate.List) {
	if r.generator.Phrases == nil {
		return // which is a fault of that file
	}
	var all []string
	for _, p := range r.generator.Phrases.Places {
		faults.Finds(r.environments(p.Terrain, false) != nil, "terrain", p.Terrain)
		all = append(all, p.Names...)
	}
	faults.At("core_terrain").Finds(r.environments(r.CoreTerrain, false) != nil, "terrain", r.CoreTerrain)
	slices.Sort(all)
	faults.That(len(slices.Compact(all)) >= regionCount, "it needs %d different names of places among the phrases", regionCount)
}

func (r *Rules) checkKinds(faults *validate.List) {
	if !validate.Range(faults, "its count of kinds", len(r.Kinds), 1, regionCount) {
		return
	}
	var ours, theirs [Core + 1]int
	for i := range r.Kinds {
		k := &r.Kinds[i]
		faults.Part(fmt.Sprint("kind ", i+1), r.checkKind(k))
		faults.At(fmt.Sprint("kind ", i+1)).That(r.Kind(&Region{Kind: k.ID}) == k, "it needs an id of its own")
		ours[k.Role], theirs[k.Role] = ours[k.Role]+k.Ours, theirs[k.Role]+k.Theirs
	}
	faults.That(r.Kinds[0].Role == Ordinary, "the first kind fills the map, and can have no role")
	faults.That(ours[Town] > 0 && ours[Key]+ours[Core] == 0 && theirs[Core] == 1, "the company needs a town, and the enemy one core and every key")
	validate.Range(faults, "the count of keys", theirs[Key], 0, mostKeys)
	validate.Range(faults, "the count of our regions", ours[Ordinary]+ours[Town], 1, homeCount)
	validate.Range(faults, "the count of their regions", theirs[Ordinary]+theirs[Town]+theirs[Key]+theirs[Core], 1, regionCount-homeCount)
}

func (r *Rules) checkKind(k *Kind) error {
	var faults validate.List
	faults.That(k.Name != "", "it needs a name")
	validate.Range(&faults, "ours", k.Ours, 0, regionCount)
	validate.Range(&faults, "theirs", k.Theirs, 0, regionCount)
	validate.Range(&faults, "walls", k.Walls, 0, 5)
	validate.Range(&faults, "worth", k.Worth, 0, 100)
	validate.Range(&faults, "income", k.Income, 0, 10_000_000)
	validate.Range(&faults, "designs", k.Designs, 0, 10)
	validate.Range(&faults, "warns", k.Warns, 0, 90)
	validate.Range(&faults, "strength", k.Strength, 0, 100)
	for _, id := range [...]string{k.Support, k.Backing} {
		if c := r.generator.Complication(id); id != "" && faults.Finds(c != nil, "complication", id) {
			faults.That(!c.NeedsRival(), "the complication %q needs a rival", id)
		}
	}
	for _, id := range k.Recruits {
		c := r.generator.Parts.Chassis(id)
		faults.Finds(c != nil && c.Playable, "playable chassis", id)
	}
	faults.Add(r.generator.CheckPhrases(slices.Concat(k.Attack, k.Defence)...))
	return faults.Err()
}

func (r *Rules) checkRivals() error {
	var faults validate.List
	v := &r.Rivals
	validate.Range(&faults, "every", v.Every, 1, maxTurns)
	faults.That(min(len(v.Names), len(v.Machines), len(v.Fits)) > 0, "it needs names, machines and fits")
	for _, id := range [...]string{v.FirstMeeting, v.Return} {
		if c := r.generator.Complication(id); faults.Finds(c != nil, "complication", id) {
			faults.That(c.NeedsRival(), "the complication %q has no place for a rival", id)
		}
	}
	for i := range v.Machines {
		faults.Part(fmt.Sprint("machines ", i+1), r.checkOutfit(&v.Machines[i].Outfit))
	}
	for i := range v.Fits {
		faults.Part(fmt.Sprint("fits ", i+1), r.checkOutfit(&v.Fits[i].Outfit))
		faults.Part(fmt.Sprint("fits ", i+1), r.generator.CheckPhrases(v.Fits[i].Boast))
	}
	return faults.Err()
}

func (r *Rules) checkOutfit(o *Outfit) error {
	var faults validate.List
	parts := r.generator.Parts
	validate.Range(&faults, "points", o.Points, 1, missiongen.MaxStrength)
	if c := parts.Chassis(o.Chassis); faults.Finds(c != nil, "chassis", o.Chassis) {
		build, err := herc.ReadBuild(c, o.Weapons, parts.Weapon)
		faults.Add(err)
		_, err = build.ReadStowage(o.Equipment, parts.Equipment)
		faults.Add(err)
	}
	return faults.Err()
}

// Check finds what is impossible in a saved war, whatever the game's data.
func (s *State) Check() error {
	const mostRegions, mostOffers = 64, 8
	var faults validate.List
	validate.Range(&faults, "turn", s.Turn, 0, maxTurns)
	validate.Range(&faults, "wins", s.Wins, 0, s.Turn)
	validate.Range(&faults, "district", s.District, 0, s.Turn)
	validate.Range(&faults, "score", s.Score, 0, maxScore)
	validate.Range(&faults, "its count of rivals", len(s.AtLarge), 0, mostRivals)
	validate.Range(&faults, "its count of recent templates", len(s.Lately), 0, remembered)
	validate.Range(&faults, "named", s.Named, 0, maxTurns)
	validate.Range(&faults, "its count of offers", len(s.Offers), 0, mostOffers)
	validate.Range(&faults, "its count of moves", len(s.Moves), 0, mostRegions)
	if !validate.Range(&faults, "its count of regions", len(s.Regions), 1, mostRegions) {
		return faults.Err()
	}
	exists := func(id RegionID) bool { return id >= 0 && int(id) < len(s.Regions) }
	var roles [Core + 1]int
	for i, r := range s.Regions {
		sound := r.Walls > 0 && r.Walls <= maxWalls && len(r.Links) < mostRegions && !slices.ContainsFunc(r.Links, func(id RegionID) bool {
			return !exists(id) || !slices.Contains(s.Regions[id].Links, RegionID(i))
		})
		faults.That(sound && min(r.At[0], r.At[1]) >= 0 && r.At[0] < Width && r.At[1] < Height, "region %d is impossible", i+1)
		roles[r.Role]++
	}
	faults.That(roles[Core] == 1 && roles[Key] <= mostKeys, "it needs one core, and at most %d keys", mostKeys)
	faults.That(faults.Err() != nil || s.Over() || s.WinsNeeded() < unreachable, "its regions do not join up")
	for _, o := range s.Offers {
		faults.That(exists(o.Region) && exists(o.From), "an offer is off the map")
	}
	for _, m := range s.Moves {
		faults.That(exists(m.Region) && exists(m.From), "a move is off the map")
	}
	return faults.Err()
}
