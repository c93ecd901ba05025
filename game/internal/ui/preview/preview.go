// Package preview walks one machine about a landscape, for the menus to show.
package preview

import (
	"image"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/timestep"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// Preview is a battle of one.
type Preview struct {
	// Walking keeps the machine going round a wide circle.
	Walking bool
	// Running, with Walking, opens its throttle all the way.
	Running bool

	battle  *combat.Battle
	scene   *scene.Scene
	actor   *combat.Actor
	updates timestep.Clock
	dusk    *render.Blend // baked when it is first needed
}

const (
	// clearing is kept free of scenery, which the machine would walk through.
	clearing fixed.Length = 52_000
	lap      fixed.Length = 18_000 // the radius of its circle
)

// New stands a machine on a site, in an environment.
func New(world assets.World, rules *combat.Rules, environment string, site Site, spawn combat.Spawn) (*Preview, error) {
	s := &Preview{battle: combat.New(rules, site.ground, combat.Normal, 1), updates: timestep.Updates()}
	spawn.At = fixed.Direction(spawn.Heading-fixed.QuarterTurn, 0).Times(lap)
	s.actor = s.battle.Add(spawn)
	var err error
	if s.scene, err = scene.New(world, s.battle, environment, site.scenery); err != nil {
		return nil, err
	}
	s.update()
	return s, nil
}

// Play lets time pass.
func (s *Preview) Play(elapsed time.Duration) {
	for s.updates.Add(elapsed); s.updates.Step(); {
		s.update()
	}
}

func (s *Preview) update() {
	var command combat.Command
	if gait := &s.actor.Chassis.Gait; s.Walking && s.actor.Chassis.LegCount() > 0 {
		// Steer along the circle, and in or out as it has strayed.
		at := s.actor.Position
		along := at.Heading() + fixed.QuarterTurn + fixed.Angle(fixed.Limit(at.Length()-lap, 8000))
		command.Throttle, command.Steer = gait.TopRate/2, fixed.Q10(fixed.Limit((along-s.actor.Heading)/8, 400))
		if s.Running {
			command.Throttle = gait.TopRate
		}
	}
	s.battle.Update([]combat.Command{command})
	s.scene.Observe()
}

// Draw shows the machine in an area, from a bearing in radians. The land fills the frame down to a row.
func (s *Preview) Draw(f *render.Frame, area image.Rectangle, bearing float32, rows int) {
	view := s.View(area, bearing)
	view.Rows = rows
	s.scene.Draw(f, view)
}
