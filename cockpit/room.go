package cockpit

import (
	"cmp"
	"image"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// room shares the glass out among the words of one frame, by one rule: in order of importance, each takes the
// free place nearest to where it belongs, and if there is none it is not shown. The target is never free.
type room struct {
	taken  []image.Rectangle // what is fixed, and then each label's place
	fixed  int               // how many of those are fixed
	target image.Rectangle   // round all of its body
	frame  *wall             // nil in the outside view
	pushed [mostPlaces]push  // in the last frame, by the order of placing
}

// push is how far a label was moved. Its height tells it from another that takes its turn.
type push struct {
	shift  image.Point
	height int
}

// mostPlaces bounds the work in a crowd.
const mostPlaces = 48

// begin starts a frame, with only the instruments, the tape, the reticle and the target in the way.
func (r *room) begin(in *instrument, frame *wall) {
	r.taken = append(r.taken[:0], in.Layout.tapeBox(), reticleBox(in.view.Reticle))
	if in.view.Outside {
		r.taken, r.frame = append(r.taken, essentialAreas[:]...), nil
	} else {
		for _, area := range in.Layout.instruments() {
			r.taken = append(r.taken, area.Inset(-2))
		}
		r.frame = frame
	}
	r.fixed, r.target = len(r.taken), in.targetBox()
}

// targetBox returns the box round a target that stands and is seen, and otherwise an empty one.
func (in *instrument) targetBox() image.Rectangle {
	if target := in.target(); target != nil && target.Able() && in.live(target) {
		return outline(target, in.view)
	}
	return image.Rectangle{}
}

// outline returns the box round a machine's hit spheres, as a view shows them.
func outline(a *combat.Actor, view *View) (box image.Rectangle) {
	const far = 4 * render.Width // pixels, which keeps a sphere beside the eye from overflowing
	for section := range herc.SectionCount {
		if !a.Present[section] {
			continue
		}
		for _, volume := range a.Section(section).Volumes {
			bone := a.BoneAt(volume.Bone, view.Blend)
			for _, sphere := range volume.Spheres {
				if spot, ahead := view.Camera.Project(rig.Vec(bone.Point(sphere.Centre()))); ahead {
					p := image.Pt(int(geom.Clamp(spot.X, -far, far)), int(geom.Clamp(spot.Y, -far, far)))
					box = box.Union(image.Rectangle{p, p}.Inset(-1 - int(min(float32(sphere.Radius())*spot.Scale, far))))
				}
			}
		}
	}
	return box
}

// free reports whether a box is on the screen and covers nothing.
func (r *room) free(box image.Rectangle) bool {
	return box.In(render.Bounds()) && !box.Overlaps(r.target) && !slices.ContainsFunc(r.taken, box.Overlaps)
}

func (r *room) take(box image.Rectangle) { r.taken = append(r.taken, box) }

// onGlass reports whether no corner of a box is on the canopy's frame.
func (r *room) onGlass(box image.Rectangle) bool {
	if r.frame == nil {
		return true
	}
	covers := func(s span) bool { return s.from < box.Max.X && box.Min.X < s.to }
	return !slices.ContainsFunc(r.frame.solid[box.Min.Y], covers) && !slices.ContainsFunc(r.frame.solid[box.Max.Y-1], covers)
}

// shifts are the ways to move a label, the shortest first. Up and down count for less, which keeps it in line with its subject.
var shifts = func() (all []image.Point) {
	for y := -56; y <= 56; y += 4 {
		for x := -120; x <= 120; x += 8 {
			all = append(all, image.Pt(x, y))
		}
	}
	slices.SortStableFunc(all, func(a, b image.Point) int { return cmp.Compare(shiftLength(a), shiftLength(b)) })
	return all
}()

func shiftLength(p image.Point) int { return int(geom.Hypot(float32(p.X), float32(p.Y)*.7)) }

// How far a label may be moved, in pixels.
const (
	besideIt = 12  // it means nothing away from its subject
	anywhere = 130 // it must be read
)

// place takes the free box on the glass that is nearest to a wanted one, within a reach. A label that
// has been pushed far keeps to where it was a frame ago, or it would hop from one side to the other.
func (r *room) place(wanted image.Rectangle, reach int) (image.Rectangle, bool) {
	if len(r.taken) == mostPlaces {
		return image.Rectangle{}, false
	}
	last := &r.pushed[len(r.taken)]
	box, found := r.nearest(wanted, reach)
	if found && last.height == wanted.Dy() && shiftLength(box.Min.Sub(wanted.Min)) > besideIt {
		if kept, free := r.nearest(wanted.Add(last.shift), 2*besideIt); free && shiftLength(kept.Min.Sub(wanted.Min)) <= reach {
			box = kept
		}
	}
	*last = push{}
	if found {
		r.take(box)
		if shift := box.Min.Sub(wanted.Min); shiftLength(shift) > besideIt {
			*last = push{shift, wanted.Dy()}
		}
	}
	return box, found
}

func (r *room) nearest(wanted image.Rectangle, reach int) (image.Rectangle, bool) {
	for _, shift := range shifts {
		if shiftLength(shift) > reach {
			break
		}
		if box := wanted.Add(shift); r.free(box) && r.onGlass(box) {
			return box, true
		}
	}
	return image.Rectangle{}, false
}
