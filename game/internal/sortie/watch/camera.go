package watch

import (
	"image"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/firstperson"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Camera is a way of watching.
type Camera uint8

// The cameras.
const (
	Inside Camera = iota // the subject's cockpit
	Chase                // follows the subject
	Free                 // goes where it is flown
	CameraCount
)

var cameraNames = []string{"cockpit", "chase", "free"}

// String returns the camera's name.
func (c Camera) String() string { return cameraNames[c] }

// orbitRig is where the outside cameras are.
type orbitRig struct {
	camera Camera
	// The chase camera trails the way that the subject faces. orbit is in radians from straight
	// behind, and distance and height are in the radii of its shield.
	facing, orbit, distance, height float32
	// The free camera. slope is that of its line of sight.
	eye        geom.Vec
	yaw, slope float32
}

// trail swings the chase camera round after the subject, gently enough that a twitching torso does not shake it.
func (r *orbitRig) trail(facing, seconds float32) {
	gap := facing - r.facing
	r.facing += geom.Atan2(geom.Sin(gap), geom.Cos(gap)) * (1 - geom.Exp(-1.5*seconds))
}

// Camera returns the camera that is in use.
func (t *Viewer) Camera() Camera { return t.rig.camera }

// Use changes camera. The free one starts from where the chase camera is.
func (t *Viewer) Use(c Camera) {
	r := &t.rig
	if c == Free {
		r.eye, r.yaw, r.slope = t.chase()
	} else {
		r.orbit, r.distance, r.height = -.32, 4, .55
	}
	r.camera = c
}

// Push is a movement of the camera. Turn and Tilt are in radians, and Ahead and Rise in seconds at full speed.
type Push struct{ Turn, Tilt, Ahead, Rise float32 }

// Move flies the free camera, or takes the chase camera round its subject.
func (t *Viewer) Move(p Push) {
	r := &t.rig
	if r.camera != Free {
		r.orbit += p.Turn
		r.distance = geom.Clamp(r.distance*geom.Exp(-p.Ahead), 2, 20)
		r.height = geom.Clamp(r.height+2*(p.Rise-p.Tilt), -.6, .6*r.distance)
		return
	}
	const speed, ceiling = 22_000, 40_000
	r.yaw, r.slope = r.yaw+p.Turn, geom.Clamp(r.slope+p.Tilt, -.8, .5)
	eye := r.eye.Add(geom.Toward(r.yaw).Mul(p.Ahead).Add(geom.Vec{Z: p.Rise / 2}).Mul(speed))
	edge := float32(t.Sortie.Ground.Extent())
	r.eye = geom.Vec{X: geom.Clamp(eye.X, -edge, edge), Y: geom.Clamp(eye.Y, -edge, edge), Z: min(eye.Z, ceiling)}
	r.eye = t.aboveGround(r.eye)
}

// facing returns the way that the subject's torso points, as drawn.
func (t *Viewer) facing() float32 {
	return rig.Vec(t.Subject.BoneAt(herc.TorsoBone, t.updates.Blend()).Y).Yaw()
}

func (t *Viewer) chase() (eye geom.Vec, yaw, slope float32) {
	a, r := t.Subject, &t.rig
	radius := float32(a.Chassis.Shield.Radius)
	centre := rig.Vec(a.Prior.Position.Mix(a.Pose.Position, t.updates.Blend())).Add(geom.Vec{Z: float32(a.Chassis.Shield.Height)})
	yaw = r.facing + r.orbit
	eye = centre.Add(geom.Toward(yaw).Mul(-r.distance).Add(geom.Vec{Z: r.height}).Mul(radius))
	eye = t.aboveGround(t.clearOfScenery(centre, t.aboveGround(eye)))
	return eye, yaw, (centre.Z - eye.Z) / max(geom.Hypot(centre.X-eye.X, centre.Y-eye.Y), radius)
}

func (t *Viewer) aboveGround(eye geom.Vec) geom.Vec {
	eye.Z = max(eye.Z, float32(t.Sortie.Ground.Land.Above(rig.Fixed(eye).Sub(fixed.Vec{Z: 1}), firstperson.Lowest).Z))
	return eye
}

// clearOfScenery brings an eye toward what it looks at, until nothing stands between them.
func (t *Viewer) clearOfScenery(centre, eye geom.Vec) geom.Vec {
	const margin, least = 600, .4
	line := rig.Fixed(eye.Sub(centre))
	open := t.Sortie.Ground.Raycast(rig.Fixed(centre), line.Unit(), line.Length()+margin) - margin
	return centre.Mix(eye, max(float32(open)/float32(max(line.Length(), 1)), least))
}

func (t *Viewer) outside() render.Camera {
	eye, yaw, slope := t.rig.eye, t.rig.yaw, t.rig.slope
	if t.rig.camera == Chase {
		eye, yaw, slope = t.chase()
	}
	return render.Centred(firstperson.Focal, render.Height/2).Along(eye, yaw, slope)
}

// inside returns what the subject's pilot sees.
func (t *Viewer) inside() cockpit.View {
	a, blend := t.Subject, t.updates.Blend()
	eye := firstperson.Eye(t.Sortie.Ground, a, blend)
	// A joint's rate is what it turned by in the last update, so this is where it stood between the two.
	between := func(j herc.Joint) fixed.Angle { return j.Angle - fixed.Scale(j.Rate, fixed.One-blend) }
	view := cockpit.View{Blend: blend, Twist: between(a.Twist), Elevation: between(a.Elevation), Reticle: image.Pt(render.Width/2, render.Height/2)}
	if a == t.Sortie.Player {
		view.Reticle = firstperson.Reticle(t.Cockpit)
	}
	heading := fixed.Mix(a.Prior.Heading, a.Pose.Heading, blend) + view.Twist
	view.Sighting = t.Sortie.Sight(a, eye, heading, view.Elevation, blend)
	view.Camera = firstperson.Camera(eye, rig.Radians(heading), rig.Radians(view.Elevation), 1, view.Reticle)
	return view
}

// Shooter returns a machine that fired in the last update and is not the subject, or nil.
func (t *Viewer) Shooter() *combat.Actor {
	for _, e := range t.Sortie.Events {
		if a := t.Sortie.Actor(e.Actor); e.Kind == combat.Fired && a != t.Subject && a.Chassis.Kind == herc.Walker {
			return a
		}
	}
	return nil
}
