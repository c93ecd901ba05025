// Package cutscene plays the campaign's story scenes: a battle in which nobody
// is hurt, seen by a drifting camera.
package cutscene

import (
	"fmt"
	"image"
	"math"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/timestep"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Cutscene is one scene in play.
type Cutscene struct {
	script  *storyart.Tableau
	set     fixed.Frame // from the script's space to the world
	battle  *combat.Battle
	scene   *scene.Scene
	cast    []extra
	orders  []combat.Command
	blazes  []scene.Blaze
	sprites map[string]*storyart.Sprite

	played  time.Duration
	updates timestep.Clock
}

// New stages the tableau with an id.
func New(world assets.World, story *assets.Story, catalogue *assets.Catalogue, id string) (*Cutscene, error) {
	script := story.Tableaux[id]
	if script == nil {
		return nil, fmt.Errorf("no tableau is called %q", id)
	}
	t := &Cutscene{
		script: script, sprites: story.Sprites, updates: timestep.Updates(),
		set:    script.Set(),
		battle: combat.New(catalogue.Rules, combat.NewGround(combat.MaxExtent), combat.Normal, 1),
		orders: make([]combat.Command, len(script.Cast)),
	}
	for i := range script.Cast {
		t.cast = append(t.cast, t.enter(catalogue.Chassis[script.Cast[i].Chassis], &script.Cast[i]))
	}
	for _, fire := range script.Fires {
		t.blazes = append(t.blazes, scene.Blaze{At: rig.Vec(t.set.Point(fire.At)), Flame: float32(fire.Flame), Smoke: float32(fire.Smoke)})
	}
	var err error
	if t.scene, err = scene.New(world, t.battle, script.Environment, script.PlacedScenery()); err != nil {
		return nil, err
	}
	// The scene opens with everyone already under way.
	const rehearsal = 2 * fixed.UpdatesPerSecond
	for range rehearsal {
		t.update()
	}
	return t, nil
}

// Play lets time pass.
func (t *Cutscene) Play(elapsed time.Duration) {
	t.played += elapsed
	for t.updates.Add(elapsed); t.updates.Step(); {
		t.update()
	}
}

func (t *Cutscene) update() {
	for i := range t.cast {
		t.orders[i] = t.cast[i].act(&t.set, t.battle.Updates)
		if t.script.Camera.Follow {
			t.orders[i].Throttle += t.cast[i].catchUp(&t.cast[0])
		}
	}
	t.battle.Update(t.orders)
	t.scene.Observe()
	for i := range t.cast {
		t.cast[i].refresh()
	}
}

// Draw fills a frame, and sets its palette.
func (t *Cutscene) Draw(f *render.Frame) {
	blend := t.updates.Blend()
	camera := t.camera(blend)
	t.scene.Draw(f, scene.View{Camera: camera, Rows: render.Height, Blend: blend})
	t.scene.DrawBlazes(t.blazes)
	for i, p := range t.script.People {
		if spot, ok := camera.Project(rig.Vec(t.set.Point(p.At.Vec()))); ok {
			const outOfStep = 1.3 // seconds between one person and the next
			foot := image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y))
			f.Darken(render.Box(foot.X-4, foot.Y-1, 9, 2), .6)
			t.sprites[p.Sprite].Draw(f, foot, p.Left, float32(t.played.Seconds())+float32(i)*outOfStep)
		}
	}
}

func (t *Cutscene) camera(blend fixed.Q10) render.Camera {
	dolly := &t.script.Camera
	// It starts part of the way in, where it is already moving, and eases at each end.
	const headStart = .15
	travel := .5 - .5*geom.Cos(math.Pi*(headStart+float32(t.played.Seconds())/dolly.Seconds))
	eye := rig.Vec(t.set.Point(dolly.From)).Mix(rig.Vec(t.set.Point(dolly.To)), travel)
	ahead := rig.Vec(t.set.Point(dolly.Facing.Vec())).Sub(eye)
	if dolly.Follow {
		lead := &t.cast[0]
		moved := rig.Vec(lead.Prior.Position.Mix(lead.Pose.Position, blend)).Sub(rig.Vec(lead.fresh.Position))
		eye.X, eye.Y = eye.X+moved.X, eye.Y+moved.Y
	}
	return render.Centred(dolly.Focal, dolly.Horizon).Along(eye, ahead.Yaw(), 0)
}
