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
	// scatter offsets magnified texels by up to half their size, to hide their corners.
	scatter = [2][2][2]float32{{{-.12, -.37}, {.12, .37}}, {{.37, .12}, {-.37, -.12}}}
)

// Shade paints the meshes and their shadows over the frame.
func (s *Stage) Shade(f *Frame) {
	rimSide := 1
	if s.view.Dir(s.light.Rim).X < 0 {
		rimSide = -1
	}
	for y := range s.raster.rows {
		s.shadeRow(f, y, rimSide)
	}
}

// neighbourhood is a row of cells with those that inking compares it to. At the
// picture's edge the nearest row stands in for a missing one.
type neighbourhood struct{ row, above, below, farAbove *[Width]cell }

const contactReach = 3 // pixels

func (s *Stage) shadeRow(f *Frame, y, rimSide int) {
	cells := &s.raster.cells
	near := neighbourhood{&cells[y], &cells[max(y-1, 0)], &cells[min(y+1, s.raster.rows-1)], &cells[max(y-contactReach, 0)]}
	out := &f.Pix[y]
	shadowSteps := -int(float32(s.light.ShadowSteps)*(1-s.light.HazeAt(s.Camera.GroundDepth(float32(y)+.5))) + .5)
	for x := 0; x < Width; {
		tag := near.row[x].tag()
		end := x + 1
		for end < Width && near.row[end].tag() == tag {
			end++
		}
		switch {
		case tag == shadowTag:
			for i := x; i < end; i++ {
				out[i] = out[i].Shifted(shadowSteps)
			}
		case tag >= firstFaceTag:
			s.shadeRun(out, &near, x, end, y, rimSide)
		}
		x = end
	}
}

// shadeRun paints the pixels from start to end of a row, which all show one face.
func (s *Stage) shadeRun(out *[Width]Ink, near *neighbourhood, start, end, y, rimSide int) {
	tag := near.row[start].tag()
	shown := &s.faces[tag]
	face := s.surfaceOf(shown, near.row[start])
	uRow, vRow := face.u.origin+face.u.perY*float32(y), face.v.origin+face.v.perY*float32(y)
	for x := start; x < end; x++ {
		here := near.row[x]
		depth := NearPlane / here.nearness()
		jitter := &scatter[y&1][x&1]
		u := face.u.base + depth*(uRow+face.u.perX*float32(x)) + jitter[0]*face.blur
		v := face.v.base + depth*(vRow+face.v.perX*float32(x)) + jitter[1]*face.blur
		texel := face.texture.at(u, v)
		if int(texel.Wear) < face.scorch {
			texel = charred(texel, face)
		}
		level := float32(texel.Tone) * (1.0 / ToneUnit)
		if texel.Glows {
			if !face.dead {
				out[x] = texel.Ramp.At(level)
				continue
			}
			texel.Ramp, level = Steel, .3
		}
		level = level*(face.level+face.perU*u+face.perV*v) + face.glint + face.flash

		left, right := near.row[max(x-1, 0)], near.row[min(x+1, Width-1)]
		level *= s.contact(shown, near, x)
		if left.tag() != tag || right.tag() != tag || near.above[x].tag() != tag || near.below[x].tag() != tag {
			level = s.ink(level, shown, here, [4]cell{near.above[x], left, right, near.below[x]})
		}
		ink := meshDither.Ink(texel.Ramp.Shade(level), x, y)
		if rimSide < 0 {
			left, right = right, left
		}
		if right.tag() < firstFaceTag && left.tag() >= firstFaceTag && face.outline && s.light.RimGlow != nil {
			ink = s.light.RimGlow[BlendSteps][ink]
		}
		if face.haze > 0 {
			ink = s.light.Haze[(face.haze+int(hazeDither[y&3][x&3]))>>8][ink]
		}
		out[x] = ink
	}
}

func (t *Texture) at(u, v float32) Texel {
	return t.Texels[max(0, min(int(v), t.Height-1))*t.Width+max(0, min(int(u), t.Width-1))]
}

// charred returns a burnt texel: bare metal at the edge of a scar, soot within,
// and embers at its heart while the machine still runs.
func charred(t Texel, face *surface) Texel {
	const edge, heart = 14, 118
	switch depth := face.scorch - int(t.Wear); {
	case depth < edge:
		return Texel{Ramp: Steel, Tone: ToneUnit}
	case depth > heart && t.Wear < 24 && !face.dead:
		return Texel{Ramp: Fire, Tone: 80 - t.Wear*2, Glows: true}
	}
	return Texel{Ramp: Steel, Tone: 36 + t.Tone/4}
}

// pixelOfDepth is the change in a cell's nearness across a depth of about one pixel's width.
func pixelOfDepth(c cell) cell { return c >> 8 }

// inFront reports whether a cell shows another part, and is nearer than a limit.
func (s *Stage) inFront(other, limit cell, of *shownFace) bool {
	return other > limit && other.tag() >= firstFaceTag && s.faces[other.tag()].serial != of.serial
}

// contact returns the share of light left to a pixel in the lee of nearer parts.
func (s *Stage) contact(shown *shownFace, near *neighbourhood, x int) float32 {
	limit := near.row[x] + 2*pixelOfDepth(near.row[x])
	share := float32(1)
	if s.inFront(near.farAbove[x], limit, shown) {
		share -= 2 * contactInk
	}
	if s.inFront(near.row[max(x-contactReach, 0)], limit, shown) {
		share -= contactInk
	}
	if s.inFront(near.row[min(x+contactReach, Width-1)], limit, shown) {
		share -= contactInk
	}
	return share
}

// ink draws the one-pixel lines that make a mesh read as a drawing, given the
// cells above, left, right and below a pixel at the edge of its face.
func (s *Stage) ink(level float32, shown *shownFace, here cell, around [4]cell) float32 {
	pixel := pixelOfDepth(here)
	for _, other := range around {
		if s.inFront(other, here+pixel*3/2, shown) {
			return level * behindInk
		}
	}
	face := &s.surfaces[shown.surface]
	if !face.shiny {
		return level
	}
	above := around[0]
	if above.tag() < firstFaceTag || above < here-6*pixel || s.creased(shown, above) || s.creased(shown, around[1]) {
		return level*creaseInk + creaseLift*s.light.Gain/.6
	}
	return level
}

// creased reports whether a cell shows a face of the same part that meets this one at an angle.
func (s *Stage) creased(shown *shownFace, other cell) bool {
	if other.tag() < firstFaceTag {
		return false
	}
	neighbour := &s.faces[other.tag()]
	return neighbour.serial == shown.serial && neighbour.face.Normal.Dot(shown.face.Normal) < creaseCos
}
