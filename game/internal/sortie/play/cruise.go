package play

import (
	"slices"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

const (
	// fastTime is how many times as fast the battle runs while nothing threatens.
	fastTime = 4
	// contactRange is 400 m. An enemy that turns up further off than that is no reason to stop.
	contactRange fixed.Length = 66_000
	// quietUpdates is how long after a shot at the company the clock may be hurried again.
	quietUpdates = 3 * fixed.UpdatesPerSecond
)

// cruise gets the pilot over the ground between fights: it walks to the waypoint, and runs the
// clock fast. It only shapes Commands and counts updates, so the battle and its replay know nothing of it.
type cruise struct {
	walking, fast bool
	guide         guide

	throttle float32 // where the lever was left, so that any hand on it shows
	turned   float32 // how far the mouse has moved since the clock was hurried
	known    []bool  // by actor: those that were in contact when it began
	quietAt  int32   // the update from which nobody has been shot at for long enough
}

// Actions that do not count as taking the controls. Aiming ends fast time, but a pilot may look about while the legs walk.
var (
	glances = []input.Action{
		input.AutoWalk, input.FastTime, input.Zoom, input.ZoomIn, input.ZoomOut, input.GlanceLeft, input.GlanceRight,
		input.LeftPage, input.RightPage, input.Outside, input.NightSights, input.RadarRange,
	}
	aiming = []input.Action{input.TwistLeft, input.TwistRight, input.AimUp, input.AimDown, input.CentreTorso}
)

// read must follow the reading of the legs.
func (c *cruise) read(s *Session, in *input.State) {
	const jitter = 30 // units of the mouse's travel
	driven := s.legs.steer != 0 || s.Cockpit.Throttle != c.throttle
	twist, _ := in.Axis(input.Twist)
	c.turned += in.Motion.Len()
	aimed := c.turned > jitter || twist != 0
	for action := range input.ActionCount {
		if in.Pressed(action) && !slices.Contains(glances, action) {
			aimed, driven = true, driven || !slices.Contains(aiming, action)
		}
	}
	walking, fast := c.walking, c.fast
	c.walking, c.fast = walking && !driven, fast && !driven && !aimed
	if in.Pressed(input.AutoWalk) {
		c.walking = !walking && c.startWalking(s)
	}
	if in.Pressed(input.FastTime) {
		c.fast = !fast && c.startHurrying(s)
	}
	c.throttle = s.Cockpit.Throttle
}

func (c *cruise) startWalking(s *Session) bool {
	if _, _, ok := s.Sortie.Waypoint(); !ok || s.self.Down() {
		s.Cockpit.Refuse("NO", "WAYPOINT")
		return false
	}
	c.noteContacts(s)
	c.guide.start(s.Sortie)
	s.aim.wanted, s.Cockpit.Track = bearing{}, false
	return true
}

func (c *cruise) startHurrying(s *Session) bool {
	if c.threatened(s) {
		s.Cockpit.Refuse("TOO NEAR", "THE FIGHT")
		return false
	}
	c.noteContacts(s)
	c.turned = 0
	return true
}

// noteContacts marks the enemies that are in contact, and reports whether any of them is new.
func (c *cruise) noteContacts(s *Session) (fresh bool) {
	if !c.walking && !c.fast {
		c.known = make([]bool, len(s.Sortie.Actors))
	}
	for i, a := range s.Sortie.Actors {
		if !c.known[i] && s.Cockpit.Senses(a) && s.distanceTo(a) < contactRange {
			c.known[i], fresh = true, true
		}
	}
	return fresh
}

// threatened reports whether the company has just been shot at or is about to be, or the instruments show an enemy that nearly could.
func (c *cruise) threatened(s *Session) bool {
	const margin = 4000
	return s.Sortie.Updates < c.quietAt || s.Cockpit.Threatened() || s.Cockpit.Incoming() || slices.ContainsFunc(s.Sortie.Actors, func(a *combat.Actor) bool {
		for slot := range herc.SlotCount {
			if a.Armed(slot) && s.distanceTo(a) < a.Loadout[slot].Weapon.Range+margin {
				return s.Cockpit.Senses(a)
			}
		}
		return false
	})
}

// observe ends the cruise at a contact, a blow, or the end of the mission.
func (c *cruise) observe(s *Session) {
	for i := range s.Sortie.Events {
		e := &s.Sortie.Events[i]
		if hit := s.Sortie.Actor(e.Actor); (e.Kind == combat.ShieldHeld || e.Kind == combat.ShieldFailed) && hit.Side == s.self.Side {
			c.quietAt, c.walking = s.Sortie.Updates+quietUpdates, c.walking && hit != s.self
		}
	}
	switch {
	case !c.walking && !c.fast:
	case s.self.Down() || s.Sortie.Outcome != mission.Undecided || s.Cockpit.Throttle != c.throttle: // a collision closes it
		c.walking, c.fast = false, false
	case c.noteContacts(s):
		if c.walking {
			s.Cockpit.Throttle = 0
		}
		c.walking, c.fast = false, false
		s.Cockpit.Notify("NEW", "CONTACT")
	default:
		c.fast = c.fast && !c.threatened(s)
	}
}

// drive sets the throttle lever for the next update, and returns the steering, if the machine is walking by itself.
func (c *cruise) drive(s *Session) (steer float32, driving bool) {
	if !c.walking {
		return 0, false
	}
	heading, throttle, arrived := c.guide.next(s.Sortie)
	s.Cockpit.Throttle, c.throttle = throttle, throttle
	if arrived {
		c.walking, c.fast = false, false
		s.Cockpit.Notify("WAYPOINT", "REACHED")
	}
	return steerThrough(s, float32(heading-s.self.Heading)), true
}

// pace returns how much of the battle's time passes in some of the player's.
func (c *cruise) pace(elapsed time.Duration) time.Duration {
	if c.fast {
		return elapsed * fastTime
	}
	return elapsed
}

func (s *Session) distanceTo(a *combat.Actor) fixed.Length {
	return a.Position.Sub(s.self.Position).Length()
}
