package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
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
	routes   instantActionRoutes

	encounter mission.Encounter
	player    mission.Member
	wingmates [mission.MaxWingmates]*herc.Chassis // nil for none
	foe       *herc.Chassis                       // nil for a mixture
	ground    *mission.Mission                    // as the encounter now stands
	menu      ui.Menu
}

type instantActionRoutes interface {
	openArmoury(setup *instantAction)
}

const maxSeed = 9999

func newInstantAction(
	lib *assets.Library, nav *navigator, dialogs *prompter, editor *settingsEditor, backdrop *menuBackdrop, launcher *launcher, routes instantActionRoutes,
	seed uint64,
) *instantAction {
	first := lib.FirstMission()
	chassis := lib.Chassis[first.Player.Chassis]
	s := &instantAction{
		lib: lib, nav: nav, dialogs: dialogs, editor: editor, backdrop: backdrop, launcher: launcher, routes: routes,
		encounter: mission.Encounter{Environment: first.Environment, Seed: 1 + seed%maxSeed, Count: 4, Roughness: mission.Rolling},
		player:    mission.Member{Build: chassis.Stock()}, wingmates: [3]*herc.Chassis{chassis},
		ground: first, menu: ui.Menu{Area: ui.Tube},
	}
	s.buildMission()
	return s
}

func (s *instantAction) buildMission() {
	s.encounter.Opposition = nil
	if s.foe != nil {
		s.encounter.Opposition = []string{s.foe.ID}
	}
	if ground, err := s.lib.Skirmishes.Build(s.encounter); err != nil {
		s.dialogs.notify(err)
	} else {
		s.ground = ground
	}
}

func nameOr(c *herc.Chassis, none string) string {
	if c == nil {
		return none
	}
	return c.Name
}

func (s *instantAction) items() []ui.Item {
	e := &s.encounter
	changes := func(label, value, hint string, change func(step int)) ui.Item {
		return ui.Item{Label: label, Value: value, Hint: hint, Adjust: func(step int) { change(step); s.buildMission() }}
	}
	items := []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: func() { s.launch() }},
		{Label: "Squad", Heading: true},
		{Label: "Machine", Value: s.player.Chassis.Name, Adjust: func(step int) {
			s.player.Chassis = next(playableChassis(s.lib), s.player.Chassis, step)
			s.player.Build = s.player.Chassis.Stock()
		}},
		{Label: "Loadout...", Choose: func() { s.routes.openArmoury(s) }},
	}
	for i, chassis := range s.wingmates {
		items = append(items, ui.Item{Label: fmt.Sprint("Wingmate ", i+1), Value: nameOr(chassis, "None"), Adjust: func(step int) {
			s.wingmates[i] = next(append(playableChassis(s.lib), nil), chassis, step)
		}})
	}
	foes := slices.DeleteFunc(s.lib.ChassisList(), func(c *herc.Chassis) bool { return c.Playable || c.Kind != herc.Walker })
	return append(items, ui.Item{Label: "Opposition", Heading: true},
		changes("Count", fmt.Sprint(e.Count), "They come in waves of three.", func(step int) { e.Count = 1 + ui.Cycle(e.Count-1, step, mission.MaxOpposition) }),
		changes("Kind", nameOr(s.foe, "Mixed"), "", func(step int) { s.foe = next(append(foes, nil), s.foe, step) }),
		changes("Skill", e.Skill.String(), "", func(step int) { e.Skill = next([]ai.Skill{ai.Green, ai.Regular, ai.Veteran, ai.Ace}, e.Skill, step) }),
		s.editor.difficultyItem(),
		ui.Item{Label: "Ground", Heading: true},
		changes("Place", placeOf(s.ground), "", func(step int) { e.Environment = next(s.lib.World.Environments.IDs(), e.Environment, step) }),
		changes("Relief", e.Roughness.String(), "A crest hides legs, from you and from them.", func(step int) {
			e.Roughness = next([]mission.Roughness{mission.Flat, mission.Rolling, mission.Rugged}, e.Roughness, step)
		}),
		changes("Seed", fmt.Sprint(e.Seed), "The same seed gives the same ground and the same enemies.", func(step int) { e.Seed = uint64(1 + ui.Cycle(int(e.Seed-1), step, maxSeed)) }),
		s.nav.backItem(),
	)
}

