// Package lab answers questions about the combat rules, one JSON object a line.
// It sets up a machine or a shot, calls what battles call, and reports what
// came of it; it holds no rule of its own. docs/combat.md lists the experiments.
package lab

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"scrapsiege/assets"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/internal/terminal"
)

// maxLineBytes is the longest line that is read, not counting its line feed.
const maxLineBytes = 1 << 20

var errLongLine = fmt.Errorf("it is longer than %d bytes", maxLineBytes)

// failure is the answer to a bad line.
type failure struct {
	Error string `json:"error"`
}

// Run answers each line of in with one line of out, as soon as it is read.
// Blank lines are skipped, and a bad line is answered with its fault. Run
// itself fails only if in cannot be read or out cannot be written.
func Run(catalogue *assets.Catalogue, in io.Reader, out terminal.Printer) error {
	lines := bufio.NewReaderSize(in, maxLineBytes+1)
	for number := 1; ; number++ {
		line, tooLong, err := readLine(lines)
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return fmt.Errorf("reading line %d: %w", number, err)
		}
		if tooLong || len(line) > 0 {
			result, fault := any(nil), errLongLine
			if !tooLong {
				result, fault = answer(catalogue, line)
			}
			if fault != nil {
				result = failure{fmt.Sprintf("line %d: %v", number, fault)}
			}
			if err := out.JSON(result); err != nil {
				return fmt.Errorf("answering line %d: %w", number, err)
			}
		}
		if last {
			return nil
		}
	}
}

// readLine returns the next line, less any byte order mark and surrounding
// space. One that overfills the reader's buffer is skipped to its end.
func readLine(r *bufio.Reader) (line []byte, tooLong bool, err error) {
	line, err = r.ReadSlice('\n')
	for errors.Is(err, bufio.ErrBufferFull) {
		line, tooLong = nil, true
		_, err = r.ReadSlice('\n')
	}
	return bytes.TrimSpace(textfile.Text(line)), tooLong, err
}

// An experiment reads its fields from a request, and returns the trial that
// they describe. The trial is run only if the whole request proves sound.
type experiment func(catalogue *assets.Catalogue, r *request) (trial func() any)

var experiments = map[string]experiment{
	"damage": damage, "shield": shield, "payload": payload, "debris": debris, "walk": walk,
}

func answer(catalogue *assets.Catalogue, line []byte) (any, error) {
	r := parse(line)
	setUp := choice(r, "experiment", experiments)
	if err := r.faults.Err(); err != nil {
		return nil, err
	}
	trial := setUp(catalogue, r)
	if err := r.finish(); err != nil {
		return nil, err
	}
	return trial(), nil
}
