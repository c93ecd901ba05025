package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// fitting arms and equips one machine, and shows what each choice would do before it is made.
type fitting struct {
	lib      *assets.Library
	kit      *ui.Kit
	sound    *sound.Sound
	nav      *navigator
	dialogs  *prompter
	editor   *settingsEditor
	launcher *launcher
	hangar   *hangar.Hangar

	shop    workshop
	mission *mission.Mission // that the machine is being fitted for; it may be nil
	pages   []*fitPage
	refusal string // why the last thing asked was not done
	// explained is about the figures that the mouse is over, until something else is done.
	explained string

	figures figureCache
	plans   map[herc.Build]refitPlan // by the build wanted, since the last job
	shown   memberKey                // in the hangar
}

// fittingRoutes is for the screens that lead to this one. The mission may be nil.
type fittingRoutes interface {
	openBayFitting(w *war, bay int, m *mission.Mission)
	openFitting(shop workshop, m *mission.Mission)
}

// fittingLabel is the item that opens the screen, wherever it is offered.
const fittingLabel = "Fitting"

// fitPage is one list on the tube.
type fitPage struct {
	title string
	items func() []fitItem
	menu  ui.Menu
}

// fitItem is a line of a page, and what the screen shows while it is marked.
type fitItem struct {
	ui.Item
	mass     herc.Mass       // for the column of weights; 0 leaves it blank
	after    *mission.Member // the machine as choosing the item would leave it
	sections []herc.Section
	alarming bool                                       // its hint is a warning
	foot     func(f *render.Frame, box image.Rectangle) // fills the tube below the list
}

func newFitting(
	lib *assets.Library, kit *ui.Kit, sound *sound.Sound, nav *navigator, dialogs *prompter, editor *settingsEditor, launcher *launcher,
	room *hangar.Hangar, shop workshop, m *mission.Mission,
) *fitting {
	s := &fitting{
		lib: lib, kit: kit, sound: sound, nav: nav, dialogs: dialogs, editor: editor, launcher: launcher, hangar: room,
		shop: shop, mission: m, figures: figureCache{}, plans: map[herc.Build]refitPlan{},
	}
	s.open("", 0, s.overview)
	return s
}

// open adds a page, with some rows of pixels kept below its list.
func (s *fitting) open(title string, footRows int, items func() []fitItem) {
	const titleRows = 9
	area := image.Rect(benchTube.Min.X, benchTube.Min.Y+titleRows*oneIf(title != ""), benchTube.Max.X, benchTube.Max.Y-footRows)
	s.pages = append(s.pages, &fitPage{title: title, items: items, menu: ui.Menu{Area: area}})
}

func (s *fitting) page() *fitPage { return s.pages[len(s.pages)-1] }

func (s *fitting) closePage() {
	if len(s.pages) == 1 {
		s.nav.pop()
		return
	}
	s.pages = s.pages[:len(s.pages)-1]
}

func (s *fitting) backItem(label string) fitItem {
	return fitItem{Item: ui.Item{Label: label, Choose: s.closePage}}
}

// afterJob follows a request to the workshop: it keeps the work, or says why nothing was done.
func (s *fitting) afterJob(err error) bool {
	if err != nil {
		s.refuse(err)
		return false
	}
	clear(s.plans)
	s.sound.Cue(sound.Refit)
	s.shop.keep()
	return true
}

func (s *fitting) refuse(err error) {
	s.refusal = "No: " + sentence(err)
	s.sound.Cue(sound.Refuse)
}

// finishing returns a choice that does a job and, if that works, goes back to the first page.
func (s *fitting) finishing(job func() error) func() {
	return func() {
		if s.afterJob(job()) {
			s.pages = s.pages[:1]
		}
	}
}

