// Package scene turns a battle into pixels: the land, the machines between two
// updates, and the light, fire and smoke that their events leave behind.
package scene

import (
	"image"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// Scene draws one battle. It only reads the battle, and allocates nothing once made.
type Scene struct {
	*terrain.Environment
	battle    *combat.Battle
	hills     *terrain.Landscape // nil on the flat
	stage     *render.Stage
	inks      *inks
	scenery   []landmark
	machines  []machine // by actor
	loose     looseModels
	traces    traces
	flashGate flashGate
	contested bool // both sides have machines, so there is something to tell apart

	// The picture being drawn.
	frame   *render.Frame
	view    View
	now     seconds
	sprites []sprite
	lamps   []render.Lamp
	crowd   []silhouette
}

// seconds is a time on the picture's clock, which runs up to an update behind the battle's.
type seconds = float32

const updateTime seconds = 1.0 / fixed.UpdatesPerSecond

type landmark struct {
	model model.Model
	place geom.Transform
}

func (l *landmark) within(distance float32, of geom.Vec) bool {
	for _, piece := range l.model {
		if l.place.Point(piece.Mesh.Centre).Sub(of).Len() < distance+piece.Mesh.Radius*l.place.X.Len() {
			return true
		}
	}
	return false
}

// View is one way of looking at the scene.
type View struct {
	Camera render.Camera
	Rows   int       // from the top of the frame
	Blend  fixed.Q10 // how far from the update before last to the last
	// Inside is the machine that the camera sits in, which shows only as its shadow.
	Inside    combat.ActorID
	Amplified bool // by night sights
	Calm      bool // without flashes of light
	// Scenery that comes within Clearing of Subject is left out, so that a camera can go round it.
	Subject  geom.Vec
	Clearing float32
}

// New prepares the meshes and colours of a battle whose actors have all been added.
func New(world assets.World, b *combat.Battle, environment string, scenery []mission.Placement) (*Scene, error) {
	env, err := world.Environments.Get(environment)
	if err != nil {
		return nil, err
	}
	world.Models.Preload(modelsOf(world.Models, b, scenery))
	s := &Scene{
		Environment: env, battle: b, hills: world.Environments.Landscape(env, b.Ground), stage: render.NewStage(), inks: newInks(env),
		machines: make([]machine, len(b.Actors)), crowd: make([]silhouette, 0, len(b.Actors)),
		sprites: make([]sprite, 0, maxSprites), lamps: make([]render.Lamp, 0, maxLamps),
	}
	for i := range scenery {
		p := &scenery[i]
		model, err := world.Models.Model(p.ID)
		if err != nil {
			return nil, err
		}
		place := rig.Transform(fixed.Upright(b.Ground.Land.Under(p.At.Vec()), fixed.Degrees(p.Heading)))
		s.scenery = append(s.scenery, landmark{model, place.Scaled(fraction(p.Scale()))})
	}
	for i, a := range b.Actors {
		s.machines[i].Actor = a
		if s.machines[i].figure, err = world.Models.Figure(a.Machine); err != nil {
			return nil, err
		}
		s.machines[i].masthead = mastheadOf(s.machines[i].figure)
		s.contested = s.contested || a.Side != b.Actors[0].Side
	}
	return s, s.loose.load(world.Models, b)
}

// modelsOf lists the models that take long to bake: those of the scenery, the machines and what they carry.
func modelsOf(models *assets.Models, b *combat.Battle, scenery []mission.Placement) (ids []string) {
	for i := range scenery {
		ids = append(ids, scenery[i].ID)
	}
	for _, a := range b.Actors {
		ids = append(ids, models.IDsOf(a.Build)...)
	}
	return ids
}

func fraction(q fixed.Q10) float32 { return float32(q) / float32(fixed.One) }

// Figure returns an actor's meshes.
func (s *Scene) Figure(id combat.ActorID) rig.Figure { return s.machines[id-1].figure }

// clock returns the picture's time at a blend.
func (s *Scene) clock(blend fixed.Q10) seconds {
	return (float32(s.battle.Updates-1) + fraction(blend)) * updateTime
}

// Draw paints the top rows of a frame, and returns how many machines were in view.
func (s *Scene) Draw(f *render.Frame, view View) (machinesInView int) {
	s.frame, s.view, s.now = f, view, s.clock(view.Blend)
	s.sprites, s.lamps = s.sprites[:0], s.lamps[:0]
	f.Palette = &s.Palette

	if s.hills == nil {
		s.stage.Begin(view.Camera, &s.Lighting, view.Rows)
		s.Backdrop(f, &view.Camera, view.Rows, s.now)
	} else {
		s.stage.BeginOn(s.hills.Heights, view.Camera, &s.Lighting, view.Rows)
		s.hills.Draw(f, s.stage, s.now)
	}
	pageyield.Yield()
	s.drawStains()
	s.Scatter(s.stage)
	for i := range s.scenery {
		if l := &s.scenery[i]; view.Clearing == 0 || !l.within(view.Clearing, view.Subject) {
			s.addModel(l.model, l.place, render.Finish{Landscape: true})
		}
	}
	s.surveyCrowd()
	for i := range s.machines {
		s.addSignal(&s.machines[i])
		s.addDevices(&s.machines[i])
		if s.addMachine(&s.machines[i]) {
			machinesInView++
		}
	}
	s.addShells()
	s.addMarks()
	s.addDebris()
	s.addProjectiles()
	s.addExplosions()
	s.addPuffs()
	s.addFlashes()
	pageyield.Yield()
	s.stage.Shade(f)
	pageyield.Yield()

	for _, lamp := range s.lamps {
		s.stage.Light(f, lamp)
	}
	s.drawSprites(func(k spriteKind) bool { return !view.Amplified || !k.informs() })
	s.Weather(f, s.stage, s.now)
	pageyield.Yield()
	if view.Amplified {
		// Night sights see heat as well as light, so machines stand out from the land.
		const warmth = 7 // steps
		f.Remap(image.Rect(0, 0, render.Width, view.Rows), &s.inks.amplified)
		s.stage.Lift(f, warmth)
		s.drawSprites(spriteKind.informs) // in their own colours, since in green they would be lost on a bright hull
	}
	return machinesInView
}

// floor returns the height of the ground or water under a point.
func (s *Scene) floor(p geom.Vec) float32 {
	if s.hills == nil {
		return 0
	}
	return s.hills.Heights.At(p)
}

// addModel adds a rigid model, with its shadow and its lamps.
func (s *Scene) addModel(model model.Model, place geom.Transform, finish render.Finish) {
	for _, piece := range model {
		s.stage.Add(&piece.Mesh, place, finish)
		if s.hills == nil || !finish.Landscape { // hills have the scenery's shadows baked in
			s.stage.CastShadow(&piece.Mesh, place)
		}
		s.addGlares(piece.Glares, &place)
	}
}
