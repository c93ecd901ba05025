package play_test

import (
	"fmt"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// facing returns a pilot who has an unarmed enemy ahead, selected. It walks across the view unless it is idle.
func facing(t *testing.T, own, foe string, distance fixed.Length, idle bool) (*pilot, *combat.Actor) {
	lib := fixture.Library(t)
	order := `order = "idle"`
	if !idle {
		order = fmt.Sprintf("order = \"patrol\"\nhold_fire = true\nroute = [[9000, %d], [-9000, %[1]d]]", distance)
	}
	p := newPilot(t, fixture.Mission(t, fmt.Sprintf(`objective = [{ text = "Go", when = { near = [90000, 90000] } }]
		[[group]]
		id = "foe"
		%s
		units = [{ chassis = %q, at = [0, %d], heading = 90, weapons = [] }]`, order, foe, distance)), lib.Chassis[own])
	p.devices.Elapsed = 50 * time.Millisecond
	p.wait(2 * time.Second)
	target := p.session.Sortie.Actors[1]
	p.session.Cockpit.Target = target.ID
	return p, target
}

func TestTrackingFollowsAChosenSectionButLessExactlyThanAHandCould(t *testing.T) {
	p, foe := facing(t, "samson", "clerk", 18_000, false)
	p.tap("key:Slash")
	p.tap("key:Y")
	p.wait(time.Second)
	const frames = 400
	onLegs := 0
	for range frames {
		p.step()
		if seen := p.session.View().Sighting; seen.Mark.On == foe.ID && seen.Section.IsLeg() {
			onLegs++
		}
	}
	if onLegs < frames/4 || onLegs > frames*9/10 {
		t.Errorf("the reticle was on a leg in %d frames of %d, want from a quarter to nine tenths", onLegs, frames)
	}
}

func TestWhenTheTargetFallsTrackingEndsAndTheViewStaysStill(t *testing.T) {
	p, foe := facing(t, "samson", "clerk", 18_000, false)
	p.tap("key:Y")
	p.wait(3 * time.Second)
	foe.Hit(herc.FrontCockpit, 1_000_000, new(fixed.Stream))
	before := *p.session.View()
	p.wait(3 * time.Second)
	after := p.session.View()
	fixture.Equal(t, "the view", [2]fixed.Angle{after.Twist, after.Elevation}, [2]fixed.Angle{before.Twist, before.Elevation})
	fixture.Equal(t, "tracking", p.session.Cockpit.Track, false)
}

func TestEveryMachineCanShootAnyWalkerAtItsFeet(t *testing.T) {
	all := fixture.Library(t).ChassisList()
	for _, own := range all {
		for _, enemy := range all {
			if !own.Playable || enemy.Playable || enemy.Kind != herc.Walker {
				continue
			}
			p, _ := facing(t, own.ID, enemy.ID, own.Radius+enemy.Radius+100, true)
			p.tap("key:Y")
			p.wait(3 * time.Second)
			p.set("key:Space", true)
			p.wait(time.Second)
			if score := p.session.Sortie.Score; score.Accuracy() < 50 {
				t.Errorf("%s against %s: %+v", own.ID, enemy.ID, score)
			}
		}
	}
}

func TestAPlayerWhoDoesAsTheFirstMissionSaysUsuallyLegsTheTick(t *testing.T) {
	const tries, reaction = 24, 400 * time.Millisecond
	legged := 0
	for try := range tries {
		p := inCockpit(t)
		p.devices.Elapsed = 50 * time.Millisecond
		sortie := p.session.Sortie
		tick, first := nearestFoe(sortie), sortie.Prompt
		p.wait(time.Duration(try) * time.Second / 2)
		for p.set("key:W", true); sortie.Prompt == first; {
			p.step()
		}
		p.set("key:W", false)
		p.wait(time.Duration(1+try%4) * time.Second) // reading
		for _, key := range []input.Control{"key:X", "key:Slash", "key:Y"} {
			p.tap(key)
			p.wait(reaction)
		}
		for p.set("key:Space", true); tick.Able() && sortie.Player.Able() && sortie.Updates < 1500; p.wait(reaction) {
			if !p.session.Cockpit.Track {
				p.tap("key:V")
				p.tap("key:Y")
			}
		}
		p.set("key:Space", false)
		p.wait(time.Second)
		if tick.Disabled && !tick.Dead {
			legged++
		}
	}
	if legged < tries*2/3 {
		t.Errorf("it was legged %d times in %d", legged, tries)
	}
}
