package assets

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// fuzzedFile is a built-in file, the step of loading that reads it, and the other files
// that the step has to read with it, as the starts of their "folder/id".
type fuzzedFile struct {
	key  string
	step func(*loader)
	with string
}

func checkModel(id string) func(*loader) {
	return func(l *loader) { l.checker.judge(id, l.source.findings, kitFaults{}) }
}

// fuzzedFiles has a file of each kind.
var fuzzedFiles = []fuzzedFile{
	{"palette", (*loader).loadPalette, ""},
	{"rules", (*loader).loadRules, ""},
	{"campaign", (*loader).loadPlot, ""},
	{"fonts/small", (*loader).loadFonts, ""},
	{"paints/metal", (*loader).loadKit, ""},
	{"kit/drum", (*loader).loadKit, "paints/"},
	{"models/rocket", checkModel("rocket"), ""},
	{"models/tick", checkModel("tick"), ""},
	{"terrains/desert", (*loader).loadTerrains, "models/"},
	{"cockpits/medium", (*loader).loadCockpits, ""},
	{"panels/console", (*loader).loadPanels, ""},
	{"weapons/missile-6", (*loader).loadMachines, "models/"},
	{"weapons/elf", (*loader).loadMachines, "models/"},
	{"chassis/tinker", (*loader).loadMachines, "models/ weapons/"},
	{"chassis/hauler", (*loader).loadMachines, "models/ weapons/"},
	{"scenery/ridge", (*loader).loadMissions, "models/"},
	{"voices/brandt", (*loader).loadMissions, ""},
	{"missions/first-haul", (*loader).loadMissions, "models/ scenery/"},
	{"sounds/band", (*loader).loadSounds, ""},
	{"music/title", (*loader).loadScores, ""},
	{"maps/continent", (*loader).loadStoryArt, ""},
	{"sprites/crew-foreman", (*loader).loadStoryArt, ""},
	{"portraits/brandt", (*loader).loadStoryArt, ""},
	{"tableaux/opening-yard", (*loader).loadStoryArt, "models/ sprites/"},
}

// problems reads a text as a mod's version of the file, taking all that earlier steps load from a whole library.
func (f fuzzedFile) problems(whole *loader, text string) Problems {
	name, base := f.key+extension, *whole.source.layers[1]
	mod := modLayer(fstest.MapFS{name: {Data: []byte(text)}}, "mod")
	mod.paths[f.key], mod.mod.Format = name, CurrentModFormat
	base.known = maps.Clone(base.known)
	base.paths, mod.known = maps.Clone(base.paths), base.known
	with := strings.Fields(f.with)
	maps.DeleteFunc(base.paths, func(key, _ string) bool {
		return !slices.ContainsFunc(with, func(start string) bool { return strings.HasPrefix(key, start) })
	})
	l := newLoader(source{[]*layer{mod, &base}, newFindings()})
	*l.Catalogue, *l.kit, l.Sounds = *whole.Catalogue, *whole.kit, whole.Sounds
	l.Fonts, l.Story, l.Cockpits, l.checker.chassis = whole.Fonts, whole.Story, whole.Cockpits, whole.Chassis
	l.World.Environments.recipes = whole.World.Environments.recipes
	l.thorough = strings.HasPrefix(f.key, "kit/") // where it is quick, and nothing else checks the file
	f.step(l)
	return slices.DeleteFunc(l.source.sorted(), func(p Problem) bool { return p.File != mod.place(name) })
}

// piece matches what the fuzzer replaces: a list of plain values, a string or a number.
var piece = regexp.MustCompile(`\[[-\d., ]*\]|"[^"\n]*"|-?\b\d[\d_.]*\b`)

// FuzzModFile holds that any change to a file is accepted, or refused with a cause and a line that the file has.
// It replaces one piece, or at the last value of a uint16 the whole file.
func FuzzModFile(f *testing.F) {
	const wholeFile = 1<<16 - 1
	whole := newLoader(modSource(nil))
	whole.loadFiles()
	texts, pieces := make([]string, len(fuzzedFiles)), make([][][]int, len(fuzzedFiles))
	for i, file := range fuzzedFiles {
		texts[i] = builtInText(f, file.key+extension)
		pieces[i] = piece.FindAllStringIndex(texts[i], -1)
		if problems := file.problems(whole, texts[i]); len(problems) > 0 {
			f.Errorf("unchanged, %s has %v", file.key, []Problem(problems))
		}
		if len(file.problems(whole, "no_such_key = 1")) == 0 {
			f.Errorf("%s is not read", file.key)
		}
		f.Add(uint8(i), uint16(9), "1000000")
		f.Add(uint8(i), uint16(wholeFile), "")
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, text string) {
		i := int(which) % len(fuzzedFiles)
		if at != wholeFile {
			span := pieces[i][int(at)%len(pieces[i])]
			text = texts[i][:span[0]] + text + texts[i][span[1]:]
		}
		for _, p := range fuzzedFiles[i].problems(whole, text) {
			if p.Cause == "" || p.Line < 0 || p.Line > 1+strings.Count(text, "\n") {
				t.Errorf("got %+v", p)
			}
		}
	})
}
