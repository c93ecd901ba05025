package screens

import (
	"image"
	"slices"
	"strings"

	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// dialog is a message over another screen, with a choice of answers. Going back is the last answer.
type dialog struct {
	heading, text string
	answers       []ui.Item
	menu          ui.Menu
}

// report shows an error, unless it is nil, and says whether it did.
func (a *App) report(err error) bool {
	if err != nil {
		a.ask("Notice", sentence(err), ui.Item{Label: "Go on"})
	}
	return err != nil
}

func sentence(err error) string { return strings.TrimSuffix(err.Error(), ".") + "." }

// notify shows an error, unless it is nil, once the screens have stopped changing.
func (a *App) notify(err error) {
	if err != nil {
		a.notices = append(a.notices, err)
	}
}

// ask opens a dialog. It has closed by the time that an answer's Choose is called.
func (a *App) ask(heading, text string, answers ...ui.Item) {
	for i, answer := range answers {
		answers[i].Choose = func() {
			if a.pop(); answer.Choose != nil {
				answer.Choose()
			}
		}
	}
	d := &dialog{heading: heading, answers: answers}
	const width, mostLines = 216, 14
	// An answer may be a file's name, which is too long for the large font.
	const markRoom = 7
	d.menu.Large = !slices.ContainsFunc(answers, func(answer ui.Item) bool { return a.lib.Large.Width(answer.Label) > width-markRoom })
	d.text = ui.Breakable(ui.Legible(text), a.lib.Small, width)
	lines := min(a.lib.Small.Lines(d.text, width), mostLines) * a.lib.Small.Leading()
	height := len(answers) * d.menu.Pitch()
	d.menu.Area = render.Box((render.Width-width)/2, (render.Height+lines-height)/2+8, width, height)
	a.push(d)
}

func (d *dialog) step(a *App) {
	if a.Input.Back() {
		d.answers[len(d.answers)-1].Choose()
		return
	}
	a.work(&d.menu, d.answers)
}

func (d *dialog) draw(a *App, f *render.Frame) {
	a.under(d).draw(a, f)
	area := d.menu.Area
	box := image.Rect(area.Min.X, render.Height-area.Max.Y, area.Max.X, area.Max.Y)
	a.frameDialog(f, box)
	box.Max.Y = area.Min.Y
	a.kit.Row(f, &box, a.kit.Large.In(ui.Money), d.heading, "")
	f.Wrap(a.kit.Small.In(ui.Plain), box.Add(image.Pt(0, 2)), d.text)
	d.menu.Draw(f, a.kit, d.answers)
}

// frameDialog dims the picture, and opens a tube round a box.
func (a *App) frameDialog(f *render.Frame, box image.Rectangle) {
	f.Darken(render.Bounds(), .45)
	a.kit.Monitor(f, box.Inset(-6))
}