func (s *instantAction) launch() {
	options := mission.Options{Seed: s.encounter.Seed, Squad: []mission.Member{s.player}}
	for _, chassis := range s.wingmates {
		if chassis != nil {
			options.Squad = append(options.Squad, mission.Member{Build: chassis.Stock()})
		}
	}
	s.launcher.launch(plan{mission: s.ground, options: options})
}

func (s *instantAction) step(ctx *frameContext) { ctx.menus.stepOrBack(&s.menu, s.items()) }

func (s *instantAction) draw(ctx *frameContext, f *render.Frame) {
	items := s.items()
	shown := exhibit{s.ground, s.player.Build}
	marked := s.menu.Current(items)
	for _, chassis := range append(s.wingmates[:], s.foe) {
		if chassis != nil && chassis.Name == marked.Value && marked.Label != "Machine" {
			shown = stock(s.ground, chassis)
		}
	}
	s.backdrop.drawInWindow(f, shown, ctx.seconds())
	ctx.kit.Console(f, "Instant action", "")
	s.menu.Draw(f, ctx.kit, items)
	if marked.Hint != "" {
		f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, marked.Hint)
	} else {
		describeMachine(ctx.kit, f, shown.build.Chassis)
	}
}

// armoury fits the player's machine for instant action, with anything that its mounts will take.
type armoury struct {
	lib      *assets.Library
	nav      *navigator
	backdrop *menuBackdrop

	setup    *instantAction
	menu     ui.Menu
	forecast *campaign.Forecast // nil when it is out of date
}

func newArmoury(lib *assets.Library, nav *navigator, backdrop *menuBackdrop, setup *instantAction) *armoury {
	return &armoury{
		lib: lib, nav: nav, backdrop: backdrop,
		setup: setup, menu: ui.Menu{Area: image.Rect(ui.Tube.Min.X, ui.Tube.Min.Y, ui.Tube.Max.X, ui.Tube.Max.Y-forecastRows-gunFigureRows)},
	}
}

func (r *armoury) items() (items []ui.Item) {
	player := &r.setup.player
	for slot := range herc.Slot(len(player.Chassis.Mounts)) {
		choices, fitted := []herc.Fitting{{}}, player.Loadout[slot]
		for _, w := range r.lib.WeaponList() {
			for _, seeker := range append(slices.Clone(seekers), herc.HeavyRadarSeeker) {
				build, err := player.With(slot, herc.Fitting{Weapon: w, Seeker: seeker})
				if err == nil && (seeker == w.Seeker || w.Family == herc.Missile && slices.Contains(seekers, seeker)) {
					choices = append(choices, build.Loadout[slot])
				}
			}
		}
		item := ui.Item{Label: fmt.Sprint(slot+1, " ", sizeNames[player.Chassis.MountSize(slot)]), Value: "Empty", Adjust: func(step int) {
			player.Loadout[slot], r.forecast = next(choices, fitted, step), nil
		}}
		if w := fitted.Weapon; w != nil {
			item.Value, item.Hint = w.Name, describeWeapon(w)
			if w.Family == herc.Missile {
				item.Value, item.Hint = item.Value+", "+fitted.Seeker.String(), item.Hint+" "+seekerHints[fitted.Seeker]
			}
		}
		items = append(items, item)
	}
	return append(items, r.nav.backItem())
}

func (r *armoury) step(ctx *frameContext) { ctx.menus.stepOrBack(&r.menu, r.items()) }

func (r *armoury) draw(ctx *frameContext, f *render.Frame) {
	items, player := r.items(), r.setup.player
	if r.forecast == nil {
		r.forecast = new(campaign.Predict(campaign.Assemble(player, r.lib.Rules)))
	}
	r.backdrop.drawInWindow(f, exhibit{r.setup.ground, player.Build}, ctx.seconds())
	ctx.kit.Console(f, "Loadout", player.Chassis.Name)
	r.menu.Draw(f, ctx.kit, items)
	var gun *herc.Weapon
	if r.menu.Marked < len(player.Chassis.Mounts) {
		gun = player.Loadout[r.menu.Marked].Weapon
	}
	drawGunFigures(r.lib, ctx.kit, f, bottomRows(ui.Tube, forecastRows+gunFigureRows), gun, nil)
	drawForecast(ctx.kit, f, bottomRows(ui.Tube, forecastRows-4), *r.forecast)
	f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, r.menu.Current(items).Hint)
}
