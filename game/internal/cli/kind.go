//go:build !js

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/settings"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/saves"
)

// fileKind is what a file holds, as a message names it.
type fileKind string

const (
	saveFile     fileKind = "a save"
	replayFile   fileKind = "a replay"
	settingsFile fileKind = "a settings file"
	missionFile  fileKind = "a generated mission"
	pngFile      fileKind = "a PNG picture"
	pgmFile      fileKind = "a PGM picture"
	wavFile      fileKind = "a WAV sound"
	otherFile    fileKind = "a file of another kind"
)

var (
	// A save is known by its keys and not by parsing it, so that a damaged one is known too.
	saveKeys = regexp.MustCompile(`"scrapsiege-save"|"checksum"\s*:`)
	pgmStart = regexp.MustCompile(`^P[25]\s+[0-9#]`)
)

// kindOf tells a file's kind by its content.
func kindOf(file []byte) fileKind {
	switch {
	case bytes.HasPrefix(file, []byte("\x89PNG\r\n\x1a\n")):
		return pngFile
	case len(file) >= 12 && string(file[:4]) == "RIFF" && string(file[8:12]) == "WAVE":
		return wavFile
	case pgmStart.Match(file):
		return pgmFile
	case bytes.HasPrefix(textfile.Text(file), []byte(generatedMark)):
		return missionFile
	case replay.Is(file):
		return replayFile
	case saveKeys.Match(textfile.Text(file)):
		return saveFile
	case settings.Is(file):
		return settingsFile
	}
	return otherFile
}

// requireKind says what the file at a path is, unless it is of a kind and this release can read it.
func requireKind(path string, want fileKind) error {
	const signatureBytes = 64 // enough to know a picture or a sound, which may be very long
	file, err := readStart(path, signatureBytes)
	if err == nil && !slices.Contains([]fileKind{pngFile, pgmFile, wavFile}, kindOf(file)) {
		file, err = readStart(path, saves.MaxSize)
	}
	if err != nil {
		return fmt.Errorf("it cannot be read (%w)", err)
	}
	switch kind := kindOf(file); {
	case kind != want:
		return fmt.Errorf("it is %s, not %s", kind, want)
	case kind == saveFile:
		_, err = campaign.Decode(file)
	case kind == replayFile:
		_, err = replay.ReadHeader(file)
	}
	if err != nil {
		return fmt.Errorf("it is %s that this version cannot open (%w)", want, err)
	}
	return nil
}

// readStart reads a file, or only the start of one that is longer than mostBytes.
func readStart(path string, mostBytes int) ([]byte, error) {
	start, err := saves.ReadFile(path, mostBytes)
	if errors.Is(err, limits.SizeError(mostBytes)) {
		return start[:mostBytes], nil
	}
	return start, err
}
