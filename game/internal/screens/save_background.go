package screens

import "sync"

// backgroundSave is a save that is made while the battle goes on. It takes one step
// for each frame, since in a browser it has to share a thread with the frames.
type backgroundSave struct {
	frames chan struct{}
	hurry  func() // lets it take the rest of its steps without waiting
	done   chan struct{}
	err    error // once it is done
}

func startBackgroundSave(save func(pause func()) error) *backgroundSave {
	b := &backgroundSave{frames: make(chan struct{}), done: make(chan struct{})}
	b.hurry = sync.OnceFunc(func() { close(b.frames) })
	go func() {
		defer close(b.done)
		pause := func() { <-b.frames }
		pause()
		b.err = save(pause)
	}()
	return b
}

// stepBackground lets a background save take a step, and takes in its result if it is done.
func (s *saver) stepBackground() {
	if s.background == nil {
		return
	}
	select {
	case s.background.frames <- struct{}{}:
	case <-s.background.done:
		s.finishBackground()
	default:
	}
}

// finishBackground waits for any background save. Call it before touching a slot or a recorder's files.
func (s *saver) finishBackground() {
	b := s.background
	if b == nil {
		return
	}
	b.hurry()
	<-b.done
	if s.background == b { // a page that was hidden during the wait has taken the result in already
		s.background = nil
		_ = s.afterSaving(b.err) // which tells the player
	}
}
