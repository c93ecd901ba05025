package model

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/image/font"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Limits on one model, past which it is refused.
const (
	maxNesting = 16
	maxNodes   = 4000
	maxFaces   = 100_000
	maxTexels  = 4 << 20
	maxExtent  = 200_000 // game units from the origin
)

// Kit is what recipes draw on.
type Kit struct {
	Paints  map[string]*Paint
	Shared  map[string]*Recipe // what `use` may name
	Stencil font.Face
}

// Model is a built recipe: one piece for each pairing of bone, section and show.
type Model []*Piece

// Piece is the part of a model that moves, and is lost, together.
type Piece struct {
	Bone, Section, Show string
	Mesh                render.Mesh
	Glares              []Glare
}

// Glare is a placed Lamp, in game units.
type Glare struct {
	At     geom.Vec
	Radius float32
	Ramp   render.Ramp
}

// Cost is the size of a model, at both levels of detail together.
type Cost struct{ Faces, Texels int }

// Build makes a recipe's meshes and bakes their textures.
func (k *Kit) Build(r *Recipe) (Model, error) {
	model, _, err := k.build(r, true)
	return model, err
}

// Outline makes a recipe's meshes without textures. It finds every fault that
// Build would in a fraction of the time, but the result cannot be shaded.
// With a fault it still returns the parts that are sound.
func (k *Kit) Outline(r *Recipe) (Model, error) {
	model, _, err := k.Measure(r)
	return model, err
}

// Measure is Outline with the cost of all that it made, which stops at a limit.
func (k *Kit) Measure(r *Recipe) (Model, Cost, error) { return k.build(r, false) }

// CheckShared finds the faults that a shared recipe has of its own, whatever uses it and whatever it uses.
func (k *Kit) CheckShared(r *Recipe) (Cost, error) {
	b := builder{kit: k, texel: maxExtent, alone: true}
	err := b.nodes(r.Parts, setting{place: geom.Identity()})
	return b.cost, err
}

func (k *Kit) build(r *Recipe, bake bool) (Model, Cost, error) {
	b := builder{kit: k, texel: cmp.Or(r.Texel, defaultTexel), bake: bake}
	var faults validate.List
	validate.Range(&faults, "scale", r.Scale, 0, maxExtent)
	validate.Range(&faults, "texel", b.texel, 1, maxExtent)
	if err := faults.Err(); err != nil {
		return nil, Cost{}, err
	}
	root := setting{place: geom.Identity().Scaled(cmp.Or(r.Scale, defaultScale))}
	err := b.nodes(r.Parts, root)
	for _, piece := range b.model {
		enclose(&piece.Mesh)
	}
	if bake {
		b.model.pack()
	}
	return b.model, b.cost, err
}

type builder struct {
	kit     *Kit
	model   Model
	texel   float32
	bake    bool
	visited int // nodes so far
	cost    Cost
	spent   bool // a limit has been passed, so nothing more is built
	alone   bool // shared parts are named but not built
}

// refuse ends the build at a limit.
func (b *builder) refuse(format string, limit int) error {
	b.spent = true
	return fmt.Errorf(format, limit)
}

// setting is what a node inherits.
type setting struct {
	place                      geom.Transform
	bone, section, show, paint string
	chamfer                    float32
	mirrored                   bool
	depth                      int
}

func (b *builder) nodes(nodes []Node, outer setting) error {
	outer.depth++
	if outer.depth > maxNesting {
		return b.refuse("parts nest more than %d deep", maxNesting)
	}
	var faults validate.List
	for i := 0; i < len(nodes) && !b.spent; i++ {
		err := b.copies(&nodes[i], outer)
		if err == nil && nodes[i].Mirror {
			reflected := outer
			reflected.place, reflected.mirrored = outer.place.Stretched(geom.Vec{X: -1, Y: 1, Z: 1}), !outer.mirrored
			err = b.copies(&nodes[i], reflected)
		}
		if err != nil {
			faults.Part(fmt.Sprint("part ", i+1), err)
		}
	}
	return faults.Err()
}

// copies builds a node as often as it repeats.
func (b *builder) copies(n *Node, s setting) error {
	s.bone, s.section = cmp.Or(s.sided(n.Bone), s.bone), cmp.Or(s.sided(n.Section), s.section)
	s.show, s.paint = cmp.Or(n.Show, s.show), cmp.Or(n.Paint, s.paint)
	if n.Chamfer != nil {
		s.chamfer = geom.Sat(*n.Chamfer)
	}
	base := s.place.Moved(vec(n.At))
	for range max(n.Repeat, 1) {
		b.visited++
		if b.visited > maxNodes {
			return b.refuse("the model has more than %d parts", maxNodes)
		}
		s.place = base.Yawed(geom.Radians(n.Yaw)).Pitched(geom.Radians(n.Pitch)).Rolled(geom.Radians(n.Roll)).Scaled(cmp.Or(n.Scale, 1))
		if n.Stretch != nil {
			s.place = s.place.Stretched(vec(*n.Stretch))
		}
		if err := b.node(n, s); err != nil {
			return err
		}
		base = base.Moved(vec(n.Step)).Yawed(geom.Radians(n.Spin))
	}
	return nil
}

