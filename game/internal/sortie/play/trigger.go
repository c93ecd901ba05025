package play

import (
	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// trigger reads the fire buttons.
type trigger struct {
	held    herc.Slots
	pressed herc.Slots  // since the last update, even if let go again
	mark    combat.Mark // what the reticle was on at that press
}

func (t *trigger) read(s *Session, in *input.State) {
	var held herc.Slots
	for group := range herc.GroupCount {
		if in.Held(input.Fire1+input.Action(group), !s.PointerFree) {
			held |= s.Cockpit.Groups[group]
		}
	}
	if fresh := held &^ t.held; fresh != 0 {
		t.pressed, t.mark = t.pressed|fresh, s.view.Sighting.Mark
	}
	t.held = held
}

// take puts the triggers into a command.
func (t *trigger) take(s *Session, c *combat.Command) {
	c.Fire, c.Mark = t.held|t.pressed, t.mark
	seen := s.sight(fixed.One)
	if t.pressed == 0 {
		c.Mark = seen.Mark
	}
	t.pressed = 0
	var masked herc.Slots
	if !c.Unaided.Interlock {
		masked = s.masked(c.Fire, c.Mark)
	}
	c.Fire, s.view.Interlocked = c.Fire&^masked, masked != 0
	if c.Fire != 0 && !c.Unaided.Targeting {
		s.Cockpit.Engage(c.Mark.On)
	}
	// A hand-steered missile chases the reticle for as long as its trigger is held, and holds back the next.
	missile := s.Cockpit.Missile()
	for slot, fitting := range s.self.Loadout {
		if fitting.Seeker != herc.ManualSeeker || !c.Fire.Has(herc.Slot(slot)) {
			continue
		}
		c.Guidance = s.Sortie.GuideToward(s.self, s.Sortie.PointOf(seen.Mark))
		if missile != nil && missile.Steered {
			c.Fire &^= herc.Slots(0).With(herc.Slot(slot))
		}
	}
}
