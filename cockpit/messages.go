package cockpit

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// messages is the strip's notices and the radio's captions, each shown in turn.
type messages struct {
	*situation
	phrase func(string) string

	notices  []notice // the first is showing
	noticeAt tick
	tone     Tone // of the latest to be shown
	shown    int
	noted    herc.Body // the damage that has been reported
	critical [herc.BodySections]bool
	// alarm is the section that last turned critical, which is also named on the glass until alarmEnds.
	alarm     herc.Section
	alarmEnds tick
	drained   bool
	jammed    bool
	supplies  [herc.SlotCount]supply // as last reported
	// newGoal is the objective last revealed, which has the strip for a while from newGoalAt.
	newGoal   string
	newGoalAt tick
	// inHand is the objective that the strip shows, and count its count as text.
	inHand mission.Goal
	count  string

	heard       int // lines of the radio that have been taken up
	caption     mission.Line
	captionAt   tick
	captionText string       // with its speaker, and the player's keys
	call        mission.Line // from something that the pilot protects; it goes before the rest of the radio
	calls       int          // how many have been shown
	nextCall    tick

	prompt, promptText string // as written, and with the player's keys
	tip, tipText       string // likewise
	tipAt              tick
}

type notice struct {
	subject, news string
	tone          Tone
}

// Tone is the kind of a notice on the message strip.
type Tone uint8

// The tones. Those from Setback on are bad news.
const (
	Plain Tone = iota
	Success
	Setback
	Failure
	ShieldWarning
	ReserveWarning
	DamageWarning
	JamWarning
	TowWarning
	RallyWarning
	Getaway
)

// showFirst puts the first waiting notice on the strip.
func (m *messages) showFirst() {
	m.noticeAt = m.now
	if len(m.notices) > 0 {
		m.tone, m.shown = m.notices[0].tone, m.shown+1
	}
}

// toneOf says whether it is bad news that an actor has fallen.
func (m *messages) toneOf(fallen *combat.Actor) Tone {
	if fallen.Side == m.self.Side {
		return Setback
	}
	return Plain
}

const (
	noticeTime        = 5 * TicksPerSecond / 2
	hurriedNoticeTime = TicksPerSecond // when others are waiting
	maxNotices        = 6
)

func (m *messages) notify(subject, news string, tone Tone) {
	n := notice{subject, news, tone}
	if len(m.notices) == maxNotices || slices.Contains(m.notices, n) {
		return
	}
	m.notices = append(m.notices, n)
	if len(m.notices) == 1 {
		m.showFirst()
	}
}

// interrupt shows a notice at once, ahead of those that are waiting.
func (m *messages) interrupt(subject, news string, tone Tone) {
	m.notices = slices.Insert(m.notices[:min(len(m.notices), maxNotices-1)], 0, notice{subject, news, tone})
	m.showFirst()
}

var internalLabels = [herc.BodyInternals]string{
	"L LEG", "R LEG", "L ARM", "R ARM", "SENSOR", "ENGINE", "HYDRO", "GYRO", "LIFE", "PILOT", "LR LEG", "RR LEG",
}

var sectionLabels = [herc.BodySections]string{
	"COCKPIT", "BACK", "L MOUNT", "R MOUNT", "L ARM", "R ARM", "TORSO", "L THIGH", "R THIGH", "L SHIN", "R SHIN", "L FOOT", "R FOOT",
	"LR THIGH", "RR THIGH", "LR SHIN", "RR SHIN", "LR FOOT", "RR FOOT",
}

func sectionLabel(m *herc.Machine, s herc.Section) string {
	if slot, isWeapon := s.Slot(); isWeapon {
		return m.Loadout[slot].Weapon.Label
	}
	return cmp.Or(DeviceIn(m.Chassis, s), sectionLabels[s])
}

// trickle is what a shield that is already down regains between two blows.
const trickle herc.Energy = 50

