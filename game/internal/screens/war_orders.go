package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/render"
)

// orders is the briefing for a mission of the campaign.
type orders struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	launcher *launcher
	saver    *saver
	exporter *exporter
	routes   ordersRoutes

	*war
	mission   *mission.Mission
	briefed   *mission.Mission // the same, less its surprises
	goals     []mission.Goal
	groundMap *briefingmap.Map
	survey    *survey
	speech    speech
	menu      ui.Menu
}

type ordersRoutes interface {
	guideRoutes
	fittingRoutes
	openBayFor(w *war, m *mission.Mission)
}

func newOrders(
	lib *assets.Library, nav *navigator, dialogs *prompter, launcher *launcher, saver *saver, exporter *exporter, routes ordersRoutes,
	w *war, m *mission.Mission,
) *orders {
	sortie := lib.Start(m, w.Options(m))
	o := &orders{
		lib: lib, nav: nav, dialogs: dialogs, launcher: launcher, saver: saver, exporter: exporter, routes: routes,
		war: w, mission: m, briefed: w.AsBriefed(m), goals: sortie.Goals(), groundMap: briefingmap.New(sortie), survey: newSurvey(lib, sortie),
	}
	o.survey.expect(o.briefed)
	o.layOut()
	return o
}

func (o *orders) layOut() (words, notice image.Rectangle) {
	return layOutBriefing(o.lib.Small, &o.menu, len(o.items()), o.mission, o.goals, o.notice())
}

func (o *orders) bayItem() ui.Item {
	return ui.Item{Label: "Service bay", Choose: func() { o.routes.openBayFor(o.war, o.mission) }}
}

func (o *orders) fittingItem() ui.Item {
	return ui.Item{Label: fittingLabel, Choose: func() { o.routes.openBayFitting(o.war, o.Company.Lead, o.mission) }}
}

func (o *orders) items() []ui.Item {
	return []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: func() { o.launch() }},
		o.bayItem(),
		o.fittingItem(),
		{Label: guideLabel, Choose: func() { o.routes.openGuide(o.mission, o.war) }},
		o.nav.backItem(),
	}
}

// squad returns who would go but for the mission's limit, the player first.
func (o *orders) squad() []mission.Member {
	if o.Hires(o.mission) {
		hired := o.mission.Squad()[0]
		hired.Name = o.driverOf(o.Company.Lead)
		return []mission.Member{hired}
	}
	return invited(o.mission, o.members())
}

// notice says what weight does to the squad.
func (o *orders) notice() string {
	if o.Hires(o.mission) {
		return "No machine of yours is light enough. You go alone, in a hired " + o.squad()[0].Chassis.Name + "."
	}
	return squadNotice(o.mission, o.squad())
}

// launch refuses a machine that is too heavy, and makes sure that the player means to go out in a badly hurt one.
func (o *orders) launch() {
	setOut := func() { o.nav.pop(); o.launcher.launch(plan{mission: o.mission, war: o.war}) }
	if err := o.mission.Admits(o.squad()[0].Build); err != nil && !o.Hires(o.mission) {
		o.refuse(err)
		return
	}
	if worstFault := o.worstFault(o.Company.Lead); worstFault != "" && !o.Hires(o.mission) {
		o.dialogs.ask("Launch like this?", worstFault+" "+o.readiness(campaign.Targets[0]),
			o.bayItem(), ui.Item{Label: "Launch anyway", Choose: setOut}, ui.Item{Label: "Back"})
		return
	}
	setOut()
}

// refuse offers the heaviest machine that the mission admits, and the means to lighten the player's own.
func (o *orders) refuse(why error) {
	answers := []ui.Item{o.fittingItem(), o.bayItem(), {Label: "Back"}}
	best := -1
	for bay := range o.Company.Bays {
		if m := o.Member(bay); o.Walks(bay) && o.mission.Admits(m.Build) == nil && (best < 0 || m.Mass() > o.Member(best).Mass()) {
			best = bay
		}
	}
	if best >= 0 {
		answers = slices.Insert(answers, 0, ui.Item{Label: "Take the " + o.Chassis(best).Name, Choose: func() {
			if !o.dialogs.report(o.Drive(best)) {
				o.save(o.saver)
			}
		}})
	}
	o.dialogs.ask("Too heavy", sentence(why)+" Take a lighter machine, or take weight off this one.", answers...)
}

