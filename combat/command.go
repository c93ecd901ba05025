package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Command is all that a pilot can do in one update, whether a player or the AI.
// The zero Command stands still and faces forward.
type Command struct {
	Throttle herc.Rate
	Steer    fixed.Q10 // positive is right
	// Twist and Elevation are where the torso and guns should point, measured from the legs.
	Twist, Elevation fixed.Angle

	Fire     herc.Slots
	Link     bool // twins fire together
	Mark     Mark
	Target   ActorID // for missile locks
	Guidance Guidance
	Radar    bool

	Selected  herc.Slot // charged first, and the subject of Tuning
	Tuning    herc.Tuning
	Rebalance int8 // steps of shield balance; positive is forward
}

// Mark is the point on which the guns converge. A mark on a machine rides on
// one of its bones, so a shot finds what the pilot saw even though the picture
// lags the battle. The zero Mark fires straight along the torso.
type Mark struct {
	On    ActorID // Nobody for a fixed point of the world
	Bone  herc.Bone
	Point fixed.Vec
}

// Guidance steers the pilot's hand-steered missiles for as long as it is held.
type Guidance struct {
	Held       bool
	Yaw, Pitch fixed.Angle // the turn wanted
}
