package cockpit

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// tracked returns the target if tracking is on and can follow it: it stands, the sensors have it, and the torso can turn that far.
func (c *controls) tracked() *combat.Actor {
	target := c.target()
	if !c.Track || target == nil || !c.live(target) || !target.Able() || c.sensors.displays[targeting].failed {
		return nil
	}
	bearing := target.Position.Sub(c.self.Position).Heading() - c.self.Heading
	if limit, stop := c.self.Chassis.Twist.Limit, c.twistStop(); stop > 0 && bearing > limit || stop < 0 && bearing < -limit {
		return nil
	}
	return target
}

func (c *controls) toggleTrack() {
	c.Track, c.followedAt = !c.Track, c.now
	if c.Track && c.tracked() == nil {
		c.Track = false
		c.messages.notify("NOTHING", "TO TRACK", Setback)
	}
}

// keepTrack switches tracking off when its target falls, so that it never moves on to another by itself,
// and when it has been unable to follow for longer than it takes to pass a rock.
func (c *controls) keepTrack() {
	const grace = 3 * TicksPerSecond / 2
	switch target := c.target(); {
	case !c.Track || c.tracked() != nil:
		c.followedAt = c.now
	case target == nil || target.Down():
		c.Track = false
	case c.now-c.followedAt > grace:
		c.Track = false
		c.messages.notify("TRACK", "LOST", Setback)
	}
}

// aimOrder is the sections as the pilot steps through them: those that bring a machine down whole, those that kill, and then the guns.
var aimOrder = func() []herc.Section {
	order := []herc.Section{
		herc.LeftShin, herc.RightShin, herc.RearLeftShin, herc.RearRightShin, herc.FrontCockpit, herc.Torso,
		herc.LeftThigh, herc.RightThigh, herc.RearLeftThigh, herc.RearRightThigh, herc.LeftShoulder, herc.RightShoulder,
		herc.LeftBracket, herc.RightBracket, herc.RearCockpit,
	}
	for slot := range herc.SlotCount {
		order = append(order, slot.Section())
	}
	return order
}()

// offers reports whether a section of a target is worth stepping to. Its mounts and its back are only if they house a device or end a stage.
func offers(target *combat.Actor, s herc.Section) bool {
	minor := s == herc.LeftBracket || s == herc.RightBracket || s == herc.RearCockpit
	endsStage := slices.ContainsFunc(target.Chassis.Phases, func(p herc.Phase) bool { return slices.Contains(p.Lost, s) })
	return target.HasBulk(s) && (!minor || endsStage || DeviceIn(target.Chassis, s) != "")
}

// sectionOf returns the section of a target that the pilot has chosen, if there is one.
func (s *Switches) sectionOf(target *combat.Actor) (herc.Section, bool) {
	if s.section == 0 || target == nil || !target.Able() || !offers(target, aimOrder[s.section-1]) {
		return 0, false
	}
	return aimOrder[s.section-1], true
}

// nextSection steps to the next that the target has, and after the last to none.
func (c *controls) nextSection() {
	target := c.target()
	if target == nil || !target.Able() || c.sensors.out(targeting) {
		c.messages.notify("NO", "TARGET", Setback)
		return
	}
	for c.section++; c.section <= len(aimOrder); c.section++ {
		if offers(target, aimOrder[c.section-1]) {
			return
		}
	}
	c.section = 0
}

// keepSection moves the choice from a leg that has been shot off to the nearest shin, since a quadruped has to lose two.
// Any other choice is kept for the next target that has such a section.
func (c *controls) keepSection() {
	for i := range c.sortie.Events {
		e := &c.sortie.Events[i]
		if c.section > 0 && e.Kind == combat.SectionLost && e.Actor == c.Target && e.Section == aimOrder[c.section-1] &&
			e.Section.IsLeg() && c.target().Able() && !c.sensors.out(targeting) {
			c.section = c.nearestShin(c.target())
		}
	}
}

// nearestShin returns the place in aimOrder, from 1, of the shin that the target's body is least likely to hide; 0 if it has none.
func (c *controls) nearestShin(target *combat.Actor) (place int) {
	const shins = 4
	var least fixed.Length
	for i, shin := range aimOrder[:shins] {
		if !target.HasBulk(shin) {
			continue
		}
		if distance := target.SectionAt(shin, fixed.One).Sub(c.self.Position).Length(); place == 0 || distance < least {
			place, least = i+1, distance
		}
	}
	return place
}
