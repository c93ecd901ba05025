package sound

import (
	"math"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/synth"
)

// gun is how a weapon sounds.
type gun struct {
	patch *synth.Patch
	depth float32 // semitones below the patch
}

// gunsOf gives each weapon the patch that is named for it, or else its family's,
// which is deeper the more the weapon deals beside the rest of its family.
func gunsOf(weapons map[string]*herc.Weapon, sounds *assets.Sounds) map[*herc.Weapon]gun {
	const spread = 6 // semitones from the lightest of a family to the heaviest
	blow := func(w *herc.Weapon) int32 {
		return (int32(w.Payload.Armour) + int32(w.Payload.Shield)) * w.Barrels
	}
	lightest, heaviest := map[herc.Family]int32{}, map[herc.Family]int32{}
	for _, w := range weapons {
		if least, ok := lightest[w.Family]; !ok || blow(w) < least {
			lightest[w.Family] = blow(w)
		}
		heaviest[w.Family] = max(heaviest[w.Family], blow(w))
	}
	guns := make(map[*herc.Weapon]gun, len(weapons))
	for id, w := range weapons {
		g := gun{patch: sounds.Patches["fire-"+w.Family.String()]}
		if own := sounds.Patches["fire-"+id]; own != nil && own != g.patch {
			g.patch = own
		} else if least, most := lightest[w.Family], heaviest[w.Family]; most > least {
			g.depth = spread * (share(blow(w)-least, most-least) - 0.5)
		}
		guns[w] = g
	}
	return guns
}

func (h *hearing) hearEvents() {
	events := h.sortie.Events
	for i := range events {
		// A blast that wounds ten sections, or a gun with two barrels, makes one sound.
		e := &events[i]
		if e.Kind == combat.Footfall || !slices.ContainsFunc(events[:i], func(earlier combat.Event) bool {
			return earlier.Kind == e.Kind && earlier.Actor == e.Actor && earlier.Source == e.Source && earlier.Slot == e.Slot
		}) {
			h.hear(e)
		}
	}
}

func (h *hearing) hear(e *combat.Event) {
	own := e.Actor == h.self.ID
	switch e.Kind {
	case combat.Fired:
		g := h.guns[e.Weapon]
		h.mixer.Play(synth.World, g.patch, deeper(h.once(e.From, afield, own), g.depth))
	case combat.ShieldHeld:
		h.hit(e, shieldPatch(e), share(e.Drained, herc.Energy(heavyBlow)))
	case combat.ShieldFailed:
		if e.Drained > 0 { // or else it was down already
			h.hit(e, "shield-break", 0.5)
		}
	case combat.ArmourHit:
		h.hit(e, armourPatch(e.Weapon), share(e.Amount, heavyBlow))
	case combat.Penetrated:
		h.hit(e, "penetration", share(e.Amount, heavyBlow))
	case combat.InternalHit:
		h.play("sparks", when(own, 1))
	case combat.SectionLost:
		h.hit(e, "section-lost", 0.5)
	case combat.KnockedOff:
		h.hit(e, "knocked-off", 0.5)
	case combat.Killed:
		h.befall(e, "kill", farAndWide)
	case combat.Crippled:
		h.befall(e, "collapse", afield)
	case combat.Crashed:
		h.befall(e, "crash", farAndWide)
	case combat.GroundHit:
		h.play(groundPatch(e.Weapon), h.once(e.At, nearby, false))
	case combat.Footfall:
		h.footfall(e)
	case combat.Obstructed:
		h.play("bump", when(own, 1))
	case combat.Rammed:
		h.play("ram", h.once(e.At, farAndWide, own || e.Source == h.self.ID))
	case combat.ShellLanded:
		h.play("shell-burst", h.once(e.At, farAndWide, true))
	}
}

// heavyBlow is the damage at which a hit is at its loudest and deepest.
const heavyBlow herc.Damage = 1200

func shieldPatch(e *combat.Event) string {
	if e.Bulwark {
		return "bulwark-hit"
	}
	return "shield-hit"
}

