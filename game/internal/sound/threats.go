package sound

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/internal/synth"
)

// threats is the sounds that come before a blow. Each follows the battle's state, so it stops when the threat does.
type threats struct {
	aim, charge, whistle synth.Loop
}

func (h *hearing) hearThreats() {
	h.sustain(&h.threats.aim, "wind-up", h.windUp(combat.Aiming))
	h.sustain(&h.threats.charge, "charge", h.windUp(combat.Charging))
	h.sustain(&h.threats.whistle, "shell-fall", h.whistle())
}

// windUp is heard from the machine that has shown a signal to the listener for longest. It rises an octave by the time of the shot.
func (h *hearing) windUp(signal combat.Signal) synth.Play {
	const leastGain, mostFar = 0.55, 0.2 // it is a warning, so it carries from any range
	var first *combat.Actor
	for _, a := range h.sortie.Actors {
		if a.Controls.Signal == signal && cockpit.Attacking(a, h.self) && (first == nil || a.Shown > first.Shown) {
			first = a
		}
	}
	if first == nil || !h.self.Able() {
		return synth.Play{}
	}
	play, wound := h.from(first.Position, farAndWide), share(first.Shown, combat.WindUp)
	play.Gain, play.Far = max(play.Gain, leastGain)*(0.6+0.4*wound), min(play.Far, mostFar)
	return deeper(play, -12*wound)
}

// whistle is that of the shell that is loudest. It swells, and falls by an octave and a half, on the way down.
func (h *hearing) whistle() (loudest synth.Play) {
	for _, shell := range h.sortie.Shells {
		fallen := 1 - share(shell.Due, h.sortie.Rules.Barrage.Fall)
		if play := deeper(louder(h.from(shell.At, afield), 0.3+0.7*fallen), 18*fallen); play.Gain > loudest.Gain {
			loudest = play
		}
	}
	return loudest
}
