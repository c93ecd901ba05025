package screens

import (
	"image"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/preview"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// exhibit is a machine, and the mission on whose ground it is shown.
type exhibit struct {
	ground *mission.Mission
	build  herc.Build
}

func stock(ground *mission.Mission, chassis *herc.Chassis) exhibit {
	return exhibit{ground, chassis.Stock()}
}

// menuBackdrop is the walking machine that the menus share.
type menuBackdrop struct {
	lib           *assets.Library
	room          *preview.Preview
	site          preview.Site // of what is shown
	shown, wanted exhibit
	waited        time.Duration // since wanted last changed
}

// newGroundDelay lets a player scroll through a list without waiting for each landscape to be baked.
const newGroundDelay = 300 * time.Millisecond

func (b *menuBackdrop) play(elapsed time.Duration) {
	b.waited += elapsed
	if b.room != nil {
		b.room.Play(elapsed)
	}
}

// expect has the next draw show an exhibit at once, for a screen on which another machine would mislead.
func (b *menuBackdrop) expect(e exhibit) { b.wanted, b.waited = e, newGroundDelay }

// draw draws a machine walking in an area, from a bearing in radians, and the land down to a row.
func (b *menuBackdrop) draw(f *render.Frame, e exhibit, area image.Rectangle, bearing float32, rows int) {
	if e != b.wanted {
		b.wanted, b.waited = e, 0
	}
	if e != b.shown && (b.room == nil || e.ground == b.shown.ground || b.waited >= newGroundDelay) {
		const intoTheLight = 200 // degrees
		if e.ground != b.shown.ground {
			b.site = preview.SiteOf(e.ground)
		}
		spawn := combat.Spawn{Build: e.build, Heading: fixed.Degrees(intoTheLight)}
		room, err := preview.New(b.lib.World, b.lib.Rules, e.ground.Environment, b.site, spawn)
		b.shown = e
		if err == nil { // the fault is reported if the mission is launched
			b.room, room.Walking = room, true
		}
	}
	if b.room == nil {
		f.Fill(render.Bounds(), render.Steel.At(0))
		return
	}
	b.room.Draw(f, area, bearing, rows)
}

// drawInWindow draws a machine in the console's window, with the camera drifting from side to side.
func (b *menuBackdrop) drawInWindow(f *render.Frame, e exhibit, seconds float32) {
	b.drawIn(f, e, ui.Window.Inset(3), seconds)
}

// drawIn is drawInWindow with the machine kept to a part of the window.
func (b *menuBackdrop) drawIn(f *render.Frame, e exhibit, area image.Rectangle, seconds float32) {
	b.draw(f, e, area, .75*geom.Sin(seconds*.25+1), ui.Window.Max.Y)
}

// drawNoSignal fills the console's window when there is no machine to show, and says why.
func drawNoSignal(kit *ui.Kit, f *render.Frame, why string) {
	const mesh = 12
	window := ui.Window
	kit.Glass(f, window.Inset(-1))
	for i := mesh / 3; i < window.Dx(); i += mesh {
		f.Rect(window.Min.X+i, window.Min.Y, 1, window.Dy(), kit.Good.At(.14))
		f.Rect(window.Min.X, window.Min.Y+min(i, window.Dy()), window.Dx(), 1, kit.Good.At(.14))
	}
	f.Write(kit.Large.In(kit.Good.At(.5)).Aligned(render.Centre), window.Min.X, window.Min.Y+window.Dy()/2-3, window.Dx(), why)
}
