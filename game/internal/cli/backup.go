//go:build !js

package cli

import (
	"fmt"
	"os"

	"scrapsiege/saves"
)

// backup returns the output that keeps the save which this one replaces, or nil if there is no such save.
func (o *output) backup() *output {
	present, err := os.Stat(o.path)
	if err != nil || saves.IsStream(present) || requireKind(o.path, saveFile) != nil {
		return nil
	}
	return &output{path: saves.BackupOf(o.path), kind: saveFile, force: o.force}
}

// checkWithBackup is check for a save. That may replace the one that was loaded, since the old is kept as the backup.
func (o *output) checkWithBackup(loaded string) error {
	if err := o.check(""); err != nil {
		return err
	}
	backup := o.backup()
	if backup == nil {
		return nil
	}
	if err := backup.check(loaded); err != nil {
		return fmt.Errorf("%s cannot be backed up: %w", o.path, err)
	}
	return nil
}

// writeWithBackup is write for a save.
func (o *output) writeWithBackup(content []byte) error {
	if backup := o.backup(); backup != nil {
		previous, err := saves.ReadFile(o.path, saves.MaxSize)
		if err != nil {
			return o.failure(err)
		}
		if err := backup.write(previous); err != nil {
			return err
		}
	}
	return o.write(content)
}
