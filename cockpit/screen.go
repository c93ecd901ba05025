package cockpit

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// screen is one of the two multifunction displays: the left, then the right.
type screen uint8

const screenCount screen = 2

// Page is something that a screen can show.
type Page uint8

// The pages. To add one, give it a line here, in pages and in tabs.
const (
	ArmourPage Page = iota
	InternalsPage
	RadarPage
	MapPage
	TargetPage
	CameraPage
	WeaponsPage
	SquadPage
	PageCount
)

type page struct {
	name, tab string
	draw      func(s surface)
	click     func(c *controls, at image.Point) // may be nil
}

var pages = [PageCount]page{
	ArmourPage:    {"armour", "OWN", surface.armour, nil},
	InternalsPage: {"internals", "INT", surface.internals, nil},
	RadarPage:     {"radar", "RDR", surface.radarScope, (*controls).clickRadar},
	MapPage:       {"map", "MAP", surface.localMap, (*controls).clickRange},
	TargetPage:    {"target", "TGT", surface.targetState, (*controls).clickTarget},
	CameraPage:    {"camera", "CAM", surface.camera, nil},
	WeaponsPage:   {"weapons", "WPN", surface.weaponState, nil},
	SquadPage:     {"squad", "SQD", surface.squad, (*controls).clickOrders},
}

// tabs are the keys under a screen. Each calls up its first page, and when pressed again its second.
var tabs = [...][2]Page{{ArmourPage, InternalsPage}, {RadarPage, MapPage}, {TargetPage, CameraPage}, {WeaponsPage, SquadPage}}

// String returns the page's name.
func (p Page) String() string { return pages[p].name }

// screens draws the two multifunction displays.
type screens struct {
	*instrument
	worth    *worthWatch
	diagrams diagrams
	tube     darkTube
}

// surface is a screen to draw on, with its own top left corner as the origin.
type surface struct {
	*screens
	f    *render.Frame
	area image.Rectangle
	ramp render.Ramp
}

var phosphorDither = render.NewDither(.4)

// drawPage fills an area with what one of the screens makes of a page.
func (sc *screens) drawPage(f *render.Frame, i screen, area image.Rectangle, p Page) {
	s := surface{sc, f, area, sc.good()}
	s.phosphor()
	switch {
	case sc.now < screensUp:
	case sc.sensors.out(i):
		s.static()
	default:
		pages[p].draw(s)
		// The picture opens from a line as the tube warms.
		shut := int((1 - sc.warmth(screensUp)) * screenHeight / 2)
		f.Fill(s.box(0, 0, screenWidth, shut), s.ramp.At(0))
		f.Fill(s.box(0, screenHeight-shut, screenWidth, shut), s.ramp.At(0))
	}
}

func (sc *screens) draw(f *render.Frame, i screen) {
	sc.drawPage(f, i, sc.Layout.screen(i), sc.switches.Pages[i])
	for n, pair := range tabs {
		shown, lit := pair[0], sc.switches.Pages[i] == pair[0] || sc.switches.Pages[i] == pair[1]
		ramp := render.Steel
		if lit {
			shown, ramp = sc.switches.Pages[i], render.Yellow
		}
		sc.key(f, sc.Layout.tab(i, n), pages[shown].tab, ramp, lit && sc.now >= screensUp)
	}
}

func (s surface) box(x, y, w, h int) image.Rectangle { return render.Box(x, y, w, h).Add(s.area.Min) }

func (s surface) set(x, y int, ink render.Ink) {
	if uint(x) < screenWidth && uint(y) < screenHeight {
		s.f.Pix[s.area.Min.Y+y][s.area.Min.X+x] = ink
	}
}

// write puts text in the columns from x to the right margin.
func (s surface) write(x, y int, align render.Align, text string, ink render.Ink) {
	s.f.Write(s.pen(ink).Aligned(align), s.area.Min.X+x, s.area.Min.Y+y, screenWidth-1-x, text)
}

// banner writes across the middle of a screen that has nothing else to show.
func (s surface) banner(text string, ink render.Ink) { s.write(1, 20, render.Centre, text, ink) }

// darkTube is a screen with nothing on it: brighter toward the middle, with scan lines.
type darkTube struct {
	ramp render.Ramp // that it was baked in
	pix  [screenHeight][screenWidth]render.Ink
}

func (t *darkTube) bake(ramp render.Ramp) {
	const fade = 12 // pixels from the edge over which it brightens
	t.ramp = ramp
	for y := range screenHeight {
		for x := range screenWidth {
			inset := min(x, screenWidth-1-x, y, screenHeight-1-y, fade)
			t.pix[y][x] = phosphorDither.Ink(ramp.Shade(.01+.1*geom.Smooth(0, fade, float32(inset))-float32(y&1)*.035), x, y)
		}
	}
}

// phosphor clears the screen.
func (s surface) phosphor() {
	if s.tube.ramp != s.ramp {
		s.tube.bake(s.ramp)
	}
	for y := range s.tube.pix {
		copy(s.f.Pix[s.area.Min.Y+y][s.area.Min.X:], s.tube.pix[y][:])
	}
}

const sensorFault = "SENSOR FAULT"

// static is a failed display: snow with no picture, and from severity 2 a caption.
func (s surface) static() {
	frame := int(s.now / 3)
	if s.preferences.ReduceFlicker {
		frame = 0
	}
	for y := range screenHeight {
		roll := geom.Frac(float32(y+frame*2) / screenHeight)
		for x := range screenWidth {
			speck := noise.Hash(x/2, y, frame)
			s.set(x, y, render.Cast.At(speck*speck*(.3+.4*roll)))
		}
	}
	if severityOf(s.self.Machine) >= 2 {
		s.f.Fill(s.box(5, 18, screenWidth-10, 9), render.Red.At(.08))
		s.banner(sensorFault, render.Red.At(.9))
	}
}
