package assets

import (
	"maps"
	"slices"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/synth"
)

// Sounds is everything that can be heard, by name.
type Sounds struct {
	Patches  map[string]*synth.Patch
	Speakers map[string]*synth.Speaker // by the name in their captions
	Scores   map[string]*synth.Score
}

// soundFile is a file of the sounds folder.
type soundFile struct {
	Patches  map[string]synth.Patch   `toml:"patch"`
	Speakers map[string]synth.Speaker `toml:"speaker"`
}

// loadSounds reads the built-in patches and then each mod's, which replace them
// one by one and not by the file, so that none that the game plays can go missing.
func (l *loader) loadSounds() {
	l.Sounds = Sounds{Patches: map[string]*synth.Patch{}, Speakers: map[string]*synth.Speaker{}}
	for _, top := range slices.Backward(l.source.layers) {
		l.Sounds.add(source{[]*layer{top}, l.source.findings})
	}
	addLowerCaseKeys(l.Sounds.Patches)
	l.loadScores()
}

// add reads the files of one layer.
func (s *Sounds) add(from source) {
	files := readAll[soundFile](from, "sounds")
	for _, r := range files {
		if r.value == nil {
			from.loseNamesIn(r.file)
			continue
		}
		for name, patch := range r.value.Patches {
			s.Patches[name] = &patch
		}
	}
	learn(from, "patch", s.Patches)
	for _, r := range files {
		r.respell()
		if r.value != nil {
			for name, speaker := range r.value.Speakers {
				s.Speakers[name] = &speaker
			}
		}
		r.judge(from.findings, func(f *soundFile) error { return f.check(s.Patches) })
	}
}

func (f *soundFile) check(patches map[string]*synth.Patch) error {
	var faults validate.List
	for _, name := range slices.Sorted(maps.Keys(f.Patches)) {
		faults.Part("patch "+name, new(f.Patches[name]).Check())
	}
	for _, name := range slices.Sorted(maps.Keys(f.Speakers)) {
		faults.Part("speaker "+name, new(f.Speakers[name]).Check(patches))
	}
	return faults.Err()
}

func (l *loader) loadScores() {
	// A piece names its combat twin, so all are prepared before any is judged.
	files := readAll[synth.Score](l.source, "music")
	scores, faults := map[string]*synth.Score{}, map[string]error{}
	for _, r := range files {
		if r.value != nil {
			faults[r.id] = r.value.Prepare(l.Sounds.Patches)
		}
		if r.value != nil && faults[r.id] == nil && len(r.slips) == 0 {
			scores[r.id] = r.value
		} else {
			l.source.lose("music", r.id)
		}
	}
	for _, r := range files {
		r.judge(l.source.findings, func(calm *synth.Score) error {
			var twin validate.List
			if combat := scores[calm.Combat]; calm.Combat != "" && twin.Finds(combat != nil, "piece", calm.Combat) && scores[r.id] != nil {
				twin.That(calm.InStepWith(combat), "%s must have the same tempo, beats and count of bars", calm.Combat)
			}
			return validate.Join(faults[r.id], validate.In("combat", twin.Err()))
		})
	}
	l.Sounds.Scores = scores
}
