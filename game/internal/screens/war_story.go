package screens

import (
	"image"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/cutscene"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/render"
)

// story is a scene of the campaign: talk over a picture.
type story struct {
	lib *assets.Library
	nav *navigator

	title   string
	lines   []mission.Line // the first is being said
	picture *cutscene.Cutscene
	speech  speech
	music   sound.Piece
	// next is called after its last line, and skip if the player will hear no more scenes.
	next, skip func()
}

func newStory(
	lib *assets.Library, nav *navigator,
	title string, lines []mission.Line, picture *cutscene.Cutscene, music sound.Piece, next, skip func(),
) *story {
	return &story{lib: lib, nav: nav, title: title, lines: lines, picture: picture, music: music, next: next, skip: skip}
}

func (s *story) step(ctx *frameContext) {
	in := ctx.input
	s.picture.Play(min(in.Elapsed, longestStep))
	s.speech.play(ctx, s.lines[0])
	switch onward := in.Accept() || in.Clicked(); {
	case onward && !s.speech.finished(s.lines[0]):
		s.speech.elapsed = time.Hour
	case onward && len(s.lines) > 1:
		s.lines, s.speech = s.lines[1:], speech{}
	case onward:
		s.nav.pop()
		s.next()
	case in.Back():
		s.nav.pop()
		s.skip()
	}
}

func (s *story) draw(ctx *frameContext, f *render.Frame) {
	s.picture.Draw(f)
	if s.title != "" {
		f.Darken(render.Box(0, 0, render.Width, 17), .25)
		f.Write(ctx.kit.Large.In(ui.Money).Aligned(render.Centre), 0, 5, render.Width, s.title)
	}
	f.Darken(image.Rect(0, 148, render.Width, render.Height), .18)
	s.speech.draw(ctx, f, s.lib.Story.Portrait(s.lines[0].Who), image.Rect(8, 154, 312, 196), s.lines[0])
	f.Write(ctx.kit.Small.In(ui.Plain.Shifted(-3)).Aligned(render.Right), 160, 192, 156, ctx.input.MenuPrompt("{accept} goes on; {back} skips"))
}

// speech is a line being spelt out beside its speaker's face.
type speech struct{ elapsed time.Duration }

const letterTime = 16 * time.Millisecond

func (s *speech) letters() int { return int(s.elapsed / letterTime) }

func (s *speech) finished(line mission.Line) bool { return s.letters() >= len(line.Text) }

func (s *speech) play(ctx *frameContext, line mission.Line) {
	const lettersInATick = 5
	before := s.letters()
	s.elapsed += min(ctx.input.Elapsed, longestStep)
	if !s.finished(line) && s.letters()/lettersInATick != before/lettersInATick {
		ctx.sound.Cue(sound.Type)
	}
}

func (s *speech) draw(ctx *frameContext, f *render.Frame, portrait *storyart.Portrait, box image.Rectangle, line mission.Line) {
	const face = 40
	ink := ui.Friend
	if line.Enemy {
		ink = ui.Warning
	}
	f.Outline(render.Box(box.Min.X, box.Min.Y, face, face).Inset(-1), ink.Shifted(-4))
	portrait.Draw(f, box.Min.X, box.Min.Y, !s.finished(line), ctx.seconds())
	box.Min.X += face + 6
	ctx.kit.Row(f, &box, ctx.kit.Small.In(ink), line.Who, "")
	box.Min.Y += 2
	ctx.kit.Spell(f, ctx.kit.Small.In(ui.Bright), box, line.Text, s.letters())
}
