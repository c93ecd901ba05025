package cockpit

import (
	"image"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/figure"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const diagramWidth, diagramHeight = 38, 37

// diagram is a machine's real meshes from the front, as the section at each pixel plus one; 0 is empty.
type diagram [diagramHeight][diagramWidth]uint8

// diagrams holds one for each actor. Actors that are built alike share theirs.
type diagrams []*diagram

func (d *diagrams) bake(actors []*combat.Actor, figureOf func(combat.ActorID) figure.Figure) {
	raster := new(render.Raster)
	for i, a := range actors {
		alike := slices.IndexFunc(actors[:i], func(b *combat.Actor) bool { return a.Chassis == b.Chassis && a.Loadout == b.Loadout })
		if alike >= 0 {
			*d = append(*d, (*d)[alike])
		} else {
			*d = append(*d, trace(raster, herc.New(a.Chassis, a.Loadout, fixed.Vec{}, 0, 0), figureOf(a.ID)))
		}
	}
}

// trace draws a fresh machine to fill a diagram.
func trace(raster *render.Raster, m *herc.Machine, fig figure.Figure) *diagram {
	var bones figure.Skeleton
	bones.Pose(fig, m, fixed.One)
	eye := geom.Identity().Yawed(geom.Radians(180))
	if m.Chassis.LegCount() != 2 {
		// From straight ahead a quadruped's front legs hide its rear ones.
		eye = eye.Yawed(geom.Radians(24)).Pitched(geom.Radians(-24))
	}
	toView := eye.Inverse()
	eachFace := func(visit func(section herc.Section, corners []geom.Vec)) {
		var corners []geom.Vec
		for i := range fig {
			piece := &fig[i]
			place := toView.Nest(bones[piece.Bone])
			for p := 0; p < len(piece.Mesh.Parts) && piece.Shows(m); p++ {
				solid := &piece.Mesh.Parts[p].Coarse
				for _, face := range solid.Faces {
					corners = corners[:0]
					for _, corner := range face.Corners {
						corners = append(corners, place.Point(solid.Points[corner]))
					}
					visit(piece.Section, corners)
				}
			}
		}
	}
	const far = 1e5
	left, right, bottom, top := float32(far), float32(-far), float32(far), float32(-far)
	eachFace(func(_ herc.Section, corners []geom.Vec) {
		for _, p := range corners {
			left, right, bottom, top = min(left, p.X), max(right, p.X), min(bottom, p.Z), max(top, p.Z)
		}
	})
	scale := min(diagramWidth/(right-left), diagramHeight*render.Aspect/(top-bottom))
	vertex := func(p geom.Vec) render.Vertex {
		return render.Vertex{
			X: diagramWidth/2 + (p.X-(left+right)/2)*scale, Y: diagramHeight/2.0 - (p.Z-(top+bottom)/2)*scale/render.Aspect, Nearness: .5 - p.Y/far,
		}
	}
	raster.Clear()
	eachFace(func(section herc.Section, corners []geom.Vec) {
		for i := 2; i < len(corners); i++ {
			raster.Triangle(vertex(corners[0]), vertex(corners[i-1]), vertex(corners[i]), render.Tag(section)+1)
		}
	})
	d := new(diagram)
	for y := range diagramHeight {
		for x := range diagramWidth {
			d[y][x] = uint8(raster.Tag(x, y))
		}
	}
	return d
}

// colouring is the inks of each section's outline and inside.
type colouring [herc.SectionCount]struct{ edge, fill render.Ink }

// colourByDamage colours a machine's sections by their condition. What has fallen off is left as a ghost.
func (c *Cockpit) colourByDamage(m *herc.Machine) (inks colouring) {
	for s := range herc.SectionCount {
		ramp, level := c.health(herc.ConditionOf(m.Grade(s)))
		inks[s].edge, inks[s].fill = ramp.At(level), ramp.At(level*.45)
		if !m.Present[s] {
			inks[s].edge, inks[s].fill = render.Steel.At(.24), render.Steel.At(.05)
		}
	}
	return inks
}

// diagram draws an actor with its top left corner at a point. Mirrored, its left is on the left.
func (s surface) diagram(a *combat.Actor, at image.Point, mirrored bool, inks *colouring) {
	d := s.diagrams[a.ID-1]
	for y := range diagramHeight {
		for x, tag := range d[y] {
			if tag == 0 {
				continue
			}
			// Of two sections that meet, only the later draws the line, which keeps it one pixel wide.
			edge := x == 0 || y == 0 || x == diagramWidth-1 || y == diagramHeight-1 ||
				min(d[y][x-1], d[y][x+1], d[y-1][x], d[y+1][x]) < tag
			ink := inks[tag-1].fill
			if edge {
				ink = inks[tag-1].edge
			}
			column := x
			if mirrored {
				column = diagramWidth - 1 - x
			}
			s.set(at.X+column, at.Y+y, ink)
		}
	}
}
