package sound

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/synth"
)

// instruments is the cockpit's tones and warnings. Each stands for something that the cockpit shows.
type instruments struct {
	stage
	sortie *mission.Sortie
	dash   *cockpit.Cockpit // may be nil

	shown       readings
	lock, alarm synth.Loop
	seeking     float32 // from 0 to 1, at which the seeker pips
	hush        float32 // seconds until another warning may sound
}

// readings is what the cockpit shows, so far as a change in it is heard.
type readings struct {
	target      combat.ActorID
	locked      bool
	failures    int
	impairment  herc.Impairment // of the legs and the engine together
	drained     bool
	met, failed int // objectives
}

func newInstruments(on stage, sortie *mission.Sortie, dash *cockpit.Cockpit) instruments {
	in := instruments{stage: on, sortie: sortie, dash: dash}
	if dash != nil {
		in.shown = in.read()
	}
	return in
}

func (in *instruments) read() readings {
	self := in.sortie.Player
	r := readings{
		target: in.dash.Target, locked: in.dash.Locking() == 1, failures: in.dash.Failures(),
		impairment: self.LegState + self.EngineState,
		drained:    self.Reserve <= herc.ReserveFloor || in.shown.drained && self.Reserve < 2*herc.ReserveFloor,
	}
	for _, goal := range in.sortie.Goals() {
		switch goal.State {
		case mission.Met:
			r.met++
		case mission.Failed:
			r.failed++
		default:
		}
	}
	return r
}

// observe is told whether the listener is in the cockpit's own machine.
func (in *instruments) observe(inside bool) {
	if in.dash == nil {
		return
	}
	was, now := in.shown, in.read()
	in.shown, in.hush = now, in.hush-updateTime
	live := inside && in.sortie.Player.Able()
	in.sustain(&in.lock, "lock-held", when(live && now.locked, 1))
	in.sustain(&in.alarm, "warn-missile", when(live && in.dash.Threatened(), 1))
	if !live {
		return
	}
	in.seek()
	in.play("target", when(now.target != was.target && now.target != combat.Nobody, 1))
	in.play("lock-lost", when(was.locked && !now.locked, 1))
	in.play("display-fail", when(now.failures > was.failures, 1))
	in.play("display-return", when(now.failures < was.failures, 1))
	in.play("objective-met", when(now.met > was.met, 1))
	in.play("objective-failed", when(now.failed > was.failed, 1))
	if patch := in.warning(was, now); patch != "" && in.hush <= 0 {
		const rest = 1.5 // seconds, so that warnings never pile up
		in.hush = rest
		in.play(patch, synth.Play{Gain: 1, Delay: 0.15}) // clear of the blow that caused it
	}
}

// seek pips faster and higher as the brackets close.
func (in *instruments) seek() {
	progress := in.dash.Locking()
	if progress == 0 || progress == 1 {
		in.seeking = 1
		return
	}
	if in.seeking += 0.25 + 0.5*progress; in.seeking >= 1 {
		in.seeking = 0
		in.play("lock-seek", synth.Play{Gain: 1, Pitch: 5 * progress})
	}
}

// warning returns the patch for the gravest news on the message strip, if there is any.
func (in *instruments) warning(was, now readings) (patch string) {
	if now.drained && !was.drained {
		patch = "warn-reserve"
	}
	for i := range in.sortie.Events {
		switch e := &in.sortie.Events[i]; {
		case e.Actor != in.sortie.Player.ID:
		case e.Kind == combat.SectionLost, e.Kind == combat.KnockedOff:
			return "warn-damage"
		case e.Kind == combat.ShieldFailed && e.Drained > herc.Energy(heavyBlow)/20: // not the trickle that it gains between blows
			patch = "warn-shield"
		}
	}
	if now.impairment > was.impairment {
		return "warn-damage"
	}
	return patch
}
