package mission

import (
	"cmp"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Count is how far an objective has got, if it counts anything.
type Count struct {
	Done, Needed int   // machines; both are 0 unless it needs more than one
	Seconds      int32 // until it is met or fails by the clock; 0 if no clock is running
}

// String returns "1/3", "2:05", both, or nothing.
func (c Count) String() string {
	machines, clock := fmt.Sprintf("%d/%d", c.Done, c.Needed), fmt.Sprintf("%d:%02d", c.Seconds/60, c.Seconds%60)
	switch {
	case c.Needed > 0 && c.Seconds > 0:
		return machines + " " + clock
	case c.Needed > 0:
		return machines
	case c.Seconds > 0:
		return clock
	}
	return ""
}

func (s *Sortie) countFor(o *Objective, state GoalState) (c Count) {
	if o.When != nil {
		c.Done, c.Needed = s.machinesFor(o.When)
	}
	if c.Needed < 2 {
		c.Done, c.Needed = 0, 0
	}
	if state == Open {
		c.Seconds = cmp.Or(s.secondsUntil(o.When), s.secondsUntil(o.Fail))
	}
	return c
}

// machinesFor counts the machines that a condition and all its required parts wait for.
func (s *Sortie) machinesFor(c *Condition) (done, needed int) {
	add := func(have, want int) { done, needed = done+min(have, want), needed+want }
	if c.Cleared != "" {
		add(s.group(c.Cleared).count(isDown), len(s.group(c.Cleared).members))
	}
	for _, part := range [...]struct {
		group  string
		counts func(*combat.Actor) bool
	}{{c.Lost, isDown}, {c.Destroyed, isDead}, {c.Intact, isIntact}} {
		if part.group != "" {
			add(s.group(part.group).count(part.counts), max(c.Count, 1))
		}
	}
	if c.Arrived != "" {
		add(s.arrivals(c))
	}
	for i := range c.All {
		add(s.machinesFor(&c.All[i]))
	}
	return done, needed
}

// secondsUntil returns what is left of a condition's wait, rounded up, or 0 if it has none or that has not begun.
func (s *Sortie) secondsUntil(c *Condition) int32 {
	if c == nil || c.After == 0 {
		return 0
	}
	var epoch int32
	if c.Since != "" {
		epoch = s.actedAt[s.Mission.cue(c.Since)]
	}
	if epoch == never {
		return 0
	}
	return max(c.After-(s.Updates-epoch)/fixed.UpdatesPerSecond, 0)
}

// wardsOf returns the friends that an objective asks the player to keep or to bring somewhere.
func (s *Sortie) wardsOf(o *Objective) []*combat.Actor {
	id := o.Keep
	if id == "" && o.When != nil {
		id = o.When.Arrived
	}
	if id == "" || id == playerGroup || id == squadGroup || !s.Mission.isFriendly(id) {
		return nil
	}
	return s.group(id).members
}
