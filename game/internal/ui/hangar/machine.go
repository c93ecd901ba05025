package hangar

import (
	"cmp"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// machine is an exhibit made ready to draw.
type machine struct {
	*herc.Machine
	there, missing rig.Figure
	rest, bones    rig.Skeleton // at the origin, and on the turntable
	scale          float32      // shrinks a large machine to fit
	height         float32      // before it is shrunk
	building       bool
	job            *geom.Vec  // where the welder works, if anywhere, on the machine at rest
	wounds         []geom.Vec // the places that still smoke
	place          geom.Transform
}

func newMachine(models *assets.Models, e Exhibit) (*machine, error) {
	m := &machine{Machine: herc.New(e.Build, fixed.Vec{}, 0, 0), building: e.Built < 1}
	whole, err := models.Figure(m.Machine)
	if err != nil {
		return nil, err
	}
	m.rest.Pose(whole, m.Machine, fixed.One)
	sound := slices.DeleteFunc(slices.Clone(whole), func(p rig.Piece) bool { return !p.Shows(m.Machine) })
	m.fit(sound)
	if m.building {
		m.build(sound, e.Built)
		return m, nil
	}
	if e.Record != nil {
		// Restore leaves the pose alone, so even a machine that could not stand does.
		m.Restore(e.Record)
	}
	m.there = whole
	m.missing = slices.DeleteFunc(sound, func(p rig.Piece) bool { return m.Present[p.Section] })
	m.findDamage()
	return m, nil
}

// fit finds the scale at which the machine stays in the picture, whichever way it is turned.
func (m *machine) fit(f rig.Figure) {
	const mostReach, mostHeight, mostScale = 5.2 * metre, 10.5 * metre, 1
	m.scale = mostScale
	for _, piece := range f {
		for i := range piece.Mesh.Parts {
			for _, p := range piece.Mesh.Parts[i].Fine.Points {
				p = m.rest[piece.Bone].Point(p)
				m.scale = min(m.scale, mostReach/max(geom.Hypot(p.X, p.Y), 1), mostHeight/max(p.Z, 1))
				m.height = max(m.height, p.Z)
			}
		}
	}
}

// build parts a figure into the share that is there, upward and outward with the guns last, and the rest.
func (m *machine) build(f rig.Figure, share float32) {
	type step struct {
		piece rig.Piece
		at    geom.Vec
		order float32
	}
	var steps []step
	for _, piece := range f {
		parts := piece.Mesh.Parts
		for i := range parts {
			one := piece
			one.Mesh = &render.Mesh{Parts: parts[i : i+1], Centre: parts[i].Centre, Radius: parts[i].Radius}
			at := m.rest[piece.Bone].Point(parts[i].Centre)
			order := at.Z + geom.Abs(at.X)/2
			if _, gun := piece.Section.Slot(); gun {
				order += 100 * metre
			}
			steps = append(steps, step{one, at, order})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.order, b.order) })
	for i, s := range steps {
		if float32(i+1) <= share*float32(len(steps)) {
			m.there, m.job = append(m.there, s.piece), &s.at
		} else {
			m.missing = append(m.missing, s.piece)
		}
	}
}

func (m *machine) findDamage() {
	var worst fixed.Q8
	var smoking [herc.SectionCount]bool
	for _, piece := range m.there {
		if !piece.Shows(m.Machine) {
			continue
		}
		grade, at := m.Grade(piece.Section), m.rest[piece.Bone].Point(piece.Mesh.Centre)
		if grade > worst {
			worst, m.job = grade, &at
		}
		if grade > fixed.OneQ8/2 && !smoking[piece.Section] {
			m.wounds, smoking[piece.Section] = append(m.wounds, at), true
		}
	}
}

// stand puts the machine on the turntable.
func (m *machine) stand(table geom.Transform) {
	m.place = table.Scaled(m.scale)
	for bone := range m.rest {
		m.bones[bone] = m.place.Nest(m.rest[bone])
	}
}

// pulse is the slow blink, from 0 to 1, of whatever is marked.
func pulse(seconds float32) float32 { return .5 + .5*geom.Sin(seconds*4) }

func (m *machine) add(stage *render.Stage, look *Look) {
	var flash [herc.SectionCount]float32
	for section, marked := range look.Marked {
		if marked {
			flash[section] = .06 + .2*pulse(look.Seconds)
		}
	}
	m.there.Draw(stage, m.Machine, &m.bones, &flash)
}

// onJacks reports whether the machine is unfinished, or lacks a leg or the armour of its cockpit.
func (m *machine) onJacks() bool {
	return m.building || m.Down() || m.Look(herc.FrontCockpit) != herc.Intact ||
		slices.ContainsFunc(m.missing, func(p rig.Piece) bool { return p.Section.IsLeg() })
}

// addJacks props the pelvis from in front and behind.
func (h *Hangar) addJacks(m *machine, table geom.Transform) {
	const jackHeight, apart = 5 * metre, .8 * metre // of the model; from the middle
	if !m.onJacks() {
		return
	}
	size := max(m.rest[herc.PelvisBone].Origin.Z*m.scale/jackHeight, .2)
	for _, y := range [...]float32{-apart, apart} {
		h.add(h.jack, table.Moved(geom.Vec{Y: y * size}).Scaled(size))
	}
}

// drawOutline chalks in what is still to be built, or what is marked and has been shot off.
func (h *Hangar) drawOutline(f *render.Frame, m *machine, look *Look) {
	if len(m.missing) == 0 {
		return
	}
	h.stage.Begin(camera, &h.lighting, render.Height)
	for _, piece := range m.missing {
		if m.building || look.Marked[piece.Section] {
			h.stage.Add(piece.Mesh, m.bones[piece.Bone], render.Finish{Dead: true})
		}
	}
	h.stage.Shade(&h.scratch)
	edge := render.Cyan.At(.62)
	if !m.building {
		edge = render.Cyan.At(.55 + .3*pulse(look.Seconds))
	}
	for y := 1; y < render.Height-1; y++ {
		for x := 1; x < width; x++ {
			switch {
			case h.stage.Bare(x, y):
			case h.stage.Bare(x-1, y) || h.stage.Bare(x+1, y) || h.stage.Bare(x, y-1) || h.stage.Bare(x, y+1):
				f.Pix[y][x] = edge
			default:
				light := f.Palette[h.scratch.Pix[y][x]].Brightness()
				f.Pix[y][x] = h.chalk.Step(1 + int(light*12) + y&1)[f.Pix[y][x].Shifted(-2)]
			}
		}
	}
}
