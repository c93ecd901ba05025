package screens

import (
	"image"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// aimed returns a player whose torso has been turned and has come to rest, and its twist.
func aimed(t *testing.T) (*player, fixed.Angle) {
	p := inCockpit(t)
	p.devices.Motion.X = 150
	p.wait(time.Second)
	twist := p.sortie().session.View().Twist
	if twist == 0 {
		t.Fatal("the mouse did not turn the torso")
	}
	return p, twist
}

func (p *player) updates() int32 { return p.sortie().session.Sortie.Updates }

func TestLosingCapturePausesAndAClickResumesOnceTheLockIsBack(t *testing.T) {
	p, twist := aimed(t)
	p.app.host.InBrowser, p.refuseCapture = true, true
	p.step()
	p.expect("pause")
	before := p.updates()
	p.wait(time.Second)
	p.click(image.Pt(30, 28))
	p.expect("flight")
	p.wait(1400 * time.Millisecond)
	if p.updates() != before {
		t.Error("the battle ran while the browser was still refusing the mouse")
	}
	p.refuseCapture, p.devices.Motion = false, geom.Vec{X: 400}
	p.wait(time.Second)
	if p.updates() == before || p.sortie().session.View().Twist != twist {
		t.Errorf("after %d updates the twist is %d, want %d", p.updates()-before, p.sortie().session.View().Twist, twist)
	}
}

func TestResizingAndPausingLeaveTheTorsoWhereItWas(t *testing.T) {
	p, twist := aimed(t)
	p.devices.Window, p.devices.Motion = image.Pt(1920, 1080), geom.Vec{X: 640, Y: 300}
	p.step()
	p.devices.Motion = geom.Vec{X: -300} // the pointer settles a frame late
	p.wait(time.Second)
	p.tap("key:Escape")
	p.devices.Motion = geom.Vec{X: 90}
	p.tap("key:Escape")
	p.devices.Motion = geom.Vec{X: -500}
	p.wait(time.Second)
	if p.sortie().session.View().Twist != twist {
		t.Errorf("the twist went from %d to %d", twist, p.sortie().session.View().Twist)
	}
}

func TestLosingFocusPausesAndNothingIsHeldOnReturn(t *testing.T) {
	p := inCockpit(t)
	p.set("key:D", true)
	p.set("key:F", true)
	p.wait(300 * time.Millisecond)
	p.devices.Focused = false
	p.wait(time.Second)
	p.expect("pause")
	p.devices.Focused = true // the system never saw the keys come up
	p.choose("Resume")
	p.wait(500 * time.Millisecond)
	if c := p.sortie().session.Sortie.Player.Controls; c.Steer != 0 || c.Fire != 0 {
		t.Errorf("still steering %d and firing %b", c.Steer, c.Fire)
	}
}

func TestAHiddenTabPausesInsteadOfCatchingUp(t *testing.T) {
	p := inCockpit(t)
	before := p.updates()
	p.devices.Elapsed = time.Minute
	p.step()
	p.expect("pause")
	if p.updates() != before {
		t.Errorf("%d updates were played", p.updates()-before)
	}
}

func TestAnIdleDriftingOrUnknownDeviceDoesNothing(t *testing.T) {
	p := inCockpit(t)
	stick := input.Joystick("throttle quadrant")
	p.devices.Devices = []input.Device{input.Pad, stick}
	p.devices.Down = []input.Control{"pad:RT", stick.Of("1")}
	for i := range 120 {
		p.devices.Axes["pad:LeftX"], p.devices.Axes["pad:RightX"], p.devices.Axes["pad:LeftY"] = .3+float32(i%5)/50, -1, -.28
		p.devices.Axes[stick.Of("axis 1")] = float32(i)/60 - 1
		p.step()
	}
	if c := p.sortie().session.Sortie.Player.Controls; c.Steer != 0 || c.Fire != 0 || c.Twist != 0 || c.Throttle != 0 {
		t.Errorf("the devices gave %+v", c)
	}
}

func TestUnpluggingTheActivePadPauses(t *testing.T) {
	p := inCockpit(t)
	p.plugInPad()
	p.devices.Devices = nil
	p.step()
	p.expect("flight") // it was never touched
	p.plugInPad()
	p.tap("pad:RT")
	p.devices.Devices = nil
	p.step()
	p.expect("pause")
}

func TestAnAxisIsBoundByMovingItEvenFromRestAtOneEnd(t *testing.T) {
	p := newPlayer(t)
	stick, pedals := input.Joystick("stick"), input.Joystick("pedals")
	p.devices.Devices = []input.Device{stick, pedals}
	p.devices.Axes = map[input.Control]float32{stick.Of("axis 1"): 0, stick.Of("axis 3"): -1, pedals.Of("axis 1"): 1}
	p.choose("Settings", "Controls...", "Axis")
	p.devices.Axes[stick.Of("axis 1")], p.devices.Axes[pedals.Of("axis 1")] = .1, 0
	p.wait(100 * time.Millisecond)
	p.look()
	want := input.AxisBinding{Control: pedals.Of("axis 1"), Invert: true, DeadZone: 20}
	if got := newPlayerWith(t, p.store).app.settings.Bindings.Axes[input.Steer]; got != want {
		t.Errorf("after a restart, steering is %+v, want %+v", got, want)
	}
}

func TestRebindingShowsAConflictAndTakesEffect(t *testing.T) {
	p := newPlayer(t)
	p.choose("Settings", "Controls...", input.TurnLeft.Label())
	p.look()
	p.tap("key:W")
	screen := p.app.nav.top().(*controls)
	if item := screen.menu.Current(screen.items(p.app.ctx)); item.Ink != ui.Warning {
		t.Errorf("the item shows no conflict: %q", item.Hint)
	}
	p.look()
	p.mark(input.Faster.Label())
	p.tap("key:Delete")

	p = newPlayerWith(t, p.store)
	p.choose("Missions", p.app.lib.FirstMission().Name, "Launch")
	p.set("key:W", true)
	p.wait(time.Second)
	if c := p.sortie().session.Sortie.Player.Controls; c.Steer >= 0 || c.Throttle != 0 {
		t.Errorf("W now gives steering %d and throttle %d", c.Steer, c.Throttle)
	}
}

func TestStopCentreAndAlignBringTheMachineToOrder(t *testing.T) {
	p, twist := aimed(t)
	self, view := p.sortie().session.Sortie.Player, p.sortie().session.View()
	facing := self.Heading + twist
	p.tap("key:V")
	p.wait(3 * time.Second)
	if fixed.Abs(self.Heading-facing) > 400 || fixed.Abs(self.Facing()-facing) > 50 {
		t.Errorf("the legs face %d and the torso %d, want both near %d", self.Heading, self.Facing(), facing)
	}
	p.devices.Motion = geom.Vec{X: -100, Y: 40}
	p.set("key:W", true)
	p.wait(time.Second)
	p.set("key:W", false)
	p.tap("key:C")
	p.tap("key:X")
	p.wait(3 * time.Second)
	if view.Twist != 0 || view.Elevation != 0 || self.Speed != 0 {
		t.Errorf("twist %d, elevation %d, speed %d; want none", view.Twist, view.Elevation, self.Speed)
	}
}

func TestTheBattleIsTheSameAtAnyFrameRateAndWithAnyComforts(t *testing.T) {
	play := func(rate time.Duration, calm bool) combat.Hash {
		p := newPlayer(t)
		p.app.settings.ReduceFlash, p.app.settings.ReduceFlicker, p.app.settings.ReduceShake = calm, calm, calm
		p.devices.Elapsed = time.Second / rate
		autoplaySortie(p.app, 0, func(sc *sortieScreen) { sc.session.Pilot = sc.session.Sortie.Autopilot(0).Decide })
		for frame := 0; p.updates() < 300; frame++ {
			p.step()
			if frame%int(rate) == 0 {
				p.look()
			}
		}
		return p.sortie().session.Sortie.Hash()
	}
	want := play(60, false)
	for _, rate := range []time.Duration{30, 144, 240} {
		if got := play(rate, rate == 144); got != want {
			t.Errorf("at %d frames a second the hash is %x, want %x", rate, got, want)
		}
	}
}

func TestTheFreedPointerClicksTheDashboardInsteadOfFiring(t *testing.T) {
	p := inCockpit(t)
	session := p.sortie().session
	p.tap("key:Tab")
	p.wait(300 * time.Millisecond)
	p.expect("flight")
	p.devices.Pointer = image.Pt(session.Cockpit.Layout.Throttle[0]+5, session.Cockpit.Layout.Throttle[1]+3)
	p.set("mouse:Left", true)
	p.wait(300 * time.Millisecond)
	if session.Cockpit.Throttle < .8 || session.Sortie.Player.Controls.Fire != 0 {
		t.Errorf("the throttle is %v and the triggers %b", session.Cockpit.Throttle, session.Sortie.Player.Controls.Fire)
	}
}
