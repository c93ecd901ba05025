package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// crewList shows everyone who has driven for the company, and the machine and record of one of them.
type crewList struct {
	lib      *assets.Library
	nav      *navigator
	backdrop *menuBackdrop

	*war
	marked int // of the cards
	menu   ui.Menu
}

// The cards fill the tube, row by row.
const (
	cardColumns, cardRows = 2, 4
	cardWidth, cardHeight = 85, 43
)

func newCrewList(lib *assets.Library, nav *navigator, backdrop *menuBackdrop, w *war) *crewList {
	return &crewList{lib: lib, nav: nav, backdrop: backdrop, war: w, menu: ui.Menu{Area: bottomRows(ui.Desk, 11), Large: true}}
}

func crewCard(i int) image.Rectangle {
	return render.Box(ui.Tube.Min.X-2+i%cardColumns*cardWidth, ui.Tube.Min.Y-2+i/cardColumns*cardHeight, cardWidth-1, cardHeight-1)
}

// carded returns the crew, less the earliest if there are too many for the cards.
func (l *crewList) carded() []campaign.Wingmate {
	return l.Company.Crew[max(len(l.Company.Crew)-cardColumns*cardRows, 0):]
}

func (l *crewList) step(ctx *frameContext) {
	in, before, count := ctx.input, l.marked, len(l.carded())
	if to := l.marked + in.Move().X + in.Move().Y*cardColumns; count > 0 {
		l.marked = max(min(to, count-1), 0)
	}
	for i := range count {
		if (in.PointerMoved || in.Clicked()) && in.Pointer.In(crewCard(i)) {
			l.marked = i
		}
	}
	if l.marked != before {
		ctx.sound.Cue(menuCues[ui.Moved])
	}
	ctx.menus.stepOrBack(&l.menu, []ui.Item{l.nav.backItem()})
}

func (l *crewList) draw(ctx *frameContext, f *render.Frame) {
	crew, bay := l.carded(), -1
	if len(crew) > 0 {
		bay = l.bayOf(crew[l.marked])
	}
	if bay >= 0 {
		member := l.Member(bay)
		l.backdrop.drawInWindow(f, exhibit{l.lib.FirstMission(), member.Build}, ctx.seconds())
	} else {
		drawNoSignal(ctx.kit, f, "No machine")
	}
	ctx.kit.Console(f, "Crew", fmt.Sprintf("%s: %d sorties, %d kills", ui.Printable(l.Pilot), len(l.Results), l.Company.Kills))
	for i, w := range crew {
		l.drawCard(ctx, f, i, w)
	}
	card := len(crew)
	for _, pilot := range l.lib.Plot.Pilots {
		if l.Company.Wingmate(pilot.Name) == nil && card < cardColumns*cardRows {
			drawFuturePilot(l.lib, ctx.kit, f, crewCard(card), l.prospectOf(pilot))
			card++
		}
	}
	if len(crew) > 0 {
		drawServiceRecord(ctx.kit, f, crew[l.marked], l.lib.TemperamentOf(crew[l.marked].Name))
	}
	l.menu.Draw(f, ctx.kit, []ui.Item{l.nav.backItem()})
}

// besideFace returns the part of a card that its portrait leaves.
func besideFace(card image.Rectangle) image.Rectangle {
	return image.Rect(card.Min.X+storyart.PortraitSize+4, card.Min.Y+4, card.Max.X-1, card.Max.Y)
}

