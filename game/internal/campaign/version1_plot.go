package campaign

import "slices"

// v1Step is a step of the campaign that was built in when saves were of version 1. Its id is its first mission.
type v1Step struct {
	play     int
	missions []string
}

// v1Plot is that campaign, frozen. It gives ids to a version 1 save's indices.
var v1Plot = []struct {
	id    string
	steps []v1Step
}{
	{"dry-sister", []v1Step{
		{1, []string{"first-haul"}},
		{2, []string{"water-run", "stocktaking", "night-deposit"}},
		{1, []string{"closing-time"}},
	}},
	{"the-orchard-country", []v1Step{
		{1, []string{"windfall"}},
		{1, []string{"harvest-home", "toll-road"}},
		{1, []string{"compound-interest", "bad-debt"}},
		{1, []string{"the-mill"}},
	}},
	{"frozen-assets", []v1Step{
		{1, []string{"cold-call"}},
		{2, []string{"white-noise", "thin-ice", "deep-freeze"}},
		{1, []string{"frozen-assets"}},
	}},
	{"write-off", []v1Step{
		{1, []string{"margin-call"}},
		{1, []string{"run-on-the-bank", "petty-cash"}},
		{1, []string{"hostile-takeover", "lost-property"}},
		{1, []string{"write-off"}},
	}},
	{"receivership", []v1Step{
		{1, []string{"doorstep"}},
		{2, []string{"paper-trail", "small-print", "liquidation"}},
		{1, []string{"foreclosure"}},
	}},
	{"the-final-account", []v1Step{
		{1, []string{"due-diligence"}},
		{1, []string{"red-ink"}},
		{1, []string{"closing-balance", "amendment"}},
	}},
}

var v1Endings = []string{"burnt", "amended", "stalemate", "foreclosed"}

func v1BuiltInPlace(chapter, step int) Place {
	steps := v1Plot[chapter].steps
	return Place{v1Plot[chapter].id, steps[step].missions[0], chapter == len(v1Plot)-1 && step == len(steps)-1}
}

// followsBuiltIn reports whether v1Plot could have led to the war so far. If not, a mod's campaign did.
func (old *v1State) followsBuiltIn() bool {
	chapter, step, flown := 0, 0, 0
	for i, r := range old.Results {
		at := v1Plot[chapter].steps[step]
		if r.Chapter != chapter || r.Step != step || !slices.Contains(at.missions, r.Mission) {
			return false
		}
		flown++
		endedHere := old.Ending != "" && i == len(old.Results)-1 && old.Towns == 0
		if flown < at.play || endedHere || v1BuiltInPlace(chapter, step).Last {
			continue
		}
		step, flown = step+1, 0
		if step == len(v1Plot[chapter].steps) {
			chapter, step = chapter+1, 0
		}
	}
	return old.Chapter == chapter && old.Step == step && (old.Ending == "" || slices.Contains(v1Endings, old.Ending))
}
