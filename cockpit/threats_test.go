package cockpit_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// facing stands enemies of some chassis in a row ahead of the player, and makes the first the target.
func facing(t *testing.T, own *herc.Chassis, enemies ...string) (*harness, []*combat.Actor) {
	lib := fixture.Library(t)
	group := mission.Group{ID: "foes", Orders: mission.Orders{HoldFire: true, Steadfast: true, Leash: 1}}
	var m *mission.Mission
	for i, id := range enemies {
		var err error
		if m, err = lib.Generator.Skirmish(missiongen.Encounter{Environment: lib.FirstMission().Environment, Seed: 3, Count: 1, Opposition: []string{id}}); err != nil {
			t.Fatal(err)
		}
		unit := m.Groups[0].Units[0]
		unit.At, unit.Heading = land.Point{m.Player.At[0] + fixed.Length(i)*12_000, m.Player.At[1] + 30_000}, 180
		group.Units = append(group.Units, unit)
	}
	m.Groups, m.Triggers, m.Scenery = []mission.Group{group}, nil, nil
	m.Objectives[0].When = &mission.Condition{Cleared: group.ID}
	r := newHarness(t, m, own)
	r.wait(1)
	foes := r.sortie.Actors[len(r.sortie.Actors)-len(enemies):]
	r.sortie.Radio, r.sortie.Shells = nil, nil
	r.Forget()
	r.Target, r.Pages[0], r.Pages[1] = foes[0].ID, cockpit.RadarPage, cockpit.TargetPage
	return r, foes
}

// inked returns the box round the pixels of an ink in an area, and how many there are.
func inked(f *render.Frame, area image.Rectangle, ink render.Ink) (box image.Rectangle, pixels int) {
	area = area.Intersect(render.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if f.Pix[y][x] == ink {
				box, pixels = box.Union(render.Box(x, y, 1, 1)), pixels+1
			}
		}
	}
	return box, pixels
}

// plate returns where an alert is on the glass, or an empty box.
func (r *harness) plate() image.Rectangle {
	f := r.look()
	places, target := r.Labels()
	for _, place := range places {
		if _, pixels := inked(f, place, cockpit.AlertPlate); pixels > place.Dx() {
			if place.Overlaps(target) {
				r.t.Errorf("an alert at %v covers the target at %v", place, target)
			}
			return place
		}
	}
	return image.Rectangle{}
}

func (r *harness) screen(i int) image.Rectangle {
	return image.Rectangle{Max: cockpit.MissileView()}.Add(image.Pt(r.Layout.Screens[i][0], r.Layout.Screens[i][1]))
}

func (r *harness) hear(events ...combat.Event) {
	r.sortie.Events = events
	r.Observe()
}

func (r *harness) aim(a *combat.Actor, signal combat.Signal, shown int32) {
	a.Controls.Signal, a.Controls.Target, a.Shown = signal, r.sortie.Player.ID, shown
}

func (r *harness) shell(offset fixed.Vec, due int32) {
	r.sortie.Shells = append(r.sortie.Shells, combat.Shell{At: r.sortie.Player.Position.Add(offset), Due: due})
}

func TestAnAttackIsWarnedOfOnlyIfItIsMeantForThePilot(t *testing.T) {
	r, foes := facing(t, nil, "lien", "clerk")
	for signal, want := range map[combat.Signal]bool{combat.NoSignal: false, combat.Aiming: true, combat.Charging: true, combat.Fleeing: false} {
		r.aim(foes[0], signal, 4)
		fixture.Equal(t, fmt.Sprint("a warning for signal ", signal), !r.plate().Empty(), want)
	}
	r.aim(foes[0], combat.Aiming, 4)
	foes[0].Controls.Target = foes[1].ID
	fixture.Equal(t, "a warning for another's attack", !r.plate().Empty(), false)
}

func TestTheJawsCloseOnAnAttackerAndStopAtItsOutline(t *testing.T) {
	r, foes := facing(t, nil, "lien")
	glass, last := render.Box(60, 30, 200, 90), render.Width
	for _, shown := range []int32{1, combat.WindUp / 2, combat.WindUp} {
		r.aim(foes[0], combat.Aiming, shown)
		f := r.look()
		_, body := r.Labels()
		jaws, _ := inked(f, glass, cockpit.AlertInk)
		if _, over := inked(f, body, cockpit.AlertInk); jaws.Dx() >= last || jaws.Dx() <= body.Dx() || over > 0 {
			t.Errorf("after %d updates the jaws are at %v, round %v; they were %d wide", shown, jaws, body, last)
		}
		last = jaws.Dx()
	}
}

