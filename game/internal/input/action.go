// Package input turns the state of keys, mouse, pads and sticks into the
// player's intentions. It knows no window, so tests can play through it.
package input

import (
	"scrapsiege/internal/data/enum"
)

// Action is something that a button can be bound to.
type Action uint8

// The actions, in the order that the controls screen lists them.
const (
	Faster Action = iota
	Slower
	TurnLeft
	TurnRight
	Stop
	AlignLegs
	AutoWalk
	FastTime
	TwistLeft
	TwistRight
	AimUp
	AimDown
	CentreTorso
	Fire1
	Fire2
	Fire3
	Zoom
	ZoomIn
	ZoomOut
	NextTarget
	NextSection
	Track
	ShieldForward
	ShieldAft
	Radar
	RadarRange
	Orders
	Map
	LeftPage
	RightPage
	GlanceLeft
	GlanceRight
	Outside
	NightSights
	Pointer
	NextWeapon
	Group1
	Group2
	Group3
	Link
	RaiseCharge
	LowerCharge
	PresetCharge
	FastCharge
	Pause
	Weapon1 // and eight more

	ActionCount = Weapon1 + 9
)

// actions gives each its name in files and prompts, its label, and its first bindings.
// No default needs Ctrl, Alt, Meta or a function key, which browsers keep for themselves.
var actions = [ActionCount]struct {
	name, label string
	defaults    []Control
}{
	Faster:        {"faster", "Throttle up", []Control{"key:W"}},
	Slower:        {"slower", "Throttle down", []Control{"key:S"}},
	TurnLeft:      {"turn-left", "Turn left", []Control{"key:A"}},
	TurnRight:     {"turn-right", "Turn right", []Control{"key:D"}},
	Stop:          {"stop", "Full stop", []Control{"key:X", "pad:B"}},
	AlignLegs:     {"align-legs", "Legs to torso", []Control{"key:V", "pad:LS"}},
	AutoWalk:      {"auto-walk", "Walk to waypoint", []Control{"key:Semicolon", "pad:LB+LS"}},
	FastTime:      {"fast-time", "Fast time", []Control{"key:Quote", "pad:LB+RS"}},
	TwistLeft:     {"twist-left", "Torso left", []Control{"key:ArrowLeft"}},
	TwistRight:    {"twist-right", "Torso right", []Control{"key:ArrowRight"}},
	AimUp:         {"aim-up", "Aim up", []Control{"key:ArrowUp"}},
	AimDown:       {"aim-down", "Aim down", []Control{"key:ArrowDown"}},
	CentreTorso:   {"centre-torso", "Centre torso", []Control{"key:C", "pad:X"}},
	Fire1:         {"fire-1", "Fire group 1", []Control{"mouse:Left", "key:Space", "pad:RT"}},
	Fire2:         {"fire-2", "Fire group 2", []Control{"mouse:Right", "key:F", "pad:LT"}},
	Fire3:         {"fire-3", "Fire group 3", []Control{"mouse:Middle", "key:G", "pad:LB+RT"}},
	Zoom:          {"zoom", "Zoom", []Control{"key:Z", "pad:RS"}},
	ZoomIn:        {"zoom-in", "Zoom in", []Control{"wheel:Up"}},
	ZoomOut:       {"zoom-out", "Zoom out", []Control{"wheel:Down"}},
	NextTarget:    {"next-target", "Next target", []Control{"key:T", "pad:A"}},
	NextSection:   {"next-section", "Next section", []Control{"key:Slash", "pad:RB+RS"}},
	Track:         {"track", "Track target", []Control{"key:Y", "pad:Up"}},
	ShieldForward: {"shield-forward", "Shield forward", []Control{"key:BracketRight", "pad:LB+Up"}},
	ShieldAft:     {"shield-aft", "Shield aft", []Control{"key:BracketLeft", "pad:LB+Down"}},
	Radar:         {"radar", "Radar on/off", []Control{"key:R", "pad:LB+X"}},
	RadarRange:    {"radar-range", "Radar range", []Control{"key:K", "pad:LB+Y"}},
	Orders:        {"orders", "Squad orders", []Control{"key:B", "pad:Y"}},
	Map:           {"map", "Tactical map", []Control{"key:M", "pad:Back"}},
	LeftPage:      {"left-page", "Left screen", []Control{"key:Comma", "pad:Left"}},
	RightPage:     {"right-page", "Right screen", []Control{"key:Period", "pad:Right"}},
	GlanceLeft:    {"glance-left", "Glance left", []Control{"key:Q", "pad:LB+Left"}},
	GlanceRight:   {"glance-right", "Glance right", []Control{"key:E", "pad:LB+Right"}},
	Outside:       {"outside", "Outside view", []Control{"key:P", "pad:LB+B"}},
	NightSights:   {"night-sights", "Night sights", []Control{"key:N", "pad:LB+A"}},
	Pointer:       {"pointer", "Free pointer", []Control{"key:Tab"}},
	NextWeapon:    {"next-weapon", "Next weapon", []Control{"key:J", "pad:Down"}},
	Group1:        {"group-1", "In/out group 1", []Control{"key:U", "pad:RB+X"}},
	Group2:        {"group-2", "In/out group 2", []Control{"key:I", "pad:RB+Y"}},
	Group3:        {"group-3", "In/out group 3", []Control{"key:O", "pad:RB+B"}},
	Link:          {"link", "Link twins", []Control{"key:L", "pad:RB+A"}},
	RaiseCharge:   {"raise-charge", "Charge up", []Control{"key:Equal", "pad:RB+Up"}},
	LowerCharge:   {"lower-charge", "Charge down", []Control{"key:Minus", "pad:RB+Down"}},
	PresetCharge:  {"preset-charge", "Charge preset", []Control{"key:Digit0", "pad:RB+Left"}},
	FastCharge:    {"fast-charge", "Fast charge", []Control{"key:H", "pad:RB+Right"}},
	Pause:         {"pause", "Pause", []Control{"key:Escape", "pad:Start"}},
	Weapon1:       {"weapon-1", "Weapon/order 1", []Control{"key:Digit1"}},
	Weapon1 + 1:   {"weapon-2", "Weapon/order 2", []Control{"key:Digit2"}},
	Weapon1 + 2:   {"weapon-3", "Weapon/order 3", []Control{"key:Digit3"}},
	Weapon1 + 3:   {"weapon-4", "Weapon/order 4", []Control{"key:Digit4"}},
	Weapon1 + 4:   {"weapon-5", "Weapon/order 5", []Control{"key:Digit5"}},
	Weapon1 + 5:   {"weapon-6", "Weapon/order 6", []Control{"key:Digit6"}},
	Weapon1 + 6:   {"weapon-7", "Weapon/order 7", []Control{"key:Digit7"}},
	Weapon1 + 7:   {"weapon-8", "Weapon/order 8", []Control{"key:Digit8"}},
	Weapon1 + 8:   {"weapon-9", "Weapon 9", []Control{"key:Digit9"}},
}