func (l *crewList) drawCard(ctx *frameContext, f *render.Frame, i int, w campaign.Wingmate) {
	card, seconds := crewCard(i), ctx.seconds()+float32(i)
	f.Fill(card, ctx.kit.Good.At(.12))
	if i == l.marked {
		f.Fill(card, ctx.kit.Good.At(.24))
		f.Outline(card, ui.Money)
	}
	if w.Dead {
		seconds = 0
	}
	l.lib.Story.Portrait(w.Name).Draw(f, card.Min.X+1, card.Min.Y+1, false, seconds)
	if w.Dead {
		f.Darken(card.Inset(1), .4)
	}
	box := besideFace(card)
	duty, ink := l.dutyOf(w)
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ui.Bright), elided(ctx.kit, w.Name, box.Dx()), "")
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ui.Money), w.Skill.String(), "")
	for pip := range int(w.Skill - ai.Green) {
		drawChevron(f, box.Min.X+pip*7, box.Min.Y+1)
	}
	box.Min.Y += 7
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ui.Plain), elided(ctx.kit, l.lib.TemperamentOf(w.Name).Name, box.Dx()), "")
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ink), elided(ctx.kit, duty, box.Dx()), "")
}

func drawChevron(f *render.Frame, x, y int) {
	for i, drop := range [...]int{2, 1, 0, 1, 2} {
		f.Rect(x+i, y+drop, 1, 2, ui.Money.Shifted(-1))
		f.Set(x+i, y+drop+2, ui.Money.Shifted(-6))
	}
}

// prospectOf says when a pilot will sign on.
func (l *crewList) prospectOf(pilot campaignfile.Pilot) string {
	if pilot.Joins == nil {
		return "Waits for a seat"
	}
	return fmt.Sprint("Joins after mission ", *pilot.Joins)
}

func drawFuturePilot(lib *assets.Library, kit *ui.Kit, f *render.Frame, card image.Rectangle, prospect string) {
	f.Outline(card, kit.Good.At(.14))
	lib.Story.Portrait("").Draw(f, card.Min.X+1, card.Min.Y+1, false, 0)
	f.Darken(render.Box(card.Min.X+1, card.Min.Y+1, storyart.PortraitSize, storyart.PortraitSize), .5)
	f.Wrap(kit.Small.In(kit.Good.At(.42)), besideFace(card), prospect)
}

// drawServiceRecord writes a wingmate's on the desk.
func drawServiceRecord(kit *ui.Kit, f *render.Frame, w campaign.Wingmate, temperament ai.Temperament) {
	desk := ui.Desk
	record := countOf(w.Sorties, "sortie") + ", " + countOf(w.Kills, "kill")
	kit.Row(f, &desk, kit.Small.In(ui.Bright), elided(kit, w.Name, desk.Dx()-kit.Small.Font.Width(record)-3), record)
	desk.Min.Y += 2
	if traits := describeTemperament(temperament); traits != "" {
		kit.Paragraph(f, &desk, kit.Small.In(ui.Friend), elided(kit, cmp.Or(temperament.Name, "Style"), desk.Dx()/3)+": "+traits+".")
	}
	switch warning := kit.Small.In(ui.Warning); {
	case w.Dead:
		kit.Paragraph(f, &desk, warning, "Killed in the seat.")
	case w.Scarred:
		kit.Paragraph(f, &desk, warning, "Cut out of one wreck, and will not survive another.")
	case w.Wounded > 0:
		kit.Paragraph(f, &desk, warning, "Wounded, and cannot drive yet.")
	default:
		kit.Paragraph(f, &desk, kit.Text(), "Fit to drive.")
	}
}

// bayOf returns that of a wingmate's machine, or -1.
func (w *war) bayOf(mate campaign.Wingmate) int {
	return slices.IndexFunc(w.Company.Bays, func(m campaign.Machine) bool { return m.Driver == mate.Name })
}

func (w *war) dutyOf(mate campaign.Wingmate) (string, render.Ink) {
	switch bay := w.bayOf(mate); {
	case mate.Dead:
		return "Dead", ui.Warning
	case mate.Wounded > 0:
		return fmt.Sprint("Off for ", mate.Wounded), ui.Warning
	case bay >= 0:
		return w.Chassis(bay).Name, ui.Friend
	}
	return "On foot", ui.Plain
}
