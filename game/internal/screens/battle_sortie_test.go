package screens

import (
	"slices"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// hands turn a wish to aim, in pixels, and to steer, walk and fire into one kind of device's movements.
type hands func(p *player, aim geom.Vec, steer float32, walk, fire bool)

func legKeys(p *player, steer float32, walk bool) {
	p.set("key:A", steer < 0)
	p.set("key:D", steer > 0)
	p.set("key:W", walk)
	p.set("key:X", !walk)
}

var everyDevice = map[string]hands{
	"mouse and keys": func(p *player, aim geom.Vec, steer float32, walk, fire bool) {
		legKeys(p, steer, walk)
		p.devices.Motion = aim.Mul(.6)
		p.set("mouse:Left", fire)
	},
	"keys alone": func(p *player, aim geom.Vec, steer float32, walk, fire bool) {
		legKeys(p, steer, walk)
		p.set("key:ArrowLeft", aim.X < -1)
		p.set("key:ArrowRight", aim.X > 1)
		p.set("key:ArrowUp", aim.Y < -1)
		p.set("key:ArrowDown", aim.Y > 1)
		p.set("key:Space", fire)
	},
	"pad": func(p *player, aim geom.Vec, steer float32, walk, fire bool) {
		p.devices.Axes["pad:RightX"], p.devices.Axes["pad:RightY"] = geom.Clamp(aim.X/6, -1, 1), geom.Clamp(aim.Y/6, -1, 1)
		p.devices.Axes["pad:LeftX"], p.devices.Axes["pad:LeftY"] = steer, 0
		if walk {
			p.devices.Axes["pad:LeftY"] = -1
		}
		p.set("pad:B", !walk)
		p.set("pad:RT", fire)
	},
}

// isBlocked reports whether scenery or a wreck lies just ahead of the player's legs.
func isBlocked(s *mission.Sortie) bool {
	ahead := s.Player.Position.Add(fixed.Direction(s.Player.Heading, 0).Times(2500))
	return s.Ground.BlocksNear(ahead, 1500) || slices.ContainsFunc(s.Actors[1:], func(a *combat.Actor) bool {
		return !a.Dormant && a.Position.Sub(ahead).Length() < a.Chassis.Radius+2400
	})
}

// fight plays as a newcomer does: it puts the reticle on whatever has brackets, walks at it, and fires when it is on.
func (p *player) fight(hands hands) {
	for range 15 * time.Minute / frameTime {
		if p.app.Place().Screen != "flight" {
			break
		}
		session := p.sortie().session
		view := session.View()
		_, goal, placed := session.Sortie.Waypoint()
		target := session.Sortie.Actor(session.Cockpit.Target)
		hostile := target != nil && target.Able()
		goal.Z = session.Sortie.Player.Eye().Z
		if hostile {
			goal = target.Centre()
		}
		line := rig.Vec(goal).Sub(view.Camera.Eye)
		right, ahead := view.Camera.Axes()
		aim := geom.Vec{X: geom.Atan2(line.Dot(right), line.Dot(ahead)) * view.Camera.Focal}
		if spot, inFront := view.Camera.Project(rig.Vec(goal)); inFront {
			aim.Y = geom.Clamp(spot.Y-float32(view.Reticle.Y), -30, 30)
		}
		steer := float32(int(geom.Clamp(float32(view.Twist)/2500, -1, 1)))
		if isBlocked(session.Sortie) {
			steer = 1
		}
		onTarget := hostile && view.Sighting.Mark.On == target.ID
		hands(p, aim, steer, hostile && (line.Len() > 20_000 || !onTarget) || !hostile && placed, onTarget)
		p.step()
		if session.Sortie.Updates%50 == 0 && view.Blend < 170 {
			p.look()
		}
	}
	p.devices.Down = nil
	for axis := range p.devices.Axes {
		p.devices.Axes[axis] = 0
	}
}

func TestTheFirstSortieCanBeWonWithEachKindOfDevice(t *testing.T) {
	for name, hands := range everyDevice {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.app.settings.Difficulty = combat.Normal
			if name == "pad" {
				p.plugInPad()
			}
			p.choose("Missions", p.app.lib.FirstMission().Name, "Launch")
			p.expect("flight")
			sortie := p.sortie().session.Sortie
			p.fight(hands)
			p.expect("debrief")
			p.look()
			if haul := sortie.Haul(); sortie.Outcome != mission.Won || haul.Total() == 0 {
				t.Fatalf("the outcome is %v (%s), with %d salvage", sortie.Outcome, sortie.Verdict, haul.Total())
			}
			p.choose("Go again")
			p.expect("flight")
			if p.sortie().session.Sortie == sortie {
				t.Error("going again did not start a new sortie")
			}
		})
	}
}

func TestWithdrawingLosesTheSortieAndPaysNothing(t *testing.T) {
	p := inCockpit(t)
	sortie := p.sortie().session.Sortie
	p.tap("key:Escape")
	p.choose("Withdraw", "Withdraw")
	p.expect("debrief")
	p.look()
	if haul := sortie.Haul(); sortie.Outcome != mission.Lost || haul.Total() != 0 {
		t.Errorf("the outcome is %v, with %d salvage", sortie.Outcome, haul.Total())
	}
}

func TestEveryActionChangesWhatThePlayerSees(t *testing.T) {
	// Some actions only undo another, so that is done first.
	first := map[input.Action]input.Action{
		input.Stop: input.Faster, input.AlignLegs: input.TwistLeft, input.CentreTorso: input.TwistLeft,
		input.ZoomOut: input.ZoomIn, input.Weapon1: input.NextWeapon, input.PresetCharge: input.LowerCharge,
	}
	play := func(before, action input.Action, press bool) (seen [2][render.Height][render.Width]render.Ink) {
		p := seated(t, fixture.Library(t).FirstMission()) // a Samson has eight guns, and some that take a charge
		hold := func(a input.Action, down bool) {
			p.set(p.app.settings.Bindings.Buttons[a][0], down)
			for i := range seen { // twice, since news of the battle may soon replace an answer
				p.wait(time.Duration(100+300*i) * time.Millisecond)
				if a == action {
					seen[i] = p.look().Pix
				}
			}
		}
		hold(before, true)
		hold(before, false)
		hold(action, press)
		return seen
	}
	idle := play(input.Stop, input.Stop, false)
	for action := range input.Weapon1 + 8 {
		before, undoes := first[action]
		without := idle
		switch {
		case action == input.NextTarget || action == input.Fire2 || action == input.Pointer:
			continue // these need an enemy or a click, and have tests of their own
		case undoes:
			without = play(before, action, false)
		default:
			before = input.Stop
		}
		if play(before, action, true) == without {
			t.Errorf("%s changes nothing on the screen", action.Label())
		}
	}
}
