package campaign

import (
	"slices"

	"scrapsiege/combat/mission"
)

// Mission returns one of the catalogue's, or of an open war's offers, as this war will fly it: after what has been won, with the Tally's answers to how
// the company has been fighting, and a warning of each enemy that it has not met. It is nil for an unknown id.
func (c *Campaign) Mission(id string) *mission.Mission {
	m := c.catalogue.Missions[id]
	if c.Front != nil {
		m = c.generated(id)
	}
	if m == nil {
		return nil
	}
	m = m.Following(c.victories(m.Recalls()))
	for _, answer := range c.catalogue.Answers {
		if run := c.runOf(answer); run >= answer.Wins {
			m = m.Answered(answer, run-answer.Wins)
		}
	}
	return m.Introducing(c.Met)
}

// runOf counts the latest wins that have all shown the habit which an answer meets. Losses are passed over.
func (c *Campaign) runOf(answer *mission.Answer) (run int) {
	for _, r := range slices.Backward(c.Results) {
		if !r.Won {
			continue
		}
		if r.shareOf(answer.Habit) < answer.Share {
			break
		}
		run++
	}
	return run
}

// shareOf returns how much of a mission was fought by a habit, in percent.
func (r *Result) shareOf(habit mission.Habit) int32 {
	return [...]int32{mission.TakingLegs: int32(r.Whole * 100 / max(r.Wrecks, 1)), mission.Sniping: r.Sniping, mission.Missiles: r.Missiles}[habit]
}

// noteMet adds the enemies that a sortie has shown the player.
func (c *Campaign) noteMet(sortie *mission.Sortie) {
	for _, force := range sortie.Mission.Opposition() {
		if id := force.Chassis.ID; sortie.HasMet(id) && !slices.Contains(c.Met, id) {
			c.Met = append(c.Met, id)
		}
	}
}
