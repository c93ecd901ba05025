package screens

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"scrapsiege/game/internal/input"
	"scrapsiege/saves"
)

func TestTextFitsOnEveryScreenWithEachItemMarked(t *testing.T) {
	for _, name := range Tour() {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.app.Visit(name)
			p.look()
			for range map[bool]int{true: 70, false: 24}[name == "controls" || name == "missions"] {
				p.tap("key:ArrowDown")
				p.look()
			}
		})
	}
}

func TestEveryBriefingAndMachineFits(t *testing.T) {
	p := newPlayer(t)
	for _, m := range p.app.lib.MissionList() {
		p.app.routes.openBriefing(m)
		p.look()
		p.app.nav.pop()
	}
	p.choose("Missions", p.app.lib.FirstMission().Name)
	for _, label := range []string{"Machine", "Difficulty"} {
		p.mark(label)
		for range playableChassis(p.app.lib) {
			p.tap("key:ArrowRight")
			p.look()
		}
	}
}

func TestDamagedSettingsGiveANoticeAndTheDefaults(t *testing.T) {
	p := newPlayerWith(t, saves.Memory{"settings.json": []byte(`{"sensitivity": 3, "vol`)})
	p.expect("dialog")
	if text := p.app.nav.top().(*dialog).text; !strings.Contains(text, "settings.json") {
		t.Errorf("the notice does not name the file: %q", text)
	}
	p.look()
	p.tap("key:Enter")
	p.expect("title")
}

func TestRandomInputNeverPanicsOrTrapsThePlayer(t *testing.T) {
	controls := []input.Control{"key:Enter", "key:Enter", "key:ArrowDown", "key:ArrowDown", "key:Delete", "mouse:Left"}
	for action := range input.ActionCount {
		controls = append(controls, input.DefaultBindings().Buttons[action][0])
	}
	for seed, name := range Tour() {
		random, p := rand.New(rand.NewPCG(uint64(seed), 0)), newPlayer(t)
		p.app.Visit(name)
		for i := range 600 {
			control := controls[random.IntN([]int{6, len(controls)}[random.IntN(2)])]
			p.set(control, random.IntN(3) == 0)
			p.devices.Pointer, p.devices.Motion.X = image.Pt(random.IntN(340)-10, random.IntN(220)-10), float32(random.IntN(99)-49)
			p.step()
			if i%100 == 0 {
				p.look()
			}
		}
		p.devices.Down = nil
		p.wait(listeningTime + time.Second)
		p.app.settings.Bindings = input.DefaultBindings()
		p.leaveForTitle()
	}
}

// leaveForTitle backs out of wherever the player is.
func (p *player) leaveForTitle() {
	p.Helper()
	for range 20 {
		switch at := p.app.nav.top().(type) {
		case *title:
			return
		case *pause:
			items := at.items(p.app.ctx)
			p.choose(items[len(items)-1].Label)
			if p.app.Place().Screen == "dialog" {
				p.tap("key:Enter")
			}
		default:
			p.tap("key:Escape")
		}
	}
	p.Fatalf("there is no way back from %s", p.app.Place().Screen)
}
