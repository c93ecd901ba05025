package screens

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// serviceBay shows one machine in the hangar, beside a stack of pages of work to be done.
type serviceBay struct {
	lib     *assets.Library
	kit     *ui.Kit
	sound   *sound.Sound
	nav     *navigator
	dialogs *prompter
	saver   *saver
	prompt  func(input.Action) string // names the player's control for an action
	routes  fittingRoutes

	*war
	mission *mission.Mission // whose briefing the bay was opened from; it may be nil
	hangar  *hangar.Hangar
	pages   []*bayPage
	bay     int
	target  herc.Condition // of repairs
	group   herc.Group     // that the page of fire groups shows
	refusal string         // why the last thing asked was not done

	bays   int // how many there were when the pages were opened
	shown  exhibitKey
	sheet  *machineSheet  // of what is shown; nil if that is nothing
	best   machineFigures // of all that the company could drive
	raster *render.Raster // for tracing diagrams
}

// bayPage is one list on the panel.
type bayPage struct {
	title string
	items func() []bayItem
	guns  bool // its foot has the figures of a gun, and not of the machine
	menu  ui.Menu
}

// bayItem is a line of a page, and what the hangar shows while it is marked.
type bayItem struct {
	ui.Item
	gauge    *herc.Condition
	sections []herc.Section
	preview  *hangar.Exhibit // in place of the bay's own machine
	gun      *herc.Weapon    // whose figures are shown
}

// exhibitKey tells one exhibit from another.
type exhibitKey struct {
	hangar.Exhibit
	record herc.Record
}

// nothingShown is the key of no exhibit, not even an empty bay.
var nothingShown = exhibitKey{Exhibit: hangar.Exhibit{Built: -1}}

func newServiceBay(
	lib *assets.Library, kit *ui.Kit, sound *sound.Sound, nav *navigator, dialogs *prompter, saver *saver,
	prompt func(input.Action) string, routes fittingRoutes, w *war, m *mission.Mission, room *hangar.Hangar,
) *serviceBay {
	b := &serviceBay{
		lib: lib, kit: kit, sound: sound, nav: nav, dialogs: dialogs, saver: saver, prompt: prompt, routes: routes,
		war: w, mission: m, hangar: room, bay: w.Company.Lead, target: campaign.Targets[0], shown: nothingShown,
	}
	b.best, b.raster = bestFigures(playableChassis(lib)), new(render.Raster)
	b.open("Service bay", b.overview)
	b.pages[0].menu.Marked = b.bay
	return b
}

func (b *serviceBay) open(title string, items func() []bayItem) *bayPage {
	page := &bayPage{title: title, items: items, menu: ui.Menu{Area: ui.SideTube}}
	page.menu.Area.Max.Y -= machineSheetRows
	b.pages, b.bays = append(b.pages, page), len(b.Company.Bays)
	return page
}

// page returns the one on top. Once a machine has been added or removed, here or in the fitting screen, the pages of any one are closed.
func (b *serviceBay) page() *bayPage {
	if b.bays != len(b.Company.Bays) {
		b.bays, b.pages, b.bay = len(b.Company.Bays), b.pages[:1], b.Company.Lead
	}
	return b.pages[len(b.pages)-1]
}

func (b *serviceBay) closePage() {
	if len(b.pages) == 1 {
		b.nav.pop()
		return
	}
	b.pages = b.pages[:len(b.pages)-1]
}

// afterJob follows a request to the workshop: it saves the campaign, or says why nothing was done.
func (b *serviceBay) afterJob(cue sound.Cue, err error) bool {
	if err != nil {
		b.refusal = "No: " + err.Error() + "."
		b.sound.Cue(sound.Refuse)
		return false
	}
	b.sound.Cue(cue)
	b.save(b.saver)
	return true
}

// footer is the last lines of every page.
func (b *serviceBay) footer(leave string) []bayItem {
	return []bayItem{
		b.historyItem("Undo", "Take back the last job. Anything done here can be, until you launch.", b.CanUndo(), b.Undo),
		b.historyItem("Redo", "Do again the last job that you took back.", b.CanRedo(), b.Redo),
		{Item: ui.Item{Label: leave, Choose: b.closePage}},
	}
}

