package synth

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/data/validate"
)

// Score is a piece of music, as read from data. Call Prepare once before use.
type Score struct {
	Tempo float32 `toml:"tempo"` // beats a minute
	Beats int     `toml:"beats"` // to the bar
	// Combat names the piece that takes over from this one, in step with it, when a fight begins.
	Combat   string             `toml:"combat" refers:"lower"`
	Order    string             `toml:"order"` // the names of the sections, as they are played
	Parts    map[string]Part    `toml:"parts"`
	Phrases  map[string]string  `toml:"phrases"` // lines that sections can call for as "@name"
	Sections map[string]Section `toml:"sections"`

	parts []Part
	notes []note // in order of time
	steps int32
}

// Part is one player.
type Part struct {
	Instrument string  `toml:"instrument" refers:"patch"` // the patch of a part that plays notes
	Drum       string  `toml:"drum" refers:"patch"`       // or else of one that plays a grid of strokes
	Gain       float32 `toml:"gain"`
	Pan        float32 `toml:"pan"`
	Shift      float32 `toml:"shift"` // semitones
	// Floor is the lowest note on which the part will stand a chord's root.
	Floor string `toml:"floor"`
	// Close keeps all of a chord's notes in the octave above Floor, so that they move little from chord to chord.
	Close bool `toml:"close"`

	patch *Patch
	floor key
}

// Section is a line for each part that plays in it, by the part's name, and two
// special entries: its "chords", and another section that it is "like" in all else.
type Section map[string]string

const chordsEntry, likeEntry = "chords", "like"

// note is one stroke or tone. A step is a quarter of a beat.
type note struct {
	step  int32
	force float32
	steps int16
	key   key
	part  uint8
}

// Limits on scores.
const (
	stepsPerBeat = 4
	maxParts     = 16
	maxBars      = 64 // in a section
	maxSections  = 64 // in the order
	maxNotes     = 20_000
)

func (s *Score) stepTime() float32 { return 60 / (s.Tempo * stepsPerBeat) }

// Seconds returns the time after which the piece begins again.
func (s *Score) Seconds() float32 { return float32(s.steps) * s.stepTime() }

// InStepWith reports whether two pieces keep the same time from end to end.
func (s *Score) InStepWith(other *Score) bool {
	return s.Tempo == other.Tempo && s.Beats == other.Beats && s.steps == other.steps
}

// Prepare checks the score, finds its patches and works out its notes.
func (s *Score) Prepare(patches map[string]*Patch) error {
	var faults validate.List
	s.respell()
	order, names := strings.Fields(s.Order), slices.Sorted(maps.Keys(s.Parts))
	validate.Range(&faults, "tempo", s.Tempo, 30, 240)
	validate.Range(&faults, "beats", s.Beats, 2, 8)
	validate.Range(&faults, "its count of parts", len(names), 1, maxParts)
	validate.Range(&faults, "the count of sections in its order", len(order), 1, maxSections)
	s.parts, s.notes, s.steps = nil, nil, 0
	for _, name := range names {
		part := s.Parts[name]
		faults.That(name != chordsEntry && name != likeEntry, "a part cannot be called %q", name)
		faults.Part("part "+name, part.prepare(patches))
		s.parts = append(s.parts, part)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Sections)) {
		faults.That(len(order) == 0 || slices.Contains(order, name), "section %s is not in the order", name)
	}
	if err := faults.Err(); err != nil {
		return err
	}
	for _, name := range order {
		faults.Part("section "+name, s.addSection(name, names))
	}
	slices.SortFunc(s.notes, func(a, b note) int {
		return cmp.Or(cmp.Compare(a.step, b.step), cmp.Compare(a.part, b.part), cmp.Compare(a.key, b.key))
	})
	return faults.Err()
}

