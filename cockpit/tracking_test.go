package cockpit_test

import (
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func (r *harness) press(kind cockpit.ControlKind) { r.Operate(cockpit.Control{Kind: kind}) }

func TestAKeyStepsThroughTheSectionsThatTheTargetHasLegsFirst(t *testing.T) {
	r, target := trainingHarness(t, nil)
	var stepped []herc.Section
	for r.press(cockpit.NextSection); ; r.press(cockpit.NextSection) {
		section, chosen := r.Section()
		if !chosen {
			break
		}
		fixture.Equal(t, section.String()+" is there", target.Present[section], true)
		stepped = append(stepped, section)
		r.look()
	}
	fixture.Equal(t, "the first three", stepped[:3], []herc.Section{herc.LeftShin, herc.RightShin, herc.FrontCockpit})
	r.blind()
	r.press(cockpit.NextSection)
	_, chosen := r.Section()
	fixture.Equal(t, "one is chosen with the sensors out", chosen, false)
}

func TestTrackingEndsWithItsTarget(t *testing.T) {
	r, target := trainingHarness(t, nil)
	r.press(cockpit.ToggleTrack)
	r.wait(3)
	fixture.Equal(t, "it tracks", r.Tracked() == target, true)
	target.Disabled = true
	r.wait(1)
	fixture.Equal(t, "the switch is on", r.Track, false)
}

func TestTrackingGoesOutAtTheTwistLimit(t *testing.T) {
	r, target := trainingHarness(t, nil)
	self := r.sortie.Player
	lit := func() bool { return r.look().Pix[r.Layout.Lamps[1]+1][r.Layout.Lamps[0]+19] == render.Green.At(.78) }
	r.press(cockpit.ToggleTrack)
	turn := func(updates int) {
		for range updates {
			r.place(target, fixed.Direction(self.Chassis.Twist.Limit+fixed.Degrees(10), 0).Times(20_000))
			r.update(combat.Command{Twist: self.Chassis.Twist.Limit, Radar: true})
		}
	}
	for turn(1); !r.AtTwistStop(); turn(1) {
		fixture.Equal(t, "the lamp while the torso swings", lit(), true)
	}
	turn(3)
	fixture.Equal(t, "the lamp at the stop", lit(), false)
	turn(20)
	fixture.Equal(t, "the switch is on", r.Track, false)
}
