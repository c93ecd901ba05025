package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/cockpit"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// getaway is all that left the field, on its feet or in tow.
type getaway struct {
	forces []mission.Force
	worth  herc.Salvage
}

func getawayFrom(sortie *mission.Sortie) (g getaway) {
	for _, a := range sortie.Actors {
		if !a.Gone {
			continue
		}
		g.worth += cockpit.WorthGone(a)
		if i := slices.IndexFunc(g.forces, func(f mission.Force) bool { return f.Chassis == a.Chassis }); i >= 0 {
			g.forces[i].Count++
		} else {
			g.forces = append(g.forces, mission.Force{Chassis: a.Chassis, Count: 1})
		}
	}
	return g
}

// item returns the debrief's line for it, which only counts the machines if their names will not fit.
func (g getaway) item(font *render.Font) ui.Item {
	const margins = 14 // pixels, for the mark, a scroll bar, and the gap before the value
	var names []string
	count := 0
	for _, force := range g.forces {
		name := force.Chassis.Name
		if force.Count > 1 {
			name += fmt.Sprint(" x", force.Count)
		}
		names, count = append(names, name), count+force.Count
	}
	label, value := "Got away: "+strings.Join(names, ", "), ui.FormatInt(g.worth)+" lost"
	if font.Width(label)+font.Width(value)+margins > ui.Tube.Dx() {
		label = "Got away: " + countOf(int32(count), "machine")
	}
	return ui.Item{Label: label, Value: value, Ink: ui.Warning.Shifted(1)}
}

var quarters = [...]string{"ahead", "the right", "behind", "the left"}

// describeDownfall says what brought the player down.
func describeDownfall(d *play.Downfall) string {
	from := quarters[uint16(d.Bearing+fixed.QuarterTurn/2)/uint16(fixed.QuarterTurn)]
	switch name := d.By.Chassis.Name; {
	case d.Shell:
		return name + " called a shell on you."
	case d.Weapon == nil:
		return "Collision with " + name + ", from " + from + "."
	default:
		return name + "'s " + d.Weapon.Name + ", from " + from + "."
	}
}

const shellAdvice = "A shell lands where its ring is. When the glass says INCOMING, do as its arrow says."

// drawAdvice writes what to try next time: how to beat what won, and then what the coach saw, as far as there is room.
func (d *debrief) drawAdvice(ctx *frameContext, f *render.Frame, box image.Rectangle) {
	kit, advice, about := ctx.kit, []string{ctx.input.Phrase(d.advice)}, ""
	if fall := d.session.Downfall; fall != nil && fall.By.Side != d.session.Sortie.Player.Side {
		if fall.Shell {
			advice = []string{shellAdvice}
		}
		if c := fall.By.Chassis; c.Advice != "" {
			advice, about = append([]string{c.Advice}, advice...), c.Name
		}
	}
	kit.Row(f, &box, kit.Small.In(ui.Money), "Next time", about)
	pen := kit.Text()
	for _, text := range advice {
		if pen.Font.Lines(text, box.Dx())*pen.Font.Leading() <= box.Dy() {
			kit.Paragraph(f, &box, pen, text)
			pen = kit.Small.In(ui.Plain)
		}
	}
}
