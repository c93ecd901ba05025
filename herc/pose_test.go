package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

var stageNames = []string{"standing", "starting", "walking", "running", "stopping", "reversing", "turning"}

// tour takes a chassis through every stage of its gait, straight and steering, and
// then under a restless pilot. It calls back after each update with the motion before it.
func tour(m *herc.Machine, after func(before *herc.Motion)) {
	g := &m.Chassis.Gait
	hold := func(request herc.Rate, steer fixed.Q10, updates int32) {
		for range updates {
			before := m.Motion
			drive(m, request, steer, 1)
			after(&before)
		}
	}
	requests := []herc.Rate{g.RunAbove, g.TopRate, 0, -g.ReverseRate, g.TopRate, -g.ReverseRate, g.RunAbove / 3, 0}
	for _, steer := range []fixed.Q10{0, fixed.One, -fixed.One / 2} {
		for _, request := range requests {
			hold(request, steer, 47) // a prime, so that the changes come at different points of a stride
		}
	}
	whim := new(fixed.NewStream(1))
	for range 300 {
		hold(requests[fixed.Between(whim, 0, int32(len(requests)))], fixed.Between[fixed.Q10](whim, -1, 2)*fixed.One, fixed.Between[int32](whim, 1, 25))
	}
}

// A foot slides if its bone moves while it is down, or if the leg is too short to stay on it.
func TestPlantedFeetDoNotSlide(t *testing.T) {
	const slack = 40 // about a pixel, at the nearest that a foot is seen
	eachHERC(t, func(t *testing.T, c *herc.Chassis) {
		planted, worst := map[herc.Stage]bool{}, map[herc.Stage]fixed.Length{}
		for _, legs := range []herc.Impairment{herc.Healthy, herc.Light, herc.Heavy} {
			m := build(c)
			m.LegState = legs
			tour(m, func(before *herc.Motion) {
				for leg := range c.LegCount() {
					if before.Feet[leg].Airborne > 0 || m.Feet[leg].Airborne > 0 || m.Footfalls>>leg&1 != 0 {
						continue
					}
					_, shin, foot := leg.Bones()
					if m.Pose.Bones[foot] != m.Prior.Bones[foot] {
						t.Fatalf("%s: foot %d moved from %v to %v", stageNames[m.Stage], leg, m.Prior.Bones[foot], m.Pose.Bones[foot])
					}
					ankle := m.Pose.Bones[shin].Point(fixed.Vec{Z: -c.Legs[leg/2].Shin})
					planted[m.Stage], worst[m.Stage] = true, max(worst[m.Stage], ankle.Sub(m.Pose.Bones[foot].Origin).Length())
				}
			})
		}
		for stage, name := range stageNames {
			stage := herc.Stage(stage)
			if worst[stage] > slack {
				t.Errorf("%s: a leg ends %d from its planted foot", name, worst[stage])
			}
			if !planted[stage] && (stage != herc.Running || c.Gait.TopRate > c.Gait.RunAbove) && (stage != herc.Reversing || c.Gait.ReverseRate > 0) {
				t.Errorf("%s: no foot was ever planted", name)
			}
		}
	})
}

func TestAStandingMachineHasEveryFootDown(t *testing.T) {
	eachHERC(t, func(t *testing.T, c *herc.Chassis) {
		m := build(c)
		tour(m, func(*herc.Motion) {
			for leg := range c.LegCount() {
				if m.Stage == herc.Standing && m.Feet[leg].Lift != 0 {
					t.Fatalf("foot %d is left in the air", leg)
				}
			}
		})
	})
}

func TestFootfallsAlternate(t *testing.T) {
	for name, c := range map[string]struct {
		m           *herc.Machine
		left, right uint8
	}{"a biped": {samson(t), 0b01, 0b10}, "a quadruped, by diagonal pairs": {quadruped(t), 0b1001, 0b0110}} {
		var falls []uint8
		for len(falls) < 4 {
			drive(c.m, 100, 0, 1)
			if c.m.Footfalls != 0 {
				falls = append(falls, c.m.Footfalls)
			}
		}
		fixture.Equal(t, name, falls, []uint8{c.left, c.right, c.left, c.right})
	}
}

func TestTheTorsoCarriesItsGunsAndLeavesTheLegs(t *testing.T) {
	m, still := samson(t), samson(t)
	m.Twist.Angle = fixed.QuarterTurn
	m.Repose()
	for _, s := range []herc.Section{herc.FrontCockpit, herc.LeftShoulder, herc.Slot(0).Section()} {
		was := still.Place(s)
		fixture.Equal(t, fmt.Sprint(s, ", turned right"), m.Place(s), fixed.Vec{X: was.Y, Y: -was.X, Z: was.Z})
	}
	fixture.Equal(t, "a thigh", m.Place(herc.LeftThigh), still.Place(herc.LeftThigh))
}

func TestElevationRaisesOnlyTheGuns(t *testing.T) {
	m, still := samson(t), samson(t)
	m.Elevation.Angle = fixed.QuarterTurn
	m.Repose()
	length := m.Loadout[0].Weapon.Muzzle
	fixture.Equal(t, "the muzzle", m.Muzzle(0), still.Muzzle(0).Add(fixed.Vec{Y: -length, Z: length}))
	fixture.Equal(t, "the eye", m.Eye(), still.Eye())
}

func TestBonesBlendBetweenTheLastTwoUpdates(t *testing.T) {
	m := samson(t)
	drive(m, 500, 0, 20)
	from, to := m.Prior.Bones[herc.TorsoBone].Origin, m.Pose.Bones[herc.TorsoBone].Origin
	for blend, want := range map[fixed.Q10]fixed.Vec{0: from, fixed.One / 4: from.Mix(to, fixed.One/4), fixed.One: to} {
		fixture.Equal(t, fmt.Sprint("at ", blend), m.BoneAt(herc.TorsoBone, blend).Origin, want)
	}
}
