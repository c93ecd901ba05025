package assets

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// slip is one mistake: a change to a built-in file, or with no old text a whole new file.
type slip struct{ file, old, new, want string }

// slips are independent of one another, and each must give exactly one problem, on the line of its change.
var slips = []slip{
	{"rules.toml", "gimbal = ", "gimbal = -", "gimbal is -"},
	{"rules.toml", "rebound = ", "rebuond = ", `did you mean "rebound"?`},
	{"rules.toml", "puff_life", "colour = 1\npuff_life", `unknown key "colour"`},
	{"palette.toml", `steel = ["#`, `steel = ["`, "#"},
	{"fonts/large.toml", "height = ", "height = 9", "height is 9"},
	{"weapons/emp.toml", "range = ", "range == ", ""},
	{"weapons/elf.toml", `family = "elf"`, `family = "elk"`, "choose from cannon"},
	{"weapons/elf.toml", "barrels = 1", "barrels = 1.5", "it must be a whole number"},
	{"weapons/elf.toml", "range = ", "range = -", "range is -"},
	{"chassis/tinker.toml", `cockpit = "`, `cockpit = "x`, "no cockpit is called"},
	{"chassis/tinker.toml", `{ id = "engine", capacity = `, `{ id = "engine", capacity = -`, "engine capacity is -"},
	{"chassis/tinker.toml", `weapon = "ecm"`, `weapon = "ecn"`, `no weapon is called "ecn"`},
	{"chassis/tinker.toml", "\"right-shin\"\narmour = ", "\"right-shin\"\narmour = -", "right-shin: armour is -"},
	{"chassis/tinker.toml", `feet = "aaa" }`, `feet = "aa" }`, "feet needs one of"},
	{"chassis/tick.toml", `advice = "`, `advice = "` + strings.Repeat("Duck. ", 50), "advice will be cut short"},
	{"chassis/lien.toml", `text = "`, `text = "` + strings.Repeat("Duck. ", 50), "warning.text will be cut short"},
	{"equipment/winch.toml", `label = "`, `label = "BIG `, "label will be cut short"},
	{"equipment/winch.toml", `benefit = "`, `benefit = "` + strings.Repeat("Pull. ", 6), "benefit will be cut short"},
	{"equipment/winch.toml", `drawback = "`, `drawback = "` + strings.Repeat("Drag. ", 9), "drawback will be cut short"},
	{"paints/metal.toml", "tone = ", "tone = 9", "tone is 9"},
	{"kit/drum.toml", "[[part]]", "[[part", ""},
	{"models/rocket.toml", `paint = "`, `paint = "x`, "no paint is called"},
	{"models/samson.toml", `bone = "torso"`, `bone = "trunk"`, `no bone is called "trunk"`},
	{"scenery/butte.toml", "height = ", "height = -", "height is -"},
	{"terrains/ice.toml", `model = "`, `model = "x`, "no model is called"},
	{"cockpits/heavy.toml", "tape = ", "tape = -1", "tape is -1"},
	{"voices/pike.toml", `down = ["`, `down = ["é語`, `lacks: "語"`},
	{"sounds/band.toml", "[patch.kick]", "[patch.kick", ""},
	{"campaign.toml", `mission = "`, `mission = "x`, "no mission is called"},
	{testMission, "extent = 90000", "chapter = 100\nextent = 90000", "chapter is 100"},
	{testMission, `"Raid"`, `"` + strings.Repeat("Raid ", 20) + `"`, "name will be cut short"},
	{testMission, `"tick", at = [0, 9000]`, `"tock", at = [0, 9000]`, `no chassis is called "tock"`},
	{testMission, `"tick", at = [0, 19000]`, `"tock", at = [0, 19000]`, `no chassis is called "tock"`},
	{testMission, "[0, 29000]", "[0, 99000]", "off the map"},
	{testMission, "near = [0, 0]", "near = [40000, 0]", "cannot be reached"},
	{testMission, `wake = ["foes"]`, `wake = ["fose"]`, `no group is called "fose"`},
	{"weapon/mine.toml", "", "", `did you mean "weapons"?`},
	{"chassis/mine.toml.txt", "", "", "rename it to mine.toml"},
	{"chassis/old/mine.toml", "", "", "does not read this folder"},
	{"chassis/tick - Copy.toml", "", "", "its name must be"},
	{"rule.toml", "", "", "here it reads only campaign.toml"},
	{"missions/mine.toml~", "", "", "does not end in .toml"},
}

