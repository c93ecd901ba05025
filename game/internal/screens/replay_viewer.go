package screens

import (
	"fmt"
	"image"
	"slices"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// viewer plays a replay. Its controls are fixed, as a menu's are.
type viewer struct {
	nav    *navigator
	routes viewerRoutes

	reel   *watch.Reel
	show   *watch.Viewer
	paused bool
	speed  int // index in speeds

	look, scrub drag
	touchedAt   time.Duration
	// parked is the update to go back to once the inspector has finished with the reel, or -1.
	parked int32
}

type viewerRoutes interface {
	openInspector(reel *watch.Reel, id combat.ActorID)
}

// speeds are in quarters of the battle's own.
var speeds = []time.Duration{1, 2, 4, 8, 16, 32}

const usualSpeed = 2

func newViewer(nav *navigator, routes viewerRoutes, reel *watch.Reel, show *watch.Viewer, now time.Duration) *viewer {
	return &viewer{nav: nav, routes: routes, reel: reel, show: show, speed: usualSpeed, touchedAt: now, parked: -1}
}

// button is one control on the viewer's bar.
type button struct {
	label    string
	width    int
	shortcut input.Shortcut
	press    func()
}

func (v *viewer) buttons(ctx *frameContext) []button {
	t := v.show
	play, speed := "Pause", fmt.Sprintf("%gx", float32(speeds[v.speed])/4)
	if v.paused {
		play = "Play"
	}
	return []button{
		{play, 32, input.TogglePlay, v.togglePause},
		{speed, 36, input.NoShortcut, func() { v.speed = ui.Cycle(v.speed, 1, len(speeds)) }},
		{"Next kill", 46, input.NextKill, v.toNextKill},
		{t.Camera().String(), 40, input.NextCamera, func() { t.Use(ui.Cycle(t.Camera(), 1, int(watch.CameraCount))) }},
		{elided(ctx.kit, watch.Name(t.Subject), 62), 68, input.NextSubject, func() { t.NextSubject(1) }},
		{"Inspect", 42, input.Inspect, func() { v.parked, v.paused = t.Sortie.Updates, true; v.routes.openInspector(v.reel, t.Subject.ID) }},
		{"Back", 30, input.Leave, v.nav.pop},
	}
}

func (v *viewer) togglePause() {
	v.paused = !v.paused
	if !v.paused && v.reel.Sortie.Updates == v.reel.End {
		v.seek(0)
	}
}

func (v *viewer) seek(update int32) { v.show.Jump(v.reel, update) }

// unpark brings the reel back to where the picture is, after the inspector has had it.
func (v *viewer) unpark() {
	if v.parked >= 0 {
		v.seek(v.parked)
		v.parked = -1
	}
}

// toNextKill goes to a little before the next machine falls, and follows it. After the last comes the first.
func (v *viewer) toNextKill() {
	const warning = 4 * fixed.UpdatesPerSecond
	if kills := v.reel.Kills; len(kills) > 0 {
		kill := kills[max(slices.IndexFunc(kills, func(k watch.Kill) bool { return k.Update > v.reel.Sortie.Updates+warning }), 0)]
		v.seek(kill.Update - warning)
		if !kill.Victim.Dormant {
			v.show.Follow(kill.Victim)
		}
	}
}

func (v *viewer) step(ctx *frameContext) {
	in := ctx.input
	v.unpark()
	if ctx.input.Active() || in.Dragging() || v.paused {
		v.touchedAt = ctx.clock
	}
	if in.Back() {
		v.nav.pop()
		return
	}
	v.pressButtons(ctx)
	if v.nav.top() != v {
		return
	}
	if cameraMoved := v.moveCamera(in); !cameraMoved {
		const skip = 5 * fixed.UpdatesPerSecond
		v.speed = max(0, min(v.speed-in.Move().Y, len(speeds)-1))
		if in.Move().X != 0 {
			v.seek(v.reel.Sortie.Updates + int32(in.Move().X*skip))
		}
	}
	if moved := v.scrub.moved(in, timeline.Inset(-4)); v.scrub.active && (moved.X != 0 || in.Clicked()) {
		first := v.reel.Header.First
		v.seek(first + fixed.Share(v.reel.End-first, int32(in.Pointer.X-timeline.Min.X), int32(timeline.Dx())))
	}
	if !v.paused && !v.scrub.active && in.Focused {
		v.paused = !v.show.Play(min(in.Elapsed, longestStep) * speeds[v.speed] / 4)
	}
}

func (v *viewer) pressButtons(ctx *frameContext) {
	in, buttons := ctx.input, v.buttons(ctx)
	for i, b := range buttons {
		if in.PressedShortcut(b.shortcut) || in.Clicked() && in.Pointer.In(buttonBox(buttons, i)) || i == 0 && in.Accept() {
			b.press()
			return
		}
	}
}

// moveCamera moves the camera, and reports whether a control did so that would otherwise count as a menu's arrow.
func (v *viewer) moveCamera(in *input.State) bool {
	const turnRate, perPixel, perNotch = 1.6, .008, .15
	seconds := float32(min(in.Elapsed, longestStep).Seconds())
	turn, ahead := in.Camera(input.CameraTurn), in.Camera(input.CameraAhead)
	zoom, dragged := in.Camera(input.CameraZoom), v.look.moved(in, image.Rect(0, 0, render.Width, viewerBar.Min.Y))
	v.show.Move(watch.Push{
		Turn:  (turn+in.Camera(input.CameraSpin))*turnRate*seconds + float32(dragged.X)*perPixel,
		Tilt:  in.Camera(input.CameraTilt)*seconds - float32(dragged.Y)*perPixel,
		Ahead: ahead*seconds + zoom*perNotch,
		Rise:  in.Camera(input.CameraRise) * seconds,
	})
	return turn != 0 || ahead != 0 || zoom != 0
}
