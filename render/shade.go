package render

import "scrapsiege/internal/geom"

// What inking multiplies a pixel's level by.
const (
	behindInk  = .55  // beside a nearer part
	creaseInk  = 1.18 // on a crease or a top edge, which also gains creaseLift
	creaseLift = .06
	contactInk = .075 // lost for each nearer neighbour a few pixels off
	creaseCos  = .88  // faces whose normals agree less than this meet in a crease
)

var (
	meshDither = NewDither(.3)
	hazeDither = NewDither(.2)
	// inkShares is the light left to a pixel, by whether it is beside a nearer part and by how many it is in the lee of.
	inkShares = func() (shares [2][8]float32) {
		for contacts := range shares[0] {
			shares[0][contacts] = 1 - float32(contacts)*contactInk
			shares[1][contacts] = shares[0][contacts] * behindInk
		}
		return shares
	}()
	// scatter offsets magnified texels by up to half their size, to hide their corners.
	scatter = [2][2][2]float32{{{-.12, -.37}, {.12, .37}}, {{.37, .12}, {-.37, -.12}}}
)

// Shade paints the meshes and their shadows over the frame.
//
// Its loops are many and small, and seldom branch: as WebAssembly, a branch
// costs more the more variables its function holds.
func (s *Stage) Shade(f *Frame) {
	cells := &s.raster.cells
	s.runs = s.runs[:0]
	for y := range s.raster.rows {
		s.shadeGround(&f.Pix[y], y)
		s.firstRun[y+1] = len(s.runs)
	}
	s.prepareSurfaces()
	fading := s.anyFading()
	for y := range s.raster.rows {
		line := shadedRow{
			y: y, out: &f.Pix[y], cells: &cells[y],
			above: &cells[max(y-1, 0)], below: &cells[min(y+1, s.raster.rows-1)], farAbove: &cells[max(y-contactReach, 0)],
		}
		if fading {
			s.backdrop = f.Pix[y]
		}
		for _, r := range s.runsOf(y) {
			s.texture(&line, r)
			s.ink(&line, r)
			s.paint(&line, r)
			s.relieve(&line, r)
			if fading {
				s.fade(&line, r, &s.backdrop)
			}
		}
	}
}

func (s *Stage) runsOf(y int) []run { return s.runs[s.firstRun[y]:s.firstRun[y+1]] }

// shadedRow is a row of cells with those that inking compares it to. At the
// picture's edge the nearest row stands in for a missing one.
type shadedRow struct {
	y                             int
	out                           *[Width]Ink
	cells, above, below, farAbove *[Width]cell
}

// litTexel is a pixel of a mesh between being textured and being painted.
type litTexel struct {
	level float32
	ramp  Ramp
	glows bool
}

const contactReach = 3 // pixels

// beside[x+contactReach] is column x, or the nearest one that is on the screen.
var beside = func() (columns [Width + 2*contactReach]uint16) {
	for i := range columns {
		columns[i] = uint16(geom.Within(i-contactReach, Width-1))
	}
	return columns
}()

// shadeGround darkens a row's shadows, and adds the rest of what was drawn on it to runs.
func (s *Stage) shadeGround(out *[Width]Ink, y int) {
	cells := &s.raster.cells[y]
	for x := nextDrawn(cells, 0); uint(x) < Width; x = nextDrawn(cells, x) {
		if cells[x].tag() == shadowTag {
			x = darken(out, cells, x, -int(float32(s.light.ShadowSteps)*(1-s.light.HazeAt(cells[x].depth()))+.5))
			continue
		}
		left := x
		x = s.markMeshes(cells, x)
		s.runs = append(s.runs, run{int16(left), int16(x)})
	}
}

// nextDrawn returns the first column from x onward that shows a mesh or a shadow, or Width.
func nextDrawn(cells *[Width]cell, x int) int {
	for uint(x) < Width-7 {
		if c := (*[8]cell)(cells[x:]); (c[0] | c[1] | c[2] | c[3] | c[4] | c[5] | c[6] | c[7]).tag() != 0 {
			break
		}
		x += 8
	}
	for uint(x) < Width && cells[x].tag() == 0 {
		x++
	}
	return x
}

// markMeshes notes which faces show from a column onward, and returns where the meshes end.
func (s *Stage) markMeshes(cells *[Width]cell, x int) int {
	for ; uint(x) < Width && cells[x].tag() >= firstFaceTag; x++ {
		s.surfaceOf[cells[x].tag()] = 1
	}
	return x
}

// darken paints a shadow from a column onward, and returns where it ends.
func darken(out *[Width]Ink, cells *[Width]cell, x, steps int) int {
	for ; uint(x) < Width && cells[x].tag() == shadowTag; x++ {
		out[x] = out[x].Shifted(steps)
	}
	return x
}

// texture finds the texel of each pixel of a run, and lights it.
func (s *Stage) texture(line *shadedRow, r run) {
	row, jitters := float32(line.y), &scatter[line.y&1]
	for x := int(r.left); x < int(r.right); x++ {
		here := line.cells[x]
		face, depth, column, jitter := s.surfaceAt(here), nearPlane*nearnessUnit/float32(here>>tagBits), float32(x), &jitters[x&1]
		u := face.u.base + depth*(face.u.origin+face.u.perY*row+face.u.perX*column) + jitter[0]*face.blur
		v := face.v.base + depth*(face.v.origin+face.v.perY*row+face.v.perX*column) + jitter[1]*face.blur
		perTone := face.level + face.perU*u + face.perV*v
		texel := face.texture.at(u, v)
		s.lit[x] = litTexel{float32(texel.Tone)*perTone + face.lift, texel.Ramp, false}
		if int16(texel.Wear) < face.scorch || texel.Glows {
			s.lit[x] = face.unusual(texel, perTone)
		}
	}
}

