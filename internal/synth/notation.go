package synth

import (
	"fmt"
	"strconv"
	"strings"
)

// key is a pitch in semitones, numbered as MIDI does.
type key int16

const (
	concertA key = 69
	octave   key = 12
)

// parseLetter reads the name of a note, without an octave, from the start of a word.
func parseLetter(word string) (k key, rest string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, "", false
	}
	k, rest = [...]key{9, 11, 0, 2, 4, 5, 7}[word[0]-'A'], word[1:]
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return k + 1, after, true
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return k - 1, after, true
	}
	return k, rest, true
}

func parseKey(word string) (key, error) {
	k, rest, ok := parseLetter(word)
	if !ok || len(rest) != 1 || rest[0] < '0' || rest[0] > '7' {
		return 0, fmt.Errorf("%q is not a note such as C4, F#2 or Bb5", word)
	}
	return k + octave*key(rest[0]-'0'+1), nil
}

// chord is a root, and the semitones from it to each degree of its scale.
type chord struct {
	root  key
	scale *[7]key
}

var qualities = map[string]*[7]key{
	"":     {0, 2, 4, 5, 7, 9, 10},
	"m":    {0, 2, 3, 5, 7, 8, 10},
	"m6":   {0, 2, 3, 5, 7, 9, 10},
	"maj7": {0, 2, 4, 5, 7, 9, 11},
	"sus":  {0, 2, 5, 5, 7, 9, 10},
	"dim":  {0, 1, 3, 5, 6, 8, 10},
}

const maxDegree = 15

// tone returns a degree of the chord, counted from 1, with the root in the octave above floor.
func (c chord) tone(degree int, floor key, folded bool) key {
	above := (c.root-floor%octave+2*octave)%octave + c.scale[(degree-1)%7] + octave*key((degree-1)/7)
	if folded {
		above %= octave
	}
	return floor + above
}

// harmony is the chord at each step of a section.
type harmony []chord

// unchanged returns the steps for which the first chord lasts.
func (h harmony) unchanged() (steps int) {
	for steps < len(h) && h[steps] == h[0] {
		steps++
	}
	return steps
}

// parseHarmony reads a word for each bar: one chord, or several with commas between that share it equally.
func parseHarmony(text string, barSteps int) (harmony, error) {
	bars := strings.Fields(text)
	if len(bars) == 0 || len(bars) > maxBars {
		return nil, fmt.Errorf("there are %d bars; there must be from 1 to %d", len(bars), maxBars)
	}
	h := make(harmony, 0, len(bars)*barSteps)
	for i, bar := range bars {
		words := strings.Split(bar, ",")
		if barSteps%len(words) != 0 {
			return nil, fmt.Errorf("bar %d: %d chords cannot share %d steps", i+1, len(words), barSteps)
		}
		for _, word := range words {
			root, quality, ok := parseLetter(word)
			scale := qualities[quality]
			if !ok || scale == nil {
				return nil, fmt.Errorf("bar %d: %q is not a chord such as C, F#m, Gm6, Bbmaj7, Asus or Edim", i+1, word)
			}
			for range barSteps / len(words) {
				h = append(h, chord{root, scale})
			}
		}
	}
	return h, nil
}

// mark is a note as written: a key, or else a degree of whatever chord it falls on.
type mark struct {
	step, steps int
	key         key
	degree      int
	force       float32
}

// How hard a note is played.
const accented, plain, ghosted = 1, 0.75, 0.35

// parseBars reads each bar of a line, and requires it to be full. It returns the line's steps.
func parseBars(line string, barSteps int, parse func(bar string, start int) (end int, err error)) (int, error) {
	bars := strings.Split(line, "|")
	if len(bars) > maxBars {
		return 0, fmt.Errorf("it has more than %d bars", maxBars)
	}
	for i, bar := range bars {
		end, err := parse(bar, i*barSteps)
		if err != nil {
			return 0, fmt.Errorf("bar %d: %w", i+1, err)
		}
		if steps := end - i*barSteps; steps != barSteps {
			return 0, fmt.Errorf("bar %d has %d steps, not %d", i+1, steps, barSteps)
		}
	}
	return len(bars) * barSteps, nil
}

var strokes = map[rune]float32{'X': accented, 'x': plain, 'o': ghosted}

// parseGrid reads a drum's line: a character for each step.
func parseGrid(line string, barSteps int) (marks []mark, steps int, err error) {
	steps, err = parseBars(line, barSteps, func(bar string, step int) (int, error) {
		for _, c := range strings.Join(strings.Fields(bar), "") {
			if force, struck := strokes[c]; struck {
				marks = append(marks, mark{step: step, steps: 1, force: force})
			} else if c != '.' {
				return 0, fmt.Errorf("%q is not X, x, o or a dot", c)
			}
			step++
		}
		return step, nil
	})
	return marks, steps, err
}

// tune is an instrument's line as it is read.
type tune struct {
	marks  []mark
	length int // in steps, of each word until another is given
	held   int // the index of the first mark that a tie would lengthen
}

// parseTune reads an instrument's line: words such as D4:6, 1+3+5, 8!, r:2 and ~:4.
func parseTune(line string, barSteps int) (marks []mark, steps int, err error) {
	t := tune{length: stepsPerBeat}
	steps, err = parseBars(line, barSteps, func(bar string, step int) (int, error) {
		for word := range strings.FieldsSeq(bar) {
			if err := t.add(word, step, barSteps); err != nil {
				return 0, err
			}
			step += t.length
		}
		return step, nil
	})
	return t.marks, steps, err
}

func (t *tune) add(word string, step, barSteps int) error {
	tones, length, timed := strings.Cut(word, ":")
	if timed {
		var err error
		if t.length, err = strconv.Atoi(length); err != nil || t.length < 1 || t.length > barSteps {
			return fmt.Errorf("the length in %q must be from 1 to %d", word, barSteps)
		}
	}
	if tones == "~" {
		for i := t.held; i < len(t.marks); i++ {
			t.marks[i].steps += t.length
		}
		return nil
	}
	t.held = len(t.marks)
	if tones == "r" {
		return nil
	}
	force := float32(plain)
	if bare, stressed := strings.CutSuffix(tones, "!"); stressed {
		tones, force = bare, accented
	}
	const maxTones = 6
	if strings.Count(tones, "+") >= maxTones {
		return fmt.Errorf("%q has more than %d notes", word, maxTones)
	}
	for tone := range strings.SplitSeq(tones, "+") {
		m := mark{step: step, steps: t.length, force: force}
		var err error
		if tone == "" || tone[0] > '9' {
			if m.key, err = parseKey(tone); err != nil {
				return err
			}
		} else if m.degree, err = strconv.Atoi(tone); err != nil || m.degree < 1 || m.degree > maxDegree {
			return fmt.Errorf("%q is not a degree from 1 to %d", tone, maxDegree)
		}
		t.marks = append(t.marks, m)
	}
	return nil
}
