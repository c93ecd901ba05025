package render

import "scrapsiege/internal/geom"

// Mesh is a rigid group of parts, in game units.
type Mesh struct {
	Parts  []Part
	Centre geom.Vec // of a sphere that holds every part
	Radius float32
}

// Part is one closed solid. Outlines are inked where one part passes behind another.
type Part struct {
	Centre geom.Vec // of a sphere that holds the part
	Radius float32
	Shine  float32 // strength of the highlight, from 0 to about 0.5
	Fine   Solid
	Coarse Solid   // the same shape in fewer faces, for distance and for shadows
	Error  float32 // how far Coarse strays from Fine
}

// MaxSolidPoints and MaxFaceCorners bound a Solid, so that drawing needs no allocation.
const (
	MaxSolidPoints = 1024
	MaxFaceCorners = 64
)

// Solid is a closed surface of flat, convex faces.
type Solid struct {
	Points []geom.Vec
	Faces  []Face
	Edges  []Edge // from FindEdges; only a solid that casts shadows needs them
}

// Edge joins two of a solid's points.
type Edge [2]uint16

// FindEdges lists each edge of the solid's faces once.
func (s *Solid) FindEdges() {
	s.Edges = make([]Edge, 0, len(s.Points)+len(s.Faces))
	for i := range s.Faces {
		corners := s.Faces[i].Corners
		for j, to := range corners {
			// The two faces that share an edge run along it in opposite directions.
			if from := corners[(j+1)%len(corners)]; from < to {
				s.Edges = append(s.Edges, Edge{from, to})
			}
		}
	}
}

// Face is one polygon, with its own texture.
type Face struct {
	Normal  geom.Vec // outward, of length 1
	Offset  float32  // Normal·p for any p on the face
	Corners []uint16 // indices of Points, anticlockwise from outside
	Skin    *Skin
}

// Skin is a face's texture. The texel at point p is ((p-Origin)·U, (p-Origin)·V) / Texel.
type Skin struct {
	Origin, U, V geom.Vec  // U and V have length 1
	Middle       geom.Vec  // of the face; its distance picks the level
	Texel        float32   // game units across a texel of Levels[0]
	Levels       []Texture // each half as fine as the last
}

// Texture is a rectangle of texels, row by row.
type Texture struct {
	Width, Height int
	Texels        []Texel
}

// Texel is one spot of a surface.
type Texel struct {
	Ramp  Ramp
	Tone  uint8 // how much light it returns; ToneUnit returns all of it
	Wear  uint8 // it chars once a Finish's Scorch, scaled to 255, passes this
	Glows bool  // it is unlit, at the level Tone/ToneUnit
}

// ToneUnit is the Tone of a texel that returns exactly the light that falls on it.
const ToneUnit = 160

// Finish is the state of one drawn copy of a mesh.
type Finish struct {
	Scorch float32 // share of the surface that is charred, from 0 to 1
	Flash  float32 // added to every level: the instant of a hit
	Dead   bool    // its lamps are out
	// Landscape keeps the key light nearer the truth, and takes no coloured rim.
	Landscape bool
}
