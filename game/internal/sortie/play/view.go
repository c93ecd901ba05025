package play

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/firstperson"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const (
	fullZoom  = 2.6
	glanceYaw = 1.3 // radians
)

// eyes is how the pilot is looking, apart from where the guns point.
type eyes struct {
	zoomed, outside, amplified bool
	zoom                       float32 // from 1 to fullZoom
	glance                     float32 // from -1 to 1
}

func (e *eyes) read(in *input.State, seconds float32) {
	e.zoomed = (e.zoomed != in.Pressed(input.Zoom) || in.Pressed(input.ZoomIn)) && !in.Pressed(input.ZoomOut)
	e.outside = e.outside != in.Pressed(input.Outside)
	e.amplified = e.amplified != in.Pressed(input.NightSights)
	approach := func(v *float32, goal, perSecond float32) {
		*v += geom.Clamp(goal-*v, -perSecond*seconds, perSecond*seconds)
	}
	zoom := float32(1)
	if e.zoomed {
		zoom = fullZoom
	}
	approach(&e.zoom, zoom, 10)
	approach(&e.glance, either(in, input.GlanceRight, input.GlanceLeft), 5)
}

// heading returns the way that the legs face, as drawn.
func (s *Session) heading() fixed.Angle {
	return fixed.Mix(s.self.Prior.Heading, s.self.Pose.Heading, s.updates.Blend())
}

// eye returns the point that the picture is seen from.
func (s *Session) eye(blend fixed.Q10) fixed.Vec {
	if !s.eyes.outside {
		return firstperson.Eye(s.Sortie.Ground, s.self, blend)
	}
	size := s.self.Chassis.Eye.Z + s.self.Chassis.Gait.Height + s.self.Chassis.Waist.Z
	behind := fixed.Upright(s.self.Prior.Position.Mix(s.self.Position, blend), s.facing(blend))
	return s.Sortie.Ground.Land.Above(behind.Point(fixed.Vec{X: size * 3 / 4, Y: -size * 3, Z: size * 3 / 2}), max(size/2, firstperson.Lowest))
}

func (s *Session) facing(blend fixed.Q10) fixed.Angle {
	twist, _ := s.aim.shown.angles()
	return fixed.Mix(s.self.Prior.Heading, s.self.Pose.Heading, blend) + twist
}

// sight returns what is under the reticle in the picture of a moment.
func (s *Session) sight(blend fixed.Q10) combat.Sighting {
	_, elevation := s.aim.shown.angles()
	return s.Sortie.Sight(s.self, s.eye(blend), s.facing(blend), elevation, blend)
}

// look works out the picture of this moment, without drawing it.
func (s *Session) look() {
	blend, e, v := s.updates.Blend(), &s.eyes, &s.view
	v.Blend, v.Sighting = blend, s.sight(blend)
	v.Twist, v.Elevation = s.aim.shown.angles()
	v.Zoomed, v.Amplified, v.Outside = e.zoomed, e.amplified, e.outside
	v.AutoWalk, v.FastTime = s.cruise.walking, s.cruise.fast
	v.Glance = e.glance * (1.5 - .5*e.glance*e.glance) // eased
	v.Reticle = firstperson.Reticle(s.Cockpit)

	pitch := s.aim.shown.elevation / unitsPerRadian
	if s.self.Down() && !e.outside {
		// The guns go slack, and the view goes down with the cockpit.
		forward := rig.Vec(s.self.BoneAt(herc.TorsoBone, blend).Y)
		pitch = geom.Clamp(pitch+forward.Pitch()*.6, -.5, .5)
	}
	yaw := rig.Radians(s.heading()) + s.aim.shown.twist/unitsPerRadian + v.Glance*glanceYaw
	v.Camera = firstperson.Camera(s.eye(blend), yaw, pitch, geom.Mix(e.zoom, 1, geom.Abs(v.Glance)), v.Reticle)
}

// View returns how the world is being seen.
func (s *Session) View() *cockpit.View { return &s.view }

// Draw paints the whole frame, and returns how many machines were in view.
func (s *Session) Draw(f *render.Frame) (machinesInView int) {
	v := &s.view
	world := scene.View{
		Camera: v.Camera, Rows: min(s.Cockpit.Layout.Rows+cockpit.MaxJolt, render.Height), Blend: v.Blend,
		Inside: s.self.ID, Amplified: v.Amplified, Calm: s.settings.ReduceFlash,
	}
	s.drawMissileView(world)
	if v.Outside || v.Glance != 0 || s.self.Down() {
		world.Rows = render.Height
	}
	if v.Outside {
		world.Inside = combat.Nobody
	}
	machinesInView = s.Scene.Draw(f, world)
	if s.self.Down() && !v.Outside {
		tilt(f, rig.Vec(s.self.BoneAt(herc.TorsoBone, v.Blend).X).Z/fixed.Unit)
	}
	s.Cockpit.Draw(f, v)
	return machinesInView
}

func (s *Session) drawMissileView(world scene.View) {
	s.view.Missile = nil
	missile := s.Cockpit.Missile()
	if missile == nil || !s.Cockpit.Showing(cockpit.CameraPage) {
		return
	}
	const wide, nose = 80, 700
	size, direction := cockpit.MissileView(), fixed.Direction(missile.Heading, missile.Elevation)
	eye := rig.Vec(s.Sortie.Ground.Land.Above(missile.Prior.Mix(missile.At, world.Blend).Add(direction.Times(nose)), 100))
	rise := float32(direction.Z) / float32(max(direction.Level().Length(), 1))
	world.Rows, world.Amplified = size.Y, false
	lens := render.Lens{Focal: wide, X: float32(size.X) / 2, Y: float32(size.Y) / 2}
	world.Camera = lens.Along(eye, rig.Radians(missile.Heading), geom.Clamp(rise, -3, 3))
	s.Scene.Draw(&s.missile, world)
	s.view.Missile = &s.missile
}

// tilt slides the picture's columns up and down. The camera cannot roll, and for a cockpit on its side this serves.
func tilt(f *render.Frame, rightSideUp float32) {
	var column [render.Height]render.Ink
	for x := range render.Width {
		drop := geom.Floor(float32(x-render.Width/2)*rightSideUp*.7 + .5)
		for y := range column {
			column[y] = f.Pix[y][x]
		}
		for y := range column {
			from := max(y-drop, drop-y) // beyond the picture's edge is its reflection
			f.Pix[y][x] = column[max(min(from, 2*render.Height-1-from), 0)]
		}
	}
}
