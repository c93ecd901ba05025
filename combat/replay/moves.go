package replay

import (
	"encoding/binary"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// move is all that is recorded of one machine in one update: a figure for each channel.
type move [channelCount]int32

// The channels. Those of the mark have figures only when a trigger is held, so they follow fire.
const (
	throttle = iota
	steer
	twist
	elevation
	fire
	link
	markOn
	markBone
	markX
	markY
	markZ
	target
	guiding
	guideYaw
	guidePitch
	radar
	selected
	tuning
	rebalance
	// dormant is the machine's state afterwards. Triggers can hang on what pilots perceive, so what they woke is recorded.
	dormant
	push
	noTargeting
	noSteering
	noInterlock
	noSwivel
	signal
	callX
	callY
	hook
	channelCount
)

var channelNames = [channelCount]string{
	"throttle", "steer", "twist", "elevation", "fire", "link", "mark-on", "mark-bone", "mark-x", "mark-y", "mark-z",
	"target", "guiding", "guide-yaw", "guide-pitch", "radar", "selected", "tuning", "rebalance", "dormant",
	"push", "no-targeting", "no-steering", "no-interlock", "no-swivel", "signal", "call-x", "call-y", "hook",
}

func moveOf(c *combat.Command, isDormant bool) move {
	return move{
		throttle: int32(c.Throttle), steer: int32(c.Steer), twist: int32(c.Twist), elevation: int32(c.Elevation), fire: int32(c.Fire), link: bit(c.Link),
		markOn: int32(c.Mark.On), markBone: int32(c.Mark.Bone), markX: int32(c.Mark.Point.X), markY: int32(c.Mark.Point.Y), markZ: int32(c.Mark.Point.Z),
		target: int32(c.Target), guiding: bit(c.Guidance.Held), guideYaw: int32(c.Guidance.Yaw), guidePitch: int32(c.Guidance.Pitch), radar: bit(c.Radar),
		selected: int32(c.Selected), tuning: int32(c.Tuning), rebalance: int32(c.Rebalance), dormant: bit(isDormant), push: bit(c.Push),
		noTargeting: bit(c.Unaided.Targeting), noSteering: bit(c.Unaided.Steering), noInterlock: bit(c.Unaided.Interlock), noSwivel: bit(c.Unaided.Swivel),
		signal: int32(c.Signal), callX: int32(c.Call.X), callY: int32(c.Call.Y), hook: int32(c.Hook),
	}
}

func (m *move) command() combat.Command {
	point := fixed.Vec{X: fixed.Length(m[markX]), Y: fixed.Length(m[markY]), Z: fixed.Length(m[markZ])}
	return combat.Command{
		Throttle: herc.Rate(m[throttle]), Steer: fixed.Q10(m[steer]), Twist: fixed.Angle(m[twist]), Elevation: fixed.Angle(m[elevation]),
		Fire: herc.Slots(m[fire]), Link: m[link] != 0, Mark: combat.Mark{On: combat.ActorID(m[markOn]), Bone: herc.Bone(m[markBone]), Point: point},
		Target: combat.ActorID(m[target]), Radar: m[radar] != 0,
		Guidance: combat.Guidance{Held: m[guiding] != 0, Yaw: fixed.Angle(m[guideYaw]), Pitch: fixed.Angle(m[guidePitch])},
		Selected: herc.Slot(m[selected]), Tuning: herc.Tuning(m[tuning]), Rebalance: int8(m[rebalance]), Push: m[push] != 0,
		Unaided: combat.Assists{Targeting: m[noTargeting] != 0, Steering: m[noSteering] != 0, Interlock: m[noInterlock] != 0, Swivel: m[noSwivel] != 0},
		Signal:  combat.Signal(m[signal]), Call: fixed.Vec{X: fixed.Length(m[callX]), Y: fixed.Length(m[callY])}, Hook: combat.ActorID(m[hook]),
	}
}

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// lacks reports whether the move has no figure in a channel.
func (m *move) lacks(channel int) bool { return channel >= markOn && channel <= markZ && m[fire] == 0 }

// encodeMoves writes each channel of some moves, which are by update and then by machine. A channel goes
// through one machine after another. Each entry is a change from the last figure; a zero is followed by
// how many more figures pass without change.
func encodeMoves(moves []move, machines int) (channels [][]byte) {
	for channel := range channelCount {
		var entries []byte
		var last int32
		var still int64
		endStill := func() {
			if still > 0 {
				entries, still = binary.AppendVarint(append(entries, 0), still-1), 0
			}
		}
		for machine := range machines {
			for i := machine; i < len(moves); i += machines {
				switch figure := moves[i][channel]; {
				case moves[i].lacks(channel):
				case figure == last:
					still++
				default:
					endStill()
					entries, last = binary.AppendVarint(entries, int64(figure-last)), figure
				}
			}
		}
		endStill()
		channels = append(channels, entries)
	}
	return channels
}

// decodeMoves reads what encodeMoves wrote. A channel that is not among the names is zero throughout.
func decodeMoves(names []string, channels [][]byte, updates int32, machines int) ([]move, error) {
	moves := make([]move, int(updates)*machines)
	for channel, name := range channelNames {
		stored := slices.Index(names, name)
		if stored < 0 {
			continue
		}
		in := cursor{reader: reader{rest: channels[stored]}}
		for machine := range machines {
			for i := machine; i < len(moves); i += machines {
				if !moves[i].lacks(channel) {
					moves[i][channel] = in.next()
				}
			}
		}
		if in.failed {
			return nil, errDamaged
		}
	}
	return moves, nil
}

// cursor is a place in a channel.
type cursor struct {
	reader
	last  int32
	still int64
}

func (c *cursor) next() int32 {
	if c.still > 0 {
		c.still--
	} else if change := c.number(); change != 0 {
		c.last += int32(change)
	} else {
		c.still = c.number()
	}
	return c.last
}
