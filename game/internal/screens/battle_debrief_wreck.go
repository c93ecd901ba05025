package screens

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// appraisal is what one wreck paid, what was spoiled, and which of its guns came home.
type appraisal struct {
	wreck    *combat.Actor
	whole    herc.Salvage // the hull value that it had before it was hit
	percent  int64        // of the whole machine's value
	spoilage string
	guns     []gunLot
}

// gunLot is all the guns of one kind from a wreck.
type gunLot struct {
	weapon      *herc.Weapon
	count       int
	worst, best herc.Condition
}

func appraise(wreck *combat.Actor, recovered []combat.RecoveredWeapon) appraisal {
	whole := herc.New(wreck.Build, fixed.Vec{}, 0, 0)
	return appraisal{
		wreck: wreck, whole: whole.HullValue(), percent: int64(wreck.HullValue()) * 100 / int64(max(whole.HullValue(), 1)),
		spoilage: spoilage(wreck, whole), guns: lotsFrom(wreck.ID, recovered),
	}
}

func lotsFrom(wreck combat.ActorID, recovered []combat.RecoveredWeapon) (lots []gunLot) {
	for _, gun := range recovered {
		if gun.From != wreck {
			continue
		}
		if i := slices.IndexFunc(lots, func(l gunLot) bool { return l.weapon == gun.Weapon }); i >= 0 {
			lots[i] = gunLot{gun.Weapon, lots[i].count + 1, min(lots[i].worst, gun.Condition), max(lots[i].best, gun.Condition)}
		} else {
			lots = append(lots, gunLot{gun.Weapon, 1, gun.Condition, gun.Condition})
		}
	}
	return lots
}

// row returns the lot's name and its condition, in words.
func (l gunLot) row() (name, condition string) {
	name, condition = l.weapon.Name, fmt.Sprint(l.best, "%")
	if l.count > 1 {
		name += fmt.Sprint(", ", l.count, " of them")
	}
	if l.worst != l.best {
		condition = fmt.Sprint(l.worst, "-", condition)
	}
	return name, condition
}

// spoilage says why a wreck is worth less than the whole machine.
func spoilage(wreck *combat.Actor, whole *herc.Machine) string {
	spoiled, parts := 0, 0
	for s := range herc.BodySections {
		if whole.SectionWorth(s) > 0 {
			parts++
			if wreck.SectionWorth(s) == 0 {
				spoiled++
			}
		}
	}
	text := fmt.Sprintf("%d of %d plates spoiled by hits.", spoiled, parts)
	switch {
	case wreck.CockpitDestroyed():
		return text + " Bursting the cockpit halved the rest."
	case wreck.Dead:
		return text + " The killing shots ruined its works."
	}
	return text + " It fell with its cockpit whole."
}

// draw writes the appraisal on the desk.
func (p *appraisal) draw(ctx *frameContext, f *render.Frame) {
	desk, pen := ui.Desk, ctx.kit.Small.In(ui.Friend)
	ui.Gauge(f, render.Box(desk.Min.X+46, desk.Min.Y, 54, 5), float32(p.percent)/100, render.Yellow)
	ctx.kit.Row(f, &desk, ctx.kit.Small.In(ui.Money), p.wreck.Chassis.Name, fmt.Sprint(p.percent, "%"))
	desk.Min.Y += 2
	ctx.kit.Paragraph(f, &desk, ctx.kit.Small.In(ui.Plain), p.spoilage)
	if len(p.guns) == 0 {
		ctx.kit.Row(f, &desk, pen, "No guns worth lifting.", "")
	}
	for i, lot := range p.guns {
		if rest := len(p.guns) - i; rest > 1 && desk.Dy() < pen.Font.Leading()+pen.Font.Height() {
			ctx.kit.Row(f, &desk, pen, fmt.Sprint("And ", rest, " more kinds of gun"), "")
			return
		}
		name, condition := lot.row()
		ctx.kit.Row(f, &desk, pen, elided(ctx.kit, name, desk.Dx()-pen.Font.Width(condition)-2), condition)
	}
}
