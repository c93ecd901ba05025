package mission_test

import (
	"strings"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/testutil/fixture"
)

// sleeper is actor 4, which only a trigger can bring in.
const sleeper = `
[[group]]
id = "late"
dormant = true
units = [{ chassis = "tick", at = [90000, -90000] }]
`

func TestAMissionThatCanNoLongerBeWonEnds(t *testing.T) {
	const arrives = `when = { arrived = "truck", at = [100000, 0] }`
	killTruck, killPair := func(s *stage) { s.kill(3) }, func(s *stage) { s.kill(1); s.kill(2) }
	for name, c := range map[string]struct {
		script string
		act    func(*stage)
		groups string
	}{
		"it waits on a trigger": {`objective = [{ text = "X", when = { since = "in" } }]
			trigger = [{ id = "in", ` + arrives + ` }]`, killTruck, ""},
		"on a chain of them": {`objective = [{ text = "X", when = { since = "b", after = 5 } }]
			trigger = [{ id = "b", when = { since = "a" } }, { id = "a", ` + arrives + ` }]`, killTruck, ""},
		"on a bonus that waits on one": {`objective = [{ text = "X", when = { met = "b" } }, { id = "b", text = "B", bonus = true, when = { since = "a" } }]
			trigger = [{ id = "a", ` + arrives + ` }]`, killTruck, ""},
		"on a failure that cannot come": {`objective = [{ text = "X", when = { failed = "b" } }, { id = "b", text = "B", bonus = true, when = { lost = "truck" } }]`, killTruck, ""},
		"to be revealed": {`objective = [{ id = "x", text = "X", hidden = true, when = { after = 1 } }]
			trigger = [{ ` + arrives + `, reveal = ["x"] }]`, killTruck, ""},
		"for a group to wake": {`objective = [{ text = "X", when = { cleared = "late" } }]
			trigger = [{ ` + arrives + `, wake = ["late"] }]`, killTruck, sleeper},
		"for what has happened not to have": {`objective = [{ text = "X", when = { after = 99, not = { lost = "truck" } } }]`, killTruck, ""},
		"for more salvage than is left":     {`objective = [{ text = "X", when = { salvage = 100000 } }]`, killPair, ""},
		"for any of several": {`objective = [{ text = "X", when = { any = [{ since = "a" }, { salvage = 100000 }] } }]
			trigger = [{ id = "a", ` + arrives + ` }]`, func(s *stage) { killTruck(s); s.run(2); killPair(s) }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, c.script+cast+c.groups)
			s.run(3)
			fixture.Equal(t, "the outcome before", s.Outcome, mission.Undecided)
			c.act(s)
			s.run(2)
			fixture.Equal(t, "the outcome", s.Outcome, mission.Lost)
			fixture.Equal(t, "the verdict", s.Verdict, "Failed: X")
		})
	}
}

func TestAMissionGoesOnWhileAnyWayToWinIsLeft(t *testing.T) {
	const never = `{ id = "in", when = { arrived = "truck", at = [100000, 0] } }`
	for name, script := range map[string]string{
		"another branch":          `objective = [{ text = "X", when = { any = [{ since = "in" }, { cleared = "pair" }] } }]` + "\ntrigger = [" + never + "]",
		"it may yet be dropped":   `objective = [{ id = "x", text = "X", when = { since = "in" } }, { text = "Y", when = { after = 99 } }]` + "\ntrigger = [" + never + `, { when = { cleared = "pair" }, drop = ["x"] }]`,
		"it is only a bonus":      `objective = [{ text = "X", bonus = true, when = { since = "in" } }, { text = "Y", when = { after = 99 } }]` + "\ntrigger = [" + never + "]",
		"what holds may cease to": `objective = [{ text = "X", when = { not = { near = [0, 0] } } }]`,
	} {
		s := start(t, script+cast)
		s.kill(3)
		s.run(5)
		fixture.Equal(t, name, s.Outcome, mission.Undecided)
	}
}

func TestALessonThatCanNoLongerBeFinishedEndsItsMission(t *testing.T) {
	s := start(t, farAway+`lesson = [{ prompt = "Take one whole", until = { intact = "pair" } }]`+cast)
	s.kill(1)
	s.run(2)
	fixture.Equal(t, "the outcome with one left", s.Outcome, mission.Undecided)
	s.kill(2)
	s.run(2)
	fixture.Equal(t, "the verdict", s.Verdict, "The lesson can no longer be finished")
}

func TestCheckRefusesWhatWaitsOnItself(t *testing.T) {
	for script, want := range map[string][]string{
		`objective = [{ id = "a", text = "A", when = { met = "a" } }]`:                                                                            {`objective "a"`},
		`objective = [{ id = "a", text = "A", when = { met = "b" } }, { id = "b", text = "B", when = { all = [{ after = 1 }, { met = "a" }] } }]`: {`objective "a"`, `objective "b"`},
		farAway + `trigger = [{ id = "a", when = { since = "b" } }, { id = "b", when = { since = "a" } }]`:                                        {`trigger "a"`, `trigger "b"`},
		`objective = [{ id = "a", text = "A", hidden = true, when = { after = 1 } }]
		trigger = [{ when = { met = "a" }, reveal = ["a"] }]`: {`objective "a"`, "trigger 1"},
		farAway + `lesson = [{ prompt = "A", until = { since = "b" } }, { id = "b", prompt = "B", until = { after = 1 } }]`:           {"lesson 1"},
		farAway + `trigger = [{ id = "a", when = { any = [{ since = "b" }, { after = 5 }] } }, { id = "b", when = { since = "a" } }]`: nil,
	} {
		var got []string
		for _, fault := range validate.Split(start(t, script+cast).Mission.CheckWaits()) {
			name, _, _ := strings.Cut(fault.Error(), ":")
			got = append(got, name)
		}
		fixture.Equal(t, script, got, want)
	}
}

func TestAConvoyGetsPastAPlayerWhoIsParkedInItsPass(t *testing.T) {
	m, err := fixture.ReadMission(t, `
scenery = [{ id = "butte", at = [-14400, 0] }, { id = "butte", at = [14400, 0] }]
objective = [{ text = "See them through", when = { arrived = "trucks" } }]
[[group]]
id = "trucks"
friendly = true
order = "convoy"
route = [[0, 0], [0, 60000]]
units = [{ chassis = "hauler", at = [0, -40000] }, { chassis = "hauler", at = [0, -48000] }, { chassis = "hauler", at = [0, -56000] }]`)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(4) {
		s := &stage{Sortie: launch(t, m, seed)}
		s.run(240)
		fixture.Equal(t, "the outcome", s.Outcome, mission.Won)
	}
}
