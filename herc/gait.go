package herc

import (
	"slices"
	"strings"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Rate is how fast a gait plays; at 256, one keyframe passes in each update.
// Requests and speeds are rates too, and negative ones go backward.
type Rate int32

// keyframeTime is the length of every keyframe, in the units of animation time.
const keyframeTime = 100

// Gait is how a chassis moves. Its keyframes supply all displacement.
type Gait struct {
	TopRate      Rate `toml:"top_rate" json:"top_rate"` // 0 for a thing that stays put
	ReverseRate  Rate `toml:"reverse_rate" json:"reverse_rate"`
	RunAbove     Rate `toml:"run_above" json:"run_above"`
	Acceleration Rate `toml:"acceleration" json:"acceleration"` // per update
	LaunchRate   Rate `toml:"launch_rate" json:"launch_rate"`   // of the first two updates from rest
	ExitRate     Rate `toml:"exit_rate" json:"exit_rate"`       // the least while waiting for an exit frame
	ShuffleRate  Rate `toml:"shuffle_rate" json:"shuffle_rate"` // of stopping, and of turning on the spot

	Steering    Servo       `toml:"steering" json:"steering"`         // its Limit is not used
	RunSteering fixed.Angle `toml:"run_steering" json:"run_steering"` // the turn per update at TopRate

	Altitude fixed.Length `toml:"altitude" json:"altitude"` // of a flyer
	Height   fixed.Length `toml:"height" json:"height"`     // of the pelvis at rest
	Lift     fixed.Length `toml:"lift" json:"lift"`         // of a foot in mid-step
	Bob      fixed.Length `toml:"bob" json:"bob"`           // of the pelvis in mid-step
	Sway     fixed.Angle  `toml:"sway" json:"sway"`         // roll toward the planted foot; a flyer's bank
	Lean     fixed.Angle  `toml:"lean" json:"lean"`         // forward, at TopRate
	Tip      fixed.Angle  `toml:"tip" json:"tip"`           // of a lifted foot, toe down

	Start   Sequence `toml:"start" json:"start"`
	Walk    Sequence `toml:"walk" json:"walk"`
	Run     Sequence `toml:"run" json:"run"`
	Stop    Sequence `toml:"stop" json:"stop"`
	Reverse Sequence `toml:"reverse" json:"reverse"`
	Turn    Sequence `toml:"turn" json:"turn"`
}

// Sequence is a run of keyframes.
type Sequence struct {
	Steps []fixed.Length `toml:"steps" json:"steps"` // forward travel in each keyframe
	// Feet has a letter for each keyframe: the foot in the air is 'a' or 'b', both '*', neither '-'.
	// Whichever foot is due to step takes the part of 'a'. A quadruped's diagonal pairs move as one foot.
	Feet     string `toml:"feet" json:"feet" refers:"lower"`
	LoopFrom int    `toml:"loop_from" json:"loop_from"` // keyframes before this are a lead-in, played once
	Exits    []int  `toml:"exits" json:"exits"`         // keyframes after which another sequence may follow, besides the last
	Holds    []int  `toml:"holds" json:"holds"`         // keyframes in which no speed is gained

	swings [][2]swing // by keyframe, then a or b
}

// swing is the rest of a step, as seen from one of its keyframes.
type swing struct {
	lifted    bool
	keyframes int32        // still to come in the air, after this one
	travel    fixed.Length // of the body in those
	reach     fixed.Length // how far ahead of its rest the foot lands
}

// stage names a sequence of the gait.
type stage uint8

// The stages.
const (
	standing stage = iota
	starting
	walking
	running
	stopping
	reversing
	turning
)

var stageNames = []string{"stand", "start", "walk", "run", "stop", "reverse", "turn"}

// MarshalText gives the name that is stored.
func (s stage) MarshalText() ([]byte, error) { return enum.Text(s, stageNames) }

// UnmarshalText reads a stored name.
func (s *stage) UnmarshalText(text []byte) error { return enum.Parse(s, "stage", stageNames, text) }

func (g *Gait) sequence(s stage) *Sequence {
	return [...]*Sequence{starting: &g.Start, walking: &g.Walk, running: &g.Run, stopping: &g.Stop, reversing: &g.Reverse, turning: &g.Turn}[s]
}

const maxRate Rate = 1000

const maxKeyframes = 64 // to a sequence

func (g *Gait) prepare(hasLegs bool) error {
	var faults validate.List
	validate.Range(&faults, "top_rate", g.TopRate, 0, maxRate)
	validate.Range(&faults, "altitude", g.Altitude, 0, maxSize)
	validate.Range(&faults, "height", g.Height, 0, maxSize)
	validate.Range(&faults, "lift", g.Lift, 0, maxSize)
	validate.Range(&faults, "bob", g.Bob, -maxSize, maxSize)
	faults.That(g.TopRate > 0 || !hasLegs, "a herc needs a top_rate")
	if g.TopRate <= 0 {
		return faults.Err()
	}
	validate.Range(&faults, "reverse_rate", g.ReverseRate, 0, maxRate)
	validate.Range(&faults, "run_above", g.RunAbove, 1, maxRate)
	validate.Range(&faults, "acceleration", g.Acceleration, 1, maxRate)
	validate.Range(&faults, "launch_rate", g.LaunchRate, 10, maxRate)
	validate.Range(&faults, "exit_rate", g.ExitRate, 10, maxRate)
	validate.Range(&faults, "shuffle_rate", g.ShuffleRate, 10, maxRate)
	validate.Range(&faults, "run_steering", g.RunSteering, 0, maxTurnRate)
	faults.Part("steering", g.Steering.check(0))
	for i, name := range stageNames[starting:] {
		faults.Part(name, g.sequence(starting+stage(i)).check())
	}
	if faults.Err() != nil {
		return faults.Err()
	}
	for _, loop := range []*Sequence{&g.Walk, &g.Run, &g.Reverse, &g.Turn} {
		loop.planLoop()
	}
	g.Start.planOnce(g.Walk.swings[0][0].reach)
	g.Stop.planOnce(0)
	return nil
}

func (s *Sequence) check() error {
	var faults validate.List
	if !validate.Range(&faults, "its count of steps", len(s.Steps), 1, maxKeyframes) {
		return faults.Err()
	}
	faults.At("feet").That(len(s.Feet) == len(s.Steps) && strings.Trim(s.Feet, "ab*-") == "", "feet needs one of a, b, * or - for each step")
	for _, keyframe := range slices.Concat(s.Exits, s.Holds, []int{s.LoopFrom}) {
		validate.Range(&faults, "a keyframe's number", keyframe, 0, len(s.Steps)-1)
	}
	for _, step := range s.Steps {
		validate.Range(&faults, "a step", step, -5000, 5000)
	}
	return faults.Err()
}

func (s *Sequence) lifts(keyframe, foot int) bool {
	return s.Feet[keyframe] == '*' || s.Feet[keyframe] == "ab"[foot]
}

// after returns the keyframe that follows another in a loop.
func (s *Sequence) after(keyframe int) int {
	if keyframe+1 == len(s.Steps) {
		return s.LoopFrom
	}
	return keyframe + 1
}

// entry returns the keyframe at which to join a loop, when foot 'b' stands a
// distance ahead of its rest. A foot that the body has already passed over gets
// only the rest of a stance, so that the leg is not stretched by a whole new one.
func (s *Sequence) entry(ahead fixed.Length) (best int) {
	if s.LoopFrom > 0 { // it has a lead-in for the purpose
		return 0
	}
	var stance fixed.Length
	planted := 0
	for ; planted < len(s.Steps) && s.Feet[planted] == 'a'; planted++ {
		stance += s.Steps[planted]
	}
	// At the first keyframe the foot belongs half its stance ahead, and at each later one a step less.
	misfit, least := stance/2-ahead, fixed.Abs(stance/2-ahead)
	for keyframe := 1; keyframe < planted; keyframe++ {
		misfit -= s.Steps[keyframe-1]
		if fixed.Abs(misfit) < least {
			best, least = keyframe, fixed.Abs(misfit)
		}
	}
	return best
}

// planLoop lands each foot half its next stance ahead, so that the body passes evenly over it.
func (s *Sequence) planLoop() {
	s.plan(func(keyframe, foot int) (sw swing) {
		k, left := s.after(keyframe), len(s.Steps)
		for ; left > 0 && s.lifts(k, foot); k, left = s.after(k), left-1 {
			sw.keyframes, sw.travel = sw.keyframes+1, sw.travel+s.Steps[k]
		}
		for left = len(s.Steps); left > 0 && !s.lifts(k, foot); k, left = s.after(k), left-1 {
			sw.reach += s.Steps[k] / 2
		}
		return sw
	})
}

// planOnce lands every foot the same distance ahead, by the end of the sequence.
func (s *Sequence) planOnce(reach fixed.Length) {
	s.plan(func(keyframe, foot int) swing {
		sw := swing{reach: reach}
		for k := keyframe + 1; k < len(s.Steps) && s.lifts(k, foot); k++ {
			sw.keyframes, sw.travel = sw.keyframes+1, sw.travel+s.Steps[k]
		}
		return sw
	})
}

func (s *Sequence) plan(rest func(keyframe, foot int) swing) {
	s.swings = make([][2]swing, len(s.Steps))
	for keyframe := range s.Steps {
		for foot := range 2 {
			if s.lifts(keyframe, foot) {
				s.swings[keyframe][foot] = rest(keyframe, foot)
				s.swings[keyframe][foot].lifted = true
			}
		}
	}
}

// TopSpeed returns the distance covered in a second at full throttle.
func (g *Gait) TopSpeed() fixed.Length { return g.SpeedAt(g.TopRate) }

// SpeedAt returns the mean distance covered in a second at a steady rate; it is negative in reverse.
func (g *Gait) SpeedAt(rate Rate) fixed.Length {
	if rate == 0 || g.TopRate == 0 {
		return 0
	}
	s := g.sequence(g.stageFor(rate))
	var travel fixed.Length
	for _, step := range s.Steps[s.LoopFrom:] {
		travel += step
	}
	return fixed.Share(travel, timePerUpdate(fixed.Abs(rate))*fixed.UpdatesPerSecond, int32(len(s.Steps)-s.LoopFrom)*keyframeTime)
}

// stageFor returns the loop that suits a speed other than 0.
func (g *Gait) stageFor(speed Rate) stage {
	switch {
	case speed < 0:
		return reversing
	case speed > g.RunAbove:
		return running
	}
	return walking
}

// timePerUpdate returns the animation time that passes in an update, rounded down.
func timePerUpdate(rate Rate) int32 { return fixed.ScaleDown[int32](keyframeTime, fixed.Q8(rate)) }
