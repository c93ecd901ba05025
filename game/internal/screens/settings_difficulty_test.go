package screens

import (
	"fmt"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestEachDifficultyIsDescribedByItsOwnFigures(t *testing.T) {
	for d := combat.Easiest; d <= combat.Hardest; d++ {
		rest := func(side combat.Side) float64 {
			return float64(ai.MarksmanshipOf(side, ai.Regular, d).Pause) / fixed.UpdatesPerSecond
		}
		for _, want := range []string{
			fmt.Sprintf("%.1f times", float64(d.ShotScale())/1024), fmt.Sprintf("rests %.1f s", rest(combat.Tally)), fmt.Sprintf("wingmates rest %.1f s", rest(combat.Company)),
		} {
			if text := describeDifficulty(d); !strings.Contains(text, want) {
				t.Errorf("%q lacks %q", text, want)
			}
		}
	}
}

func TestEachDifficultyFitsWhereverItIsChosen(t *testing.T) {
	for _, screen := range []string{"enlist", "briefing", "instant-action", "settings", "war-room"} {
		p := newPlayer(t)
		p.app.Visit(screen)
		p.mark(difficultyLabel)
		for range difficultyNames {
			p.tap("key:ArrowRight")
			p.look()
		}
	}
}

func TestTheWarRoomChangesAndSavesTheDifficultyExceptInIronman(t *testing.T) {
	for ironman, want := range map[bool]combat.Difficulty{false: combat.Normal + 1, true: combat.Normal} {
		p := newPlayer(t)
		w := p.app.routes.startWar("Ada", combat.Normal, ironman)
		w.MarkTold()
		w.save(p.app.saver)
		p.mark(difficultyLabel)
		p.tap("key:ArrowRight")
		p.look()
		fixture.Equal(t, "the difficulty in the save", p.app.saver.list()[0].Campaign.Difficulty, want)
		p.choose("Settings")
		p.mark(difficultyLabel)
		p.look()
	}
}
