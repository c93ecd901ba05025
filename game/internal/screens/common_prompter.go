package screens

import (
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// prompter opens each dialog, and queues the errors that must wait for one.
type prompter struct {
	lib     *assets.Library
	nav     *navigator
	notices []error // waiting to be shown
	warned  bool    // that the settings or a replay cannot be stored
}

// report shows an error, unless it is nil, and says whether it did.
func (p *prompter) report(err error) bool {
	if err != nil {
		p.ask("Notice", sentence(err), ui.Item{Label: "Go on"})
	}
	return err != nil
}

// notify shows an error, unless it is nil, once the screens have stopped changing.
func (p *prompter) notify(err error) {
	if err != nil {
		p.notices = append(p.notices, err)
	}
}

// showNextNotice opens the oldest of the errors given to notify.
func (p *prompter) showNextNotice() {
	if len(p.notices) > 0 {
		p.report(p.notices[0])
		p.notices = p.notices[1:]
	}
}

func (p *prompter) dropNotices() { p.notices = nil }

// ask opens a dialog. It has closed by the time that an answer's Choose is called.
func (p *prompter) ask(heading, text string, answers ...ui.Item) {
	for i, answer := range answers {
		answers[i].Choose = func() {
			p.nav.pop()
			if answer.Choose != nil {
				answer.Choose()
			}
		}
	}
	d := &dialog{nav: p.nav, heading: heading, answers: answers}
	const width, mostLines = dialogWidth, dialogLines
	// An answer may be a file's name, which is too long for the large font.
	const markRoom = 7
	d.menu.Large = !slices.ContainsFunc(answers, func(answer ui.Item) bool { return p.lib.Large.Width(answer.Label) > width-markRoom })
	d.text = ui.Breakable(ui.Printable(text), p.lib.Small, width)
	lines := min(p.lib.Small.Lines(d.text, width), mostLines) * p.lib.Small.Leading()
	height := len(answers) * d.menu.Pitch()
	d.menu.Area = render.Box((render.Width-width)/2, (render.Height+lines-height)/2+8, width, height)
	p.nav.push(d)
}

// The text of a dialog is so many pixels wide, and has so many lines at most.
const dialogWidth, dialogLines = 216, 14

// askAtLength is ask for a heading and a text from data, which are cut short if they must be.
func (p *prompter) askAtLength(heading, text string, answers ...ui.Item) {
	kit := &ui.Kit{Small: render.Pen{Font: p.lib.Small}}
	p.ask(ui.Elide(heading, p.lib.Large, dialogWidth), abridged(kit, text, render.Box(0, 0, dialogWidth, dialogLines*p.lib.Small.Leading())), answers...)
}

func (p *prompter) askName(heading, offered string, done func(string)) {
	p.nav.push(&naming{nav: p.nav, heading: heading, what: "a name", most: campaign.MaxName, name: []rune(offered), fresh: true, done: done})
}

func sentence(err error) string { return strings.TrimSuffix(err.Error(), ".") + "." }
