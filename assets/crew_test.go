package assets

import (
	"strings"
	"testing"
)

// problemsOfMod returns all that a check says of a mod, as one text.
func problemsOfMod(files map[string]string) (text string) {
	l := assemble(modSource(files))
	l.addWarnings()
	for _, problem := range l.source.sorted() {
		text += problem.String() + "\n"
	}
	return text
}

func TestFaultyPerksRemarksAndStakesAreReported(t *testing.T) {
	read := func(name string) string {
		text, err := builtIn.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	voice, _, _ := strings.Cut(read("voices/pike.toml"), "[after]")
	long := "[[chapter]]\nsteps = [{ offers = [{ stakes = { won = '" + strings.Repeat("So much water. ", 9) + "' } }] }]\n"
	got := problemsOfMod(map[string]string{
		"perks/idle.toml": "name = 'Idle'", "perks/perfect.toml": "name = 'Perfect'\naim = 100",
		"voices/pike.toml":  voice + "[after]\nbirthday = ['Cake.']\nuntouched = ['Ask {it}.']",
		"voices/quiet.toml": voice,
		"campaign.toml":     read("campaign.toml") + long,
	})
	for _, want := range []string{"it needs an effect", "aim is 100", `occasion "birthday"`, "a blank that nothing fills", "stakes.won will be cut short"} {
		if !strings.Contains(got, want) {
			t.Errorf("nothing says %q in:\n%s", want, got)
		}
	}
	if strings.Contains(got, "quiet.toml") {
		t.Errorf("a voice with no remarks is faulted:\n%s", got)
	}
}
