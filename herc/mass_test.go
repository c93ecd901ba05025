package herc_test

import (
	"errors"
	"slices"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// lap returns how far a build walks in ten seconds, and how far it turns on the spot in one.
func lap(b herc.Build) (travel fixed.Length, turn fixed.Angle) {
	walker, turner := herc.New(b, fixed.Vec{}, 0, 0), herc.New(b, fixed.Vec{}, 0, 0)
	for update := range 100 {
		walker.Steer(b.Chassis.Gait.TopRate, 0)
		walker.Stride()
		if update < 10 {
			turner.Steer(0, fixed.One)
			turner.Stride()
		}
	}
	return walker.Position.Y, turner.Heading
}

func read(t *testing.T, chassis string, weapons []string, equipment ...string) herc.Build {
	t.Helper()
	lib := fixture.Library(t)
	b, err := herc.ReadBuild(lib.Chassis[chassis], weapons, lib.Weapon)
	fixture.Equal(t, "reading its weapons", err, nil)
	b, err = b.ReadStowage(equipment, lib.Piece)
	fixture.Equal(t, "reading its equipment", err, nil)
	return b
}

var gunboat = []string{"atc-50", "atc-50", "atc-35", "atc-50", "atc-35", "atc-50", "atc-50", "atc-35"}

func TestALightLoadIsFasterAndTurnsQuickerAndAnOverloadStillWalks(t *testing.T) {
	stockTravel, stockTurn := lap(fixture.Samson(t).Stock())
	fixture.Equal(t, "the stock Samson's travel, as captured", stockTravel, 24_288)
	if travel, turn := lap(fixture.Samson(t).Bare()); travel < stockTravel*6/5 || turn < stockTurn/5*6 {
		t.Errorf("bare, it goes %d and turns %d, against %d and %d", travel, turn, stockTravel, stockTurn)
	}
	if travel, _ := lap(read(t, "samson", gunboat)); travel > stockTravel*2/3 || travel < stockTravel/2 {
		t.Errorf("overweight, it goes %d", travel)
	}
}

func TestEveryPlayableChassisIsNearlyFullInItsUsualFit(t *testing.T) {
	playable := 0
	for _, c := range fixture.Library(t).ChassisList() {
		if stock := c.Stock(); c.Playable {
			playable++
			fixture.Equal(t, c.ID+": the bay's answer", stock.Check(), nil)
			// Limits are in fives, so a chassis's tonnage then says whether it is under one.
			if spare := herc.Mass(c.Tonnes())*herc.Tonne - stock.Mass(); spare < 0 || spare >= 5*herc.Tonne {
				t.Errorf("the %s is %v under its tonnage", c.Name, spare)
			}
		}
	}
	fixture.Equal(t, "ten or more", playable >= 10, true)
}

func TestAnOverweightMachineCanBeLightenedButNotLoaded(t *testing.T) {
	heavy := read(t, "samson", gunboat)
	_, stripped := heavy.With(0, herc.Fitting{})
	_, loaded := heavy.With(0, herc.Fitting{Weapon: heavy.Loadout[0].Weapon, Fill: 150})
	fixture.Equal(t, "stripping", stripped, nil)
	fixture.Equal(t, "loading, and making it anew, are too heavy", errors.Is(loaded, herc.ErrTooHeavy) && errors.Is(heavy.Check(), herc.ErrTooHeavy), true)
}

func TestAFillSetsTheRoundsTheirWeightAndTheBill(t *testing.T) {
	full, half := read(t, "samson", []string{"atc-50"}), read(t, "samson", []string{"atc-50@50"})
	shells, m := full.Loadout[0].Weapon.Ammunition, herc.New(half, fixed.Vec{}, 0, 0)
	fixture.Equal(t, "the rounds", m.Mounts[0].Rounds, 500)
	fixture.Equal(t, "the weight saved", full.Load()-half.Load(), shells.Weight/2)
	for range 1000 {
		m.Trigger(1, false)
	}
	fixture.Equal(t, "usable", m.Usable(0), false)
	fixture.Equal(t, "the bill", m.Spent(), shells.Price/2)
}

func TestEveryPieceOfEquipmentHasABenefitAndADrawbackBesidesItsWeight(t *testing.T) {
	// Each is a figure of the machine of which more is better.
	figures := func(m *herc.Machine) []int {
		devices := 0
		if m.Bulwarked() || m.Jams() || m.Effect.Unjammable {
			devices++
		}
		return []int{
			int(m.FullReserve()), int(m.Generation()), int(m.Shield.Total()), int(m.TopSpeed()), int(m.Nimbleness), int(m.Chassis.Twist.Rate),
			int(m.Section(herc.Torso).Armour), int(m.Section(herc.LeftShin).Armour), int(m.Capacity(herc.LeftLeg)), int(m.Capacity(herc.Engine)),
			int(m.Capacity(herc.Sensors)), int(m.Effect.RadarReach(1000)), -int(m.Effect.LockWait(1000)), int(m.Effect.Salvage), devices,
		}
	}
	plain := figures(herc.New(fixture.Samson(t).Stock(), fixed.Vec{}, 0, 0))
	pieces := fixture.Library(t).EquipmentList()
	for _, piece := range pieces {
		weightless, b := *piece, fixture.Samson(t).Stock()
		weightless.Weight, b.Stowage[0] = 0, &weightless
		var better, worse bool
		for i, figure := range figures(herc.New(b, fixed.Vec{}, 0, 0)) {
			better, worse = better || figure > plain[i], worse || figure < plain[i]
		}
		fixture.Equal(t, piece.ID+": better, and worse", [2]bool{better, worse}, [2]bool{true, true})
	}
	fixture.Equal(t, "eight or more", len(pieces) >= 8, true)
	fixture.Equal(t, "the chassis itself", figures(herc.New(fixture.Samson(t).Stock(), fixed.Vec{}, 0, 0)), plain)
}

func TestTheBayRefusesTheSameEquipmentTwiceOrBeyondItsPlaces(t *testing.T) {
	b := read(t, "samson", []string{}, "greaves")
	_, twice := b.Stowing(1, b.Stowage[0])
	_, beyond := b.Stowing(2, fixture.Library(t).Piece("winch"))
	fixture.Equal(t, "the refusals", errors.Is(twice, herc.ErrTwice) && errors.Is(beyond, herc.ErrNoPlace), true)
}

func TestAnyFitPutOnAnyChassisIsOneThatTheBayAllows(t *testing.T) {
	lib := fixture.Library(t)
	for _, from := range lib.ChassisList() {
		for _, to := range lib.ChassisList() {
			if from.Playable && to.Playable {
				b := read(t, from.ID, nil, "greaves", "winch")
				moved := b.Onto(to)
				takesAny := slices.ContainsFunc(b.Loadout[:], func(f herc.Fitting) bool {
					for slot := range herc.SlotCount {
						if f.Weapon != nil && to.Takes(slot, f.Weapon) {
							return true
						}
					}
					return false
				})
				if moved.Check() != nil || moved.HasWeapons() != takesAny || b.Loadout != from.Stock().Loadout {
					t.Errorf("from a %s to a %s: armed is %v, and the refusal %v", from.ID, to.ID, moved.HasWeapons(), moved.Check())
				}
			}
		}
	}
}

func TestAModWithNoWeightsGetsSomeNearOurs(t *testing.T) {
	for _, w := range fixture.Library(t).WeaponList() {
		guessed := *w
		guessed.Weight, guessed.Ammunition = 0, herc.Ammunition{}
		guessed.GuessWeights()
		if got, ours := (herc.Fitting{Weapon: &guessed}).Mass(), (herc.Fitting{Weapon: w}).Mass(); got < ours/2 || got > ours*2 {
			t.Errorf("the %s is guessed at %v, and weighs %v", w.Name, got, ours)
		}
	}
	c := *fixture.Samson(t)
	c.Payload = 0
	c.GuessPayload()
	fixture.Equal(t, "its usual guns fit, and a gunboat does not", [2]bool{c.Stock().Check() == nil, read(t, "samson", gunboat).Load() > c.Payload}, [2]bool{true, true})
}

func FuzzFitting(f *testing.F) {
	for _, text := range []string{"", "atc-20", "missile-6:heat@150", "laser-100@50", "@", ":@", "atc-35@-25"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := herc.ReadBuild(fixture.Samson(t), []string{text}, fixture.Armoury(t))
		if err == nil {
			weapons, _ := b.Lists()
			fixture.Equal(t, "written and read again", read(t, "samson", weapons) == b, true)
		}
	})
}
