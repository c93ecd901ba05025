package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/render"
)

// crewList shows the living wingmates, and the machine of one of them.
type crewList struct {
	lib      *assets.Library
	nav      *navigator
	backdrop *menuBackdrop
	routes   crewRoutes

	*war
	page   int
	marked int // of the cards, and then the buttons
}

type crewRoutes interface {
	openDossier(w *war, name string)
	openMemorial(w *war)
}

// The cards fill the tube.
const cardRows, cardHeight = 4, 43

// newCrewList opens on the first wingmate who has a perk to choose.
func newCrewList(lib *assets.Library, nav *navigator, backdrop *menuBackdrop, routes crewRoutes, w *war) *crewList {
	first := max(slices.IndexFunc(w.Company.Living(), func(mate campaign.Wingmate) bool { return len(w.PerkOffer(&mate)) > 0 }), 0)
	return &crewList{lib: lib, nav: nav, backdrop: backdrop, routes: routes, war: w, page: first / cardRows, marked: first % cardRows}
}

func crewCard(i int) image.Rectangle {
	return render.Box(ui.Tube.Min.X-2, ui.Tube.Min.Y-2+i*cardHeight, ui.Tube.Dx()+4, cardHeight-1)
}

// carded returns the wingmates on this page.
func (l *crewList) carded() []campaign.Wingmate {
	rest := l.Company.Living()[l.page*cardRows:]
	return rest[:min(len(rest), cardRows)]
}

func (l *crewList) choices() (choices []choice) {
	for i, w := range l.carded() {
		choices = append(choices, choice{ui.Item{Label: w.Name, Choose: func() { l.routes.openDossier(l.war, w.Name) }}, crewCard(i)})
	}
	var buttons []ui.Item
	if pages := (len(l.Company.Living()) + cardRows - 1) / cardRows; pages > 1 {
		buttons = append(buttons, ui.Item{Label: "More", Choose: func() { l.page = ui.Cycle(l.page, 1, pages); l.marked = len(l.carded()) }})
	}
	if len(l.Company.Fallen()) > 0 {
		buttons = append(buttons, ui.Item{Label: "Memorial", Choose: func() { l.routes.openMemorial(l.war) }})
	}
	buttons = append(buttons, l.nav.backItem())
	row := bottomRows(ui.Desk, 11)
	for i, button := range buttons {
		width := (row.Dx() + 2) / len(buttons)
		choices = append(choices, choice{button, render.Box(row.Min.X+i*width, row.Min.Y, width-2, row.Dy())})
	}
	return choices
}

func (l *crewList) step(ctx *frameContext) { ctx.menus.pick(&l.marked, l.choices()) }

func (l *crewList) draw(ctx *frameContext, f *render.Frame) {
	crew, bay := l.carded(), -1
	var shown *campaign.Wingmate
	if len(crew) > 0 {
		shown = &crew[min(l.marked, len(crew)-1)]
		bay = l.bayOf(*shown)
	}
	if bay >= 0 {
		member := l.Member(bay)
		l.backdrop.drawInWindow(f, exhibit{l.lib.FirstMission(), member.Build}, ctx.seconds())
	} else {
		drawNoSignal(ctx.kit, f, "No machine")
	}
	ctx.kit.Console(f, "Crew", fmt.Sprintf("%s: %d sorties, %d kills", ui.Printable(l.Pilot), len(l.Results), l.Company.Kills))
	for i, c := range l.choices() {
		if i < len(crew) {
			l.drawCard(ctx, f, i, &crew[i])
		} else {
			drawButton(ctx.kit, f, c, i == l.marked)
		}
	}
	card := len(crew)
	for _, pilot := range l.lib.Plot.Pilots {
		if l.Company.Wingmate(pilot.Name) == nil && pilot.Joins != nil && card < cardRows {
			drawFuturePilot(l.lib, ctx.kit, f, crewCard(card), fmt.Sprint("Joins after mission ", *pilot.Joins))
			card++
		}
	}
	if shown != nil {
		desk := ui.Desk
		desk.Max.Y -= 11
		l.drawCharacter(ctx.kit, f, desk, shown, l.lib.TemperamentOf(shown.Name))
	}
}

// besideFace returns the part of a card that its portrait leaves.
func besideFace(card image.Rectangle) image.Rectangle {
	return image.Rect(card.Min.X+storyart.PortraitSize+5, card.Min.Y+3, card.Max.X-3, card.Max.Y)
}

