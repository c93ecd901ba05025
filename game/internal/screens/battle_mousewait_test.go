package screens

import (
	"strings"
	"testing"
	"time"

	"scrapsiege/internal/testutil/fixture"
)

// resumedByEsc returns a player in a browser who has left the pause menu without a gesture.
func resumedByEsc(t *testing.T) *player {
	p := inCockpit(t)
	p.app.host.InBrowser, p.refuseCapture = true, true
	p.step()
	p.tap("key:Escape")
	p.expectHeld("Click to resume")
	return p
}

func (p *player) expectHeld(notice string) {
	p.Helper()
	before := p.updates()
	p.wait(2 * lockTimeout)
	p.look()
	if place := p.app.Place(); p.updates() != before || place != (Place{"flight", notice}) {
		p.Fatalf("%d updates were played, at %v; want none, at %q", p.updates()-before, place, notice)
	}
}

func (p *player) expectPlaying() {
	p.Helper()
	before := p.updates()
	p.wait(time.Second)
	if p.updates() == before {
		p.Fatalf("the battle stands still, at %v", p.app.Place())
	}
}

func TestTheBattleWaitsForTheLockAndTheClickDoesNotFire(t *testing.T) {
	p := resumedByEsc(t)
	p.set("mouse:Left", true)
	p.step()
	p.refuseCapture = false
	p.expectPlaying()
	fixture.Equal(t, "the triggers", p.sortie().session.Sortie.Player.Controls.Fire, 0)
}

func TestAPadResumesWithoutTheMouse(t *testing.T) {
	p := resumedByEsc(t)
	p.plugInPad()
	p.tap("pad:A")
	p.expectPlaying()
}

func TestWhereTheMouseIsRefusedThePlayerChoosesOnceToDoWithout(t *testing.T) {
	p := resumedByEsc(t)
	p.tap("key:Enter")
	p.expectHeld("The browser kept the mouse")
	p.tap("key:Enter")
	p.expectPlaying()
	p.tap("key:Escape")
	p.tap("key:Escape")
	p.expectPlaying()
}

func TestALinkToNoMissionSaysSoAndOpensTheTitle(t *testing.T) {
	for _, id := range []string{"nope", strings.Repeat("W\x1b\u0416", 33)} {
		p := newPlayer(t)
		if err := p.app.FollowLink(id); err != nil {
			t.Fatal(err)
		}
		p.expect("dialog")
		p.look()
		p.choose("Go on")
		p.expect("title")
	}
}
