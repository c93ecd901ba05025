package screens

import (
	"fmt"
	"image"
	"time"

	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/frontmap"
	"scrapsiege/internal/front"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// frontTurn plays the moves of the last turn on the map, one after another.
type frontTurn struct {
	nav      *navigator
	settings *settings.File
	table    *frontTable

	*war
	before  *front.State
	needed  int32 // wins, before the turn
	elapsed time.Duration
}

// In each move the arrow strikes, the region flashes, and the caption stays to be read.
const (
	strikeTime = 600 * time.Millisecond
	flashTime  = 500 * time.Millisecond
	moveTime   = 2300 * time.Millisecond
)

// The sounds of a blow, which are the battle's own.
const (
	blowSetsOut  sound.Cue = "footfall-tally"
	blowRepulsed sound.Cue = "shield-hit"
	blowBreaches sound.Cue = "collapse"
	regionLost   sound.Cue = "explosion"
	regionWon    sound.Cue = "objective-met"
)

func newFrontTurn(nav *navigator, choices *settings.File, table *frontTable, w *war, before *front.State) *frontTurn {
	return &frontTurn{nav: nav, settings: choices, table: table, war: w, before: before, needed: before.WinsNeeded()}
}

// moment returns the index of the move that is being played, and for how long it has been.
func (t *frontTurn) moment() (move int, since time.Duration) {
	return int(t.elapsed / moveTime), t.elapsed % moveTime
}

func cueOf(move front.Move) sound.Cue {
	switch {
	case move.Effect == front.Repulsed:
		return blowRepulsed
	case move.Effect == front.Breached:
		return blowBreaches
	case move.Ours:
		return regionWon
	}
	return regionLost
}

func (t *frontTurn) step(ctx *frameContext) {
	in := ctx.input
	playing, was := t.moment()
	switch onward := in.Accept() || in.Clicked(); {
	case onward && was < strikeTime:
		t.elapsed += strikeTime - was
	case onward:
		t.elapsed += moveTime - was
	default:
		t.elapsed += min(in.Elapsed, longestStep)
	}
	switch i, since := t.moment(); {
	case in.Back() || i >= len(t.Front.Moves):
		t.nav.pop()
	case i != playing:
		ctx.sound.Cue(blowSetsOut)
	case was < strikeTime && since >= strikeTime:
		ctx.sound.Cue(cueOf(t.Front.Moves[i]))
	}
}

// after returns the war as it stood once so many of the moves had landed. No region is struck twice in a turn.
func (t *frontTurn) after(landed int) front.War {
	w := t.War()
	w.State = t.before.Clone()
	for _, move := range t.Front.Moves[:landed] {
		r := t.Front.Regions[move.Region]
		r.Ours = w.Regions[move.Region].Ours != (move.Effect == front.Taken) // the deadline takes towns with no move
		w.Regions[move.Region] = r
	}
	return w
}

// outcomeOf says what has come of a move, and whether that is good for the company.
func outcomeOf(move front.Move, r *front.Region) (text string, good bool) {
	switch {
	case move.Effect == front.Breached:
		return fmt.Sprintf("A wall falls: %d left.", r.Walls), move.Ours
	case move.Effect == front.Repulsed && move.Ours:
		return "The Tally keeps it.", false
	case move.Effect == front.Repulsed:
		return "It holds.", true
	case move.Ours:
		return "It is ours.", true
	}
	return "The Tally has it.", false
}

func (t *frontTurn) draw(ctx *frameContext, f *render.Frame) {
	kit := ctx.kit
	i, since := t.moment()
	move, landed := t.Front.Moves[i], since >= strikeTime
	w, ink := t.after(i+oneIf(landed)), frontmap.InkOf(move.Ours)
	land := t.table.drawLand(f, w.State)
	flash := geom.Sat(1 - float32(since-strikeTime)/float32(flashTime))
	if landed && !t.settings.ReduceFlash {
		const brightest = 7 // steps up a ramp
		land.Light(f, move.Region, int(brightest*flash))
	}
	land.Outline(f, move.Region, ui.Bright)
	land.DrawBlow(f, move.From, move.Region, geom.Smooth(0, 1, float32(since)/float32(strikeTime)), false, ink)
	land.DrawMarks(f, w)
	drawRegionName(kit, f, land.Site(move.Region), w.Regions[move.Region].Name, land.Site(move.From))
	drawStrip(kit, f, w, t.needed)
	t.drawCaption(kit, f, move, landed)

	kit.Side(f, map[bool]string{true: "Our turn", false: "The Tally's turn"}[move.Ours], t.Company.Salvage)
	t.drawLog(kit, f, t.Front.Moves[:i+oneIf(landed)])
	foot := bottomRows(frontDetail, kit.Small.Font.Leading())
	kit.Row(f, &foot, kit.Dim(), ctx.input.MenuPrompt("{accept} goes on; {back} skips"), "")
	drawWarTotals(kit, f, w)
}

func (t *frontTurn) drawCaption(kit *ui.Kit, f *render.Frame, move front.Move, landed bool) {
	r, box := &t.Front.Regions[move.Region], frontBand.Add(image.Pt(0, 7))
	line := func(pen render.Pen, text string) {
		f.Write(pen.Aligned(render.Centre), box.Min.X, box.Min.Y, box.Dx(), ui.Elide(ui.Printable(text), pen.Font, box.Dx()))
		box.Min.Y += pen.Font.Leading() + 4
	}
	line(kit.Small.In(ui.Bright), map[bool]string{true: "We attack ", false: "The Tally strikes "}[move.Ours]+r.Name)
	if text, good := outcomeOf(move, r); landed {
		line(kit.Large.In(frontmap.InkOf(good)), text)
	}
}

// drawLog lists the moves that have landed.
func (t *frontTurn) drawLog(kit *ui.Kit, f *render.Frame, moves []front.Move) {
	box := ui.SideTube.Add(image.Pt(0, 2))
	for _, move := range moves {
		was := &t.before.Regions[move.Region]
		text, good := outcomeOf(move, &t.Front.Regions[move.Region])
		kit.Row(f, &box, kit.Small.In(ui.Bright), elided(kit, was.Name+": "+t.War().Kind(was).Name, box.Dx()), "")
		kit.Paragraph(f, &box, kit.Small.In(frontmap.InkOf(good)), text)
	}
}
