package screens

import (
	"fmt"
	"image"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// The parts of the fitting screen that lie over the hangar.
var (
	payloadBox = render.Box(benchWindow.Min.X, benchWindow.Min.Y, benchWindow.Dx(), 17)
	rangeTag   = render.Box(benchWindow.Max.X-41, payloadBox.Max.Y+2, 39, 9)
)

func (s *fitting) draw(ctx *frameContext, f *render.Frame) {
	items, lines, marked := s.marked()
	before, after := s.shop.machine(), s.previewed(marked)
	s.drawMachine(ctx, f, after, marked.sections)
	drawPayload(s.kit, f, payloadBox, before.Build, after.Build)
	if s.explained != "" {
		marked.Hint, marked.alarming = s.explained, false
	}
	s.drawHint(f, marked)
	if firingRange(s.lib) != nil {
		drawKeyTag(ctx, f, rangeTag, input.FiringRange, "Try it")
	}
	purse, counted := s.shop.purse()
	note := before.Chassis.Role
	if counted {
		note = "Salvage " + ui.FormatInt(purse)
	}
	drawBench(s.kit, f, before.Chassis.Name, note)
	s.drawLimit(f, after)
	drawComparison(s.kit, f, benchDesk, s.billed(before), s.billed(after), counted)
	s.drawPage(f, items, lines)
	if marked.foot != nil {
		marked.foot(f, bottomRows(benchTube, benchTube.Max.Y-s.page().menu.Area.Max.Y))
	}
}

func (s *fitting) drawPage(f *render.Frame, items []fitItem, lines []ui.Item) {
	const massColumn = 84 // pixels from the left of a line to the right of its weight
	page, font := s.page(), s.kit.Small.Font
	if page.title != "" {
		f.Write(s.kit.Small.In(ui.Bright), benchTube.Min.X, benchTube.Min.Y, benchTube.Dx(), elided(s.kit, page.title, benchTube.Dx()))
		s.kit.Rule(f, benchTube, page.menu.Area.Min.Y-2)
	}
	page.menu.Draw(f, s.kit, lines)
	for i, item := range items {
		line, text := page.menu.Line(i), item.mass.String()
		const indent = 8 // the menu's own, and a gap
		if item.mass > 0 && line.In(page.menu.Area) && indent+font.Width(item.Label)+font.Width(text) <= massColumn {
			f.Write(s.kit.Small.In(ui.Plain.Shifted(-2)).Aligned(render.Right), line.Min.X, line.Min.Y+1, massColumn, text)
		}
	}
}

// drawMachine draws the hangar, slid so that the machine's guns are in the window whatever its height.
func (s *fitting) drawMachine(ctx *frameContext, f *render.Frame, m mission.Member, marked []herc.Section) {
	if key := keyOf(m); key != s.shown {
		s.shown = key
		s.dialogs.notify(s.hangar.Show(hangar.Exhibit{Build: m.Build, Record: m.Record, Built: 1}))
	}
	look := hangar.Look{Seconds: ctx.seconds(), Turn: .25 * geom.Sin(ctx.seconds()*.3)}
	for _, section := range marked {
		look.Marked[section] = true
	}
	s.hangar.Draw(f, look)
	const headroom = 3 // rows
	slide := max(min(s.hangar.Top()-payloadBox.Max.Y-headroom, render.Height-benchWindow.Max.Y), 0)
	copy(f.Pix[:], f.Pix[slide:])
	for _, section := range marked {
		slot, _ := section.Slot()
		if at, shown := s.hangar.Mount(slot); shown {
			drawBrackets(f, at.Sub(image.Pt(0, slide)))
		}
	}
}

// drawBrackets picks out a point with four corners, edged in black so that they show against pale armour.
func drawBrackets(f *render.Frame, at image.Point) {
	const reach, arm = 10, 4 // pixels
	for edge, ink := range [...]render.Ink{render.Steel.At(0), ui.Money} {
		for _, toward := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			corner := at.Add(toward.Mul(reach))
			for _, end := range [...]image.Point{{corner.X - toward.X*arm, corner.Y}, {corner.X, corner.Y - toward.Y*arm}} {
				stroke := image.Rectangle{corner, end}.Canon()
				stroke.Max = stroke.Max.Add(image.Pt(1, 1))
				f.Fill(stroke.Inset(edge-1).Intersect(benchWindow), ink)
			}
		}
	}
}

