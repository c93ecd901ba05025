package replay

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/textfile"
)

// A file is lines of text, so that a browser can store it and mail cannot harm it:
// the title and format version, the header, the checksum, and the body in base64.
const (
	title         = "Scrapsiege replay "
	formatVersion = 2
	lineLength    = 120
)

// MaxBytes is the size of the largest file: that of a long battle made from the largest mod.
const MaxBytes = 2 * limits.ModBytes

// ErrNewer is wrapped by the error for a file that a later release wrote.
var ErrNewer = errors.New("a newer version of the game wrote it")

var errDamaged = errors.New("it is cut short or damaged")

// checksum covers the header and the body. The header is taken as the game writes it, however it has been laid out since.
func checksum[H Header | headerV1](header H, body []byte) (text []byte, sum string, err error) {
	text, err = json.Marshal(header)
	return text, fmt.Sprintf("%08x", crc32.Update(crc32.ChecksumIEEE(text), crc32.IEEETable, body)), err
}

func seal(h Header, body []byte) ([]byte, error) {
	header, sum, err := checksum(h, body)
	if err != nil {
		return nil, err
	}
	file := fmt.Appendf(make([]byte, 0, len(body)*3/2), "%s%d\n%s\n%s\n", title, formatVersion, header, sum)
	for line := range slices.Chunk(body, base64.StdEncoding.DecodedLen(lineLength)) {
		file = append(base64.StdEncoding.AppendEncode(file, line), '\n')
	}
	return file, nil
}

// Is reports whether a file claims to be a replay, of any version and in any state.
func Is(file []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(textfile.Text(file)), []byte(title))
}

// ReadHeader returns the header of a file that is whole. It does not open the body.
func ReadHeader(file []byte) (Header, error) {
	version, rest, err := cutTitle(file)
	if err != nil {
		return Header{}, err
	}
	if version == 1 {
		old, _, err := unseal[headerV1](rest)
		if err != nil {
			return Header{}, err
		}
		return old.current()
	}
	h, _, err := unseal[Header](rest)
	if err != nil {
		return Header{}, err
	}
	return h, h.check()
}

// Read checks a file and the data that it carries. Whether the battle still goes as recorded is found by playing it.
func Read(file []byte) (*Replay, error) { return ReadWithPauses(file, func() {}) }

// ReadWithPauses is Read, and calls pause now and then if that is slow. It is for a file of version 1, which is played through.
func ReadWithPauses(file []byte, pause func()) (r *Replay, err error) {
	version, rest, err := cutTitle(file)
	switch {
	case err != nil:
	case version == 1:
		r, err = readVersion1(rest, pause)
	default:
		r, err = readCurrent(rest)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

func readCurrent(text []byte) (*Replay, error) {
	h, body, err := unseal[Header](text)
	if err == nil {
		err = h.check()
	}
	if err != nil {
		return nil, err
	}
	return readBody(h, body)
}

func cutTitle(file []byte) (version int, rest []byte, err error) {
	first, rest, _ := bytes.Cut(bytes.TrimSpace(textfile.Text(file)), []byte("\n"))
	number, titled := bytes.CutPrefix(bytes.TrimSpace(first), []byte(title))
	version, err = strconv.Atoi(string(number))
	switch {
	case !titled || err != nil || version < 1:
		err = errors.New("it is not a Scrapsiege replay")
	case version > formatVersion:
		err = fmt.Errorf("%w (replay version %d, against %d)", ErrNewer, version, formatVersion)
	case len(file) > MaxBytes:
		err = fmt.Errorf("it is larger than %d MB", MaxBytes>>20)
	}
	return version, rest, err
}

// unseal takes what follows the title apart. Spaces and line ends may stand anywhere in the body.
func unseal[H Header | headerV1](text []byte) (h H, body []byte, err error) {
	const sumLength = 8
	decoder := json.NewDecoder(bytes.NewReader(text))
	if decoder.Decode(&h) != nil {
		return h, nil, errDamaged
	}
	rest := slices.DeleteFunc(slices.Clone(text[decoder.InputOffset():]), func(c byte) bool { return c <= ' ' })
	if len(rest) < sumLength {
		return h, nil, errDamaged
	}
	body, garbled := base64.StdEncoding.AppendDecode(nil, rest[sumLength:])
	if _, sum, err := checksum(h, body); err != nil || garbled != nil || sum != string(rest[:sumLength]) {
		return h, nil, errDamaged
	}
	return h, body, nil
}

func checkLength(updates int32, machines int) error {
	if int64(updates)*int64(machines) > maxMoves {
		return fmt.Errorf("it is too long to play: %d updates of %d machines", updates, machines)
	}
	return nil
}
