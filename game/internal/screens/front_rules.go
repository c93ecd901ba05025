package screens

import (
	"fmt"
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/frontmap"
	"scrapsiege/internal/front"
	"scrapsiege/render"
)

// warRules explains an open war in one page.
type warRules struct {
	rules  *front.Rules
	nav    *navigator
	code   front.Code
	marked int
}

func rulesItem(open func()) ui.Item {
	return ui.Item{Label: "The rules", Hint: "How an open war is won and lost, and a key to the map.", Choose: open}
}

func (r *warRules) choices() []choice {
	return []choice{{ui.Item{Label: "Go on", Choose: r.nav.pop}, render.Box(ui.Wide.Max.X-60, ui.Wide.Max.Y-10, 60, 11)}}
}

func (r *warRules) step(ctx *frameContext) { ctx.menus.pick(&r.marked, r.choices()) }

func (r *warRules) draw(ctx *frameContext, f *render.Frame) {
	const margin, arrow = 48, 14 // pixels
	kit, box := ctx.kit, ui.Wide
	f.Fill(render.Bounds(), render.Steel.At(0))
	kit.WideConsole(f, "Open war", "The rules")
	win := fmt.Sprintf("Take every relay, and then the core, which opens in turn %d. The top of the map counts the wins needed.", r.rules.Notice)
	lose := fmt.Sprintf("The war is lost with your last town, or if the core still stands after turn %d.", r.rules.Deadline)
	if r.code.Options.Has(front.Endless) {
		win, lose = "Take every relay, and then the core. Each core leads to a new map, and a harder Tally.", "The war ends when your last town falls."
	}
	box.Min.X += margin
	for _, rule := range [...]struct{ topic, text string }{
		{"To win", win},
		{"To lose", lose},
		{"A turn", "You fly one mission: an attack or a defence. Then every blow of the Tally's lands, unless you have beaten it or taken the region that it comes from."},
		{"Walls", "Each blow knocks down one wall. With the last, the region changes hands."},
		{"Regions", "Most give something to whoever holds them. Point at one to see what."},
		{"Ratings", "They weigh the enemy against your squad as it stands, so repairs and better guns improve them. The Tally grows stronger with each of your wins."},
	} {
		f.Write(kit.Small.In(ui.Money), ui.Wide.Min.X, box.Min.Y, margin, rule.topic)
		kit.Paragraph(f, &box, kit.Text(), rule.text)
	}

	box.Min.X = ui.Wide.Min.X
	kit.Rule(f, box, box.Min.Y)
	box.Min.Y += 4
	const columns = 4
	label := func(column int, text string) {
		f.Write(kit.Small.In(ui.Plain), box.Min.X+column*(box.Dx()/columns)+arrow+3, box.Min.Y+2, box.Dx()/columns, text)
	}
	for column, ours := range [...]bool{true, false} {
		frontmap.DrawArrow(f, box.Min.Add(image.Pt(column*(box.Dx()/columns), 4)), arrow, frontmap.InkOf(ours))
		label(column, map[bool]string{true: "Your attack", false: "Tally's blow"}[ours])
	}
	frontmap.DrawWalls(f, box.Min.Add(image.Pt(2*(box.Dx()/columns)+arrow/2-1, 5)), 3, true)
	label(2, "Walls")
	f.Write(kit.Small.In(frontmap.Theirs), box.Max.X-box.Dx()/columns, box.Min.Y+2, box.Dx()/columns, "Red land is theirs")
	box.Min.Y, box.Max.Y = box.Min.Y+12, r.choices()[0].place.Min.Y
	drawKinds(kit, f, box, r.rules, columns)
	drawButton(kit, f, r.choices()[0], true)
}