func (p *Part) prepare(patches map[string]*Patch) error {
	var faults validate.List
	name := cmp.Or(p.Instrument, p.Drum)
	p.patch = patches[name]
	faults.That((p.Instrument == "") != (p.Drum == ""), "it needs an instrument or a drum, and not both")
	faults.Finds(p.patch != nil, "patch", name)
	faults.That(p.Drum == "" || p.patch == nil || !p.patch.endless(), "%s sustains, so it cannot be a drum", name)
	validate.Range(&faults, "gain", p.Gain, 0.001, 2)
	validate.Range(&faults, "pan", p.Pan, -1, 1)
	validate.Range(&faults, "shift", p.Shift, -36, 36)
	var err error
	p.floor, err = parseKey(cmp.Or(p.Floor, "C3"))
	faults.Part("floor", err)
	return faults.Err()
}

// lines returns a section's entries, with those that it takes from the sections that it is like.
func (s *Score) lines(name string) (Section, error) {
	all := Section{}
	for range len(s.Sections) + 1 {
		section, ok := s.Sections[name]
		if !ok {
			return nil, fmt.Errorf("no section is called %q", name)
		}
		for entry, line := range section {
			if _, set := all[entry]; !set && entry != likeEntry {
				all[entry] = line
			}
		}
		name, ok = section[likeEntry]
		if !ok {
			return all, nil
		}
	}
	return nil, errors.New(`its "like" goes round in a circle`)
}

// spelt returns a line, or the phrase that it calls for.
func (s *Score) spelt(line string) (string, error) {
	name, called := strings.CutPrefix(line, "@")
	if !called {
		return line, nil
	}
	if phrase, ok := s.Phrases[name]; ok {
		return phrase, nil
	}
	return "", fmt.Errorf("no phrase is called %q", name)
}

func (s *Score) addSection(name string, parts []string) error {
	lines, err := s.lines(name)
	if err != nil {
		return err
	}
	var chords harmony
	text, err := s.spelt(lines[chordsEntry])
	if err == nil {
		chords, err = parseHarmony(text, s.Beats*stepsPerBeat)
	}
	if err != nil {
		return validate.In(chordsEntry, err)
	}
	delete(lines, chordsEntry)
	for _, entry := range slices.Sorted(maps.Keys(lines)) {
		part := slices.Index(parts, entry)
		if part < 0 {
			return fmt.Errorf("no part is called %q", entry)
		}
		if err := s.addLine(part, lines[entry], chords); err != nil {
			return validate.In(entry, err)
		}
	}
	s.steps += int32(len(chords))
	return nil
}

// addLine plays a line through a section, as many times as it takes to fill it.
func (s *Score) addLine(index int, line string, chords harmony) error {
	line, err := s.spelt(line)
	if err != nil || line == "" {
		return err
	}
	part, barSteps := &s.parts[index], s.Beats*stepsPerBeat
	parse := parseTune
	if part.Drum != "" {
		parse = parseGrid
	}
	marks, steps, err := parse(line, barSteps)
	if err != nil {
		return err
	}
	if len(chords)%steps != 0 {
		return fmt.Errorf("its %d bars do not divide the section's %d", steps/barSteps, len(chords)/barSteps)
	}
	for start := 0; start < len(chords); start += steps {
		for _, m := range marks {
			s.addMark(index, m, start+m.step, chords)
		}
		if len(s.notes) > maxNotes {
			return fmt.Errorf("the piece has more than %d notes", maxNotes)
		}
	}
	return nil
}

// addMark adds a note. A degree that is held over a change of chord is played again, on the new one.
func (s *Score) addMark(index int, m mark, at int, chords harmony) {
	part := &s.parts[index]
	for end := at + m.steps; at < end; {
		steps := end - at
		if m.degree != 0 {
			m.key, steps = chords[at].tone(m.degree, part.floor, part.Close), chords[at:end].unchanged()
		}
		s.notes = append(s.notes, note{s.steps + int32(at), m.force, int16(steps), m.key, uint8(index)})
		at += steps
	}
}
