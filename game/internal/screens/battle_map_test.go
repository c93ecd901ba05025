package screens

import (
	"testing"
	"time"

	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/testutil/fixture"
)

func TestBindingTheMapToEnterLeavesEnterToPickAPlaceOnIt(t *testing.T) {
	p := inCockpit(t)
	sortie := p.sortie().session.Sortie
	p.app.settings.Bindings.Buttons[input.Map] = []input.Control{"key:Enter"}
	p.tap("key:Enter")
	p.tap("key:Enter")
	p.expect("tacticalMap")
	p.tap("key:Escape")
	p.wait(time.Second)
	fixture.Equal(t, "the order", sortie.Wingmates()[0].Order, ai.GoThere)
}
