package front_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"scrapsiege/internal/front"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

func TestEveryCodeIsReadAsItIsWritten(t *testing.T) {
	proptest.Check(t, func(rt *rapid.T) {
		want := front.Code{Seed: rapid.Uint64().Draw(rt, "seed"), Options: front.Options(rapid.IntRange(0, 15).Draw(rt, "options"))}
		var got front.Code
		if err := got.UnmarshalText([]byte(want.String())); err != nil || got != want {
			rt.Fatalf("%v was read as %v, %v", want, got, err)
		}
		if short := (front.Code{Seed: front.ShortSeed(want.Seed)}).String(); len(short) != 6 {
			rt.Fatalf("%q is not short", short)
		}
	})
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	pasted := " k7m 2qx\r\n"
	for typed, want := range map[string]string{pasted: "K7M2QX", "oIl-eI": "000011-IE", "K7M2QX-": "K7M2QX", "": "", "K7U": "", "K7-Z": "", "ZZZZZZZZZZZZZZ": "", "../é": ""} {
		var code front.Code
		if err := code.UnmarshalText([]byte(typed)); (err != nil) != (want == "") || err == nil && code.String() != want {
			t.Errorf("%q was read as %v, %v; want %q", typed, code, err, want)
		}
	}
}

func TestTheWarOfTheDayIsTheSameInEveryTimeZone(t *testing.T) {
	noon := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	fixture.Equal(t, "far to the east", front.OfTheDay(noon.In(time.FixedZone("", 13*3600))), front.OfTheDay(noon.Add(-11*time.Hour)))
	fixture.Equal(t, "tomorrow's is the same", front.OfTheDay(noon) == front.OfTheDay(noon.AddDate(0, 0, 1)), false)
}

func FuzzCode(f *testing.F) {
	f.Add("K7M2QX-IL")
	f.Fuzz(func(t *testing.T, text string) {
		var code, again front.Code
		if code.UnmarshalText([]byte(text)) == nil && (again.UnmarshalText([]byte(code.String())) != nil || again != code) {
			t.Errorf("%q was read as %v, and that as %v", text, code, again)
		}
	})
}
