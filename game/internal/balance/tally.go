package main

import (
	"cmp"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

const legs, cockpit, newcomer, judge, idle = mission.LegsPilot, mission.CockpitPilot, mission.Newcomer, mission.Judge, mission.IdlePilot

// longestStall is the most updates that any machine may spend getting nowhere.
const longestStall = 100

// tally adds up battles. Time, wrecks, pay and wear are of those that were won.
type tally struct {
	played, won, timeouts, stalls int
	dry                           int // battles that the player ended with no shell or missile
	updates, wrecks, pay, wear    int
	stall                         int32
	// Of those won: how many left the player a fault that shows, and one that is not a lost gun; the enemies and wrecks that got away;
	// and the sums of the player's share of the damage, of the most enemies that fired together, and of the longest lulls.
	hurt, hurtWithin, escaped, share, firing, quiet int
}

func (t *tally) add(o tally) {
	*t = tally{
		t.played + o.played, t.won + o.won, t.timeouts + o.timeouts, t.stalls + o.stalls, t.dry + o.dry,
		t.updates + o.updates, t.wrecks + o.wrecks, t.pay + o.pay, t.wear + o.wear, max(t.stall, o.stall),
		t.hurt + o.hurt, t.hurtWithin + o.hurtWithin, t.escaped + o.escaped, t.share + o.share, t.firing + o.firing, t.quiet + o.quiet,
	}
}

// fight plays one battle.
func (s *sweep) fight(m *mission.Mission, p mission.Pilot, options mission.Options) tally {
	options.Difficulty = cmp.Or(options.Difficulty, s.difficulty, combat.Normal)
	return s.play(s.lib.Start(m, options), p)
}

// play plays a battle out, sums it up, and notes any fault in it.
func (s *sweep) play(sortie *mission.Sortie, p mission.Pilot) tally {
	autopilot, gauge := sortie.Autopilot(p), sortie.Gauge()
	autopilot.OnUpdate = gauge.Note
	stall := autopilot.PlayOut()
	t := tally{played: 1, stall: stall}
	fault := func(what string) {
		s.faults = append(s.faults, fmt.Errorf("%s in %s, %s in a %s, difficulty %d, seed %d: %s",
			sortie.Mission.ID, sortie.Mission.Environment, p.String(), sortie.Player.Chassis.ID, sortie.Difficulty, sortie.Options.Seed, what))
	}
	if stall > longestStall {
		t.stalls++
		fault(fmt.Sprintf("a stall of %d updates", stall))
	}
	if dry(sortie.Player.Machine) {
		t.dry++
	}
	switch sortie.Outcome {
	case mission.Undecided:
		t.timeouts++
		fault("out of time")
	case mission.Won:
		haul := sortie.Haul()
		t.won, t.updates, t.wrecks, t.pay, t.wear = 1, int(sortie.Updates), len(haul.Wrecks), int(haul.Hull), wear(haul.Squad)
		t.share, t.firing, t.quiet = int(sortie.Score.Share()), gauge.MostFiring, int(gauge.LongestQuiet)
		t.countHarm(sortie)
	}
	return t
}

func (t *tally) countHarm(sortie *mission.Sortie) {
	if faults := sortie.Player.Faults(); faults != nil {
		t.hurt++
		if faults[0] < herc.BodyInternals {
			t.hurtWithin++
		}
	}
	for _, a := range sortie.Actors {
		if a.Gone {
			t.escaped++
		}
	}
}

// overSeeds plays a mission once with each seed.
func (s *sweep) overSeeds(m *mission.Mission, p mission.Pilot, d combat.Difficulty) (t tally) {
	for seed := range s.eachSeed {
		t.add(s.fight(m, p, mission.Options{Seed: seed, Difficulty: d}))
	}
	return t
}

func dry(m *herc.Machine) (spent bool) {
	for slot := range herc.SlotCount {
		if w := m.Loadout[slot].Weapon; m.Armed(slot) && (w.Family == herc.Cannon || w.Family == herc.Missile) {
			spent = m.Mounts[slot].Rounds < w.Full
			if !spent {
				return false
			}
		}
	}
	return spent
}

// wear returns the mean damage to a squad's sections, in tenths of a per cent.
func wear(squad []combat.SquadRecord) int {
	var lost, sections int
	for _, member := range squad {
		for _, condition := range member.Record.Sections {
			lost, sections = lost+int(herc.Perfect-condition), sections+1
		}
	}
	return mean(lost*10, sections)
}

func mean(sum, count int) int { return sum / max(count, 1) }

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprint(part*100/whole, "%")
}

func ratio(a, b int) string { return fmt.Sprintf("%.1f", float64(a)/float64(max(b, 1))) }

func thousands(salvage int) string { return fmt.Sprint((salvage+500)/1000, "k") }

func (t tally) aWreck() int { return mean(t.pay, t.wrecks) }

func (t tally) damage() string { return ratio(t.wear, 10*t.won) + "%" }

func (t tally) time() string { return ui.Clock(int32(mean(t.updates, t.won))) }
