package replay

import (
	"encoding/binary"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// move is all that is recorded of one machine in one update.
type move struct {
	combat.Command
	// dormant is its state afterwards. Triggers can hang on what pilots perceive, so what they woke is recorded too.
	dormant bool
}

// channelCount is how many figures a move has.
const channelCount = 20

// figures lays a move out in the order of the format's channels.
func (m *move) figures() [channelCount]int32 {
	return [...]int32{
		int32(m.Throttle), int32(m.Steer), int32(m.Twist), int32(m.Elevation), int32(m.Fire), bit(m.Link),
		int32(m.Mark.On), int32(m.Mark.Bone), int32(m.Mark.Point.X), int32(m.Mark.Point.Y), int32(m.Mark.Point.Z),
		int32(m.Target), bit(m.Guidance.Held), int32(m.Guidance.Yaw), int32(m.Guidance.Pitch), bit(m.Radar),
		int32(m.Selected), int32(m.Tuning), int32(m.Rebalance), bit(m.dormant),
	}
}

func moveOf(f *[channelCount]int32) move {
	return move{combat.Command{
		Throttle: herc.Rate(f[0]), Steer: fixed.Q10(f[1]), Twist: fixed.Angle(f[2]), Elevation: fixed.Angle(f[3]), Fire: herc.Slots(f[4]), Link: f[5] != 0,
		Mark:   combat.Mark{On: combat.ActorID(f[6]), Bone: herc.Bone(f[7]), Point: fixed.Vec{X: fixed.Length(f[8]), Y: fixed.Length(f[9]), Z: fixed.Length(f[10])}},
		Target: combat.ActorID(f[11]), Guidance: combat.Guidance{Held: f[12] != 0, Yaw: fixed.Angle(f[13]), Pitch: fixed.Angle(f[14])}, Radar: f[15] != 0,
		Selected: herc.Slot(f[16]), Tuning: herc.Tuning(f[17]), Rebalance: int8(f[18]),
	}, f[19] != 0}
}

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// The channels of the mark, and the one that says whether there is a mark worth reading.
const (
	fireChannel                       = 4
	firstMarkChannel, lastMarkChannel = 6, 10
)

// skips reports whether a channel has no entry for a move. A mark is recorded only with a shot,
// and so is a small step from the last shot's.
func skips(channel int, figures *[channelCount]int32) bool {
	return channel >= firstMarkChannel && channel <= lastMarkChannel && figures[fireChannel] == 0
}

// channel is one figure of one machine through time. Each entry is a change from the
// last value; a zero is followed by how many more updates pass without change.
type channel struct {
	entries []byte
	last    int32
	still   int64 // updates without change that are not yet in entries
}

func (c *channel) add(value int32) {
	if value == c.last {
		c.still++
		return
	}
	c.entries = binary.AppendVarint(c.bytes(), int64(value-c.last))
	c.last, c.still = value, 0
}

// bytes returns the entries so far. It may write past their end, but changes nothing.
func (c *channel) bytes() []byte {
	if c.still == 0 {
		return c.entries
	}
	return binary.AppendVarint(append(c.entries, 0), c.still-1)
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

// track is one machine's moves, as they are written.
type track [channelCount]channel

func (t *track) add(m move) {
	figures := m.figures()
	for i, value := range figures {
		if !skips(i, &figures) {
			t[i].add(value)
		}
	}
}

// head is a place in one machine's moves, as they are read.
type head [channelCount]cursor

// next returns false if the track has run out.
func (h *head) next() (m move, ok bool) {
	var figures [channelCount]int32
	ok = true
	for i := range h {
		if !skips(i, &figures) {
			figures[i] = h[i].next()
			ok = ok && !h[i].failed
		}
	}
	return moveOf(&figures), ok
}