// drawHint writes across the foot of the window.
func (s *fitting) drawHint(f *render.Frame, marked fitItem) {
	const mostLines = 5
	text, ink, font := marked.Hint, ui.Bright, s.kit.Small.Font
	if s.refusal != "" {
		text = s.refusal
	}
	if s.refusal != "" || marked.alarming {
		ink = ui.Warning.Shifted(1)
	}
	if text == "" {
		return
	}
	box := bottomRows(benchWindow.Inset(3), mostLines*font.Leading())
	text = abridged(s.kit, text, box)
	box = bottomRows(box, font.Lines(text, box.Dx())*font.Leading()).Add(image.Pt(0, 2))
	f.Darken(box.Inset(-3), .2)
	f.Wrap(s.kit.Small.In(ink), box, text)
}

// drawLimit weighs the squad against the mission's limit, in the middle of the top strip.
func (s *fitting) drawLimit(f *render.Frame, after mission.Member) {
	if s.mission == nil || s.mission.LimitTonnes == 0 {
		return
	}
	squad, seat := s.shop.squad()
	if seat >= 0 {
		squad[seat] = after
	}
	text, ink := describeLimit(s.mission, squad)
	f.Write(s.kit.Small.In(ink).Aligned(render.Centre), 0, 6, render.Width, text)
}

// drawKeyTag names a shortcut's control on the device in use, and what it does.
func drawKeyTag(ctx *frameContext, f *render.Frame, box image.Rectangle, shortcut input.Shortcut, does string) {
	key, pen := ctx.input.Label(ctx.input.ShortcutControl(shortcut)), ctx.kit.Small
	keycap := render.Box(box.Min.X+1, box.Min.Y+1, pen.Font.Width(key)+4, box.Dy()-2)
	f.Darken(box, .2)
	f.Fill(keycap, ui.Money)
	f.Write(pen.In(render.Steel.At(0)), keycap.Min.X+2, box.Min.Y+2, keycap.Dx(), key)
	f.Write(pen.In(ui.Bright), keycap.Max.X+3, box.Min.Y+2, box.Max.X-keycap.Max.X-3, does)
}

// drawPayload draws a build's load as a bar of guns, ammunition and equipment, with a needle at the load before.
func drawPayload(kit *ui.Kit, f *render.Frame, box image.Rectangle, before, after herc.Build) {
	f.Fill(box, render.Steel.At(.04))
	box = box.Inset(3)
	payload, load := after.Chassis.Payload, after.Load()
	pen, left, change := kit.Small.In(ui.Bright), fmt.Sprint(payload-load-(payload-load)%100, " free"), ""
	if after.Excess() > 0 {
		pen.Ink, left = ui.Warning.Shifted(1), fmt.Sprint(after.Excess(), " over")
	}
	if load != before.Load() {
		change = fmt.Sprint(before.Load(), " > ")
	}
	kit.Row(f, &box, pen, fmt.Sprintf("Load %s%v of %v", change, load, payload), left)

	var ammunition, equipment herc.Mass
	for _, gun := range after.Loadout {
		ammunition += ammunitionMass(gun)
	}
	for _, e := range after.Stowage {
		if e != nil {
			equipment += e.Weight
		}
	}
	scale := max(payload, load, before.Load(), 1)
	x := func(m herc.Mass) int { return box.Min.X + int(int64(m)*int64(box.Dx())/int64(scale)) }
	span := func(from, to herc.Mass, ink render.Ink) { f.Rect(x(from), box.Min.Y, x(to)-x(from), 4, ink) }
	span(0, payload, render.Steel.At(.25))
	span(0, load, render.Cyan.At(.75))
	span(0, load-equipment, render.Yellow.At(.7))
	span(0, load-equipment-ammunition, kit.Good.At(.62))
	span(load-after.Excess(), load, ui.Warning)
	if load != before.Load() {
		f.Rect(x(before.Load()), box.Min.Y-1, 1, 6, ui.Bright)
	}
}
