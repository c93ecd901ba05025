package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// chatter is the state of the squad's channel.
type chatter struct {
	Random      fixed.Stream `json:"random,string"`         // its own, so that talk changes no pilot's choices
	QuietUntil  int32        `json:"quiet_until,omitzero"`  // the update before which nobody volunteers anything
	LastContact int32        `json:"last_contact,omitzero"` // the last update in which an enemy was live
}

// speaker is the state of one wingmate's voice.
type speaker struct {
	Turn byRemark[uint32] `json:"turn,omitzero"` // which line is next; they go round, so none comes twice running
	Rest byRemark[int32]  `json:"rest,omitzero"` // the update before which it is not volunteered again
}

// Silences, in updates.
const (
	pauseAfterLine = 6 * fixed.UpdatesPerSecond
	pauseOnSubject = 40 * fixed.UpdatesPerSecond
	// lull is how long there must have been no enemy for the next to be news.
	lull = 20 * fixed.UpdatesPerSecond
)

// castVoices gives each wingmate the voice that bears their name, or else one that is free.
func (s *Sortie) castVoices() {
	free := slices.Clone(s.Mission.voices)
	cast := func(suits func(w *Wingmate, v *Voice) bool) {
		for i := range s.wingmates {
			w := &s.wingmates[i]
			if n := slices.IndexFunc(free, func(v *Voice) bool { return suits(w, v) }); n >= 0 && w.voice == nil {
				w.voice = free[n]
				free = slices.Delete(free, n, n+1)
			}
		}
	}
	cast(func(w *Wingmate, v *Voice) bool { return w.Name == v.Name })
	cast(func(*Wingmate, *Voice) bool { return true })
	for i := range s.wingmates {
		w := &s.wingmates[i]
		if w.Name == "" && w.voice != nil {
			w.Name = w.voice.Name
		}
		if w.voice != nil {
			w.pilot.SetTemperament(w.voice.Temperament)
		}
		for r := range w.radio.Turn {
			w.radio.Turn[r] = s.chatter.Random.Draw() >> 24
		}
	}
}

func (s *Sortie) say(line Line) {
	s.Radio = append(s.Radio, line)
	s.chatter.QuietUntil = max(s.chatter.QuietUntil, s.Updates) + pauseAfterLine
	s.chatter.QuietUntil = min(s.chatter.QuietUntil, s.Updates+3*pauseAfterLine)
}

// answer has a wingmate speak, whoever else is talking.
func (s *Sortie) answer(w *Wingmate, r remark) {
	if w.voice == nil || len(w.voice.lines[r]) == 0 {
		return
	}
	lines := w.voice.lines[r]
	w.radio.Turn[r]++
	s.say(Line{Who: w.Name, Text: lines[w.radio.Turn[r]%uint32(len(lines))]})
}

// volunteer has a wingmate speak if the channel is quiet and they have not just said the like.
func (s *Sortie) volunteer(w *Wingmate, r remark) {
	if w.Able() && s.Updates >= max(s.chatter.QuietUntil, w.radio.Rest[r]) {
		w.radio.Rest[r] = s.Updates + pauseOnSubject
		s.answer(w, r)
	}
}

// talk lets the wingmates remark on the last update.
func (s *Sortie) talk() {
	if len(s.wingmates) == 0 {
		return
	}
	for i := range s.wingmates {
		w := &s.wingmates[i]
		w.Order = w.pilot.Task()
		if w.pilot.FallingBack() {
			s.volunteer(w, fellBack)
		} else if doing := w.pilot.Doing(); doing != ai.Nothing {
			s.volunteer(w, flanked+remark(doing-ai.Flanking))
		} else if w.Jammed {
			s.volunteer(w, wasJammed)
		}
	}
	anyone := &s.wingmates[int(s.Updates)%len(s.wingmates)]
	if slices.ContainsFunc(s.Actors, s.isLiveThreat) {
		if s.chatter.LastContact == 0 || s.Updates-s.chatter.LastContact > lull {
			s.volunteer(anyone, sawContact)
		}
		s.chatter.LastContact = s.Updates
	}
	for i := range s.Events {
		e := &s.Events[i]
		if e.Kind == combat.Crippled && e.Source == s.Player.ID && s.Actor(e.Actor).Side != s.Player.Side {
			s.volunteer(anyone, praisedKill)
		}
		if r, newsworthy := s.newsOf(e); newsworthy {
			s.volunteer(anyone, r)
		}
		for i := range s.wingmates {
			s.remarkOn(&s.wingmates[i], e)
		}
	}
}

// newsOf returns the remark on what an enemy has just begun to do, if it calls for one.
func (s *Sortie) newsOf(e *combat.Event) (r remark, newsworthy bool) {
	if e.Kind == combat.Hooked {
		return sawThief, true
	}
	if e.Kind != combat.Signalled || s.Actor(e.Actor).Side == s.Player.Side {
		return 0, false
	}
	switch a := s.Actor(e.Actor); {
	case a.Controls.Signal == combat.Rallying:
		return sawHelp, true
	case a.Controls.Signal.Retreating() && a.Towing == combat.Nobody:
		return sawRunner, s.isLiveThreat(a)
	}
	return 0, false
}

func (s *Sortie) isLiveThreat(a *combat.Actor) bool {
	if a.Side == s.Player.Side || !a.Able() || a.Chassis.Kind == herc.Structure {
		return false
	}
	contact, _ := s.Contact(a.ID)
	return contact.Live
}

func (s *Sortie) remarkOn(w *Wingmate, e *combat.Event) {
	fell := e.Kind == combat.Killed || e.Kind == combat.Crippled
	switch {
	case e.Actor == w.ID && fell && w.radio.Rest[wentDown] == 0:
		w.radio.Rest[wentDown] = s.Updates
		s.answer(w, wentDown)
	case e.Actor == w.ID && e.Source == s.Player.ID && (e.Kind == combat.ShieldHeld || e.Kind == combat.ArmourHit):
		s.volunteer(w, shotByFriend)
	case e.Actor == w.ID && (e.Kind == combat.InternalHit || e.Kind == combat.SectionLost):
		s.volunteer(w, tookDamage)
	case e.Source != w.ID || !fell || s.Actors[e.Actor-1].Side == w.Side:
	case e.Kind == combat.Crippled:
		s.volunteer(w, tookLegs)
	default:
		s.volunteer(w, madeKill)
	}
}
