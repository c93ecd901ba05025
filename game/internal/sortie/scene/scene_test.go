package scene

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/benchbattle"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

const (
	byDay   = "desert-dusk"
	byNight = "ice-night"
)

var chest = fixed.Vec{Y: 16_000, Z: 3200} // of the machine in a target set

func target(t *testing.T, environment string) *set {
	t.Helper()
	return newSet(t, environment, nil, standing(t, "warden", 0, 17_000))
}

func TestDrawingNeverChangesTheBattle(t *testing.T) {
	lib := fixture.Library(t)
	watched, unseen := benchbattle.New(lib.Rules, lib.Tactics, lib.ChassisList(), 6, 1), benchbattle.New(lib.Rules, lib.Tactics, lib.ChassisList(), 6, 1)
	s, err := New(lib.World, watched.Battle, byDay, nil)
	if err != nil {
		t.Fatal(err)
	}
	f, seen := new(render.Frame), 0
	for i := range benchbattle.Span {
		watched.Update()
		unseen.Update()
		s.Observe()
		seen += s.Draw(f, s.Portrait(combat.ActorID(i%6+1), render.Bounds(), float32(i), fixed.One/2))
		if watched.Hash() != unseen.Hash() || *watched.Display() != *unseen.Display() {
			t.Fatalf("the battles part at update %d", i)
		}
	}
	if seen < benchbattle.Span/2 {
		t.Errorf("only %d machines were drawn", seen)
	}
}

// checkDistinct fails unless every two pictures differ in enough pixels to see at a glance.
func checkDistinct(t *testing.T, pictures map[string]*render.Frame) {
	t.Helper()
	const least = 60
	for name, f := range pictures {
		for otherName, other := range pictures {
			if count := len(changed(f, other)); name < otherName && count < least {
				t.Errorf("%s and %s differ in only %d pixels", name, otherName, count)
			}
		}
	}
}

func TestEachWeaponFamilyDrawsDifferently(t *testing.T) {
	pictures := map[string]*render.Frame{"nothing": target(t, byDay).picture(0)}
	for _, family := range []herc.Family{herc.Cannon, herc.Laser, herc.EMP, herc.ELF, herc.Particle, herc.Missile} {
		s, end := target(t, byDay), fixed.Vec{X: -4000, Y: 9000, Z: 2000}
		if family.IsBeam() {
			s.observeEvent(&combat.Event{Kind: combat.Fired, Actor: 1, Weapon: weaponOf(family), At: end}, s.clock(0), 1)
		} else {
			s.battle.Projectiles = []combat.Projectile{{Weapon: weaponOf(family), Flight: combat.Flight{Prior: end, At: end.Add(fixed.Vec{X: 3000}), Age: 2}}}
		}
		pictures[family.String()] = s.picture(0)
	}
	checkDistinct(t, pictures)
}

func TestTheThreeKindsOfHitHaveTheirOwnColours(t *testing.T) {
	pictures := map[string]*render.Frame{}
	for ramp, kind := range map[render.Ramp]combat.EventKind{render.Cyan: combat.ShieldHeld, render.Yellow: combat.ArmourHit, render.Fire: combat.Penetrated} {
		s, quiet := target(t, byDay), target(t, byDay)
		s.play(hit(kind, 1, chest))
		quiet.play()
		s.wait(1)
		quiet.wait(1)
		pictures[ramp.String()] = s.picture(fixed.One / 2)
		var counts [render.RampCount]int
		for _, ink := range changed(pictures[ramp.String()], quiet.picture(fixed.One/2)) {
			counts[ink.Ramp()]++
		}
		if counts[ramp] == 0 || counts[ramp] < max(counts[render.Cyan], counts[render.Yellow], counts[render.Fire]) {
			t.Errorf("the hit that should be %v has these counts of each ramp: %v", ramp, counts)
		}
	}
	checkDistinct(t, pictures)
}

func TestAHailOfShieldHitsLeavesTheMachineInView(t *testing.T) {
	s, quiet := target(t, byDay), target(t, byDay)
	for i := range fixed.Length(10) {
		var hail []combat.Event
		for j := range fixed.Length(6) {
			hail = append(hail, hit(combat.ShieldHeld, 1, chest.Add(fixed.Vec{X: (i+j)%3*600 - 600, Y: -1000, Z: j % 2 * 600})))
		}
		s.play(hail...)
		quiet.play()
	}
	f, body, hidden := s.picture(fixed.One/2), 0, 0
	for y := range f.Pix {
		for x, ink := range &f.Pix[y] {
			if !s.stage.Bare(x, y) && y < 140 && x > 120 && x < 200 {
				body++
				if ink.Ramp() == render.Cyan {
					hidden++
				}
			}
		}
	}
	if hidden == 0 || hidden > body/3 {
		t.Errorf("%d of the machine's %d pixels are blue", hidden, body)
	}
}

