package mission

import (
	"cmp"
	"fmt"
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
)

// Habit is a way of fighting that the Tally can notice.
type Habit uint8

// The habits.
const (
	TakingLegs Habit = iota // measured by the wrecks that are taken whole
	Sniping                 // by the player's damage that is dealt from afar
	Missiles                // by that which missiles deal
)

var habitNames = []string{"legs", "sniping", "missiles"}

// UnmarshalText reads a habit's name.
func (h *Habit) UnmarshalText(text []byte) error { return enum.Parse(h, "habit", habitNames, text) }

// Answer is how the Tally meets a habit, as read from data. Call Prepare once before use.
type Answer struct {
	Habit Habit `toml:"habit"`
	// It is given while the habit has made up Share percent of each of the last Wins missions won.
	Share int32 `toml:"share"`
	Wins  int   `toml:"wins"`

	Swaps []Swap `toml:"swaps"`
	Lines []Line `toml:"lines"` // one is said in each mission, in turn
}

// Swap replaces one machine of a mission: the last of the first of the From chassis that it has.
type Swap struct {
	From    []string `toml:"from" refers:"lower"`
	To      string   `toml:"to" refers:"lower"`
	Weapons []string `toml:"weapons" refers:"lower"` // as for a Unit

	build herc.Build
}

// Prepare checks an answer and looks up what it refers to.
func (a *Answer) Prepare(catalogue Catalogue) error {
	const mostSwaps = 12
	var faults validate.List
	validate.Range(&faults, "share", a.Share, 1, 100)
	validate.Range(&faults, "wins", a.Wins, 1, 20)
	validate.Range(&faults, "its count of swaps", len(a.Swaps), 1, mostSwaps)
	faults.At("lines").That(len(a.Lines) > 0, "it needs a line to say")
	for i, line := range a.Lines {
		faults.At(fmt.Sprint("lines ", i+1)).That(line.Who != "" && line.Text != "", "a line needs a who and a text")
	}
	for i := range a.Swaps {
		faults.Part(fmt.Sprint("swaps ", i+1), a.Swaps[i].prepare(catalogue))
	}
	return faults.Err()
}

func (s *Swap) prepare(catalogue Catalogue) (err error) {
	var faults validate.List
	faults.That(len(s.From) > 0, "it needs a from")
	for _, id := range append([]string{s.To}, s.From...) {
		if c := catalogue.Chassis(id); faults.Finds(c != nil, "chassis", id) {
			faults.That(c.Kind == herc.Walker, "%q is not a herc", id)
		}
	}
	if faults.Err() == nil {
		s.build, err = herc.ReadBuild(catalogue.Chassis(s.To), s.Weapons, catalogue.Weapon)
	}
	faults.Add(err)
	return faults.Err()
}

// Original returns the mission that this one was varied from, or else itself. They have the same ground.
func (m *Mission) Original() *Mission { return cmp.Or(m.original, m) }

func (m *Mission) varied() *Mission {
	v := *m
	v.original = m.Original()
	return &v
}

// Answered returns the mission with an answer's swaps made, and its line for some turn said at the start.
// If the mission has nothing to swap, it returns that as it is.
func (m *Mission) Answered(a *Answer, turn int) *Mission {
	const spokenAfter = 12 // seconds, by when the mission's own first lines are done
	v, swapped := m.varied(), false
	v.Groups = slices.Clone(m.Groups)
	for i := range a.Swaps {
		swapped = v.swap(&a.Swaps[i]) || swapped
	}
	if !swapped || len(m.Objectives)+len(m.Triggers)+len(m.Lessons) == maxScript {
		return m
	}
	v.Triggers = append(slices.Clip(m.Triggers), Trigger{When: Condition{After: spokenAfter}, Effects: Effects{Say: []Line{a.Lines[turn%len(a.Lines)]}}})
	v.Introduces = slices.DeleteFunc(slices.Clone(m.Introduces), func(id string) bool { return !v.fields(id) })
	return v
}

// swap leaves alone any machine with a part of its own to play, and if it can the first of each group, by whom the radio may know it.
func (m *Mission) swap(s *Swap) (done bool) {
	for _, first := range [...]int{1, 0} {
		for _, from := range s.From {
			for i, g := range slices.Backward(m.Groups) {
				if j := m.lastToSpare(i, from); j >= first {
					u := g.Units[j]
					u.Chassis, u.Weapons, u.Equipment, u.build = s.To, s.Weapons, nil, s.build
					m.Groups[i].Units = slices.Clone(g.Units)
					m.Groups[i].Units[j] = u
					return true
				}
			}
		}
	}
	return false
}

// lastToSpare returns the index of a group's last unit of some chassis that may be swapped and has not been, or -1.
func (m *Mission) lastToSpare(group int, chassis string) int {
	g := &m.Groups[group]
	if g.Friendly || !m.mayWake(g) || g.Order > ai.Escort || m.singlesOut(g.ID) {
		return -1
	}
	for j, u := range slices.Backward(g.Units) {
		if u.Chassis == chassis && u.Name == "" && u.Condition == 0 && u.build == m.Original().Groups[group].Units[j].build {
			return j
		}
	}
	return -1
}

func (m *Mission) singlesOut(group string) bool {
	return m.needsOnField(group) || slices.ContainsFunc(m.Objectives, func(o Objective) bool {
		return o.When.mentions(func(c *Condition) bool { return c.Intact == group })
	})
}

// Introducing returns the mission with a warning of each of its enemies that is not among those met already.
func (m *Mission) Introducing(met []string) *Mission {
	v := m.varied()
	v.Introduces = nil
	for _, force := range m.Opposition() {
		if id := force.Chassis.ID; !slices.Contains(met, id) {
			v.Introduces = append(v.Introduces, id)
		}
	}
	return v
}