// historyItem steps through the jobs.
func (b *serviceBay) historyItem(label, hint string, possible bool, step func()) bayItem {
	return bayItem{Item: ui.Item{Label: label, Hint: hint, Disabled: !possible, Repeats: true, Choose: func() {
		step()
		b.afterJob(sound.Refit, nil)
		// The list may have grown or shrunk, and the next press must not land on a gun.
		page := b.page()
		page.menu.Marked = slices.IndexFunc(page.items(), func(item bayItem) bool { return item.Label == label })
	}}}
}

func heading(label string) bayItem { return bayItem{Item: ui.Item{Label: label, Heading: true}} }

// priced returns an item that shows its price, in red if that is more than there is.
func (b *serviceBay) priced(item ui.Item, price herc.Salvage) ui.Item {
	item.Value = ui.FormatInt(price)
	if price > b.Company.Salvage {
		item.Ink = ui.Warning
	}
	return item
}

func (b *serviceBay) overview() (items []bayItem) {
	for bay := range campaignfile.Bays {
		if bay >= len(b.Company.Bays) {
			items = append(items, bayItem{preview: &hangar.Exhibit{}, Item: b.emptyBay(bay)})
			continue
		}
		gauge, driver := new(b.Condition(bay)), b.driverOf(bay)
		if b.Company.Bays[bay].Building > 0 {
			gauge, driver = nil, "Being built"
		}
		items = append(items, bayItem{preview: new(b.exhibit(bay)), gauge: gauge, Item: ui.Item{
			Label: fmt.Sprint(bay+1, " ", b.Chassis(bay).Name), Value: driver, Hint: b.status(bay),
			Choose: func() { b.bay = bay; b.open(b.Chassis(bay).Name, b.machine) },
		}})
	}
	repair := b.repairItem("Repair squad", b.squadParts())
	repair.Hint = b.readiness(b.target)
	items = append(items, b.targetItem(), repair)
	items = append(items, bayItem{Item: ui.Item{
		Label: "Gun rack...", Value: fmt.Sprint(len(b.Company.Stock), " spare"), Hint: "The guns and equipment that are not fitted. They can be scrapped.",
		Choose: func() { b.openGuns("Gun rack", b.rack) },
	}})
	return append(items, b.footer("Done")...)
}

// emptyBay offers to build a machine. The first such bay says so.
func (b *serviceBay) emptyBay(bay int) ui.Item {
	item := ui.Item{Label: fmt.Sprint(bay+1, " Empty"), Ink: b.kit.Good.At(.45), Hint: "Build a machine here.", Choose: func() { b.open("Build", b.designs) }}
	if bay == len(b.Company.Bays) {
		item.Value, item.Ink = "Build...", b.kit.Text().Ink
	}
	if name := b.onFoot(); name != "" {
		item.Hint = "Build a machine here. " + name + " is waiting for one."
	}
	return item
}

// status says whether the machine in a bay will launch, and if not, why.
func (b *serviceBay) status(bay int) string {
	m, driver := &b.Company.Bays[bay], b.Company.Wingmate(b.Company.Bays[bay].Driver)
	switch {
	case m.Building > 0:
		return fmt.Sprintf("Being built. Missions to go: %d.", m.Building)
	case !b.Walks(bay):
		return "It cannot walk until it is repaired."
	case bay != b.Company.Lead && driver == nil:
		return "It has no driver, and will stay behind."
	case driver != nil && !driver.Fit():
		return b.driverOf(bay) + " is wounded, so it will stay behind."
	case !slices.Contains(b.Squad(), bay):
		return "Only three wingmates can come, so it will stay behind."
	case b.mission == nil:
	case bay == b.Company.Lead && b.mission.Admits(b.Member(bay).Build) != nil:
		return "Too heavy: " + sentence(b.mission.Admits(b.Member(bay).Build))
	case b.mission.Solo && bay != b.Company.Lead:
		return "You go alone, so it will stay behind."
	case slices.Index(b.Squad(), bay) >= b.mission.Seats(b.members()):
		return "The squad is over the mission's limit, so it will stay behind."
	}
	if build := b.Member(bay).Build; build.Excess() > 0 {
		return "It " + overweightAdvice(build)
	}
	return fmt.Sprintf("It will launch at %d%%. %s", b.Condition(bay), b.worstFault(bay))
}

