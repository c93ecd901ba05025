package screens

import (
	"image"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// machineSheet is what the bay's panel says of the machine on the turntable.
type machineSheet struct {
	machine *herc.Machine // with its damage
	diagram *cockpit.Diagram
	figures machineFigures
}

// machineSheetRows is its height, with the rule over it.
const machineSheetRows = cockpit.DiagramHeight + 3

// newMachineSheet returns nil for an empty bay, or a machine that cannot be drawn.
func newMachineSheet(lib *assets.Library, e hangar.Exhibit, scratch *render.Raster) *machineSheet {
	if e.Chassis == nil {
		return nil
	}
	fresh := herc.New(e.Build, fixed.Vec{}, 0, 0)
	shape, err := lib.World.Models.Figure(fresh)
	if err != nil { // the hangar reports it
		return nil
	}
	member := mission.Member{Build: e.Build, Record: e.Record}
	figures := figuresOf(fresh.Chassis)
	figures.speed = fresh.TopSpeed().KilometresPerHour()
	return &machineSheet{
		machine: campaign.Assemble(member, lib.Rules), diagram: cockpit.Trace(scratch, fresh, shape),
		figures: figures,
	}
}

// draw shows the machine's damage, with some sections picked out, beside how it compares with the best.
func (s *machineSheet) draw(ctx *frameContext, f *render.Frame, box image.Rectangle, picked []herc.Section, best machineFigures) {
	ctx.kit.Rule(f, box, box.Min.Y+1)
	box.Min.Y += 3
	inks := cockpit.ColourByDamage(s.machine, ctx.kit.Good)
	for _, section := range picked {
		inks[section].Edge, inks[section].Fill = ui.Bright, inks[section].Edge
	}
	s.diagram.Draw(f, box.Min, false, &inks)
	box.Min = box.Min.Add(image.Pt(cockpit.DiagramWidth+3, 2))
	chassis := s.machine.Chassis
	weight := s.machine.Mass().String()
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ui.Money), elided(ctx.kit, chassis.Name, box.Dx()-ctx.kit.Small.Font.Width(weight)-2), weight)
	drawFigures(ctx.kit, f, box, s.figures, best)
}
