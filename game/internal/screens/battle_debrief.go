package screens

import (
	"fmt"
	"image"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// debrief goes over the field wreck by wreck.
type debrief struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	launcher *launcher
	saver    *saver
	replays  *replayArchive
	routes   debriefRoutes

	plan    plan
	session *play.Session
	haul    combat.Haul
	getaway getaway
	menu    ui.Menu
	// wreck is the index in the haul of the one that is marked, or is negative while the pilot's own report is shown.
	wreck      int
	appraisals []appraisal // of each wreck
	// In a campaign: the war as it was at the launch, and what the mission has changed.
	before     campaign.State
	report     campaign.Report
	counted    time.Duration // for which the salvage has been counting up
	replay     []byte        // the mission's file
	advice     string        // after a loss
	checkpoint *checkpoint   // after a loss, the last that was passed, if any
}

type debriefRoutes interface {
	openOrders(w *war, m *mission.Mission)
	openAftermath(w *war, report campaign.Report)
	openViewer(reel *watch.Reel)
	openInspector(reel *watch.Reel, id combat.ActorID)
}

func newDebrief(
	lib *assets.Library, nav *navigator, dialogs *prompter, launcher *launcher, saver *saver, replays *replayArchive, routes debriefRoutes,
	p plan, s *play.Session,
) *debrief {
	d := &debrief{
		lib: lib, nav: nav, dialogs: dialogs, launcher: launcher, saver: saver, replays: replays, routes: routes,
		plan: p, session: s, haul: s.Sortie.Haul(), getaway: getawayFrom(s.Sortie), menu: ui.Menu{Area: bottomRows(ui.Tube, 96)},
	}
	for _, id := range d.haul.Wrecks {
		d.appraisals = append(d.appraisals, appraise(s.Sortie.Actor(id), d.haul.Weapons))
	}
	return d
}

// markLoss adds advice, and marks the second try if there is one, so that a hasty press does not accept the defeat.
func (d *debrief) markLoss(advice string) {
	d.advice = advice
	if !d.final() && d.checkpoint == nil {
		d.menu.Marked = 1
	}
}

// final reports whether the result must stand.
func (d *debrief) final() bool { return d.plan.war != nil && d.plan.war.Ironman }

func (d *debrief) items() []ui.Item {
	price := ""
	switch w := d.plan.war; {
	case w == nil:
	case w.Front != nil && w.Over() && !w.Victorious():
		price = "and lose the war"
	case w.Towns < d.before.Towns && (w.Front == nil || w.Front.District == d.before.Front.District):
		price = "and lose a town"
	case w.Front != nil && d.session.Sortie.Outcome != mission.Won:
		price = "and lose the turn"
	}
	items := []ui.Item{
		{Label: "Continue", Value: price, Ink: ui.Money, Choose: func() { d.leave() }},
		{Label: "Go again", Ink: ui.Money, Disabled: d.final(), Choose: func() { d.retry() }},
		{Label: "Watch the replay", Ink: ui.Money, Choose: func() { d.replays.openFile(d.replay, d.routes.openViewer) }},
	}
	if d.checkpoint != nil {
		back := ui.Item{Label: checkpointLabel, Ink: ui.Money, Choose: func() { d.launcher.returnTo(d.checkpoint, d.plan, d.forget) }}
		items = append([]ui.Item{back}, items...)
	}
	if len(d.getaway.forces) > 0 {
		items = append(items, d.getaway.item(d.lib.Small))
	}
	if len(d.haul.Wrecks) > 0 {
		items = append(items, ui.Item{Label: "Wrecks: choose one to see its hits", Heading: true})
	}
	first := len(items)
	for _, id := range d.haul.Wrecks {
		wreck := d.session.Sortie.Actor(id)
		items = append(items, ui.Item{Label: wreck.Chassis.Name + ", " + fateOf(wreck), Value: ui.FormatInt(combat.Payout(wreck.HullValue())),
			Choose: func() { d.inspect(id) }})
	}
	d.wreck = min(d.menu.Marked, len(items)-1) - first
	return append(items, d.otherPay()...)
}

