package replay

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"

	"scrapsiege/internal/plain"
)

// A file is lines of text, so that a browser can store it and mail cannot harm it:
// the title and format version, the header, the checksum, and the body in base64.
const (
	title      = "Scrapsiege replay "
	lineLength = 120
)

var errDamaged = errors.New("it is cut short or damaged")

// checksum covers the header's text and the packed body.
func checksum(header, packed []byte) string {
	return fmt.Sprintf("%08x", crc32.Update(crc32.ChecksumIEEE(header), crc32.IEEETable, packed))
}

// seal makes a file from a header and the sections of a body.
func seal(h Header, sections [][]byte) ([]byte, error) {
	header, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	for _, section := range sections {
		// Each kind of figure has odds of its own, so a long section is worth a block with a code of its own.
		const worthABlock = 1024
		if _, err = packer.Write(appendSection(nil, section)); err == nil && len(section) > worthABlock {
			err = packer.Flush()
		}
		if err != nil {
			return nil, err
		}
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	file := fmt.Appendf(nil, "%s%d\n%s\n%s\n", title, formatVersion, header, checksum(header, packed.Bytes()))
	for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, packed.Bytes()), lineLength) {
		file = append(append(file, line...), '\n')
	}
	if len(file) > MaxBytes {
		return nil, errTooLong
	}
	return file, nil
}

func cutLine(text []byte) (line, rest []byte) {
	line, rest, _ = bytes.Cut(text, []byte("\n"))
	return bytes.TrimSuffix(line, []byte("\r")), rest
}

// Is reports whether a file claims to be a replay, of any version and in any state.
func Is(file []byte) bool {
	return bytes.HasPrefix(plain.Text(file), []byte(title))
}

// ReadHeader reads the first two lines of a file, and checks nothing after them.
func ReadHeader(file []byte) (Header, error) {
	h, _, _, err := cutHeader(file)
	return h, err
}

func cutHeader(file []byte) (h Header, text, rest []byte, err error) {
	first, rest := cutLine(plain.Text(file))
	number, titled := bytes.CutPrefix(first, []byte(title))
	version, err := strconv.Atoi(string(number))
	text, rest = cutLine(rest)
	switch {
	case !titled || err != nil || version < 1:
		err = errors.New("it is not a Scrapsiege replay")
	case version > formatVersion:
		err = fmt.Errorf("it is from a newer version of the game: its format is %d, and this game reads %d", version, formatVersion)
	case len(file) > MaxBytes:
		err = fmt.Errorf("it is larger than %d MB", MaxBytes>>20)
	case json.Unmarshal(text, &h) != nil:
		err = errDamaged
	default:
		err = h.check()
	}
	return h, text, rest, err
}

// Read checks a file and the data that it carries. Whether the battle still goes as recorded is found by playing it.
func Read(file []byte) (*Replay, error) {
	h, body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	return readBody(h, body)
}

func unseal(file []byte) (h Header, body []byte, err error) {
	h, header, rest, err := cutHeader(file)
	if err != nil {
		return h, nil, err
	}
	sum, rest := cutLine(rest)
	packed, err := base64.StdEncoding.AppendDecode(nil, rest)
	if err != nil || string(sum) != checksum(header, packed) {
		return h, nil, errDamaged
	}
	body, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxUnpacked+1))
	switch {
	case err != nil:
		return h, nil, errDamaged
	case len(body) > maxUnpacked:
		return h, nil, fmt.Errorf("it unpacks to more than %d MB", maxUnpacked>>20)
	}
	return h, body, nil
}

func readBody(h Header, body []byte) (*Replay, error) {
	in := reader{rest: body}
	r := &Replay{Header: h, carried: in.section()}
	if in.failed {
		return nil, errDamaged
	}
	if err := r.readSetup(); err != nil {
		return nil, fmt.Errorf("the data that it carries: %w", err)
	}
	if err := r.read(&in, h.Updates); err != nil {
		return nil, err
	}
	return r, nil
}
