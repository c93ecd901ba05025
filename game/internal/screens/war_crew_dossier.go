package screens

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// dossier is one wingmate's page, where their perks are listed and chosen.
type dossier struct {
	lib     *assets.Library
	nav     *navigator
	dialogs *prompter
	saver   *saver

	*war
	name   string
	marked int
}

// The page has the wingmate down its left, and a card for each perk down its right.
var (
	dossierSide  = image.Rect(ui.Wide.Min.X, ui.Wide.Min.Y, ui.Wide.Min.X+96, ui.Wide.Max.Y)
	dossierPerks = image.Rect(dossierSide.Max.X+6, ui.Wide.Min.Y, ui.Wide.Max.X, ui.Wide.Max.Y)
)

const perkCardHeight = 34

// perkCard returns the place of one of those on offer.
func perkCard(i int) image.Rectangle {
	return render.Box(dossierPerks.Min.X, dossierPerks.Min.Y+11+i*perkCardHeight, dossierPerks.Dx(), perkCardHeight-2)
}

func (d *dossier) mate() *campaign.Wingmate { return d.Company.Wingmate(d.name) }

func (d *dossier) choices() (choices []choice) {
	for i, perk := range d.PerkOffer(d.mate()) {
		choices = append(choices, choice{ui.Item{Label: perk.Name, Choose: func() { d.confirm(perk) }}, perkCard(i)})
	}
	return append(choices, choice{d.nav.backItem(), bottomRows(dossierSide, 11)})
}

func (d *dossier) confirm(perk *campaignfile.Perk) {
	d.dialogs.ask(perk.Name+"?", describeGains(perk.Gains)+" "+d.name+" will keep it for good.", ui.Item{Label: "Take it", Choose: func() {
		if !d.dialogs.report(d.ChoosePerk(d.name, perk)) {
			d.marked = 0
			d.save(d.saver)
		}
	}}, ui.Item{Label: "Think again"})
}

func (d *dossier) step(ctx *frameContext) { ctx.menus.pick(&d.marked, d.choices()) }

func (d *dossier) draw(ctx *frameContext, f *render.Frame) {
	kit, mate, choices := ctx.kit, d.mate(), d.choices()
	kit.WideConsole(f, ui.Elide(ui.Printable(d.name), kit.Large.Font, 150), recordOf(mate))
	side := dossierSide
	side.Min.Y = drawLargePortrait(f, d.lib.Story.Portrait(d.name), side.Min.Add(image.Pt(8, 1)), ctx.seconds()).Max.Y + 5
	drawRank(kit, f, &side, mate)
	side.Min.Y += 3
	if temperament := d.lib.TemperamentOf(d.name); temperament.Name != "" {
		kit.Paragraph(f, &side, kit.Small.In(ui.Friend), strings.TrimSuffix(elided(kit, temperament.Name, 40)+": "+describeTemperament(temperament), ": ")+".")
	}
	health, pen := d.healthOf(kit, mate)
	kit.Paragraph(f, &side, pen, health)
	drawButton(kit, f, choices[len(choices)-1], d.marked >= len(choices)-1)

	box, offer := dossierPerks, d.PerkOffer(mate)
	f.Rect(box.Min.X-4, box.Min.Y, 1, box.Dy(), kit.Good.At(.26))
	if len(offer) > 0 {
		kit.Row(f, &box, kit.Large.In(ui.Money), "Promoted: choose a perk", "")
		for i, perk := range offer {
			drawPerk(kit, f, perkCard(i), perk, i == d.marked)
		}
		box.Min.Y = perkCard(len(offer)).Min.Y + 3
	}
	d.drawHeld(kit, f, box, len(offer) > 0)
}

