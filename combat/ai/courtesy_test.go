package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// player adds the player's machine in the middle of the field, facing north.
func (a *arena) player() *combat.Actor {
	a.commands = append(a.commands, combat.Command{})
	return a.Add(combat.Spawn{Build: a.lib.Chassis["samson"].Bare(), Player: true})
}

func TestAWingmateLeavesThePlayersLineOfFireAndStaysOutOfIt(t *testing.T) {
	for _, chassis := range []string{"lapwing", "mattock", "drover", "samson"} {
		for _, start := range []fixed.Vec{at(0, 12_000), at(8000, -3000)} {
			t.Run(fmt.Sprint(chassis, start), func(t *testing.T) {
				a := newArena(t)
				player, mate := a.player(), a.add(combat.Company, chassis, start, 0, "laser-100")
				enemy := a.add(combat.Tally, "auditor", at(0, 35_000), 180, "")
				a.hold(player, combat.Command{Target: enemy.ID})
				a.fly(mate, ai.Orders{Plan: ai.Escort, Subjects: only(player)})
				a.run(6)
				masked, shots := 0, 0
				a.run(40, a.counting(&shots, combat.Fired, mate), func() {
					if p := mate.Position; p.Y > 0 && p.Y < enemy.Position.Y && fixed.Abs(p.X) < mate.Chassis.Shield.Radius {
						masked++
					}
				})
				fixture.Equal(t, "updates in the line of fire", masked, 0)
				fixture.Equal(t, "it fought", shots > 0, true)
				a.expectNoStall()
			})
		}
	}
}

func TestAWingmateGivesThePlayerRoomEvenWhenSentToWhereTheyStand(t *testing.T) {
	a := newArena(t)
	player, mate := a.player(), a.add(combat.Company, "samson", at(3000, 3000), 270)
	a.fly(mate, ai.Orders{Plan: ai.Escort, Subjects: only(player)}).Obey(ai.GoThere, combat.Nobody, player.Position)
	a.run(8)
	stood := mate.Position
	a.run(30)
	fixture.Equal(t, "where it stands", mate.Position, stood)
	if distance := apart(mate, player.Position); distance < 7000 {
		t.Errorf("it stands %d away", distance)
	}
}

func TestAWingmateCrossesTheLineOfFireWhenSentAcrossIt(t *testing.T) {
	a := newArena(t)
	player, mate := a.player(), a.add(combat.Company, "samson", at(15_000, 15_000), 270)
	a.hold(player, combat.Command{Target: a.add(combat.Tally, "auditor", at(0, 55_000), 180, "").ID})
	a.fly(mate, ai.Orders{Plan: ai.Escort, Subjects: only(player)}).Obey(ai.GoThere, combat.Nobody, at(-15_000, 15_000))
	a.run(20)
	a.expectNear(mate, at(-15_000, 15_000), 5000)
}

func TestAWingmateTakesTheLegsOfWhatThePlayerIsLaming(t *testing.T) {
	const shin, cockpit = herc.LeftShin, herc.FrontCockpit
	for name, c := range map[string]struct {
		hits []herc.Section
		dead bool
	}{
		"a run on one shin": {[]herc.Section{shin, shin, cockpit, shin, shin}, false},
		"two stray volleys": {[]herc.Section{shin, shin}, true},
		"scattered fire":    {[]herc.Section{shin, cockpit, shin, cockpit, shin, cockpit, shin}, true},
	} {
		a := newArena(t)
		player := a.player()
		wingmate, enemy := a.add(combat.Company, "samson", at(12_000, 8000), 0), a.add(combat.Tally, "warden", at(0, 25_000), 180)
		for _, hit := range c.hits {
			a.Update(a.commands)
			a.Events = slices.Repeat([]combat.Event{{Kind: combat.ArmourHit, Actor: enemy.ID, Source: player.ID, Section: hit}}, 3)
			a.survey().Update()
		}
		a.fly(wingmate, ai.Orders{})
		a.run(60)
		fixture.Equal(t, "down and dead after "+name, [2]bool{enemy.Down(), enemy.Dead}, [2]bool{true, c.dead})
	}
}

func TestAnAllyDoesNotFireAtAFoeWithThePlayerBehindIt(t *testing.T) {
	a := newArena(t)
	a.player()
	a.add(combat.Tally, "warden", at(0, 12_000), 0, "")
	gun := a.add(combat.Company, "picket", at(0, 30_000), 180)
	a.fly(gun, ai.Orders{})
	shots := 0
	a.run(10, a.counting(&shots, combat.Fired, gun))
	fixture.Equal(t, "shots", shots, 0)
}