func armourPatch(w *herc.Weapon) string {
	if w != nil && w.Family.UsesEnergy() {
		return "armour-burn"
	}
	return "armour-hit"
}

func groundPatch(w *herc.Weapon) string {
	if w != nil && w.Family.UsesEnergy() {
		return "ground-burn"
	}
	return "ground-hit"
}

// hit plays a blow of a weight from 0 to 1. The listener's own shots are heard
// to land however far off, since that is how a pilot tells shield from armour.
func (h *hearing) hit(e *combat.Event, patch string, weight float32) {
	const leastGain, mostFar = 0.45, 0.25
	play := h.once(e.At, afield, e.Actor == h.self.ID || e.Source == h.self.ID)
	switch h.self.ID {
	case e.Actor:
		if cockpit.FromShell(h.sortie.Events, e) { // from the burst, and not from whoever called it
			play.Pan = h.from(e.From, farAndWide).Pan * 0.7
		} else if a := h.sortie.Actor(e.Source); a != nil {
			play.Pan = h.from(a.Position, farAndWide).Pan * 0.7
		}
		play = deeper(play, 3)
		h.play("hull-thud", when(e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated, 0.4+0.6*weight))
	case e.Source:
		play.Gain, play.Far = max(play.Gain, leastGain), min(play.Far, mostFar)
	}
	h.play(patch, deeper(louder(play, 0.7+0.3*weight), 4*weight-2))
}

// befall plays something that happens to a whole machine.
func (h *hearing) befall(e *combat.Event, patch string, r reach) {
	if a := h.sortie.Actor(e.Actor); a != nil {
		h.play(patch, deeper(h.once(a.Position, r, a == h.self), 2*heft(a)))
	}
}

// heft returns a machine's weight in doublings from 50 tonnes, from -1.5 to 2.
func heft(a *combat.Actor) float32 {
	const middling = 50
	return float32(min(max(math.Log2(float64(a.Chassis.Tonnes())/middling), -1.5), 2))
}

// footfall is deeper and louder for a heavier machine. A lame one drags its worst leg, and comes down hard on the others.
func (h *hearing) footfall(e *combat.Event) {
	a := h.sortie.Actor(e.Actor)
	if a == nil {
		return
	}
	pace := share(max(a.Speed, -a.Speed), a.Chassis.Gait.TopRate)
	play := deeper(louder(h.once(e.At, nearby, a == h.self), (0.8+0.2*heft(a))*(0.7+0.3*pace)), 4*heft(a))
	if a.LegState != herc.Healthy {
		if a.Feet[a.WorstLeg()].At.Level() == e.At.Level() {
			h.play("limp", louder(play, 0.6+0.3*float32(a.LegState)))
			return
		}
		play = deeper(louder(play, 1.2), 1)
	}
	if a.Side == combat.Tally {
		h.play("footfall-tally", play)
	} else {
		h.play("footfall", play)
	}
}

// hearWreckage plays the fireballs that are new, and the debris that has just struck the ground.
func (h *hearing) hearWreckage() {
	blasts, fragments := 2, 1 // the most in one update
	for i := range h.sortie.Explosions {
		switch e := &h.sortie.Explosions[i]; {
		case e.Age > 0:
		case e.Big:
			h.play("explosion-big", h.once(e.At, farAndWide, false))
		case blasts > 0:
			blasts--
			h.play("explosion", h.once(e.At, farAndWide, false))
		}
	}
	for i := range h.sortie.Debris {
		const hardBounce = 300
		d := &h.sortie.Debris[i]
		if ground := h.sortie.Ground; d.At.Z > ground.Elevation(d.At) || d.Prior.Z == ground.Elevation(d.Prior) {
			continue
		}
		force := 0.4 + 0.6*share(d.Velocity.Z, hardBounce)
		if d.Gun != nil {
			h.play("gun-bounce", louder(h.once(d.At, farAndWide, false), force))
		} else if play := h.once(d.At, nearby, false); play.Gain > 0 && fragments > 0 {
			fragments--
			h.play("debris", louder(play, force))
		}
	}
}
