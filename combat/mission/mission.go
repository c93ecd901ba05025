// Package mission sets a battle up from data, runs its pilots and triggers, and
// says when it is won or lost. docs/missions.md describes the format.
package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Mission is one sortie, as read from data. Call Prepare once before use.
type Mission struct {
	ID          string `toml:"-" json:"-"`
	Name        string `toml:"name,omitzero" json:"name"`
	Type        string `toml:"type,omitzero" json:"type"`
	Campaign    bool   `toml:"campaign,omitzero" json:"campaign"`
	Order       int32  `toml:"order,omitzero" json:"order"`     // its place in the list of missions
	Chapter     int32  `toml:"chapter,omitzero" json:"chapter"` // of the campaign; 0 outside it
	Environment string `toml:"environment,omitzero" json:"environment" refers:"environment"`
	Briefing    string `toml:"briefing,omitzero" json:"briefing"`
	Won         Line   `toml:"won,omitzero,inline" json:"won"` // said in the debrief
	Lost        Line   `toml:"lost,omitzero,inline" json:"lost"`

	Extent    fixed.Length `toml:"extent,omitzero" json:"extent"` // from the middle of the map to each edge
	Ground    *land.Spec   `toml:"ground,omitzero" json:"ground"` // nil for the flat plane
	Scenery   []Placement  `toml:"scenery,omitzero,inline,multiline" json:"scenery"`
	Player    Unit         `toml:"player,omitzero" json:"player"`
	Wingmates []Unit       `toml:"wingmate,omitzero" json:"wingmate"`
	Solo      bool         `toml:"solo,omitzero" json:"solo"` // no wingmates come, whatever the squad
	// LimitTonnes is the most that the squad may weigh; 0 for no limit.
	LimitTonnes int32       `toml:"limit_tonnes,omitzero" json:"limit_tonnes"`
	Groups      []Group     `toml:"group,omitzero" json:"group"`
	Objectives  []Objective `toml:"objective,omitzero" json:"objective"`
	Extraction  *Extraction `toml:"extraction,omitzero,inline" json:"extraction"`
	Triggers    []Trigger   `toml:"trigger,omitzero" json:"trigger"`
	Lessons     []Lesson    `toml:"lesson,omitzero" json:"lesson"`
	// Past is the missions that count as having been won before this one. A campaign gives its own.
	Past []string `toml:"past,omitzero" json:"past" refers:"lower"`
	// Introduces is the chassis whose warning is given when the player first meets one.
	Introduces []string `toml:"introduces,omitzero" json:"introduces" refers:"lower"`

	original       *Mission // if this is a variation of it
	laidOut        bool     // its extent, ground and scenery are sound, whatever else is
	poorVisibility bool
	voices         []*Voice
	tactics        ai.Tactics
}

// Placement stands one piece of scenery on the map.
type Placement struct {
	ID      string     `toml:"id,omitzero" json:"id" refers:"lower"`
	At      land.Point `toml:"at,omitzero" json:"at"`
	Heading int32      `toml:"heading,omitzero" json:"heading"` // degrees
	Percent int32      `toml:"percent,omitzero" json:"percent"` // of its usual size; 0 means 100

	scenery *combat.Scenery
}

// Scale returns the placement's size against the scenery's own.
func (p *Placement) Scale() fixed.Q10 {
	if p.Percent == 0 {
		return fixed.One
	}
	return fixed.Share(fixed.One, p.Percent, 100)
}

// Unit is one machine.
type Unit struct {
	Chassis   string         `toml:"chassis,omitzero" json:"chassis" refers:"lower"`
	Name      string         `toml:"name,omitzero" json:"name"`
	At        land.Point     `toml:"at,omitzero" json:"at"`
	Heading   int32          `toml:"heading,omitzero" json:"heading"`     // degrees
	Condition herc.Condition `toml:"condition,omitzero" json:"condition"` // 0 means undamaged
	Skill     ai.Skill       `toml:"skill,omitzero" json:"skill"`
	// Weapons replaces the stock loadout, by slot. "" leaves a slot empty, and "RACK:SEEKER" chooses a seeker.
	Weapons   []string `toml:"weapons,omitzero" json:"weapons" refers:"lower"`
	Equipment []string `toml:"equipment,omitzero" json:"equipment" refers:"lower"`

	build herc.Build
}

// Group is units with a side and orders in common.
type Group struct {
	ID       string `toml:"id,omitzero" json:"id" defines:"group"`
	Friendly bool   `toml:"friendly,omitzero" json:"friendly"`
	Dormant  bool   `toml:"dormant,omitzero" json:"dormant"` // out of the world until a trigger wakes it
	Orders   `json:"orders"`
	Units    []Unit `toml:"units,omitzero,inline,multiline" json:"units"`
}

