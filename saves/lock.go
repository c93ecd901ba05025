//go:build !js

package saves

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lockFile is empty, and is never deleted: a copy that was waiting on it would then lock a file that no other sees.
const lockFile = ".lock"

func (f folder) Lock() (unlock func(), err error) {
	limit, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	return f.lockWithin(limit)
}

// lockWithin opens the lock file anew each time, so that two goroutines exclude each other as two programs do.
func (f folder) lockWithin(limit context.Context) (unlock func(), err error) {
	const between = 2 * time.Millisecond
	if f.unknown != nil {
		return nil, f.unknown
	}
	if err := os.MkdirAll(f.path, 0o755); err != nil {
		return nil, withoutPath(err)
	}
	lock := flock.New(filepath.Join(f.path, lockFile), flock.SetPermissions(0o666))
	_, err = lock.TryLockContext(limit, between)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBusy
	}
	if err != nil {
		return nil, withoutPath(err)
	}
	return func() { _ = lock.Unlock() }, nil // it fails only on a file that is not open
}
