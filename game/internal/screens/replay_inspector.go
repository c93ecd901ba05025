package screens

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/preview"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// inspector steps through the hits that a machine took, each drawn on the machine as it then was.
type inspector struct {
	kit     *ui.Kit
	nav     *navigator
	dialogs *prompter

	reel     *watch.Reel
	world    assets.World // with fallbacks for the reel
	rules    *combat.Rules
	subject  *combat.Actor
	stand    *preview.Preview // holds a copy of the subject
	menu     ui.Menu
	dragging drag

	filter  int             // index in hitFilters
	hits    []hitreport.Hit // that pass it
	numbers []int           // their places among all the subject's hits, from 1
	rows    []ui.Item       // one for each of those, and one for the end
	posed   int             // the row that the stand shows
	lowered fixed.Length    // how far below its place in the battle the stand shows it
	turn    float32         // radians that the player has turned it by
}

// breached is more than a shield that is down gains between two shots of a burst.
const breached = 40

var hitFilters = []struct {
	name  string
	shows func(*hitreport.Hit) bool
}{
	{"Hits that told", func(h *hitreport.Hit) bool {
		return h.Cost() > 0 || h.Felled() || h.Lost() != nil || h.Cause().Kind == combat.ShieldFailed && h.Cause().Charge > breached
	}},
	{"Past the shield", func(h *hitreport.Hit) bool { return h.Wound() != nil }},
	{"Every hit", func(*hitreport.Hit) bool { return true }},
}

// firstHitRow is how many items come before the hits.
const firstHitRow = 3

// newInspector leaves the reel at whichever update it was last needed at.
func newInspector(
	kit *ui.Kit, nav *navigator, dialogs *prompter,
	world assets.World, rules *combat.Rules, reel *watch.Reel, id combat.ActorID,
) (*inspector, error) {
	n := &inspector{
		kit: kit, nav: nav, dialogs: dialogs,
		reel: reel, world: world, rules: rules, menu: ui.Menu{Area: benchTube, Marked: firstHitRow},
	}
	return n, n.choose(reel.Sortie.Actors[id-1])
}

func (n *inspector) choose(subject *combat.Actor) error {
	stand, err := preview.New(n.world, n.rules, n.reel.Sortie.Mission.Environment, preview.Plain(), combat.Spawn{Build: subject.Build})
	if err == nil {
		n.subject, n.stand = subject, stand
		n.list()
	}
	return err
}

// list makes the rows for the subject and the filter.
func (n *inspector) list() {
	n.hits, n.numbers, n.rows = nil, nil, nil
	all := n.reel.Hits(n.subject.ID)
	for i := range all {
		h := &all[i]
		if !hitFilters[n.filter].shows(h) {
			continue
		}
		n.hits, n.numbers = append(n.hits, *h), append(n.numbers, i+1)
		row := ui.Item{Label: hitreport.ShieldName(h.Cause()), Ink: ui.Friend}
		if wound := h.Wound(); wound != nil {
			row = ui.Item{Label: hitreport.SectionName(n.subject.Machine, wound.Section)}
		}
		if h.Felled() || h.Lost() != nil {
			row.Ink = ui.Warning
		}
		if cost := n.costOf(h); cost > 0 {
			row.Value = ui.FormatInt(-cost)
		}
		row.Label = elided(n.kit, ui.Clock(h.Update)+" "+row.Label, benchTube.Dx()-15-n.kit.Small.Font.Width(row.Value))
		n.rows = append(n.rows, row)
	}
	n.rows = append(n.rows, ui.Item{Label: "At the end", Ink: ui.Money})
	n.pose(0)
}

// recovered reports whether the subject is of a kind that pays.
func (n *inspector) recovered() bool {
	status := *n.subject
	status.Dormant = false // the reel may stand before it came
	return status.Salvageable()
}

func (n *inspector) costOf(h *hitreport.Hit) herc.Salvage {
	if !n.recovered() {
		return 0
	}
	return h.Cost()
}

// pose copies the subject to the stand as it was when a row's hit arrived.
func (n *inspector) pose(row int) {
	n.posed = row
	if row == len(n.hits) {
		n.reel.Go(n.reel.End)
		n.copySubject()
		return
	}
	hit := &n.hits[row]
	n.reel.Go(hit.Update - 1)
	body := n.subject.Body
	if weapon := hit.Cause().Weapon; weapon == nil || !weapon.Family.IsBeam() {
		n.reel.Next() // all but beams arrive after the machines have moved
	}
	n.copySubject()
	n.stand.Actor().Body = body
}

// copySubject puts the subject, as it now is, on the level ground of the stand.
func (n *inspector) copySubject() {
	model := n.stand.Actor()
	n.lowered = n.subject.Position.Z - n.subject.Altitude()
	model.State, model.Pose = n.subject.State, n.subject.Pose.Lowered(n.lowered)
	model.Position, model.Prior = model.Pose.Position, model.Pose
}

