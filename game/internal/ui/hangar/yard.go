package hangar

import (
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/timestep"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Yard is the squad parked outside the workshop, with the damage that it came home with.
type Yard struct {
	battle *combat.Battle
	scene  *scene.Scene
	set    fixed.Frame  // from the tableau's space to the world
	depth  fixed.Length // of the rank
	squad  []*combat.Actor
	orders []combat.Command

	played  time.Duration
	updates timestep.Clock
}

// YardPlaces is how many machines the yard has room for.
const YardPlaces = 4

const yardTableau = "opening-yard" // which lends its sky, land and buildings

// NewYard parks up to YardPlaces machines, from left to right.
func NewYard(world assets.World, story *assets.Story, catalogue *assets.Catalogue, squad []mission.Member) (*Yard, error) {
	script := story.Tableaux[yardTableau]
	y := &Yard{
		battle: combat.New(catalogue.Rules, combat.NewGround(combat.MaxExtent), combat.Normal, 1),
		set:    script.Set(), updates: timestep.Updates(),
	}
	squad = squad[:min(len(squad), YardPlaces)]
	// The machines stand in a rank across the picture, and the camera stands back from wide ones.
	const leastPitch, pitchesAway = 4200, 4
	pitch := fixed.Length(leastPitch)
	for _, member := range squad {
		const radiiAcross = 3 // arms and guns reach well past the radius
		pitch = max(pitch, member.Chassis.Radius*radiiAcross)
	}
	y.depth = pitch * pitchesAway
	for i, member := range squad {
		const towardTheCamera, turnedIn = 180, 9 // degrees; the second for each half place from the middle
		out := int32(2*i + 1 - len(squad))
		y.squad = append(y.squad, y.battle.Add(combat.Spawn{
			Build: member.Build, Record: member.Record,
			At:      y.set.Point(fixed.Vec{X: fixed.Length(out) * pitch / 2, Y: y.depth}),
			Heading: fixed.Degrees(script.Bearing + towardTheCamera + (out-1)*turnedIn),
		}))
	}
	for _, extra := range script.Cast {
		if chassis := catalogue.Chassis[extra.Chassis]; chassis.Kind != herc.Walker && extra.Pace == 0 {
			at := extra.At.Vec()
			at.X, at.Y = at.X*2+y.depth/2, at.Y+y.depth/2 // out from behind the rank
			y.battle.Add(combat.Spawn{Build: chassis.Stock(), At: y.set.Point(at), Heading: fixed.Degrees(script.Bearing + extra.Heading)})
		}
	}
	var err error
	if y.scene, err = scene.New(world, y.battle, script.Environment, script.PlacedScenery()); err != nil {
		return nil, err
	}
	y.orders = make([]combat.Command, len(y.battle.Actors))
	y.update()
	return y, nil
}

// Play lets time pass.
func (y *Yard) Play(elapsed time.Duration) {
	y.played += elapsed
	for y.updates.Add(elapsed); y.updates.Step(); {
		y.update()
	}
}

// update has the machines look about.
func (y *Yard) update() {
	const glance, slowness = 9000, 60 // the sweep of the torso, and the updates that one takes
	for i := range y.squad {
		y.orders[i].Twist = fixed.Angle(glance * (noise.Flat(float32(y.battle.Updates)/slowness, 0, i) - .5))
	}
	y.battle.Update(y.orders)
	y.scene.Observe()
}

func (y *Yard) camera() render.Camera {
	const drift, eyeHeight = 180, 1300
	eye := fixed.Vec{X: fixed.Length(drift * geom.Sin(float32(y.played.Seconds())*.15)), Z: eyeHeight}
	ahead := rig.Vec(y.set.Point(fixed.Vec{Y: y.depth}))
	return render.Centred(304, 100).Along(rig.Vec(y.set.Point(eye)), ahead.Yaw(), 0)
}

// Draw paints a frame down to a row, and sets its palette.
func (y *Yard) Draw(f *render.Frame, rows int) {
	y.scene.Draw(f, scene.View{Camera: y.camera(), Rows: rows, Blend: y.updates.Blend()})
}

// Column returns that of the middle of the machine in a place.
func (y *Yard) Column(place int) int {
	camera := y.camera()
	spot, _ := camera.Project(rig.Vec(y.squad[place].Position))
	return geom.Floor(spot.X)
}
