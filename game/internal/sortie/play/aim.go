package play

import (
	"math"

	"scrapsiege/game/internal/input"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// bearing is a twist from the legs and an elevation, in the battle's angle units but with fractions.
type bearing struct{ twist, elevation float32 }

func (b bearing) angles() (twist, elevation fixed.Angle) {
	return fixed.Angle(geom.Floor(b.twist + .5)), fixed.Angle(geom.Floor(b.elevation + .5))
}

const unitsPerRadian = 32768 / math.Pi

// aim is where the view points. It answers the mouse on the very next frame, no
// faster than the torso could turn, and the battle's torso follows it.
type aim struct {
	wanted, shown bearing
	pushed        float32 // seconds that an aiming key has been held
	heading       fixed.Angle
	tracker       tracker
}

func (a *aim) read(s *Session, in *input.State, seconds float32) {
	if s.self.Down() {
		return
	}
	// One step of sensitivity is this many angle units for each unit that the mouse moves.
	const perStep = 1.5
	gain := float32(s.settings.Sensitivity) * perStep / s.eyes.zoom
	move := bearing{in.Motion.X * gain, -in.Motion.Y * gain}
	if s.settings.InvertMouse {
		move.elevation = -move.elevation
	}
	// The mouse may get only a little ahead of the torso, or the view would drift on after the hand has stopped.
	const lead = 3 // updates
	chassis := s.self.Chassis
	nudge := func(wanted *float32, shown, by float32, servo herc.Servo) {
		reach := max(lead*float32(servo.Rate), geom.Abs(*wanted-shown))
		*wanted = geom.Clamp(*wanted+by, shown-reach, shown+reach)
	}
	push := a.push(in, seconds)
	perFrame := fixed.UpdatesPerSecond * seconds / s.eyes.zoom
	nudge(&a.wanted.twist, a.shown.twist, move.twist+push.twist*float32(chassis.Twist.Rate)*perFrame*.8, chassis.Twist)
	nudge(&a.wanted.elevation, a.shown.elevation, move.elevation+push.elevation*float32(chassis.Elevation.Rate)*perFrame*.5, chassis.Elevation)
	if in.Pressed(input.CentreTorso) {
		a.wanted, s.Cockpit.Track = bearing{}, false
	}
}

// push returns the keys' and sticks' demand, from -1 to 1. A key starts gently, so that a tap can pick out a shin.
func (a *aim) push(in *input.State, seconds float32) bearing {
	keys := bearing{either(in, input.TwistRight, input.TwistLeft), either(in, input.AimUp, input.AimDown)}
	a.pushed += seconds
	if keys == (bearing{}) {
		a.pushed = 0
	}
	ramp := .09 + .91*geom.Smooth(.08, .75, a.pushed)
	curved := func(axis input.Axis) float32 {
		v, _ := in.Axis(axis)
		return v * (.2 + .8*v*v)
	}
	return bearing{keys.twist*ramp + curved(input.Twist), keys.elevation*ramp + curved(input.Elevate)}
}

// follow moves the view toward what is wanted, once the battle has moved on.
func (a *aim) follow(s *Session, seconds float32) {
	heading := s.heading()
	if s.legs.underTorso { // the view holds still while the legs come round under it
		turned := float32(heading - a.heading)
		a.wanted.twist, a.shown.twist, a.tracker.at.twist = a.wanted.twist-turned, a.shown.twist-turned, a.tracker.at.twist-turned
	}
	a.heading = heading
	if s.self.Down() {
		return
	}
	if s.Pilot != nil {
		a.wanted = bearing{float32(s.self.Twist.Angle), float32(s.self.Elevation.Angle)}
	}
	a.track(s, seconds)
	turn := func(shown, wanted *float32, servo herc.Servo, beyond fixed.Angle) {
		*wanted = geom.Clamp(*wanted, -float32(servo.Limit)-float32(beyond), float32(servo.Limit))
		most := float32(servo.Rate) * fixed.UpdatesPerSecond * seconds
		*shown += geom.Clamp(*wanted-*shown, -most, most)
	}
	turn(&a.shown.twist, &a.wanted.twist, s.self.Chassis.Twist, 0)
	turn(&a.shown.elevation, &a.wanted.elevation, s.self.Chassis.Elevation, s.dip())
}

// dip returns how far the view may go below the torso's lowest stop, to reach an enemy underfoot. The guns follow on their swivels.
func (s *Session) dip() fixed.Angle {
	const steepest = fixed.QuarterTurn / 90 * 58 // beyond which the picture is all stretch
	if !s.settings.Assists.Swivel {
		return 0
	}
	return max(min(s.Sortie.Rules.Gimbal, steepest-s.self.Chassis.Elevation.Limit), 0)
}

// squareUp keeps the view still when the battle turns a crippled machine's legs to meet its torso.
func (a *aim) squareUp(turn fixed.Angle) {
	a.shown.twist -= float32(turn)
	a.wanted = a.shown
}
