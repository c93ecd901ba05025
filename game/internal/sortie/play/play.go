// Package play runs a sortie for the player. It turns input into
// Commands, runs the battle's ten updates a second against the display's own
// rate, and draws the scene and the cockpit between them.
package play

import (
	"time"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/firstperson"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/game/internal/timestep"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// Session is one sortie in play.
type Session struct {
	Sortie  *mission.Sortie
	Scene   *scene.Scene
	Cockpit *cockpit.Cockpit
	// PointerFree is set while the mouse works the dashboard instead of the torso.
	PointerFree bool
	// Pilot, if set, gives the input in the player's place.
	Pilot func() mission.Input
	// Record, if set, is called straight after each update, before anything can yield to the page.
	Record func()
	// OnUpdate, if set, is called once the scene and the cockpit have seen each update.
	OnUpdate func()
	// Downfall is what brought the player down. It is nil while they stand, and if they fell before the session began.
	Downfall *Downfall

	settings       *settings.Settings
	self           *combat.Actor
	updates, ticks timestep.Clock

	aim     aim
	legs    legs
	cruise  cruise
	trigger trigger
	eyes    eyes
	view    cockpit.View
	missile render.Frame
}

// longestFrame is the most time that one frame may play. A slower machine gets slow motion, not a battle that jumps.
const longestFrame = 250 * time.Millisecond

// New puts the player in a sortie, which may be under way. phrase names their keys in prompts.
func New(art *assets.Art, sortie *mission.Sortie, choices *settings.Settings, phrase func(string) string) (*Session, error) {
	view, instruments, err := firstperson.Build(art, sortie, choices.Preferences, phrase)
	if err != nil {
		return nil, err
	}
	s := &Session{
		Sortie: sortie, Scene: view, Cockpit: instruments, settings: choices, self: sortie.Player,
		updates: timestep.Updates(), ticks: timestep.New(cockpit.TicksPerSecond),
	}
	s.eyes.zoom = 1
	if sortie.Updates > 0 {
		s.Cockpit.Forget()
		s.Cockpit.Mirror()
		s.aim.shown = bearing{float32(s.self.Twist.Angle), float32(s.self.Elevation.Angle)}
		s.aim.wanted = s.aim.shown
	}
	s.look()
	return s, nil
}

// Advance plays the time that has passed since the last frame.
func (s *Session) Advance(in *input.State) {
	elapsed := min(in.Elapsed, longestFrame)
	s.Cockpit.Preferences = s.settings.Preferences
	// A press is aimed at the picture that the player saw, so it is taken before anything moves.
	s.trigger.read(s, in)
	s.operate(in)
	seconds := float32(elapsed.Seconds())
	s.legs.read(s, in, seconds)
	s.cruise.read(s, in)
	s.aim.read(s, in, seconds)
	s.eyes.read(in, seconds)
	s.Play(elapsed)
}

// Play lets time pass with no new input.
func (s *Session) Play(elapsed time.Duration) {
	s.updates.Add(s.cruise.pace(elapsed))
	for wasFast := s.cruise.fast; s.updates.Step(); {
		s.update()
		if wasFast && !s.cruise.fast {
			s.updates.DropDue() // the pilot is given the very moment that ended it
		}
	}
	for s.ticks.Add(elapsed); s.ticks.Step(); {
		s.Cockpit.Tick()
	}
	s.aim.follow(s, float32(elapsed.Seconds()))
	s.look()
}

// Step runs one update at once, so that an order given while the clock is stopped is carried out and answered.
func (s *Session) Step() {
	s.update()
	s.look()
}

func (s *Session) update() {
	in := s.input()
	if s.Pilot != nil {
		in = s.Pilot()
	}
	s.Sortie.Update(in)
	if s.Record != nil {
		s.Record()
	}
	if s.Pilot != nil {
		s.Cockpit.Mirror()
	}
	for i := range s.Sortie.Events {
		switch e := &s.Sortie.Events[i]; {
		case e.Actor != s.self.ID:
		case e.Kind == combat.Crippled:
			s.aim.squareUp(e.Turn)
			s.noteDownfall(e)
		case e.Kind == combat.Killed:
			s.noteDownfall(e)
		case e.Kind == combat.Obstructed:
			s.legs.bumped = true
		}
	}
	s.Scene.Observe()
	s.Cockpit.Observe()
	s.cruise.observe(s)
	if s.OnUpdate != nil {
		s.OnUpdate()
	}
}

func (s *Session) input() mission.Input {
	steer, driven := s.cruise.drive(s)
	in := s.Cockpit.Input()
	command := &in.Command
	command.Unaided = combat.Assists(s.settings.Assists).Others()
	if driven {
		command.Steer, s.legs.underTorso, s.legs.detour = fixed.Q10(steer*float32(fixed.One)), false, detour{}
	} else {
		s.legs.take(s, command)
	}
	command.Twist, command.Elevation = s.aim.shown.angles()
	command.Elevation = fixed.Limit(command.Elevation, s.self.Chassis.Elevation.Limit)
	s.trigger.take(s, command)
	return in
}

// Cruising reports whether the machine is walking by itself, or the clock is running fast.
func (s *Session) Cruising() bool { return s.cruise.walking || s.cruise.fast }

// Threatened reports whether the fight is too near for the clock to run fast.
func (s *Session) Threatened() bool { return s.cruise.threatened(s) }

// switches says which of the cockpit's controls each action works.
var switches = [input.Weapon1]cockpit.Control{
	input.Stop:          {Kind: cockpit.SetThrottle},
	input.NextTarget:    {Kind: cockpit.NextTarget},
	input.NextSection:   {Kind: cockpit.NextSection},
	input.Track:         {Kind: cockpit.ToggleTrack},
	input.ShieldForward: {Kind: cockpit.ShieldForward},
	input.ShieldAft:     {Kind: cockpit.ShieldAft},
	input.Radar:         {Kind: cockpit.ToggleRadar},
	input.RadarRange:    {Kind: cockpit.NextRadarRange},
	input.Orders:        {Kind: cockpit.Orders},
	input.LeftPage:      {Kind: cockpit.NextPage, Index: 0},
	input.RightPage:     {Kind: cockpit.NextPage, Index: 1},
	input.NextWeapon:    {Kind: cockpit.NextWeapon},
	input.Group1:        {Kind: cockpit.ToggleGroup, Index: 0},
	input.Group2:        {Kind: cockpit.ToggleGroup, Index: 1},
	input.Group3:        {Kind: cockpit.ToggleGroup, Index: 2},
	input.Link:          {Kind: cockpit.ToggleLink},
	input.RaiseCharge:   {Kind: cockpit.RaiseCharge},
	input.LowerCharge:   {Kind: cockpit.LowerCharge},
	input.PresetCharge:  {Kind: cockpit.PresetCharge},
	input.FastCharge:    {Kind: cockpit.ToggleFastCharge},
}

func (s *Session) operate(in *input.State) {
	for action := range input.ActionCount {
		switch {
		case !in.Pressed(action):
		case action >= input.Weapon1:
			s.Cockpit.Operate(cockpit.Control{Kind: cockpit.Number, Index: int(action - input.Weapon1)})
		case action == input.Pointer:
			s.PointerFree = !s.PointerFree
		default:
			s.Cockpit.Operate(switches[action])
		}
	}
	if s.PointerFree && in.Dragging() && !s.eyes.outside {
		s.Cockpit.Click(in.Pointer, !in.Clicked())
	}
}
