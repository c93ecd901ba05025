package replay

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// span is the updates from one snapshot to the next.
const span = 30 * fixed.UpdatesPerSecond

// maxSpan is the longest segment that is read.
const maxSpan = 4 * span

// segment is a stretch of a battle, from a snapshot on. It needs no other to be played, so
// a recording can be saved by packing only the newest, and shortened by dropping the oldest.
type segment struct {
	first, count int32 // the update that it begins after, and how many it holds

	// It has either its parts or, once it has been in a file, their packed form.
	story    story
	stamps   []byte
	channels [][]byte
	packed   []byte
}

// story is the part of a segment that is stored as JSON.
type story struct {
	Start    *mission.Snapshot `json:"snapshot"`
	Orders   []mission.Entry   `json:"orders,omitempty"`
	Kills    []kill            `json:"kills,omitempty"`
	Channels []string          `json:"channels"`
}

// kill is a machine going down, and the state that it was left in.
type kill struct {
	Update int32                `json:"update"`
	Victim combat.ActorID       `json:"victim"`
	State  combat.ActorSnapshot `json:"state"`
}

// stamp is as much of a hash as is kept for each update. A battle that has gone astray passes one in 65,536 of them.
type stamp uint16

const stampSize = 2 // bytes

func stampOf(h combat.Hash) stamp { return stamp(h ^ h>>16 ^ h>>32 ^ h>>48) }

func stampAt(stamps []byte, i int32) stamp {
	return stamp(binary.LittleEndian.Uint16(stamps[i*stampSize:]))
}

// tape is a segment in the form in which it is recorded and played.
type tape struct {
	story
	stamps []byte // one after each update
	moves  []move // by update, and then by machine
}

func (t *tape) first() int32 { return t.Start.Battle.Updates }

func (t *tape) count() int32 { return int32(len(t.stamps) / stampSize) }

func (t *tape) last() int32 { return t.first() + t.count() }

// segment returns what the tape holds so far. Recording on does not change it.
func (t *tape) segment() *segment {
	return &segment{
		first: t.first(), count: t.count(), stamps: slices.Clone(t.stamps), channels: encodeMoves(t.moves, len(t.Start.Battle.Actors)),
		story: story{t.Start, slices.Clone(t.Orders), slices.Clone(t.Kills), channelNames[:]},
	}
}

func (s *segment) pack(p *packer) ([]byte, error) {
	if s.packed != nil {
		return s.packed, nil
	}
	text, err := json.Marshal(&s.story)
	if err != nil {
		return nil, err
	}
	packed, err := p.pack(append([][]byte{text, s.stamps}, s.channels...)...)
	if err == nil {
		s.packed, s.story, s.stamps, s.channels = packed, story{}, nil, nil
	}
	return packed, err
}

// open returns the tape of a segment of a battle with so many machines.
func (s *segment) open(machines int) (*tape, error) {
	t, channels := &tape{story: s.story, stamps: slices.Clip(s.stamps)}, s.channels
	t.Orders, t.Kills = slices.Clip(t.Orders), slices.Clip(t.Kills)
	if s.packed != nil {
		in, err := unpack(s.packed, maxStateBytes)
		if err == nil {
			err = decodeState(in.section(), &t.story)
		}
		if err != nil {
			return nil, err
		}
		t.stamps = slices.Clip(in.section())
		for range t.Channels {
			channels = append(channels, in.section())
		}
		if in.failed || !t.fits(s, machines) {
			return nil, errDamaged
		}
	}
	var err error
	t.moves, err = decodeMoves(t.Channels, channels, s.count, machines)
	return t, err
}

// fits reports whether a tape that has been read is the one that its segment announced, with its lists in order.
func (t *tape) fits(s *segment, machines int) bool {
	return t.Start != nil && t.first() == s.first && len(t.stamps) == int(s.count)*stampSize && len(t.Start.Battle.Actors) == machines &&
		slices.IsSortedFunc(t.Orders, func(a, b mission.Entry) int { return cmp.Compare(a.Update, b.Update) }) &&
		len(t.Kills) <= machines && !slices.ContainsFunc(t.Kills, func(k kill) bool { return k.Victim == combat.Nobody || int(k.Victim) > machines })
}