func (n *inspector) items() []ui.Item {
	hit := slices.DeleteFunc(slices.Clone(n.reel.Sortie.Actors), func(m *combat.Actor) bool { return m != n.subject && n.reel.Hits(m.ID) == nil })
	name := fmt.Sprintf("%s %d/%d", elided(n.kit, watch.Name(n.subject), 50), slices.Index(hit, n.subject)+1, len(hit))
	return slices.Concat([]ui.Item{
		{Label: "Machine", Value: name, Adjust: func(step int) { n.dialogs.report(n.choose(next(hit, n.subject, step))) }},
		{Label: "Show", Value: hitFilters[n.filter].name, Adjust: func(step int) {
			n.filter = ui.Cycle(n.filter, step, len(hitFilters))
			n.list()
		}},
		{Label: "Hits, and salvage lost", Heading: true},
	}, n.rows, []ui.Item{n.nav.backItem()})
}

func (n *inspector) step(ctx *frameContext) {
	ctx.menus.stepOrBack(&n.menu, n.items())
	n.turn += n.dragging.spin(ctx.input)
	if row := n.menu.Marked - firstHitRow; row >= 0 && row < len(n.rows) && n.nav.top() == n {
		const perSecond = 2.5
		n.turn += float32(ctx.input.Leaning().X) * perSecond * float32(ctx.input.Elapsed.Seconds())
		if row != n.posed {
			n.pose(row)
		}
	}
}

func (n *inspector) draw(_ *frameContext, f *render.Frame) {
	const aside = .7 // radians from the line of the shot, so that it can be seen
	model, bearing, area := n.stand.Actor(), n.turn+aside, benchWindow.Inset(3)
	var hit *hitreport.Hit
	if n.posed < len(n.hits) {
		hit = &n.hits[n.posed]
		bearing += rig.Radians(hit.Cause().From.Sub(model.Position).Heading() - model.Heading)
	}
	n.stand.Draw(f, area, bearing, benchWindow.Max.Y)
	if hit != nil {
		n.stand.Dim(f, benchWindow)
		hitreport.Overlay{Frame: f, View: n.stand.View(area, bearing), Machine: model.Machine, Lowered: n.lowered}.Hit(hit)
	}
	tip := n.kit.Small.In(ui.Plain).Aligned(render.Centre)
	f.Fill(bottomRows(benchWindow, 9), render.Steel.At(.04))
	f.Write(tip, area.Min.X, area.Max.Y-4, area.Dx(), "Left, right or drag to turn it")
	note := elided(n.kit, watch.Name(n.subject), 90)
	if hit != nil {
		note += fmt.Sprintf(", hit %d of %d", n.numbers[n.posed], len(n.reel.Hits(n.subject.ID)))
	}
	drawBench(n.kit, f, "Shot inspector", note)
	n.menu.Draw(f, n.kit, n.items())
	if hit == nil {
		n.drawEnd(n.kit, f)
		return
	}
	desk, cost := benchDesk, ""
	if n.recovered() {
		cost = "Cost " + ui.FormatInt(hit.Cost())
	}
	n.kit.Row(f, &desk, n.kit.Small.In(ui.Money), elided(n.kit, n.causeOf(hit), desk.Dx()-n.kit.Small.Font.Width(cost)-4), cost)
	n.kit.Rule(f, desk, desk.Min.Y-1)
	desk.Min.Y++
	drawAccount(n.kit, f, desk, hit.Account(model.Machine))
}

func (n *inspector) causeOf(hit *hitreport.Hit) string {
	cause := hit.Cause()
	if cause.Source == combat.Nobody {
		return "Its own fall"
	}
	return hit.Blame(watch.Name(n.reel.Sortie.Actors[cause.Source-1]))
}

// drawEnd sums the battle up for the subject.
func (n *inspector) drawEnd(kit *ui.Kit, f *render.Frame) {
	desk, model := benchDesk, n.stand.Actor()
	var held, through int
	var cost herc.Salvage
	for _, h := range n.reel.Hits(n.subject.ID) {
		cost += h.Cost()
		if h.Wound() != nil {
			through++
		} else {
			held++
		}
	}
	fate, left := "still standing", combat.Payout(model.HullValue())
	switch {
	case n.subject.Gone && model.Down():
		fate, left = "towed away", 0
	case n.subject.Gone:
		fate, left = "got away", 0
	case model.Down():
		fate = fateOf(model)
	}
	kit.Row(f, &desk, kit.Small.In(ui.Money), elided(kit, watch.Name(n.subject), 90), fate)
	kit.Rule(f, desk, desk.Min.Y-1)
	desk.Min.Y++
	kit.Row(f, &desk, kit.Small.In(ui.Friend), "Hits spent on its shield", ui.FormatInt(held))
	kit.Row(f, &desk, kit.Small.In(ui.Plain), "Hits on its body", ui.FormatInt(through))
	if n.recovered() {
		kit.Row(f, &desk, kit.Small.In(ui.Warning), "Salvage that they spoiled", ui.FormatInt(cost))
		kit.Row(f, &desk, kit.Small.In(ui.Money), "Salvage left", ui.FormatInt(left))
	}
}
