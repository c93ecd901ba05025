package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"scrapsiege/internal/data/textfile"
	"scrapsiege/internal/terminal"
	"scrapsiege/internal/testutil/fixture"
)

// ask runs the lab, and returns its answers.
func ask(t testing.TB, input string) (answers []map[string]any) {
	t.Helper()
	var out bytes.Buffer
	if err := Run(fixture.Library(t).Catalogue, strings.NewReader(input), terminal.To(&out)); err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(out.Bytes()) {
		answers = append(answers, object(t, string(line)))
	}
	return answers
}

func object(t testing.TB, text string) (fields map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &fields); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return fields
}

func hits(list string) string {
	return `{"experiment":"damage","chassis":"samson","seed":1,"hits":[` + list + `]}`
}

const goodLine = `{"experiment":"payload","weapon":"laser-100","power":80}`

var goodAnswer = map[string]any{"shield": 117.0, "armour": 47.0}

// soundLines gives some of the fields of each answer.
var soundLines = map[string]struct{ line, want string }{
	"no hits": {hits(``), `{"removed":[],"dead":false,"disabled":false,"legs":"healthy","engine":"healthy",
		"generation":15,"hull_value":28000,"salvaged_slots":[0,1,2,3,4,5,6,7]}`},
	"a lost shoulder": {hits(`{"section":4,"amount":10000}`), `{"removed":[4,23,20],"hull_value":26000,"salvaged_slots":[0,2,3,5,6,7],
		"armour":[0,0,0,0,-1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,0,0,-1,0,0,0,0],"internals":[0,0,-1,0,0,0,0,0,0,0,0,0,0,-1,0,0,-1,0,0,0,0]}`},
	"hits in turn":        {hits(`{"section":11,"amount":5000},{"section":7,"amount":4000}`), `{"removed":[11,7,9],"disabled":true,"dead":false}`},
	"hits on internals":   {hits(`{"internal":5,"amount":600},{"internal":0,"amount":1300}`), `{"engine":"heavy","generation":3,"legs":"light"}`},
	"hits on empty space": {hits(`{"section":27,"amount":9},{"internal":20,"amount":9}`), `{"removed":[],"hull_value":28000}`},
	"a shield that fails": {`{"experiment":"shield","charge":59,"shield":60,"armour":360}`, `{"body_damage":360,"charge":0}`},
	"a shield that holds": {`{"experiment":"shield","charge":75,"shield":60,"armour":360}`, `{"body_damage":0,"charge":15}`},
	"a shot that maims":   {`{"experiment":"shield","charge":0,"shield":1,"armour":9000}`, `{"body_damage":9000,"charge":0}`},
	"a payload":           {goodLine, `{"shield":117,"armour":47}`},
	"debris":              {`{"experiment":"debris","position":[0,0,100],"velocity":[-275,100,0]}`, `{"path":[[-262,95,50],[-511,185,0]]}`},
	"a walk": {`{"experiment":"walk","chassis":"samson","legs":"light","request":500,"updates":5}`,
		`{"speed":[30,60,90,110,110],"travel":[0,0,0,115,325]}`},
	"a walk of no length": {`{"experiment":"walk","chassis":"samson","legs":"heavy","request":1,"updates":0}`, `{"speed":[],"travel":[]}`},
}

func TestExperiments(t *testing.T) {
	for name, c := range soundLines {
		t.Run(name, func(t *testing.T) {
			got := ask(t, c.line)[0]
			for key, want := range object(t, c.want) {
				fixture.Equal(t, key, got[key], want)
			}
		})
	}
}

func TestTheSeedDecidesWhereOverflowGoes(t *testing.T) {
	var input strings.Builder
	for _, seed := range "1123456789" {
		input.WriteString(strings.Replace(hits(`{"section":0,"amount":4510}`), `"seed":1`, `"seed":`+string(seed), 1) + "\n")
	}
	answers := ask(t, input.String())
	fixture.Equal(t, "a second answer for one seed", answers[1], answers[0])
	if cmp.Equal(answers[1:], answers[:len(answers)-1]) {
		t.Error("nine seeds gave one answer")
	}
}

