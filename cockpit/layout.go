package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/internal/art/panel"
	"scrapsiege/internal/data/validate"
	"scrapsiege/render"
)

// Layout is one design of cockpit, as read from data: its metalwork, and where
// each instrument is let into it. Places are top left corners unless they say otherwise.
type Layout struct {
	Rows    int   `toml:"rows"`    // of the screen, from the top, that have any glass
	Reticle Place `toml:"reticle"` // its middle
	Tape    int   `toml:"tape"`    // the row of the heading tape; radio captions go below it
	// Captions is the width of the radio's captions, which should be as wide as the glass so as to be shallow.
	Captions int `toml:"captions"`

	Screens  [2]Place `toml:"screens"`
	Weapons  Place    `toml:"weapons"`
	Shield   Place    `toml:"shield"`
	Reserve  Place    `toml:"reserve"`
	Throttle Place    `toml:"throttle"`
	Lamps    Place    `toml:"lamps"`
	Strip    Place    `toml:"strip"`

	Front  []panel.Casting `toml:"front"`
	Rivets []Place         `toml:"rivets"` // each also mirrored
	Side   []panel.Casting `toml:"side"`   // the right-hand window; the left is its mirror image
}

// Place is a pixel: x, then y.
type Place [2]int

func (p Place) box(w, h int) image.Rectangle { return render.Box(p[0], p[1], w, h) }

// The sizes of instruments.
const (
	screenWidth, screenHeight = 66, 46
	rowHeight                 = 6
	keyHeight                 = 7
	lampPitch                 = 19
	tabPitch                  = 18
	shieldRadius              = 16
)

func (l *Layout) screen(i screen) image.Rectangle { return l.Screens[i].box(screenWidth, screenHeight) }

func (l *Layout) tab(i screen, n int) image.Rectangle {
	return render.Box(l.Screens[i][0]-2+n*tabPitch, l.Screens[i][1]+screenHeight+7, tabPitch-2, keyHeight)
}

func (l *Layout) tabs(i screen) image.Rectangle { return l.tab(i, 0).Union(l.tab(i, len(tabs)-1)) }

func (l *Layout) weapons() image.Rectangle { return l.Weapons.box(72, rowHeight*int(herc.SlotCount)-1) }

// gunRows is the part of the weapon panel that a machine with some mounts uses, and blank is the rest.
func (l *Layout) gunRows(mounts int) (used, blank image.Rectangle) {
	used, blank = l.weapons(), l.weapons()
	used.Max.Y = used.Min.Y + max(mounts*rowHeight-1, 0)
	blank.Min.Y = min(used.Max.Y+3, blank.Max.Y)
	return used, blank
}

func (l *Layout) shield() image.Rectangle { return l.Shield.box(2*shieldRadius, 28) }

func (l *Layout) reserve() image.Rectangle { return l.Reserve.box(35, 5) }

func (l *Layout) throttle() image.Rectangle { return l.Throttle.box(14, 42) }

func (l *Layout) lamp(n int) image.Rectangle {
	return render.Box(l.Lamps[0]+n*lampPitch, l.Lamps[1], lampPitch-2, keyHeight)
}

func (l *Layout) strip() image.Rectangle { return l.Strip.box(104, 5) }

var instrumentNames = [...]string{"lamps", "reserve", "shield", "strip", "the left screen", "the right screen", "throttle", "weapons"}

// instruments returns the area of each instrument, in the order of instrumentNames.
func (l *Layout) instruments() [len(instrumentNames)]image.Rectangle {
	return [...]image.Rectangle{
		l.lamp(0).Union(l.lamp(lampCount - 1)), l.reserve(), l.shield(), l.strip(),
		l.screen(0).Union(l.tabs(0)), l.screen(1).Union(l.tabs(1)), l.throttle(), l.weapons(),
	}
}

const maxRivets = 200

// Check reports what is impossible about a layout.
func (l *Layout) Check() error {
	var faults validate.List
	validate.Range(&faults, "rows", l.Rows, 80, render.Height)
	validate.Range(&faults, "the reticle's x", l.Reticle[0], 100, render.Width-100)
	validate.Range(&faults, "the reticle's y", l.Reticle[1], 50, l.Rows-30)
	validate.Range(&faults, "tape", l.Tape, 0, 40)
	validate.Range(&faults, "captions", l.Captions, 150, render.Width-8)
	validate.Range(&faults, "its count of rivets", len(l.Rivets), 0, maxRivets)
	for i, area := range l.instruments() {
		faults.At(instrumentNames[i]).That(area.In(render.Bounds()), "%s is off the screen", instrumentNames[i])
	}
	faults.Part("front", panel.Check(l.Front))
	faults.Part("side", panel.Check(l.Side))
	return faults.Err()
}
