package sound

import (
	"scrapsiege/cockpit"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
)

// machinery is the sounds of the listener's own machine.
type machinery struct {
	hum, rattle, twist, elevation synth.Loop

	cold    float32 // from 1, as the reactor is lit, to 0
	load    float32 // from 0 to 1: how fast the reserve has lately been falling
	reserve herc.Energy
	running bool
}

const powerUpTime = float32(cockpit.PowerUpTicks) / cockpit.TicksPerSecond

func (h *hearing) powerUp() {
	h.machinery.cold = 1
	h.play("power-up", synth.Play{Gain: 1})
	h.play("systems-ready", synth.Play{Gain: 1, Delay: powerUpTime * 0.7})
}

func (h *hearing) hearMachinery() {
	const heavyDraw herc.Energy = 60 // in one update
	m, a := &h.machinery, h.self
	m.cold = max(m.cold-updateTime/powerUpTime, 0)
	m.load += (share(m.reserve-a.Reserve, heavyDraw) - m.load) * 0.3
	m.reserve = a.Reserve
	h.play("power-down", when(m.running && !a.Able() && a == h.sortie.Player, 1))
	m.running = a.Able()

	h.sustain(&m.hum, "reactor", deeper(when(m.running, 1-m.cold+0.3*m.load), m.sag(a.Machine)))
	h.sustain(&m.rattle, "reactor-rattle", when(m.running, float32(a.EngineState)/float32(herc.Heavy)))
	h.sustain(&m.twist, "servo-twist", servo(a.Twist, a.Chassis.Twist, m.running))
	h.sustain(&m.elevation, "servo-elevation", servo(a.Elevation, a.Chassis.Elevation, m.running))
}

// sag returns the semitones by which the reactor's hum is flat. Speed sharpens it.
func (m *machinery) sag(machine *herc.Machine) float32 {
	spent := 1 - share(machine.Reserve, herc.MaxReserve/2)
	pace := share(fixed.Abs(machine.Speed), machine.Chassis.Gait.TopRate)
	return 9*m.cold + 2.5*m.load + 2*spent + 2*float32(machine.EngineState) - 1.5*pace
}

// servo rises in pitch and level with a joint's speed.
func servo(joint herc.Joint, limits herc.Servo, powered bool) synth.Play {
	const stillBelow = 0.04
	speed := share(fixed.Abs(joint.Rate), limits.Rate)
	play := deeper(when(powered && speed > stillBelow, 0.3+0.7*speed), 7*(1-speed))
	play.Pan = 0.2 * float32(fixed.Sign(joint.Rate))
	return play
}
