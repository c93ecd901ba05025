package screens

import (
	"fmt"
	"slices"
	"time"

	"scrapsiege/assets"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/sortie/provingground"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// provingGround lets the player shoot a machine to pieces, one exact shot at a time.
type provingGround struct {
	lib     *assets.Library
	nav     *navigator
	dialogs *prompter

	*provingground.Ground
	menu     ui.Menu
	dragging drag

	experiment int
	hint       string
	bearing    float32 // radians, from in front of the machine
	overlay    int     // index in overlayNames
	stride     int     // index in strides
	typing     string  // the label of the figure that digits are being added to
	firedAt    time.Duration
}

// What may be drawn over the machine.
const (
	showTarget = iota
	showVolumes
	showLinks
	showNothing
)

var (
	overlayNames = []string{showTarget: "Target", showVolumes: "Hit volumes", showLinks: "Links", showNothing: "Nothing"}
	strides      = []int{1, 10, 100, 1000}
)

func newProvingGround(lib *assets.Library, nav *navigator, dialogs *prompter, ground *provingground.Ground) *provingGround {
	return &provingGround{
		lib: lib, nav: nav, dialogs: dialogs,
		Ground: ground, bearing: -.6, menu: ui.Menu{Area: bottomRows(benchTube, 136)},
	}
}

func (p *provingGround) try(experiment int, chassis *herc.Chassis) {
	if hint, err := p.Try(provingground.Experiments[experiment], chassis); !p.dialogs.report(err) {
		p.experiment, p.hint = experiment, hint
	}
}

func (p *provingGround) items(ctx *frameContext) []ui.Item {
	return slices.Concat(p.machineItems(), p.shotItems(), []ui.Item{
		{Label: "Fire", Value: map[bool]string{false: "F", true: "RT"}[ctx.input.UsingPad()], Ink: ui.Money, Choose: func() { p.fire(ctx) }},
		{Label: "Repair", Ink: ui.Money, Choose: func() { p.dialogs.report(p.Repair()) }},
		p.nav.backItem(),
	})
}

func (p *provingGround) machineItems() []ui.Item {
	subject := p.Actor()
	paces, pace := []string{"Stand", "Walk", "Run"}, 0
	if p.Running {
		pace = 2
	} else if p.Walking {
		pace = 1
	}
	return []ui.Item{
		{Label: "Try", Value: provingground.Experiments[p.experiment].Name, Ink: ui.Money, Adjust: func(step int) {
			p.try(ui.Cycle(p.experiment, step, len(provingground.Experiments)), subject.Chassis)
		}},
		{Label: "Machine", Value: subject.Chassis.Name, Adjust: func(step int) {
			p.try(p.experiment, next(p.lib.ChassisList(), subject.Chassis, step))
		}},
		{Label: "Turn", Value: fmt.Sprint((geom.Floor(p.bearing/geom.Radians(1))%360 + 360) % 360), Adjust: func(step int) { p.bearing += geom.Radians(15) * float32(step) }},
		{Label: "Show", Value: overlayNames[p.overlay], Adjust: func(step int) { p.overlay = ui.Cycle(p.overlay, step, len(overlayNames)) }},
		{Label: "Pace", Value: paces[pace], Disabled: subject.Chassis.LegCount() == 0, Adjust: func(step int) {
			pace = ui.Cycle(pace, step, len(paces))
			p.Walking, p.Running = pace > 0, pace > 1
		}},
		p.item(p.dials()[0], ui.Friend),
		p.item(p.dials()[1], ui.Friend),
		{Label: "Recharge", Value: map[bool]string{false: "Off", true: "On"}[p.Recharge], Ink: ui.Friend, Adjust: func(int) { p.Recharge = !p.Recharge }},
	}
}

func (p *provingGround) shotItems() []ui.Item {
	at := "At"
	if p.Target.Inside {
		at = "Inside"
	}
	return []ui.Item{
		{Label: "Gun", Value: p.Weapon.Name, Adjust: func(step int) { p.Load(next(p.Weapons(), p.Weapon, step)) }},
		p.item(p.dials()[2], 0),
		p.item(p.dials()[3], 0),
		{Label: "Figures step by", Value: fmt.Sprint(strides[p.stride]), Adjust: func(step int) { p.stride = ui.Cycle(p.stride, step, len(strides)) }},
		{Label: "From", Value: hitreport.HalfName(p.From), Adjust: func(int) { p.From = 1 - p.From }},
		{Label: at, Value: p.TargetName(), Adjust: func(step int) { p.Target = next(p.Targets(), p.Target, step) }},
	}
}

// dial is a figure that can be stepped, typed or erased.
type dial struct {
	label string
	value int
	set   func(int)
}

func (p *provingGround) dials() [4]dial {
	charge := p.Actor().Shield.Charge
	return [...]dial{
		{"Front shield", int(charge[herc.Front]), func(n int) { p.Charge(herc.Front, herc.Energy(n)) }},
		{"Rear shield", int(charge[herc.Rear]), func(n int) { p.Charge(herc.Rear, herc.Energy(n)) }},
		{"To shield", int(p.Payload.Shield), func(n int) { p.LoadRound(herc.Energy(n), p.Payload.Armour) }},
		{"To armour", int(p.Payload.Armour), func(n int) { p.LoadRound(p.Payload.Shield, herc.Damage(n)) }},
	}
}

func (p *provingGround) item(d dial, ink render.Ink) ui.Item {
	return ui.Item{Label: d.label, Value: fmt.Sprint(d.value), Ink: ink, Adjust: func(step int) {
		p.typing = ""
		d.set(d.value + step*strides[p.stride])
	}}
}

// takeDigits starts a new figure with the first digit that is typed, and adds those that follow to it.
func (p *provingGround) takeDigits(in *input.State, d dial) {
	for _, digit := range in.Typed {
		if digit < '0' || digit > '9' {
			continue
		}
		if p.typing != d.label || d.value > provingground.MaxAmount/10 {
			d.value = 0
		}
		p.typing, d.value = d.label, d.value*10+int(digit-'0')
		d.set(d.value)
	}
	if in.Erase() {
		d.set(0)
	}
}

func (p *provingGround) fire(ctx *frameContext) {
	p.Fire()
	ctx.sound.Cue(sound.Scrap)
	p.firedAt, p.typing = ctx.clock, ""
}

func (p *provingGround) step(ctx *frameContext) {
	p.Play(min(ctx.input.Elapsed, longestStep))
	p.bearing += p.dragging.spin(ctx.input)
	if ctx.input.PressedShortcut(input.TestFire) {
		p.fire(ctx)
	}
	items := p.items(ctx)
	marked := p.menu.Current(items).Label
	if marked != p.typing {
		p.typing = ""
	}
	for _, d := range p.dials() {
		if d.label == marked {
			p.takeDigits(ctx.input, d)
		}
	}
	ctx.menus.stepOrBack(&p.menu, items)
}
