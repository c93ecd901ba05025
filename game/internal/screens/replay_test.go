package screens

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/replaystore"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

// await waits for a replay to be wound.
func (p *player) await(screen string) {
	p.Helper()
	for p.app.Place().Screen == "winding" {
		p.step()
	}
	p.expect(screen)
}

func (p *player) watchLatest() *viewer {
	p.choose("Replays", replaystore.List(p.store)[0].Name, "Watch")
	p.await("viewer")
	return p.app.nav.top().(*viewer)
}

func TestAMissionPlayedByHandIsKeptAndPlaysBack(t *testing.T) {
	p := inCockpit(t)
	p.set("key:W", true)
	p.set("mouse:Left", true)
	for i := range 300 {
		p.devices.Motion.X = float32(i%17 - 7)
		p.step()
	}
	sc := p.sortie()
	sc.session.Sortie.Abort()
	sc.finish()
	r, err := replay.Read(replaystore.List(p.store)[0].File)
	if err != nil {
		t.Fatal(err)
	}
	if _, hash, err := r.Verify(); err != nil || hash != sc.session.Sortie.Hash() {
		t.Errorf("it ends on %x: %v", hash, err)
	}
}

func TestTheViewerWorksWithEachDevice(t *testing.T) {
	sample := newPlayer(t)
	recordSample(sample.app)
	for _, device := range []string{"keys", "mouse", "pad"} {
		t.Run(device, func(t *testing.T) {
			p := newPlayerWith(t, sample.store)
			if device == "pad" {
				p.plugInPad()
			}
			v := p.watchLatest()
			s := v.reel.Sortie
			press := func(i int) {
				buttons := v.buttons(p.app.ctx)
				if device == "mouse" {
					p.click(buttonBox(buttons, i).Min.Add(image.Pt(5, 5)))
				} else {
					p.tap(p.app.Input.ShortcutControl(buttons[i].shortcut))
				}
				p.look()
			}
			const pause, speed, nextKill, camera, subject, inspector, back = 0, 1, 2, 3, 4, 5, 6
			arrow := func(way string) {
				p.tap(input.Control(map[string]string{"keys": "key:Arrow", "pad": "pad:"}[device] + way))
			}
			if device == "mouse" {
				press(speed)
			} else {
				arrow("Up")
			}
			p.wait(5 * time.Second)
			press(pause)
			at := s.Updates
			p.wait(time.Second)
			if s.Updates != at || at < 100 || at > 104 {
				t.Errorf("5 seconds at twice the speed came to update %d, and a pause to %d", at, s.Updates)
			}
			if device == "mouse" {
				p.click(image.Pt(v.column(at-50), timeline.Min.Y))
			} else {
				arrow("Left")
			}
			if fixed.Abs(s.Updates-(at-50)) > 4 {
				t.Errorf("going back 50 from %d came to %d", at, s.Updates)
			}

			press(nextKill)
			fixture.Equal(t, "subject", v.show.Subject.ID, v.reel.Kills[0].Victim.ID)
			for range s.Actors {
				press(subject)
				press(camera)
			}
			at, hash := s.Updates, s.Hash()
			press(inspector)
			p.expect("inspector")
			p.choose("Back")
			p.step()
			if s.Updates != at || s.Hash() != hash {
				t.Errorf("the inspector left the replay at %d, not %d", s.Updates, at)
			}
			press(back)
			p.expect("replayList")
		})
	}
}

func TestTheFreeCameraLeavesItsSubject(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("viewer")
	v := p.app.nav.top().(*viewer)
	p.tap("key:C")
	fixture.Equal(t, "camera", v.show.Camera(), watch.Free)
	before, at := p.look().Pix, v.reel.Sortie.Updates
	p.set("key:D", true)
	p.wait(time.Second)
	if p.look().Pix == before || v.reel.Sortie.Updates != at {
		t.Error("the key did not turn the camera, or moved the replay")
	}
}

func TestTheInspectorAccountsForAllThatAWreckLost(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("debrief")
	d := p.app.nav.top().(*debrief)
	wreck := d.session.Sortie.Actor(d.haul.Wrecks[0])
	p.choose(wreck.Chassis.Name + ", " + fateOf(wreck))
	p.await("inspector")
	n := p.app.nav.top().(*inspector)

	var spoiled herc.Salvage
	for _, h := range n.reel.Hits(wreck.ID) {
		for _, e := range h.Events {
			if e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated {
				spoiled += e.Spoiled
			}
		}
	}
	fixture.Equal(t, "value spoiled", spoiled, herc.New(wreck.Build, fixed.Vec{}, 0, 0).HullValue()-wreck.HullValue())
	fixture.Equal(t, "standing at the first hit", n.stand.Actor().Down(), false)
	var story string
	for range n.hits {
		story += told(n.hits[n.posed].Account(wreck.Machine))
		p.look()
		p.tap("key:ArrowDown")
	}
	for _, want := range []string{"gate open", "overflowed", "odds", "That "} {
		if !strings.Contains(story, want) {
			t.Errorf("%q is not in: %s", want, story)
		}
	}
	fixture.Equal(t, "body at the end", n.stand.Actor().Body, wreck.Body)
	p.mark("Machine")
	for range 8 {
		p.tap("key:ArrowRight")
		p.look()
	}
}

