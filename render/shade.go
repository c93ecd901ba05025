package render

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
	// contactShare is the light left to a pixel in the lee of a number of nearer neighbours.
	contactShare = [8]float32{1, 1 - contactInk, 1 - 2*contactInk, 1 - 3*contactInk, 1 - 4*contactInk}
	// scatter offsets magnified texels by up to half their size, to hide their corners.
	scatter = [2][2][2]float32{{{-.12, -.37}, {.12, .37}}, {{.37, .12}, {-.37, -.12}}}
)

// Shade paints the meshes and their shadows over the frame.
func (s *Stage) Shade(f *Frame) {
	cells := &s.raster.cells
	for y := range s.raster.rows {
		line := shadedRow{
			y: y, out: &f.Pix[y], cells: &cells[y],
			above: &cells[max(y-1, 0)], below: &cells[min(y+1, s.raster.rows-1)], farAbove: &cells[max(y-contactReach, 0)],
		}
		s.shadeRow(&line)
	}
}

// shadedRow is a row of cells with those that inking compares it to. At the
// picture's edge the nearest row stands in for a missing one.
type shadedRow struct {
	y                             int
	out                           *[Width]Ink
	cells, above, below, farAbove *[Width]cell
}

const contactReach = 3 // pixels

func (s *Stage) shadeRow(line *shadedRow) {
	cells, out := line.cells, line.out
	shadowSteps := -int(float32(s.light.ShadowSteps)*(1-s.light.HazeAt(s.Camera.GroundDepth(float32(line.y)+.5))) + .5)
	for x := 0; x < Width; {
		switch tag := cells[x].tag(); {
		case tag >= firstFaceTag:
			x = s.shadeMeshes(line, x)
		case tag == shadowTag:
			out[x] = out[x].Shifted(shadowSteps)
			x++
		case x < Width-3 && (cells[x+1]|cells[x+2]|cells[x+3]).tag() == 0:
			x += 4
		default:
			x++
		}
	}
}

// shadeMeshes paints a row from a column onward for as long as meshes cover it, and returns where they end.
func (s *Stage) shadeMeshes(line *shadedRow, x int) int {
	y, cells := line.y, line.cells
	row, jitters, meshDithers, hazeDithers := float32(y), &scatter[y&1], &meshDither[y&3], &hazeDither[y&3]
	for ; uint(x) < Width; x++ {
		here := cells[x]
		tag := here.tag()
		if tag < firstFaceTag {
			break
		}
		if s.surfaceOf[tag] == 0 {
			s.prepare(here)
		}
		face := &s.surfaces[s.surfaceOf[tag]]
		depth, column, jitter := NearPlane*nearnessUnit/float32(here>>tagBits), float32(x), &jitters[x&1]
		u := face.u.base + depth*(face.u.origin+face.u.perY*row+face.u.perX*column) + jitter[0]*face.blur
		v := face.v.base + depth*(face.v.origin+face.v.perY*row+face.v.perX*column) + jitter[1]*face.blur
		texel := face.texture.at(u, v)
		if int16(texel.Wear) < face.scorch {
			texel = charred(texel, face)
		}
		if texel.Glows {
			if !face.dead {
				line.out[x] = texel.Ramp.At(float32(texel.Tone) * (1.0 / ToneUnit))
				continue
			}
			texel.Ramp, texel.Tone = Steel, .3*ToneUnit
		}
		level := float32(texel.Tone)*(face.level+face.perU*u+face.perV*v) + face.lift

		pixel, part := pixelOfDepth(here), face.part
		lee := here + 2*pixel
		level *= contactShare[(2*part.hiddenBy(line.farAbove[x], lee)+
			part.hiddenBy(cells[max(x-contactReach, 0)], lee)+part.hiddenBy(cells[min(x+contactReach, Width-1)], lee))&7]
		above, left, right, below := line.above[x], cells[max(x-1, 0)], cells[min(x+1, Width-1)], line.below[x]
		behind := here + pixel*3/2
		switch {
		case part.hiddenBy(above, behind)|part.hiddenBy(left, behind)|part.hiddenBy(right, behind) != 0,
			part.hiddenBy(below, behind) != 0 && below.tag() >= firstFaceTag:
			level *= behindInk
		case !face.shiny || ((above^here)|(left^here)).tag() == 0:
		case above.tag() < firstFaceTag || above < here-6*pixel || s.creased(face, above) || s.creased(face, left):
			level = level*creaseInk + s.light.Gain*(creaseLift/usualGain)
		}

		ink := Ink((texel.Ramp.Shade(level) + meshDithers[x&3]) >> 8)
		if s.rim.X < 0 {
			left, right = right, left
		}
		if right.tag() < firstFaceTag && left.tag() >= firstFaceTag && face.outline && s.light.RimGlow != nil {
			ink = s.light.RimGlow[BlendSteps][ink]
		}
		if face.haze > 0 {
			ink = s.light.Haze[(face.haze+hazeDithers[x&3])>>8][ink]
		}
		line.out[x] = ink
	}
	return x
}

func (t *Texture) at(u, v float32) Texel {
	return t.Texels[max(0, min(int(v), t.Height-1))*t.Width+max(0, min(int(u), t.Width-1))]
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

// hiddenBy returns 1 if a cell is nearer than a limit and shows something other
// than this part, and otherwise 0. It does not branch, since nothing could predict it.
func (r tagRange) hiddenBy(other, limit cell) int {
	return int(uint64((limit-other)&(cell(r.count)-1-cell(other.tag()-r.first))) >> 63)
}

// creased reports whether a cell that has been shaded shows a face of the same part that meets this one at an angle.
func (s *Stage) creased(face *surface, other cell) bool {
	return face.part.holds(other) && s.surfaces[s.surfaceOf[other.tag()]].normal.Dot(face.normal) < creaseCos
}
