package screens

import (
	"image"
	"testing"
	"time"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/provingground"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

// tester is a player at the proving ground, who works its menu with one kind of device.
type tester struct {
	*player
	ground *provingGround
	device string
}

func newTester(t *testing.T, device string) tester {
	p := newPlayer(t)
	if device == "pad" {
		p.plugInPad()
	}
	p.choose("Proving ground")
	p.expect("provingGround")
	g := tester{p, p.app.nav.top().(*provingGround), device}
	g.pick("Machine", fixture.Samson(t).Name)
	return g
}

func (g tester) line(label string) (at image.Rectangle, value string) {
	for i, item := range g.ground.items(g.app.ctx) {
		if item.Label == label || label == "At" && item.Label == "Inside" {
			return g.ground.menu.Line(i), item.Value
		}
	}
	g.Fatalf("there is no item %q", label)
	return at, ""
}

func (g tester) value(label string) string {
	_, value := g.line(label)
	return value
}

func (g tester) nudge(label string, forward bool) {
	at, _ := g.line(label)
	if g.device == "mouse" {
		g.click(image.Pt(map[bool]int{false: at.Min.X + 8, true: at.Max.X - 3}[forward], at.Min.Y+3))
		return
	}
	if label != "At" || g.app.Place().Item != "Inside" {
		g.mark(label)
	}
	g.tap(input.Control(map[string]string{"keys": "key:Arrow", "pad": "pad:"}[g.device] + map[bool]string{false: "Left", true: "Right"}[forward]))
}

func (g tester) pick(label, value string) {
	for n := 0; g.value(label) != value; n++ {
		g.nudge(label, true)
		if n > 60 {
			g.Fatalf("%s cannot be set to %s", label, value)
		}
	}
}

// dial types a figure, or without a keyboard steps to it.
func (g tester) dial(label, figure string) {
	if g.device == "keys" {
		g.mark(label)
		g.devices.Typed = []rune(figure)
		g.step()
	}
	number := func(text string) (n int) {
		for _, digit := range text {
			n = n*10 + int(digit-'0')
		}
		return n
	}
	for _, stride := range []string{"1000", "100", "10", "1"} {
		for gap := func() int { return number(figure) - number(g.value(label)) }; max(gap(), -gap()) >= number(stride); {
			g.pick("Figures step by", stride)
			g.nudge(label, gap() > 0)
		}
	}
}

func (g tester) press(label string) {
	if at, _ := g.line(label); g.device == "mouse" {
		g.click(at.Min.Add(image.Pt(9, 3)))
	} else {
		g.choose(label)
	}
	g.look()
}

func (g tester) shoot(armour, target string) {
	g.dial("To armour", armour)
	g.pick("At", target)
	g.press("Fire")
}

func TestTheFourExperimentsCanBeDoneByHandWithEachDevice(t *testing.T) {
	for _, device := range []string{"keys", "mouse", "pad"} {
		t.Run(device, func(t *testing.T) {
			g := newTester(t, device)
			subject := func() *herc.Machine { return g.ground.Actor().Machine }

			g.dial("To shield", "60")
			g.dial("Front shield", "60")
			g.shoot("360", "left thigh")
			fixture.Equal(t, "damage behind a shield of 60", subject().Armour[herc.LeftThigh], 0)
			g.dial("Front shield", "59")
			g.wait(time.Second)
			g.press("Fire")
			fixture.Equal(t, "damage behind a shield of 59", subject().Armour[herc.LeftThigh], 360)

			g.press("Repair")
			g.shoot("149", "left thigh")
			fixture.Equal(t, "worth after 149", subject().SectionWorth(herc.LeftThigh), 1925)
			g.press("Repair")
			g.shoot("150", "left thigh")
			fixture.Equal(t, "worth after 150", subject().SectionWorth(herc.LeftThigh), 0)

			g.press("Repair")
			g.shoot("9150", "left foot")
			fixture.Equal(t, "lost with the foot", g.ground.Last.Hit.Lost(), []herc.Section{herc.LeftFoot})
			footless := g.ground.Worth()
			g.press("Repair")
			g.shoot("9150", "left thigh")
			fixture.Equal(t, "lost with the thigh", g.ground.Last.Hit.Lost(), []herc.Section{herc.LeftThigh, herc.LeftShin, herc.LeftFoot})
			if !subject().Disabled || g.ground.Worth() >= footless {
				t.Errorf("without a leg it is worth %d, and without a foot %d", g.ground.Worth(), footless)
			}

			g.press("Repair")
			g.shoot("400", "engine")
			g.shoot("200", "engine")
			fixture.Equal(t, "power after 400 and 200", subject().Generation(), 9)
			g.press("Repair")
			g.shoot("600", "engine")
			fixture.Equal(t, "power after 600", subject().Generation(), 3)
		})
	}
}

func TestAHurtLegSlowsTheMachineOnTheProvingGround(t *testing.T) {
	g := newTester(t, "keys")
	g.pick("Pace", "Run")
	g.wait(4 * time.Second)
	sound := g.ground.Actor().Speed
	g.shoot("2000", "left leg drive")
	g.wait(2 * time.Second)
	if g.ground.Actor().Speed > sound/2 || g.ground.Actor().Speed == 0 {
		t.Errorf("its pace went from %d to %d", sound, g.ground.Actor().Speed)
	}
}

func TestEveryMachineWeaponAndPartFitsOnTheProvingGround(t *testing.T) {
	g := newTester(t, "keys")
	p, weapons := g.ground, g.ground.Weapons()
	for _, w := range weapons {
		p.Load(w)
		g.look()
	}
	for i, chassis := range g.app.lib.ChassisList() {
		p.try(i%len(provingground.Experiments), chassis)
		p.overlay = i % len(overlayNames)
		p.LoadRound(provingground.MaxAmount, provingground.MaxAmount)
		for j, target := range p.Targets() {
			p.Target = target
			if j%6 == i%6 {
				p.fire(g.app.ctx)
				g.look()
			}
		}
	}
}

func TestTheFireKeyFiresEachExperimentAndItsAccountFits(t *testing.T) {
	g := newTester(t, "keys")
	for _, e := range provingground.Experiments[1:] {
		g.pick("Try", e.Name)
		fixture.Equal(t, e.Name+": an account before the shot", g.ground.Last.Account != nil, false)
		g.tap("key:F")
		fixture.Equal(t, e.Name+": an account after it", g.ground.Last.Account != nil, true)
		g.look()
		g.wait(5 * time.Second)
		g.look()
	}
}
