package assets

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/art/model"
)

// prose is the keys whose values are not references: text, pictures, music, and the ids that files define.
var prose = strings.Fields("name label role remark type briefing text who verdict prompt fail title towns briefer floor face pixels frames id")

var (
	assignment = regexp.MustCompile(`([\w-]+) = (\[[^\]={\n]*\]|"[^"\n]*")`)
	oneWord    = regexp.MustCompile(`"[a-z][a-z0-9:*-]*"`)
)

// shouted puts each quoted word in capitals, unless it is prose.
func shouted(text string) string {
	return assignment.ReplaceAllStringFunc(text, func(pair string) string {
		if key, _, _ := strings.Cut(pair, " "); slices.Contains(prose, key) {
			return pair
		}
		return oneWord.ReplaceAllStringFunc(pair, strings.ToUpper)
	})
}

func TestEveryReferenceInTheBuiltInDataReadsTheSameInCapitals(t *testing.T) {
	files := map[string]string{}
	for _, name := range builtInFiles() {
		text := builtInText(t, name)
		switch folder, _, _ := strings.Cut(name, "/"); folder {
		case "music": // whose strokes are louder in capitals
			text = regexp.MustCompile(`(instrument|drum|combat|like|order) = "[a-z0-9 -]+"|"@[\w-]+"`).ReplaceAllStringFunc(text, strings.ToUpper)
		case "chassis", "missions", "tableaux": // where an id in an inline table is a reference
			text = shouted(regexp.MustCompile(`\{ id = "[\w-]+", (at|capacity|weight)`).ReplaceAllStringFunc(text, strings.ToUpper))
		case "portraits", "sprites": // whose letters are pixels
		case "voices":
			text = regexp.MustCompile(`(?m)^[\w-]+ = \[`).ReplaceAllStringFunc(text, strings.ToUpper)
		case "palette.toml":
			text = regexp.MustCompile(`(?m)^\w+ =`).ReplaceAllStringFunc(text, strings.ToUpper)
		default:
			text = shouted(text)
		}
		files[name] = text + "\n# Edited.\n"
	}
	clean, loud := assemble(newSource(nil, "")), assemble(modSource(files))
	for _, p := range loud.source.sorted() {
		t.Error(p)
	}
	contents := func(l *loader) map[string]any {
		return map[string]any{
			"palette": l.Palette, "cockpits": l.Cockpits, "panels": l.Panels, "weapons": l.Weapons, "chassis": l.Chassis,
			"scenery": l.Generator.Scenery, "missions": l.Missions, "kit": l.World.Models.kit, "terrains": l.World.Environments.recipes, "sounds": l.Sounds,
			"tableaux": l.Story.Tableaux, "plot": l.Plot, "models": loadAll(l.source, "models", func(string, *model.Recipe) error { return nil }),
		}
	}
	got := contents(loud)
	for name, want := range contents(clean) {
		if !reflect.DeepEqual(got[name], want) {
			t.Errorf("the %s differ", name)
		}
	}
}

func TestNamesThatDifferOnlyByCaseStayApart(t *testing.T) {
	group := func(id, x string) string {
		return "\n[[group]]\nid = '" + id + "'\nunits = [{ chassis = 'tick', at = [" + x + ", 0] }]"
	}
	l := mustLoad(t, folderOf(t, map[string]string{
		"missions/x.toml": widest("") + group("Pack", "0") + group("pack", "9000") + group("Player", "18000") + group("Lone", "27000") + `
			[[objective]]
			text = "All"
			when = { cleared = "Pack", lost = "pack", hit = "player", sighted = "Player", damaged = "SQUAD", below = 50, beside = "lone" }`,
		"paints/x.toml": "Iron = { ramp = 'red', tone = 1 }\nMine = { ramp = 'red', tone = 1 }",
		"kit/x.toml":    "part = [{ paint = 'Iron' }, { paint = 'iron' }, { paint = 'mine' }]",
	}))
	c, parts := l.Missions["x"].Objectives[0].When, l.World.Models.kit.Shared["x"].Parts
	got := []string{c.Cleared, c.Lost, c.Hit, c.Sighted, c.Damaged, c.Beside, parts[0].Paint, parts[1].Paint, parts[2].Paint}
	if want := strings.Fields("Pack pack player Player squad Lone Iron iron Mine"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARampInTwoSpellingsIsRefused(t *testing.T) {
	palette := "STEEL = ['#000000', '#ffffff']\n" + builtInText(t, "palette.toml")
	onlyProblem(t, `palette.toml: line 1: the ramp "STEEL" is given twice`, folderOf(t, map[string]string{"palette.toml": palette}))
}