func (m *messages) report(e *combat.Event) {
	a := m.sortie.Actor(e.Actor)
	switch {
	case e.Kind == combat.Escaped:
		m.reportEscape(m.sortie.Actors[e.Actor-1])
	case a == nil:
	case e.Kind == combat.Hooked && worthOf(a) > 0:
		m.notify("WRECK IN TOW:", thousands(worthOf(a)), TowWarning)
	case e.Kind == combat.Signalled && a.Controls.Signal == combat.Rallying && a.Side != m.self.Side:
		m.notify(a.CallSign(), "BRINGS HELP", RallyWarning)
	case e.Kind == combat.SectionLost && a.Side != m.self.Side && a.Able() && m.live(a) && DeviceIn(a.Chassis, e.Section) != "":
		m.notify(DeviceIn(a.Chassis, e.Section), "SHOT OFF", Plain)
	case e.Kind == combat.ShieldHeld || e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated:
		m.callForHelp(a, e)
	case a == m.self && (e.Kind == combat.SectionLost || e.Kind == combat.KnockedOff):
		m.notify(sectionLabel(a.Machine, e.Section), "LOST", DamageWarning)
	case a == m.self && e.Kind == combat.ShieldFailed && e.Drained > trickle:
		m.notify([...]string{herc.Front: "FRONT", herc.Rear: "REAR"}[e.Half], "SHIELD DOWN", ShieldWarning)
	case a == m.self && e.Kind == combat.Obstructed:
		m.notify("PATH", "BLOCKED", Setback)
	case e.Kind == combat.KnockedOff && a.Side != m.self.Side:
		m.notify("ENEMY "+sectionLabel(a.Machine, e.Section), "SHOT OFF", Plain)
	case e.Kind == combat.Killed && m.live(a) || e.Kind == combat.Killed && e.Source == m.self.ID:
		m.notify(a.CallSign(), "DESTROYED", m.toneOf(a))
	case e.Kind == combat.Crippled && !a.Dead:
		m.notify(a.CallSign(), "CRIPPLED", m.toneOf(a))
	}
}

// reportEscape says what has left the field, and the salvage that went with it.
func (m *messages) reportEscape(gone *combat.Actor) {
	subject, news := gone.Chassis.Name, "FLED"
	if gone.Down() {
		subject, news = "WRECK", "TAKEN"
	}
	if worth := WorthGone(gone); worth > 0 {
		news += " -" + thousands(worth)
	}
	m.notify(subject, news, Getaway)
}

// reportState announces changes that no one event stands for.
func (m *messages) reportState() {
	body := &m.self.Body
	for s := range herc.BodySections {
		if m.isCritical(s) && !m.critical[s] {
			m.alarm, m.alarmEnds = s, m.now+alarmTime
			m.interrupt(sectionLabels[s], "CRITICAL", DamageWarning)
		}
		if body.Look(s) == herc.Damaged && m.noted.Look(s) == herc.Intact {
			m.notify(sectionLabels[s], "ARMOUR GONE", Setback)
		}
	}
	for i := range herc.BodyInternals {
		if body.Internals[i] != 0 && m.noted.Internals[i] == 0 {
			m.notify(internalLabels[i], "DAMAGED", Setback)
		}
	}
	if body.LegState != m.noted.LegState {
		m.notify("LEGS", "FAILING", DamageWarning)
	}
	if body.EngineState != m.noted.EngineState {
		m.notify("REACTOR", "OUTPUT DOWN", DamageWarning)
	}
	m.noteDamage()

	if m.self.Reserve <= herc.ReserveFloor && !m.drained {
		m.notify("RESERVE", "EMPTY", ReserveWarning)
	}
	m.drained = m.self.Reserve <= herc.ReserveFloor || m.drained && m.self.Reserve < 2*herc.ReserveFloor
	if m.self.Jammed && !m.jammed {
		m.notify("RADAR", "JAMMED", JamWarning)
	}
	m.jammed = m.self.Jammed
	m.reportMagazines()
	m.reportGoals()
}

const alarmTime = 3 * TicksPerSecond

// isCritical reports whether one of the pilot's own sections is drawn in red.
func (m *messages) isCritical(s herc.Section) bool {
	return m.self.Present[s] && bandOf(herc.ConditionOf(m.self.Grade(s))) >= criticalBand
}

// noteDamage takes the machine's damage as already reported.
func (m *messages) noteDamage() {
	m.noted = m.self.Body
	for s := range herc.BodySections {
		m.critical[s] = m.isCritical(s)
	}
}

func (m *messages) reportGoals() {
	var now, before [mission.Failed + 1]int
	for _, goal := range m.goals {
		before[goal.State]++
	}
	known, goals := len(m.goals), m.sortie.Goals()
	for _, goal := range slices.Backward(goals) {
		now[goal.State]++
		if known > 0 && !slices.ContainsFunc(m.goals, func(g mission.Goal) bool { return g.Text == goal.Text }) {
			m.newGoal, m.newGoalAt = goal.Text, m.now
		}
	}
	m.goals = append(m.goals[:0], goals...)
	if now[mission.Met] > before[mission.Met] {
		m.notify("OBJECTIVE", "COMPLETE", Success)
	}
	if now[mission.Failed] > before[mission.Failed] {
		m.notify("OBJECTIVE", "FAILED", Failure)
	}
	if len(m.goals) > known && known > 0 {
		m.notify("NEW", "OBJECTIVE", Plain)
	}
}
