//go:build !js

package saves

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// disk is the steps of a write, so that a test can fail each of them and need not wait.
type disk struct {
	fill    func(path string, content io.Reader) error
	replace func(from, to string) error
	sleep   func(time.Duration)
}

func write(path string, fill func(io.Writer) error) error {
	return disk{atomic.WriteFile, atomic.ReplaceFile, time.Sleep}.write(path, fill)
}

// write fills the file in a stage and then moves it into place. Given the path itself, package atomic would
// name its temporary file as a player might ("shot.png2031"), and a failed rename would throw the content away.
func (d disk) write(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case IsStream(old):
		return writeInPlace(path, fill)
	}
	path, err = followLinks(path)
	if err != nil {
		return err
	}
	clearLitter(filepath.Dir(path))
	s, err := newStage(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer s.remove()
	if err := d.fillStage(s, fill); err != nil {
		return err
	}
	if old != nil {
		_ = os.Chmod(s.content(), old.Mode().Perm()) // some disks have no permissions, and the content matters more
	}
	return d.moveIntoPlace(s, path)
}

// fillStage tries twice, since a network disk may fail once, as late as on closing. A fault of fill's own is final.
func (d disk) fillStage(s stage, fill func(io.Writer) error) error {
	var err error
	for range 2 {
		from, to := io.Pipe()
		stored := make(chan error, 1)
		go func() {
			stored <- d.fill(s.content(), from)
			_ = from.Close() // which frees fill if the disk gave up first; a pipe always closes
		}()
		fault := fill(to)
		to.CloseWithError(fault)
		err = <-stored
		if fault != nil && !errors.Is(fault, io.ErrClosedPipe) {
			return fault
		}
		if err == nil {
			return nil
		}
	}
	// Package atomic gives only text: some paths, and after the last colon the cause.
	parts := strings.Split(err.Error(), ": ")
	return errors.New(parts[len(parts)-1])
}

// moveIntoPlace tries for 0.3 s. On Windows a rename fails while another program, such as a virus scanner, has the file open.
func (d disk) moveIntoPlace(s stage, path string) error {
	const firstPause, lastPause = 10 * time.Millisecond, 160 * time.Millisecond
	err := d.replace(s.content(), path)
	for pause := firstPause; err != nil && pause <= lastPause; pause *= 2 {
		d.sleep(pause)
		err = d.replace(s.content(), path)
	}
	return err
}

func writeInPlace(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(withoutPath(fill(file)), withoutPath(file.Close()))
}

// followLinks returns the file that a path leads to. Unlike filepath.EvalSymlinks, it allows that to be missing.
func followLinks(path string) (string, error) {
	const mostLinks = 255
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil // it is no link
		}
		path = target
		if !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target // Join would cancel a ".." against a link
		}
	}
	return "", errors.New("too many links")
}
