package mission_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// cast is actors 1 and 2, two idle Wardens with their backs turned, and 3, a truck that waits for orders.
const cast = `
[[group]]
id = "pair"
order = "idle"
units = [{ chassis = "warden", at = [0, 70000] }, { chassis = "warden", at = [12000, 70000] }]
[[group]]
id = "truck"
friendly = true
order = "convoy"
route = [[-30000, -30000]]
units = [{ chassis = "hauler", at = [-30000, 0], heading = 180 }]
`

func TestEachConditionHoldsOnlyOnceItHasComeAbout(t *testing.T) {
	wait := func(s *stage) { s.run(12) }
	approach := func(s *stage) { s.walk(12) }
	shoot := func(s *stage) {
		s.walk(18)
		s.command.Fire = 0b1111_0111
		s.run(15)
	}
	for _, c := range [...]struct {
		when              string
		tooLittle, enough func(*stage)
	}{
		{`after = 10`, nil, wait},
		{`since = "five", after = 10`, func(s *stage) { s.run(11) }, wait},
		{`cleared = "pair"`, func(s *stage) { s.kill(1) }, func(s *stage) { s.cripple(2) }},
		{`lost = "pair"`, nil, func(s *stage) { s.cripple(2) }},
		{`lost = "pair", count = 2`, func(s *stage) { s.kill(1) }, func(s *stage) { s.kill(2) }},
		{`destroyed = "pair"`, func(s *stage) { s.cripple(1) }, func(s *stage) { s.kill(2) }},
		{`intact = "pair"`, func(s *stage) { s.kill(1) }, func(s *stage) { s.cripple(2) }},
		{`arrived = "truck"`, nil, wait},
		{`arrived = "truck", at = [-30000, -15000], within = 5000`, nil, wait},
		{`hit = "pair"`, nil, shoot},
		{`damaged = "pair"`, nil, shoot},
		{`damaged = "player", below = 50`, func(s *stage) { s.Player.Armour[herc.Torso] = 2000 }, func(s *stage) { s.Player.Armour[herc.Torso] = 4000 }},
		{`sighted = "pair"`, nil, approach},
		{`near = [0, 40000]`, nil, approach},
		{`beside = "pair", within = 45000`, nil, approach},
		{`detected = true`, nil, func(s *stage) { s.command.Radar = true }},
		{`salvage = 100000`, func(s *stage) { s.cripple(1) }, func(s *stage) { s.cripple(2) }},
		{`did = ["throttle", "radar-on"]`, approach, func(s *stage) { s.command.Radar = true }},
		{`met = "one"`, nil, func(s *stage) { s.cripple(1) }},
		{`failed = "one"`, func(s *stage) { s.kill(1) }, func(s *stage) { s.kill(2) }},
		{`all = [{ lost = "pair" }, { after = 10 }]`, func(s *stage) { s.kill(1) }, wait},
		{`any = [{ lost = "pair" }, { after = 100 }]`, nil, func(s *stage) { s.kill(1) }},
		{`not = { near = [0, 0] }`, nil, approach},
	} {
		t.Run(c.when, func(t *testing.T) {
			s := start(t, fmt.Sprintf(`
objective = [{ text = "Go", when = { after = 999 } }, { id = "one", text = "One", when = { intact = "pair" }, bonus = true }]
trigger = [{ id = "five", when = { after = 5 } }, { when = { %s }, say = [{ who = "A", text = "Now" }] }]`, c.when)+cast)
			if c.tooLittle != nil {
				c.tooLittle(s)
			}
			s.run(2)
			fixture.Equal(t, "lines before", len(s.Radio), 0)
			c.enough(s)
			s.run(2)
			fixture.Equal(t, "lines after", s.Radio, []mission.Line{{Who: "A", Text: "Now"}})
		})
	}
}

func TestHowAMissionIsDecided(t *testing.T) {
	const clearPair = `{ text = "Clear", when = { cleared = "pair" } }`
	killPair := func(s *stage) { s.kill(1); s.kill(2) }
	for name, c := range map[string]struct {
		script  string
		act     func(*stage)
		outcome mission.Outcome
		verdict string
	}{
		"a bonus is not needed": {`objective = [` + clearPair + `, { text = "B", when = { after = 99 }, bonus = true }]`, killPair, mission.Won, ""},
		"a hidden objective is": {`objective = [` + clearPair + `, { id = "h", text = "H", when = { after = 1 }, hidden = true }]
			trigger = [{ when = { after = 99 }, reveal = ["h"] }]`, killPair, mission.Undecided, ""},
		"a dropped one is not": {`objective = [` + clearPair + `, { id = "d", text = "D", when = { after = 99 }, keep = "pair" }]
			trigger = [{ when = { failed = "d" }, drop = ["d"] }]`, killPair, mission.Won, ""},
		"the player falls":         {farAway, func(s *stage) { s.cripple(0) }, mission.Lost, "Your machine went down"},
		"the player withdraws":     {farAway, func(s *stage) { s.Abort() }, mission.Lost, "You withdrew"},
		"a ward is lost":           {`objective = [` + clearPair + `, { text = "K", keep = "truck", verdict = "No truck" }]`, func(s *stage) { s.kill(3) }, mission.Lost, "No truck"},
		"enough are kept":          {`objective = [{ text = "K", keep = "pair", least = 1, when = { after = 2 } }]`, func(s *stage) { s.kill(1) }, mission.Won, ""},
		"a deadline passes":        {`objective = [{ text = "Hurry", when = { cleared = "pair" }, fail = { after = 2 } }]`, func(*stage) {}, mission.Lost, "Failed: Hurry"},
		"nobody is left to arrive": {`objective = [{ text = "Escort", when = { arrived = "truck" } }]`, func(s *stage) { s.kill(3) }, mission.Lost, "Failed: Escort"},
		"nobody is left to take":   {`objective = [{ text = "Take", when = { intact = "pair" } }]`, killPair, mission.Lost, "Failed: Take"},
		"a trigger fails it":       {farAway + `trigger = [{ when = { after = 1 }, fail = "Too late" }]`, func(*stage) {}, mission.Lost, "Too late"},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, c.script+cast)
			c.act(s)
			s.run(3)
			fixture.Equal(t, "the outcome", s.Outcome, c.outcome)
			fixture.Equal(t, "the verdict", s.Verdict, c.verdict)
		})
	}
}