// overview is the first page: every mount and place, and the jobs for the whole machine.
func (s *fitting) overview() (items []fitItem) {
	machine := s.shop.machine()
	// The headings are in the colours of the payload bar, and are its key.
	items = append(items, fitItem{Item: ui.Item{Label: "Guns", Value: "Ammo", Ink: s.kit.Good.At(.95), Heading: true}})
	for slot := range herc.Slot(len(machine.Chassis.Mounts)) {
		items = append(items, s.mountItem(slot))
	}
	items = append(items, fitItem{Item: ui.Item{Label: "Equipment", Ink: ui.Friend, Heading: true}})
	for place := range machine.Chassis.Places() {
		items = append(items, s.placeItem(place))
	}
	items = append(items, fitItem{Item: ui.Item{Label: "The whole fit", Ink: ui.Plain, Heading: true}})
	if machine.Excess() > 0 {
		light := trimmed(machine.Build)
		trim := s.refitItem("Trim to weight", describeTrim(machine.Build, light), s.plan(light))
		trim.Ink = ui.Money
		items = append(items, trim)
	}
	items = append(items,
		s.refitItem("Stock fit", "As it leaves the works.", s.plan(machine.Chassis.Stock())),
		fitItem{Item: ui.Item{
			Label: "Saved fits...", Value: fmt.Sprint(len(s.editor.settings.Fits)), Choose: s.openFits,
			Hint: "Keep this fit under a name, or put on one that you have kept.",
		}})
	if firingRange(s.lib) != nil {
		items = append(items, fitItem{Item: ui.Item{
			Label: "Firing range", Hint: "Take it out, undamaged. Nothing there is spent or kept.", Choose: func() { s.tryOut(machine.Build) },
		}})
	}
	undo, redo := s.shop.history()
	return append(items, s.historyItem("Undo", "Take back the last job.", undo, false),
		s.historyItem("Redo", "Do again the last job that you took back.", redo, true), s.backItem("Done"))
}

// historyItem steps through the jobs. One that adds or removes a machine closes the screen.
func (s *fitting) historyItem(label, hint string, possible, forward bool) fitItem {
	return fitItem{Item: ui.Item{Label: label, Hint: hint, Disabled: !possible, Repeats: true, Choose: func() {
		stays := s.shop.travel(forward)
		s.afterJob(nil)
		if !stays {
			s.nav.pop()
			return
		}
		// The list may have grown or shrunk, and the next press must not land on another job.
		s.page().menu.Marked = slices.IndexFunc(s.overview(), func(item fitItem) bool { return item.Label == label })
	}}}
}

// tryOut takes a build to the firing range.
func (s *fitting) tryOut(build herc.Build) {
	p := plan{mission: firingRange(s.lib), options: mission.Options{Squad: []mission.Member{{Build: build}}}, trial: true}
	if build.Loadout == s.shop.machine().Loadout {
		p.groups = s.shop.groups()
	}
	s.launcher.launch(p)
}

// marked returns the open page's lines, and the one that is marked.
func (s *fitting) marked() (items []fitItem, lines []ui.Item, marked fitItem) {
	page := s.page()
	items = page.items()
	for _, item := range items {
		lines = append(lines, item.Item)
	}
	page.menu.Current(lines)
	return items, lines, items[page.menu.Marked]
}

// previewed returns the machine as an item would leave it.
func (s *fitting) previewed(item fitItem) mission.Member {
	if item.after != nil {
		return *item.after
	}
	return s.shop.machine()
}

func (s *fitting) step(ctx *frameContext) {
	if ctx.input.PressedAnything() || ctx.input.PointerMoved && !ctx.input.Dragging() {
		s.refusal = ""
	}
	if ctx.input.PointerMoved {
		s.explained = explainComparison(benchDesk, ctx.input.Pointer)
	} else if ctx.input.Active() {
		s.explained = ""
	}
	_, lines, marked := s.marked()
	tagClicked := ctx.input.Clicked() && ctx.input.Pointer.In(rangeTag)
	switch {
	case ctx.input.Back():
		s.sound.Cue(sound.Back)
		s.closePage()
	case (ctx.input.PressedShortcut(input.FiringRange) || tagClicked) && firingRange(s.lib) != nil:
		// What is on show goes, so a part can be tried before it is paid for.
		s.tryOut(s.previewed(marked).Build)
	default:
		ctx.menus.step(&s.page().menu, lines)
	}
}

// priced gives an item its price, if there are prices, in red if that is more than there is.
func (s *fitting) priced(item *fitItem, price herc.Salvage) {
	if purse, counted := s.shop.purse(); counted {
		item.Value = ui.FormatInt(price)
		if price > purse {
			item.warn(fmt.Sprintf("You are %s short.", ui.FormatInt(price-purse)))
		}
	}
}

// weighed marks an item whose choice would be refused as overweight, and says by how much.
func (s *fitting) weighed(item *fitItem) {
	if excess := item.after.Excess(); excess > s.shop.machine().Excess() {
		item.Value, item.mass = fmt.Sprint(excess, " over"), 0
		item.warn(fmt.Sprintf("It would be %v overweight. Take something off, or carry less ammunition.", excess))
	}
}

func (item *fitItem) warn(why string) { item.Ink, item.Hint, item.alarming = ui.Warning, why, true }

func fitHeading(label string) fitItem { return fitItem{Item: ui.Item{Label: label, Heading: true}} }
