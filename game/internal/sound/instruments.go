package sound

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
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
	target   combat.ActorID
	locked   bool
	twisted  bool // the torso is against its stop
	tracking bool
	incoming bool
	failures int
	tone     cockpit.Tone
	notices  int
}

func newInstruments(on stage, sortie *mission.Sortie, dash *cockpit.Cockpit) instruments {
	in := instruments{stage: on, sortie: sortie, dash: dash}
	if dash != nil {
		in.shown = in.read()
	}
	return in
}

func (in *instruments) read() readings {
	r := readings{target: in.dash.Target, locked: in.dash.Locking() == 1, failures: in.dash.Failures()}
	r.twisted, r.tracking = in.dash.AtTwistStop(), in.dash.Track
	r.incoming = in.dash.Incoming()
	r.tone, r.notices = in.dash.Notice()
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
	in.play("lock-lost", when(was.locked && !now.locked || was.tracking && !now.tracking, 1))
	in.play("warn-incoming", when(now.incoming && !was.incoming, 1))
	in.play("twist-stop", when(now.twisted && !was.twisted, 1))
	in.play("display-fail", when(now.failures > was.failures, 1))
	in.play("display-return", when(now.failures < was.failures, 1))
	if now.notices != was.notices {
		in.announce(now.tone)
	}
}

// announce sounds a notice as it reaches the message strip.
func (in *instruments) announce(tone cockpit.Tone) {
	const rest = 3 // seconds, so that warnings never pile up
	in.play("objective-met", when(tone == cockpit.Success, 1))
	in.play("objective-failed", when(tone == cockpit.Failure, 1))
	in.play("warn-jammed", when(tone == cockpit.JamWarning, 1))
	in.play("warn-tow", when(tone == cockpit.TowWarning, 1))
	in.play("warn-rally", when(tone == cockpit.RallyWarning, 1))
	in.play("got-away", when(tone == cockpit.Getaway, 1))
	if patch := warnings[tone]; patch != "" && in.hush <= 0 {
		in.hush = rest
		in.play(patch, synth.Play{Gain: 1, Delay: 0.15}) // clear of the blow that caused it
	}
}

var warnings = map[cockpit.Tone]string{cockpit.ShieldWarning: "warn-shield", cockpit.ReserveWarning: "warn-reserve", cockpit.DamageWarning: "warn-damage"}

// seek pips faster and higher as the brackets close.
func (in *instruments) seek() {
	progress := in.dash.Locking()
	if progress == 0 || progress == 1 {
		in.seeking = 1
		return
	}
	in.seeking += 0.25 + 0.5*progress
	if in.seeking >= 1 {
		in.seeking = 0
		in.play("lock-seek", synth.Play{Gain: 1, Pitch: 5 * progress})
	}
}
