package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// These tests hold the data files to the 1994 game's figures.

func TestWeaponsHaveThePublishedFigures(t *testing.T) {
	type figures struct {
		Family                    herc.Family
		Range                     fixed.Length
		Refire                    fixed.Countdown
		Low, Full, Magazine       herc.Energy
		Speed                     fixed.Length
		Shield                    herc.Energy
		Armour                    herc.Damage
		Splash                    fixed.Q10
		Barrels, Rating, Capacity int32
	}
	for id, want := range map[string]figures{
		"atc-20":        {herc.Cannon, 70_000, 1200, 0, 5, 1000, 5000, 60, 360, 0, 1, 20, 500},
		"atc-35":        {herc.Cannon, 70_000, 1200, 0, 5, 1000, 5000, 120, 480, 0, 1, 350, 500},
		"atc-50":        {herc.Cannon, 70_000, 1200, 0, 5, 1000, 5000, 180, 600, 0, 1, 500, 500},
		"laser-100":     {herc.Laser, 50_000, 1200, 80, 80, 0, 0, 1500, 600, 0, 1, 200, 500},
		"laser-200":     {herc.Laser, 50_000, 1200, 100, 100, 0, 0, 1800, 960, 0, 1, 350, 500},
		"laser-300":     {herc.Laser, 50_000, 1200, 120, 120, 0, 0, 2000, 1200, 0, 1, 500, 500},
		"elf":           {herc.ELF, 15_000, 0, 400, 70, 0, 0, 150, 200, 0, 1, 1000, 500},
		"emp":           {herc.EMP, 40_000, 2000, 350, 10_000, 0, 2000, 2000, 400, 0, 1, 600, 500},
		"particle-beam": {herc.Particle, 35_000, 1000, 300, 10_000, 0, 0, 1000, 1000, 0, 1, 600, 500},
		"missile-6":     {herc.Missile, 60_000, 2500, 0, 1, 6, 6000, 400, 1600, 500, 1, 600, 500},
		"missile-8":     {herc.Missile, 60_000, 2500, 0, 1, 8, 6000, 400, 1600, 500, 1, 700, 500},
		"missile-10":    {herc.Missile, 60_000, 2500, 0, 1, 10, 6000, 400, 1600, 500, 1, 800, 500},
		"ecm":           {herc.ECM, 0, 0, 0, 100, 0, 0, 0, 0, 0, 1, 0, 500},
		"heavy-emp":     {herc.EMP, 50_000, 5000, 350, 10_000, 0, 2000, 8000, 2000, 0, 3, 500, 15_000},
		"heavy-beam":    {herc.Particle, 40_000, 3000, 300, 10_000, 0, 0, 4000, 4000, 0, 1, 600, 15_000},
		"heavy-missile": {herc.Missile, 60_000, 5000, 0, 1, 36, 6000, 3000, 7200, 500, 1, 800, 15_000},
	} {
		w := fixture.Library(t).Weapons[id]
		fixture.Equal(t, id, figures{
			w.Family, w.Range, w.Refire, w.Low, w.Full, w.Magazine, w.Speed,
			w.Payload.Shield, w.Payload.Armour, w.Payload.Splash, w.Barrels, w.Rating, int32(w.Capacity),
		}, want)
		if w.Family.IsBeam() {
			fixture.Equal(t, id+"'s beam radius", w.ShotRadius, 200)
		}
	}
}