// worstFault names the worst thing about the machine in a bay, if anything is bad enough to lose a fight by.
func (w *war) worstFault(bay int) string {
	parts := w.Parts(bay)
	worst := slices.MinFunc(parts, func(a, b campaign.Part) int { return cmp.Compare(a.Condition(), b.Condition()) })
	switch {
	case !slices.ContainsFunc(parts, func(p campaign.Part) bool { return p.Kind == campaign.Weapon }):
		return "It has no guns."
	case worst.Condition() < campaign.Targets[len(campaign.Targets)-1]:
		return fmt.Sprintf("Its %s is at %d%%.", worst.Name, worst.Condition())
	}
	return ""
}

func (o *orders) line() mission.Line { return mission.Line{Text: o.mission.Briefing} }

func (o *orders) step(ctx *frameContext) {
	o.speech.play(ctx, o.line())
	o.groundMap.Play(min(ctx.input.Elapsed, longestStep))
	if o.Front != nil {
		ctx.menus.pick(&o.menu.Marked, o.buttons())
	} else {
		ctx.menus.stepOrBack(&o.menu, o.items())
	}
}

func (o *orders) draw(ctx *frameContext, f *render.Frame) {
	squad, window := o.squad(), ui.Window
	window.Max.Y = o.survey.box().Min.Y
	shown := o.groundMap.Draw(f, window, ctx.kit.Good, ctx.kit.Small.Font)
	o.survey.draw(ctx.kit, f, squad)
	if o.Front != nil {
		o.drawGenerated(ctx.kit, f, shown)
	} else {
		o.drawWritten(ctx, f, shown)
	}
	o.lib.Story.Portrait(o.lib.Plot.Briefer).Draw(f, ui.Desk.Min.X, ui.Desk.Min.Y+6, !o.speech.finished(o.line()), ctx.seconds())
	o.drawSquad(ctx.kit, f, image.Rect(ui.Desk.Min.X+45, ui.Desk.Min.Y, ui.Desk.Max.X, ui.Desk.Max.Y), squad)
}

// drawWritten fills the tube, with one of the goals lit.
func (o *orders) drawWritten(ctx *frameContext, f *render.Frame, shown int) {
	ctx.kit.Console(f, o.mission.Name, o.mission.Type+": "+placeOf(o.mission))
	box, notice := o.layOut()
	ctx.kit.Spell(f, ctx.kit.Text(), box, o.mission.Briefing, o.speech.letters())
	box.Min.Y += ctx.kit.Small.Font.Lines(o.mission.Briefing, box.Dx())*ctx.kit.Small.Font.Leading() + ui.ParagraphGap
	writeGoals(ctx.kit, f, box, o.mission, o.goals, shown)
	f.Wrap(ctx.kit.Small.In(ui.Bright), notice, o.notice())
	ctx.kit.Rule(f, box, notice.Max.Y)
	o.menu.Draw(f, ctx.kit, o.items())

}

func (o *orders) drawSquad(kit *ui.Kit, f *render.Frame, box image.Rectangle, squad []mission.Member) {
	bays, seats, hired := o.Squad(), o.mission.Seats(squad), o.Hires(o.mission)
	for i, member := range squad {
		condition := o.Condition(bays[i])
		driver, machine, weight, state := ui.Friend, kit.Health(condition).At(.75), "", fmt.Sprint(condition, "%")
		switch {
		case hired:
			machine, state = ui.Money, "hired"
		case i >= seats && i == 0:
			machine, state = ui.Warning, "heavy"
		case i >= seats:
			driver, machine, state = ui.Faint, ui.Faint, "stays"
		}
		if o.mission.LimitTonnes > 0 {
			weight = member.Mass().String()
		}
		kit.Row(f, &box, kit.Small.In(driver), elided(kit, member.Name, box.Dx()-kit.Small.Font.Width(weight)-2), weight)
		kit.Row(f, &box, kit.Small.In(machine), " "+member.Chassis.Name, state)
	}
}

// driverOf names who has the machine in a bay.
func (w *war) driverOf(bay int) string {
	if bay == w.Company.Lead {
		return "You"
	}
	return ui.Printable(w.Company.Bays[bay].Driver)
}
