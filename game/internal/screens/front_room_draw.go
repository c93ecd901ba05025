package screens

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/frontmap"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
	"scrapsiege/render"
)

func (r *frontRoom) draw(ctx *frameContext, f *render.Frame) {
	kit, w := ctx.kit, r.War()
	if w.Turn != r.seen.Turn { // the turn that is about to be shown must not be given away
		w.State = r.seen
	}
	menu, items, offers := r.page(kit)
	hint := menu.Current(items).Hint
	picked, offer := r.pointed, offers[menu.Marked]
	switch {
	case w.State == r.seen:
		picked, offer, items = nil, nil, nil
	case picked != nil:
		offer = offerAt(w.State, *picked)
	case offer != nil:
		picked = &offer.Region
	}
	r.table.drawWar(ctx, f, w, picked)
	drawStrip(kit, f, w, r.needed)
	switch {
	case offer != nil:
		describeRegion(kit, f, w, offer.Region, stakesOfOffer(w, offer))
	case picked != nil:
		describeRegion(kit, f, w, *picked, nil)
	default:
		drawHint(kit, f, hint)
	}

	kit.Side(f, "The front", r.Company.Salvage)
	if r.looking {
		drawMapKey(ctx, f, w.Rules)
	} else {
		menu.Draw(f, kit, items)
	}
	kit.Rule(f, frontDetail, frontDetail.Min.Y-2)
	if offer != nil {
		r.drawOffer(kit, f, frontDetail, offer)
	} else {
		r.drawRivals(kit, f, w.AtLarge)
	}
	drawWarTotals(kit, f, w)
}

// drawMapKey takes the place of the menu while the keys move over the map.
func drawMapKey(ctx *frameContext, f *render.Frame, rules *front.Rules) {
	box := frontList.Add(image.Pt(0, 2))
	ctx.kit.Paragraph(f, &box, ctx.kit.Text(), ctx.input.MenuPrompt("Move over the map. {back} returns."))
	drawKinds(ctx.kit, f, box, rules, 2)
}

// drawKinds names each kind of region beside its icon, in columns, as far as a box has room.
func drawKinds(kit *ui.Kit, f *render.Frame, box image.Rectangle, rules *front.Rules, columns int) {
	const pitch = 11
	n, width := 0, box.Dx()/columns
	for i := range rules.Kinds {
		kind := &rules.Kinds[i]
		cell := render.Box(box.Min.X+n%columns*width, box.Min.Y+n/columns*pitch, width, pitch-2)
		if icon := frontmap.IconOf(rules, kind); icon != nil && cell.In(box) {
			icon.Draw(f, cell.Min.Add(image.Pt(frontmap.IconWidth/2, 4)), kind.Role != front.Key && kind.Role != front.Core)
			cell.Min = cell.Min.Add(image.Pt(frontmap.IconWidth+3, 2))
			kit.Row(f, &cell, kit.Small.In(ui.Plain), shortName(kit, kind.Name, cell.Dx()), "")
			n++
		}
	}
}

// shortName returns a name if it fits in width pixels, or else its last word.
func shortName(kit *ui.Kit, name string, width int) string {
	if kit.Small.Font.Width(name) > width {
		name = name[strings.LastIndex(name, " ")+1:]
	}
	return elided(kit, name, width)
}

func (r *frontRoom) drawRivals(kit *ui.Kit, f *render.Frame, rivals []missiongen.Rival) {
	box := frontDetail
	if len(rivals) == 0 {
		kit.Paragraph(f, &box, kit.Dim(), "No rival is at large. One that is not brought down comes back.")
		return
	}
	kit.Row(f, &box, kit.Small.In(ui.Money), "At large", "")
	for _, rival := range rivals[:min(len(rivals), box.Dy()/kit.Small.Font.Leading())] {
		machine := elided(kit, nameOr(r.lib.Chassis[rival.Chassis], ""), box.Dx()/2)
		kit.Row(f, &box, kit.Small.In(ui.Warning.Shifted(1)), elided(kit, rival.Name, box.Dx()-kit.Small.Font.Width(machine)-3), machine)
	}
}

// drawWarTotals writes the figures that stay at the foot of the tube.
func drawWarTotals(kit *ui.Kit, f *render.Frame, w front.War) {
	box := frontTotals
	kit.Rule(f, box, box.Min.Y-2)
	pen := kit.Small.In(ui.Plain)
	kit.Row(f, &box, pen, fmt.Sprint("Towns ", w.Towns()), "Income "+ui.FormatInt(w.Income()))
	kit.Row(f, &box, pen, fmt.Sprint("Rivals ", len(w.AtLarge)), "Score "+ui.FormatInt(w.Score))
	kit.Row(f, &box, kit.Dim(), "Code", w.Code.String())
}
