package synth

import (
	"slices"
	"strings"
	"testing"
)

var band = map[string]*Patch{
	"tone": tone(440, 0.3),
	"tap":  {Layers: []Layer{{Wave: noise, Gain: 0.3, Decay: 0.05}}},
}

// sketch returns a score of one section, in which a bar lasts a second.
func sketch(chords, tune string) *Score {
	return &Score{
		Tempo: 240, Beats: 4, Order: "a",
		Parts:    map[string]Part{"tune": {Instrument: "tone", Gain: 1, Floor: "A2"}, "drum": {Drum: "tap", Gain: 1}},
		Sections: map[string]Section{"a": {"chords": chords, "tune": tune}},
	}
}

func prepared(t testing.TB, chords, tune string) *Score {
	t.Helper()
	s := sketch(chords, tune)
	if err := s.Prepare(band); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNotation(t *testing.T) {
	type played struct{ step, steps, key int }
	for name, c := range map[string]struct {
		chords, tune string
		want         []played
	}{
		"a length holds until the next":   {"C", "C4:2 F#4 r:8 Bb3:4", []played{{0, 2, 60}, {2, 2, 66}, {12, 4, 58}}},
		"a tie lengthens a whole chord":   {"C C", "r:12 C4+E4:4 | ~:2 r:6 ~:8", []played{{12, 6, 60}, {12, 6, 64}}},
		"a short line goes round":         {"Am G", "1:8 3", []played{{0, 8, 45}, {8, 8, 48}, {16, 8, 55}, {24, 8, 59}}},
		"a held degree follows the chord": {"C C,D", "1:16 | ~", []played{{0, 24, 48}, {24, 8, 50}}},
		"chords can share a bar":          {"Asus,Adim", "3:8 12", []played{{0, 8, 50}, {8, 8, 63}}},
	} {
		var got []played
		for _, n := range prepared(t, c.chords, c.tune).notes {
			got = append(got, played{int(n.step), int(n.steps), int(n.key)})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAClosePartStaysInItsOctave(t *testing.T) {
	const floor = 53
	for root := key(-1); root <= octave; root++ {
		for degree := 1; degree <= maxDegree; degree++ {
			c := chord{root, qualities["m"]}
			if k := c.tone(degree, floor, true); k < floor || k >= floor+octave || (k-c.tone(degree, floor, false))%octave != 0 {
				t.Fatalf("degree %d of root %d is %d", degree, root, k)
			}
		}
	}
}

func TestASectionTakesFromAnotherWhatItDoesNotSay(t *testing.T) {
	s := sketch("C", "C4:16")
	s.Order, s.Phrases = "a b", map[string]string{"beat": "X... x... o... ...."}
	s.Sections["b"] = Section{"like": "a", "tune": "", "drum": "@beat"}
	if err := s.Prepare(band); err != nil {
		t.Fatal(err)
	}
	want := []note{{0, plain, 16, 60, 1}, {16, accented, 1, 0, 0}, {20, plain, 1, 0, 0}, {24, ghosted, 1, 0, 0}}
	if !slices.Equal(s.notes, want) || s.Seconds() != 2 {
		t.Errorf("got %v in %v s, want %v in 2 s", s.notes, s.Seconds(), want)
	}
}

func TestAFaultInAScoreIsPlaced(t *testing.T) {
	for want, spoil := range map[string]func(*Score, Section){
		"section a: tune: bar 2 has 15 steps, not 16": func(_ *Score, a Section) { a["tune"] = "C4:16 | C4:15" },
		`bar 1: "H4" is not a note`:                   func(_ *Score, a Section) { a["tune"] = "H4:16" },
		`"16" is not a degree`:                        func(_ *Score, a Section) { a["tune"] = "16:16" },
		"3 bars do not divide the section's 2":        func(_ *Score, a Section) { a["tune"] = "r:16 | r | r" },
		`chords: bar 2: "Cx" is not a chord`:          func(_ *Score, a Section) { a["chords"] = "C Cx" },
		`'-' is not X, x, o or a dot`:                 func(_ *Score, a Section) { a["drum"] = "x-" },
		`no part is called "tuba"`:                    func(_ *Score, a Section) { a["tuba"] = "r:16" },
		`no phrase is called "b"`:                     func(_ *Score, a Section) { a["tune"] = "@b" },
		"goes round in a circle":                      func(_ *Score, a Section) { a["like"] = "a" },
		`no section is called "b"`:                    func(s *Score, _ Section) { s.Order = "a b" },
		"section b is not in the order":               func(s *Score, a Section) { s.Sections["b"] = a },
		`no patch is called "gong"`:                   func(s *Score, _ Section) { s.Parts["drum"] = Part{Drum: "gong", Gain: 1} },
		"cannot be a drum":                            func(s *Score, _ Section) { s.Parts["drum"] = Part{Drum: "tone", Gain: 1} },
		"more than 20000 notes": func(s *Score, a Section) {
			s.Order, a["chords"], a["drum"] = strings.Repeat("a ", 64), strings.Repeat("C ", 64), "xxxxxxxxxxxxxxxx"
		},
	} {
		s := sketch("C C", "C4:16")
		spoil(s, s.Sections["a"])
		if err := s.Prepare(band); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAScoreIsPlayedInTuneAndInTimeAndGoesRound(t *testing.T) {
	m := NewMixer()
	m.PlayScore(prepared(t, "A", "A4!:8 A5!"), 1)
	got := record(m, 3).left
	for half, hertz := range []float64{440, 880, 440, 880, 440, 880} {
		start := float64(half) / 2
		near(t, "a note", got.between(start+0.02, start+0.47).at(hertz), 0.3, 0.005)
	}
}

func TestJoiningAScoreKeepsTheBeatAndThePower(t *testing.T) {
	m := NewMixer()
	m.PlayScore(prepared(t, "A A A A", "A3!:16 | ~ | ~ | ~"), 1)
	record(m, 1.5)
	m.JoinScore(prepared(t, "A A A A", "A5!:16 | ~ | ~ | A6!"), 1)
	got := record(m, 2.5).left
	old, joined := got.between(0.45, 0.55).at(220), got.between(0.45, 0.55).at(880)
	near(t, "the power, half way", old*old+joined*joined, 0.09, 0.003)
	near(t, "the old score, afterwards", got.between(1.1, 1.4).at(220), 0, 0.001)
	near(t, "the fourth bar", got.between(1.52, 2.4).at(1760), 0.3, 0.005)
}

func TestAskingAgainForAScoreDoesNotRestartIt(t *testing.T) {
	m, score := NewMixer(), prepared(t, "A A", "A3!:16 | A5!")
	m.PlayScore(score, 1)
	record(m, 1.1)
	m.PlayScore(score, 1)
	near(t, "the second bar", record(m, 0.5).left.at(880), 0.3, 0.005)
	m.PlayScore(nil, 0.1)
	near(t, "no music", record(m, 0.5).left.between(0.3, 0.5).peak(), 0, 0)
}

func FuzzScore(f *testing.F) {
	f.Add("Dm Bb,Asus", "D4!:6 1+3+5:2 ~:8 | r:12 Cb0:4", "X..o..x.X.......", 4)
	f.Add("B#maj7", "15:12", "@a", 3)
	f.Fuzz(func(t *testing.T, chords, tune, grid string, beats int) {
		s := sketch(chords, tune)
		s.Beats, s.Sections["a"]["drum"] = beats, grid
		if s.Prepare(band) != nil {
			return
		}
		for _, n := range s.notes {
			if n.step < 0 || n.steps < 1 || n.step+int32(n.steps) > s.steps {
				t.Fatalf("%+v is outside the piece's %d steps", n, s.steps)
			}
		}
		m := NewMixer()
		m.PlayScore(s, 0)
		near(t, "the peak", record(m, 0.05).left.peak(), 0, Ceiling)
	})
}
