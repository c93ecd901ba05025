package cockpit_test

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// harness is a cockpit with no world behind it.
type harness struct {
	*cockpit.Cockpit
	t      *testing.T
	sortie *mission.Sortie
	view   cockpit.View
	zoom   float32 // beyond 1
}

// longestKey stands for a control with a long name, such as a joystick's.
const longestKey = "[Right bracket]"

func phrase(text string) string {
	for {
		before, rest, found := strings.Cut(text, "{")
		if !found {
			return text
		}
		_, after, _ := strings.Cut(rest, "}")
		text = before + longestKey + after
	}
}

func newHarness(t *testing.T, m *mission.Mission, chassis *herc.Chassis) *harness {
	return harnessWith(t, m, mission.Options{Chassis: chassis})
}

func harnessWith(t *testing.T, m *mission.Mission, options mission.Options) *harness {
	lib := fixture.Library(t)
	options.Seed, options.Difficulty = 1, combat.Normal
	sortie := lib.Start(m, options)
	environment, err := lib.World.Environments.Get(lib.FirstMission().Environment)
	if err != nil {
		t.Fatal(err)
	}
	r := &harness{t: t, sortie: sortie, Cockpit: cockpit.New(cockpit.Fittings{
		Layout: lib.Cockpits[sortie.Player.Chassis.Cockpit], Small: lib.Small, Large: lib.Large, Environment: environment, Phrase: phrase,
		Figure: func(id combat.ActorID) rig.Figure {
			f, err := lib.World.Models.Figure(sortie.Actors[id-1].Machine)
			if err != nil {
				t.Fatal(err)
			}
			return f
		},
	}, sortie, cockpit.Preferences{})}
	r.view.Reticle = image.Pt(r.Layout.Reticle[0], r.Layout.Reticle[1])
	r.tick(cockpit.PowerUpTicks)
	return r
}

func firstHarness(t *testing.T, chassis *herc.Chassis) *harness {
	return newHarness(t, fixture.Library(t).FirstMission(), chassis)
}

func (r *harness) tick(ticks int) {
	for range ticks {
		r.Tick()
	}
}

func (r *harness) update(command combat.Command) {
	in := r.Input()
	in.Command = command
	r.play(in)
}

func (r *harness) play(in mission.Input) {
	r.sortie.Update(in)
	r.Observe()
	r.tick(6)
}

// wait plays some seconds with the controls at rest.
func (r *harness) wait(seconds int) {
	for range seconds * fixed.UpdatesPerSecond {
		r.update(combat.Command{})
	}
}

// trainingHarness is the first lesson, once the machine dead ahead has become the target.
func trainingHarness(t *testing.T, chassis *herc.Chassis) (r *harness, target *combat.Actor) {
	r = newHarness(t, fixture.Library(t).Missions["training-1-walk"], chassis)
	r.wait(2)
	return r, r.sortie.Actor(r.Target)
}

func (r *harness) look() *render.Frame {
	r.t.Helper()
	self := r.sortie.Player
	r.view.Camera = render.Camera{Eye: rig.Vec(self.Eye()), Yaw: rig.Radians(self.Facing()), Focal: 256 * (1 + r.zoom), CentreX: 160, Horizon: 80}
	f := &render.Frame{Palette: &r.Environment.Palette}
	f.Fill(render.Bounds(), render.Sky.At(.5))
	r.Draw(f, &r.view)
	if f.Misfit != "" {
		r.t.Errorf("in %s, with the %s, this text does not fit: %q", r.sortie.Mission.ID, self.Chassis.ID, f.Misfit)
	}
	return f
}

func (r *harness) lookAtEveryPage() {
	r.t.Helper()
	for page := cockpit.Page(0); page < cockpit.PageCount; page += 2 {
		r.Pages[0], r.Pages[1] = page, page+1
		r.look()
	}
	f := new(render.Frame)
	r.DrawMap(f, image.Point{}, "")
	if f.Misfit != "" {
		r.t.Errorf("on the map of %s, this text does not fit: %q", r.sortie.Mission.ID, f.Misfit)
	}
}