// brightened returns the share of the picture that is plainly lighter than it was.
func brightened(f, was *render.Frame) float32 {
	count := 0
	for y := range f.Pix {
		for x, ink := range &f.Pix[y] {
			if f.Palette[ink].Brightness()-f.Palette[was.Pix[y][x]].Brightness() > .1 {
				count++
			}
		}
	}
	return float32(count) / (render.Width * render.Height)
}

func TestLargeFlashesComeAtMostThreeASecondAndNeverInACalmView(t *testing.T) {
	const large, barrage = .08, 30 // a share of the picture, and updates
	for _, calm := range []bool{false, true} {
		s := target(t, byNight)
		s.Calm = calm
		var flashes []int
		last := s.picture(fixed.One)
		for i := range barrage {
			s.play(hit(combat.Penetrated, 1, chest), combat.Event{Kind: combat.Fired, Actor: 1, Weapon: weaponOf(herc.Cannon)})
			s.explode(fixed.Vec{X: fixed.Length(i*5%7-3) * 2500, Y: 15_000, Z: 900})
			if brightened(s.picture(0), last) > large {
				flashes = append(flashes, i)
			}
			last = s.picture(fixed.One)
		}
		if calm != (len(flashes) == 0) {
			t.Errorf("with Calm %v, the large flashes came in updates %v", calm, flashes)
		}
		for i := 3; i < len(flashes); i++ {
			if flashes[i]-flashes[i-3] < fixed.UpdatesPerSecond {
				t.Fatalf("four large flashes came within a second: updates %v", flashes)
			}
		}
	}
}

func TestNightSightsShowAFarMachineBrighterThanTheLand(t *testing.T) {
	for _, environment := range []string{"desert-night", "ice-night", "temperate-night", "city-night"} {
		empty, s := newSet(t, environment, nil), newSet(t, environment, nil, standing(t, "clerk", 0, 50_000))
		empty.Amplified, s.Amplified = true, true
		land, f := empty.picture(0), s.picture(0)
		machine, behind := changed(f, land), changed(land, f)
		brighter := 0
		for i := range machine {
			if machine[i] >= behind[i]+3 {
				brighter++
			}
		}
		if brighter < len(machine)/2 || brighter == 0 { // the rest are its shadow
			t.Errorf("in %s, %d of the machine's %d pixels stand out", environment, brighter, len(machine))
		}
	}
}

func TestAStructureBecomesItsWreckUnderCover(t *testing.T) {
	s := newSet(t, byDay, nil, standing(t, "smelter", 0, 26_000))
	structure, whole := s.battle.Actors[0], s.picture(0)
	structure.Dead = true
	s.play(hit(combat.Killed, 1, chest))
	var before *render.Frame
	for !structure.Grounded() {
		before = s.picture(fixed.One)
		s.play()
	}
	jump := len(changed(s.picture(0), before))
	s.wait(80)
	if all := len(changed(s.picture(0), whole)); jump > all/20 {
		t.Errorf("%d pixels change in the instant of the crash, and %d in the whole fall", jump, all)
	}
}

func TestACloudMatchesPlainSamplingOfItsPuff(t *testing.T) {
	s := newSet(t, byDay, nil)
	f := s.picture(0)
	want, p := *f, sprite{radius: 1500, strength: 1, seed: 3, spot: render.Spot{X: 10.337, Y: 50.571, Depth: 20_000, Scale: .0128}}
	for y := range render.Height {
		for x := range render.Width {
			u, v := (float32(x)+.5-p.spot.X)/p.pixels(), (float32(y)+.5-p.spot.Y)*render.Aspect/p.pixels()
			if geom.Hypot(u, v) < 1 {
				texel := puffFor(p.seed).texels[int((v+1)*puffSize/2)][int((u+1)*puffSize/2)]
				want.Mix(x, y, s.inks.smoke[texel.tone], float32(texel.opacity)/256)
			}
		}
	}
	if covered := len(changed(&want, f)); covered < 300 {
		t.Fatalf("the reference covers only %d pixels", covered)
	}
	s.cloud(&p, &s.inks.smoke)
	if off := len(changed(f, &want)); off > 3 {
		t.Errorf("%d pixels differ", off)
	}
}
