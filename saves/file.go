package saves

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"scrapsiege/internal/data/limits"
)

// ReadFile reads a file as limits.ReadAll does. Its errors leave the caller to name the file.
func ReadFile(path string, mostBytes int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	content, err := limits.ReadAll(file, mostBytes)
	return content, errors.Join(withoutPath(err), withoutPath(file.Close()))
}

// ReadAll reads at most MaxSize bytes, and fails with ErrTooLarge if there are more.
func ReadAll(r io.Reader) ([]byte, error) {
	content, err := limits.ReadAll(r, MaxSize)
	if err != nil {
		return nil, withoutPath(err)
	}
	return content, nil
}

// WriteFile is WriteStream for content that is already in memory.
func WriteFile(path string, content []byte) error {
	return WriteStream(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// WriteStream replaces a file with what fill writes, so that a failure, a kill or a power cut
// leaves the old file or the new. It also clears the folder of what killed runs left there.
// A link is followed, and a device or a pipe is written as it is.
//
// fill is called afresh if the disk fails it. The errors leave the caller to name the file.
func WriteStream(path string, fill func(io.Writer) error) error {
	return withoutPath(write(path, fill))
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

// IsStream reports whether a file has no content to replace: it is a device, a pipe,
// or where this program's output goes, as /dev/stdout may be.
func IsStream(file fs.FileInfo) bool {
	for _, output := range []*os.File{os.Stdout, os.Stderr} {
		info, err := output.Stat()
		if err == nil && os.SameFile(info, file) {
			return true
		}
	}
	return !file.Mode().IsRegular()
}
