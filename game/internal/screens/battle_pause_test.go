package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/testutil/fixture"
)

func TestEveryLineOfTheRadioLogCanBeReachedFromThePause(t *testing.T) {
	p := inCockpit(t)
	sortie := p.sortie().session.Sortie
	for i := range 40 {
		sortie.Radio = append(sortie.Radio, mission.Line{Who: "Okoro", Text: fmt.Sprint(i, strings.Repeat(" word", i%25))})
	}
	p.tap("key:Escape")
	binder := &p.app.nav.top().(*pause).binder
	var read []mission.Line
	for p.tap("key:ArrowLeft"); binder.tab == radioTab; p.tap("key:ArrowLeft") {
		p.look()
		read = slices.Concat(binder.logPages(p.app.ctx)[binder.back], read)
	}
	fixture.Equal(t, "the lines", read, sortie.Radio)
	fixture.Equal(t, "the tab beyond", binder.tab, briefingTab)
	p.look()
}
