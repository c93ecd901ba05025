package screens

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// naming takes a name: typed on any keyboard, or dialled letter by letter on a pad.
type naming struct {
	nav *navigator

	heading string
	what    string // is asked for, such as "a name"
	most    int    // characters
	name    []rune
	fresh   bool // the name is still the one offered, which typing replaces
	done    func(name string)
}

var padLetters = []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ")

func (n *naming) step(ctx *frameContext) {
	in, last := ctx.input, len(n.name)-1
	for _, c := range in.Typed {
		if n.fresh {
			n.name, n.fresh = nil, false
		}
		// An accent that is typed after its letter joins it, so that the two count and are erased as one.
		if longer := []rune(norm.NFC.String(string(n.name) + string(c))); unicode.IsGraphic(c) && len(longer) <= n.most {
			n.name = longer
		}
	}
	switch move, name := in.Move(), strings.TrimSpace(string(n.name)); {
	case len(in.Typed) > 0: // the same keys also work menus
	case in.Back():
		n.nav.pop()
	case (in.Accept() || in.Clicked()) && name != "":
		n.nav.pop()
		n.done(name)
	case in.Erase() || in.UsingPad() && move.X < 0:
		n.name, n.fresh = n.name[:max(last, 0)], false
	case !in.UsingPad():
	case move.X > 0 && len(n.name) < n.most || move.Y != 0 && last < 0:
		n.name = append(n.name, padLetters[0])
	case move.Y != 0:
		n.name[last] = padLetters[ui.Cycle(max(slices.Index(padLetters, unicode.ToUpper(n.name[last])), 0), move.Y, len(padLetters))]
	}
}

func (n *naming) draw(ctx *frameContext, f *render.Frame) {
	n.nav.under(n).draw(ctx, f)
	box := render.Box(60, 76, 200, 44)
	frameDialog(ctx.kit, f, box)
	ctx.kit.Row(f, &box, ctx.kit.Large.In(ui.Money), n.heading, "")
	field, name := render.Box(box.Min.X, box.Min.Y+3, box.Dx(), 11), ui.Printable(string(n.name))
	f.Fill(field, ctx.kit.Good.At(.2))
	f.Write(ctx.kit.Small.In(ui.Bright), field.Min.X+3, field.Min.Y+3, field.Dx()-6, name)
	f.Rect(field.Min.X+4+ctx.kit.Small.Font.Width(name), field.Min.Y+8, 3, 1, ui.Money)
	help := "Type " + n.what + ". Enter accepts it."
	if ctx.input.UsingPad() {
		help = "Up and down change the last letter; right adds one, and left takes one away. A accepts."
	}
	f.Wrap(ctx.kit.Dim(), bottomRows(box, 14), help)
}