// unusual lights a texel that is charred or that glows.
func (face *surface) unusual(texel Texel, perTone float32) litTexel {
	if int16(texel.Wear) < face.scorch {
		texel = charred(texel, face)
	}
	switch {
	case !texel.Glows:
		return litTexel{float32(texel.Tone)*perTone + face.lift, texel.Ramp, false}
	case face.dead:
		return litTexel{.3*ToneUnit*perTone + face.lift, Steel, false}
	}
	return litTexel{float32(texel.Tone) * (1.0 / ToneUnit), texel.Ramp, true}
}

// ink darkens the pixels of a run that lie beside a nearer part, and brightens creases and top edges.
func (s *Stage) ink(line *shadedRow, r run) {
	cells := line.cells
	for x := int(r.left); x < int(r.right); x++ {
		here, lit := cells[x], &s.lit[x]
		if lit.glows {
			continue
		}
		face, pixel := s.surfaceAt(here), pixelOfDepth(here)
		part, lee, behind := face.part, here+2*pixel, here+pixel*3>>1
		above, left, right, below := line.above[x], cells[beside[x+contactReach-1]], cells[beside[x+contactReach+1]], line.below[x]
		contacts := 2*part.hiddenBy(line.farAbove[x], lee) +
			part.hiddenBy(cells[beside[x]], lee) + part.hiddenBy(cells[beside[x+2*contactReach]], lee)
		// The ground is always nearer below a foot, and hides nothing.
		hidden := part.hiddenBy(above, behind) | part.hiddenBy(left, behind) | part.hiddenBy(right, behind) | part.hiddenBy(below, behind)&below.meshBit()
		lit.level *= inkShares[hidden&1][contacts&7]
		if hidden == 0 && face.shiny && ((above^here)|(left^here)).tag() != 0 &&
			(above.tag() < firstFaceTag || above < here-6*pixel || s.creased(face, above) || s.creased(face, left)) {
			lit.level = lit.level*creaseInk + s.light.Gain*(creaseLift/usualGain)
		}
	}
}

// paint turns a run's levels into inks, with the rim light on one end of it and the haze over all.
func (s *Stage) paint(line *shadedRow, r run) {
	haze, meshDithers, hazeDithers := s.haze, &meshDither[line.y&3], &hazeDither[line.y&3]
	out, cells, y := line.out, line.cells, line.y
	for x := int(r.left); x < int(r.right); x++ {
		lit, face := &s.lit[x], s.surfaceAt(cells[x])
		ink := Ink((lit.ramp.Shade(lit.level) + meshDithers[x&3]) >> 8)
		out[x] = haze.inks[(x^y)&1][(face.haze+hazeDithers[x&3])>>8][ink]
		if lit.glows {
			out[x] = lit.ramp.At(lit.level)
		}
	}
	x := int(r.right) - 1
	if s.rim.X < 0 {
		x = int(r.left)
	}
	lit, face := &s.lit[x], s.surfaceAt(line.cells[x])
	if r.right-r.left > 1 && x > 0 && x < Width-1 && face.outline && !lit.glows && s.light.RimGlow != nil {
		line.out[x] = haze.inks[0][(face.haze+hazeDithers[x&3])>>8][s.light.RimGlow.Step(BlendSteps)[lit.ramp.At(lit.level)]]
	}
}

func (t *Texture) at(u, v float32) Texel {
	return t.Texels[geom.Within(int(v), t.Height-1)*t.Width+geom.Within(int(u), t.Width-1)]
}

// charred returns a burnt texel: bare metal at the edge of a scar, soot within,
// and embers at its heart while the machine still runs.
func charred(t Texel, face *surface) Texel {
	const edge, heart = 14, 118
	switch depth := face.scorch - int16(t.Wear); {
	case depth < edge:
		return Texel{Ramp: Steel, Tone: ToneUnit}
	case depth > heart && t.Wear < 24 && !face.dead:
		return Texel{Ramp: Fire, Tone: 80 - t.Wear*2, Glows: true}
	}
	return Texel{Ramp: Steel, Tone: 36 + t.Tone/4}
}

// pixelOfDepth is the change in a cell's nearness across a depth of about one pixel's width.
func pixelOfDepth(c cell) cell { return c >> 8 }

// meshBit returns 1 if a cell shows a mesh, and otherwise 0.
func (c cell) meshBit() int { return int(uint64(cell(firstFaceTag)-1-cell(c.tag())) >> 63) }

// hiddenBy returns 1 if a cell is nearer than a limit and shows something other
// than this part, and otherwise 0. It does not branch, since nothing could predict it.
func (r tagRange) hiddenBy(other, limit cell) int {
	return int(uint64((limit-other)&(cell(r.count)-1-cell(other.tag()-r.first))) >> 63)
}

// creased reports whether a cell that has been shaded shows a face of the same part that meets this one at an angle.
func (s *Stage) creased(face *surface, other cell) bool {
	return face.part.holds(other) && s.surfaceAt(other).normal.Dot(face.normal) < creaseCos
}