// badLines gives part of the message for each line.
var badLines = map[string]string{
	`{"experiment":`:        "it is not JSON",
	goodLine + goodLine:     "it is not JSON",
	"\xff\xfe{\x00}\x00":    "it is not JSON",
	`[1]`:                   "it is not a JSON object",
	`null`:                  "it is not a JSON object",
	`{}`:                    "experiment is missing",
	`{"experiment":null}`:   "experiment must be a string",
	`{"experiment":"dive"}`: `no experiment is called "dive"; choose from damage, debris,`,

	`{"experiment":"payload","weapon":"elf"}`:                        "power is missing",
	`{"experiment":"payload","weapon":"elf","power":1,"seed":1}`:     `unknown key "seed"`,
	`{"experiment":"payload","weapon":"grenade","power":1}`:          `no weapon is called "grenade"`,
	`{"experiment":"payload","weapon":"elf","power":-1}`:             "power must be a whole number from 0 to 32767",
	`{"experiment":"payload","weapon":"elf","power":1.5}`:            "power must be a whole number",
	`{"experiment":"payload","weapon":"elf","power":"1"}`:            "power must be a whole number",
	`{"experiment":"payload","weapon":"elf","power":4294967297}`:     "power must be a whole number",
	`{"experiment":"shield","charge":null,"shield":1,"armour":1}`:    "charge must be a whole number",
	`{"experiment":"debris","position":[0,0],"velocity":[0,0,0]}`:    "position must be [x, y, z]",
	`{"experiment":"debris","position":[0,0,0],"velocity":7}`:        "velocity must be a list",
	`{"experiment":"debris","position":[0,0,0],"velocity":[0,0,{}]}`: "velocity[2] must be a whole number",

	`{"experiment":"damage","chassis":"goliath","seed":1,"hits":[]}`:  `no chassis is called "goliath"`,
	`{"experiment":"damage","chassis":"samson","seed":-1,"hits":[]}`:  "seed must be a whole number",
	`{"experiment":"damage","chassis":"samson","seed":1,"hits":null}`: "hits must be a list",

	hits(`4`):            "hits[0]: it is not a JSON object",
	hits(`{"amount":1}`): "hits[0]: it needs either a section or an internal",
	hits(`{"section":1,"internal":1,"amount":1}`):  "hits[0]: it needs either a section or an internal",
	hits(`{"section":1,"amount":1},{"section":1}`): "hits[1]: amount is missing",
	hits(`{"section":28,"amount":1}`):              "section must be a whole number from 0 to 27",
	hits(`{"internal":256,"amount":1}`):            "internal must be a whole number from 0 to 20",
	hits(`{"section":1,"amount":-1}`):              "amount must be a whole number from 0 to 1000000",
	hits(`{"section":1,"amount":1,"splash":1}`):    `hits[0]: unknown key "splash"`,

	`{"experiment":"walk","chassis":"samson","legs":"wooden","request":1,"updates":1}`:    `legs: no degree of damage is called "wooden"`,
	`{"experiment":"walk","chassis":"samson","legs":"light","request":1,"updates":36001}`: "updates must be a whole number from 0 to 36000",
}

func TestABadLineGetsOneErrorAndTheRestGoOn(t *testing.T) {
	for line, want := range badLines {
		answers := ask(t, "\n"+line+"\n"+goodLine)
		if len(answers) != 2 || len(answers[0]) != 1 || !cmp.Equal(answers[1], goodAnswer) {
			t.Errorf("%q: got %v", line, answers)
			continue
		}
		if got, _ := answers[0]["error"].(string); !strings.HasPrefix(got, "line 2: ") || !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want it to name line 2 and say %q", line, got, want)
		}
	}
}

func TestOnlyLinesOverTheLimitAreRefused(t *testing.T) {
	padded := func(length int) string { return strings.Repeat(" ", length-len(goodLine)) + goodLine }
	got := ask(t, strings.Join([]string{padded(maxLineBytes), padded(maxLineBytes + 1), goodLine, padded(3 * maxLineBytes)}, "\n"))
	want := []map[string]any{
		goodAnswer, {"error": "line 2: it is longer than 1048576 bytes"},
		goodAnswer, {"error": "line 4: it is longer than 1048576 bytes"},
	}
	fixture.Equal(t, "answers", got, want)
}

func TestByteOrderMarksCarriageReturnsAndBlankLinesAreHarmless(t *testing.T) {
	got := ask(t, "\ufeff"+goodLine+"\r\n\r\n \t\n\ufeff"+goodLine)
	fixture.Equal(t, "answers", got, []map[string]any{goodAnswer, goodAnswer})
}

func TestLinesAreAnsweredUntilReadingFails(t *testing.T) {
	var out bytes.Buffer
	in := io.MultiReader(strings.NewReader(goodLine+"\n"), iotest.ErrReader(io.ErrNoProgress))
	if err := Run(fixture.Library(t).Catalogue, in, terminal.To(&out)); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got %v, want the reader's error", err)
	}
	if got := object(t, out.String()); !cmp.Equal(got, goodAnswer) {
		t.Errorf("the line before the failure got %v", got)
	}
}

func TestAFailureToWriteEndsTheRun(t *testing.T) {
	reader, out := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	if err := Run(fixture.Library(t).Catalogue, strings.NewReader(goodLine), terminal.To(out)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the writer's error", err)
	}
}

// FuzzRun holds that whatever comes in, each line that is not blank gets one JSON object.
func FuzzRun(f *testing.F) {
	for _, c := range soundLines {
		f.Add(c.line)
	}
	for line := range badLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, input string) {
		want := 0
		for line := range strings.Lines(input) {
			if len(bytes.TrimSpace(textfile.Text([]byte(line)))) > 0 || len(strings.TrimSuffix(line, "\n")) > maxLineBytes {
				want++
			}
		}
		if got := len(ask(t, input)); got != want {
			t.Errorf("%d lines got %d answers", want, got)
		}
	})
}
