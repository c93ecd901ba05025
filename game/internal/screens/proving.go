package screens

import (
	"fmt"
	"image"
	"slices"
	"time"

	"scrapsiege/game/internal/inspect"
	"scrapsiege/game/internal/proving"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// provingGround lets the player shoot a machine to pieces, one exact shot at a time.
type provingGround struct {
	*proving.Ground
	menu ui.Menu
	hand drag

	experiment int
	hint       string
	bearing    float32           // radians, from in front of the machine
	overlay    int               // index in overlayNames
	stride     int               // index in strides
	typing     string            // the label of the figure that digits are being added to
	setters    map[string]func() // by label: what takes a frame's typing into a figure
	firedAt    time.Duration
}

var (
	overlayNames = []string{"Target", "Hit volumes", "Links", "Plain"}
	strides      = []int{1, 10, 100, 1000}
)

func (a *App) openProvingGround() {
	ground, err := proving.New(a.lib, a.lib.Chassis[a.lib.FirstMission().Player.Chassis])
	if !a.report(err) {
		p := &provingGround{Ground: ground, setters: map[string]func(){}, bearing: -.6, menu: ui.Menu{Area: footOf(benchTube, 136)}}
		a.push(p)
		p.try(a, 0, ground.Actor().Chassis)
	}
}

func (p *provingGround) try(a *App, experiment int, chassis *herc.Chassis) {
	if hint, err := p.Try(proving.Experiments[experiment], chassis); !a.report(err) {
		p.experiment, p.hint = experiment, hint
	}
}

// neighbour returns the item of a list that is a step from another.
func neighbour[T comparable](list []T, item T, step int) T {
	return list[ui.Cycle(max(slices.Index(list, item), min(-step, 0)), step, len(list))]
}

func (p *provingGround) items(a *App) []ui.Item {
	return slices.Concat(p.machineItems(a), p.shotItems(a), []ui.Item{
		{Label: "Fire", Value: map[bool]string{false: "F", true: "RT"}[a.Input.UsingPad()], Ink: ui.Money, Choose: func() { p.fire(a) }},
		{Label: "Repair", Ink: ui.Money, Choose: func() { a.report(p.Repair()) }},
		a.back(),
	})
}

func (p *provingGround) machineItems(a *App) []ui.Item {
	subject := p.Actor()
	paces, pace := []string{"Stand", "Walk", "Run"}, 0
	if p.Running {
		pace = 2
	} else if p.Walking {
		pace = 1
	}
	shield := func(label string, half herc.Half) ui.Item {
		item := p.figure(a, label, int(subject.Shield.Charge[half]), func(n int) { p.Charge(half, herc.Energy(n)) })
		item.Ink = ui.Friend
		return item
	}
	return []ui.Item{
		{Label: "Try", Value: proving.Experiments[p.experiment].Name, Ink: ui.Money, Adjust: func(step int) {
			p.try(a, ui.Cycle(p.experiment, step, len(proving.Experiments)), subject.Chassis)
		}},
		{Label: "Machine", Value: subject.Chassis.Name, Adjust: func(step int) {
			p.try(a, p.experiment, neighbour(a.lib.ChassisList(), subject.Chassis, step))
		}},
		{Label: "Turn", Value: fmt.Sprint((geom.Floor(p.bearing/geom.Radians(1))%360 + 360) % 360), Adjust: func(step int) { p.bearing += geom.Radians(15) * float32(step) }},
		{Label: "Show", Value: overlayNames[p.overlay], Adjust: func(step int) { p.overlay = ui.Cycle(p.overlay, step, len(overlayNames)) }},
		{Label: "Pace", Value: paces[pace], Disabled: subject.Chassis.LegCount() == 0, Adjust: func(step int) {
			pace = ui.Cycle(pace, step, len(paces))
			p.Walking, p.Running = pace > 0, pace > 1
		}},
		shield("Front shield", herc.Front),
		shield("Rear shield", herc.Rear),
		{Label: "Recharge", Value: map[bool]string{false: "Off", true: "On"}[p.Recharge], Ink: ui.Friend, Adjust: func(int) { p.Recharge = !p.Recharge }},
	}
}

func (p *provingGround) shotItems(a *App) []ui.Item {
	at := "At"
	if p.Target.Inside {
		at = "Inside"
	}
	return []ui.Item{
		{Label: "Gun", Value: p.Weapon.Name, Adjust: func(step int) { p.Load(neighbour(p.Weapons(), p.Weapon, step)) }},
		p.figure(a, "To shield", int(p.Payload.Shield), func(n int) { p.LoadRound(herc.Energy(n), p.Payload.Armour) }),
		p.figure(a, "To armour", int(p.Payload.Armour), func(n int) { p.LoadRound(p.Payload.Shield, herc.Damage(n)) }),
		{Label: "Figures step by", Value: fmt.Sprint(strides[p.stride]), Adjust: func(step int) { p.stride = ui.Cycle(p.stride, step, len(strides)) }},
		{Label: "From", Value: inspect.HalfName(p.From), Adjust: func(int) { p.From = 1 - p.From }},
		{Label: at, Value: p.TargetName(), Adjust: func(step int) { p.Target = neighbour(p.Targets(), p.Target, step) }},
	}
}

// figure is an item whose number can be stepped, typed or erased.
func (p *provingGround) figure(a *App, label string, value int, set func(int)) ui.Item {
	p.setters[label] = func() {
		for _, digit := range a.Input.Typed {
			if digit >= '0' && digit <= '9' {
				if p.typing != label || value > proving.MaxAmount/10 {
					value = 0
				}
				p.typing, value = label, value*10+int(digit-'0')
				set(value)
			}
		}
		if a.Input.Erase() {
			set(0)
		}
	}
	return ui.Item{Label: label, Value: fmt.Sprint(value), Adjust: func(step int) { set(value + step*strides[p.stride]) }}
}

func (p *provingGround) fire(a *App) {
	p.Fire()
	p.firedAt, p.typing = a.clock, ""
}

func (p *provingGround) step(a *App) {
	p.Play(min(a.Input.Elapsed, longestStep))
	p.bearing += p.hand.spin(a.Input)
	if press := a.Input.NewPress(); press == "key:F" || press == "pad:RT" {
		p.fire(a)
	}
	items := p.items(a)
	marked := p.menu.Current(items).Label
	if marked != p.typing {
		p.typing = ""
	}
	if takeDigits := p.setters[marked]; takeDigits != nil {
		takeDigits()
	}
	a.run(&p.menu, items)
}

func (p *provingGround) draw(a *App, f *render.Frame) {
	caption := benchWindow.Inset(3)
	caption.Max.Y = caption.Min.Y + a.lib.Small.Lines(p.hint, caption.Dx())*a.lib.Small.Leading()
	area := benchWindow.Inset(2)
	area.Min.Y = caption.Max.Y
	p.Draw(f, area, p.bearing, benchWindow.Max.Y)
	p.drawOverlay(a, inspect.Overlay{Frame: f, View: p.View(area, p.bearing), Machine: p.Actor().Machine})
	f.Fill(image.Rect(benchWindow.Min.X, benchWindow.Min.Y, benchWindow.Max.X, caption.Max.Y+1), render.Steel.At(.04))
	f.Wrap(a.kit.Small.In(ui.Bright), caption, p.hint)

	a.drawBench(f, "Proving ground", p.Actor().Chassis.Role)
	p.drawState(a, f)
	p.menu.Draw(f, a.kit, p.items(a))
	desk := benchDesk
	a.kit.Row(f, &desk, a.kit.Small.In(ui.Money), p.TargetName(), p.targetState())
	a.kit.Rule(f, desk, desk.Min.Y-1)
	desk.Min.Y++
	if p.Last.Account == nil {
		f.Wrap(a.kit.Dim(), desk, "What each shot does is told here. Type a figure to set it exactly. Drag the picture to turn it.")
	}
	a.drawAccount(f, desk, p.Last.Account)
}

func (p *provingGround) drawOverlay(a *App, o inspect.Overlay) {
	const shotShown = 900 * time.Millisecond
	section := p.Target.Section
	if p.Target.Inside {
		section = herc.SectionCount
	}
	switch overlayNames[p.overlay] {
	case "Plain":
		return
	case "Hit volumes":
		o.Volumes()
	case "Links":
		o.Frame.Darken(benchWindow, .6)
		o.Links(section)
		return
	}
	if hit := p.Last.Hit; hit != nil && a.clock-p.firedAt < shotShown && !p.Walking {
		o.Hit(hit)
	} else if !p.Target.Inside && o.Machine.Present[section] {
		o.Volume(section, ui.Money, false)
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
func (p *provingGround) drawState(a *App, f *render.Frame) {
	m, box := p.Actor().Machine, benchTube
	box.Min.Y--
	row := func(label, value string, bad bool) {
		ink := ui.Bright
		if bad {
			ink = ui.Warning
		}
		f.Write(a.kit.Small.In(ink).Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), value)
		a.kit.Row(f, &box, a.kit.Dim(), label, "")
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
	row("Power", fmt.Sprintf("%d, reserve %s", m.Generation(), ui.Figure(m.Reserve)), m.EngineState != herc.Healthy)
	worth := ui.Figure(p.Worth())
	if p.Last.Cost > 0 {
		worth = fmt.Sprintf("(-%s) %s", ui.Figure(p.Last.Cost), worth)
	}
	row("Salvage", worth, p.Last.Cost > 0)
	a.kit.Rule(f, box, box.Min.Y+2)
}
