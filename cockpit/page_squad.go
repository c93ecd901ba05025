package cockpit

import (
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// orderKeys are the orders in few enough letters for two columns.
var orderKeys = [ai.OrderCount]string{
	ai.AttackTarget: "ATTACK", ai.IgnoreTarget: "IGNORE", ai.HelpMe: "HELP", ai.FormUp: "FORM",
	ai.GoThere: "GO TO", ai.HoldFire: "HOLD", ai.RadarSilence: "QUIET", ai.GoForLegs: "LEGS",
}

// orderBox returns where a line of the menu is, on the screen's own surface.
func orderBox(line int) image.Rectangle {
	const rows = 4
	return render.Box(line/rows*screenWidth/2, 9+line%rows*7, screenWidth/2, 7)
}

func (s surface) squad() {
	wingmates := s.sortie.Wingmates()
	switch {
	case s.switches.orders.open:
		s.orderList()
		return
	case len(wingmates) == 0:
		s.banner("NO WINGMATES", s.ramp.At(.5))
	}
	for i, w := range wingmates {
		y, condition := 2+i*15, worstCondition(w.Machine)
		ramp, _ := s.health(condition)
		s.write(2, y, render.Left, w.CallSign(), render.Cyan.At(.85))
		bar(s.f, s.box(screenWidth-19, y+1, 17, 3), ratio(condition, herc.Perfect), ramp)
		s.write(5, y+rowHeight, render.Left, doing(w), s.ramp.At(.62))
	}
}

func (s surface) orderList() {
	s.write(2, 2, render.Left, "TO "+s.recipientName(), render.Cyan.At(.85))
	for line, label := range orderKeys {
		box, ink := orderBox(line), s.ramp.At(.66)
		if s.standing(ai.SquadOrder(line)) {
			ink = render.Yellow.At(1)
		}
		if line == s.switches.orders.marked-1 {
			s.f.Fill(box.Add(s.area.Min), s.ramp.At(.3))
			s.write(1, screenHeight-7, render.Centre, ai.SquadOrder(line).String(), s.ramp.At(1))
		}
		s.write(box.Min.X+1, box.Min.Y+1, render.Left, numeral(line+1), render.Yellow.At(.8))
		s.write(box.Min.X+6, box.Min.Y+1, render.Left, label, ink)
	}
}

func doing(w mission.Wingmate) string {
	if w.Down() {
		return "DOWN"
	}
	return w.Order.String()
}

// worstCondition returns the condition of a machine's most damaged body section, or 0 if it is down.
func worstCondition(m *herc.Machine) herc.Condition {
	worst := herc.Perfect
	for s := range herc.BodySections {
		worst = min(worst, herc.ConditionOf(m.Grade(s)))
	}
	if m.Down() {
		return 0
	}
	return worst
}
