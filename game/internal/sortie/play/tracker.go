package play

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// tracker is what the torso is following. It holds a machine's middle exactly. On a chosen
// section it trails the limb's own swing and wanders a little, so a steady hand does better.
type tracker struct {
	target  combat.ActorID
	section herc.Section // noSection for the machine's middle
	at      bearing      // where it pointed in the last frame
	offset  geom.Vec     // of the point that it follows, from the machine's position
	seconds float32
}

const noSection = herc.SectionCount

// point returns the place in the world to follow, after some seconds more.
func (t *tracker) point(target *combat.Actor, blend fixed.Q10, seconds float32) geom.Vec {
	const lag = .12 // seconds
	base, wanted := rig.Vec(target.Prior.Position.Mix(target.Pose.Position, blend)), geom.Vec{Z: float32(target.Chassis.Shield.Height)}
	if t.section != noSection {
		wanted = rig.Vec(target.SectionAt(t.section, blend)).Sub(base)
	}
	t.offset, t.seconds = t.offset.Mix(wanted, 1-geom.Exp(-seconds/lag)), t.seconds+seconds
	return base.Add(t.offset)
}

// wander returns the tracker's own error.
func (t *tracker) wander() bearing {
	const most = float32(fixed.QuarterTurn) / 90 * .7 // of a degree
	if t.section == noSection {
		return bearing{}
	}
	return bearing{most * geom.Sin(2.3*t.seconds) * geom.Sin(.9*t.seconds+1), most * geom.Sin(1.7*t.seconds)}
}

// track swings to a new target or section, and after that adds only its movement, so that the pilot can trim the aim.
// When there is nothing to follow, the view stays where it is.
func (a *aim) track(s *Session, seconds float32) {
	t, target := &a.tracker, s.Cockpit.Tracked()
	if target == nil {
		if t.target != combat.Nobody {
			a.wanted, t.target = a.shown, combat.Nobody
		}
		return
	}
	section, chosen := s.Cockpit.Section()
	if !chosen {
		section = noSection
	}
	fresh := t.target != target.ID || t.section != section
	if fresh {
		const atOnce = 100 // seconds
		t.target, t.section = target.ID, section
		t.point(target, s.updates.Blend(), atOnce)
	}
	line, off := t.point(target, s.updates.Blend(), seconds).Sub(rig.Vec(s.eye(s.updates.Blend()))), t.wander()
	now := bearing{float32(fixed.Angle(int(line.Yaw()*unitsPerRadian))-a.heading) + off.twist, line.Pitch()*unitsPerRadian + off.elevation}
	limit, lowest := float32(s.self.Chassis.Twist.Limit), -float32(s.self.Chassis.Elevation.Limit+s.dip())
	if fresh || geom.Abs(t.at.twist) > limit || t.at.elevation < lowest { // at a stop, any trim has been lost
		a.wanted, t.at = now, now
	}
	a.wanted, t.at = bearing{a.wanted.twist + now.twist - t.at.twist, a.wanted.elevation + now.elevation - t.at.elevation}, now
	// A pilot who has turned this far off is looking for something else.
	const mostTrim = float32(fixed.QuarterTurn / 3)
	if geom.Abs(now.twist) < limit && geom.Abs(a.wanted.twist-now.twist) > mostTrim {
		s.Cockpit.Track, t.target = false, combat.Nobody
	}
}