var otherSide = strings.NewReplacer("right", "left", "left", "right")

func (s *setting) sided(name string) string {
	if s.mirrored {
		return otherSide.Replace(name)
	}
	return name
}

func (b *builder) node(n *Node, s setting) error {
	var faults validate.List
	faults.Add(b.solid(n, s))
	if n.Lamp != nil {
		glare := Glare{s.place.Origin, n.Lamp.Radius * s.place.X.Len(), n.Lamp.Ramp}
		faults.At("lamp").That(glare.Radius > 0 && glare.At.Len()+glare.Radius < maxExtent && glare.Ramp < render.RampCount,
			"a lamp needs a radius above 0, a ramp's name, and a place within %d game units of the origin", maxExtent)
		piece := b.piece(s)
		piece.Glares = append(piece.Glares, glare)
	}
	if shared := b.kit.Shared[n.Use]; n.Use != "" && faults.Finds(shared != nil, "kit", n.Use) && !b.alone {
		faults.At("use").Part(fmt.Sprintf("kit %q", n.Use), b.nodes(shared.Parts, s))
	}
	if len(n.Parts) > 0 {
		faults.Add(b.nodes(n.Parts, s))
	}
	return faults.Err()
}

// solid adds the node's own shape, if it has one.
func (b *builder) solid(n *Node, s setting) error {
	shape, err := shapeOf(n, s.chamfer)
	if err != nil || shape.fine == nil {
		return err
	}
	b.cost.Faces += shape.fine.faces() + shape.coarse.faces()
	if b.cost.Faces > maxFaces {
		return b.refuse("the model has more than %d faces", maxFaces)
	}
	if volume := geom.Abs(s.place.Determinant()); !(volume > 1e-6 && volume < 1e18) {
		return fmt.Errorf("its scale or stretch leaves no solid")
	}
	if b.alone && s.paint == "" {
		return nil // the model that uses it gives the paint
	}
	coat, err := b.kit.coat(s.paint, n.Decals, 0)
	if err != nil {
		return err
	}
	part := render.Part{Shine: coat.Shine, Fine: skin(shape.fine, &s.place)}
	part.Centre, part.Radius = bounds(part.Fine.Points)
	if !(part.Centre.Len()+part.Radius < maxExtent) {
		return fmt.Errorf("it reaches more than %d game units from the origin", maxExtent)
	}
	painter := newPainter(coat, s, shape.fine, b.visited)
	if err := b.paint(&part.Fine, painter, 0); err != nil {
		return err
	}
	part.Coarse = part.Fine
	if shape.coarse != nil {
		part.Coarse, part.Error = skin(shape.coarse, &s.place), shape.err*s.place.X.Len()
		// The coarse solid is only seen small, so it needs none of the finest textures.
		if err := b.paint(&part.Coarse, painter, 1); err != nil {
			return err
		}
	}
	if b.bake {
		part.Coarse.FindEdges()
	}
	piece := b.piece(s)
	piece.Mesh.Parts = append(piece.Mesh.Parts, part)
	return nil
}

func (b *builder) paint(solid *render.Solid, p *painter, coarser int) error {
	for i := range solid.Faces {
		face := &solid.Faces[i]
		skin, width, height := layOut(face, solid.Points, b.texel*float32(int(1)<<coarser))
		b.cost.Texels += width * height
		if b.cost.Texels > maxTexels {
			b.cost.Texels = maxTexels // one huge face is this model's fault, and no other's
			return b.refuse("the model needs more than %d texels; raise its texel size", maxTexels)
		}
		if b.bake {
			p.bake(skin, width, height)
			face.Skin = skin
		}
	}
	return nil
}

func (b *builder) piece(s setting) *Piece {
	for _, p := range b.model {
		if p.Bone == s.bone && p.Section == s.section && p.Show == s.show {
			return p
		}
	}
	b.model = append(b.model, &Piece{Bone: s.bone, Section: s.section, Show: s.show})
	return b.model[len(b.model)-1]
}

func enclose(mesh *render.Mesh) {
	var points []geom.Vec
	for i := range mesh.Parts {
		points = append(points, mesh.Parts[i].Fine.Points...)
	}
	if len(points) > 0 {
		mesh.Centre, mesh.Radius = bounds(points)
	}
}

// bounds returns a sphere that holds the points.
func bounds(points []geom.Vec) (centre geom.Vec, radius float32) {
	low, high := points[0], points[0]
	for _, p := range points {
		low = geom.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y), Z: min(low.Z, p.Z)}
		high = geom.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y), Z: max(high.Z, p.Z)}
	}
	centre = low.Mix(high, .5)
	for _, p := range points {
		radius = max(radius, p.Sub(centre).Len())
	}
	return centre, radius
}

func vec(v [3]float32) geom.Vec { return geom.Vec{X: v[0], Y: v[1], Z: v[2]} }
