package assets

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// exhibit is one machine with its stock weapons, in the middle of a bare battle.
type exhibit struct {
	*combat.Actor
	lib    *Library
	battle *combat.Battle
	figure rig.Figure
}

// eachExhibit runs a subtest for every chassis of the given kinds, or of any kind if none is given.
func eachExhibit(t *testing.T, test func(*testing.T, *exhibit), kinds ...herc.Kind) {
	t.Helper()
	l, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	// Shape is all that these tests look at, so spare them the baking.
	for _, c := range l.ChassisList() {
		outline, err := l.World.Models.build(c.ID, l.World.Models.kit.Outline)
		if err != nil {
			t.Fatal(err)
		}
		l.World.Models.cache = append(l.World.Models.cache, bakedModel{id: c.ID, model: outline})
		if len(kinds) > 0 && !slices.Contains(kinds, c.Kind) {
			continue
		}
		e := &exhibit{lib: l, battle: combat.New(l.Rules, combat.NewGround(100_000), combat.Easiest, 1)}
		e.Actor = e.battle.Add(combat.Spawn{Build: c.Stock(), Side: combat.Tally})
		if e.figure, err = l.World.Models.Figure(e.Machine); err != nil {
			t.Fatal(err)
		}
		t.Run(c.ID, func(t *testing.T) { test(t, e) })
	}
}

// eachPart visits what is drawn of the machine as it now is.
func (e *exhibit) eachPart(visit func(*render.Part, *geom.Transform)) {
	for i := range e.figure {
		if piece := &e.figure[i]; piece.Shows(e.Machine) {
			place := rig.Transform(e.Pose.Bones[piece.Bone])
			for j := range piece.Mesh.Parts {
				visit(&piece.Mesh.Parts[j], &place)
			}
		}
	}
}

// most returns the greatest of a measure over every drawn corner.
func (e *exhibit) most(measure func(geom.Vec) float32) (greatest float32) {
	e.eachPart(func(part *render.Part, place *geom.Transform) {
		for _, p := range part.Fine.Points {
			greatest = max(greatest, measure(place.Point(p)))
		}
	})
	return greatest
}

func (e *exhibit) top() float32 { return e.most(func(p geom.Vec) float32 { return p.Z }) }

// run gives the machine one command, and any others none, for a number of updates.
func (e *exhibit) run(updates int, command func() combat.Command) {
	commands := make([]combat.Command, len(e.battle.Actors))
	for range updates {
		commands[0] = command()
		e.battle.Update(commands)
	}
}

// thinnestShot is the radius of the lightest cannon's shell.
const thinnestShot = 80

// shoot reports whether a thin shot, with the shields down, would strike the body.
func (e *exhibit) shoot(from, toward geom.Vec, damage herc.Damage) bool {
	line := rig.Fixed(toward.Sub(from))
	clear(e.Shield.Charge[:])
	e.Strain += e.BulwarkCharge()
	e.battle.Events = e.battle.Events[:0]
	_, _ = e.battle.Cast(combat.Shot{
		Weapon: &herc.Weapon{ShotRadius: thinnestShot}, Payload: herc.Payload{Shield: 1, Armour: damage},
		Origin: rig.Fixed(from), Heading: line.Heading(), Elevation: line.Elevation(), Length: 90_000,
	})
	return slices.ContainsFunc(e.battle.Events, func(event combat.Event) bool {
		return event.Kind == combat.ArmourHit || event.Kind == combat.Penetrated
	})
}

// viewpoint is a pilot's eye at a fighting distance, looking at the machine along a bearing.
func (e *exhibit) viewpoint(degrees float32) render.Camera {
	const eyeHeight, radiusInPixels = 3400, 70
	distance := max(15_000, 4*float32(e.Chassis.Shield.Radius))
	c := render.Camera{Yaw: geom.Radians(degrees), Focal: radiusInPixels * distance / float32(e.Chassis.Shield.Radius), CentreX: render.Width / 2}
	_, ahead := c.Axes()
	c.Eye = rig.Vec(e.Position.Level()).Sub(ahead.Mul(distance)).Add(geom.Vec{Z: eyeHeight})
	c.Horizon = render.Height/2 + (float32(e.Centre().Z)-eyeHeight)*c.Focal/distance/render.Aspect
	return c
}

// compareOutlines draws the machine and shoots at the pixels. It counts those
// that show it, those from which a shot strikes it, and those that do both.
func (e *exhibit) compareOutlines(stage *render.Stage, camera render.Camera) (drawn, struck, both float32) {
	var bones rig.Skeleton
	bones.Pose(e.figure, e.Machine, fixed.One)
	stage.Begin(camera, &render.Lighting{Shadow: geom.Vec{Z: 1}}, render.Height)
	e.figure.Draw(stage, e.Machine, &bones, nil)
	right, ahead := camera.Axes()
	for y := 0; y < render.Height; y += 3 {
		for x := 0; x < render.Width; x += 3 {
			ray := ahead.Mul(camera.Focal).Add(right.Mul(float32(x) + .5 - camera.CentreX))
			ray.Z = (camera.Horizon - float32(y) - .5) * render.Aspect
			shows, hit := !stage.Bare(x, y), e.shoot(camera.Eye, camera.Eye.Add(ray.Mul(20)), 0)
			if shows {
				drawn++
			}
			if hit {
				struck++
			}
			if shows && hit {
				both++
			}
		}
	}
	return drawn, struck, both
}