// The groups that every mission has.
const (
	playerGroup = "player"
	squadGroup  = "squad" // the player and the wingmates
)

// Orders are what a group is to do, and how.
type Orders struct {
	Order     ai.Plan      `toml:"order,omitzero" json:"order"`
	Route     []land.Point `toml:"route,omitzero" json:"route"`
	Target    string       `toml:"target,omitzero" json:"target" refers:"group"` // the group to hunt, attack or escort; the player's unless given
	Speed     fixed.Length `toml:"speed,omitzero" json:"speed"`                  // a second
	Leash     fixed.Length `toml:"leash,omitzero" json:"leash"`
	Aim       ai.Style     `toml:"aim,omitzero" json:"aim"`
	Radar     ai.RadarUse  `toml:"radar,omitzero" json:"radar"`
	HoldFire  bool         `toml:"hold_fire,omitzero" json:"hold_fire"`
	Steadfast bool         `toml:"steadfast,omitzero" json:"steadfast"`
	Tactic    string       `toml:"tactic,omitzero" json:"tactic" refers:"lower"` // in place of each chassis's own
}

// Objective is something to achieve or, if it has no When, to prevent.
type Objective struct {
	ID     string       `toml:"id,omitzero" json:"id" defines:"objective"`
	Text   string       `toml:"text,omitzero" json:"text"`
	When   *Condition   `toml:"when,omitzero,inline" json:"when"`
	Fail   *Condition   `toml:"fail,omitzero,inline" json:"fail"`
	Keep   string       `toml:"keep,omitzero" json:"keep" refers:"group"` // a group that must survive
	Least  int          `toml:"least,omitzero" json:"least"`              // how many of it; 0 means all
	Via    []land.Point `toml:"via,omitzero" json:"via"`                  // waypoints on the way to it
	Bonus  bool         `toml:"bonus,omitzero" json:"bonus"`              // it pays an award, and the mission can be won without it
	Hidden bool         `toml:"hidden,omitzero" json:"hidden"`
	// Verdict says why the mission was lost, if this fails.
	Verdict string `toml:"verdict,omitzero" json:"verdict"`
}

// Extraction is where the player must go once everything else is done.
type Extraction struct {
	Text   string       `toml:"text,omitzero" json:"text"`
	At     land.Point   `toml:"at,omitzero" json:"at"`
	Within fixed.Length `toml:"within,omitzero" json:"within"`
	Via    []land.Point `toml:"via,omitzero" json:"via"`
}

// Trigger acts once, when its condition first holds.
type Trigger struct {
	ID         string    `toml:"id,omitzero" json:"id" defines:"cue"`
	When       Condition `toml:"when,omitzero,inline" json:"when"`
	Checkpoint bool      `toml:"checkpoint,omitzero" json:"checkpoint"` // a lost mission may be tried again from here
	Effects    `json:"effects"`
}

// Lesson is one step of training. Lessons run in turn, and each acts when it is done.
type Lesson struct {
	ID      string    `toml:"id,omitzero" json:"id" defines:"cue"`
	Prompt  string    `toml:"prompt,omitzero" json:"prompt"` // "{action}" stands for the player's key
	Until   Condition `toml:"until,omitzero,inline" json:"until"`
	Effects `json:"effects"`
}

// Effects are what a trigger or a lesson does.
type Effects struct {
	Wake   []string    `toml:"wake,omitzero" json:"wake" refers:"group"`
	Orders []NewOrders `toml:"orders,omitzero,inline" json:"orders"`
	Squad  SquadFire   `toml:"squad,omitzero" json:"squad"`
	Say    []Line      `toml:"say,omitzero,inline" json:"say"`
	Reveal []string    `toml:"reveal,omitzero" json:"reveal" refers:"objective"`
	Drop   []string    `toml:"drop,omitzero" json:"drop" refers:"objective"` // objectives that no longer count
	Fail   string      `toml:"fail,omitzero,inline" json:"fail"`             // the verdict with which the mission is lost
}

// NewOrders replace all of a group's orders.
type NewOrders struct {
	Group  string `toml:"group,omitzero" json:"group" refers:"group"`
	Orders `json:"orders"`
}

// Line is something said on the radio.
type Line struct {
	Who   string `toml:"who,omitzero" json:"who"`
	Text  string `toml:"text,omitzero" json:"text"`
	Enemy bool   `toml:"enemy,omitzero" json:"enemy,omitzero"`
}
