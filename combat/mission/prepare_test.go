package mission_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func TestEachFaultInAMissionGetsItsOwnMessage(t *testing.T) {
	group := func(keys string) string {
		return farAway + `group = [{ id = "g", units = [{ chassis = "tick", at = [0, 50000] }], ` + keys + ` }]`
	}
	unit := func(keys string) string { return farAway + `group = [{ id = "g", units = [{ ` + keys + ` }] }]` }
	when := func(keys string) string {
		return group(`order = "guard"`) + "\ntrigger = [{ when = { " + keys + " } }]"
	}
	const pen = `scenery = [{ id = "ice-wall", at = [0, 78000] }, { id = "ice-wall", at = [0, 42000] },
		{ id = "ice-wall", at = [-18000, 60000], heading = 90 }, { id = "ice-wall", at = [18000, 60000], heading = 90 }]` + "\n"
	for want, text := range map[string]string{
		`it needs an extraction, or an objective`:           `objective = [{ text = "K", keep = "player" }]`,
		`objective 1: it is hidden, and nothing reveals it`: `objective = [{ text = "H", when = { after = 1 }, hidden = true }]`,
		`objective 1: when: no group is called "x"`:         `objective = [{ text = "H", when = { any = [{ cleared = "x" }] } }]`,
		`group "g" is dormant, and nothing wakes it`:        group(`dormant = true`),
		`group "g": a patrol needs a route`:                 group(`order = "patrol"`),
		`group "g": it cannot escort "player"`:              group(`order = "escort"`),
		`group "g": the order "guard" takes no target`:      group(`target = "player"`),
		`group "g": [0 130000] is off the map`:              group(`route = [[0, 130000]]`),
		`no order is called "dance"`:                        group(`order = "dance"`),
		`unit 1: no chassis is called "x"`:                  unit(`chassis = "x"`),
		`unit 1: weapons: "atc-20" takes no seeker`:         unit(`chassis = "tick", weapons = ["atc-20:heat"]`),
		`trigger 1: it needs a condition`:                   when(``),
		`trigger 1: count is 2; it must be from 0 to 1`:     when(`lost = "g", count = 2`),
		`trigger 1: no trigger or lesson is called "x"`:     when(`since = "x"`),
		`trigger 1: no objective is called "x"`:             when(`met = "x"`),
		`trigger 1: group "g" has no route to arrive by`:    when(`arrived = "g"`),
		`no deed is called "dance"`:                         when(`did = ["dance"]`),
		`the player starts in scenery`:                      farAway + `scenery = [{ id = "butte" }]`,
		`unit 1 of group "g" starts inside the player`:      unit(`chassis = "tick", at = [0, 2000]`),
		`unit 1 of group "g" cannot be reached`:             pen + unit(`chassis = "tick", at = [0, 60000]`),
		`the place of objective 1 cannot be reached`:        pen + `objective = [{ text = "Go", when = { near = [0, 60000] } }]`,
		`a route point of group "g" cannot be reached`:      `scenery = [{ id = "mesa", at = [60000, 0] }]` + "\n" + group(`route = [[60000, 0]]`),
	} {
		m, err := fixture.ReadMission(t, text)
		if err == nil {
			err = m.CheckGround()
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("the message is %q, want %q", fmt.Sprint(err), want)
		}
	}
}

func TestEverySpawnRoutePointAndObjectiveOfEveryMissionCanBeReached(t *testing.T) {
	for _, m := range fixture.Library(t).MissionList() {
		if err := m.CheckGround(); err != nil {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
}

// manualExample returns the whole mission with which docs/missions.md opens.
func manualExample(t testing.TB) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/missions.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "```toml")
	text, _, _ = strings.Cut(text, "```")
	return text
}

func TestTheManualsExampleCanBeWon(t *testing.T) {
	s := start(t, manualExample(t))
	fixture.Equal(t, "the ground's fault", s.Mission.CheckGround(), nil)
	s.Autopilot(mission.LegsPilot).PlayOut()
	fixture.Equal(t, "the outcome", s.Outcome, mission.Won)
}

func FuzzAMissionThatIsAcceptedCanBePlayed(f *testing.F) {
	f.Add(manualExample(f))
	f.Add(farAway + `lesson = [{ until = { not = { arrived = "squad", at = [0, 0] } } }]` + cast)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := fixture.ReadMission(t, text)
		if err != nil {
			return
		}
		s := launch(t, m, 1)
		pilot := s.Autopilot(mission.CockpitPilot)
		for range 30 {
			s.Update(pilot.Decide())
			s.Goals()
		}
	})
}

func TestASkirmishHasTheOppositionAskedForOnGroundThatJoinsUp(t *testing.T) {
	lib := fixture.Library(t)
	for i, environment := range lib.World.Environments.IDs() {
		encounter := missiongen.Encounter{Environment: environment, Seed: uint64(i), Count: 1 + i%missiongen.MaxOpposition}
		m, err := lib.Generator.Skirmish(encounter)
		if err != nil {
			t.Fatal(err)
		}
		again, _ := lib.Generator.Skirmish(encounter)
		fixture.Equal(t, "the same seed's scenery", again.Scenery, m.Scenery)
		fixture.Equal(t, "the ground's fault", m.CheckGround(), nil)
		fixture.Equal(t, "enemies", len(launch(t, m, 1).Actors)-1, encounter.Count)
		if len(m.Scenery) < 15 {
			t.Errorf("%s has %d pieces of scenery", environment, len(m.Scenery))
		}
	}
}

func TestAnImpossibleSkirmishIsRefused(t *testing.T) {
	lib := fixture.Library(t)
	for _, bad := range []missiongen.Encounter{{Environment: "ice-day"}, {Environment: "moon", Count: 1}, {Environment: "ice-day", Count: 99}} {
		if _, err := lib.Generator.Skirmish(bad); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}
