package screens

import (
	"image"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/cutscene"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// story is a scene of the campaign: talk over a picture.
type story struct {
	title   string
	lines   []mission.Line // the first is being said
	picture *cutscene.Cutscene
	speech  speech
	music   sound.Piece
	// next is called after its last line, and skip if the player will hear no more scenes.
	next, skip func()
}

// tell shows scenes in turn, and then calls a function.
func tell(a *App, titles []string, scenes []campaignfile.Scene, music sound.Piece, then func()) {
	if len(scenes) == 0 {
		then()
		return
	}
	rest := func() { tell(a, titles[1:], scenes[1:], music, then) }
	picture, err := cutscene.New(a.lib.World, &a.lib.Story, a.lib.Catalogue, scenes[0].Tableau)
	if err != nil {
		a.dialogs.notify(err)
		rest()
		return
	}
	a.nav.push(&story{title: titles[0], lines: scenes[0].Lines, picture: picture, music: music, next: rest, skip: then})
}

func (s *story) step(a *App) {
	in := a.Input
	s.picture.Play(min(in.Elapsed, longestStep))
	s.speech.play(a, s.lines[0])
	switch onward := in.Accept() || in.Clicked(); {
	case onward && !s.speech.finished(s.lines[0]):
		s.speech.elapsed = time.Hour
	case onward && len(s.lines) > 1:
		s.lines, s.speech = s.lines[1:], speech{}
	case onward:
		a.nav.pop()
		s.next()
	case in.Back():
		a.nav.pop()
		s.skip()
	}
}

func (s *story) draw(a *App, f *render.Frame) {
	s.picture.Draw(f)
	if s.title != "" {
		f.Darken(render.Box(0, 0, render.Width, 17), .25)
		f.Write(a.kit.Large.In(ui.Money).Aligned(render.Centre), 0, 5, render.Width, s.title)
	}
	f.Darken(image.Rect(0, 148, render.Width, render.Height), .18)
	s.speech.draw(a, f, image.Rect(8, 154, 312, 196), s.lines[0])
	f.Write(a.kit.Small.In(ui.Plain.Shifted(-3)).Aligned(render.Right), 160, 192, 156, a.Input.MenuPrompt("{accept} goes on; {back} skips"))
}

// speech is a line being spelt out beside its speaker's face.
type speech struct{ elapsed time.Duration }

const letterTime = 16 * time.Millisecond

func (s *speech) letters() int { return int(s.elapsed / letterTime) }

func (s *speech) finished(line mission.Line) bool { return s.letters() >= len(line.Text) }

func (s *speech) play(a *App, line mission.Line) {
	const lettersInATick = 5
	before := s.letters()
	s.elapsed += min(a.Input.Elapsed, longestStep)
	if !s.finished(line) && s.letters()/lettersInATick != before/lettersInATick {
		a.sound.Cue(sound.Type)
	}
}

func (s *speech) draw(a *App, f *render.Frame, box image.Rectangle, line mission.Line) {
	const face = 40
	ink := ui.Friend
	if line.Enemy {
		ink = ui.Warning
	}
	f.Outline(render.Box(box.Min.X, box.Min.Y, face, face).Inset(-1), ink.Shifted(-4))
	a.lib.Story.Portrait(line.Who).Draw(f, box.Min.X, box.Min.Y, !s.finished(line), a.seconds())
	box.Min.X += face + 6
	a.kit.Row(f, &box, a.kit.Small.In(ink), line.Who, "")
	box.Min.Y += 2
	a.kit.Spell(f, a.kit.Small.In(ui.Bright), box, line.Text, s.letters())
}
