package screens

import (
	"fmt"
	"image"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/bestwars"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/front"
	"scrapsiege/render"
)

// warSetup starts an open war, and shows its map while the player chooses.
type warSetup struct {
	lib     *assets.Library
	host    *Host
	nav     *navigator
	dialogs *prompter
	saver   *saver
	table   *frontTable
	routes  warSetupRoutes

	name       string
	difficulty combat.Difficulty
	preview    front.War // whose code is the one chosen
	needed     int32     // wins
	today      time.Time // when the screen was opened
	best       bestwars.Table
	pointed    *front.RegionID // by the mouse, or nil
	menu       ui.Menu
}

type warSetupRoutes interface {
	frontRoutes
	startOpenWar(pilot string, code front.Code, difficulty combat.Difficulty) *war
}

const noSuchWar = "No such war"

func newWarSetup(
	lib *assets.Library, host *Host, nav *navigator, dialogs *prompter, saver *saver, table *frontTable, routes warSetupRoutes,
	code front.Code, difficulty combat.Difficulty,
) *warSetup {
	s := &warSetup{
		lib: lib, host: host, nav: nav, dialogs: dialogs, saver: saver, table: table, routes: routes,
		name: "Driver", difficulty: difficulty, today: host.Now(), menu: ui.Menu{Area: ui.SideTube},
	}
	s.menu.Area.Max.Y = setupTotals.Min.Y - 2
	s.best, _ = bestwars.Load(host.Store) // the table's own screen tells of a fault
	s.choose(code)
	return s
}

var setupTotals = bottomRows(ui.SideTube, 13)

func (s *warSetup) choose(code front.Code) {
	s.preview = front.New(s.lib.OpenWar, code, s.difficulty)
	s.needed = s.preview.WinsNeeded()
}

// repeat sets up the war of a result as it was played.
func (s *warSetup) repeat(r *bestwars.Result) {
	s.choose(r.Code)
	s.difficulty, s.menu.Marked = r.Difficulty, 0
}

// askCode offers some text to type over or correct, until it is a code or the player gives up.
func (s *warSetup) askCode(text string, fresh bool) {
	const longest = 24 // characters: the longest code, and some spaces
	s.nav.push(&naming{nav: s.nav, heading: "The war's code", what: "a code", most: longest, name: []rune(text), fresh: fresh, done: func(typed string) {
		var code front.Code
		if err := code.UnmarshalText([]byte(typed)); err != nil {
			s.dialogs.ask(noSuchWar, sentence(err), ui.Item{Label: "Try again", Choose: func() { s.askCode(typed, false) }}, ui.Item{Label: "Back"})
			return
		}
		s.choose(code)
	}})
}

// optionItem says what an option does to the rules and to the score.
func (s *warSetup) optionItem(label string, option front.Options, rule string) ui.Item {
	code := s.preview.Code
	effect := "Its scores have a table of their own."
	if gain := (front.Code{Options: option}).Multiplier(s.difficulty) - (front.Code{}).Multiplier(s.difficulty); gain != 0 {
		effect = fmt.Sprintf("Adds %d%% to the rate of scoring.", gain)
	}
	item := ui.Item{Label: label, Value: "Off", Hint: rule + "\n" + effect, Adjust: func(int) {
		s.choose(front.Code{Seed: code.Seed, Options: code.Options ^ option})
	}}
	if code.Options.Has(option) {
		item.Value, item.Ink = "On", ui.Friend
	}
	return item
}

