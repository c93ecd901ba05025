package cockpit

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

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
	if m.caption.Text == "" && m.call.Text != "" {
		m.show(m.call)
		m.call, m.calls = mission.Line{}, m.calls+1
	}
	if m.caption.Text == "" && waiting > 0 && m.now >= hudUp {
		if m.heard == 0 { // the mission's opening words do not wait for the squad's remarks
			m.heard = max(slices.IndexFunc(m.sortie.Radio, m.scripted), 0)
		}
		m.show(m.sortie.Radio[m.heard])
		m.heard++
	}
	goal := m.objective()
	if goal.Count != m.inHand.Count {
		m.count = goal.Count.String()
	}
	m.inHand = goal
	if m.now-m.tipAt > tipTime {
		m.tip, m.tipText = "", ""
	}
	if m.prompt != m.sortie.Prompt {
		m.prompt, m.promptText = m.sortie.Prompt, m.phrase(m.sortie.Prompt)
	}
}

func (m *messages) show(line mission.Line) {
	m.caption, m.captionAt, m.captionText = line, m.now, line.Who+": "+m.phrase(line.Text)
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
func (m *messages) objective() (first mission.Goal) {
	const novelty = 12 * TicksPerSecond
	for _, goal := range m.goals {
		switch {
		case goal.State != mission.Open:
		case goal.Text == m.newGoal && m.now-m.newGoalAt < novelty:
			return goal
		case first.Text == "" && !goal.Bonus:
			first = goal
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

var compassPoints = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// callForHelp has something that the pilot protects say that it has been shot at, unless anything has lately.
func (m *messages) callForHelp(hit *combat.Actor, blow *combat.Event) {
	const rest = 20 * TicksPerSecond
	by := m.sortie.Actor(blow.Source)
	if m.now < m.nextCall || by == nil || !hit.Able() || by.Side == hit.Side && by != m.self || !m.isWard(hit) {
		return
	}
	const eighth = fixed.QuarterTurn / 2
	from := compassPoints[uint16(by.Position.Sub(hit.Position).Heading()+eighth/2)/uint16(eighth)]
	m.call, m.nextCall = mission.Line{Who: hit.CallSign(), Text: "Under fire from the " + from + "."}, m.now+rest
	if by == m.self {
		m.call.Text = "Check your fire."
	} else if FromShell(m.sortie.Events, blow) {
		m.call.Text = "Under shellfire, called from the " + from + "."
	}
	m.interrupt(hit.CallSign(), "HIT", Setback)
}