func TestExtractionIsShownLastAndMustBeReached(t *testing.T) {
	s := start(t, `objective = [{ text = "Keep", keep = "truck" }, { text = "Wait", when = { after = 2 } }]
extraction = { text = "Leave", at = [0, 30000] }`+cast)
	fixture.Equal(t, "goals at first", s.goalTexts(), []string{"Wait", "Keep"})
	s.run(3)
	fixture.Equal(t, "goals then", s.goalTexts(), []string{"Wait", "Leave", "Keep"})
	fixture.Equal(t, "the outcome", s.Outcome, mission.Undecided)
	s.walk(10)
	for _, goal := range s.Goals() {
		fixture.Equal(t, goal.Text, goal.State, mission.Met)
	}
	fixture.Equal(t, "the outcome", s.Outcome, mission.Won)
}

func TestASecretBonusIsShownAndPaidOnceMet(t *testing.T) {
	s := start(t, `objective = [{ text = "Wait", when = { after = 3 } }, { text = "Secret", when = { destroyed = "pair" }, bonus = true, hidden = true }]`+cast)
	s.run(1)
	fixture.Equal(t, "goals at first", s.goalTexts(), []string{"Wait"})
	s.kill(1)
	s.run(3)
	fixture.Equal(t, "goals then", s.goalTexts(), []string{"Wait", "Secret"})
	fixture.Equal(t, "the bonus", s.Haul().Bonus, 25_000)
}

func TestTheWaypointPassesEachViaAndThenLeadsToTheNearestThatStands(t *testing.T) {
	s := start(t, `objective = [{ text = "Clear", when = { cleared = "pair" }, via = [[0, 20000]] }]`+cast)
	expect := func(want fixed.Vec) {
		t.Helper()
		_, at, _ := s.Waypoint()
		fixture.Equal(t, "the waypoint", at, want)
	}
	expect(fixed.Vec{Y: 20_000})
	s.walk(7)
	expect(s.Actors[1].Position)
	s.kill(1)
	expect(s.Actors[2].Position)
}

func TestATriggerWakesAGroupAndGivesItNewOrders(t *testing.T) {
	s := start(t, farAway+`
group = [{ id = "g", dormant = true, order = "idle", units = [{ chassis = "collector", at = [0, 70000], heading = 90 }] }]
trigger = [{ when = { after = 2 }, wake = ["g"], orders = [{ group = "g", order = "travel", route = [[60000, 70000]], speed = 1000 }] }]`)
	s.run(1)
	fixture.Equal(t, "dormant", s.Actors[1].Dormant, true)
	s.run(21)
	if x := s.Actors[1].Position.X; x < 18_000 || x > 22_000 {
		t.Errorf("in 20 s at 1,000 a second it went %d", x)
	}
}

func TestAUnitStartsWithItsOwnWeaponsSeekerAndDamage(t *testing.T) {
	s := start(t, farAway+`group = [{ id = "g", units = [{ chassis = "warden", at = [0, 90000], condition = 30, weapons = ["", "missile-6:heat"] }] }]`)
	unit := s.Actors[1]
	fixture.Equal(t, "its loadout", unit.Loadout[:2], []herc.Fitting{{}, {Weapon: fixture.Library(t).Weapons["missile-6"], Seeker: herc.HeatSeeker}})
	fixture.Equal(t, "its legs", unit.LegState, herc.Light)
	fixture.Equal(t, "salvageable", unit.Salvageable(), false)
}

func TestLessonsRunInTurnAndCountOnlyTheirOwnDeeds(t *testing.T) {
	s := start(t, `objective = [{ text = "Learn", when = { after = 1 } }]
lesson = [{ prompt = "Twist", until = { did = ["twist"] } }, { prompt = "Press {faster}", until = { did = ["throttle"] } }]`)
	s.walk(3)
	s.run(3)
	fixture.Equal(t, "the first prompt", s.Prompt, "Twist")
	s.command.Twist = 6000
	s.run(3)
	fixture.Equal(t, "the second", s.Prompt, "Press {faster}")
	fixture.Equal(t, "the outcome", s.Outcome, mission.Undecided)
	s.walk(3)
	fixture.Equal(t, "the last", s.Prompt, "")
	fixture.Equal(t, "the outcome", s.Outcome, mission.Won)
}