func TestAnAttackerOutOfViewIsWarnedOfOnItsOwnSideEvenWithTheSensorsOut(t *testing.T) {
	for _, own := range oneOfEachCockpit(t) {
		r, foes := facing(t, own, "lien")
		r.blind()
		r.aim(foes[0], combat.Aiming, 4)
		for side, offset := range map[int]fixed.Vec{-1: {X: -20_000}, 0: {Y: -20_000}, 1: {X: 20_000}} {
			r.place(foes[0], offset)
			if plate := r.plate(); plate.Empty() || ((plate.Min.X+plate.Max.X)/2-r.view.Reticle.X)/50 != side {
				t.Errorf("%s: an attacker at %v is warned of at %v", own.ID, offset, plate)
			}
		}
	}
}

func TestTheWayOutOfAShellIsToldFromTheLegsAndTheirSpeed(t *testing.T) {
	r, _ := facing(t, nil, "clerk")
	self, radius := r.sortie.Player, r.sortie.Rules.Barrage.Radius
	const due = 30
	gait := &self.Chassis.Gait
	ahead, astern := gait.TopSpeed()*due/fixed.UpdatesPerSecond, gait.SpeedAt(-gait.ReverseRate)*due/fixed.UpdatesPerSecond
	for _, c := range []struct {
		speed herc.Rate
		at    fixed.Vec
		want  string
	}{
		{0, fixed.Vec{}, "FULL AHEAD"},
		{0, fixed.Vec{Y: radius * 9 / 10}, "BACK UP"},
		{0, fixed.Vec{Y: radius * 11 / 10}, ""},
		{gait.TopRate, fixed.Vec{}, "KEEP GOING"},
		{gait.TopRate, fixed.Vec{X: 500, Y: ahead}, "TURN LEFT"},
		{gait.TopRate, fixed.Vec{X: -500, Y: ahead}, "TURN RIGHT"},
		{-gait.ReverseRate, fixed.Vec{Y: astern - radius*9/10}, "FULL AHEAD"},
	} {
		self.Speed, r.sortie.Shells = c.speed, nil
		r.shell(c.at, due)
		fixture.Equal(t, fmt.Sprint("the way out of ", c.at, " at ", c.speed), r.WayOut(), c.want)
	}
	self.Speed, r.sortie.Shells = gait.TopRate, nil
	r.shell(fixed.Vec{}, due-1)
	r.shell(fixed.Vec{X: 500, Y: ahead}, due)
	fixture.Equal(t, "the way out of one shell and into another", r.WayOut(), "TURN LEFT")
}

func TestIncomingShowsInEveryCockpitBesideAGiantAndUnderTheComfortSettings(t *testing.T) {
	for _, own := range oneOfEachCockpit(t) {
		for _, enemy := range []string{"clerk", "executor"} {
			r, foes := facing(t, own, enemy)
			r.place(foes[0], fixed.Vec{Y: 22_000})
			r.Refresh(cockpit.Preferences{ReduceFlash: true, ReduceFlicker: true, ReduceShake: true})
			r.shell(fixed.Vec{}, 20)
			for range 4 {
				if r.tick(9); r.plate().Empty() {
					t.Fatalf("%s against %s: there is no alert", own.ID, enemy)
				}
			}
		}
	}
}

func TestAShellIsRingedOnTheRadarAndBothMaps(t *testing.T) {
	r, _ := facing(t, nil, "clerk")
	r.Pages[1] = cockpit.MapPage
	rings := func() (shown [3]bool) {
		f, chart := r.look(), new(render.Frame)
		r.DrawMap(chart, image.Point{}, "")
		_, onRadar := inked(f, r.screen(0), cockpit.AlertInk)
		_, onPage := inked(f, r.screen(1), cockpit.AlertInk)
		_, onChart := inked(chart, render.Bounds(), cockpit.AlertInk)
		return [...]bool{onRadar > 8, onPage > 8, onChart > 8}
	}
	fixture.Equal(t, "the rings with no shell", rings(), [3]bool{})
	r.shell(fixed.Vec{X: 20_000}, 20)
	fixture.Equal(t, "the rings", rings(), [3]bool{true, true, true})
}

