// Package limits holds the limits on a mod that also bound the files which carry
// its data. Whatever loads as a mod must open again as a replay or a save.
package limits

// Limits on a mod, past which it is refused.
const (
	ModBytes    = 16 << 20 // of all its data files
	FolderFiles = 1000     // in one folder
	Depth       = 100      // of values within values, in one file
)
