package cockpit

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// messages is the strip's notices and the radio's captions, each shown in turn.
type messages struct {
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
	raisedUntil        tick // when the prompt goes back to the foot of the glass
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

// Notice returns the tone of the latest notice to reach the strip, and how many have.
func (c *Cockpit) Notice() (Tone, int) { return c.messages.tone, c.messages.shown }

// showFirst puts the first waiting notice on the strip.
func (m *messages) showFirst(now tick) {
	if m.noticeAt = now; len(m.notices) > 0 {
		m.tone, m.shown = m.notices[0].tone, m.shown+1
	}
}

// toneOf says whether it is bad news that an actor has fallen.
func (c *Cockpit) toneOf(fallen *combat.Actor) Tone {
	if fallen.Side == c.self.Side {
		return Setback
	}
	return Plain
}

const (
	noticeTime        = 5 * TicksPerSecond / 2
	hurriedNoticeTime = TicksPerSecond // when others are waiting
	maxNotices        = 6
)

func (c *Cockpit) notify(subject, news string, tone Tone) {
	m, n := &c.messages, notice{subject, news, tone}
	if len(m.notices) == maxNotices || slices.Contains(m.notices, n) {
		return
	}
	if m.notices = append(m.notices, n); len(m.notices) == 1 {
		m.showFirst(c.now)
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

func (c *Cockpit) report(e *combat.Event) {
	a := c.sortie.Actor(e.Actor)
	switch {
	case a == nil:
	case a == c.self && (e.Kind == combat.SectionLost || e.Kind == combat.KnockedOff):
		c.notify(sectionLabel(a.Machine, e.Section), "LOST", DamageWarning)
	case a == c.self && e.Kind == combat.ShieldFailed && e.Drained > trickle:
		c.notify([...]string{herc.Front: "FRONT", herc.Rear: "REAR"}[e.Half], "SHIELD DOWN", ShieldWarning)
	case a == c.self && e.Kind == combat.Obstructed:
		c.notify("PATH", "BLOCKED", Setback)
	case e.Kind == combat.KnockedOff && a.Side != c.self.Side:
		c.notify("ENEMY "+sectionLabel(a.Machine, e.Section), "SHOT OFF", Plain)
	case e.Kind == combat.Killed && c.live(a) || e.Kind == combat.Killed && e.Source == c.self.ID:
		c.notify(nameOf(a), "DESTROYED", c.toneOf(a))
	case e.Kind == combat.Crippled && !a.Dead:
		c.notify(nameOf(a), "CRIPPLED", c.toneOf(a))
	}
}

// nameOf returns an actor's call sign, or else its chassis's name.
func nameOf(a *combat.Actor) string { return cmp.Or(a.Name, a.Chassis.Name) }

// reportState announces changes that no one event stands for.
func (c *Cockpit) reportState() {
	m, body := &c.messages, &c.self.Body
	for s := range herc.BodySections {
		if body.Look(s) == herc.Damaged && m.noted.Look(s) == herc.Intact {
			c.notify(sectionLabels[s], "ARMOUR GONE", Setback)
		}
	}
	for i := range herc.BodyInternals {
		if body.Internals[i] != 0 && m.noted.Internals[i] == 0 {
			c.notify(internalLabels[i], "DAMAGED", Setback)
		}
	}
	if body.LegState != m.noted.LegState {
		c.notify("LEGS", "FAILING", DamageWarning)
	}
	if body.EngineState != m.noted.EngineState {
		c.notify("REACTOR", "OUTPUT DOWN", DamageWarning)
	}
	m.noted = *body

	if c.self.Reserve <= herc.ReserveFloor && !m.drained {
		c.notify("RESERVE", "EMPTY", ReserveWarning)
	}
	m.drained = c.self.Reserve <= herc.ReserveFloor || m.drained && c.self.Reserve < 2*herc.ReserveFloor
	c.reportGoals()
}

func (c *Cockpit) reportGoals() {
	var now, before [mission.Failed + 1]int
	m := &c.messages
	for _, goal := range m.goals {
		before[goal.State]++
	}
	known, goals := len(m.goals), c.sortie.Goals()
	for _, goal := range slices.Backward(goals) {
		now[goal.State]++
		if known > 0 && !slices.ContainsFunc(m.goals, func(g mission.Goal) bool { return g.Text == goal.Text }) {
			m.newGoal, m.newGoalAt = goal.Text, c.now
		}
	}
	m.goals = append(m.goals[:0], goals...)
	if now[mission.Met] > before[mission.Met] {
		c.notify("OBJECTIVE", "COMPLETE", Success)
	}
	if now[mission.Failed] > before[mission.Failed] {
		c.notify("OBJECTIVE", "FAILED", Failure)
	}
	if len(m.goals) > known && known > 0 {
		c.notify("NEW", "OBJECTIVE", Plain)
	}
}

// captionTime is long enough to read a line while being shot at.
func captionTime(line mission.Line) tick { return 2*TicksPerSecond + 3*tick(len(line.Text)) }

func (c *Cockpit) advanceMessages() {
	m := &c.messages
	if shown := c.now - m.noticeAt; len(m.notices) > 0 && shown > noticeTime || len(m.notices) > 1 && shown > hurriedNoticeTime {
		m.notices = slices.Delete(m.notices, 0, 1)
		m.showFirst(c.now)
	}
	waiting, due := len(c.sortie.Radio)-m.heard, captionTime(m.caption)
	if waiting > 2 {
		due = due * 2 / 3
	}
	if c.now-m.captionAt > due {
		m.caption = mission.Line{}
	}
	if m.caption.Text == "" && waiting > 0 && c.now >= hudUp {
		if m.heard == 0 { // the mission's opening words do not wait for the squad's remarks
			m.heard = max(slices.IndexFunc(c.sortie.Radio, c.scripted), 0)
		}
		m.caption, m.captionAt = c.sortie.Radio[m.heard], c.now
		m.captionText = m.caption.Who + ": " + c.Phrase(m.caption.Text)
		m.heard++
	}
	if c.now-m.tipAt > tipTime {
		m.tip, m.tipText = "", ""
	}
	if m.prompt != c.sortie.Prompt {
		m.prompt, m.promptText = c.sortie.Prompt, c.Phrase(c.sortie.Prompt)
	}
	c.dodgeTarget()
}

// scripted reports whether a line is spoken by anyone but a wingmate.
func (c *Cockpit) scripted(line mission.Line) bool {
	return !slices.ContainsFunc(c.sortie.Wingmates(), func(w mission.Wingmate) bool { return w.Name == line.Who })
}

const tipTime = 5 * TicksPerSecond

// Advise shows a tip for a few seconds, in place of any lesson's prompt.
func (c *Cockpit) Advise(tip string) {
	m := &c.messages
	m.tip, m.tipText, m.tipAt = tip, c.Phrase(tip), c.now
}

// Tip returns the tip that is showing, as it was given.
func (c *Cockpit) Tip() string { return c.messages.tip }

// Prompting reports whether a tip, a lesson's prompt or the orders are on the glass.
func (c *Cockpit) Prompting() bool {
	return c.messages.tip != "" || c.sortie.Prompt != "" || c.orders.open
}

// Caption returns the radio line that is showing, and how many have been shown.
func (c *Cockpit) Caption() (mission.Line, int) { return c.messages.caption, c.messages.heard }

// repeatRadio shows the last line again, once it has gone.
func (c *Cockpit) repeatRadio() {
	if m := &c.messages; m.caption.Text == "" {
		m.heard = max(m.heard-1, 0)
	}
}

// drawStrip shows the notice of the moment, or else the objective in hand.
func (c *Cockpit) drawStrip(f *render.Frame) {
	area, pen := c.Layout.strip(), c.pen(c.good().At(.6)).Aligned(render.Centre)
	f.Fill(area, c.good().At(.02))
	write := func(text string) { f.Write(pen, area.Min.X, area.Min.Y, area.Dx(), text) }
	switch notices := c.messages.notices; {
	case c.now < lampsUp:
	case c.now < PowerUpTicks:
		write([...]string{"REACTOR LIT", "WEAPONS CHARGED", "SENSORS UP", "ALL SYSTEMS READY"}[min(3, (c.now-lampsUp)/26)])
	case len(notices) > 0:
		if pen.Ink = c.good().At(.95); notices[0].tone >= Setback {
			pen.Ink = render.Fire.At(.62)
		}
		write(notices[0].subject + " " + notices[0].news)
	default:
		write(c.scrolled(c.objective(), area.Dx()))
	}
}

// objective returns an objective that has just been revealed, or else the first main one that is still to do.
func (c *Cockpit) objective() (first string) {
	const novelty = 12 * TicksPerSecond
	for _, goal := range c.sortie.Goals() {
		switch m := &c.messages; {
		case goal.State != mission.Open:
		case goal.Text == m.newGoal && c.now-m.newGoalAt < novelty:
			return goal.Text
		case first == "" && !goal.Bonus:
			first = goal.Text
		}
	}
	return first
}

// scrolled returns the line of a long text that is showing now.
func (c *Cockpit) scrolled(text string, width int) (line string) {
	width = c.evenWidth(text, width)
	for range 1 + int(c.now/noticeTime)%max(c.Small.Lines(text, width), 1) {
		line, text = c.Small.Break(text, width)
	}
	return line
}