const testMission, testMissionText = "missions/raid.toml", `name = "Raid"
type = "raid"
environment = "desert-day"
extent = 90000
scenery = [{ id = "mesa", at = [40000, 0] }]
player = { chassis = "samson", at = [0, -30000] }
[[group]]
id = "foes"
dormant = true
units = [
  { chassis = "tick", at = [0, 9000] },
  { chassis = "tick", at = [0, 19000] },
  { chassis = "tick", at = [0, 29000] },
]
[[objective]]
text = "Go"
when = { near = [0, 0], within = 4000 }
[[trigger]]
when = { after = 1 }
wake = ["foes"]
`

// requireOneProblemEach makes some slips, and requires their problems and no others.
func requireOneProblemEach(t *testing.T, slips []slip) {
	t.Helper()
	files := map[string]string{testMission: testMissionText}
	for _, s := range slips {
		if _, have := files[s.file]; !have && s.old != "" {
			files[s.file] = builtInText(t, s.file)
		}
		files[s.file] = strings.Replace(files[s.file], s.old, s.new, 1)
	}
	l := assemble(modSource(files))
	l.addWarnings()
	problems := l.source.sorted()
	for _, s := range slips {
		line := 0
		if s.old != "" {
			at := strings.Index(files[s.file], s.new)
			for i := 0; i < min(len(s.old), len(s.new)) && s.old[i] == s.new[i]; i++ {
				at++
			}
			line = 1 + strings.Count(files[s.file][:max(at, 0)], "\n")
		}
		i := slices.IndexFunc(problems, func(p Problem) bool {
			return strings.HasPrefix("mod/"+s.file, filepath.ToSlash(p.File)) && p.Line == line && strings.Contains(p.Cause, s.want)
		})
		if i < 0 {
			t.Errorf("%s: nothing on line %d says %q", s.file, line, s.want)
			continue
		}
		problems = slices.Delete(problems, i, i+1)
	}
	for _, p := range problems {
		t.Errorf("also got %v", p)
	}
}

func TestEverySlipIsListedOnceWithItsLine(t *testing.T) {
	// Faulty scenery would hide what cannot be reached, so the mission's slips are made apart.
	inMission := func(s slip) bool { return s.file == testMission }
	requireOneProblemEach(t, slices.DeleteFunc(slices.Clone(slips), inMission))
	requireOneProblemEach(t, slices.DeleteFunc(slices.Clone(slips), func(s slip) bool { return !inMission(s) }))
}

func TestWhatHasNoModelIsBlamedForIt(t *testing.T) {
	l := assemble(modSource(map[string]string{"weapons/mine.toml": builtInText(t, "weapons/emp.toml")}))
	if p := l.source.sorted(); len(p) != 1 || !strings.HasSuffix(p[0].File, "mine.toml") || !strings.Contains(p[0].Cause, "needs models/mine.toml") {
		t.Errorf("got %+v", []Problem(p))
	}
}

func TestAFaultInASharedPartIsToldOnceForAllItsUsers(t *testing.T) {
	const user = "part = [{ use = 'unpainted' }]"
	files := map[string]string{"kit/unpainted.toml": "part = [{ box = [1, 1, 1] }]", "models/a.toml": user, "models/b.toml": user}
	if p := assemble(modSource(files)).source.sorted(); len(p) != 1 || !strings.Contains(p[0].Cause, `kit "unpainted"`) {
		t.Errorf("got %+v", []Problem(p))
	}
}

func TestWhatWouldTakeTooLongToDrawIsRefused(t *testing.T) {
	const box = "[[part]]\nbox = [1, 1, 1]\npaint = 'iron'\n"
	for want, files := range map[string]map[string]string{
		"too long to paint":     {"panels/mine.toml": strings.Repeat("[[castings]]\nbox = [0, 0, 320, 200]\nrepeat = 64\n", 9)},
		"more than 32 letters":  {"models/mine.toml": box + "decals = [{ paint = 'iron', y = [0, 1], z = [0, 1], text = '" + strings.Repeat("A", 33) + "' }]"},
		"a terrain scatters it": {"models/pebble.toml": box + "repeat = 101"},
	} {
		if p := assemble(modSource(files)).source.sorted(); len(p) != 1 || !strings.Contains(p[0].Cause, want) {
			t.Errorf("got %+v, want %q", []Problem(p), want)
		}
	}
}
