package saves

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"scrapsiege/internal/data/textfile"
)

// Format is a kind of file, and the newest version of it that the game knows.
type Format struct {
	Name    string
	Version int
	// Respell is for a format whose version 1 took its checksum over the content's own spelling.
	// It returns such content with its keys and escapes as that version wrote them. It may be nil.
	Respell func(content []byte) ([]byte, error)
}

type envelope struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

// The reasons for refusing a file.
var (
	ErrForeign = errors.New("it is not a file of this kind")
	ErrCut     = errors.New("it is cut short or garbled")
	ErrAltered = errors.New("it has been altered since it was saved")
	ErrNewer   = errors.New("a newer version of the game wrote it")
)

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// checksum is taken over the canonical form of RFC 8785, so that spacing, escapes and the order of keys
// make no difference. That form rounds numbers to 53 bits: content must hold larger ones as strings.
func checksum(content []byte) (string, error) {
	canonical := jsontext.Value(content).Clone()
	err := canonical.Canonicalize()
	return digest(canonical), err
}

// Seal wraps JSON content, as it is, in a file that carries the format and a checksum.
func (f Format) Seal(content []byte) ([]byte, error) {
	sum, err := checksum(content)
	if err != nil {
		return nil, err
	}
	// An encoder would parse the content again, and it may be large and written in the middle of a battle.
	head := fmt.Appendf(nil, "{\n \"format\": %q,\n \"version\": %d,\n \"checksum\": %q,\n \"content\": ", f.Name, f.Version, sum)
	file := bytes.Join([][]byte{head, content, []byte("\n}\n")}, nil)
	if len(file) > MaxSize {
		return nil, ErrTooLarge
	}
	return file, nil
}

// Unseal returns the content of a file that is whole, and the version that it was written in.
func (f Format) Unseal(file []byte) (content []byte, version int, err error) {
	if len(file) > MaxSize {
		return nil, 0, ErrTooLarge
	}
	file = bytes.TrimSpace(textfile.Text(file))
	var e envelope
	err = json.Unmarshal(file, &e) // it reads on past a field of the wrong kind, as a newer version's may be
	_, garbled := errors.AsType[*json.SyntaxError](err)
	switch {
	case garbled && (len(file) == 0 || file[0] == '{' || file[0] == 0):
		return nil, 0, ErrCut
	case e.Format != f.Name:
		return nil, 0, ErrForeign
	case e.Version > f.Version:
		return nil, 0, fmt.Errorf("%w (version %d, against %d)", ErrNewer, e.Version, f.Version)
	case err != nil || e.Version < 1:
		return nil, 0, ErrAltered
	case e.Version == 1 && f.Respell != nil:
		return f.unsealSpelt(&e)
	}
	sum, err := checksum(e.Content)
	if err != nil || sum != e.Checksum {
		return nil, 0, ErrAltered
	}
	return e.Content, e.Version, nil
}

// unsealSpelt is Unseal for a checksum that ignores only the space between values.
func (f Format) unsealSpelt(e *envelope) (content []byte, version int, err error) {
	var compact bytes.Buffer
	err = json.Compact(&compact, e.Content)
	content = compact.Bytes()
	if err == nil && digest(content) != e.Checksum {
		content, err = f.Respell(content)
	}
	if err != nil || digest(content) != e.Checksum {
		return nil, 0, ErrAltered
	}
	return content, e.Version, nil
}
