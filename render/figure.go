package render

import "scrapsiege/internal/geom"

// maxFigures is the most figures in one picture. Any more are drawn as plain meshes.
const maxFigures = 255

// Relief is how a figure, which is a group of meshes, is set off from what is round it.
type Relief struct {
	Edge     *Blend  // the light that catches its outline; nil for none
	Strength float32 // of that light, from 0 to 1
	Veil     float32 // the share of the way to full haze that it is moved back
	Faded    float32 // the share of its pixels that are left unpainted
}

// figure is a group of meshes that were added one after another, so that their tags run in sequence.
type figure struct {
	Relief
	tags tagRange
}

// BeginFigure makes one figure of the meshes that are added until EndFigure.
func (s *Stage) BeginFigure(relief Relief) {
	if len(s.figures) <= maxFigures {
		s.open = uint8(len(s.figures))
		s.figures = append(s.figures, figure{relief, tagRange{first: Tag(len(s.faces))}})
	}
}

// EndFigure closes what BeginFigure opened.
func (s *Stage) EndFigure() {
	if tags := &s.figures[s.open].tags; s.open != 0 {
		tags.count = Tag(len(s.faces)) - tags.first
	}
	s.open = 0
}

// relieve lights the outlines of the figures in a painted run, and shades each where it passes behind another.
func (s *Stage) relieve(line *shadedRow, r run) {
	toLight := 1
	if s.rim.X < 0 {
		toLight = -1
	}
	cells := line.cells
	for x := int(r.left); x < int(r.right); x++ {
		index := s.surfaceAt(cells[x]).figure
		if index == 0 {
			continue
		}
		fig := &s.figures[index]
		x = line.pastInterior(fig.tags, x, int(r.right))
		here, column := cells[x], x+contactReach
		above, below, lit, unlit := line.above[x], line.below[x], cells[beside[column+toLight]], cells[beside[column-toLight]]
		if fig.Faded > 0 || s.lit[x].glows {
			continue
		}
		if s.covers(above, here, fig) || s.covers(below, here, fig) || s.covers(lit, here, fig) || s.covers(unlit, here, fig) {
			const gap = -7 // steps down its ramp
			line.out[x] = line.out[x].Shifted(gap)
			continue
		}
		// The light comes from above and to one side. It spares what is a pixel thick, which would be all edge.
		var share float32
		switch {
		case fig.Edge == nil:
			continue
		case fig.endsAt(above, here) && fig.tags.holds(below):
			share = .8 + .2*geom.Limit(s.surfaceAt(here).normal.Z)
		case fig.endsAt(lit, here) && fig.tags.holds(unlit):
			share = .5 // against the land the dark body is the better outline
			if s.inFigure(lit) {
				share = .9
			}
		case fig.endsAt(unlit, here) && fig.tags.holds(lit) && s.inFigure(unlit):
			share = .7
		default:
			continue
		}
		line.out[x] = fig.Edge.Step(int(share * fig.Strength * BlendSteps))[line.out[x]]
	}
}

// pastInterior returns the first column from x onward that may be on the outline of the figure that shows there. It stops short of right.
func (line *shadedRow) pastInterior(tags tagRange, x, right int) int {
	if x == 0 || !tags.holds(line.cells[x-1]) {
		return x
	}
	for x+1 < right && max(line.above[x].tag()-tags.first, line.below[x].tag()-tags.first, line.cells[x+1].tag()-tags.first) < tags.count {
		x++
	}
	return x
}

// endsAt reports whether a cell shows something else, further off than the figure's own cell beside it.
func (f *figure) endsAt(other, own cell) bool { return other < own && !f.tags.holds(other) }

// covers reports whether a cell shows another figure, nearer than this one's own cell beside it.
func (s *Stage) covers(other, own cell, f *figure) bool {
	return other > own && !f.tags.holds(other) && s.inFigure(other)
}

func (s *Stage) inFigure(c cell) bool { return c.tag() >= firstFaceTag && s.surfaceAt(c).figure != 0 }

// fadeOrder is the order in which the pixels of a fading figure go, in 256ths.
var fadeOrder = NewDither(1)

// fade puts back the backdrop behind the pixels of a run that fading figures have lost.
func (s *Stage) fade(line *shadedRow, r run, backdrop *[Width]Ink) {
	for x := int(r.left); x < int(r.right); x++ {
		if s.figures[s.surfaceAt(line.cells[x]).figure].Faded*256 > float32(fadeOrder[line.y&3][x&3]) {
			line.out[x] = backdrop[x]
		}
	}
}

// anyFading reports whether the picture has a figure that is fading.
func (s *Stage) anyFading() bool {
	for i := range s.figures {
		if s.figures[i].Faded > 0 {
			return true
		}
	}
	return false
}
