package missiongen_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryTemplateMakesAMissionThatPassesCheckAsAModFile(t *testing.T) {
	t.Parallel()
	lib, files, made := fixture.Library(t), map[string]string{}, map[string]*mission.Mission{}
	for i, template := range lib.Generator.Templates {
		m := must(lib.Generator.Make(lib.Generator.Chance(template.ID, uint64(i))))
		files["missions/"+m.ID+".toml"], made[m.ID] = string(must(m.Encode())), m
	}
	folder := fixture.Folder(t, files)
	fixture.Equal(t, "the problems", must(assets.Check(folder)), nil)
	modded := must(assets.Load(folder))
	for id, m := range made {
		fixture.Equal(t, id, string(must(modded.Missions[id].Encode())), string(must(m.Encode())))
	}
}

func TestThereAreTenTypesAndEachTakesMostComplications(t *testing.T) {
	g, types := fixture.Library(t).Generator, map[string]bool{}
	for _, template := range g.Templates {
		types[template.Type] = true
		for _, id := range template.Without {
			fixture.Equal(t, template.ID+" is without the known "+id, g.Complication(id) != nil, true)
		}
		fixture.Equal(t, template.ID+" takes half", len(template.Without)*2 <= len(g.Complications), true)
	}
	fixture.Equal(t, "ten types", len(types) >= 10, true)
}

func TestARequestAlwaysGivesTheSameMissionAndItsSketchReadsAlike(t *testing.T) {
	g := fixture.Library(t).Generator
	r := g.Chance(g.Templates[0].ID, 5)
	m, again, sketch := must(g.Make(r)), must(g.Make(r)), must(g.Sketch(r))
	fixture.Equal(t, "the second", string(must(again.Encode())), string(must(m.Encode())))
	fixture.Equal(t, "the sketch's text", []string{sketch.Name, sketch.Briefing}, []string{m.Name, m.Briefing})
	fixture.Equal(t, "it has the same enemy", slices.Equal(sketch.Opposition(), m.Opposition()), true)
}

const sited = `type = "test"
stance = "attack"
par = 100
hardness = 100
titles = ["Test"]
briefings = ["{machines mob}, {bearing goal}, by the {low} at {place}: {minutes 150} minutes."]
won = [{ who = "A", text = "Won." }]
lost = [{ who = "A", text = "Lost." }]
sites = [
  { id = "start", at = [0, -80000] },
  { id = "middle", at = [0, 0], ground = "low", within = 30000 },
  { id = "goal", at = [0, 0], ground = "high", within = 30000 },
]

[[group]]
id = "convoy"
site = "middle"
units = [{ chassis = "collector" }]

[[group]]
id = "battery"
site = "goal"
units = [{ chassis = "assessor" }]

[[group]]
id = "mob"
site = "start"
share = 100

[[objective]]
text = "Go"
site = "goal"
`

func TestSitesAreChosenByTheGround(t *testing.T) {
	t.Parallel()
	g := fixture.Modded(t, map[string]string{"templates/sited.toml": sited}).Generator
	for seed := range uint64(4) {
		r := g.Chance("sited", seed)
		r.Complications, r.Roughness = nil, missiongen.Rugged
		m := must(g.Make(r))
		height := func(group int) fixed.Length { return m.Land().Elevation(m.Groups[group].Units[0].At.Vec()) }
		if convoy, battery := height(0), height(1); battery < convoy+1000 {
			t.Errorf("in %s the battery is at %d and the convoy at %d", r.Environment, battery, convoy)
		}
		if bearing := m.Objectives[0].When.Near.Vec().Sub(m.Groups[1].Units[0].At.Vec()).Length(); bearing > 5000 {
			t.Errorf("the objective is %d from its site", bearing)
		}
		fixture.Equal(t, m.Briefing, strings.Contains(m.Briefing, r.Place+": three minutes."), true)
	}
}

func TestAStrongerEnemySendsMoreButNeverACrowd(t *testing.T) {
	g := fixture.Modded(t, map[string]string{"templates/sited.toml": sited}).Generator
	for _, force := range g.Forces {
		var sent [2]missiongen.Points
		for i, strength := range []missiongen.Points{30, missiongen.MaxStrength} {
			units := must(g.Sketch(&missiongen.Request{Template: "sited", Force: force.ID, Environment: "ice-day", Strength: strength, Skill: ai.Ace})).Groups[2].Units
			for _, u := range units {
				sent[i] += force.Machines[slices.IndexFunc(force.Machines, func(m missiongen.Machine) bool { return m.Chassis == u.Chassis })].Points
				fixture.Equal(t, "a skill is the request's or one lower", u.Skill >= ai.Veteran, true)
			}
			fixture.Equal(t, force.ID+" sends one to five", len(units) >= 1 && len(units) <= 5, true)
		}
		fixture.Equal(t, force.ID+" sends more", sent[1] > sent[0], true)
	}
}

func TestAFaultyTemplateIsNamedWithItsCause(t *testing.T) {
	t.Parallel()
	faults := map[string][3]string{
		"site":  {`site = "middle"`, `site = "muddle"`, "muddle"},
		"slot":  {`{low}`, `{lwo}`, "lwo"},
		"group": {`{machines mob}`, `{machines mop}`, "mop"},
		"start": {`id = "start"`, `id = "begin"`, `must be "start"`},
		"count": {`text = "Go"`, "text = \"Go\"\nwhen = { lost = \"mob\", count = 2 }", "count"},
		"ahead": {`at = [0, -80000] }`, `at = [0, -80000], from = "goal" }`, "goal"},
	}
	files := map[string]string{}
	for id, f := range faults {
		files["templates/"+id+".toml"] = strings.Replace(sited, f[0], f[1], 1)
	}
	problems := must(assets.Check(fixture.Folder(t, files)))
	for id, f := range faults {
		if !slices.ContainsFunc(problems, func(p assets.Problem) bool {
			return strings.HasSuffix(p.File, id+".toml") && strings.Contains(p.Cause, f[2])
		}) {
			t.Errorf("nothing says %q of %s: %v", f[2], id, problems)
		}
	}
}

func TestARequestForWhatTheDataLacksIsRefused(t *testing.T) {
	g := fixture.Library(t).Generator
	for want, spoil := range map[string]func(*missiongen.Request){
		"template": func(r *missiongen.Request) { r.Template = "x" }, "force": func(r *missiongen.Request) { r.Force = "x" },
		"complication": func(r *missiongen.Request) { r.Complications = []string{"x"} }, "strength": func(r *missiongen.Request) { r.Strength = 0 },
		"needs a rival": func(r *missiongen.Request) { r.Complications = []string{"rival"} }, "environment": func(r *missiongen.Request) { r.Environment = "x" },
	} {
		r := g.Chance(g.Templates[0].ID, 1)
		spoil(r)
		if _, err := g.Make(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkMake(b *testing.B) {
	g := fixture.Library(b).Generator
	for i := 0; b.Loop(); i++ {
		must(g.Make(g.Chance(g.Templates[i%len(g.Templates)].ID, uint64(i))))
	}
}