// otherPay lists what the total holds besides the wrecks' own figures. Each of those is rounded by itself,
// as it is in the cockpit and the inspector, while the pay for them all is rounded once.
func (d *debrief) otherPay() (items []ui.Item) {
	rounding := d.haul.Hull
	for _, id := range d.haul.Wrecks {
		rounding -= combat.Payout(d.session.Sortie.Actor(id).HullValue())
	}
	if d.haul.Bonus > 0 {
		items = append(items, ui.Item{Label: "Bonus objectives", Value: ui.FormatInt(d.haul.Bonus), Ink: ui.Plain})
	}
	if d.haul.Winched > 0 {
		items = append(items, ui.Item{Label: "Winched in", Value: ui.FormatInt(d.haul.Winched), Ink: ui.Plain})
	}
	if rounding != 0 {
		items = append(items, ui.Item{Label: "Rounding", Value: ui.FormatInt(rounding), Ink: ui.Plain})
	}
	if bill := d.ammunitionBill(); bill > 0 {
		items = append(items, ui.Item{Label: "Ammunition", Value: ui.FormatInt(-bill), Ink: ui.Warning.Shifted(1)})
	}
	for _, id := range d.haul.Equipment {
		if e := d.lib.Piece(id); e != nil {
			items = append(items, ui.Item{Label: e.Name, Value: "taken", Ink: ui.Friend})
		}
	}
	return items
}

// ammunitionBill returns what a campaign has paid to reload, which is never more than it had.
func (d *debrief) ammunitionBill() herc.Salvage {
	if d.plan.war == nil {
		return 0
	}
	return min(d.plan.war.ShellPrice(d.haul.Spent()), d.before.Company.Salvage+d.haul.Total())
}

// pay returns the sum of the rows.
func (d *debrief) pay() herc.Salvage { return d.haul.Total() - d.ammunitionBill() }

// inspect opens the inspector on one of the wrecks.
func (d *debrief) inspect(id combat.ActorID) {
	d.replays.openFile(d.replay, func(reel *watch.Reel) { d.routes.openInspector(reel, id) })
}

func (d *debrief) leave() {
	d.nav.pop()
	if w := d.plan.war; w != nil {
		if w.choosing {
			w.choosing = false
			w.save(d.saver)
		}
		d.routes.openAftermath(w, d.report)
		return
	}
	// After a win the player will want the list, and the mission after this one.
	if _, briefed := d.nav.top().(*briefing); briefed && d.session.Sortie.Outcome == mission.Won {
		d.nav.pop()
		if list, listed := d.nav.top().(*missionList); listed {
			list.menu.Marked++
		}
	}
}

// retry plays the mission again. A campaign goes back to the briefing, as it was before the launch.
func (d *debrief) retry() {
	w := d.plan.war
	if w == nil {
		d.nav.pop()
		d.launcher.launch(d.plan)
		return
	}
	d.dialogs.ask("Go again?", "This result will be forgotten, and its salvage with it.", ui.Item{Label: "Go again", Choose: func() {
		d.forget()
		w.save(d.saver)
		d.routes.openOrders(w, d.plan.mission)
	}}, ui.Item{Label: "Keep it"})
}

// forget closes the debrief, and takes its result back out of any campaign.
func (d *debrief) forget() {
	if w := d.plan.war; w != nil {
		w.Rewind(d.before)
		w.choosing = false
	}
	d.nav.pop()
}

func fateOf(wreck *combat.Actor) string {
	switch {
	case wreck.CockpitDestroyed():
		return "cockpit shot out"
	case wreck.Dead:
		return "destroyed"
	}
	return "legged"
}

// The salvage counts up, tick by tick.
const countTime, countTick = 1200 * time.Millisecond, 60 * time.Millisecond

func (d *debrief) step(ctx *frameContext) {
	before := d.counted
	d.counted = min(d.counted+ctx.input.Elapsed, countTime)
	switch {
	case d.haul.Total() == 0 || d.counted/countTick == before/countTick:
	case d.counted < countTime:
		ctx.sound.Cue(sound.Count)
	default:
		ctx.sound.Cue(sound.Total)
	}
	if ctx.input.Back() {
		d.leave()
		return
	}
	ctx.menus.step(&d.menu, d.items())
}