func (s *warSetup) items() []ui.Item {
	rules, code, daily := s.lib.OpenWar, s.preview.Code, front.OfTheDay(s.today)
	today := ui.Item{
		Label: "War of the day", Value: s.today.UTC().Format("2 Jan"), Hint: "Everyone has the same war today. It changes at midnight, UTC.",
		Choose: func() { s.choose(daily) },
	}
	if code == daily {
		today.Ink = ui.Friend
	}
	return []ui.Item{
		{Label: "Start the war", Ink: ui.Money, Choose: s.start, Hint: "Take the relays and then the core, before the Tally takes your towns. Point at a region to see what it gives."},
		{Label: "Name...", Hint: "Signed: " + s.name + ". It goes on the saves, and in the table of results.", Choose: func() {
			s.dialogs.askName("Your name", s.name, func(name string) { s.name = name })
		}},
		difficultyItem(&s.difficulty, func() {}),
		{Label: "Map", Heading: true},
		{Label: "Another map", Hint: "Draw a new code by chance.", Repeats: true, Choose: func() {
			s.choose(front.Code{Seed: front.ShortSeed(s.host.Seed()), Options: code.Options})
		}},
		{Label: "Type a code...", Hint: "A code gives everyone the same map. Letters after a dash are its options.", Choose: func() { s.askCode(code.String(), true) }},
		today,
		{Label: "Options", Heading: true},
		s.optionItem("Ironman", front.Ironman, "One save, no second tries, and no change of difficulty."),
		s.optionItem("Scarce shells", front.ScarceShells, fmt.Sprintf("No magazine holds more than %d%%, and ammunition costs %d%% of its usual price.", rules.Scarce.Load.Percent(), rules.Scarce.Price)),
		s.optionItem("Light company", front.LightCompany, fmt.Sprintf("You can have no chassis of more than %d t.", rules.LightTonnes)),
		s.optionItem("Endless", front.Endless, fmt.Sprintf("No deadline at turn %d. Each core that you take leads to a new map, until the last town falls.", rules.Deadline)),
		{Label: "Open war", Heading: true},
		{Label: bestWarsLabel, Hint: "The wars that have been finished here. Choose one to play it again.", Choose: func() { s.routes.openBestWars(bestwars.Result{Code: code}) }},
		rulesItem(func() { s.routes.openWarRules(code) }),
		{Label: "Share this war", Hint: "Anyone with its code gets the same map.", Choose: func() { s.routes.openWarCode(code) }},
		s.nav.backItem(),
	}
}

func (s *warSetup) start() {
	s.nav.pop()
	s.routes.startOpenWar(s.name, s.preview.Code, s.difficulty).save(s.saver)
}

func (s *warSetup) step(ctx *frameContext) {
	in := ctx.input
	if id, overMap := s.table.landOf(s.preview.State).RegionAt(in.Pointer); in.PointerMoved && overMap {
		s.pointed = &id
	} else if in.PointerMoved || in.Accept() || in.Move() != (image.Point{}) {
		s.pointed = nil
	}
	ctx.menus.stepOrBack(&s.menu, s.items())
}

func (s *warSetup) draw(ctx *frameContext, f *render.Frame) {
	kit, items, code := ctx.kit, s.items(), s.preview.Code
	s.table.drawWar(ctx, f, s.preview, s.pointed)
	drawStrip(kit, f, s.preview, s.needed)
	if s.pointed != nil {
		describeRegion(kit, f, s.preview, *s.pointed, nil)
	} else {
		drawHint(kit, f, s.menu.Current(items).Hint)
	}
	const counterWidth = 80
	kit.SideWith(f, "Open war", "Code", ui.Elide(code.String(), kit.Large.Font, counterWidth))
	s.menu.Draw(f, kit, items)

	box, best := setupTotals, "-"
	results := s.best.Best(code.Options.Has(front.Endless))
	if i := slices.IndexFunc(results, func(r bestwars.Result) bool { return r.Code.Seed == code.Seed }); i >= 0 {
		best = ui.FormatInt(results[i].Score)
	}
	kit.Rule(f, box, box.Min.Y-2)
	kit.Row(f, &box, kit.Small.In(ui.Plain), "Rate of scoring", fmt.Sprint(code.Multiplier(s.difficulty), "%"))
	kit.Row(f, &box, kit.Dim(), "Best on this map", best)
}
