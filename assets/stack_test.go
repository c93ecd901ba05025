package assets

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"scrapsiege/internal/data/limits"
)

func mustLoad(t *testing.T, folders ...string) *Library {
	t.Helper()
	l, err := Load(folders...)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// onlyProblem requires that checking some mods finds one problem, which holds some words.
func onlyProblem(t *testing.T, want string, folders ...string) {
	t.Helper()
	problems, err := Check(folders...)
	if err != nil || len(problems) != 1 || !strings.Contains(filepath.ToSlash(problems.Error()), want) {
		t.Errorf("got %v and %v, want only %q", []Problem(problems), err, want)
	}
}

func TestCheckRefusesAMissionThatWaitsOnItselfThoughItStillLoads(t *testing.T) {
	mod := folderOf(t, map[string]string{"missions/loop.toml": `name = "Loop"
type = "patrol"
environment = "desert-day"
extent = 100000
briefing = "Wait."
player = { chassis = "samson" }

[[objective]]
id = "a"
text = "A"
when = { met = "a" }
`})
	onlyProblem(t, `loop.toml: line 8: objective "a": it can never happen`, mod)
	mustLoad(t, mod)
}

func renamedGun(t *testing.T, name string) map[string]string {
	t.Helper()
	_, rest, _ := strings.Cut(builtInText(t, "weapons/emp.toml"), "\nlabel")
	return map[string]string{"weapons/emp.toml": fmt.Sprintf("name = %q\nlabel%s", name, rest)}
}

func TestALaterModLiesOverAnEarlierOne(t *testing.T) {
	first, second := folderOf(t, renamedGun(t, "First")), folderOf(t, renamedGun(t, "Second"))
	for want, folders := range map[string][]string{"Second": {first, second}, "First": {first, second, first}} {
		l := mustLoad(t, folders...)
		if got := l.Weapons["emp"].Name; got != want || len(l.Mods) != 2 || l.ModOf("weapons", "emp") != l.Mods[1] {
			t.Errorf("the gun is %s, from %v of %v; want %s, from the last of two", got, l.ModOf("weapons", "emp"), l.Mods, want)
		}
	}
}

func TestAnUneditedExportHidesNothingOfAnEarlierMod(t *testing.T) {
	exported := t.TempDir()
	if _, _, err := Export(exported); err != nil {
		t.Fatal(err)
	}
	if got := mustLoad(t, folderOf(t, renamedGun(t, "Mine")), exported).Weapons["emp"].Name; got != "Mine" {
		t.Errorf("the gun is %s", got)
	}
}

func TestALaterModsPaintLiesOverAnEarlierModsButNotTheGames(t *testing.T) {
	paint := func(file, name, tone string) string {
		return folderOf(t, map[string]string{"paints/" + file + ".toml": name + " = { ramp = 'red', tone = " + tone + " }"})
	}
	if got := mustLoad(t, paint("z", "mine", "0.25"), paint("a", "mine", "0.5")).World.Models.kit.Paints["mine"].Tone; got != .5 {
		t.Errorf("the tone is %v", got)
	}
	onlyProblem(t, `paints/a.toml: line 1: the paint "iron" is also in another file`, paint("z", "mine", "1"), paint("a", "iron", "1"))
}

func TestTheLimitsOnFilesHoldForAllModsTogether(t *testing.T) {
	half := func(stem string) string {
		files := map[string]string{}
		for i := range limits.FolderFiles/2 + 1 {
			files[fmt.Sprint("panels/", stem, i, ".toml")] = ""
		}
		return folderOf(t, files)
	}
	onlyProblem(t, "with the mods under it, there are more than 1000 files in panels", half("a"), half("b"))
}
