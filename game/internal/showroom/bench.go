package showroom

import (
	"image"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/scene"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Actor returns the machine on show.
func (s *Showroom) Actor() *combat.Actor { return s.actor }

// View returns the view that Draw takes.
func (s *Showroom) View(area image.Rectangle, bearing float32) scene.View {
	return s.scene.Portrait(s.actor.ID, area, bearing, fixed.Q10(s.sinceUpdate*time.Duration(fixed.One)/updateTime))
}

// Shoot delivers a shot to one section, and returns its events, which last until the next update.
func (s *Showroom) Shoot(shot combat.Shot, section herc.Section) []combat.Event {
	s.battle.Deliver(shot, s.actor, section)
	s.scene.Observe()
	return s.battle.Events
}