// oneOfEachCockpit returns a chassis for each design of cockpit.
func oneOfEachCockpit(t *testing.T) []*herc.Chassis {
	byCockpit := map[string]*herc.Chassis{}
	for _, c := range fixture.Library(t).ChassisList() {
		if c.Playable {
			byCockpit[c.Cockpit] = c
		}
	}
	if len(byCockpit) < 3 {
		t.Fatalf("there are %d cockpits, want at least 3", len(byCockpit))
	}
	return slices.Collect(maps.Values(byCockpit))
}

func TestEveryLineAndPromptFitsEveryCockpit(t *testing.T) {
	var lines []mission.Line
	var prompts []string
	for _, m := range fixture.Library(t).MissionList() {
		for _, trigger := range m.Triggers {
			lines = append(lines, trigger.Say...)
		}
		for _, lesson := range m.Lessons {
			lines, prompts = append(lines, lesson.Say...), append(prompts, lesson.Prompt)
		}
	}
	for _, chassis := range oneOfEachCockpit(t) {
		r := firstHarness(t, chassis)
		r.view.Outside = chassis.Cockpit == "heavy"
		r.sortie.Radio = lines
		for i := range lines {
			for _, heard := r.Caption(); heard <= i; _, heard = r.Caption() {
				r.Tick()
			}
			r.look()
		}
		for _, r.sortie.Prompt = range prompts {
			r.Tick()
			r.look()
		}
	}
}

func TestEveryPageFitsThroughoutEveryMission(t *testing.T) {
	lib := fixture.Library(t)
	playable := slices.DeleteFunc(lib.ChassisList(), func(c *herc.Chassis) bool { return !c.Playable })
	targeted := map[string]bool{}
	for i, m := range lib.MissionList() {
		r := newHarness(t, m, playable[i%len(playable)])
		for _, a := range r.sortie.Actors {
			if look := a.Chassis.ID + a.Name; !targeted[look] {
				targeted[look], r.Target = true, a.ID
				r.lookAtEveryPage()
			}
		}
		pilot := r.sortie.Autopilot(mission.LegsPilot)
		for !r.sortie.Settled() && r.sortie.Updates < 3000 {
			r.play(pilot.Decide())
			if r.sortie.Updates%200 == 0 {
				r.lookAtEveryPage()
			}
		}
	}
}

func TestEveryWeaponAndNoticeFits(t *testing.T) {
	r := firstHarness(t, nil)
	self := r.sortie.Player
	for _, weapon := range fixture.Library(t).WeaponList() {
		self.Loadout[0].Weapon = weapon
		r.sortie.Events = []combat.Event{{Kind: combat.KnockedOff, Actor: self.ID, Section: herc.Slot(0).Section()}}
		r.Observe()
		r.lookAtEveryPage()
		r.tick(200)
	}
	for s := range herc.BodySections {
		self.Armour[s] = herc.Destroyed
		r.Observe()
		r.tick(200)
		r.look()
	}
}

func TestEveryInstrumentAnswersAClickInEveryCockpit(t *testing.T) {
	for _, chassis := range oneOfEachCockpit(t) {
		l := firstHarness(t, chassis).Layout
		targets := map[string]struct {
			place  cockpit.Place
			dx, dy int
		}{
			"throttle": {l.Throttle, 8, 6}, "shield front": {l.Shield, 16, 4}, "shield rear": {l.Shield, 16, 24}, "reserve": {l.Reserve, 9, 2},
			"second weapon": {l.Weapons, 10, 8}, "fire group": {l.Weapons, 33, 2}, "link": {l.Lamps, 5, 3}, "track": {l.Lamps, 24, 3},
			"radar": {l.Lamps, 43, 3}, "damage": {l.Lamps, 100, 3}, "left tab": {l.Screens[0], 5, 56}, "right tab": {l.Screens[1], 60, 56},
		}
		play := func(click image.Point) *render.Frame {
			r := firstHarness(t, chassis)
			r.Click(click, false)
			for range 3 {
				r.play(r.Input())
			}
			return r.look()
		}
		untouched := play(image.Pt(-1, -1))
		for name, at := range targets {
			if play(image.Pt(at.place[0]+at.dx, at.place[1]+at.dy)).Pix == untouched.Pix {
				t.Errorf("in the %s cockpit, a click on the %s changes nothing", chassis.Cockpit, name)
			}
		}
	}
}

