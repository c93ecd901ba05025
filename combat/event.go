package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Event is one thing that happened in an update. Pictures, sound and reports
// read events; nothing that reads them can change the battle.
type Event struct {
	Kind   EventKind
	Actor  ActorID      // whom it happened to
	Source ActorID      // who caused it, if anyone
	Weapon *herc.Weapon // with what, if anything
	At     fixed.Vec
	From   fixed.Vec // where a shot came from

	Slot           herc.Slot
	Section        herc.Section
	Half           herc.Half
	Bulwark        bool // a bulwark held, and not a Half
	Drained        herc.Energy
	Charge, Demand herc.Energy // what the half had, and what the shot asked of it
	Amount         herc.Damage
	Overflow       herc.Damage  // the part of Amount that the armour did not take
	Spoiled        herc.Salvage // the hull value that Amount cost, with all that fell off
	Strike         herc.Strike
	Turn           fixed.Angle
}

// EventKind says what an event is, and so which of its fields are set.
type EventKind uint8

// The kinds of event.
const (
	Fired        EventKind = iota // Actor's Slot fired from From; a beam ended At
	ShieldHeld                    // Half lost Drained, and stopped the shot
	ShieldFailed                  // Half lost Drained, and the shot went on
	ArmourHit                     // Section took Amount, all in its armour
	Penetrated                    // Section took Amount, and some overflowed
	InternalHit                   // overflow behind Section made Strike
	SectionLost                   // Section fell off
	KnockedOff                    // the gun in Slot came loose
	Killed                        // Actor is dead
	Crippled                      // Actor is disabled; a player's machine squared up by Turn
	Crashed                       // Actor's collapse reached the ground
	GroundHit                     // a shot ended in the ground or scenery
	Footfall                      // Actor's foot landed At
	Obstructed                    // Actor walked into something, and its throttle was cleared
	Rammed                        // Source ran into Actor hard enough to deal Amount to both
	Signalled                     // Actor began to show the Signal in its Controls
	ShellCalled                   // Source called a shell down on At
	ShellLanded                   // and it burst there
	Hooked                        // Source took the wreck Actor in tow
	Escaped                       // Actor, standing or in tow, left the world
)
