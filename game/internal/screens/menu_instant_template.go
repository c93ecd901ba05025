package screens

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/missiongen"
	"scrapsiege/render"
)

// briefingChangers are the items beside which the briefing is shown.
var briefingChangers = []string{"Mission", "Briefing...", "Complication", "Force", "Strength", "Seed"}

// missionItem steps from the skirmish through the templates. Each comes with a force and a complication by chance.
func (s *instantAction) missionItem() ui.Item {
	g := s.lib.Generator
	var template *missiongen.Template
	name, hint := "Skirmish", "Waves of enemies, or any type of mission that an open war has."
	if s.request != nil {
		template = g.Template(s.request.Template)
		name = ui.Elide(template.Type, s.lib.Small, valueRoom)
	}
	return s.changes("Mission", name, hint, func(step int) {
		before := s.request
		s.request = nil
		if to := next(append([]*missiongen.Template{nil}, g.Templates...), template, step); to != nil {
			s.request = g.Chance(to.ID, s.encounter.Seed)
		}
		if s.request != nil && before != nil {
			s.request.Strength = before.Strength
		}
	})
}

// valueRoom is the most pixels that a name from data takes of a line.
const valueRoom = 90

func (s *instantAction) requestItems() []ui.Item {
	const strengthStep, strongest = 20, 600 // points, of which the lightest walker is 10
	g, r := s.lib.Generator, s.request
	suited := append(slices.DeleteFunc(slices.Clone(g.Complications), func(c *missiongen.Complication) bool { return !g.Suits(c, r) }), nil)
	var complication *missiongen.Complication
	name := "None"
	if len(r.Complications) > 0 {
		complication = g.Complication(r.Complications[0])
		name = ui.Elide(complication.Name, s.lib.Small, valueRoom)
	}
	return []ui.Item{
		s.changes("Complication", name, "A turn that the mission takes. Some need a place with poor visibility.", func(step int) {
			r.Complications = nil
			if to := next(suited, complication, step); to != nil {
				r.Complications = []string{to.ID}
			}
		}),
		s.changes("Force", ui.Elide(g.Force(r.Force).Name, s.lib.Small, valueRoom), "Which machines the Tally draws on.", func(step int) {
			r.Force = next(g.Forces, g.Force(r.Force), step).ID
		}),
		s.changes("Strength", fmt.Sprint(r.Strength), fmt.Sprintf("How many of them it sends. An open war begins at %d.", s.lib.OpenWar.Strength.First), func(step int) {
			r.Strength = strengthStep * (1 + ui.Cycle(r.Strength/strengthStep-1, step, strongest/strengthStep))
		}),
	}
}

// sketch brings the request into line with the ground and the seed, and drops a complication that no longer suits.
func (s *instantAction) sketch() {
	g, e := s.lib.Generator, &s.encounter
	r := g.Chance(s.request.Template, e.Seed)
	r.Force, r.Strength, r.Skill, r.Roughness = s.request.Force, s.request.Strength, e.Skill, e.Roughness
	g.Relocate(r, e.Environment)
	r.Complications = slices.DeleteFunc(s.request.Complications, func(id string) bool { return !g.Suits(g.Complication(id), r) })
	s.request = r
	if m, err := g.Sketch(r); err != nil {
		s.dialogs.notify(err)
	} else {
		s.ground = m
	}
}

// whole returns the mission with its ground, which is too slow to make at every change.
func (s *instantAction) whole() (*mission.Mission, error) {
	if s.request == nil {
		return s.ground, nil
	}
	return s.lib.Generator.Make(s.request)
}

func (s *instantAction) brief() {
	var expected []string
	for _, force := range s.ground.Opposition() {
		expected = append(expected, fmt.Sprint(force.Chassis.Name, " x", force.Count))
	}
	text := s.ground.Briefing + "\n\n" + aimOf(s.ground)
	if expected != nil {
		text += " Expect: " + strings.Join(expected, ", ") + "."
	}
	s.dialogs.askAtLength(s.ground.Name, text,
		ui.Item{Label: "Launch", Ink: ui.Money, Choose: s.launch},
		ui.Item{Label: saveMissionLabel, Choose: func() {
			if m, err := s.whole(); !s.dialogs.report(err) {
				s.exporter.exportMission(m)
			}
		}},
		ui.Item{Label: "Back"})
}

// drawBriefing writes as much of it as will go over the console's window.
func (s *instantAction) drawBriefing(kit *ui.Kit, f *render.Frame) {
	box := ui.Window.Inset(4)
	kit.Glass(f, ui.Window)
	f.Wrap(kit.Text(), box, abridged(kit, s.ground.Briefing, box))
}
