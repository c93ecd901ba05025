package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/cockpit"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// guideEntry is the field guide's page on one chassis.
type guideEntry struct {
	chassis               *herc.Chassis
	yields                *herc.Equipment // nil if none
	figures               guideFigures
	guns, devices, stages []sheetRow
}

// sheetRow is a label, and a value to its right.
type sheetRow struct{ label, value string }

func newGuideEntry(c *herc.Chassis, yields *herc.Equipment) guideEntry {
	return guideEntry{c, yields, guideFiguresOf(c), gunRows(c), deviceRows(c), stageRows(c)}
}

// gunRows counts each kind of gun, and gives its reach.
func gunRows(c *herc.Chassis) (rows []sheetRow) {
	var kinds []*herc.Weapon
	counts := map[*herc.Weapon]int{}
	for _, fitting := range c.Stock().Loadout {
		if w := fitting.Weapon; w != nil {
			if counts[w]++; counts[w] == 1 {
				kinds = append(kinds, w)
			}
		}
	}
	for _, w := range kinds {
		row := sheetRow{label: fmt.Sprint(counts[w], " ", w.Name)}
		if w.Family != herc.ECM {
			row.value = fmt.Sprint(w.Range.Metres(), " m")
		}
		rows = append(rows, row)
	}
	return rows
}

// deviceRows names each device as the cockpit names the section to shoot, and says what it does.
func deviceRows(c *herc.Chassis) (rows []sheetRow) {
	add := func(d *herc.Device, does string) { rows = append(rows, sheetRow{cockpit.DeviceIn(c, d.In[0]), does}) }
	if c.Bulwark != nil {
		add(&c.Bulwark.Device, "wall ahead")
	}
	if c.Jammer != nil {
		add(&c.Jammer.Device, fmt.Sprint("blinds, ", c.Jammer.Reach.Metres(), " m"))
	}
	if c.Designator != nil {
		add(&c.Designator.Device, "calls shells")
	}
	if c.Winch != nil {
		add(&c.Winch.Device, "takes wrecks")
	}
	return rows
}

// stageRows says what a set piece fires in each stage.
func stageRows(c *herc.Chassis) (rows []sheetRow) {
	loadout := c.Stock().Loadout
	for i, phase := range c.Phases {
		var labels []string
		for _, slot := range phase.Guns {
			if w := loadout[slot].Weapon; w != nil && !slices.Contains(labels, w.Label) {
				labels = append(labels, w.Label)
			}
		}
		rows = append(rows, sheetRow{fmt.Sprint("Stage ", i+1), cmp.Or(strings.Join(labels, ", "), "all it has")})
	}
	return rows
}

// drawPlate writes the chassis's name, role and remark.
func (e *guideEntry) drawPlate(kit *ui.Kit, f *render.Frame, box image.Rectangle) {
	kit.Row(f, &box, kit.Large.In(ui.Bright), ui.Elide(ui.Printable(e.chassis.Name), kit.Large.Font, box.Dx()), "")
	kit.Row(f, &box, kit.Small.In(ui.Money), e.chassis.Role, fmt.Sprint(e.chassis.Tonnes(), " t"))
	box.Min.Y += 2
	kit.Paragraph(f, &box, kit.Small.In(ui.Plain), e.chassis.Remark)
}

// drawSheet gauges the chassis against the best in the guide, and lists what it carries, as far as there is room.
func (e *guideEntry) drawSheet(kit *ui.Kit, f *render.Frame, box image.Rectangle, best guideFigures) {
	const labelRoom, valueRoom, gap = 30, 22, 3
	gauge := func(label, value string, figure, most int, ramp render.Ramp) {
		if figure == 0 {
			return
		}
		// A set piece is many times the rest, which a straight scale would flatten.
		ui.Gauge(f, render.Box(box.Min.X+labelRoom, box.Min.Y+1, box.Dx()-labelRoom-valueRoom, 3), geom.Sqrt(shareOf(figure, most)), ramp)
		f.Write(kit.Dim(), box.Min.X, box.Min.Y, labelRoom, label)
		kit.Row(f, &box, kit.Small.In(ui.Plain), "", value)
	}
	its, toughest := e.figures, max(best.legs, best.cockpit)
	gauge("Km/h", fmt.Sprint(its.speed), its.speed, best.speed, render.Cyan)
	gauge("Shield", thousands(its.shield), its.shield, best.shield, render.Cyan)
	gauge("Worth", thousands(its.worth), its.worth, best.worth, render.Yellow)
	if its.legs == 0 {
		gauge("Hull", thousands(its.cockpit), its.cockpit, toughest, render.Fire)
	} else {
		gauge("Legs", thousands(its.legs), its.legs, toughest, render.Fire)
		gauge("Cockpit", thousands(its.cockpit), its.cockpit, toughest, render.Fire)
		kit.Row(f, &box, kit.Small.In(ui.Bright), e.weakness(), "")
	}
	for _, list := range [...]struct {
		rows []sheetRow
		ink  render.Ink
	}{{e.devices, ui.Friend}, {e.guns, kit.Good.At(.76)}, {e.stages, ui.Plain}} {
		box.Min.Y += gap * min(len(list.rows), 1)
		for _, row := range list.rows {
			if font := kit.Small.Font; box.Dy() >= font.Height() {
				value := elided(kit, row.value, box.Dx()*2/3)
				kit.Row(f, &box, kit.Small.In(list.ink), elided(kit, row.label, box.Dx()-font.Width(value)-2), value)
			}
		}
	}
}

// weakness says which of the legs and the cockpit gives way sooner.
func (e *guideEntry) weakness() string {
	if its := e.figures; its.cockpit > 0 && its.cockpit < its.legs {
		return "Cockpit goes sooner"
	}
	return "Legs go sooner"
}

func (e *guideEntry) drawAdvice(kit *ui.Kit, f *render.Frame, box image.Rectangle) {
	box.Min.Y++
	if e.yields != nil {
		const headingRoom = 56 // pixels
		f.Write(kit.Small.In(ui.Friend).Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), elided(kit, "Yields: "+e.yields.Name, box.Dx()-headingRoom))
	}
	kit.Row(f, &box, kit.Small.In(ui.Money), "How to beat it", "")
	kit.Paragraph(f, &box, kit.Small.In(ui.Bright), cmp.Or(e.chassis.Advice, "Nothing is on file."))
}
