package screens

import (
	"fmt"
	"math"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
)

var difficultyNames = [...]string{"Rookie", "Hauler", "Veteran", "Even odds"}

func difficultyItem(d *combat.Difficulty, changed func()) ui.Item {
	return ui.Item{Label: difficultyLabel, Value: difficultyNames[*d-combat.Easiest], Hint: describeDifficulty(*d), Adjust: func(step int) {
		*d = combat.Easiest + ui.Cycle(*d-combat.Easiest, step, len(difficultyNames))
		changed()
	}}
}

const difficultyLabel = "Difficulty"

// describeDifficulty says what one changes, from the figures that the battle uses for pilots of regular skill.
func describeDifficulty(d combat.Difficulty) string {
	enemy, wingmate := ai.MarksmanshipOf(combat.Tally, ai.Regular, d), ai.MarksmanshipOf(combat.Company, ai.Regular, d)
	seconds := func(updates int32) float64 { return float64(updates) / fixed.UpdatesPerSecond }
	aim := "aims true"
	if enemy.AimError > 0 {
		aim = fmt.Sprintf("aims up to %.0f m wide at 100 m", 100*math.Tan(float64(enemy.AimError)/float64(fixed.QuarterTurn)*math.Pi/2))
	}
	return fmt.Sprintf("Your side's shots do %.1f times the damage. The Tally %s, and rests %.1f s between bursts. Your wingmates rest %.1f s.",
		float64(d.ShotScale())/float64(fixed.One), aim, seconds(enemy.Pause), seconds(wingmate.Pause))
}
