package assets

import (
	"fmt"
	"strings"
	"sync"

	"scrapsiege/render"
)

type fontFile struct {
	Height  int               `toml:"height"`
	Blocks  []string          `toml:"blocks"`
	Accents map[string]string `toml:"accents"`
}

// ownFonts returns the game's own fonts by id, which fill the gaps in a mod's.
var ownFonts = sync.OnceValue(func() map[string]*render.Font {
	own := newLoader(newSource(nil, ""))
	return map[string]*render.Font{"small": own.parseFont("small"), "large": own.parseFont("large")}
})

func (l *loader) loadFonts() { l.Small, l.Large = l.font("small"), l.font("large") }

func (l *loader) font(id string) *render.Font {
	font, file := l.parseFont(id), l.source.file("fonts", id)
	if font == nil || !file.isMod() {
		return font
	}
	// A borrowed mark passes unnoticed, but a borrowed letter or figure stands out in a word.
	if lacking := font.Lacking("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"); len(lacking) > 0 {
		l.source.add(Problem{file.name(), 1, fmt.Sprintf("it lacks characters that the game uses, which will be drawn in the game's own font: %q", strings.Join(lacking, "")), true})
	}
	font.Borrow(ownFonts()[id])
	return font
}

func (l *loader) parseFont(id string) (font *render.Font) {
	parse := func(file *fontFile) (err error) {
		font, err = render.ParseFont(file.Height, file.Blocks)
		if err != nil {
			return err
		}
		return font.AddAccents(file.Accents)
	}
	if load(l.source, "fonts", id, parse) == nil {
		return nil
	}
	return font
}
