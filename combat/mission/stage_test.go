package mission_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// farAway is an objective that keeps a mission going.
const farAway = `objective = [{ text = "Go", when = { near = [110000, 110000] } }]` + "\n"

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
	return &stage{Sortie: launch(t, fixture.Mission(t, text), 1)}
}

func (s *stage) run(seconds int) {
	for range seconds * fixed.UpdatesPerSecond {
		s.Update(mission.Input{Command: s.command})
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