// outbox is an Exchange that keeps what it is given.
type outbox struct{ files []File }

func (o *outbox) Export(name string, content []byte) (string, error) {
	o.files = append(o.files, File{Name: name, Content: content})
	return "Done.", nil
}

func (o *outbox) Import() (string, []File) { return "Choose one.", o.files }

func TestAReplayGoesFromOneCopyOfTheGameToAnother(t *testing.T) {
	sender, receiver, box := newPlayer(t), newPlayer(t), new(outbox)
	sender.app.host.Exchange, receiver.app.host.Exchange = box, box
	file := recordSample(sender.app)
	sender.choose("Replays", sender.app.lib.FirstMission().Name, "Export")

	receiver.app.Receive(File{Name: "cut.replay", Content: file[:len(file)/2]})
	if text := receiver.app.nav.top().(*dialog).text; !strings.Contains(text, "cut.replay") || !strings.Contains(text, "cut short") {
		t.Error(text)
	}
	receiver.choose("Go on", "Replays", "Import a replay", box.files[0].Name, "Go on")
	if entries := receiver.app.nav.top().(*replayList).entries; len(entries) != 1 || !bytes.Equal(entries[0].File, file) {
		t.Errorf("the list has %d replays", len(entries))
	}
}

// recordAltered records standing still in a skirmish, on a copy of its data, and calls a function before each update.
func recordAltered(p *player, alter func(*mission.Sortie)) {
	lib := p.app.lib
	m, err := lib.Generator.Skirmish(missiongen.Encounter{Environment: lib.FirstMission().Environment, Count: 1})
	if err != nil {
		p.Fatal(err)
	}
	file, _ := replay.Record(lib.Start(m, mission.Options{Difficulty: combat.Normal})).Bytes()
	r, err := replay.Read(file)
	if err != nil {
		p.Fatal(err)
	}
	playback, err := r.Play()
	if err != nil {
		p.Fatal(err)
	}
	s := playback.Sortie
	alter(s)
	recorder := replay.Record(s)
	for s.Updates < 200 {
		s.Update()
		recorder.Note()
		alter(s)
	}
	p.app.replays.keep(recorder)
}

func TestAReplayFromAModThatHasGoneIsDrawnWithStandIns(t *testing.T) {
	p := newPlayer(t)
	recordAltered(p, func(s *mission.Sortie) {
		m, chassis := s.Mission, s.Player.Chassis
		m.Name, m.Environment, m.Scenery[0].ID = strings.Repeat("Très long ", 30), "moon-noon", "crater"
		chassis.ID, chassis.Cockpit, m.Player.Chassis = "../prototype", "bubble", "../prototype"
		gun := s.Player.Loadout[0].Weapon
		for _, a := range s.Actors {
			for slot := range a.Chassis.Mounts {
				if a.Loadout[slot].Weapon == gun {
					a.Chassis.Mounts[slot].Weapon = "railgun"
				}
			}
		}
		gun.ID = "railgun"
	})
	p.choose("Replays")
	p.look()
	p.tap("key:Enter")
	p.look()
	p.choose("Watch")
	p.await("viewer")
	for _, key := range []input.Control{"key:C", "key:C", "key:I"} {
		p.look()
		p.tap(key)
	}
	p.expect("inspector")
	p.look()
}

func TestTheViewerPlaysAReplayFromOtherRulesToItsEndAndSaysSo(t *testing.T) {
	p := newPlayer(t)
	recordAltered(p, func(s *mission.Sortie) {
		if s.Updates == 130 {
			s.Player.Shield.Balance++
		}
	})
	p.choose("Replays", "Skirmish", "Watch")
	p.await("viewer")
	v := p.app.nav.top().(*viewer)
	said := p.look().Pix
	differs := v.reel.Differs
	v.reel.Differs = nil
	fixture.Equal(t, "it says so", differs != nil && p.look().Pix != said, true)
	p.wait(21 * time.Second)
	fixture.Equal(t, "last update", v.reel.Sortie.Updates, 200)
}

func TestTheIdleTitleShowsABattleUntilAKeyIsPressed(t *testing.T) {
	p := newPlayer(t)
	for _, want := range []string{"Autopilot", "Replay"} {
		p.wait(idleBeforeAttraction + 10*time.Second)
		p.expect("attraction")
		if show := p.app.nav.top().(*attraction); show.show == nil || !strings.HasPrefix(show.caption, want) {
			t.Errorf("it shows %q", show.caption)
		}
		p.look()
		p.tap("key:Enter")
		p.expect("title")
		recordSample(p.app)
	}
}

func told(lines []hitreport.Line) (text string) {
	for _, l := range lines {
		text += l.Text + " "
	}
	return text
}
