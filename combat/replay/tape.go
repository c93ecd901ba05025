package replay

import (
	"encoding/binary"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// tape is what happened in a battle, as opposed to how it was set up.
type tape struct {
	stamps []byte // one for the start, and one for each update
	log    []mission.Entry
	heads  []head // by actor, at the start
}

// stamp is as much of a hash as is kept. A battle that has gone astray passes one in 65,536 of them.
type stamp uint16

const stampSize = 2 // bytes

func stampOf(h combat.Hash) stamp { return stamp(h ^ h>>16 ^ h>>32 ^ h>>48) }

func (t *tape) stampAt(update int32) stamp {
	return stamp(binary.LittleEndian.Uint16(t.stamps[update*stampSize:]))
}

// Limits on a tape.
const (
	maxEntries  = 50_000 // orders from the player
	maxMachines = 1000
)

func appendEntry(to []byte, e mission.Entry) []byte {
	d := e.Directive
	for _, figure := range [...]int32{e.Update, bit(e.Abort), int32(d.Order), int32(d.To), int32(d.Target), int32(d.Place.X), int32(d.Place.Y), int32(d.Place.Z)} {
		to = binary.AppendVarint(to, int64(figure))
	}
	return to
}

func readEntry(in *reader) mission.Entry {
	length := func() fixed.Length { return fixed.Length(in.number()) }
	return mission.Entry{Update: int32(in.number()), Abort: in.number() != 0, Directive: mission.Directive{
		Order: ai.Order(in.number()), To: combat.ActorID(in.number()), Target: combat.ActorID(in.number()),
		Place: fixed.Vec{X: length(), Y: length(), Z: length()},
	}}
}

// read takes the sections that follow the setup: the stamps, the log, and then each channel of every machine.
func (t *tape) read(in *reader, updates int32) error {
	t.stamps = in.section()
	log := reader{rest: in.section()}
	for last := int32(0); len(log.rest) > 0; {
		e := readEntry(&log)
		if log.failed || e.Update < last || e.Update > updates || len(t.log) == maxEntries {
			return errDamaged
		}
		t.log, last = append(t.log, e), e.Update
	}
	for i := range channelCount {
		machines := reader{rest: in.section()}
		for actor := 0; len(machines.rest) > 0 && actor < maxMachines; actor++ {
			if actor == len(t.heads) {
				t.heads = append(t.heads, head{})
			}
			t.heads[actor][i].rest = machines.section()
		}
		if machines.failed || len(machines.rest) > 0 {
			return errDamaged
		}
	}
	if in.failed || len(in.rest) > 0 || len(t.stamps) != int(updates+1)*stampSize {
		return errDamaged
	}
	if int(updates)*len(t.heads) > maxMoves {
		return fmt.Errorf("it is too long to play: %d updates of %d machines", updates, len(t.heads))
	}
	return nil
}
