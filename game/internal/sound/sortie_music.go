package sound

import (
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
)

// Piece is music for the screens. Its value is the name of its score.
type Piece string

// The pieces. A sortie chooses its own.
const (
	NoMusic  Piece = ""
	Title    Piece = "title"
	Bay      Piece = "bay"
	Briefing Piece = "briefing"
	Victory  Piece = "victory"
	Defeat   Piece = "defeat"
)

// The seconds that a cross-fade takes.
const pieceFade, combatFade, calmFade = 0.8, 1.5, 5

const (
	// threatRange is how near an enemy in plain view must be for a fight to be on: 240 m.
	threatRange fixed.Length = 40_000
	// combatLingers is the updates for which the combat music outlasts the threat.
	combatLingers = 8 * fixed.UpdatesPerSecond
)

// sortieMusic plays a sortie's music: a calm piece and a combat piece in step, and then the outcome's.
type sortieMusic struct {
	stage
	sortie       *mission.Sortie
	calm, combat *synth.Score
	tension      int  // updates until it may be calm again
	dismissed    bool // the music is no longer the battle's to choose
}

func newSortieMusic(on stage, sortie *mission.Sortie) sortieMusic {
	b, scores := sortieMusic{stage: on, sortie: sortie}, on.sounds.Scores
	calm := slices.DeleteFunc(slices.Sorted(maps.Keys(scores)), func(id string) bool { return scores[id].Combat == "" })
	if len(calm) > 0 { // the player's temper comes from the seed, so a replay has the same music
		b.calm = scores[calm[sortie.Player.Temper%uint32(len(calm))]]
		b.combat = scores[b.calm.Combat]
	}
	on.mixer.PlayScore(b.calm, pieceFade)
	return b
}

func (b *sortieMusic) observe(self *combat.Actor) {
	switch {
	case b.dismissed:
	case b.sortie.Outcome == mission.Won:
		b.close(Victory)
	case b.sortie.Outcome == mission.Lost:
		b.close(Defeat)
	case threatened(b.sortie.Battle, self):
		if b.tension == 0 {
			b.mixer.JoinScore(b.combat, combatFade)
		}
		b.tension = combatLingers
	case b.tension > 0:
		b.tension--
		if b.tension == 0 {
			b.mixer.JoinScore(b.calm, calmFade)
		}
	}
}

func (b *sortieMusic) close(with Piece) {
	b.dismissed = true
	b.mixer.PlayScore(b.sounds.Scores[string(with)], pieceFade)
}

// threatened reports whether an actor is in a fight. An enemy that is hidden and holds its fire does not give itself away.
func threatened(b *combat.Battle, self *combat.Actor) bool {
	for i := range b.Events {
		e := &b.Events[i]
		if e.Source != combat.Nobody && e.Actor != combat.Nobody && (e.Actor == self.ID || e.Source == self.ID) && e.Weapon != nil {
			return true
		}
		if e.Kind == combat.Fired && e.Actor != self.ID && e.From.Sub(self.Position).Estimate() < threatRange {
			return true
		}
	}
	return slices.ContainsFunc(b.Actors, func(a *combat.Actor) bool {
		return a.Side != self.Side && a.Able() && len(a.Chassis.Mounts) > 0 &&
			a.Position.Sub(self.Position).Estimate() < threatRange && b.InView(self, a)
	})
}
