package mission_test

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// A test's mission is these keys, unless it gives its own, and then its own.
var usualKeys = [...]string{`name = "Test"`, `type = "test"`, `environment = "desert-day"`, `extent = 120000`, `player = { chassis = "samson" }`}

// farAway is an objective that keeps a mission going.
const farAway = `objective = [{ text = "Go", when = { near = [110000, 110000] } }]` + "\n"

func read(t testing.TB, text string) (*mission.Mission, error) {
	t.Helper()
	lib := fixture.Library(t)
	for _, line := range usualKeys {
		key, _, _ := strings.Cut(line, " ")
		if lines := "\n" + text; !strings.Contains(lines, "\n"+key+" =") && !strings.Contains(lines, "\n["+key+"]") {
			text = line + "\n" + text
		}
	}
	m := new(mission.Mission)
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(m); err != nil {
		return nil, err
	}
	return m, m.Prepare(mission.Catalogue{
		Chassis: func(id string) *herc.Chassis { return lib.Chassis[id] }, Weapon: fixture.Armoury(t),
		Scenery: func(id string) *combat.Scenery { return lib.Scenery[id] }, PoorVisibility: lib.World.Environments.PoorVisibility,
	})
}

// stage is a sortie in which the player holds one command.
type stage struct {
	*mission.Sortie
	command combat.Command
}

func launch(t testing.TB, m *mission.Mission, seed uint64) *mission.Sortie {
	t.Helper()
	return mission.Start(m, fixture.Library(t).Rules, mission.Options{Seed: seed, Difficulty: combat.Normal})
}

func start(t testing.TB, text string) *stage {
	t.Helper()
	m, err := read(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return &stage{Sortie: launch(t, m, 1)}
}

func (s *stage) run(seconds int) {
	for range seconds * fixed.UpdatesPerSecond {
		s.Update(s.command)
	}
}

func (s *stage) walk(seconds int) {
	s.command.Throttle = s.Player.Chassis.Gait.TopRate
	s.run(seconds)
	s.command.Throttle = 0
}

// kill and cripple bring down an actor, by its place in the stored order: the player's is 0.
func (s *stage) kill(i int)    { s.Actors[i].Hit(herc.FrontCockpit, 1_000_000, new(fixed.Stream)) }
func (s *stage) cripple(i int) { s.Actors[i].HitInternal(herc.LeftLeg, 100_000) }

func (s *stage) goalTexts() (texts []string) {
	for _, goal := range s.Goals() {
		texts = append(texts, goal.Text)
	}
	return texts
}
