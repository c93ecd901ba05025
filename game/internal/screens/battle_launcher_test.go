package screens

import (
	"strings"
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

func TestLaunchingWithAFaultyMissionOrModelSaysWhy(t *testing.T) {
	const mission = "name = 'X'\ntype = 'raid'\nenvironment = 'desert-day'\nextent = 80000\n" +
		"extraction = { text = 'Go', at = [0, 0] }\nplayer = { chassis = 'samson', at = [0, 0] }\n"
	for want, files := range map[string]map[string]string{
		"x.toml: line 6: the player starts in scenery": {"missions/x.toml": mission + "scenery = [{ id = 'butte', at = [0, 0] }]"},
		"samson.toml: line 1: part 1: no kit":          {"missions/x.toml": mission, "models/samson.toml": "part = [{ use = 'nope' }]"},
	} {
		p := newPlayer(t)
		p.app = New(fixture.Modded(t, files), p.app.host)
		p.look()
		if err := p.app.Launch("x"); err != nil {
			t.Fatal(err)
		}
		if told, ok := p.app.nav.top().(*dialog); !ok || !strings.Contains(told.text, want) {
			t.Errorf("the screen is %+v, want a dialog with %q", p.app.nav.top(), want)
		}
	}
}
