package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// Plan is what a pilot is in the battle to do.
type Plan uint8

// The plans.
const (
	Guard  Plan = iota // walk the route, if there is one, and hold the ground at its end
	Patrol             // walk the route round and round
	Hunt               // walk the route, then seek out the subjects, fighting whatever is met
	Attack             // as Hunt, but turn aside only for an attacker at close quarters
	Escort             // keep station on the first subject that stands
	Travel             // walk the route abreast, firing on the move
	Convoy             // as Travel, in file
	Flee               // run the route flat out, or with none keep away from the enemy
	Rest               // do nothing at all
)

var planNames = []string{"guard", "patrol", "hunt", "attack", "escort", "travel", "convoy", "flee", "idle"}

// String returns the name that data files use.
func (p Plan) String() string { return planNames[p] }

// MarshalText gives the plan's name.
func (p Plan) MarshalText() ([]byte, error) { return enum.Text(p, planNames) }

// UnmarshalText reads a plan's name.
func (p *Plan) UnmarshalText(text []byte) error { return enum.Parse(p, "order", planNames, text) }

// Style is where a pilot aims.
type Style uint8

// The styles.
const (
	Anywhere Style = iota // a section picked afresh each second
	Legs                  // for the salvage
	Cockpit               // for the quick kill
	Idle                  // does nothing at all
)

var styleNames = []string{"anywhere", "legs", "cockpit", "idle"}

// String returns the name that data files use.
func (s Style) String() string { return styleNames[s] }

// MarshalText gives the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(styleNames[s]), nil }

// UnmarshalText reads a style's name.
func (s *Style) UnmarshalText(text []byte) error { return enum.Parse(s, "pilot", styleNames, text) }

// RadarUse is when a pilot scans, and so gives itself away.
type RadarUse uint8

// The uses.
const (
	RadarInCombat RadarUse = iota
	RadarOn
	RadarOff
)

var radarNames = []string{"combat", "on", "off"}

// String returns the name that data files use.
func (r RadarUse) String() string { return radarNames[r] }

// MarshalText gives the use's name.
func (r RadarUse) MarshalText() ([]byte, error) { return enum.Text(r, radarNames) }

// UnmarshalText reads a use's name.
func (r *RadarUse) UnmarshalText(text []byte) error {
	return enum.Parse(r, "use of radar", radarNames, text)
}

// Orders are what a pilot is told before and during a battle.
type Orders struct {
	Plan  Plan
	Route []fixed.Vec
	// Subjects are whom to hunt, attack or escort.
	Subjects []*combat.Actor
	// Station is the pilot's place in its formation, from 0.
	Station int
	// Speed is the distance to cover in a second when not fighting; 0 is flat out.
	Speed fixed.Length
	// Leash is how far from its post or its ward an enemy is gone after; 0 means the usual.
	Leash fixed.Length

	Style     Style
	Radar     RadarUse
	HoldFire  bool
	Steadfast bool   // it never retreats, nor leaves its post to help one that has
	Stays     bool   // neither it nor its wreck leaves the field
	Tactic    string // in place of its chassis's, unless that is ""
}

// Marksmanship is how well a pilot shoots.
type Marksmanship struct {
	// AimError bounds how far its aim wanders in yaw, and twice how far in pitch.
	AimError fixed.Angle
	// Pause is the updates between bursts of the usual weight, and thrice those before the first shot at a new target.
	Pause int32
	// Careless pilots leave their shields and capacitors as they found them.
	Careless bool
	// Blunt pilots aim at the middle of whatever their orders do not ask them to take by the legs.
	Blunt bool
}

// MarksmanshipOf returns how a pilot shoots. The difficulty scales the shots of the whole company, but is meant for
// the player, so wingmates pause for longer where they hit harder.
func MarksmanshipOf(side combat.Side, skill Skill, d combat.Difficulty) Marksmanship {
	rank, level := skill-Green, d-combat.Easiest
	if side == combat.Company {
		pause := fixed.Share([...]int32{24, 16, 10, 5}[rank]+2, [...]int32{700, 160, 70, 20}[level], 100)
		return Marksmanship{AimError: [...]fixed.Angle{700, 480, 330, 200}[rank], Pause: pause, Careless: skill == Green}
	}
	aim, pause := [...]fixed.Angle{1500, 666, 333, 0}[level], [...]int32{66, 32, 25, 45}[level]
	knack := [...]fixed.Q10{1400, fixed.One, 750, 500}[rank]
	return Marksmanship{AimError: fixed.Scale(aim, knack), Pause: fixed.Scale(pause, knack), Careless: skill == Green}
}