func TestANearBurstShakesTheViewUnlessShakeIsReduced(t *testing.T) {
	shakes := func(distance fixed.Length, reduced bool) (shook bool) {
		r, _ := facing(t, nil, "clerk")
		r.Preferences.ReduceShake = reduced
		r.hear(combat.Event{Kind: combat.ShellLanded, At: r.sortie.Player.Position.Add(fixed.Vec{X: distance})})
		for range 6 {
			r.tick(1)
			shook = shook || r.Shudder() != image.Point{}
		}
		return shook
	}
	fixture.Equal(t, "near, far and reduced", []bool{shakes(5000, false), shakes(60_000, false), shakes(5000, true)}, []bool{true, false, false})
}

func TestJammingPointsToTheJammerAndHidesAllDamageButItsOwn(t *testing.T) {
	r, foes := facing(t, nil, "warden", "redactor")
	for _, side := range []int{-1, 1} {
		r.place(foes[1], fixed.Vec{X: fixed.Length(side) * 20_000})
		f, snow := r.look(), 0
		for level := float32(.3); level < .9; level += .04 {
			half := r.screen(0).Inset(8)
			half.Max.X = half.Min.X + half.Dx()/2
			_, left := inked(f, half, render.Yellow.At(level))
			_, right := inked(f, half.Add(image.Pt(half.Dx(), 0)), render.Yellow.At(level))
			snow += right - left
		}
		if snow*side < 50 {
			t.Errorf("with the jammer on side %d, the snow on the right exceeds that on the left by %d", side, snow)
		}
	}
	fixture.Equal(t, "the displays that have failed", r.Failures(), 0)
	for i, want := range []bool{false, true} {
		r.Target = foes[i].ID
		before := r.look()
		foes[i].Armour[herc.LeftShin] = herc.Destroyed
		diagram := r.screen(1)
		diagram.Max.Y -= 7 // the worth still shows
		fixture.Equal(t, foes[i].Chassis.ID+"'s damage shows", differences(before, r.look(), diagram) > 0, want)
	}
	r.hear()
	fixture.Equal(t, "the strip", r.Strip(), "RADAR JAMMED")
}

func TestTheTargetSaysWhatWouldLeaveWithIt(t *testing.T) {
	r, foes := facing(t, nil, "receiver", "clerk")
	own, wreck := cockpit.WorthOf(foes[0]), cockpit.WorthOf(foes[1])
	plain := r.look()
	for _, c := range []struct {
		signal combat.Signal
		towing combat.ActorID
		word   string
		stake  herc.Salvage
	}{
		{combat.Withdrawing, combat.Nobody, "RUNNING", own},
		{combat.Fleeing, combat.Nobody, "FLEEING", own},
		{combat.NoSignal, foes[1].ID, "TOWING", wreck},
		{combat.Fleeing, foes[1].ID, "TOWING", own + wreck},
	} {
		foes[0].Controls.Signal, foes[0].Towing = c.signal, c.towing
		word, stake, _ := r.Conduct()
		fixture.Equal(t, "the conduct", fmt.Sprint(word, stake), fmt.Sprint(c.word, c.stake))
		if f := r.look(); differences(plain, f, r.screen(1)) == 0 || differences(plain, f, render.Box(60, 30, 200, 105)) == 0 {
			t.Errorf("%s is not both on the glass and on the page", word)
		}
	}
}

func TestASetPieceShowsItsWallAndThenItsNextStage(t *testing.T) {
	r, foes := facing(t, nil, "comptroller")
	giant, faced := foes[0], r.look()
	giant.Strain = giant.Chassis.Bulwark.Capacity
	if f := r.look(); differences(faced, f, r.screen(1)) == 0 || differences(faced, f, render.Box(20, 20, 280, 115)) == 0 {
		t.Error("the wall is not both on the glass and on the page")
	}
	_, _, first := r.Conduct()
	for _, s := range giant.Chassis.Phases[1].Lost {
		giant.Present[s] = false
	}
	_, _, second := r.Conduct()
	fixture.Equal(t, "the stages", []string{first, second}, []string{"STAGE 1/3", "STAGE 2/3"})
}

func TestASectionThatHousesADeviceIsNamedForItAndCanBeChosen(t *testing.T) {
	for id, want := range map[string]string{"surveyor": "MAST", "guarantor": "GENERATOR", "redactor": "JAMMER", "receiver": "WINCH"} {
		r, foes := facing(t, nil, id)
		var names []string
		for range herc.SectionCount {
			r.Operate(cockpit.Control{Kind: cockpit.NextSection})
			if section, chosen := r.Section(); chosen {
				names = append(names, cockpit.SectionLabel(foes[0].Machine, section))
				r.look()
			}
		}
		if !slices.Contains(names, want) {
			t.Errorf("%s offers %v, and no %s", id, names, want)
		}
	}
}

