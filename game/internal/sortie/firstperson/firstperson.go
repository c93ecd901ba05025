// Package firstperson is the view from inside a machine, which is the same whether a sortie is played or watched.
package firstperson

import (
	"fmt"
	"image"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const (
	// Focal is the focal length without zoom, in pixels: 64 degrees across.
	Focal = 256
	// Lowest is the least height of an eye, so that a collapse does not take it under the ground.
	Lowest = 500
)

// Build builds a sortie's scene and the player's cockpit. phrase names the player's keys in prompts.
func Build(art *assets.Art, sortie *mission.Sortie, preferences cockpit.Preferences, phrase func(string) string) (*scene.Scene, *cockpit.Cockpit, error) {
	view, err := scene.New(art.World, sortie.Battle, sortie.Mission.Environment, sortie.Mission.Scenery)
	if err != nil {
		return nil, nil, err
	}
	chassis := sortie.Player.Chassis
	layout := art.Cockpits[chassis.Cockpit]
	if layout == nil {
		return nil, nil, fmt.Errorf("the %s has no cockpit", chassis.Name)
	}
	fittings := cockpit.Fittings{Layout: layout, Small: art.Small, Large: art.Large, Environment: view.Environment, Figure: view.Figure, Phrase: phrase}
	return view, cockpit.New(fittings, sortie, preferences), nil
}

// Eye returns where a pilot sees from. It rides the torso, so it moves with the gait.
func Eye(ground *combat.Ground, a *combat.Actor, blend fixed.Q10) fixed.Vec {
	torso := a.BoneAt(herc.TorsoBone, blend)
	return ground.Land.Above(torso.Point(a.Chassis.Eye), Lowest)
}

// Reticle returns where on the screen a cockpit's guns point, as it shakes.
func Reticle(c *cockpit.Cockpit) image.Point {
	return image.Pt(c.Layout.Reticle[0], c.Layout.Reticle[1]).Add(c.Shudder())
}

// Camera returns one whose line of sight, at a yaw and a pitch in radians, passes through the middle of the reticle's pixel.
func Camera(eye fixed.Vec, yaw, pitch, zoom float32, reticle image.Point) render.Camera {
	lens := render.Lens{Focal: Focal * zoom, X: float32(reticle.X) + .5, Y: float32(reticle.Y) + .5}
	return lens.Along(rig.Vec(eye), yaw, geom.Sin(pitch)/geom.Cos(pitch))
}
