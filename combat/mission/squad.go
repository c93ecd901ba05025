package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// MaxWingmates is how many machines may follow the player's.
const MaxWingmates = 3

// Member is one pilot of the squad, and the machine that they bring.
type Member struct {
	Name string
	herc.Build
	Record *herc.Record // the damage that it starts with, if any
	Skill  ai.Skill
	Knack  Knack
}

// Wingmate is a member of the squad in battle.
type Wingmate struct {
	*combat.Actor
	// Order is what it is doing: AttackTarget, HelpMe, FormUp or GoThere.
	Order ai.SquadOrder

	pilot *ai.Pilot
	voice *Voice // nil if there are too few to go round
	radio speaker
}

// Obeys reports whether an order stands.
func (w Wingmate) Obeys(o ai.SquadOrder) bool { return w.pilot.Obeys(o) }

// HasComplained reports whether the wingmate has had to speak up about being hit by the player.
func (w Wingmate) HasComplained() bool { return w.radio.Rest[shotByFriend] != 0 }

// Wingmates returns the squad without the player, the fallen included. The slice is the sortie's own.
func (s *Sortie) Wingmates() []Wingmate { return s.wingmates }

// Directive is an order from the player.
type Directive struct {
	Order  ai.SquadOrder  `json:"order,omitzero"`
	To     combat.ActorID `json:"to,omitzero"`     // Nobody for every wingmate
	Target combat.ActorID `json:"target,omitzero"` // of AttackTarget and IgnoreTarget
	Place  fixed.Vec      `json:"place,omitzero"`  // of GoThere
}

// give passes an order to the wingmates, and one of them answers. A switch that
// goes to several is lifted if all obey it already, and otherwise set for all.
func (s *Sortie) give(d Directive) {
	if d.Order >= ai.OrderCount || !s.Player.Able() {
		return
	}
	s.Log = append(s.Log, Entry{Update: s.Updates, Directive: d})
	s.deeds.noteOrder(d.Order)
	var room [MaxWingmates]*Wingmate
	hearers, standing := room[:0], true
	for i := range s.wingmates {
		if w := &s.wingmates[i]; w.Able() && (d.To == combat.Nobody || d.To == w.ID) {
			hearers, standing = append(hearers, w), standing && w.Obeys(d.Order)
		}
	}
	if len(hearers) == 0 {
		return
	}
	answerer := hearers[fixed.Between(&s.chatter.Random, 0, int32(len(hearers)))]
	if (d.Order == ai.AttackTarget || d.Order == ai.IgnoreTarget) && !s.isKnownEnemy(d.Target) {
		s.answer(answerer, noTarget)
		return
	}
	for _, w := range hearers {
		if d.Order.Toggles() {
			w.pilot.Switch(d.Order, !standing)
		} else {
			w.pilot.Obey(d.Order, d.Target, d.Place)
		}
		w.Order = w.pilot.Task()
	}
	s.answer(answerer, answerTo(d.Order, d.Order.Toggles() && standing))
}

func (s *Sortie) isKnownEnemy(id combat.ActorID) bool {
	_, known := s.Contact(id)
	return known && s.Actor(id).Side != s.Player.Side && s.Actor(id).Able()
}

// Contact returns what the player knows of an actor.
func (s *Sortie) Contact(id combat.ActorID) (ai.Contact, bool) { return s.field.Contact(s.Player, id) }

// addSquad puts the player's machine in the battle, and the wingmates at their stations, and returns their skills.
func (s *Sortie) addSquad(options Options) (skills []ai.Skill) {
	m := s.Mission
	player := m.Player.spawn()
	player.Player = true
	if options.Chassis != nil && options.Chassis != player.Chassis {
		player.Build = options.Chassis.Stock()
	}
	mates := m.Squad()[1:]
	if len(options.Squad) > 0 {
		lead := options.Squad[0]
		player.Name, player.Build, player.Record, mates = lead.Name, lead.Build, lead.Record, options.Squad[1:]
	}
	mates = mates[:max(m.Seats(append([]Member{{Build: player.Build}}, mates...))-1, 0)]
	s.Player = s.Add(player)
	for i, mate := range mates {
		spawn := combat.Spawn{Name: mate.Name, Build: mate.Build, Record: mate.Record, At: m.station(i), Heading: player.Heading}
		if options.Stations != nil {
			spawn.At = m.besidePlayer(options.Stations[i])
		}
		s.wingmates, skills = append(s.wingmates, Wingmate{Actor: s.Add(spawn), Order: ai.FormUp}), append(skills, mate.Skill)
	}
	return skills
}

// station returns where a wingmate starts.
func (m *Mission) station(wingmate int) fixed.Vec { return m.besidePlayer(ai.StationOn(wingmate)) }

func (m *Mission) besidePlayer(offset fixed.Vec) fixed.Vec {
	frame := fixed.Upright(m.Player.At.Vec(), fixed.Degrees(m.Player.Heading))
	return frame.Point(offset)
}