func (b *serviceBay) exhibit(bay int) hangar.Exhibit {
	member := b.Member(bay)
	time := float32(max(member.Chassis.Supply.Missions, b.Company.Bays[bay].Building) + 1)
	return hangar.Exhibit{Build: member.Build, Record: member.Record, Built: 1 - float32(b.Company.Bays[bay].Building)/time}
}

func menuItems(items []bayItem) []ui.Item {
	out := make([]ui.Item, len(items))
	for i := range items {
		out[i] = items[i].Item
	}
	return out
}

func (b *serviceBay) step(ctx *frameContext) {
	if ctx.input.PressedAnything() {
		b.refusal = ""
	}
	if ctx.input.Back() {
		b.sound.Cue(sound.Back)
		b.closePage()
		return
	}
	ctx.menus.step(&b.page().menu, menuItems(b.page().items()))
}

func (b *serviceBay) draw(ctx *frameContext, f *render.Frame) {
	page := b.page()
	items := page.items()
	page.menu.Current(menuItems(items))
	marked := items[page.menu.Marked]
	b.drawHangar(ctx, f, marked)
	if b.refusal != "" {
		b.kit.Caption(f, ui.Warning, b.refusal)
	} else {
		b.kit.Caption(f, ui.Bright, marked.Hint)
	}
	if b.mission != nil && b.mission.LimitTonnes > 0 {
		text, ink := describeLimit(b.mission, b.members())
		f.Darken(render.Box(0, 0, ui.SideView.Dx()+1, 11), .2)
		f.Write(b.kit.Small.In(ink).Aligned(render.Centre), 0, 3, ui.SideView.Dx(), text)
	}
	b.kit.Side(f, page.title, b.Company.Salvage)
	page.menu.Draw(f, b.kit, menuItems(items))
	for i, item := range items {
		if line := page.menu.Line(i); item.gauge != nil && line.In(page.menu.Area) {
			ui.Gauge(f, render.Box(line.Min.X+gaugeColumn, line.Min.Y+2, 18, 3), float32(*item.gauge)/float32(herc.Perfect), b.kit.Health(*item.gauge))
		}
	}
	b.drawFoot(ctx, f, marked)
}

// drawFoot fills the tube below the page's list.
func (b *serviceBay) drawFoot(ctx *frameContext, f *render.Frame, marked bayItem) {
	page, foot := b.page(), ui.SideTube
	foot.Min.Y = page.menu.Area.Max.Y
	if page.guns {
		drawGunFigures(b.lib, b.kit, f, foot, marked.gun, nil)
	} else if b.sheet != nil {
		b.sheet.draw(ctx, f, foot, marked.sections, b.best)
	}
}

// gaugeColumn is where an item's gauge goes, between its label and its value.
const gaugeColumn = 59

func (b *serviceBay) drawHangar(ctx *frameContext, f *render.Frame, marked bayItem) {
	want := b.exhibit(b.bay)
	if marked.preview != nil {
		want = *marked.preview
	}
	key := exhibitKey{Exhibit: want}
	if want.Record != nil {
		key.record, key.Record = *want.Record, nil
	}
	if key != b.shown {
		b.shown = key
		b.dialogs.notify(b.hangar.Show(want))
		b.sheet = newMachineSheet(b.lib, want, b.raster)
	}
	look := hangar.Look{Seconds: ctx.seconds(), Turn: .25 * geom.Sin(ctx.seconds()*.3)}
	for _, section := range marked.sections {
		look.Marked[section] = true
	}
	b.hangar.Draw(f, look)
}
