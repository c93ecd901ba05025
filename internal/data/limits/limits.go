// Package limits holds the limits on a mod that also bound the files which carry
// its data. Whatever loads as a mod must open again as a replay or a save.
// It also reads any file within a limit on its size.
package limits

// Limits on all the mods in use together, past which they are refused. docs/data.md lists them for modders.
const (
	Mods        = 100      // as many as a save can name
	ModBytes    = 16 << 20 // of all their data files
	FolderFiles = 1000     // in the folders of one name
	Depth       = 100      // of values within values, in one file

	MapCover     = 200         // times that the missions' maps would cover the largest map
	SceneryCover = 48          // and that their scenery would
	ShapeCover   = 80          // and the shapes of their ground
	Faces        = 500_000     // of the models and shared parts
	Texels       = 100_000_000 // of the models
)
