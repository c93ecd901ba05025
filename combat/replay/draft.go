package replay

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"scrapsiege/combat/mission"
)

// Draft is a recording as it stood at one moment. It may be encoded on another goroutine
// while the sortie goes on, but only one of a recorder's drafts may be encoded at a time.
type Draft struct {
	header   Header
	setup    *blob
	segments []*segment
	end      *mission.Snapshot
}

// MaxHistory is the most bytes of packed segments that a file is given.
const MaxHistory = 3 << 20

// Encode returns the draft as a file. It keeps the newest segment, and as many of those before
// it as fit in history, in bytes; the file resumes as well without them. It calls pause between its steps.
func (d *Draft) Encode(history int, pause func()) ([]byte, error) {
	p := new(packer)
	setup, err := d.setup.pack(p)
	if err != nil {
		return nil, err
	}
	pause()
	text, err := json.Marshal(d.end)
	if err != nil {
		return nil, err
	}
	pause()
	end, err := p.pack(text)
	if err != nil {
		return nil, err
	}
	header, kept := d.header, [][]byte(nil)
	for _, s := range slices.Backward(d.segments) {
		if s.packed == nil {
			pause()
		}
		packed, err := s.pack(p)
		if err != nil {
			return nil, err
		}
		history -= len(packed)
		if history < 0 && kept != nil {
			break
		}
		header.First, kept = s.first, append(kept, appendSection(binary.AppendVarint(nil, int64(s.count)), packed))
	}
	slices.Reverse(kept)
	pause()
	return seal(header, slices.Concat(appendSection(nil, setup), appendSection(nil, end), slices.Concat(kept...)))
}

// readBody reads what Encode wrote: sections, each after its length as an unsigned varint and deflated by itself. They are
// the setup and the last snapshot, as JSON, and then the segments, each after its count of updates as a signed varint.
// A segment is its story as JSON, its stamps, and its channels. It leaves the segments packed.
func readBody(h Header, body []byte) (*Replay, error) {
	in := reader{rest: body}
	r := &Replay{Header: h, setup: &blob{packed: in.section()}, end: new(mission.Snapshot)}
	end, reached := in.section(), int64(h.First)
	for len(in.rest) > 0 {
		count, packed := in.number(), in.section()
		// Only the last may be empty, so that their number is bounded too.
		if count < 0 || count > maxSpan || count == 0 && len(in.rest) > 0 || reached+count > int64(h.Updates) || len(packed) == 0 {
			return nil, errDamaged
		}
		r.segments = append(r.segments, &segment{first: int32(reached), count: int32(count), packed: packed})
		reached += count
	}
	if in.failed || len(r.segments) == 0 || reached != int64(h.Updates) {
		return nil, errDamaged
	}
	if err := r.readEnd(end); err != nil {
		return nil, err
	}
	setup, err := unpack(r.setup.packed, maxDataBytes)
	if err != nil {
		return nil, err
	}
	return r, r.readSetup(setup.section(), nil)
}

func (r *Replay) readEnd(packed []byte) error {
	in, err := unpack(packed, maxStateBytes)
	if err == nil {
		err = decodeState(in.section(), r.end)
	}
	switch {
	case err != nil:
		return err
	case r.end.Battle.Updates != r.Updates:
		return errDamaged
	}
	return checkLength(r.Updates-r.First, len(r.end.Battle.Actors))
}
