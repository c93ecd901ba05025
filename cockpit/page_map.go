package cockpit

import (
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// plotGround draws the scenery as contours lit from the top, over a grid, and hatches what is off the map.
func (c *Cockpit) plotGround(f *render.Frame, ch *chart) {
	const contour, grid = 4000, 40_000
	origin, column, row := ch.axes()
	ground, ramp := c.sortie.Ground, c.good()
	terrace := func(p fixed.Vec) fixed.Length { return (ground.Height(p) + contour - 100) / contour }
	square := func(p fixed.Vec) fixed.Length { return (p.X+100*grid)/grid + (p.Y+100*grid)/grid*1000 }
	for y := range ch.area.Dy() {
		for x := range ch.area.Dx() {
			at := origin.Add(column.Mul(float32(x))).Add(row.Mul(float32(y)))
			here, above, left := onGround(at), onGround(at.Sub(row)), onGround(at.Sub(column))
			level := float32(.07)
			switch height := terrace(here); {
			case !ground.Contains(here):
				level = .14 * float32((x+y)&3/3)
			case height > 0 && (height > terrace(above) || height > terrace(left)):
				level = .58
			case height > 0:
				level = .22 + .04*float32(min(height, 4))
			case square(here) != square(above) || square(here) != square(left):
				level = .15
			}
			f.Set(ch.area.Min.X+x, ch.area.Min.Y+y, ramp.At(level))
		}
	}
}

// plotGoals marks each open objective that has a place with a diamond, and with its number if there is room.
func (c *Cockpit) plotGoals(f *render.Frame, ch *chart, numbered bool) {
	inner, ink := ch.area.Inset(4), render.Khaki.At(1)
	for i, goal := range c.sortie.Goals() {
		if !goal.Placed || goal.State != mission.Open {
			continue
		}
		p := ch.pixel(goal.At)
		p = image.Pt(max(inner.Min.X, min(p.X, inner.Max.X-1)), max(inner.Min.Y, min(p.Y, inner.Max.Y-1)))
		for _, side := range [...]int{-3, 3} {
			f.Line(p.X+side, p.Y, p.X, p.Y-3, ink)
			f.Line(p.X+side, p.Y, p.X, p.Y+3, ink)
		}
		if numbered {
			f.Write(render.Pen{Font: c.Small, Ink: ink, Shadow: true}, p.X+5, p.Y-2, 8, numeral(i+1))
		}
	}
}

func (s surface) localMap() {
	scope := s.scope()
	s.plotGround(s.f, &scope)
	s.plotGoals(s.f, &scope, false)
	s.plotActors(s.f, &scope, 0)
	s.write(1, screenHeight-6, render.Right, numeral(radarRanges[s.radarRange].Metres()), s.ramp.At(.85))
}

// MapPanes returns the parts of the screen that DrawMap fills: the chart, the lists beside it, and the help below.
func MapPanes() (field, lists, foot image.Rectangle) {
	return render.Box(4, 4, 206, 172), image.Rect(214, 4, render.Width-4, 176), image.Rect(4, 180, render.Width-4, render.Height-3)
}

// tactical returns the chart of the whole field, with north up.
func (c *Cockpit) tactical() chart {
	area, _, _ := MapPanes()
	return chart{area: area, perUnit: float32(area.Dx()) / float32(2*c.sortie.Ground.Extent())}
}

// DrawMap fills its panes with the tactical map, the objectives and the squad. help goes along the foot.
func (c *Cockpit) DrawMap(f *render.Frame, cursor image.Point, help string) {
	ch, ramp := c.tactical(), c.good()
	f.Palette = &c.Environment.Palette
	_, side, foot := MapPanes()
	f.Fill(side, ramp.At(0))
	f.Fill(foot, ramp.At(0))
	c.plotGround(f, &ch)
	c.plotGoals(f, &ch, true)
	blind := c.mapIsBlind()
	if blind {
		caption := render.Box(centre(ch.area).X-45, ch.area.Min.Y+10, 90, 9)
		f.Fill(caption, render.Red.At(.08))
		f.Write(c.pen(render.Red.At(.9)).Aligned(render.Centre), caption.Min.X, caption.Min.Y+2, caption.Dx(), sensorFault)
		c.plotSelf(f, &ch)
	} else {
		c.plotActors(f, &ch, 0)
	}
	f.Write(c.pen(ramp.At(.7)).Aligned(render.Centre), ch.area.Min.X, ch.area.Min.Y+2, ch.area.Dx(), "N")

	side = side.Inset(3)
	f.Write(render.Pen{Font: c.Large, Ink: ramp.At(.9)}, side.Min.X, side.Min.Y, side.Dx(), "OBJECTIVES")
	wingmates := c.sortie.Wingmates()
	squadTop := side.Max.Y - (len(wingmates)*2+1)*c.Small.Leading()
	goalsEnd := c.listGoals(f, image.Rect(side.Min.X, side.Min.Y+12, side.Max.X, squadTop))
	c.drawKey(f, image.Rect(side.Min.X, goalsEnd, side.Max.X, squadTop-4))
	if len(wingmates) > 0 {
		f.Write(c.pen(render.Yellow.At(.9)), side.Min.X, squadTop, side.Dx(), "ORDERS TO "+c.recipientName())
	}
	for i, w := range wingmates {
		y := squadTop + (2*i+1)*c.Small.Leading()
		f.Write(c.pen(render.Cyan.At(.85)), side.Min.X, y, side.Dx(), nameOf(w.Actor))
		if blind {
			continue
		}
		f.Write(c.pen(ramp.At(.6)), side.Min.X+4, y+rowHeight, side.Dx()-4, doing(w))
		ramp, _ := c.health(worstCondition(w.Machine))
		bar(f, render.Box(side.Max.X-25, y+1, 25, 3), ratio(worstCondition(w.Machine), 100), ramp)
	}
	f.Wrap(c.pen(ramp.At(.66)).Aligned(render.Centre), foot.Inset(2), help)
	for _, arm := range [...]int{-5, 2} {
		f.Rect(cursor.X+arm, cursor.Y, 4, 1, render.Yellow.At(1))
		f.Rect(cursor.X, cursor.Y+arm, 1, 4, render.Yellow.At(1))
	}
}

// drawKey says what the map's colours mean, at the foot of a box that has room.
func (c *Cockpit) drawKey(f *render.Frame, box image.Rectangle) {
	key := [...]struct {
		ink     render.Ink
		meaning string
	}{
		{c.good().At(1), "YOU"}, {render.Cyan.At(.85), "FRIEND"}, {render.Fire.At(.55), "ENEMY"}, {render.Khaki.At(.5), "LAST SEEN HERE"},
	}
	top := box.Max.Y - len(key)*c.Small.Leading()
	if top < box.Min.Y {
		return
	}
	for i, row := range key {
		y := top + i*c.Small.Leading()
		f.Rect(box.Min.X, y+1, 3, 3, row.ink)
		f.Write(c.pen(c.good().At(.5)), box.Min.X+8, y, box.Dx()-8, row.meaning)
	}
}

// listGoals returns the row below the last that it wrote.
func (c *Cockpit) listGoals(f *render.Frame, box image.Rectangle) int {
	for i, goal := range c.sortie.Goals() {
		ink, mark := render.Khaki.At(.95), numeral(i+1)
		switch {
		case goal.State == mission.Met:
			ink, mark = c.good().At(.5), "+"
		case goal.State == mission.Failed:
			ink, mark = render.Red.At(.65), "X"
		case goal.Bonus:
			ink = render.Yellow.At(.8)
		}
		text := box
		text.Min.X += 8
		if box.Min.Y = f.Wrap(c.pen(ink), text, goal.Text) + 2; box.Min.Y > text.Min.Y+2 {
			f.Write(c.pen(ink), box.Min.X, text.Min.Y, 8, mark)
		}
	}
	return box.Min.Y
}

// ClickMap sends the squad to attack the enemy at a point of the tactical map, or else to go there.
func (c *Cockpit) ClickMap(p image.Point) {
	ch := c.tactical()
	if !p.In(ch.area) {
		c.NextRecipient()
		return
	}
	const reach = 5 // pixels
	directive := mission.Directive{Order: ai.GoThere, To: c.orders.to, Place: ch.place(p)}
	for _, a := range c.sortie.Actors {
		if contact, known := c.sortie.Contact(a.ID); known && a.Able() && a.Side != c.self.Side && !c.mapIsBlind() &&
			ch.pixel(contact.At).In(image.Rectangle{p, p}.Inset(-reach)) {
			directive.Order, directive.Target = ai.AttackTarget, a.ID
			c.choose(a.ID)
		}
	}
	c.sortie.Give(directive)
}
