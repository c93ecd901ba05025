// Package model builds meshes from recipes: trees of simple solids, painted and
// hung on named bones. docs/models.md describes the format.
package model

import "scrapsiege/render"

// Recipe is one model file.
type Recipe struct {
	Scale float32 `toml:"scale"` // game units in one unit of the recipe; 0 means defaultScale
	Texel float32 `toml:"texel"` // game units across a texel; 0 means defaultTexel
	Parts []Node  `toml:"part"`
}

// defaultScale makes a heavy HERC about ten recipe units tall.
const defaultScale = 450

const defaultTexel = 32

// Node is a place in a model, with at most one solid there and any number of
// nodes within. Bone, Section, Show, Paint and Chamfer pass down to them.
type Node struct {
	Bone    string `toml:"bone" refers:"lower"`
	Section string `toml:"section" refers:"lower"`
	Show    string `toml:"show" refers:"lower"`
	// Mirror builds the node twice, the second time reflected across X=0 with "right" and "left" exchanged in its names.
	Mirror bool `toml:"mirror"`

	// The place, applied in this order. Angles are in degrees.
	At      [3]float32  `toml:"at"`
	Yaw     float32     `toml:"yaw"`
	Pitch   float32     `toml:"pitch"`
	Roll    float32     `toml:"roll"`
	Scale   float32     `toml:"scale"`
	Stretch *[3]float32 `toml:"stretch"`
	// Repeat builds that many copies, each moved by Step and turned by Spin from the last.
	Repeat int        `toml:"repeat"`
	Step   [3]float32 `toml:"step"`
	Spin   float32    `toml:"spin"`

	Loft    [][]float32    `toml:"loft"`               // sections up Z: z, width, depth and an optional y offset
	Hull    [][]float32    `toml:"hull"`               // sections along Y: y, width, height and an optional z offset
	Box     *[3]float32    `toml:"box"`                // width, depth, height, centred
	Tube    [][2]float32   `toml:"tube"`               // rings along Y: y, radius
	Column  [][2]float32   `toml:"column"`             // rings up Z: z, radius
	Rod     *[2][3]float32 `toml:"rod"`                // a bar between two points
	Use     string         `toml:"use" refers:"lower"` // another recipe, from the shared kit
	Lamp    *Lamp          `toml:"lamp"`
	Chamfer *float32       `toml:"chamfer"` // of a loft, hull or box: 0 is square, 1 a diamond
	Sides   int            `toml:"sides"`   // of a tube, column or rod
	Radius  float32        `toml:"radius"`  // of a rod
	Rough   float32        `toml:"rough"`   // weathers a column into a crag, from 0 to 1
	Seed    int            `toml:"seed"`    // picks one crag of many

	Paint  string  `toml:"paint" refers:"paint"`
	Decals []Decal `toml:"decals"`
	Parts  []Node  `toml:"parts"`
}

// Lamp is a glare drawn over a point of the model.
type Lamp struct {
	Ramp   render.Ramp `toml:"ramp"`
	Radius float32     `toml:"radius"`
}

// Paint is a surface.
type Paint struct {
	Ramp   render.Ramp `toml:"ramp"`
	Tone   float32     `toml:"tone"`  // share of light returned, up to 1.5; or the level of a paint that glows
	Glows  bool        `toml:"glows"` // unlit
	Shine  float32     `toml:"shine"`
	Panel  float32     `toml:"panel"`  // size of its plates; 0 for no seams
	Grain  float32     `toml:"grain"`  // depth of its mottling, from 0 to 1
	Joints float32     `toml:"joints"` // size of the blocks that it has cracked into; 0 for none
	Sunken bool        `toml:"sunken"` // as a decal it lies deeper than the rest, as a window does
	Sheen  bool        `toml:"sheen"`  // brightens toward the top of its solid, as glass does under a sky
	Decals []Decal     `toml:"decals"`
}

// Decal lays another paint wherever all of its conditions hold. Positions are
// in the solid's own space, and the first decal that fits wins.
type Decal struct {
	Paint string `toml:"paint" refers:"paint"`
	// Fold measures X from the middle outward, so that the decal is symmetrical.
	Fold bool  `toml:"fold"`
	X    *Span `toml:"x"`
	Y    *Span `toml:"y"`
	Z    *Span `toml:"z"`
	// Along is a direction of any length. A point's dot product with it must lie
	// in Band, or have a fractional part under Stripes.
	Along   [3]float32 `toml:"along"`
	Band    *Span      `toml:"band"`
	Stripes float32    `toml:"stripes"`
	// Spokes makes the stripes go round the Z axis instead, that many to a turn.
	Spokes int `toml:"spokes"`
	// Ring bounds the distance from the Y axis; with Grid, from the middle of each square of that size.
	Ring *Span   `toml:"ring"`
	Grid float32 `toml:"grid"`
	// Cells covers a share of a lattice whose frequency on each axis is Grain;
	// Mottle covers a share in smooth blotches, and Splinter in camouflage shards.
	Cells    float32    `toml:"cells"`
	Mottle   float32    `toml:"mottle"`
	Splinter float32    `toml:"splinter"`
	Grain    [3]float32 `toml:"grain"`
	// Text is stencilled on the sides, to fill the Y and Z spans.
	Text string `toml:"text"`
}

// Span is a range, low end first.
type Span [2]float32

// holds reports whether v is in the span. A missing span holds everything.
func (s *Span) holds(v float32) bool { return s == nil || v >= s[0] && v <= s[1] }
