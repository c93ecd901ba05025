package assets

import (
	"fmt"
	"strings"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/data/limits"
)

// columns is a recipe of solids with 1,348 faces each, at both levels of detail together.
func columns(count int) string {
	rings := ""
	for z := range 15 {
		rings += fmt.Sprintf("[%d, 1],", z)
	}
	return fmt.Sprintf("texel = 5000\n[[part]]\npaint = 'iron'\nrepeat = %d\nsides = 64\ncolumn = [%s]\n", count, rings)
}

// broadCube is a recipe of just under 4 million texels.
const broadCube = "texel = 1\n[[part]]\nbox = [1.8, 1.8, 1.8]\npaint = 'iron'"

// widest is a mission on the largest map, with some scenery.
func widest(scenery string) string {
	return "name = 'X'\ntype = 'raid'\nenvironment = 'desert-day'\nextent = 400000\nscenery = [" + scenery +
		"]\nextraction = { text = 'Go', at = [0, 300000] }\nplayer = { chassis = 'samson', at = [0, 300000] }"
}

func copies(count int, stem, text string) map[string]string {
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("%s%03d.toml", stem, i)] = text
	}
	return files
}

func TestWhatPassesALimitAloneOrTogetherIsRefused(t *testing.T) {
	crowded := copies(7, "missions/m", widest("{ id = 'big', at = [0, 0] }, { id = 'big', at = [0, 0] }"))
	crowded["models/big.toml"] = columns(1)
	crowded["scenery/big.toml"] = strings.Repeat("[[solid]]\nradius = 100000\nheight = 500\n", 60)
	for want, files := range map[string]map[string]string{
		"models/m.toml: line 2: part 1: the model has more than 100000 faces":           {"models/m.toml": columns(3500)},
		"kit/k.toml: line 2: part 1: the model has more than 100000 faces":              {"kit/k.toml": columns(3500), "models/m.toml": "part = [{ use = 'k' }]"},
		"models/m005.toml: with this one, the models have more than 500000 faces":       copies(40, "models/m", columns(70)),
		"kit/k005.toml: with this one, the models have more than 500000 faces":          copies(40, "kit/k", columns(70)),
		"models/m025.toml: with this one, the models have more than 100000000 texels":   copies(40, "models/m", broadCube),
		"the maps of all missions together would cover the largest map more than 200":   copies(limits.MapCover+1, "missions/m", widest("")),
		"the scenery of all missions together would cover the largest map more than 48": crowded,
	} {
		onlyProblem(t, want, folderOf(t, files))
	}
}

func TestTheBuiltInDataIsFarWithinTheLimits(t *testing.T) {
	const margin = 5
	l := mustLoad(t)
	var models modelChecker
	for _, r := range readAll[model.Recipe](l.source, "models") {
		_, cost, _ := l.World.Models.kit.Measure(r.value) // other tests find the faults
		models.spend(model.Cost{Faces: margin * cost.Faces, Texels: margin * cost.Texels}, r.file)
	}
	var maps, scenery, hills areaSum
	for id, m := range l.Missions {
		ground, solids, shapes := m.Areas()
		maps.add(margin*ground, l.source.file("missions", id))
		hills.add(margin*shapes, l.source.file("missions", id))
		scenery.add(margin*solids, l.source.file("missions", id))
	}
	for _, problems := range []Problems{models.excess, maps.beyond(limits.MapCover, "maps"), scenery.beyond(limits.SceneryCover, "scenery"), hills.beyond(limits.ShapeCover, "shapes")} {
		if problems != nil {
			t.Errorf("at %d times its size: %v", margin, problems)
		}
	}
}

func TestAMissionOrAModelIsCheckedOnlyWhenItIsWanted(t *testing.T) {
	l := mustLoad(t, folderOf(t, map[string]string{
		"missions/sound.toml": widest(""), "missions/stuck.toml": widest("{ id = 'butte', at = [0, 300000] }"),
		"models/tick.toml": "\n[[part]]\nbox = [1, 1, 1]\npaint = 'nope'",
	}))
	if err := l.CheckMission(l.Missions["sound"]); err != nil || len(l.groundFaults) != 1 || l.World.Models.checker.total != (model.Cost{}) {
		t.Errorf("%v, after laying out %d missions and making %v", err, len(l.groundFaults), l.World.Models.checker.total)
	}
	if err := l.CheckMission(l.Missions["stuck"]); !strings.Contains(fmt.Sprint(err), "stuck.toml: line 7: the player starts in scenery") {
		t.Errorf("the mission's fault is %v", err)
	}
	sortie := mission.Start(l.FirstMission(), l.Rules, mission.Options{Chassis: l.Chassis["tick"], Difficulty: 1})
	if _, err := l.ArtWithFallbacks(sortie).World.Models.Figure(sortie.Player.Machine); !strings.Contains(fmt.Sprint(err), `tick.toml: line 4: part 1: no paint is called "nope"`) {
		t.Errorf("the model's fault is %v", err)
	}
}

func TestASceneOfTooManyTexelsIsRefusedBeforeAnyIsBaked(t *testing.T) {
	l := mustLoad(t, folderOf(t, copies(40, "models/m", broadCube)))
	l.World.Models.Preload(l.source.ids("models"))
	if _, err := l.World.Models.Model("m000"); !strings.Contains(fmt.Sprint(err), "texels in all") || len(l.World.Models.cache) > 0 {
		t.Errorf("%v, after baking %d", err, len(l.World.Models.cache))
	}
}
