package screens

import (
	"image"
	"time"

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
	ground  *mission.Mission
	chassis *herc.Chassis
	loadout herc.Loadout
}

func stock(ground *mission.Mission, chassis *herc.Chassis) exhibit {
	return exhibit{ground, chassis, chassis.Stock()}
}

// stage is the showroom that the menus share.
type stage struct {
	room          *preview.Showroom
	shown, wanted exhibit
	waited        time.Duration // since wanted last changed
}

// newGroundDelay lets a player scroll through a list without waiting for each landscape to be baked.
const newGroundDelay = 300 * time.Millisecond

func (s *stage) play(elapsed time.Duration) {
	if s.waited += elapsed; s.room != nil {
		s.room.Play(elapsed)
	}
}

// show draws a machine walking in an area, from a bearing in radians, and the land down to a row.
func (a *App) show(f *render.Frame, e exhibit, area image.Rectangle, bearing float32, rows int) {
	s := &a.stage
	if e != s.wanted {
		s.wanted, s.waited = e, 0
	}
	if e != s.shown && (s.room == nil || e.ground.Environment == s.shown.ground.Environment || s.waited >= newGroundDelay) {
		const intoTheLight = 200 // degrees
		spawn := combat.Spawn{Chassis: e.chassis, Loadout: e.loadout, Heading: fixed.Degrees(intoTheLight)}
		room, err := preview.New(a.lib, e.ground.Environment, e.ground.Scenery, spawn)
		if s.shown = e; err == nil { // the fault is reported if the mission is launched
			s.room, room.Walking = room, true
		}
	}
	if s.room == nil {
		f.Fill(render.Bounds(), render.Steel.At(0))
		return
	}
	s.room.Draw(f, area, bearing, rows)
}

// showInWindow draws a machine in the console's window, with the camera drifting from side to side.
func (a *App) showInWindow(f *render.Frame, e exhibit) {
	a.show(f, e, ui.Window.Inset(3), .75*geom.Sin(a.seconds()*.25+1), ui.Window.Max.Y)
}

// drawNoSignal fills the console's window when there is no machine to show, and says why.
func (a *App) drawNoSignal(f *render.Frame, why string) {
	const mesh = 12
	window := ui.Window
	a.kit.Glass(f, window.Inset(-1))
	for i := mesh / 3; i < window.Dx(); i += mesh {
		f.Rect(window.Min.X+i, window.Min.Y, 1, window.Dy(), a.kit.Good.At(.14))
		f.Rect(window.Min.X, window.Min.Y+min(i, window.Dy()), window.Dx(), 1, a.kit.Good.At(.14))
	}
	f.Write(a.kit.Large.In(a.kit.Good.At(.5)).Aligned(render.Centre), window.Min.X, window.Min.Y+window.Dy()/2-3, window.Dx(), why)
}
