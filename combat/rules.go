package combat

import (
	"cmp"

	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Rules holds the figures that are ours to tune, as read from data. The 1994
// game's figures are constants, beside the rules that use them.
type Rules struct {
	StartingReserve herc.Energy `toml:"starting_reserve" json:"starting_reserve"`
	// Gimbal is how far from the torso's line the guns will swivel to meet a mark.
	Gimbal fixed.Angle `toml:"gimbal" json:"gimbal"`
	// Rebound is the fastest that a machine bounces off an obstruction.
	Rebound herc.Rate `toml:"rebound" json:"rebound"`
	// RamSpeed multiplies a gait's rate to give the speed in the ramming formula.
	RamSpeed int32 `toml:"ram_speed" json:"ram_speed"`
	// Collapse is dealt to the shield and the torso of a machine as it hits the ground.
	Collapse herc.Payload `toml:"collapse" json:"collapse"`
	// KnockOffCondition scales the condition in which a gun that was shot loose comes home.
	KnockOffCondition fixed.Q10 `toml:"knock_off_condition" json:"knock_off_condition"`
	// JamDeflection is added to a jammed missile's steering error.
	JamDeflection fixed.Angle `toml:"jam_deflection" json:"jam_deflection"`
	// BarrelSpacing parts the shots of a weapon with several barrels.
	BarrelSpacing fixed.Length `toml:"barrel_spacing" json:"barrel_spacing"`

	Burst         [2]int32 `toml:"burst" json:"burst"`                   // the fewest and most fragments from a lost section
	DebrisWeights []int32  `toml:"debris_weights" json:"debris_weights"` // of each shape of fragment
	ExplosionLife int32    `toml:"explosion_life" json:"explosion_life"` // updates
	PuffLife      int32    `toml:"puff_life" json:"puff_life"`           // updates

	Senses   Senses   `toml:"senses" json:"senses"`
	Barrage  Barrage  `toml:"barrage" json:"barrage"`
	Escape   Escape   `toml:"escape" json:"escape"`
	Switches Switches `toml:"switches" json:"switches"`
}

// Switches turn on rules that the first release lacked. Its replays carry none, and so play as they did.
type Switches struct {
	RamAlwaysLands    bool `toml:"ram_always_lands" json:"ram_always_lands"`         // on the nearest section of both machines
	WakeOnClearGround bool `toml:"wake_on_clear_ground" json:"wake_on_clear_ground"` // and not inside another machine
	EndWhenUnwinnable bool `toml:"end_when_unwinnable" json:"end_when_unwinnable"`   // however the mission's conditions are written
	PointBlankHits    bool `toml:"point_blank_hits" json:"point_blank_hits"`         // though the barrel reaches past the mark
}

// Senses is how far and for how long machines perceive each other. Objectives can hang on it.
type Senses struct {
	Sight     fixed.Length `toml:"sight" json:"sight"`
	PoorSight fixed.Length `toml:"poor_sight" json:"poor_sight"` // at night, and in foul weather
	Cone      fixed.Angle  `toml:"cone" json:"cone"`             // of sight, either side of the torso
	Earshot   fixed.Length `toml:"earshot" json:"earshot"`       // within which a machine is noticed, whatever is in the way
	Radar     fixed.Length `toml:"radar" json:"radar"`           // how far a radar finds others, and how far it is heard
	Shared    fixed.Length `toml:"shared" json:"shared"`         // how near an enemy a pilot must be to be told of it
	// A contact is live, and then remembered, until so many updates after it was last perceived.
	LiveFor     int32 `toml:"live_for" json:"live_for"`
	RememberFor int32 `toml:"remember_for" json:"remember_for"`
}

func (s *Senses) check() error {
	var faults validate.List
	validate.Range(&faults, "sight", s.Sight, 1000, MaxExtent)
	validate.Range(&faults, "poor_sight", s.PoorSight, 1000, s.Sight)
	validate.Range(&faults, "cone", s.Cone, 0, 32_767)
	validate.Range(&faults, "radar", s.Radar, 1000, MaxExtent)
	validate.Range(&faults, "earshot", s.Earshot, 0, s.Radar)
	validate.Range(&faults, "shared", s.Shared, 1000, MaxExtent)
	validate.Range(&faults, "live_for", s.LiveFor, 5, 1000)
	validate.Range(&faults, "remember_for", s.RememberFor, s.LiveFor, 100_000)
	return faults.Err()
}

// Complete takes from other rules each table that these leave out, as those written for an earlier release do.
func (r *Rules) Complete(from *Rules) {
	r.Senses = cmp.Or(r.Senses, from.Senses)
	r.Barrage = cmp.Or(r.Barrage, from.Barrage)
	r.Escape = cmp.Or(r.Escape, from.Escape)
	r.Switches = cmp.Or(r.Switches, from.Switches)
}

// Check reports each figure that is impossible.
func (r *Rules) Check() error {
	var faults validate.List
	validate.Range(&faults, "starting_reserve", r.StartingReserve, 0, herc.MaxReserve)
	validate.Range(&faults, "gimbal", r.Gimbal, 0, fixed.QuarterTurn/2)
	validate.Range(&faults, "rebound", r.Rebound, 1, 1000)
	validate.Range(&faults, "ram_speed", r.RamSpeed, 0, 100)
	validate.Range(&faults, "collapse shield", r.Collapse.Shield, 0, 100_000)
	validate.Range(&faults, "collapse armour", r.Collapse.Armour, 0, 100_000)
	validate.Range(&faults, "knock_off_condition", r.KnockOffCondition, 0, fixed.One)
	validate.Range(&faults, "jam_deflection", r.JamDeflection, 0, fixed.QuarterTurn)
	validate.Range(&faults, "barrel_spacing", r.BarrelSpacing, 0, 5000)
	validate.Range(&faults, "the least burst", r.Burst[0], 0, maxDebris)
	validate.Range(&faults, "the greatest burst", r.Burst[1], r.Burst[0], maxDebris)
	validate.Range(&faults, "the count of debris_weights", len(r.DebrisWeights), 1, 16)
	for _, weight := range r.DebrisWeights {
		validate.Range(&faults, "a debris weight", weight, 1, 1000)
	}
	validate.Range(&faults, "explosion_life", r.ExplosionLife, 1, 100)
	validate.Range(&faults, "puff_life", r.PuffLife, 1, 1000)
	faults.Part("senses", r.Senses.check())
	faults.Part("barrage", r.Barrage.check())
	faults.Part("escape", r.Escape.check())
	return faults.Err()
}

// Difficulty runs from Easiest to Hardest.
type Difficulty uint8

// The range of difficulties, and the usual one.
const (
	Easiest Difficulty = 1
	Normal  Difficulty = 2
	Hardest Difficulty = 4
)

// factor scales every shot fired by the company's side, and no other.
func (d Difficulty) factor() fixed.Q10 { return [...]fixed.Q10{2800, 2000, 1400, 1000}[d-Easiest] }
