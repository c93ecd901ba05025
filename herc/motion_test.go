package herc_test

import (
	"fmt"
	"slices"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheChassisLimitComesBeforeTheLegPenalty(t *testing.T) {
	for legs, want := range map[herc.Impairment][2]herc.Rate{herc.Healthy: {150, 100}, herc.Light: {110, 73}, herc.Heavy: {59, 39}} {
		for i, request := range []herc.Rate{500, 100} {
			m := samson(t)
			m.LegState = legs
			drive(m, request, 0, 20)
			fixture.Equal(t, fmt.Sprint("legs ", legs, " asked for ", request), m.Speed, want[i])
		}
	}
}

func TestGaitsFollowOneAnotherThroughTheirTransitions(t *testing.T) {
	m := samson(t)
	var stages []herc.Stage
	for _, c := range []struct {
		request herc.Rate
		steer   fixed.Q10
	}{{100, 0}, {500, 0}, {0, 0}, {-500, 0}, {0, fixed.One}, {0, 0}} {
		for range 40 {
			drive(m, c.request, c.steer, 1)
			stages = append(stages, m.Stage)
		}
	}
	stages = slices.Compact(stages)
	fixture.Equal(t, "the first stages", stages[:3], []herc.Stage{herc.Starting, herc.Walking, herc.Running})
	fixture.Equal(t, "the last", stages[len(stages)-6:],
		[]herc.Stage{herc.Stopping, herc.Standing, herc.Reversing, herc.Turning, herc.Stopping, herc.Standing})
}

func TestAGaitChangeWaitsForAnExitFrame(t *testing.T) {
	for exits, want := range map[int]fixed.Length{1: 760 + 620, 3: 760 + 880, 7: 760 + 1760} {
		c := samsonDraft(t)
		c.Gait.Walk.Exits = []int{exits}
		m := build(c)
		for m.Stage != herc.Walking {
			drive(m, 60, 0, 1)
		}
		drive(m, 0, 0, 60)
		fixture.Equal(t, fmt.Sprint("stopping with an exit at ", exits), m.Position, fixed.Vec{Y: want})
	}
}

func TestOnlyKeyframesMoveAMachine(t *testing.T) {
	c := samsonDraft(t)
	c.Gait.Walk.Steps = make([]fixed.Length, len(c.Gait.Walk.Steps))
	m := herc.New(c.Stock(), fixed.Vec{}, fixed.QuarterTurn, 0)
	drive(m, 100, 0, 60)
	fixture.Equal(t, "speed", m.Speed, 100)
	fixture.Equal(t, "the start's travel, turned to the heading", m.Position, fixed.Vec{X: 760})
}

func TestSpeedAtIsTheMeanTravelOfASecond(t *testing.T) {
	for _, rate := range []herc.Rate{150, 110, 59, 0, -100} {
		m := samson(t)
		drive(m, rate, 0, 30)
		from := m.Position.Y
		drive(m, rate, 0, 1000)
		if got, want := m.Chassis.Gait.SpeedAt(rate), (m.Position.Y-from)/100; fixed.Abs(got-want) > 10 {
			t.Errorf("at %d: got %d, but it covers %d", rate, got, want)
		}
	}
}

func TestSteeringBuildsUpAndTurnsAMachineOnTheSpot(t *testing.T) {
	m := samson(t)
	steering := m.Chassis.Gait.Steering
	drive(m, 0, fixed.One, 1)
	if fixed.Abs(m.Heading-steering.Acceleration) > 1 {
		t.Errorf("the first turn is %d, want about %d", m.Heading, steering.Acceleration)
	}
	drive(m, 0, 5*fixed.One, 10)
	fixture.Equal(t, "the full turn", m.TurnRate(), steering.Rate)
	fixture.Equal(t, "position", m.Position, fixed.Vec{})
}

func TestTheTurnRateFollowsThePlaybackRate(t *testing.T) {
	g := &fixture.Samson(t).Gait
	for rate, want := range map[herc.Rate]fixed.Angle{g.ExitRate / 2: g.Steering.Rate / 2, g.ExitRate: g.Steering.Rate, g.TopRate: g.RunSteering} {
		m := samson(t)
		drive(m, rate, -fixed.One, 30)
		fixture.Equal(t, fmt.Sprint("at ", rate), m.TurnRate(), -want)
	}
}

func TestAJointSpeedsUpGraduallyAndSlowsAtOnce(t *testing.T) {
	c := samsonDraft(t)
	c.Twist = herc.Servo{Limit: 1000, Rate: 300, Acceleration: 200}
	c.Elevation = herc.Servo{Limit: 60, Rate: 50, Acceleration: 20}
	m := build(c)
	for i, step := range []struct {
		wanted           fixed.Angle
		twist, elevation herc.Joint
	}{
		{9000, herc.Joint{Angle: 100, Rate: 200}, herc.Joint{Angle: -10, Rate: -20}}, // by the mean of the old and new rates
		{9000, herc.Joint{Angle: 350, Rate: 300}, herc.Joint{Angle: -40, Rate: -40}},
		{360, herc.Joint{Angle: 360, Rate: 10}, herc.Joint{Angle: -60, Rate: -20}},
		{360, herc.Joint{Angle: 360}, herc.Joint{Angle: -60}},
	} {
		m.Aim(step.wanted, -step.wanted)
		fixture.Equal(t, fmt.Sprint("twist in update ", i), m.Twist, step.twist)
		fixture.Equal(t, fmt.Sprint("elevation in update ", i), m.Elevation, step.elevation)
	}
}

// bump plays an update whose stride meets an obstruction, and returns the motion before the stride.
func bump(m *herc.Machine, request herc.Rate, steer fixed.Q10) herc.Motion {
	m.Steer(request, steer)
	before := m.Motion
	m.Stride()
	m.Rebound(&before, 60)
	return before
}

func TestAReboundKeepsTheTurnAndReversesAtAClampedRate(t *testing.T) {
	for request, want := range map[herc.Rate]herc.Rate{150: -60, 40: -40, -100: 60} {
		m := samson(t)
		drive(m, request, 0, 40)
		before := bump(m, request, fixed.One)
		fixture.Equal(t, "speed", m.Speed, want)
		fixture.Equal(t, "heading", m.Heading, before.Heading)
		fixture.Equal(t, "the way it went", fixed.Sign(m.Position.Y-before.Position.Y), fixed.Length(fixed.Sign(want)))
	}
}

func TestACollisionDuringATransitionGoesStraightToTheStop(t *testing.T) {
	for name, stage := range map[string]herc.Stage{"the start": herc.Starting, "the lead-in to a run": herc.Running} {
		m := samson(t)
		for m.Stage != stage {
			drive(m, 500, 0, 1)
		}
		before := bump(m, 500, 0)
		fixture.Equal(t, "stage after "+name, m.Stage, herc.Stopping)
		fixture.Equal(t, "speed after "+name, m.Speed, 0)
		fixture.Equal(t, "position after "+name, m.Position, before.Position)
	}
}

func TestEveryCollapseHitsTheGroundOnceAndEndsLower(t *testing.T) {
	eachHERC(t, func(t *testing.T, c *herc.Chassis) {
		m := build(c)
		drive(m, 1000, 0, 30)
		at, impacts := m.Position, 0
		for range 1000 {
			grounded := m.Grounded()
			if m.Fall() {
				impacts++
				fixture.Equal(t, "grounded before and after the impact", [2]bool{grounded, m.Grounded()}, [2]bool{false, true})
			}
		}
		m.Repose()
		fixture.Equal(t, "impacts", impacts, 1)
		fixture.Equal(t, "fallen", m.Fallen(), true)
		fixture.Equal(t, "position", m.Position, at)
		if z := m.Pose.Bones[herc.PelvisBone].Origin.Z; z >= c.Gait.Height*3/4 {
			t.Errorf("the wreck's pelvis is at %d, of %d standing", z, c.Gait.Height)
		}
	})
}

func TestAFlyerComesDownWithItsCollapse(t *testing.T) {
	c := samsonDraft(t)
	c.Gait.Altitude, c.Collapse = 5000, herc.Collapse{Rate: 128, Keyframes: []herc.Slump{{Drop: fixed.One}}}
	m := build(c)
	for _, want := range []fixed.Length{2500, 0} {
		m.Fall()
		fixture.Equal(t, "altitude", m.Position.Z, want)
	}
}
