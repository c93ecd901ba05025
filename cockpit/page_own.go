package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// zone is a group of sections with one gauge, which shows the worst of them.
type zone struct {
	letter      string
	first, last herc.Section
}

var zones = [...]zone{
	{"C", herc.FrontCockpit, herc.RearCockpit}, {"A", herc.LeftBracket, herc.RightShoulder},
	{"T", herc.Torso, herc.Torso}, {"L", herc.LeftThigh, herc.RearRightFoot},
}

// zoneGauges draws a gauge for each zone that a machine has.
func (s surface) zoneGauges(m *herc.Machine, y int) {
	for _, z := range zones {
		worst, built := herc.Perfect, false
		for section := z.first; section <= z.last; section++ {
			worst, built = min(worst, herc.ConditionOf(m.Grade(section))), built || len(m.Section(section).Guards) > 0
		}
		if built {
			ramp, _ := s.health(worst)
			s.gauge(y, z.letter, ratio(worst, herc.Perfect), ramp)
			y += rowHeight
		}
	}
}

func (s surface) gauge(y int, letter string, share float32, ramp render.Ramp) {
	const column = DiagramWidth + 4
	s.write(column, y, render.Left, letter, ramp.At(.75))
	bar(s.f, s.box(column+5, y+1, 17, 3), share, ramp)
}

func (s surface) armour() {
	inks := ColourByDamage(s.self.Machine, s.ramp)
	s.diagram(s.self, image.Pt(2, 8), true, &inks)
	s.write(2, 1, render.Left, s.self.Chassis.Name, s.ramp.At(.85))
	s.zoneGauges(s.self.Machine, s.listEquipment())
}

// listEquipment names what is stowed, at the foot of the gauges' column, and returns the row at which the gauges then begin.
func (s surface) listEquipment() (gaugesAt int) {
	const usual = 14
	y := screenHeight
	for place := len(s.self.Stowage) - 1; place >= 0; place-- {
		if e := s.self.Stowage[place]; e != nil {
			y -= rowHeight
			s.write(DiagramWidth+2, y, render.Right, e.Label, render.Cyan.At(.8))
		}
	}
	return min(usual, y-len(zones)*rowHeight-1)
}

func (s surface) internals() {
	const rows, columnWidth = 5, screenWidth / 2
	for i := range herc.RearLeftLeg {
		if s.self.Capacity(i) == 0 {
			continue
		}
		x, y := 2+int(i%2)*columnWidth, 1+int(i/2)*screenHeight/rows
		condition := herc.ConditionOf(s.self.Wear(i))
		ramp, level := s.health(condition)
		s.write(x, y, render.Left, internalLabels[i], ramp.At(level))
		bar(s.f, s.box(x, y+6, columnWidth-4, 2), ratio(condition, herc.Perfect), ramp)
	}
}

// weaponState details the selected weapon, and the power that there is for it.
func (s surface) weaponState() {
	fitting, mount := s.self.Loadout[s.switches.selected], &s.self.Mounts[s.switches.selected]
	if fitting.Weapon == nil {
		s.banner("NO WEAPON", s.ramp.At(.5))
		return
	}
	weapon, y := fitting.Weapon, 1
	row := func(label, value string, ink render.Ink) {
		y += rowHeight
		s.write(2, y+1, render.Left, label, s.ramp.At(.52))
		s.write(2, y+1, render.Right, value, ink)
	}
	bright, condition := s.ramp.At(.85), herc.ConditionOf(s.self.Grade(s.switches.selected.Section()))
	s.write(2, y, render.Left, weapon.Name, s.ramp.At(1))
	row("STATE", numeral(condition)+"%", s.healthInk(condition))
	row("RANGE", numeral(weapon.Range.Metres())+"M", bright)
	switch {
	case weapon.Family.UsesEnergy():
		row("CHARGE", numeral(mount.Charge), bright)
		row("SET TO", numeral(mount.Setting), bright)
	case weapon.Family == herc.Missile:
		row("LEFT", numeral(mount.Rounds/weapon.Full), bright)
		row("SEEK", fitting.Seeker.String(), bright)
	case weapon.Family == herc.Cannon:
		row("LEFT", numeral(mount.Rounds/weapon.Full), bright)
	}
	y = 1 + 4*rowHeight + 1
	output := bright
	if s.self.EngineState != herc.Healthy {
		output = render.Fire.At(.6)
	}
	row("REACTOR", "+"+numeral(s.self.Generation()), output)
	row("RESERVE", numeral(s.self.Reserve-herc.ReserveFloor), bright)
}
