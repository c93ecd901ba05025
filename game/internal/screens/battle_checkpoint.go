package screens

import (
	"fmt"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

const checkpointLabel = "From the checkpoint"

// checkpoint is a moment of a sortie that can be gone back to. Until the saver's
// background save has finished, only that may call its methods.
type checkpoint struct {
	draft *replay.Draft // nil if it came from a save
	file  string        // as a save holds it; "" until it has been encoded
}

// savedCheckpoint returns the one that a save holds, or nil.
func savedCheckpoint(file string) *checkpoint {
	if file == "" {
		return nil
	}
	return &checkpoint{file: file}
}

// forSave returns it as a save holds it, or "" if it is nil. Its replay is cut as a save in play cuts its own.
func (c *checkpoint) forSave(pause func()) (string, error) {
	if c == nil {
		return "", nil
	}
	if c.file == "" {
		file, err := c.draft.Encode(historyInPlay, pause)
		if err != nil {
			return "", err
		}
		c.file = string(file)
	}
	return c.file, nil
}

// resume returns the sortie as it was, with as much of its replay as has been kept.
func (c *checkpoint) resume() (*replay.Recorder, error) {
	if c.draft == nil {
		return resumeRecording([]byte(c.file))
	}
	file, err := c.draft.Encode(replay.MaxHistory, pageyield.Yield)
	if err != nil {
		return nil, err
	}
	return resumeRecording(file)
}

func resumeRecording(file []byte) (*replay.Recorder, error) {
	recorded, err := replay.ReadWithPauses(file, pageyield.Yield)
	if err != nil {
		return nil, err
	}
	return recorded.Resume()
}

// noteCheckpoint keeps the update that has just run, if it passed one and the mission may be tried again.
func (sc *sortieScreen) noteCheckpoint() {
	if sortie := sc.session.Sortie; !sortie.AtCheckpoint() || !sortie.Player.Able() || sc.plan.trial || sc.plan.war != nil && sc.plan.war.Ironman {
		return
	}
	// A recording that cannot be drafted cannot be saved either, and that is reported.
	if draft, err := sc.recorder.Draft(); err == nil {
		sc.standAt(&checkpoint{draft: draft})
	}
}

// standAt makes this moment the sortie's checkpoint, and says so for a few seconds.
func (sc *sortieScreen) standAt(c *checkpoint) {
	const shownFor = 4 * fixed.UpdatesPerSecond
	sc.checkpoint, sc.flagUntil = c, sc.session.Sortie.Updates+shownFor
}

// drawCheckpointFlag uses a corner of the canopy, since the message strip is busy whenever a trigger has acted.
func drawCheckpointFlag(kit *ui.Kit, f *render.Frame) {
	const words = "Checkpoint"
	box := render.Box(4, 4, kit.Large.Font.Width(words)+10, 13)
	f.Fill(box, render.Steel.At(0))
	f.Outline(box, ui.Friend.Shifted(-3))
	f.Write(kit.Large.In(ui.Friend).Aligned(render.Centre), box.Min.X, box.Min.Y+3, box.Dx(), words)
}

// returnTo opens the cockpit at a checkpoint. It calls leave first, to close the attempt before, unless the checkpoint cannot be resumed.
func (l *launcher) returnTo(c *checkpoint, p plan, leave func()) {
	l.saver.finishBackground()
	recorder, err := c.resume()
	var sc *sortieScreen
	if err == nil {
		sc, err = l.routes.newSortie(p, recorder)
	}
	if err != nil {
		l.dialogs.report(fmt.Errorf("the checkpoint cannot be resumed: %w", err))
		return
	}
	leave()
	sc.standAt(c)
	l.open(sc)
}
