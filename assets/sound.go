package assets

import (
	"fmt"
	"maps"
	"slices"

	"scrapsiege/internal/check"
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

// loadSounds reads the built-in patches and then a mod's, which replace them
// one by one and not by the file, so that none that the game plays can go missing.
func (l *Library) loadSounds() error {
	l.Sounds = Sounds{Patches: map[string]*synth.Patch{}, Speakers: map[string]*synth.Speaker{}}
	for i := range slices.Backward(l.source) {
		if err := l.Sounds.add(l.source[i:]); err != nil {
			return err
		}
	}
	return l.loadScores()
}

// add reads the files of a source's top layer.
func (s *Sounds) add(from source) error {
	const folder = "sounds"
	ids, err := from[:1].ids(folder)
	if err != nil {
		return err
	}
	files := make([]*soundFile, len(ids))
	for i, id := range ids {
		if files[i], err = read[soundFile](from, folder, id); err != nil {
			return err
		}
		for name, patch := range files[i].Patches {
			s.Patches[name] = &patch
		}
		for name, speaker := range files[i].Speakers {
			s.Speakers[name] = &speaker
		}
	}
	for i, id := range ids {
		if err := files[i].check(s.Patches); err != nil {
			return from.blame(folder, id, err)
		}
	}
	return nil
}

func (f *soundFile) check(patches map[string]*synth.Patch) error {
	var faults check.List
	for _, name := range slices.Sorted(maps.Keys(f.Patches)) {
		faults.Part("patch "+name, new(f.Patches[name]).Check())
	}
	for _, name := range slices.Sorted(maps.Keys(f.Speakers)) {
		faults.Part("speaker "+name, new(f.Speakers[name]).Check(patches))
	}
	return faults.Err()
}

func (l *Library) loadScores() error {
	const folder = "music"
	scores, err := readAll(l.source, folder, func(_ string, s *synth.Score) error { return s.Prepare(l.Sounds.Patches) })
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(scores)) {
		switch calm, combat := scores[id], scores[scores[id].Combat]; {
		case calm.Combat == "":
		case combat == nil:
			return l.source.blame(folder, id, fmt.Errorf("combat: no piece is called %q", calm.Combat))
		case !calm.InStepWith(combat):
			return l.source.blame(folder, id, fmt.Errorf("combat: %s must have the same tempo, beats and count of bars", calm.Combat))
		}
	}
	l.Sounds.Scores = scores
	return nil
}
