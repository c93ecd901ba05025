package scene

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Portrait returns a view in which one actor fills an area. It is seen from a
// bearing, in radians clockwise from straight in front of it.
func (s *Scene) Portrait(id combat.ActorID, area image.Rectangle, bearing float32, blend fixed.Q10) View {
	const standOff = 3.4 // times its radius: near enough for perspective, too far to distort
	m := &s.machines[id-1]
	s.view.Blend = blend
	centre, radius := s.centre(m), float32(m.Chassis.Shield.Radius)
	eyeHeight := centre.Z * .75 // from a little below, things look heavy
	if m.Grounded() {
		centre = s.middleOfWreck(m)
		centre.Z, eyeHeight = radius*.3, radius*1.3
	}
	yaw := rig.Radians(fixed.Mix(m.Prior.Heading, m.Pose.Heading, blend)) + bearing
	eye := centre.Add(geom.Toward(yaw).Mul(radius * standOff))
	eye.Z = eyeHeight
	focal := min(float32(area.Dx()), float32(area.Dy())*render.Aspect) / 2 * standOff * 1.08
	middle := area.Min.Add(area.Max)
	lens := render.Lens{Focal: focal, X: float32(middle.X) / 2, Y: float32(middle.Y) / 2}
	camera := lens.Along(eye, yaw+geom.Radians(180), (centre.Z-eye.Z)/(radius*standOff))
	return View{Camera: camera, Rows: area.Max.Y, Blend: blend, Subject: centre, Clearing: radius * standOff}
}

// middleOfWreck returns the mean of a fallen machine's feet and what is left of its body, which may lie well apart.
func (s *Scene) middleOfWreck(m *machine) geom.Vec {
	middle, count := rig.Vec(m.Position), float32(1)
	for section := range herc.BodySections {
		if m.Present[section] {
			count++
			middle = middle.Mix(s.place(m, section), 1/count)
		}
	}
	return middle
}