func TestTheSamsonHasThePublishedSections(t *testing.T) {
	type guards = map[herc.Internal]int32
	type figures struct {
		Armour  herc.Damage
		Parent  int // -1 for none
		Guards  guards
		Flags   string // removable, smokes, big blast
		Salvage herc.Salvage
	}
	m := samson(t)
	for s, want := range map[herc.Section]figures{
		0: {4500, 1, guards{4: 30, 7: 40, 9: 10}, "rsb", 3000}, 1: {4000, 0, guards{4: 50, 7: 40}, "r", 3000},
		4: {4000, 0, guards{2: 20}, "rs", 2000}, 5: {4000, 0, guards{3: 20}, "rs", 2000},
		6: {4500, -1, guards{5: 20, 6: 20}, "", 1000},
		7: {4000, -1, guards{0: 20}, "r", 2000}, 8: {4000, -1, guards{1: 20}, "r", 2000},
		9: {3750, 7, guards{0: 20}, "r", 1000}, 10: {3750, 8, guards{1: 20}, "r", 1000},
		11: {2500, 9, guards{0: 20}, "r", 500}, 12: {2500, 10, guards{1: 20}, "r", 500},
		19: {500, 5, guards{12: 20}, "r", 0}, 20: {500, 4, guards{13: 20}, "r", 0},
		21: {500, 5, guards{14: 20}, "r", 0}, 22: {1500, 0, guards{15: 20}, "r", 0},
		23: {500, 4, guards{16: 20}, "r", 0}, 24: {500, 3, guards{17: 20}, "r", 0},
		25: {500, 2, guards{18: 20}, "r", 0}, 26: {500, 0, guards{19: 20}, "r", 0},
	} {
		spec := m.Section(s)
		got := figures{Armour: spec.Armour, Parent: -1, Guards: guards{}, Salvage: spec.Salvage}
		if spec.Parent != nil {
			got.Parent = int(*spec.Parent)
		}
		for _, guard := range spec.Guards {
			got.Guards[guard.ID] = guard.Weight
		}
		for i, set := range []bool{spec.Removable, spec.Smokes, spec.BigBlast} {
			if set {
				got.Flags += "rsb"[i : i+1]
			}
		}
		fixture.Equal(t, fmt.Sprintf("section %d", s), got, want)
	}
}

func TestTheSamsonHasThePublishedInternals(t *testing.T) {
	capacities := []herc.Damage{2500, 2500, 1200, 1200, 700, 700, 700, 700, 700, 50, 0, 0}
	weights := []herc.Salvage{1500, 1500, 0, 0, 1000, 3000, 1000, 1000, 1000, 0, 0, 0}
	for i := range herc.BodyInternals {
		m := samson(t)
		fixture.Equal(t, fmt.Sprint(i, " capacity"), m.Capacity(i), capacities[i])
		m.HitInternal(i, overkill)
		fixture.Equal(t, fmt.Sprint(i, " salvage"), 28_000-m.HullValue(), weights[i])
	}
}

func TestTheSamsonHasThePublishedLoadout(t *testing.T) {
	want := fixture.Loadout(t, "laser-100", "laser-100", "laser-100", "missile-8", "laser-100", "atc-20", "atc-20", "atc-20")
	fixture.Equal(t, "loadout", fixture.Samson(t).Stock().Loadout, want)
}

func TestTheSamsonWalksThePublishedTraces(t *testing.T) {
	for legs, want := range map[herc.Impairment]struct {
		speeds       []herc.Rate
		travel       []fixed.Length
		after50, end fixed.Length
	}{
		herc.Healthy: {[]herc.Rate{30, 60, 90, 120, 120, 120, 150, 150}, []fixed.Length{0, 0, 0, 135, 365, 549, 700, 760, 760, 943, 1147, 1321, 1620, 2084}, 11_424, 24_288},
		herc.Light:   {[]herc.Rate{30, 60, 90, 110, 110, 110, 110, 110}, []fixed.Length{0, 0, 0, 115, 325, 518, 627, 736, 760, 760, 821, 972, 1122, 1231}, 4478, 9183},
		herc.Heavy:   {[]herc.Rate{30, 59, 59, 59, 59, 59, 59, 59}, []fixed.Length{0, 0, 0, 0, 75, 190, 305, 420, 518, 578, 637, 697, 757, 760}, 2520, 5060},
	} {
		m := samson(t)
		m.LegState = legs
		speeds, travel := make([]herc.Rate, 100), make([]fixed.Length, 100)
		for i := range 100 {
			drive(m, 500, 0, 1)
			speeds[i], travel[i] = m.Speed, m.Position.Y
		}
		fixture.Equal(t, "first speeds", speeds[:len(want.speeds)], want.speeds)
		fixture.Equal(t, "first travel", travel[:len(want.travel)], want.travel)
		fixture.Equal(t, "after 50 updates", travel[49], want.after50)
		fixture.Equal(t, "after 100", m.Position, fixed.Vec{Y: want.end})
	}
}
