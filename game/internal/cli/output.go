//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"scrapsiege/saves"
)

// output is a file that a command writes.
type output struct {
	path  string // "" if none was asked for
	kind  fileKind
	force bool
}

// overwrite is the flag of the commands that write a file.
type overwrite struct {
	Force bool `help:"Write even over a file of another kind, one from a newer version, or the input."`
}

func (o overwrite) output(path string, kind fileKind) *output { return &output{path, kind, o.Force} }

// check refuses an output that cannot be written, or that would lose something. Call it before the long work.
// input is the file that the command reads, or "".
func (o *output) check(input string) error {
	if o.path == "" {
		return nil
	}
	present, err := os.Stat(o.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(o.path))
		return o.failure(err)
	case err != nil:
		return o.failure(err)
	case present.IsDir():
		return o.failure(errors.New("it is a folder"))
	case o.force || saves.IsStream(present):
		return nil
	}
	if err := o.objection(present, input); err != nil {
		return fmt.Errorf("%s is left alone: %w; --force replaces it", o.path, err)
	}
	return nil
}

// objection says why the file that is there should not be replaced.
func (o *output) objection(present fs.FileInfo, input string) error {
	read, err := os.Stat(input)
	switch {
	case err == nil && os.SameFile(read, present):
		return errors.New("it is this command's own input")
	case present.Mode()&0o200 == 0: // a rename would take no notice
		return errors.New("it is read-only")
	case present.Size() == 0:
		return nil
	}
	return requireKind(o.path, o.kind)
}

// write replaces the file, whole or not at all.
func (o *output) write(content []byte) error { return o.failure(saves.WriteFile(o.path, content)) }

// stream is write for content that is too long to hold. fill may be called more than once.
func (o *output) stream(fill func(io.Writer) error) error {
	return o.failure(saves.WriteStream(o.path, fill))
}

func (o *output) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be written: %w", o.path, causeOf(err))
}

// causeOf drops the path from a file error, for a message that names the file itself.
func causeOf(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	return err
}
