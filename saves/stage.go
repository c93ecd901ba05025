//go:build !js

package saves

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"
)

// stage is a hidden folder in which one file is filled. Its writer holds a lock in it,
// which the system lets go if the writer is killed: that is how litter is told from work.
type stage struct {
	folder string
	claim  *flock.Flock
}

const stagePrefix = ".scrapsiege-writing-"

// Both end in the random 32-bit number of package os. One of under five digits is far more likely a player's.
var (
	stageName = regexp.MustCompile(`^` + regexp.QuoteMeta(stagePrefix) + `[0-9]{5,10}$`)
	// The first release filled a bare file, and held no lock.
	bareName = regexp.MustCompile(`^\.writing-[0-9]{5,10}$`)
)

// staleAfter is the age at which something that has no lock to test is taken for litter.
const staleAfter = time.Minute

func stageAt(folder string) stage { return stage{folder, flock.New(filepath.Join(folder, "claim"))} }

func (s stage) content() string { return filepath.Join(s.folder, "content") }

func newStage(parent string) (stage, error) {
	folder, err := os.MkdirTemp(parent, stagePrefix)
	if err != nil {
		return stage{}, err
	}
	s := stageAt(folder)
	_, _ = s.claim.TryLock() // on a disk that has no locks, nobody else can take it either
	// This shows that the claim is made. It also gives package atomic ordinary permissions to copy, in place of its 0600.
	err = os.WriteFile(s.content(), nil, 0o666)
	if err != nil {
		s.remove()
	}
	return s, err
}

// remove reports nothing, since what it fails to remove is litter for a later write.
func (s stage) remove() {
	_ = s.claim.Unlock() // first, as Windows does not delete an open file
	_ = os.RemoveAll(s.folder)
}

// clearLitter removes the temporary files that killed runs left in a folder. No write depends on its success.
func clearLitter(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case entry.Type().IsRegular() && bareName.MatchString(entry.Name()) && stale(entry):
			_ = os.Remove(path)
		case entry.IsDir() && stageName.MatchString(entry.Name()):
			s := stageAt(path)
			_, err := os.Stat(s.content())
			if err != nil && !stale(entry) {
				continue // its writer may be just about to claim it
			}
			abandoned, _ := s.claim.TryLock()
			if abandoned {
				s.remove()
			}
		}
	}
}

func stale(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > staleAfter
}