// drawHeld lists the perks that the wingmate has, in brief if there is one to choose, and then what else there is room for.
func (d *dossier) drawHeld(kit *ui.Kit, f *render.Frame, box image.Rectangle, brief bool) {
	const cards = 3
	mate := d.mate()
	write := func(pen render.Pen, text string) {
		if pen.Font.Lines(text, box.Dx())*pen.Font.Leading() <= box.Dy() {
			kit.Paragraph(f, &box, pen, text)
		}
	}
	if !brief {
		kit.Row(f, &box, kit.Large.In(ui.Money), "Perks", "")
		box.Min.Y += 2
	}
	for i, perk := range d.PerksOf(mate) {
		if brief || i >= cards {
			write(kit.Small.In(ui.Friend), "Has "+perk.Name+": "+describeGains(perk.Gains))
		} else {
			drawPerk(kit, f, perkCard(i), perk, false)
			box.Min.Y = perkCard(i+1).Min.Y + 3
		}
	}
	if needed := campaign.PracticeNeeded(mate.Skill); needed > 0 {
		write(kit.Text(), fmt.Sprintf("Practice toward %v, and the perk that it brings: %d of %d. A sortie or a kill is a point.", mate.Skill+1, mate.Practice, needed))
	}
	if line, spoke := d.lastSaid[d.name]; spoke {
		write(kit.Small.In(ui.Bright), "Last heard: "+line)
	}
}

func drawPerk(kit *ui.Kit, f *render.Frame, card image.Rectangle, perk *campaignfile.Perk, marked bool) {
	drawCardBack(kit, f, card, marked)
	box := card.Inset(3)
	kit.Row(f, &box, kit.Large.In(ui.Bright), perk.Name, "")
	box.Max.Y = card.Max.Y
	effect := elided(kit, describeGains(perk.Gains), box.Dx()*7/4)
	box.Min.Y = f.Wrap(kit.Small.In(ui.Friend), box, effect)
	if kit.Small.Font.Lines(effect, box.Dx()) == 1 {
		kit.Row(f, &box, kit.Dim(), perk.Remark, "")
	}
}

// describeGains puts a perk's figures into sentences.
func describeGains(g campaignfile.Gains) string {
	var sentences []string
	for _, effect := range [...]struct {
		figure int32
		words  string
	}{
		{g.Aim, fmt.Sprintf("Aim wanders %d%% less.", g.Aim)},
		{g.Pause, fmt.Sprintf("Pauses %d%% less between bursts.", g.Pause)},
		{g.Mend, fmt.Sprintf("Mends %d%% of own machine's new damage, free.", g.Mend)},
		{g.Ammunition, fmt.Sprintf("Own ammunition costs %d%% less.", g.Ammunition)},
		{g.Salvage, fmt.Sprintf("Finds %d%% more in wrecks, unless brought down.", g.Salvage)},
		{g.Heal, "Wounds heal " + countOf(g.Heal, "mission") + " sooner."},
		{g.Lives, "Survives " + countOf(g.Lives, "more wreck") + "."},
		{g.Teach, fmt.Sprintf("Other wingmates gain %d more practice a sortie.", g.Teach)},
	} {
		if effect.figure > 0 {
			sentences = append(sentences, effect.words)
		}
	}
	return strings.Join(sentences, " ")
}

// drawLargePortrait draws a face at twice its size, in a frame, and returns its place.
func drawLargePortrait(f *render.Frame, portrait *storyart.Portrait, at image.Point, seconds float32) image.Rectangle {
	const size = storyart.PortraitSize
	portrait.Draw(f, at.X, at.Y, false, seconds)
	// Working back from the far corner, each pixel is read before anything is drawn over it.
	for y := size - 1; y >= 0; y-- {
		for x := size - 1; x >= 0; x-- {
			f.Rect(at.X+2*x, at.Y+2*y, 2, 2, f.Pix[at.Y+y][at.X+x])
		}
	}
	place := render.Box(at.X, at.Y, 2*size, 2*size)
	f.Outline(place.Inset(-1), render.Steel.At(.45))
	return place
}
