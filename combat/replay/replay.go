// Package replay records a sortie and plays it again. A replay carries the data
// that its battle used and every pilot's Commands, so it outlives changes to the
// game's figures and to its AI. docs/replays.md gives the format and its limits.
package replay

import (
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/check"
	"scrapsiege/internal/fixed"
)

const (
	// formatVersion is that of the file's layout.
	formatVersion = 1
	// rulesVersion goes up when a release changes what a battle does with the same data and Commands.
	rulesVersion = 1
)

// Limits on a replay, past which it is refused.
const (
	MaxBytes   = 4 << 20                              // of a file
	maxUpdates = 2 * 60 * 60 * fixed.UpdatesPerSecond // two hours
	// maxMoves bounds the time that playing takes: it is updates times machines.
	maxMoves = 8_000_000
	// maxUnpacked bounds the body of a file once it is inflated, in bytes.
	maxUnpacked = 32 << 20
)

// Header is what a list of replays shows.
type Header struct {
	Rules   int             `json:"rules"`   // the version of the rules that it was recorded under
	Mission string          `json:"mission"` // its id
	Name    string          `json:"name"`
	Outcome mission.Outcome `json:"outcome"`
	Updates int32           `json:"updates"`
	Wrecks  int             `json:"wrecks"` // that were recovered
}

func (h *Header) check() error {
	var faults check.List
	check.Range(&faults, "its outcome", h.Outcome, mission.Undecided, mission.Lost)
	check.Range(&faults, "its count of updates", h.Updates, 0, maxUpdates)
	return faults.Err()
}

// Replay is a recording that has been read and checked. It can be played any number of times.
type Replay struct {
	Header
	Mission *mission.Mission // prepared from the data that the replay carries

	rules   *combat.Rules
	options mission.Options
	carried []byte // the setup, as it was read
	tape
}

// Mismatch is a battle that did not go as it was recorded.
type Mismatch struct {
	Update int32 // the first that differs; 0 is the start
	rules  int
}

func (m Mismatch) Error() string {
	text := fmt.Sprintf("the battle differs from the recording at update %d", m.Update)
	if m.rules != rulesVersion {
		text += fmt.Sprintf("; it was recorded under version %d of the rules, and this game has version %d", m.rules, rulesVersion)
	}
	return text
}

// Verify plays the replay through, checking every update, and returns the hash that it ends on or a Mismatch.
func (r *Replay) Verify() (combat.Hash, error) {
	run := r.newRunner()
	for run.err == nil && !run.done() {
		run.err = run.step(run.sortie.Show, true)
	}
	return run.sortie.Hash(), run.err
}
