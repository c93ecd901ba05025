package rig

import (
	"slices"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// placing scales about the origin, and then moves that to a point.
type placing struct {
	at    geom.Vec
	scale float32
}

func (p placing) point(v geom.Vec) geom.Vec { return v.Mul(p.scale).Add(p.at) }

// copyFrom gives the piece a placed copy of a model's mesh and glares, which shares its textures.
func (p *Piece) copyFrom(source *model.Piece, to placing) {
	mesh := &source.Mesh
	p.Mesh = &render.Mesh{Parts: slices.Clone(mesh.Parts), Centre: to.point(mesh.Centre), Radius: mesh.Radius * to.scale}
	for i := range p.Mesh.Parts {
		part := &p.Mesh.Parts[i]
		part.Centre, part.Radius, part.Error = to.point(part.Centre), part.Radius*to.scale, part.Error*to.scale
		part.Fine, part.Coarse = to.solid(part.Fine), to.solid(part.Coarse)
	}
	for _, glare := range source.Glares {
		p.Glares = append(p.Glares, model.Glare{At: to.point(glare.At), Radius: glare.Radius * to.scale, Ramp: glare.Ramp})
	}
}

func (p placing) solid(s render.Solid) render.Solid {
	s.Points, s.Faces = slices.Clone(s.Points), slices.Clone(s.Faces)
	for i, point := range s.Points {
		s.Points[i] = p.point(point)
	}
	for i := range s.Faces {
		face := &s.Faces[i]
		face.Offset = face.Offset*p.scale + face.Normal.Dot(p.at)
		if face.Skin != nil {
			skin := *face.Skin
			skin.Origin, skin.Middle, skin.Texel = p.point(skin.Origin), p.point(skin.Middle), skin.Texel*p.scale
			face.Skin = &skin
		}
	}
	return s
}
