package play

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// legs reads the throttle and the steering.
type legs struct {
	steer   float32 // as held now
	latched float32 // as first pressed since the last update, so that a tap is not lost
	notch   float32 // seconds that the lever still rests at the stop
	lever   float32 // where a throttle lever last was
	pushing bool
	// aligning is set while the legs are coming round to where the torso points.
	aligning bool
	// underTorso is set from then until the pilot steers, since the legs take a moment to stop turning.
	underTorso bool
	detour     detour
	// bumped is set from a collision until the machine is clear of wrecks and friends. If the pilot walks on, it pushes past them.
	bumped bool
}

// either returns 1, -1 or 0, as one or the other of two actions is held.
func either(in *input.State, positive, negative input.Action) (sum float32) {
	if in.Held(positive, true) {
		sum++
	}
	if in.Held(negative, true) {
		sum--
	}
	return sum
}

func (l *legs) read(s *Session, in *input.State, seconds float32) {
	l.readThrottle(&s.Cockpit.Throttle, in, seconds)
	stick, _ := in.Axis(input.Steer)
	wasSteering := l.steer != 0
	l.steer = geom.Clamp(either(in, input.TurnRight, input.TurnLeft)+stick, -1, 1)
	const squared = 250 // angle units of twist that count as none
	l.aligning = (l.aligning || in.Pressed(input.AlignLegs)) && l.steer == 0 && geom.Abs(s.aim.shown.twist) > squared
	l.underTorso = (l.aligning || l.detour.active || l.underTorso) && l.steer == 0
	if l.aligning {
		l.steer = steerThrough(s, s.aim.shown.twist)
	}
	if l.steer != 0 && !wasSteering {
		l.latched = l.steer
	}
}

// readThrottle moves the lever. It catches for a moment at the stop, so that one can halt without overshooting into reverse.
func (l *legs) readThrottle(throttle *float32, in *input.State, seconds float32) {
	const perSecond, perTap, notchTime = 1.7, .12, .4
	if lever, live := in.Axis(input.Lever); live && geom.Abs(lever-l.lever) > .01 {
		*throttle, l.lever = lever, lever
	}
	stick, _ := in.Axis(input.Drive)
	push := geom.Clamp(either(in, input.Faster, input.Slower)+stick, -1, 1)
	step := push * perSecond * seconds
	if push != 0 && !l.pushing {
		step, l.notch = step+push*perTap, 0
	}
	l.pushing = push != 0
	l.notch -= seconds
	if l.notch > 0 {
		return
	}
	if *throttle != 0 && *throttle*(*throttle+step) <= 0 {
		*throttle, l.notch = 0, notchTime
		return
	}
	*throttle = geom.Clamp(*throttle+step, -1, 1)
}

// steerThrough returns the steering that turns the legs through an angle, easing off so as not to overshoot.
func steerThrough(s *Session, angle float32) float32 {
	return geom.Clamp(angle/(3*float32(s.self.Chassis.Gait.Steering.Rate)), -1, 1)
}

// take puts the steering into a command. The legs find their own way only while the pilot walks on without steering.
func (l *legs) take(s *Session, c *combat.Command) {
	steer := cmp.Or(l.steer, l.latched)
	l.latched = 0
	l.bumped = l.bumped && isUpAgainstObstacle(s.Sortie.Battle, s.self)
	c.Push = l.bumped && c.Throttle != 0
	if c.Throttle <= 0 || steer != 0 && !l.aligning || s.Pilot != nil || c.Unaided.Steering {
		l.detour.active = false
	} else {
		if l.aligning {
			l.detour.course = s.facing(fixed.One)
		}
		if heading, wait := l.detour.plan(s.Sortie.Battle, s.self); l.detour.active {
			steer = steerThrough(s, float32(heading-s.self.Heading))
			if wait {
				c.Throttle = 0
			}
		}
	}
	c.Steer = fixed.Q10(steer * float32(fixed.One))
}
