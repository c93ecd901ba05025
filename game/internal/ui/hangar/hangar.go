// Package hangar draws the service bay, with one machine on its turntable, and the yard outside it.
package hangar

import (
	"image"

	"scrapsiege/assets"
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Exhibit is what stands in the bay.
type Exhibit struct {
	herc.Build              // with no chassis for an empty bay
	Record     *herc.Record // nil for no damage
	Built      float32      // under 1 it is being built, and only that share is there
}

// Look is one moment's view of the bay.
type Look struct {
	Seconds float32
	Turn    float32 // of the turntable, in radians clockwise from a three-quarter view
	Marked  [herc.SectionCount]bool
}

const (
	width = 190 // columns that the picture is composed in
	metre = 450 // game units, and the unit of the bay's models
	// facing turns a machine toward the camera and a little to the right.
	facing = 2.76
)

var (
	camera   = render.Lens{Focal: 400, X: width / 2, Y: 104}.Along(metres(0, -26, 5), 0, 0)
	lighting = render.Lighting{
		Key: geom.Vec{X: -.42, Y: -.62, Z: .66}.Unit(), Rim: geom.Vec{X: .9, Y: .3, Z: .2}.Unit(), Ambient: .2, Gain: .6,
		Shadow: geom.Vec{X: -.06, Y: -.25, Z: 1}.Unit(), ShadowSteps: 3, HazeDepth: 1,
	}
)

func metres(x, y, z float32) geom.Vec { return geom.Vec{X: x, Y: y, Z: z}.Mul(metre) }

// Hangar is the bay. Drawing it allocates nothing.
type Hangar struct {
	models   *assets.Models
	palette  *render.Palette
	sprites  map[string]*storyart.Sprite
	stage    *render.Stage
	lighting render.Lighting
	backdrop render.Frame // all that never moves
	ring     []ringPixel
	scratch  render.Frame

	hoist, jack                   model.Model
	warm, arc, steam, soot, chalk *render.Blend

	machine *machine // nil in an empty bay
}

// New builds an empty bay.
func New(models *assets.Models, p *render.Palette, sprites map[string]*storyart.Sprite) (*Hangar, error) {
	h := &Hangar{
		models: models, palette: p, sprites: sprites, stage: render.NewStage(), lighting: lighting,
		warm:  p.Glow(render.Colour{R: 255, G: 170, B: 80}),
		arc:   p.Lamplight(render.Colour{R: 150, G: 200, B: 255}),
		steam: p.Tint(render.Colour{R: 140, G: 185, B: 195}),
		soot:  p.Tint(render.Colour{R: 84, G: 78, B: 88}),
		chalk: p.Tint(render.Colour{R: 60, G: 190, B: 235}),
	}
	h.lighting.RimGlow = p.Glow(render.Colour{R: 14, G: 36, B: 56})
	var hall, gantry model.Model
	for _, part := range []struct {
		id    string
		model *model.Model
	}{{"bay-hall", &hall}, {"bay-gantry", &gantry}, {"bay-hoist", &h.hoist}, {"bay-jack", &h.jack}} {
		var err error
		if *part.model, err = models.Model(part.id); err != nil {
			return nil, err
		}
	}
	h.paintBackdrop(hall, gantry)
	return h, nil
}

// Show puts an exhibit in the bay. If it fails, the bay is as it was.
func (h *Hangar) Show(e Exhibit) error {
	if e.Chassis == nil {
		h.machine = nil
		return nil
	}
	m, err := newMachine(h.models, e)
	if err == nil {
		h.machine = m
	}
	return err
}

// Draw paints a frame and sets its palette. The picture is composed in columns 0 to 189.
func (h *Hangar) Draw(f *render.Frame, look Look) {
	f.Palette, f.Pix = h.palette, h.backdrop.Pix
	h.drawTurntable(f, look.Turn)
	h.drawSteam(f, look.Seconds)
	h.drawBeacon(f, look.Seconds)
	h.drawCrewBehind(f, look.Seconds)

	m, table := h.machine, geom.Identity().Yawed(facing+look.Turn)
	if m != nil {
		m.stand(table)
		if m.building {
			h.drawOutline(f, m, &look)
		}
	}
	h.stage.Begin(camera, &h.lighting, render.Height)
	h.add(h.hoist, hoistPlace(look.Seconds))
	if m != nil {
		m.add(h.stage, &look)
		h.addJacks(m, table)
	}
	h.stage.Shade(f)
	if m != nil && m.job != nil {
		h.drawWisps(f, m, look.Seconds)
		h.drawWelder(f, m, look.Seconds)
	}
	if m != nil && !m.building {
		h.drawOutline(f, m, &look) // over the jacks, which stand where a lost leg was
	}
	h.drawCrewInFront(f, look.Seconds)
}

func (h *Hangar) add(model model.Model, place geom.Transform) {
	for _, piece := range model {
		h.stage.Add(&piece.Mesh, place, render.Finish{})
	}
}

// hoistPlace runs the crane to and fro along its beam, with its load swinging a little.
func hoistPlace(seconds float32) geom.Transform {
	return geom.Identity().Moved(metres(-2.2+1.2*geom.Sin(seconds*.17), 3.4, 12.7)).Rolled(.02 * geom.Sin(seconds*1.3))
}

// Top returns the row of the picture that the machine reaches up to, or in an empty bay 0.
func (h *Hangar) Top() int {
	if h.machine == nil {
		return 0
	}
	spot, _ := camera.Project(geom.Vec{Z: h.machine.height * h.machine.scale}) // the turntable is always in view
	return int(spot.Y)
}

// Mount returns where one of the machine's mounts was in the last picture drawn.
func (h *Hangar) Mount(slot herc.Slot) (at image.Point, shown bool) {
	if h.machine == nil {
		return at, false
	}
	spot, shown := camera.Project(h.machine.bones[slot.Bone()].Origin)
	return image.Pt(int(spot.X), int(spot.Y)), shown
}
