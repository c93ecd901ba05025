package missiongen_test

import (
	"strings"
	"testing"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func slots(name, argument string) (string, bool) {
	return map[string]string{"place": "Low {Ferry|", "say": argument}[name], name == "place" || name == "say"
}

func TestAPhraseMakesEachChoiceAndFillsItsSlots(t *testing.T) {
	seen, random := map[string]bool{}, fixed.NewStream(1)
	for range 100 {
		text, err := missiongen.Fill("{Hold|{Take|Burn}} {PLACE}{| {say now}}.", &random, slots)
		if err != nil {
			t.Fatal(err)
		}
		seen[text] = true
	}
	want := map[string]bool{}
	for _, verb := range []string{"Hold", "Take", "Burn"} {
		want[verb+" Low {Ferry|."], want[verb+" Low {Ferry| now."] = true, true // a slot's text stays text
	}
	fixture.Equal(t, "the texts", seen, want)
}

func TestAFaultyPhraseIsRefusedWhicheverChoiceIsTaken(t *testing.T) {
	for phrase, want := range map[string]string{
		"{a|b": "do not match", "a}": "do not match", "a|b": "do not match", "{a|{plaice}}": "plaice",
		strings.Repeat("{a|", 12) + strings.Repeat("}", 12): "deep", strings.Repeat("a", 3000): "2000 bytes",
	} {
		for seed := range uint64(8) {
			if _, err := missiongen.Fill(phrase, new(fixed.NewStream(seed)), slots); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.20q gave %v, want %q", phrase, err, want)
			}
		}
	}
}

func TestEachSentenceBeginsWithACapital(t *testing.T) {
	fixture.Equal(t, "the text", missiongen.Sentences("two Ticks. élan? a Clerk, north."), "Two Ticks. Élan? A Clerk, north.")
}

func FuzzFill(f *testing.F) {
	f.Add("{Hold|{Take|Burn}} {say now}.")
	f.Add("}{|")
	f.Fuzz(func(t *testing.T, phrase string) {
		plain := func(string, string) (string, bool) { return "x", true }
		text, err := missiongen.Fill(phrase, new(fixed.Stream), plain)
		if err == nil && (strings.ContainsAny(text, "{|}") || len(text) > len(phrase)) {
			t.Errorf("%q became %q", phrase, text)
		}
	})
}