func (l *crewList) drawCard(ctx *frameContext, f *render.Frame, i int, w *campaign.Wingmate) {
	kit, card := ctx.kit, crewCard(i)
	drawCardBack(kit, f, card, i == l.marked)
	l.lib.Story.Portrait(w.Name).Draw(f, card.Min.X+1, card.Min.Y+1, false, ctx.seconds()+float32(i))
	box := besideFace(card)
	duty, ink := l.dutyOf(*w)
	f.Write(kit.Small.In(ink).Aligned(render.Right), box.Min.X, box.Min.Y+1, box.Dx(), elided(kit, duty, box.Dx()/2-2))
	kit.Row(f, &box, kit.Large.In(ui.Bright), ui.Elide(ui.Printable(w.Name), kit.Large.Font, box.Dx()/2), "")
	drawRank(kit, f, &box, w)
	kit.Row(f, &box, kit.Small.In(ui.Plain), recordOf(w), "")
	var perks []string
	for _, perk := range l.PerksOf(w) {
		perks = append(perks, perk.Name)
	}
	if len(l.PerkOffer(w)) > 0 {
		f.Fill(render.Box(box.Min.X-1, box.Min.Y, box.Dx()+2, 9), ui.Money.Shifted(-1))
		f.Write(kit.Small.In(render.Steel.At(0)).Aligned(render.Centre), box.Min.X, box.Min.Y+2, box.Dx(), "Promoted: choose a perk")
	} else {
		kit.Paragraph(f, &box, kit.Small.In(ui.Friend), elided(kit, strings.Join(perks, ", "), box.Dx()*3/2))
	}
}

func recordOf(w *campaign.Wingmate) string {
	return countOf(w.Sorties, "sortie") + ", " + countOf(w.Kills, "kill")
}

// drawRank writes a row with a wingmate's skill, their chevrons, and how near they are to the next.
func drawRank(kit *ui.Kit, f *render.Frame, box *image.Rectangle, w *campaign.Wingmate) {
	const gaugeWidth = 48
	for pip := range int(w.Skill - ai.Green) {
		drawChevron(f, box.Min.X+kit.Small.Font.Width(w.Skill.String())+3+pip*7, box.Min.Y)
	}
	if needed := campaign.PracticeNeeded(w.Skill); needed > 0 && !w.Dead {
		ui.Gauge(f, render.Box(box.Max.X-gaugeWidth+1, box.Min.Y+1, gaugeWidth, 3), float32(w.Practice)/float32(needed), render.Yellow)
	}
	kit.Row(f, box, kit.Small.In(ui.Money), w.Skill.String(), "")
}

func drawChevron(f *render.Frame, x, y int) {
	for i, drop := range [...]int{2, 1, 0, 1, 2} {
		f.Rect(x+i, y+drop, 1, 2, ui.Money.Shifted(-1))
		f.Set(x+i, y+drop+2, ui.Money.Shifted(-6))
	}
}

func drawFuturePilot(lib *assets.Library, kit *ui.Kit, f *render.Frame, card image.Rectangle, prospect string) {
	f.Outline(card, kit.Good.At(.14))
	lib.Story.Portrait("").Draw(f, card.Min.X+1, card.Min.Y+1, false, 0)
	f.Darken(render.Box(card.Min.X+1, card.Min.Y+1, storyart.PortraitSize, storyart.PortraitSize), .5)
	f.Wrap(kit.Small.In(kit.Good.At(.42)), besideFace(card).Add(image.Pt(0, 15)), prospect)
}

// drawCharacter writes how a wingmate fights, and how they are.
func (w *war) drawCharacter(kit *ui.Kit, f *render.Frame, box image.Rectangle, mate *campaign.Wingmate, temperament ai.Temperament) {
	kit.Row(f, &box, kit.Small.In(ui.Bright), elided(kit, mate.Name, box.Dx()/2), elided(kit, temperament.Name, box.Dx()/3))
	box.Min.Y += 2
	kit.Paragraph(f, &box, kit.Small.In(ui.Friend), cmp.Or(describeTemperament(temperament), "Fights by the book")+".")
	health, pen := w.healthOf(kit, mate)
	kit.Paragraph(f, &box, pen, health)
}

func (w *war) healthOf(kit *ui.Kit, mate *campaign.Wingmate) (string, render.Pen) {
	switch warning, left := kit.Small.In(ui.Warning), w.WrecksLeft(mate); {
	case left == 0:
		return "Has been cut out of a wreck, and will not survive another.", warning
	case mate.Wounded > 0:
		return "Wounded, and cannot drive yet.", warning
	default:
		return "Fit to drive.\nWould survive " + countOf(left, "wreck") + ".", kit.Text()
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

// perkNotice says who has a perk to choose, or is "".
func (w *war) perkNotice() string {
	switch owed := w.OwedPerks(); {
	case len(owed) == 0 || w.Over():
		return ""
	case len(owed) == 1:
		return ui.Printable(owed[0]) + " has a perk to choose, under Crew."
	default:
		return fmt.Sprint(len(owed), " wingmates have perks to choose, under Crew.")
	}
}
