package replay

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"fmt"

	"scrapsiege/internal/data/limits"
)

// packer deflates one thing after another, each by itself.
type packer struct{ writer *flate.Writer }

// pack deflates some sections.
func (p *packer) pack(sections ...[]byte) ([]byte, error) {
	var packed bytes.Buffer
	if p.writer == nil {
		p.writer, _ = flate.NewWriter(nil, flate.DefaultCompression) // it refuses only an unknown level
	}
	p.writer.Reset(&packed)
	for _, section := range sections {
		// Each kind of figure has odds of its own, so a long section is worth a block with a code of its own.
		const worthABlock = 512
		_, err := p.writer.Write(appendSection(nil, section))
		if err == nil && len(section) > worthABlock {
			err = p.writer.Flush()
		}
		if err != nil {
			return nil, err
		}
	}
	err := p.writer.Close()
	return packed.Bytes(), err
}

// unpack inflates up to a limit, in bytes.
func unpack(packed []byte, limit int) (*reader, error) {
	body, err := limits.ReadAll(flate.NewReader(bytes.NewReader(packed)), limit)
	switch {
	case errors.Is(err, limits.SizeError(limit)):
		return nil, fmt.Errorf("it unpacks to more than %d MB", limit>>20)
	case err != nil:
		return nil, errDamaged
	}
	return &reader{rest: body}, nil
}

// blob is a section that is packed once, when it is first needed.
type blob struct{ plain, packed []byte }

func (b *blob) pack(p *packer) (packed []byte, err error) {
	if b.packed == nil {
		b.packed, err = p.pack(b.plain)
	}
	return b.packed, err
}

// Limits on a snapshot, or a segment with its snapshot. Those of the largest battle are under half of these.
const (
	maxStateBytes   = 24 << 20
	maxStateObjects = 100_000 // each may take a kilobyte of memory for three bytes of text
)

// decodeState reads JSON that holds a snapshot.
func decodeState[T any](text []byte, into *T) error {
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("null")) > maxStateObjects {
		return errors.New("a snapshot in it is too large")
	}
	err := json.Unmarshal(text, into)
	if _, garbled := errors.AsType[*json.SyntaxError](err); garbled {
		return errDamaged
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("in a snapshot, %.60q cannot be a %.30s", wrong.Field, wrong.Value)
	}
	return err
}