// hit has the player take a hit, as far as the cockpit can tell.
func (r *harness) hit() {
	self := r.sortie.Player
	r.sortie.Events = []combat.Event{{Kind: combat.ArmourHit, Actor: self.ID, Amount: 400, From: self.Eye().Add(self.Pose.Bones[0].Y)}}
	r.Observe()
}

// glare counts the canopy's pixels that are not the plain sky.
func glare(f *render.Frame) (pixels int) {
	for y := 30; y < 110; y++ {
		for _, ink := range f.Pix[y][60:260] {
			if ink != render.Sky.At(.5) {
				pixels++
			}
		}
	}
	return pixels
}

func TestAStreamOfHitsFlashesTheCanopyAtMostOnceASecond(t *testing.T) {
	r, flashes, last := firstHarness(t, nil), 0, 0
	const seconds, large = 5, 1500
	for tick := range seconds * cockpit.TicksPerSecond {
		if tick%6 == 0 {
			r.hit()
		}
		r.Tick()
		now := glare(r.look())
		if now > last+large {
			flashes++
		}
		last = now
	}
	if flashes == 0 || flashes > seconds {
		t.Errorf("there were %d large flashes in %d seconds", flashes, seconds)
	}
}

func TestWithEveryComfortOnHitsAndFailuresStillShow(t *testing.T) {
	r := firstHarness(t, nil)
	r.Preferences = cockpit.Preferences{ReduceFlash: true, ReduceFlicker: true, ReduceShake: true}
	before := glare(r.look())
	r.hit()
	r.Tick()
	if added := glare(r.look()) - before; added < 20 || added > 400 || r.Shudder() != (image.Point{}) {
		t.Errorf("a hit marked %d pixels and shook the view by %v; want a small mark and no shake", added, r.Shudder())
	}
	self, screen := r.sortie.Player, r.Layout.Screens[0]
	pixels := func() []render.Ink { return r.look().Pix[screen[1]+23][screen[0] : screen[0]+66] }
	working := pixels()
	self.HitInternal(herc.Sensors, self.Capacity(herc.Sensors)*3/4)
	r.Tick()
	failed := pixels()
	r.tick(7)
	if slices.Equal(working, failed) || !slices.Equal(failed, pixels()) {
		t.Error("a failed screen should look different from a working one, and hold still")
	}
}

func TestTheWorthShownFallsAtTheCutoffAndIsWhatIsPaid(t *testing.T) {
	r := firstHarness(t, nil)
	foe := r.sortie.Actors[slices.IndexFunc(r.sortie.Actors, (*combat.Actor).Salvageable)]
	whole, random := cockpit.WorthOf(foe), fixed.NewStream(1)
	foe.Hit(herc.FrontCockpit, herc.SpoiledAt-1, &random)
	dented := cockpit.WorthOf(foe)
	foe.Hit(herc.FrontCockpit, 1, &random)
	if spoiled := cockpit.WorthOf(foe); dented >= whole || dented-spoiled <= whole-dented {
		t.Errorf("the worth went %d, %d, %d; the 150th point should cost more than the 149 before it", whole, dented, spoiled)
	}
	foe.HitInternal(herc.Pilot, 1000)
	if shown, paid := cockpit.WorthOf(foe), r.sortie.Recover(0).Hull; shown != paid || paid == 0 {
		t.Errorf("%d was shown and %d paid", shown, paid)
	}
}

func TestOrdersLeftOpenGiveTheScreenBack(t *testing.T) {
	r := firstHarness(t, nil)
	r.Operate(cockpit.Control{Kind: cockpit.Orders})
	r.tick(5 * cockpit.TicksPerSecond)
	r.look()
	fixture.Equal(t, "the page after 5 s", r.Pages[0], cockpit.SquadPage)
	r.tick(5 * cockpit.TicksPerSecond)
	fixture.Equal(t, "the page after 10 s", r.Pages[0], cockpit.RadarPage)
}
