package screens

import (
	"fmt"
	"image"
	"time"

	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

func (p *provingGround) draw(ctx *frameContext, f *render.Frame) {
	caption := benchWindow.Inset(3)
	caption.Max.Y = caption.Min.Y + ctx.kit.Small.Font.Lines(p.hint, caption.Dx())*ctx.kit.Small.Font.Leading()
	area := benchWindow.Inset(2)
	area.Min.Y = caption.Max.Y
	p.Draw(f, area, p.bearing, benchWindow.Max.Y)
	p.drawOverlay(ctx, hitreport.Overlay{Frame: f, View: p.View(area, p.bearing), Machine: p.Actor().Machine})
	f.Fill(image.Rect(benchWindow.Min.X, benchWindow.Min.Y, benchWindow.Max.X, caption.Max.Y+1), render.Steel.At(.04))
	f.Wrap(ctx.kit.Small.In(ui.Bright), caption, p.hint)

	drawBench(ctx.kit, f, "Proving ground", p.Actor().Chassis.Role)
	p.drawState(ctx.kit, f)
	p.menu.Draw(f, ctx.kit, p.items(ctx))
	desk := benchDesk
	ctx.kit.Row(f, &desk, ctx.kit.Small.In(ui.Money), p.TargetName(), p.targetState())
	ctx.kit.Rule(f, desk, desk.Min.Y-1)
	desk.Min.Y++
	if p.Last.Account == nil {
		f.Wrap(ctx.kit.Dim(), desk, "What each shot does is told here. Type a figure to set it exactly. Drag the picture to turn it.")
	}
	drawAccount(ctx.kit, f, desk, p.Last.Account)
}

func (p *provingGround) drawOverlay(ctx *frameContext, o hitreport.Overlay) {
	const shotShown = 900 * time.Millisecond
	section := p.Target.Section
	if p.Target.Inside {
		section = herc.SectionCount
	}
	switch p.overlay {
	case showNothing:
		return
	case showVolumes:
		p.Dim(o.Frame, benchWindow)
		o.Volumes()
	case showLinks:
		p.Dim(o.Frame, benchWindow)
		o.Frame.Darken(benchWindow, .5)
		o.Links(section)
		return
	}
	if hit := p.Last.Hit; hit != nil && ctx.clock-p.firedAt < shotShown && !p.Walking {
		o.Hit(hit)
	} else if !p.Target.Inside && o.Machine.Present[section] {
		o.Volume(section, ui.Money, p.overlay == showVolumes)
	}
}

// targetState says how much the target has left.
func (p *provingGround) targetState() string {
	m, t := p.Actor().Machine, p.Target
	taken, whole, of := m.Armour[t.Section], m.Section(t.Section).Armour, "Armour"
	if t.Inside {
		taken, whole, of = m.Internals[t.Internal], m.Capacity(t.Internal), "Left"
	}
	if !t.Inside && !m.Present[t.Section] {
		return "Gone"
	} else if taken == herc.Destroyed {
		taken = whole
	}
	return fmt.Sprintf("%s %d/%d", of, whole-taken, whole)
}

// drawState shows what the damage has done to the machine as a whole.
func (p *provingGround) drawState(kit *ui.Kit, f *render.Frame) {
	m, box := p.Actor().Machine, benchTube
	box.Min.Y--
	row := func(label, value string, bad bool) {
		ink := ui.Bright
		if bad {
			ink = ui.Warning
		}
		f.Write(kit.Small.In(ink).Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), value)
		kit.Row(f, &box, kit.Dim(), label, "")
	}
	state, gait := "Working", [...]string{herc.Healthy: "Sound", herc.Light: "Limping", herc.Heavy: "Lame"}[m.LegState]
	switch {
	case m.Dead:
		state, gait = "Dead", "Down"
	case m.Disabled:
		state, gait = "Crippled", "Down"
	case m.Speed > 0:
		gait += fmt.Sprintf(", pace %d%%", 100*m.Speed/m.Chassis.Gait.TopRate)
	}
	row("State", state, m.Down())
	row("Gait", gait, m.Down() || m.LegState != herc.Healthy)
	row("Power", fmt.Sprintf("%d, reserve %s", m.Generation(), ui.FormatInt(m.Reserve)), m.EngineState != herc.Healthy)
	worth := ui.FormatInt(p.Worth())
	if p.Last.Cost > 0 {
		worth = fmt.Sprintf("(-%s) %s", ui.FormatInt(p.Last.Cost), worth)
	}
	row("Salvage", worth, p.Last.Cost > 0)
	kit.Rule(f, box, box.Min.Y+2)
}
