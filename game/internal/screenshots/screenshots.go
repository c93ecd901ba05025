// Package screenshots names pictures of the game, each drawn by the code that draws
// it in play: every screen, cockpit, display page, chassis and environment.
package screenshots

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/screens"
	"scrapsiege/game/internal/ui/preview"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/render"
	"scrapsiege/saves"
)

type painter func(f *render.Frame) error

// Gallery is the pictures that a library gives.
type Gallery struct {
	lib      *assets.Library
	painters map[string]painter
}

// New lists the pictures of a library.
func New(lib *assets.Library) *Gallery {
	g := &Gallery{lib, map[string]painter{}}
	for _, name := range screens.Tour() {
		g.painters["screen-"+name] = g.screen(name)
	}
	first := lib.FirstMission()
	for _, chassis := range lib.ChassisList() {
		g.painters["chassis-"+chassis.ID] = g.portrait(first.Environment, first, chassis.Stock(), render.Bounds().Inset(8))
		if id := "cockpit-" + chassis.Cockpit; chassis.Playable && g.painters[id] == nil {
			g.painters[id] = g.inFight(fight{chassis: chassis})
		}
	}
	g.painters["cockpit-damaged"] = g.inFight(fight{damaged: true})
	g.painters["cockpit-melee"] = func(f *render.Frame) error {
		s, err := Melee(lib, first.Environment)
		if err == nil {
			s.Draw(f)
		}
		return err
	}
	for page := range cockpit.PageCount {
		g.painters["mfd-"+page.String()] = g.inFight(fight{page: &page})
	}
	for _, id := range lib.World.Environments.IDs() {
		g.painters["env-"+id] = g.landscape(id)
	}
	return g
}

// IDs lists the pictures.
func (g *Gallery) IDs() []string { return slices.Sorted(maps.Keys(g.painters)) }

// Draw paints one picture.
func (g *Gallery) Draw(id string) (*render.Frame, error) {
	paint := g.painters[id]
	if paint == nil {
		return nil, fmt.Errorf("no scene is called %q", id)
	}
	f := new(render.Frame)
	return f, paint(f)
}

const frameTime = time.Second / 60

// fixedTime dates the saves. It is local, so that it reads the same in every time zone.
func fixedTime() time.Time { return time.Date(2001, time.September, 9, 12, 0, 0, 0, time.Local) }

func (g *Gallery) screen(name string) painter {
	return func(f *render.Frame) error {
		app := screens.New(g.lib, screens.Host{Store: saves.Memory{}, CanQuit: true, Seed: func() uint64 { return 1 }, Now: fixedTime})
		app.Visit(name)
		app.Draw(f)
		const settling = 200 // frames, for machines to get into their stride
		for range settling {
			app.Step(input.Snapshot{Elapsed: frameTime, Focused: true})
		}
		app.Draw(f)
		return nil
	}
}

func (g *Gallery) portrait(environment string, around *mission.Mission, build herc.Build, area image.Rectangle) painter {
	return func(f *render.Frame) error {
		room, err := preview.New(g.lib.World, g.lib.Rules, environment, preview.SiteOf(around), combat.Spawn{Build: build, Heading: fixed.Degrees(200)})
		if err != nil {
			return err
		}
		room.Walking = true
		room.Play(3 * time.Second)
		room.Draw(f, area, .55, render.Height)
		return nil
	}
}

// landscape shows an environment with the hills and scenery of the first mission on its terrain, and a machine for scale.
func (g *Gallery) landscape(environment string) painter {
	first := g.lib.FirstMission()
	around := first
	for _, m := range slices.Backward(g.lib.MissionList()) {
		if missiongen.TerrainOf(m.Environment) == missiongen.TerrainOf(environment) {
			around = m
		}
	}
	chassis := g.lib.Chassis[first.Player.Chassis]
	return g.portrait(environment, around, chassis.Stock(), render.Box(180, 84, 80, 70))
}
