package mission

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Outcome is how a sortie ended.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	Lost
)

var outcomeNames = []string{"undecided", "won", "lost"}

// MarshalText gives the name that is stored.
func (o Outcome) MarshalText() ([]byte, error) { return enum.Text(o, outcomeNames) }

// UnmarshalText reads a stored name.
func (o *Outcome) UnmarshalText(text []byte) error {
	return enum.Parse(o, "outcome", outcomeNames, text)
}

// String returns the name that is stored.
func (o Outcome) String() string { return outcomeNames[o] }

// Options are the choices made before a sortie.
type Options struct {
	Seed       uint64
	Difficulty combat.Difficulty // 0 is Normal
	// Chassis replaces the player's, in its stock loadout, unless it is nil.
	Chassis *herc.Chassis
	// Squad replaces the mission's own, the player first, unless it is empty.
	Squad []Member
	// Stations is where the wingmates start, in the player's space. If it is nil they start in formation.
	Stations *[MaxWingmates]fixed.Vec
	// Land is what the mission's Land returned, to save building it again. It may be nil.
	Land *land.Field
}

// Sortie is a mission being played.
type Sortie struct {
	*combat.Battle
	Mission *Mission
	Options Options
	Player  *combat.Actor
	Outcome Outcome
	Score   Score
	Verdict string  // why it was lost
	Prompt  string  // an instruction that stays up until it is carried out
	Radio   []Line  // all that has been said, oldest first
	Log     []Entry // what the player has done other than through Commands, until a recorder takes it

	field     *ai.Field
	pilots    []*ai.Pilot // by actor; the player's is nil
	commands  []combat.Command
	wingmates []Wingmate
	chatter   chatter
	heralded  []heralded // by actor
	groups    []group
	felledBy  []combat.ActorID // by actor
	script

	hashed Snapshot // room for Hash to work in
}

// Start sets a prepared mission up.
func Start(m *Mission, rules *combat.Rules, options Options) *Sortie {
	const talkRoom = 256 // more than most sorties need, so that the lists need not grow
	options.Difficulty = cmp.Or(options.Difficulty, combat.Normal)
	s := &Sortie{
		Battle: combat.New(rules, m.layOut(options.Land), options.Difficulty, options.Seed), Mission: m, Options: options,
		Radio: make([]Line, 0, talkRoom), Log: make([]Entry, 0, talkRoom), chatter: chatter{Random: fixed.NewStream(options.Seed)},
	}
	skills := s.addSquad(options)
	s.groups = []group{{members: s.Actors[:1:1]}, {members: s.Actors[:len(s.Actors):len(s.Actors)]}}
	for i := range m.Groups {
		s.groups = append(s.groups, s.addGroup(&m.Groups[i]))
		for _, u := range m.Groups[i].Units {
			skills = append(skills, u.Skill)
		}
	}
	s.field, s.commands = ai.NewField(s.Battle, s.sightRange(), m.tactics), make([]combat.Command, len(s.Actors))
	s.pilots, s.felledBy = []*ai.Pilot{nil}, make([]combat.ActorID, len(s.Actors))
	for i, a := range s.Actors[1:] {
		s.pilots = append(s.pilots, ai.New(s.field, a, s.knackOf(i+1).improve(ai.MarksmanshipOf(a.Side, skills[i], s.Difficulty))))
	}
	for i := range s.wingmates {
		s.wingmates[i].pilot = s.pilots[1+i]
	}
	s.heralded, s.hashed.Battle = make([]heralded, len(s.Actors)), s.Room()
	s.assignFirstOrders()
	s.castVoices()
	s.startScript()
	return s
}

// sightRange returns how far anyone can see in this mission's weather.
func (s *Sortie) sightRange() fixed.Length {
	if s.Mission.poorVisibility {
		return s.Rules.Senses.PoorSight
	}
	return s.Rules.Senses.Sight
}

// Input is all that one person does in one update.
type Input struct {
	combat.Command
	Directives []Directive // to the wingmates, in the order that they were given
}

// Update advances the sortie by one update. It takes an Input for each seat that a person holds: the player's, and
// then the wingmates' in order. The AI flies the rest. The battle goes on after the outcome is known, so that the
// last machine can be seen to fall.
func (s *Sortie) Update(seats ...Input) {
	seats = seats[:min(len(seats), 1+len(s.wingmates))]
	for i := range seats {
		for _, d := range seats[i].Directives {
			s.give(d)
		}
	}
	s.commands[0] = combat.Command{}
	s.consultPilots()
	for i := range seats {
		s.commands[i] = seats[i].Command
	}
	for i := range s.commands {
		if c := &s.commands[i]; c.Fire == 0 {
			c.Mark = combat.Mark{} // it has no effect, and would be half of a replay
		}
	}
	s.advance()
}

func (s *Sortie) consultPilots() {
	for i, pilot := range s.pilots[1:] {
		s.commands[i+1] = pilot.Decide()
	}
}

func (s *Sortie) advance() {
	s.Battle.Update(s.commands)
	s.field.Update()
	s.creditKills()
	s.keepScore()
	if s.Outcome == Undecided {
		s.runScript()
	}
	s.herald()
	s.talk()
}

// Haul returns what comes home. A lost field yields nothing but the squad's own records.
func (s *Sortie) Haul() combat.Haul {
	var bonuses int32
	for i := range s.Mission.Objectives {
		if s.Mission.Objectives[i].Bonus && s.progress[i].State == Met {
			bonuses++
		}
	}
	haul := s.Recover(bonuses)
	// Allies that the mission lent are not the squad's to repair.
	haul.Squad = haul.Squad[:min(len(haul.Squad), 1+len(s.wingmates))]
	if s.Outcome != Won {
		return combat.Haul{Squad: haul.Squad}
	}
	return haul
}

// Abort gives the mission up, unless it is already decided.
func (s *Sortie) Abort() {
	if s.Outcome == Undecided {
		s.Log = append(s.Log, Entry{Update: s.Updates, Abort: true})
		s.lose("You withdrew")
	}
}

func (s *Sortie) lose(verdict string) {
	if s.Outcome == Undecided {
		s.Outcome, s.Verdict, s.Prompt = Lost, verdict, ""
	}
}

// Settled reports whether the sortie is decided and nothing is still collapsing, so that its haul is final.
func (s *Sortie) Settled() bool {
	for _, a := range s.Actors {
		if a.Down() && !a.Dormant && !a.Fallen() {
			return false
		}
	}
	return s.Outcome != Undecided
}
