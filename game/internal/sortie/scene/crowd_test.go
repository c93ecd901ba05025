package scene

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// relieved returns a picture, and the same with no machine set off from the rest.
func (s *set) relieved() (with, without *render.Frame) {
	with = s.picture(0)
	s.contested = false
	defer func() { s.contested = true }()
	return with, s.picture(0)
}

// warmth sums how much redder and less blue a picture is than another.
func warmth(f, from *render.Frame) (sum int) {
	for y := range f.Pix {
		for x, ink := range &f.Pix[y] {
			now, was := f.Palette[ink], f.Palette[from.Pix[y][x]]
			sum += int(now.R) - int(now.B) - int(was.R) + int(was.B)
		}
	}
	return sum
}

// rivals are out of sight, and make sure that both sides are on the field.
func rivals(t *testing.T, spawns ...combat.Spawn) []combat.Spawn {
	t.Helper()
	return append(spawns, standing(t, "samson", 9000, -30_000), standing(t, "warden", -9000, -30_000))
}

func TestTheSameChassisLooksCoolAsAFriendAndWarmAsAFoe(t *testing.T) {
	for environment, distance := range map[string]fixed.Length{"desert-dusk": 60_000, "ice-day": 60_000, "temperate-night": 60_000, "ice-day-snow": 25_000} {
		for side, sign := range map[combat.Side]int{combat.Company: -1, combat.Tally: 1} {
			spawn := standing(t, "warden", 0, distance)
			spawn.Side = side
			if got := warmth(newSet(t, environment, nil, rivals(t, spawn)...).relieved()); got*sign < 800 {
				t.Errorf("in %s, side %d gains a warmth of %d", environment, side, got)
			}
		}
	}
}

func TestAFriendsLampShowsWhenItsBodyIsASpeck(t *testing.T) {
	s := newSet(t, "desert-day", nil, rivals(t, standing(t, "samson", 0, 95_000))...)
	with, without := s.relieved()
	if lit := countPixels(func(x, y int) bool { return s.Bare(x, y) && with.Pix[y][x] != without.Pix[y][x] }); lit < 8 {
		t.Errorf("it lights %d pixels of the air", lit)
	}
}

func TestAWreckHasNoEdgeLightOrLamp(t *testing.T) {
	s := newSet(t, byDay, nil, rivals(t, standing(t, "samson", 0, 20_000))...)
	s.battle.Actors[0].LayDown()
	s.battle.Actors[0].Dead = true
	s.wait(30)
	if count := len(changed(s.relieved())); count > 0 {
		t.Errorf("%d pixels are lit", count)
	}
}

func TestOnlyAMachineBehindAnotherIsHazier(t *testing.T) {
	s := newSet(t, byDay, nil, rivals(t, standing(t, "warden", 0, 18_000), standing(t, "warden", 1500, 26_000), standing(t, "warden", -13_000, 26_000))...)
	s.picture(0)
	front, behind, aside := s.reliefOf(&s.machines[0]).Veil, s.reliefOf(&s.machines[1]).Veil, s.reliefOf(&s.machines[2]).Veil
	if front != 0 || aside != 0 || behind < .15 {
		t.Errorf("the veils are %v in front, %v behind and %v aside", front, behind, aside)
	}
}

func TestADarkGapPartsAMachineFromOneInFrontOfIt(t *testing.T) {
	near, far := standing(t, "warden", 0, 18_000), standing(t, "warden", 2500, 26_000)
	front, back, both := newSet(t, "ice-day", nil, near), newSet(t, "ice-day", nil, far), newSet(t, "ice-day", nil, near, far)
	front.picture(0)
	alone, together := back.picture(0), both.picture(0)
	meets := func(x, y int) bool { return x > 0 && front.Bare(x, y) && !front.Bare(x-1, y) && !back.Bare(x, y) }
	dark := countPixels(func(x, y int) bool {
		return meets(x, y) && together.Palette[together.Pix[y][x]].Brightness() < .4*alone.Palette[alone.Pix[y][x]].Brightness()
	})
	if all := countPixels(meets); all == 0 || dark < all*2/3 {
		t.Errorf("%d of the %d pixels where they meet are dark", dark, all)
	}
}