func TestHitVolumesCoverWhatIsDrawn(t *testing.T) {
	// Shares of the drawn outline. What goes uncovered is corners, spikes, and a strip along the ground.
	const leastCovered, mostSwollen = .88, 2.2
	stage := render.NewStage()
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		for _, bearing := range []float32{0, 90, 180, 225} {
			drawn, struck, both := e.compareOutlines(stage, e.viewpoint(bearing))
			if !(both/drawn >= leastCovered && struck/drawn <= mostSwollen) {
				t.Errorf("looking along %v°, shots strike %.2f of what is drawn, and %.2f times its area in all", bearing, both/drawn, struck/drawn)
			}
		}
		if t.Failed() {
			for _, section := range e.Chassis.Sections {
				t.Logf("a fit for %v: %v", section.ID, e.figure.FitVolumes(section.ID))
			}
		}
	})
}

// Computer pilots and missiles aim there.
func TestAShotAtTheCentreStrikesTheBody(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		for bearing := float32(0); bearing < 360; bearing += 45 {
			if !e.shoot(e.viewpoint(bearing).Eye, rig.Vec(e.Centre()), 0) {
				t.Errorf("looking along %v°, it passes through", bearing)
			}
		}
	})
}

func TestTheShieldEnclosesTheMachineSnugly(t *testing.T) {
	const roomiest = 1.15
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		var reach float32
		e.run(60, func() combat.Command {
			centre := rig.Vec(e.Centre())
			reach = max(reach, e.most(func(p geom.Vec) float32 { return p.Sub(centre).Len() }))
			return combat.Command{Throttle: e.Chassis.Gait.TopRate}
		})
		if radius := float32(e.Chassis.Shield.Radius); radius < reach || radius > reach*roomiest {
			t.Errorf("its radius is %v; from rest to full speed the machine reaches %.0f", radius, reach)
		}
	})
}

func TestFarDetailHasFewerTriangles(t *testing.T) {
	triangles := func(s *render.Solid) (count int) {
		for _, face := range s.Faces {
			count += len(face.Corners) - 2
		}
		return count
	}
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		near, far := 0, 0
		e.eachPart(func(part *render.Part, _ *geom.Transform) {
			near, far = near+triangles(&part.Fine), far+triangles(&part.Coarse)
		})
		if far*10 > near*9 {
			t.Errorf("it has %d triangles near and %d far; want at least a tenth fewer", near, far)
		}
	})
}

func TestVehiclesAndStructuresAreShotToLowWrecks(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		standing := e.top()
		for range 200 {
			e.shoot(e.viewpoint(180).Eye, rig.Vec(e.Centre()), 1000)
		}
		e.run(100, func() combat.Command { return combat.Command{} })
		if !e.Dead || !e.Fallen() {
			t.Fatalf("dead is %v and fallen is %v", e.Dead, e.Fallen())
		}
		wreck := e.top()
		if wreck < 500 || wreck > standing*.85 {
			t.Errorf("it stood %.0f high, and its wreck is %.0f", standing, wreck)
		}
		camera := e.viewpoint(180)
		for camera.Eye.Z = wreck + 1000; camera.Eye.Z < standing; camera.Eye.Z += 200 {
			if e.shoot(camera.Eye, geom.Vec{Z: camera.Eye.Z}, 0) {
				t.Fatalf("its wreck is %.0f high, but stops a shot at %.0f", wreck, camera.Eye.Z)
			}
		}
	}, herc.Flyer, herc.Truck, herc.Turret, herc.Structure)
}

// piloted returns the commands of a pilot for the exhibit.
func (e *exhibit) piloted(orders ai.Orders) func() combat.Command {
	field := ai.NewField(e.battle, 50_000, nil)
	pilot := ai.New(field, e.Actor, ai.Marksmanship{})
	pilot.Assign(orders)
	return func() combat.Command {
		field.Update()
		return pilot.Decide()
	}
}

func TestVehiclesFollowARouteThatTurnsBack(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		route := []fixed.Vec{{X: 30_000, Y: 20_000}, {X: -20_000, Y: -20_000}}
		e.run(900, e.piloted(ai.Orders{Route: route}))
		if left := route[1].Sub(e.Position).Level().Length(); left > 20_000 || e.Position.Z != e.Chassis.Gait.Altitude {
			t.Errorf("it ends at %v, %d from the last waypoint", e.Position, left)
		}
	}, herc.Flyer, herc.Truck)
}

func TestTurretsAndFlyersTurnOnAnEnemyBehindThem(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		victim := e.battle.Add(combat.Spawn{Build: e.lib.ChassisList()[0].Bare(), At: fixed.Vec{X: 6000, Y: -14_000}})
		e.run(300, e.piloted(ai.Orders{Radar: ai.RadarOn}))
		if victim.Armour == [herc.SectionCount]herc.Damage{} {
			t.Error("in 30 seconds it has not scratched its enemy's armour")
		}
	}, herc.Flyer, herc.Turret)
}
