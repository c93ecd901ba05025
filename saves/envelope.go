package saves

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"scrapsiege/internal/plain"
)

// Format is a kind of file, and the newest version of it that the game knows.
type Format struct {
	Name    string
	Version int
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

// checksum ignores the space between values, so that an editor's line ends and indents do no harm.
func checksum(content []byte) (string, error) {
	var compact bytes.Buffer
	err := json.Compact(&compact, content)
	sum := sha256.Sum256(compact.Bytes())
	return hex.EncodeToString(sum[:]), err
}

// Seal wraps JSON content in a readable file that carries the format and a checksum.
func (f Format) Seal(content []byte) ([]byte, error) {
	sum, err := checksum(content)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false) // which would change the content under its checksum
	encoder.SetIndent("", " ")
	if err := encoder.Encode(envelope{f.Name, f.Version, sum, content}); err != nil {
		return nil, err
	}
	if file.Len() > MaxSize {
		return nil, ErrTooLarge
	}
	return file.Bytes(), nil
}

// Unseal returns the content of a file that is whole, and the version that it was written in.
func (f Format) Unseal(file []byte) (content []byte, version int, err error) {
	if len(file) > MaxSize {
		return nil, 0, ErrTooLarge
	}
	file = bytes.TrimSpace(plain.Text(file))
	var e envelope
	err = json.Unmarshal(file, &e)
	_, garbled := errors.AsType[*json.SyntaxError](err)
	switch {
	case garbled && (len(file) == 0 || file[0] == '{' || file[0] == 0):
		return nil, 0, ErrCut
	case e.Format != f.Name:
		return nil, 0, ErrForeign
	case e.Version > f.Version:
		return nil, 0, fmt.Errorf("%w (version %d, against %d)", ErrNewer, e.Version, f.Version)
	}
	if sum, unsummed := checksum(e.Content); err != nil || unsummed != nil || e.Version < 1 || sum != e.Checksum {
		return nil, 0, ErrAltered
	}
	return e.Content, e.Version, nil
}
