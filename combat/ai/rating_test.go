package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestAWeaponIsRatedOnlyWithAnEighthOfItsMagazine(t *testing.T) {
	m := newArena(t).add(combat.Company, "samson", at(0, 0), 0, "atc-50").Machine
	weapon, full := m.Loadout[0].Weapon, ai.Rate(m)
	m.Mounts[0].Rounds = weapon.Magazine / 8
	fixture.Equal(t, "with an eighth", ai.Rate(m), full)
	m.Mounts[0].Rounds--
	fixture.Equal(t, "with less", ai.Rate(m), full-ai.Rating(weapon.Rating))
}

func TestLostArmourAndBadInternalsLowerARating(t *testing.T) {
	m := newArena(t).add(combat.Company, "samson", at(0, 0), 0).Machine
	full := ai.Rate(m)
	m.Armour[herc.Torso] = 2000
	fixture.Equal(t, "with 2,000 armour gone", ai.Rate(m), full-20)
	m.HitInternal(herc.Hydraulics, m.Capacity(herc.Hydraulics)*3/4)
	fixture.Equal(t, "and bad hydraulics", ai.Rate(m), full-170)
}

func TestWhoFallsBack(t *testing.T) {
	for name, c := range map[string]struct {
		chassis         string
		wear            herc.Damage // of the hydraulics, in 256ths
		attackers       fixed.Length
		steadfast, want bool
	}{
		"unhurt, against three":        {chassis: "warden", attackers: 3},
		"a little hurt, against one":   {chassis: "warden", wear: 70, attackers: 1},
		"a little hurt, against three": {chassis: "warden", wear: 70, attackers: 3, want: true},
		"badly hurt, against one":      {chassis: "tick", wear: 200, attackers: 1, want: true},
		"badly hurt, but steadfast":    {chassis: "tick", wear: 200, attackers: 3, steadfast: true},
		"a rammer, against one":        {chassis: "bailiff", wear: 200, attackers: 1},
		"a rammer, against three":      {chassis: "bailiff", wear: 200, attackers: 3, want: true},
	} {
		t.Run(name, func(t *testing.T) {
			a := newArena(t)
			self := a.add(combat.Tally, c.chassis, at(0, 0), 0)
			self.HitInternal(herc.Hydraulics, self.Capacity(herc.Hydraulics)*c.wear/256)
			for place := range c.attackers {
				a.hold(a.add(combat.Company, "samson", at(8000*place, 25_000), 180), combat.Command{Target: self.ID})
			}
			pilot := a.fly(self, ai.Orders{Steadfast: c.steadfast})
			a.run(12)
			fixture.Equal(t, "falling back", pilot.FallingBack(), c.want)
			fixture.Equal(t, "its signal is of a retreat", self.Controls.Signal.Retreating(), c.want)
		})
	}
}

func TestTheEnemyAimsBetterAtEachDifficultyAndEveryoneWithSkill(t *testing.T) {
	for d := combat.Easiest; d <= combat.Hardest; d++ {
		fixture.Equal(t, "the enemy's error", ai.MarksmanshipOf(combat.Tally, ai.Regular, d).AimError, [...]fixed.Angle{1500, 666, 333, 0}[d-combat.Easiest])
		mate, easier := ai.MarksmanshipOf(combat.Company, ai.Regular, d), ai.MarksmanshipOf(combat.Company, ai.Regular, max(d-1, combat.Easiest))
		fixture.Equal(t, "a wingmate aims as well, and pauses less", mate.AimError == easier.AimError && (d == combat.Easiest || mate.Pause < easier.Pause), true)
	}
	for _, side := range [...]combat.Side{combat.Company, combat.Tally} {
		for skill := ai.Regular; skill <= ai.Ace; skill++ {
			if better, worse := ai.MarksmanshipOf(side, skill, combat.Normal), ai.MarksmanshipOf(side, skill-1, combat.Normal); better.AimError >= worse.AimError || better.Pause >= worse.Pause {
				t.Errorf("a %s has %+v, and a %s %+v", skill, better, skill-1, worse)
			}
		}
	}
}

func TestAGunThatIsShotAwayStillCountsInARating(t *testing.T) {
	m := newArena(t).add(combat.Company, "samson", at(0, 0), 0, "laser-300").Machine
	full := ai.Rate(m)
	m.KnockOff(0, new(fixed.Stream))
	fixture.Equal(t, "the rating", ai.Rate(m), full)
}