// Label returns the action's name on screen.
func (a Action) Label() string { return actions[a].label }

// MarshalText gives the action's name in files.
func (a Action) MarshalText() ([]byte, error) { return []byte(actions[a].name), nil }

// UnmarshalText reads an action's name.
func (a *Action) UnmarshalText(text []byte) error {
	var words [ActionCount]string
	for i := range actions {
		words[i] = actions[i].name
	}
	return enum.Parse(a, "action", words[:], text)
}

// Axis is something that a stick, a lever or pedals can be bound to.
type Axis uint8

// The axes.
const (
	Steer Axis = iota
	Drive      // moves the throttle for as long as it is pushed
	Lever      // is the throttle
	Twist
	Elevate
	AxisCount
)

var axisNames = []string{"steer", "drive", "lever", "twist", "elevate"}

// Label returns the axis's name on screen.
func (a Axis) Label() string {
	return [...]string{"Steering", "Throttle stick", "Throttle lever", "Torso", "Elevation"}[a]
}

// Positive says which way to move a device to bind it.
func (a Axis) Positive() string { return [...]string{"right", "forward", "forward", "right", "up"}[a] }

// MarshalText gives the axis's name in files.
func (a Axis) MarshalText() ([]byte, error) { return []byte(axisNames[a]), nil }

// UnmarshalText reads an axis's name.
func (a *Axis) UnmarshalText(text []byte) error { return enum.Parse(a, "axis", axisNames, text) }
