package screens

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/missiongen"
	"scrapsiege/render"
)

// instantAction sets up a fight to the player's order.
type instantAction struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	editor   *settingsEditor
	backdrop *menuBackdrop
	launcher *launcher
	exporter *exporter
	routes   fittingRoutes

	encounter missiongen.Encounter
	request   *missiongen.Request // nil for a skirmish
	chassis   *herc.Chassis       // the player's
	garage    garage
	wingmates [mission.MaxWingmates]*herc.Chassis // nil for none
	foe       *herc.Chassis                       // nil for a mixture
	ground    *mission.Mission                    // as the choices now stand; only a sketch, if there is a request
	menu      ui.Menu
}

const maxSeed = 9999

func newInstantAction(
	lib *assets.Library, nav *navigator, dialogs *prompter, editor *settingsEditor, backdrop *menuBackdrop, launcher *launcher, exporter *exporter, routes fittingRoutes,
	seed uint64,
) *instantAction {
	first := lib.FirstMission()
	chassis := lib.Chassis[first.Player.Chassis]
	s := &instantAction{
		lib: lib, nav: nav, dialogs: dialogs, editor: editor, backdrop: backdrop, launcher: launcher, exporter: exporter, routes: routes,
		encounter: missiongen.Encounter{Environment: first.Environment, Seed: 1 + seed%maxSeed, Count: 4, Roughness: missiongen.Rolling},
		chassis:   chassis, garage: garage{}, wingmates: [3]*herc.Chassis{chassis},
		ground: first, menu: ui.Menu{Area: ui.Tube},
	}
	s.buildMission()
	return s
}

func (s *instantAction) buildMission() {
	if s.request != nil {
		s.sketch()
		return
	}
	s.encounter.Opposition = nil
	if s.foe != nil {
		s.encounter.Opposition = []string{s.foe.ID}
	}
	if ground, err := s.lib.Generator.Skirmish(s.encounter); err != nil {
		s.dialogs.notify(err)
	} else {
		s.ground = ground
	}
}

func (s *instantAction) shop() *freeShop { return s.garage.shopFor(s.lib, s.chassis) }

func nameOr(c *herc.Chassis, none string) string {
	if c == nil {
		return none
	}
	return c.Name
}

// changes returns an item that alters the mission.
func (s *instantAction) changes(label, value, hint string, change func(step int)) ui.Item {
	return ui.Item{Label: label, Value: value, Hint: hint, Adjust: func(step int) { change(step); s.buildMission() }}
}

func (s *instantAction) skirmishItems() []ui.Item {
	e := &s.encounter
	foes := slices.DeleteFunc(s.lib.ChassisList(), func(c *herc.Chassis) bool { return c.Playable || c.Kind != herc.Walker })
	return []ui.Item{
		s.changes("Count", fmt.Sprint(e.Count), "They come in waves of three.", func(step int) { e.Count = 1 + ui.Cycle(e.Count-1, step, missiongen.MaxOpposition) }),
		s.changes("Kind", nameOr(s.foe, "Mixed"), "", func(step int) { s.foe = next(append(foes, nil), s.foe, step) }),
	}
}

func (s *instantAction) items() []ui.Item {
	e := &s.encounter

	items := []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: func() { s.launch() }},
		s.missionItem(),
		{Label: "Briefing...", Hint: "Read it all, or save the mission as a file for a mod.", Choose: s.brief},
		{Label: "Squad", Heading: true},
		{Label: "Machine", Value: s.chassis.Name, Adjust: func(step int) { s.chassis = next(playableChassis(s.lib), s.chassis, step) }},
		{Label: fittingLabel + "...", Choose: func() { s.routes.openFitting(s.shop(), nil) }},
	}
	for i, chassis := range s.wingmates {
		items = append(items, ui.Item{Label: fmt.Sprint("Wingmate ", i+1), Value: nameOr(chassis, "None"), Adjust: func(step int) {
			s.wingmates[i] = next(append(playableChassis(s.lib), nil), chassis, step)
		}})
	}
	opposition := s.skirmishItems
	if s.request != nil {
		opposition = s.requestItems
	}
	return append(slices.Concat(items, []ui.Item{{Label: "Opposition", Heading: true}}, opposition()),
		s.changes("Skill", e.Skill.String(), "", func(step int) { e.Skill = next([]ai.Skill{ai.Green, ai.Regular, ai.Veteran, ai.Ace}, e.Skill, step) }),
		s.editor.difficultyItem(),
		ui.Item{Label: "Ground", Heading: true},
		s.changes("Place", placeOf(s.ground), "", func(step int) { e.Environment = next(s.lib.World.Environments.IDs(), e.Environment, step) }),
		s.changes("Relief", e.Roughness.String(), "A crest hides legs, from you and from them.", func(step int) {
			e.Roughness = next([]missiongen.Roughness{missiongen.Flat, missiongen.Rolling, missiongen.Rugged}, e.Roughness, step)
		}),
		s.changes("Seed", fmt.Sprint(e.Seed), "The same seed gives the same ground and the same enemies.", func(step int) { e.Seed = uint64(1 + ui.Cycle(int(e.Seed-1), step, maxSeed)) }),
		s.nav.backItem(),
	)
}

func (s *instantAction) launch() {
	options := mission.Options{Seed: s.encounter.Seed, Squad: []mission.Member{s.shop().member}}
	for _, chassis := range s.wingmates {
		if chassis != nil {
			options.Squad = append(options.Squad, mission.Member{Build: chassis.Stock()})
		}
	}
	m, err := s.whole()
	if s.dialogs.report(err) {
		return
	}
	if err := m.Admits(options.Squad[0].Build); err != nil {
		s.dialogs.ask("Too heavy", sentence(err)+" Take a lighter machine, or take weight off this one.", ui.Item{Label: "Back"})
		return
	}
	s.launcher.launch(plan{mission: m, options: options})
}

func (s *instantAction) step(ctx *frameContext) { ctx.menus.stepOrBack(&s.menu, s.items()) }

func (s *instantAction) draw(ctx *frameContext, f *render.Frame) {
	items := s.items()
	shown := exhibit{s.ground, s.shop().member.Build}
	marked := s.menu.Current(items)
	for _, chassis := range append(s.wingmates[:], s.foe) {
		if chassis != nil && chassis.Name == marked.Value && marked.Label != "Machine" {
			shown = stock(s.ground, chassis)
		}
	}
	s.backdrop.drawInWindow(f, shown, ctx.seconds())
	note := ""
	if s.request != nil {
		note = elided(ctx.kit, s.ground.Name, ui.Tube.Dx())
		if slices.Contains(briefingChangers, marked.Label) {
			s.drawBriefing(ctx.kit, f)
		}
	}
	ctx.kit.Console(f, "Instant action", note)
	s.menu.Draw(f, ctx.kit, items)
	if marked.Hint != "" {
		f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, marked.Hint)
	} else {
		describeMachine(ctx.kit, f, shown.build)
	}
}
