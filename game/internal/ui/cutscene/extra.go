package cutscene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/fixed"
)

// extra is an actor playing a role.
type extra struct {
	*combat.Actor
	role     *storyart.Extra
	fresh    herc.State // as it came on
	waypoint int
}

func (t *Cutscene) enter(chassis *herc.Chassis, role *storyart.Extra) extra {
	spawn := combat.Spawn{
		Build: chassis.Stock(), Condition: role.Condition,
		At: t.set.Point(role.At.Vec()), Heading: fixed.Degrees(role.Heading + t.script.Bearing),
	}
	if role.Tally {
		spawn.Side = combat.Tally
	}
	actor := t.battle.Add(spawn)
	if role.Wrecked {
		actor.LayDown()
	}
	return extra{Actor: actor, role: role, fresh: actor.State}
}

// refresh undoes an update's damage and refills the guns, so that a scene can go on for ever.
func (e *extra) refresh() {
	e.Body, e.Reserve, e.Shield = e.fresh.Body, e.fresh.Reserve, e.fresh.Shield
	for slot := range e.Mounts {
		e.Mounts[slot].Rounds = e.fresh.Mounts[slot].Rounds
	}
}

// act returns what the role does in an update.
func (e *extra) act(set *fixed.Frame, update int32) combat.Command {
	command := combat.Command{Throttle: e.Chassis.Gait.TopRate * herc.Rate(e.role.Pace) / 100, Steer: e.steer(set)}
	if e.role.Target == nil {
		const glance, slowness = 14_000, 60 // the sweep of the torso, and the updates that one takes
		command.Twist = fixed.Angle(glance * (noise.Flat(float32(update)/slowness, 0, int(e.ID)) - .5))
		return command
	}
	target := set.Point(*e.role.Target)
	line := target.Sub(e.Eye())
	command.Twist, command.Elevation = line.Heading()-e.Heading, line.Elevation()
	command.Mark = combat.Mark{Point: target}
	const burst, stagger = 36, 13 // updates
	for i, slot := range e.role.Fire {
		if (update+int32(e.ID)*stagger+int32(i)*burst/4)%burst < burst/3 {
			command.Fire = command.Fire.With(slot)
		}
	}
	return command
}

// steer turns toward the next point of the route.
func (e *extra) steer(set *fixed.Frame) fixed.Q10 {
	const arrived fixed.Length = 5000
	if len(e.role.Route) == 0 {
		return 0
	}
	line := set.Point(e.role.Route[e.waypoint].Vec()).Sub(e.Position)
	line.Z = 0
	if line.Estimate() < arrived {
		e.waypoint = (e.waypoint + 1) % len(e.role.Route)
	}
	return fixed.Limit(fixed.Q10((line.Heading()-e.Heading)/6), fixed.One)
}

// catchUp returns the change of throttle that keeps one who is going straight on level with a leader.
func (e *extra) catchUp(lead *extra) herc.Rate {
	if e.role.Pace == 0 || len(e.role.Route) > 0 {
		return 0
	}
	const lagPerRate, most = 60, 30
	lag := lead.Position.Sub(lead.fresh.Position).Length() - e.Position.Sub(e.fresh.Position).Length()
	return herc.Rate(fixed.Limit(lag/lagPerRate, most))
}