func TestTheStripTellsOfATowARallyAndAnEscape(t *testing.T) {
	r, foes := facing(t, nil, "clerk", "tick")
	worth := cockpit.WorthOf(foes[0])
	sum := fmt.Sprintf("%d.%dK", worth/1000, worth/100%10)
	r.hear(combat.Event{Kind: combat.Hooked, Actor: foes[0].ID, Source: foes[1].ID})
	fixture.Equal(t, "a tow", r.Strip(), "WRECK IN TOW: "+sum)
	r.Forget()
	foes[1].Controls.Signal = combat.Rallying
	r.hear(combat.Event{Kind: combat.Signalled, Actor: foes[1].ID})
	fixture.Equal(t, "a rally", r.Strip(), "Tick BRINGS HELP")
	r.Forget()
	r.Target, r.Track = foes[0].ID, true
	foes[0].Gone, foes[0].Dormant = true, true
	r.hear(combat.Event{Kind: combat.Escaped, Actor: foes[0].ID})
	fixture.Equal(t, "an escape", r.Strip(), "Clerk FLED -"+sum)
	fixture.Equal(t, "the next target", r.Target, foes[1].ID)
	fixture.Equal(t, "tracking", r.Track, false)
	r.lookAtEveryPage()
}

func TestEveryEnemysWarningsFitAndAllocateNothing(t *testing.T) {
	for _, c := range fixture.Library(t).ChassisList() {
		if c.Advice == "" || c.Kind != herc.Walker {
			continue
		}
		r, foes := facing(t, nil, c.ID, "redactor")
		r.aim(foes[0], combat.Charging, 4)
		r.aim(foes[1], combat.Fleeing, 4)
		foes[0].Towing = foes[1].ID
		r.shell(fixed.Vec{}, 20)
		f := r.look()
		if allocations := testing.AllocsPerRun(2, func() { r.Draw(f, &r.view) }); allocations > 0 {
			t.Errorf("%s: %v allocations", c.ID, allocations)
		}
		r.Forget()
		r.sortie.Shells, foes[0].Gone, foes[0].Dormant = nil, true, true
		r.hear(combat.Event{Kind: combat.Escaped, Actor: foes[0].ID})
		r.look()
	}
}

func TestAFriendsMarkIsAChevronThatPointsUp(t *testing.T) {
	r := firstHarness(t, nil)
	friend := r.sortie.Wingmates()[0]
	friend.Name = ""
	r.place(friend.Actor, fixed.Vec{X: -6000, Y: 30_000})
	f, ink := r.look(), render.Cyan.At(.85)
	mark, _ := inked(f, render.Box(90, 30, 40, 60), ink)
	if mark.Size() != image.Pt(5, 4) || f.Pix[mark.Min.Y][mark.Min.X+2] != ink || f.Pix[mark.Max.Y-1][mark.Min.X+2] == ink {
		t.Errorf("the mark at %v is no chevron", mark)
	}
}

func TestATipMakesWayForAShell(t *testing.T) {
	r, _ := facing(t, nil, "clerk")
	r.Advise("A tip.")
	captioned := func() bool {
		f := r.look()
		r.DrawCaptionsAlone(f)
		return differences(f, new(render.Frame), render.Bounds()) > 0
	}
	fixture.Equal(t, "the tip shows", captioned(), true)
	r.shell(fixed.Vec{}, 20)
	fixture.Equal(t, "it shows under a shell", captioned(), false)
}

func TestASetPiecesDiagramShowsItsShinsAndAllThatEndsAStage(t *testing.T) {
	lib := fixture.Library(t)
	for _, c := range lib.ChassisList() {
		if len(c.Phases) == 0 {
			continue
		}
		m := herc.New(c.Stock(), fixed.Vec{}, 0, 0)
		figure, err := lib.World.Models.Figure(m)
		if err != nil {
			t.Fatal(err)
		}
		diagram, wanted := cockpit.Trace(new(render.Raster), m, figure), []herc.Section{herc.LeftShin, herc.RightShin}
		for _, phase := range c.Phases {
			wanted = append(wanted, phase.Lost...)
		}
		for _, s := range wanted {
			if !slices.ContainsFunc(diagram[:], func(row [cockpit.DiagramWidth]uint8) bool { return slices.Contains(row[:], uint8(s)+1) }) {
				t.Errorf("%s: its %v does not show", c.ID, s)
			}
		}
	}
}
