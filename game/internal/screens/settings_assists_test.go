package screens

import (
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/internal/testutil/fixture"
)

// switchOff turns assists off from the pause menu, and goes back to the fight.
func (p *player) switchOff(names ...string) {
	p.Helper()
	p.tap("key:Escape")
	p.choose("Settings", "Assists...")
	p.choose(names...)
	p.tap("key:Escape")
	p.tap("key:Escape")
	p.choose("Resume")
}

func TestEachAssistIsASettingThatIsKeptAndThatAReplayRecords(t *testing.T) {
	for name, want := range map[string]combat.Assists{
		"Target on firing": {Targeting: true}, "Sidestep": {Steering: true}, "Friend lock": {Interlock: true}, "Gun swivel": {Swivel: true},
	} {
		p := inCockpit(t)
		p.wait(time.Second)
		p.switchOff(name)
		p.wait(12 * time.Second)
		p.withdraw()
		fixture.Equal(t, name+", after a restart", combat.Assists(p.restart().app.settings.Assists).Others(), want)

		reel := p.restart().watchLatest().reel
		fixture.Equal(t, "seeking", reel.Seek(5), nil)
		fixture.Equal(t, name+", early in the replay", reel.Sortie.Player.Controls.Unaided, combat.Assists{})
		fixture.Equal(t, "seeking", reel.Seek(100), nil)
		fixture.Equal(t, name+", later", reel.Sortie.Player.Controls.Unaided, want)
	}
}
