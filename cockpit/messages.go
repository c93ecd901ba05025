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
	drained  bool
	goals    []mission.Goal
	// newGoal is the objective last revealed, which has the strip for a while from newGoalAt.
	newGoal   string
	newGoalAt tick

	heard       int // lines of the radio that have been taken up
	caption     mission.Line
	captionAt   tick
	captionText string // with its speaker, and the player's keys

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
	return sectionLabels[s]
}

// trickle is what a shield that is already down regains between two blows.
const trickle herc.Energy = 50

func (m *messages) report(e *combat.Event) {
	a := m.sortie.Actor(e.Actor)
	switch {
	case a == nil:
	case a == m.self && (e.Kind == combat.SectionLost || e.Kind == combat.KnockedOff):
		m.notify(sectionLabel(a.Machine, e.Section), "LOST", DamageWarning)
	case a == m.self && e.Kind == combat.ShieldFailed && e.Drained > trickle:
		m.notify([...]string{herc.Front: "FRONT", herc.Rear: "REAR"}[e.Half], "SHIELD DOWN", ShieldWarning)
	case a == m.self && e.Kind == combat.Obstructed:
		m.notify("PATH", "BLOCKED", Setback)
	case e.Kind == combat.KnockedOff && a.Side != m.self.Side:
		m.notify("ENEMY "+sectionLabel(a.Machine, e.Section), "SHOT OFF", Plain)
	case e.Kind == combat.Killed && m.live(a) || e.Kind == combat.Killed && e.Source == m.self.ID:
		m.notify(nameOf(a), "DESTROYED", m.toneOf(a))
	case e.Kind == combat.Crippled && !a.Dead:
		m.notify(nameOf(a), "CRIPPLED", m.toneOf(a))
	}
}

// nameOf returns an actor's call sign, or else its chassis's name.
func nameOf(a *combat.Actor) string { return cmp.Or(a.Name, a.Chassis.Name) }

// reportState announces changes that no one event stands for.
func (m *messages) reportState() {
	body := &m.self.Body
	for s := range herc.BodySections {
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
	m.noted = *body

	if m.self.Reserve <= herc.ReserveFloor && !m.drained {
		m.notify("RESERVE", "EMPTY", ReserveWarning)
	}
	m.drained = m.self.Reserve <= herc.ReserveFloor || m.drained && m.self.Reserve < 2*herc.ReserveFloor
	m.reportGoals()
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

// captionTime is long enough to read a line while being shot at.
func captionTime(line mission.Line) tick { return 2*TicksPerSecond + 3*tick(len(line.Text)) }

func (m *messages) advance() {
	if shown := m.now - m.noticeAt; len(m.notices) > 0 && shown > noticeTime || len(m.notices) > 1 && shown > hurriedNoticeTime {
		m.notices = slices.Delete(m.notices, 0, 1)
		m.showFirst()
	}
	waiting, due := len(m.sortie.Radio)-m.heard, captionTime(m.caption)
	if waiting > 2 {
		due = due * 2 / 3
	}
	if m.now-m.captionAt > due {
		m.caption = mission.Line{}
	}
	if m.caption.Text == "" && waiting > 0 && m.now >= hudUp {
		if m.heard == 0 { // the mission's opening words do not wait for the squad's remarks
			m.heard = max(slices.IndexFunc(m.sortie.Radio, m.scripted), 0)
		}
		m.caption, m.captionAt = m.sortie.Radio[m.heard], m.now
		m.captionText = m.caption.Who + ": " + m.phrase(m.caption.Text)
		m.heard++
	}
	if m.now-m.tipAt > tipTime {
		m.tip, m.tipText = "", ""
	}
	if m.prompt != m.sortie.Prompt {
		m.prompt, m.promptText = m.sortie.Prompt, m.phrase(m.sortie.Prompt)
	}
}

// scripted reports whether a line is spoken by anyone but a wingmate.
func (m *messages) scripted(line mission.Line) bool {
	return !slices.ContainsFunc(m.sortie.Wingmates(), func(w mission.Wingmate) bool { return w.Name == line.Who })
}

const tipTime = 5 * TicksPerSecond

func (m *messages) advise(tip string) {
	m.tip, m.tipText, m.tipAt = tip, m.phrase(tip), m.now
}

// repeatRadio shows the last line again, once it has gone.
func (m *messages) repeatRadio() {
	if m.caption.Text == "" {
		m.heard = max(m.heard-1, 0)
	}
}

// objective returns an objective that has just been revealed, or else the first main one that is still to do.
func (m *messages) objective() (first string) {
	const novelty = 12 * TicksPerSecond
	for _, goal := range m.sortie.Goals() {
		switch {
		case goal.State != mission.Open:
		case goal.Text == m.newGoal && m.now-m.newGoalAt < novelty:
			return goal.Text
		case first == "" && !goal.Bonus:
			first = goal.Text
		}
	}
	return first
}

// refresh fills in the player's keys again.
func (m *messages) refresh() {
	m.promptText, m.tipText = m.phrase(m.prompt), m.phrase(m.tip)
	if m.caption.Text != "" {
		m.captionText = m.caption.Who + ": " + m.phrase(m.caption.Text)
	}
}