func (d *debrief) draw(ctx *frameContext, f *render.Frame) {
	sortie, items := d.session.Sortie, d.items()
	shown := sortie.Player
	if d.wreck >= 0 {
		shown = sortie.Actor(d.haul.Wrecks[d.wreck])
	}
	view := d.session.Scene.Portrait(shown.ID, ui.Window.Inset(3), .6+ctx.seconds()*.2, fixed.One)
	view.Rows = ui.Window.Max.Y
	d.session.Scene.Draw(f, view)
	heading, line := "Mission complete", sortie.Mission.Won
	if sortie.Outcome != mission.Won {
		heading, line = "Mission failed", sortie.Mission.Lost
	}
	ctx.kit.Console(f, heading, sortie.Mission.Name+"  "+ui.Clock(sortie.Updates))

	box := ui.Tube
	box.Max.Y = d.menu.Area.Min.Y - 2
	drawLastWord(d.lib, ctx.kit, f, box, line, ctx.seconds())
	d.drawTotals(ctx.kit, f, bottomRows(box, totalsRows))
	ctx.kit.Rule(f, box, box.Max.Y-1)
	d.menu.Draw(f, ctx.kit, items)
	if d.advice != "" { // a loss has no wrecks to list
		box = ui.Tube
		box.Min.Y, box.Max.Y = d.menu.Line(len(items)).Min.Y+3, box.Max.Y+3
		d.drawAdvice(ctx, f, box)
	}
	if shown == sortie.Player {
		drawPilotReport(ctx.kit, f, sortie)
	} else {
		d.appraisals[d.wreck].draw(ctx, f)
	}
}

// drawLastWord writes the line that closes a mission, beside its speaker's face.
func drawLastWord(lib *assets.Library, kit *ui.Kit, f *render.Frame, box image.Rectangle, line mission.Line, seconds float32) {
	if line.Text == "" {
		return
	}
	lib.Story.Portrait(line.Who).Draw(f, box.Min.X, box.Min.Y, false, seconds)
	box.Min.X += storyart.PortraitSize + 4
	quote(kit, f, &box, line)
}

// quote writes a line of speech.
func quote(kit *ui.Kit, f *render.Frame, box *image.Rectangle, line mission.Line) {
	ink := ui.Friend
	if line.Enemy {
		ink = ui.Warning
	}
	if line.Text != "" {
		kit.Paragraph(f, box, kit.Small.In(ink), line.Who+": "+line.Text)
	}
}

// totalsRows is the height of the salvage, or of the verdict on a loss.
const totalsRows = 25

func (d *debrief) drawTotals(kit *ui.Kit, f *render.Frame, box image.Rectangle) {
	if sortie := d.session.Sortie; sortie.Outcome != mission.Won {
		kit.Paragraph(f, &box, kit.Small.In(ui.Bright), sortie.Verdict+".")
		if fall := d.session.Downfall; fall != nil && box.Dy() >= kit.Small.Font.Height() {
			kit.Row(f, &box, kit.Small.In(ui.Warning.Shifted(1)), elided(kit, describeDownfall(fall), box.Dx()-2), "")
		}
		return
	}
	kit.Row(f, &box, kit.Large.In(ui.Money), "Salvage", ui.FormatInt(fixed.Share(d.pay(), int32(d.counted.Milliseconds()), int32(countTime.Milliseconds()))))
	bonus := ""
	if d.haul.Bonus > 0 {
		bonus = "includes " + ui.FormatInt(d.haul.Bonus) + " bonus"
	}
	kit.Row(f, &box, kit.Dim(), fmt.Sprint("Guns recovered: ", len(d.haul.Weapons)), bonus)
	var whole herc.Salvage
	for i := range d.appraisals {
		whole += d.appraisals[i].whole
	}
	if whole > 0 {
		kit.Row(f, &box, kit.Dim(), "Whole, the wrecks would pay", ui.FormatInt(combat.Payout(whole)))
	}
}
