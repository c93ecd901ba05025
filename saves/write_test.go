//go:build !js

package saves

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/natefinch/atomic"
)

func requireText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("%s holds %q (error %v), want %q", path, got, err, want)
	}
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func needsUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs Unix's permissions, links and devices")
	}
}

// anotherCopy prepares this program to run one test, which finds a path in $SAVES_TEST_PATH.
func anotherCopy(t *testing.T, path string) *exec.Cmd {
	other := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	other.Env = append(os.Environ(), "SAVES_TEST_PATH="+path)
	return other
}

func TestAFailureOnClosingOrRenamingIsRetriedAndThenReported(t *testing.T) {
	for _, c := range []struct {
		closings, renames int // that fail
		want              string
	}{{1, 0, "new"}, {0, 5, "new"}, {99, 0, "old"}, {0, 99, "old"}} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, WriteFile(path, []byte("old")))
		left, waited := c, time.Duration(0)
		err := withoutPath(disk{
			fill: func(path string, content io.Reader) error {
				left.closings--
				if left.closings >= 0 {
					return fmt.Errorf("can't close tempfile %q: close %s: %s", path, path, errFull.Error())
				}
				return atomic.WriteFile(path, content)
			},
			replace: func(from, to string) error {
				left.renames--
				if left.renames >= 0 {
					return &os.LinkError{Op: "replace", Old: from, New: to, Err: errFull}
				}
				return atomic.ReplaceFile(from, to)
			},
			sleep: func(pause time.Duration) { waited += pause },
		}.write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return err
		}))
		requireText(t, path, c.want)
		wantErr := map[string]error{"old": errFull}[c.want]
		if names := namesIn(t, filepath.Dir(path)); fmt.Sprint(err) != fmt.Sprint(wantErr) || len(names) != 1 || waited > time.Second/2 {
			t.Errorf("%+v gave %v after %v, and left %v", c, err, waited, names)
		}
	}
}

func TestAStreamThatFailsLeavesTheOldFileAndNoLitter(t *testing.T) {
	path, calls := filepath.Join(t.TempDir(), "file"), 0
	must(t, WriteFile(path, []byte("old")))
	err := WriteStream(path, func(w io.Writer) error {
		calls++
		_, err := io.WriteString(w, "half")
		return errors.Join(err, ErrCut)
	})
	requireText(t, path, "old")
	if names := namesIn(t, filepath.Dir(path)); !errors.Is(err, ErrCut) || calls != 1 || len(names) != 1 {
		t.Errorf("%d calls gave %v, and left %v", calls, err, names)
	}
}

func TestANewFileHasOrdinaryPermissionsAndAnOldOneKeepsItsOwn(t *testing.T) {
	needsUnix(t)
	t.Chdir(t.TempDir())
	mode := func(name string) fs.FileMode {
		info, err := os.Stat(name)
		must(t, err)
		return info.Mode()
	}
	must(t, errors.Join(os.WriteFile("ordinary", nil, 0o666), os.WriteFile("old", nil, 0o600), WriteFile("new", nil), WriteFile("old", nil)))
	if mode("new") != mode("ordinary") || mode("old") != 0o600 {
		t.Errorf("the new file is %v, and the old %v", mode("new"), mode("old"))
	}
}

func TestALinkIsFollowedAndNotReplaced(t *testing.T) {
	needsUnix(t)
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.MkdirAll("a/b", 0o777), os.Symlink("a/b", "short"), os.Symlink("../file", "a/b/link"), os.Symlink("loop", "loop")))
	for _, text := range []string{"to a missing file", "over it"} {
		must(t, WriteFile("short/link", []byte(text)))
		requireText(t, "a/file", text)
	}
	if WriteFile("loop", nil) == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestAPipeOrTheProgramsOutputIsWrittenAndNotReplaced(t *testing.T) {
	needsUnix(t)
	if path := os.Getenv("SAVES_TEST_PATH"); path != "" {
		must(t, WriteFile(path, []byte("content\n")))
		return
	}
	file, err := os.OpenFile(filepath.Join(t.TempDir(), "output"), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o666)
	must(t, err)
	from, pipe, err := os.Pipe()
	must(t, err)
	for _, output := range []*os.File{file, pipe} {
		other := anotherCopy(t, "/dev/fd/1")
		other.Stdout = output
		must(t, other.Run())
	}
	must(t, pipe.Close())
	for _, r := range []io.Reader{io.NewSectionReader(file, 0, 100), from} {
		if line, err := bufio.NewReader(r).ReadString('\n'); line != "content\n" {
			t.Errorf("the output begins %q, with error %v", line, err)
		}
	}
	must(t, errors.Join(file.Close(), from.Close()))
}

func TestAWritersTemporaryFilesAreClearedOnlyOnceItIsKilled(t *testing.T) {
	if path := os.Getenv("SAVES_TEST_PATH"); path != "" {
		must(t, WriteStream(path, func(w io.Writer) error {
			_, err := io.WriteString(w, "half")
			fmt.Println("writing")
			_, stopped := io.Copy(w, os.Stdin)
			return errors.Join(err, stopped)
		}))
		return
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	other := anotherCopy(t, path)
	_, err := other.StdinPipe()
	must(t, err)
	said, err := other.StdoutPipe()
	must(t, errors.Join(err, other.Start()))
	_, err = bufio.NewReader(said).ReadString('\n')
	must(t, errors.Join(err, WriteFile(path, []byte("whole"))))
	if names := namesIn(t, folder); len(names) != 2 {
		t.Errorf("while it writes the folder holds %v", names)
	}
	must(t, other.Process.Kill())
	_ = other.Wait() // it reports the kill
	must(t, WriteFile(filepath.Join(folder, "next"), nil))
	requireText(t, path, "whole")
	if names := namesIn(t, folder); !slices.Equal(names, []string{"file", "next"}) {
		t.Errorf("once it is killed the folder holds %v", names)
	}
}

func TestOldLitterIsClearedButNoFileThatOnlyLooksLikeIt(t *testing.T) {
	t.Chdir(t.TempDir())
	litter := []string{".writing-3141592653", stagePrefix + "3141592653/"}
	players := []string{".writing-notes", ".writing-2031", ".writing-3141592653.txt", ".writing-27182818/", "file3141592653", stagePrefix + "27182818", stagePrefix + "notes/"}
	fresh := []string{".writing-16180339", stagePrefix + "16180339/"}
	for _, name := range slices.Concat(litter, players, fresh) {
		if name[len(name)-1] == '/' {
			must(t, os.Mkdir(name, 0o777))
		} else {
			must(t, os.WriteFile(name, nil, 0o600))
		}
		if !slices.Contains(fresh, name) {
			must(t, os.Chtimes(name, time.Time{}, time.Now().Add(-time.Hour)))
		}
	}
	must(t, WriteFile("file", nil))
	for _, name := range slices.Concat(litter, players, fresh) {
		if _, err := os.Stat(name); (err != nil) != slices.Contains(litter, name) {
			t.Errorf("looking for %s gave %v", name, err)
		}
	}
}
