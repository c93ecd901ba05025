package cockpit

import (
	"image"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// The size of a Diagram, in pixels.
const (
	DiagramWidth  = 38
	DiagramHeight = 37
)

// Diagram is a machine's real meshes from the front, as the section at each pixel plus one; 0 is empty.
type Diagram [DiagramHeight][DiagramWidth]uint8

// diagrams holds one for each actor. Actors that are built alike share theirs.
type diagrams []*Diagram

func (d *diagrams) bake(actors []*combat.Actor, figureOf func(combat.ActorID) rig.Figure) {
	raster := new(render.Raster)
	for i, a := range actors {
		alike := slices.IndexFunc(actors[:i], func(b *combat.Actor) bool { return a.Chassis == b.Chassis && a.Loadout == b.Loadout })
		if alike >= 0 {
			*d = append(*d, (*d)[alike])
		} else {
			*d = append(*d, Trace(raster, herc.New(a.Build, fixed.Vec{}, 0, 0), figureOf(a.ID)))
		}
	}
}

// Trace draws a fresh machine to fill a diagram, with a raster as its scratch space.
func Trace(raster *render.Raster, m *herc.Machine, fig rig.Figure) *Diagram {
	var bones rig.Skeleton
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
	scale := min(DiagramWidth/(right-left), DiagramHeight*render.Aspect/(top-bottom))
	vertex := func(p geom.Vec) render.Vertex {
		return render.Vertex{
			X: DiagramWidth/2 + (p.X-(left+right)/2)*scale, Y: DiagramHeight/2.0 - (p.Z-(top+bottom)/2)*scale/render.Aspect, Nearness: .5 - p.Y/far,
		}
	}
	raster.Clear()
	eachFace(func(section herc.Section, corners []geom.Vec) {
		for i := 2; i < len(corners); i++ {
			raster.Triangle(vertex(corners[0]), vertex(corners[i-1]), vertex(corners[i]), render.Tag(section)+1)
		}
	})
	d := new(Diagram)
	for y := range DiagramHeight {
		for x := range DiagramWidth {
			d[y][x] = uint8(raster.Tag(x, y))
		}
	}
	return d
}

// Colouring is the inks of each section's outline and inside.
type Colouring [herc.SectionCount]struct{ Edge, Fill render.Ink }

// ColourByDamage colours a machine's sections by their condition. What has fallen off is left as a ghost.
func ColourByDamage(m *herc.Machine, good render.Ramp) (inks Colouring) {
	for s := range herc.SectionCount {
		ramp, level := healthIn(good, herc.ConditionOf(m.Grade(s)))
		inks[s].Edge, inks[s].Fill = ramp.At(level), ramp.At(level*.45)
		if !m.Present[s] {
			inks[s].Edge, inks[s].Fill = render.Steel.At(.24), render.Steel.At(.05)
		}
	}
	return inks
}

func (s surface) diagram(a *combat.Actor, at image.Point, mirrored bool, inks *Colouring) {
	s.diagrams[a.ID-1].Draw(s.f, s.area.Min.Add(at), mirrored, inks)
}

// Draw puts the diagram's top left corner at a point. Mirrored, the machine's left is on the left.
func (d *Diagram) Draw(f *render.Frame, at image.Point, mirrored bool, inks *Colouring) {
	for y := range DiagramHeight {
		for x, tag := range d[y] {
			if tag == 0 {
				continue
			}
			// Of two sections that meet, only the later draws the line, which keeps it one pixel wide.
			edge := x == 0 || y == 0 || x == DiagramWidth-1 || y == DiagramHeight-1 ||
				min(d[y][x-1], d[y][x+1], d[y-1][x], d[y+1][x]) < tag
			ink := inks[tag-1].Fill
			if edge {
				ink = inks[tag-1].Edge
			}
			column := x
			if mirrored {
				column = DiagramWidth - 1 - x
			}
			f.Set(at.X+column, at.Y+y, ink)
		}
	}
}
