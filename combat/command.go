package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Command is all that a pilot can do in one update, whether a player or the AI.
// The zero Command stands still and faces forward.
type Command struct {
	Throttle herc.Rate `json:"throttle,omitzero"`
	Steer    fixed.Q10 `json:"steer,omitzero"` // positive is right
	// Push shoves wrecks and machines aside, where they would stop this one. It does no harm, and is no ram.
	Push bool `json:"push,omitzero"`
	// Twist and Elevation are where the torso and guns should point, measured from the legs.
	Twist     fixed.Angle `json:"twist,omitzero"`
	Elevation fixed.Angle `json:"elevation,omitzero"`

	Fire     herc.Slots `json:"fire,omitzero"`
	Link     bool       `json:"link,omitzero"` // twins fire together
	Mark     Mark       `json:"mark,omitzero"`
	Target   ActorID    `json:"target,omitzero"` // for missile locks
	Guidance Guidance   `json:"guidance,omitzero"`
	Radar    bool       `json:"radar,omitzero"`

	Signal Signal    `json:"signal,omitzero"`
	Call   fixed.Vec `json:"call,omitzero"` // where a shell from off the map is wanted, if anywhere; Z is not used
	Hook   ActorID   `json:"hook,omitzero"` // the wreck to tow, for as long as it is named

	Selected  herc.Slot   `json:"selected,omitzero"` // charged first, and the subject of Tuning
	Tuning    herc.Tuning `json:"tuning,omitzero"`
	Rebalance int8        `json:"rebalance,omitzero"` // steps of shield balance; positive is forward

	Unaided Assists `json:"unaided,omitzero"` // those that the pilot has switched off
}

// Assists is a set of the aids to a player. Only Swivel is a rule of the battle. The rest
// shape the player's Commands, and are carried so that a replay can say how it was flown.
type Assists struct {
	Targeting bool `json:"targeting,omitzero"` // firing at an enemy targets it, unless the player has chosen a target
	Steering  bool `json:"steering,omitzero"`  // the legs steer round obstacles
	Interlock bool `json:"interlock,omitzero"` // guns do not fire through a friend
	Swivel    bool `json:"swivel,omitzero"`    // guns turn on their gimbals to meet the mark, ahead of the torso
}

// Others returns the assists that are not in the set.
func (a Assists) Others() Assists { return Assists{!a.Targeting, !a.Steering, !a.Interlock, !a.Swivel} }

// Mark is the point on which the guns converge. A mark on a machine rides on
// one of its bones, so a shot finds what the pilot saw even though the picture
// lags the battle. The zero Mark fires straight along the torso.
type Mark struct {
	On    ActorID   `json:"on,omitzero"` // Nobody for a fixed point of the world
	Bone  herc.Bone `json:"bone,omitzero"`
	Point fixed.Vec `json:"point,omitzero"`
}

// Guidance steers the pilot's hand-steered missiles for as long as it is held.
type Guidance struct {
	Held  bool        `json:"held,omitzero"`
	Yaw   fixed.Angle `json:"yaw,omitzero"`
	Pitch fixed.Angle `json:"pitch,omitzero"` // the turn wanted
}
