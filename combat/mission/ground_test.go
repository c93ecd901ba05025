package mission_test

import (
	"strings"
	"testing"

	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

const goal = "\n[[objective]]\ntext = 'Go'\nwhen = { near = [0, 60000] }\n"

func TestCheckSaysWhereAnObjectiveIsCutOffByACliff(t *testing.T) {
	const plateau = "ground.shapes = [{ shape = 'plateau', at = [0, 60000], radius = 20000, height = 9000 }"
	err := fixture.Mission(t, plateau+"]"+goal).CheckGround()
	if err == nil || !strings.Contains(err.Error(), "cannot be reached, at [0 60000]") {
		t.Errorf("with no way up, got %v", err)
	}
	m := fixture.Mission(t, plateau+", { shape = 'road', path = [[0, 10000], [0, 50000]], radius = 5000 }]"+goal)
	fixture.Equal(t, "the fault, with a road", m.CheckGround(), nil)
	fixture.Equal(t, "its relief", m.Relief(), 9000)
}

func TestReliefLeavesOutWhatCannotBeWalked(t *testing.T) {
	fixture.Equal(t, "flat", fixture.Mission(t, goal).Relief(), 0)
	if relief := fixture.Mission(t, "ground.shapes = [{ shape = 'plateau', at = [60000, 0], radius = 20000, height = 12000 }]"+goal).Relief(); relief > 3500 {
		t.Errorf("the scree round a mesa has a relief of %d", relief)
	}
}

func TestTwoInThreeCampaignMissionsHaveRelief(t *testing.T) {
	var all, hilly int
	for _, m := range fixture.Library(t).MissionList() {
		if m.Campaign {
			all++
			if m.Relief() >= 3000 {
				hilly++
			}
		}
	}
	if 3*hilly < 2*all {
		t.Errorf("%d of %d have", hilly, all)
	}
}

func TestASkirmishIsAsRoughAsAskedInEveryTerrain(t *testing.T) {
	for seed, environment := range []string{"desert-day", "ice-day", "temperate-day", "city-day"} {
		var relief [3]int
		for roughness := range relief {
			m, err := fixture.Library(t).Generator.Skirmish(missiongen.Encounter{Environment: environment, Seed: uint64(seed), Count: 24, Roughness: missiongen.Roughness(roughness)})
			if err != nil {
				t.Fatal(err)
			}
			fixture.Equal(t, "the fault in its ground", m.CheckGround(), nil)
			relief[roughness] = int(m.Relief())
		}
		if relief[0] != 0 || relief[1] < 3000 || relief[2] <= relief[1] {
			t.Errorf("in %s the reliefs are %v", environment, relief)
		}
	}
}
