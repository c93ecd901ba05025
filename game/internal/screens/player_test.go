package screens

import (
	"image"
	"maps"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/campaignmap"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// player plays the game through its devices, with a window that does what it is asked.
type player struct {
	*testing.T
	app      *App
	store    saves.Store
	exported tray
	devices  input.Snapshot
	// refuseCapture is a browser that will not lock the pointer.
	refuseCapture bool
}

// tray is where exports land.
type tray map[string][]byte

func (t tray) Export(name string, content []byte) (string, error) {
	t[name] = content
	return "It is in the tray.", nil
}

func (tray) Import() (string, []File) { return "Drop it in.", nil }

// seconds is a clock that moves whenever it is read.
var seconds atomic.Int64

// sharedArt is painted once for all players. Copies of the kit share its cache of panels.
var sharedArt struct {
	kit         *ui.Kit
	campaignMap *campaignmap.Map
}

const frameTime = time.Second / 60

func newPlayer(t *testing.T) *player { return newPlayerWith(t, saves.Memory{}) }

func newPlayerWith(t *testing.T, store saves.Store) *player {
	exported := tray{}
	p := &player{T: t, store: store, exported: exported, app: New(fixture.Library(t), Host{
		Store: store, Exchange: exported, CanQuit: true, Seed: func() uint64 { return 1 },
		Now: func() time.Time { return time.Unix(1e9+seconds.Add(1), 0) },
	})}
	if sharedArt.kit == nil {
		p.app.lib.World.KeepBaked()
		sharedArt.kit, sharedArt.campaignMap = ui.NewKit(p.app.lib.Fonts, p.app.lib.Panels), p.app.routes.warMap()
	}
	*p.app.kit, p.app.routes.campaignMap = *sharedArt.kit, sharedArt.campaignMap
	p.devices = input.Snapshot{Elapsed: frameTime, Focused: true, Window: image.Pt(640, 480), Axes: map[input.Control]float32{}}
	p.wait(200 * time.Millisecond)
	return p
}

// inCockpit returns a player in the first mission, with the cockpit powered up.
func inCockpit(t *testing.T) *player {
	p := newPlayer(t)
	if err := p.app.Launch(fixture.Library(t).FirstMission().ID); err != nil {
		t.Fatal(err)
	}
	p.wait(2 * time.Second)
	return p
}

// seated returns a player who has launched a mission in a Samson, with the cockpit powered up.
func seated(t *testing.T, m *mission.Mission) *player {
	p := newPlayer(t)
	p.app.launcher.launch(plan{mission: m, options: mission.Options{Chassis: fixture.Samson(t)}})
	p.wait(2 * time.Second)
	return p
}

func (p *player) step() {
	p.devices.Captured = p.app.Wants().Capture && !p.refuseCapture
	snapshot := p.devices
	snapshot.Down, snapshot.Axes = slices.Clone(snapshot.Down), maps.Clone(snapshot.Axes)
	p.app.Step(snapshot)
	p.devices.Motion, p.devices.Typed = geom.Vec{}, nil
}

func (p *player) wait(d time.Duration) {
	for ; d > 0; d -= p.devices.Elapsed {
		p.step()
	}
}

func (p *player) set(c input.Control, down bool) {
	p.devices.Down = slices.DeleteFunc(p.devices.Down, func(d input.Control) bool { return d == c })
	if down {
		p.devices.Down = append(p.devices.Down, c)
	}
}

func (p *player) tap(c input.Control) {
	p.set(c, true)
	p.step()
	p.set(c, false)
	p.step()
}

func (p *player) click(at image.Point) {
	p.devices.Pointer = at
	p.step()
	p.tap("mouse:Left")
}

func (p *player) plugInPad() {
	p.devices.Devices = []input.Device{input.Pad}
	for _, axis := range []string{"LeftX", "LeftY", "RightX", "RightY"} {
		p.devices.Axes[input.Pad.Of(axis)] = 0
	}
	p.step()
}

// mark moves down a menu to an item, with the pad if there is one.
func (p *player) mark(label string) {
	p.Helper()
	down := input.Control("key:ArrowDown")
	if slices.Contains(p.devices.Devices, input.Pad) {
		down = "pad:Down"
	}
	p.step()
	for range 200 {
		if p.app.Place().Item == label {
			return
		}
		p.tap(down)
	}
	p.Fatalf("the screen %s has no item %q", p.app.Place().Screen, label)
}

func (p *player) choose(labels ...string) {
	p.Helper()
	for _, label := range labels {
		p.mark(label)
		if slices.Contains(p.devices.Devices, input.Pad) {
			p.tap("pad:A")
		} else {
			p.tap("key:Enter")
		}
	}
}

func (p *player) expect(screen string) {
	p.Helper()
	if at := p.app.Place().Screen; at != screen {
		if d, ok := p.app.nav.top().(*dialog); ok {
			at += ": " + d.text
		}
		p.Fatalf("at the screen %s, want %s", at, screen)
	}
}

func (p *player) sortie() *sortieScreen { return p.app.nav.sortie() }

// look draws the screen, and fails if any text on it does not fit.
func (p *player) look() *render.Frame {
	p.Helper()
	f := new(render.Frame)
	p.app.Draw(f)
	if f.Misfit != "" {
		p.Errorf("on the screen %s, this text does not fit: %q", p.app.Place().Screen, f.Misfit)
	}
	return f
}
