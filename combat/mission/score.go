package mission

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
)

// Score is how the player has fought.
type Score struct {
	Shots        int32       `json:"shots,omitzero"`
	Hits         int32       `json:"hits,omitzero"`          // on an enemy or its shield
	FriendlyHits int32       `json:"friendly_hits,omitzero"` // likewise, on a friend
	HitsTaken    int32       `json:"hits_taken,omitzero"`    // that got through the shield
	ArmourLost   herc.Damage `json:"armour_lost,omitzero"`   // from the body, by any cause

	// Damage to the enemy's shields and armour: the player's, the parts of that dealt from afar and by missiles, and the whole squad's.
	Dealt      int64 `json:"dealt,omitzero"`
	Sniped     int64 `json:"sniped,omitzero"`
	ByMissile  int64 `json:"by_missile,omitzero"`
	SquadDealt int64 `json:"squad_dealt,omitzero"`
}

// Accuracy returns the hits in a hundred shots. One beam can hit two machines, so it is capped.
func (s *Score) Accuracy() int32 { return min(s.Hits, s.Shots) * 100 / max(s.Shots, 1) }

// keepScore counts the last update's events.
func (s *Sortie) keepScore() {
	score, player := &s.Score, s.Player
	for i := range s.Events {
		e := &s.Events[i]
		s.countDamage(e)
		switch {
		case e.Kind == combat.Fired && e.Actor == player.ID:
			score.Shots++
		case e.Actor == player.ID && isWound(e) && e.Section < herc.BodySections:
			score.ArmourLost += e.Amount - e.Overflow
		case e.Actor == player.ID && s.reachedBody(i):
			score.HitsTaken++
		case e.Source != player.ID || e.Kind != combat.ShieldHeld && !s.reachedBody(i):
		case s.Actor(e.Actor).Side == player.Side:
			score.FriendlyHits++
		default:
			score.Hits++
		}
	}
}

// snipingFrom is the range beyond which most of the Tally's pilots will not spend a shell unless they are hit.
const snipingFrom = 30_000

func (s *Sortie) countDamage(e *combat.Event) {
	amount, score := int64(e.Drained), &s.Score
	if isWound(e) {
		amount = int64(e.Amount)
	}
	if amount == 0 || e.Source == combat.Nobody || int(e.Source) > 1+len(s.wingmates) || s.Actor(e.Actor).Side == s.Player.Side {
		return
	}
	score.SquadDealt += amount
	if e.Source != s.Player.ID {
		return
	}
	score.Dealt += amount
	if s.distanceTo(e.At) > snipingFrom {
		score.Sniped += amount
	}
	if e.Weapon != nil && e.Weapon.Family == herc.Missile {
		score.ByMissile += amount
	}
}

// Share returns the player's part of the squad's damage, in percent.
func (s *Score) Share() int32 { return percent(s.Dealt, s.SquadDealt) }

// Habits returns the parts of the player's damage that were dealt from afar and by missiles, in percent.
func (s *Score) Habits() (sniping, missiles int32) {
	return percent(s.Sniped, s.Dealt), percent(s.ByMissile, s.Dealt)
}

func percent(part, whole int64) int32 { return int32(part * 100 / max(whole, 1)) }

func isWound(e *combat.Event) bool { return e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated }

// reachedBody reports whether an event is a shot going through a shield and on to the machine. One can pass between the legs.
func (s *Sortie) reachedBody(event int) bool {
	e, rest := &s.Events[event], s.Events[event+1:]
	return e.Kind == combat.ShieldFailed && len(rest) > 0 && isWound(&rest[0]) && rest[0].Actor == e.Actor && rest[0].Source == e.Source
}
