package tomlfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
)

type hue uint8

func (h *hue) UnmarshalText(text []byte) error {
	return enum.Parse(h, "hue", []string{"red", "blue"}, text)
}

type crate struct {
	ID     string         `toml:"id"`
	Weight int16          `toml:"weight"`
	Share  float32        `toml:"share"`
	Count  uint8          `toml:"count"`
	Open   bool           `toml:"open"`
	Hue    hue            `toml:"hue"`
	At     *[2]int        `toml:"at"`
	Tags   map[string]int `toml:"tags"`
	Crates []crate        `toml:"crates"`
}

func describe(problems []Problem) string {
	var lines []string
	for _, p := range problems {
		lines = append(lines, fmt.Sprint(p.Line, ": ", p.Cause))
	}
	return strings.Join(lines, "\n")
}

func TestEverySlipInAFileIsReported(t *testing.T) {
	var c crate
	_, problems := Examine([]byte(`wieght = 7
size = 1
share = -nan
count = 256
open = "yes"
hue = 1
at = [1, 2, 3]
[[crates]]
hue = "green"
weight = 1.5
[crates.tags]
a = 9_999_999_999
`), &c)
	const want = `1: unknown key "wieght"; did you mean "weight"?
2: unknown key "size"
3: share is -nan, which is out of range
4: count is 256, which is out of range
5: open is "yes"; it must be true or false
6: hue is 1; it must be a name in quotes
7: at has a list of 3 where 2 are needed
9: no hue is called "green"; choose from red, blue
10: weight is 1.5; it must be a whole number
12: a is 9_999_999_999, which is out of range`
	if got := describe(problems); got != want || c.Weight != 7 {
		t.Errorf("got a weight of %d, and\n%s", c.Weight, got)
	}
}

func TestWhatIsNotTOMLGetsOneProblem(t *testing.T) {
	for want, text := range map[string]string{
		"1: it is larger than":        "\ufeff" + strings.Repeat("#", MaxBytes),
		"2: it is not UTF-8":          "\n# 20\xb0",
		"1: it is not UTF-8":          "i\x00d\x00",
		"1: it nests brackets":        "id = " + strings.Repeat("[", maxBrackets+1),
		"2: it nests keys":            "\n" + strings.Repeat("not.", 200_000) + "id = 'a'",
		"1: it has more than 20000":   strings.Repeat("a = 1\n", maxEntries+1),
		"3: ":                         "\ufeff\r\n\r\nid = 'open",
		`1: '\u00a0' (U+00A0) cannot`: "id =\u00a0'a'",
		"1: '“' (U+201C) cannot":      "id = “a”",
		"2: ":                         "id = 'a'\nid = 'b'",
	} {
		if d, problems := Examine([]byte(text), new(crate)); d != nil || len(problems) != 1 || !strings.HasPrefix(describe(problems), want) {
			t.Errorf("got %q, want %q", describe(problems), want)
		}
	}
}

const stack = `id = "outer"
weight = 5
[[crates]]
id = "first"
weight = 5
[[crates]]
id = "second"
crates = [
  { at = [1, 2] },
  { at = [3, 4], weight = 5 },
  { at = [3, 4] },
]
`

func TestAFaultGoesToTheLineThatItsNamesAndValuesLeadTo(t *testing.T) {
	for name, c := range map[string]struct {
		state func(*validate.List)
		lines []int
	}{
		"a key":              {func(l *validate.List) { validate.Range(l, "weight", 5, 0, 1) }, []int{2}},
		"a numbered part":    {func(l *validate.List) { validate.Range(l.At("crate 1"), "its weight", 5, 0, 1) }, []int{5}},
		"a part by its id":   {func(l *validate.List) { validate.Range(l.At(`crate "second"`), "weight", 5, 0, 1) }, []int{10}},
		"a missing key":      {func(l *validate.List) { validate.Range(l.At("crate 2"), "count", 0, 1, 2) }, []int{6}},
		"a name":             {func(l *validate.List) { l.Finds(false, "thing", "second") }, []int{7}},
		"an inherited value": {func(l *validate.List) { l.At("crate 2 crate 2 weight").That(false, "%v", [2]int{3, 4}) }, []int{10}},
		"a value, thrice": {func(l *validate.List) {
			for range 3 {
				l.That(false, "%v is off", [2]int{3, 4})
			}
		}, []int{10, 11}},
	} {
		var faults validate.List
		c.state(&faults)
		d, _ := Examine([]byte(stack), new(crate))
		if got := d.Locate(validate.Split(faults.Err())); !slices.EqualFunc(got, c.lines, func(p Problem, line int) bool { return p.Line == line }) {
			t.Errorf("%s: got %v, want the lines %v", name, got, c.lines)
		}
	}
}

func TestAValueThatCouldNotBeDecodedIsNotBlamedAgain(t *testing.T) {
	var c crate
	var faults validate.List
	d, _ := Examine([]byte("weight = 'heavy'\ncount = 9"), &c)
	validate.Range(&faults, "weight", c.Weight, 1, 5)
	validate.Range(&faults, "count", c.Count, 1, 5)
	if got := describe(d.Locate(validate.Split(faults.Err()))); got != "2: count is 9; it must be from 1 to 5" {
		t.Errorf("got %q", got)
	}
}

// FuzzExamine holds that well-formed TOML is always decoded, whatever its slips, and that a BOM and CRLF change nothing.
func FuzzExamine(f *testing.F) {
	f.Add(stack)
	f.Add("share = 0x10")
	f.Add("Weight = 1\nweight = 2\nat = [1, 'b']\ncrates = [{ hue = 1 }, {}]")
	f.Add("id = '''\na\nb'''\ntags.x = 0x1f\nshare = 1_0.5e-1\nHUE = 'blue'\n[[crates]]\n[[crates.crates]]\nopen = true")
	f.Fuzz(func(t *testing.T, text string) {
		var ours, windows crate
		d, problems := Examine([]byte(text), &ours)
		if strings.ContainsAny(text, "\r\ufeff") || strings.HasPrefix(text, "\xff") || strings.HasPrefix(text, "\xfe") || len(text) > MaxBytes/4 {
			return
		}
		_, beyondLimits := indexWithinLimits([]byte(text), len(text))
		if d == nil && beyondLimits == nil && toml.Unmarshal([]byte(text), new(map[string]any)) == nil {
			t.Errorf("it is refused as a whole: %v", problems)
		}
		if _, again := Examine([]byte("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), &windows); len(again) != len(problems) || !reflect.DeepEqual(ours, windows) {
			t.Errorf("got %+v and %v clean, but %+v and %v from Windows", ours, problems, windows, again)
		}
	})
}
