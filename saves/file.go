package saves

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ReadFile reads a file of at most MaxSize. Its errors leave the caller to name the file.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	content, err := ReadAll(file)
	return content, errors.Join(err, withoutPath(file.Close()))
}

// ReadAll reads at most MaxSize bytes, and fails if there are more.
func ReadAll(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(content) > MaxSize {
		return nil, ErrTooLarge
	}
	return content, withoutPath(err)
}

// WriteFile fills and syncs a temporary file before renaming it, so that a power cut leaves the old file or the new.
func WriteFile(path string, content []byte) error {
	return withoutPath(writeAtomically(disk{
		create: func(folder string) (temporary, error) { return os.CreateTemp(folder, ".writing-*") }, rename: os.Rename,
	}, path, content))
}

// disk is the steps of a write, so that a test can fail each of them.
type disk struct {
	create func(folder string) (temporary, error)
	rename func(from, to string) error
}

type temporary interface {
	io.WriteCloser
	Name() string
	Sync() error
}

func writeAtomically(d disk, path string, content []byte) error {
	file, err := d.create(filepath.Dir(path))
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = d.rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
	}
	return err
}

// withoutPath keeps only the cause of a file error, since paths are too long for the screen.
func withoutPath(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	if fault, ok := errors.AsType[*os.LinkError](err); ok {
		return fault.Err
	}
	return err
}
