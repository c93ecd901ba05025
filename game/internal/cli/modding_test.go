//go:build !js

package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// tutorial returns docs/modding.md, and the files that it has the reader write.
func tutorial(t *testing.T) (page string, files map[string]string) {
	t.Helper()
	page, files = strings.ReplaceAll(textOf(t, "../../../docs/modding.md"), "\r\n", "\n"), map[string]string{}
	for _, match := range regexp.MustCompile("(?s)`(mymod/[a-z/.]+)`\n\n```toml\n(.*?)```").FindAllStringSubmatch(page, -1) {
		files[match[1]] = match[2]
	}
	return page, files
}

func block(page, language string) string {
	_, rest, _ := strings.Cut(page, "```"+language+"\n")
	text, _, _ := strings.Cut(rest, "```")
	return text
}

func TestTheModdingPagesCommandsDoWhatItSays(t *testing.T) {
	page, files := tutorial(t)
	t.Chdir(folderOf(t, files))
	var got []outcome
	for line := range strings.Lines(block(page, "sh")) {
		got = append(got, run(strings.Fields(line)[1:]...))
		if o := got[len(got)-1]; o.code != 0 {
			t.Fatalf("%sexits %d: %s%s", line, o.code, o.out, o.err)
		}
	}
	if check := got[0].out; check != "mymod: no faults in this mod\n" {
		t.Errorf("check says %q", check)
	}
	requirePicture(t, "stilt.png")
	if sim := got[2].out; !regexp.MustCompile(`Outcome +won`).MatchString(sim) {
		t.Errorf("sim says %q", sim)
	}
	if s := got[3].played; len(s) != 1 || s[0].Mission != "stray" || s[0].Library.Mods[0].Name != "mymod" {
		t.Errorf("the window opens with %+v", s)
	}
}

func TestTheModdingPagesMistakesAreReportedAsItShows(t *testing.T) {
	page, files := tutorial(t)
	const chassis, mission = "mymod/chassis/stilt.toml", "mymod/missions/stray.toml"
	files[chassis] = strings.Replace(files[chassis], "armour = ", "armor = ", 1)
	files[mission] = strings.Replace(files[mission], "at = [0, -30000] }", "at = [22000, 10000], within = 4000 }", 1)
	t.Chdir(folderOf(t, files))
	if got, want := strings.ReplaceAll(run("check", "mymod").out, string(os.PathSeparator), "/"), block(page, "text"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
