package replay

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

// sample returns a stored replay, as a file and opened up.
func sample(t testing.TB) (file []byte, h Header, sections [][]byte) {
	file, err := os.ReadFile("testdata/v1-skirmish.replay")
	if err != nil {
		t.Fatal(err)
	}
	h, body, err := unseal(file)
	if err != nil {
		t.Fatal(err)
	}
	for in := (reader{rest: body}); len(in.rest) > 0; {
		sections = append(sections, in.section())
	}
	return file, h, sections
}

func TestABadFileGetsAMessage(t *testing.T) {
	file, h, sections := sample(t)
	sealed := func(h Header, setup string, rest ...[]byte) string {
		file, err := seal(h, append([][]byte{[]byte(setup)}, rest...))
		if err != nil {
			t.Fatal(err)
		}
		return string(file)
	}
	text, setup := string(file), string(sections[0])
	carrying := func(pattern, replacement string) string {
		return sealed(h, regexp.MustCompile(pattern).ReplaceAllString(setup, replacement), sections[1:]...)
	}
	longer := h
	longer.Updates++
	for _, bad := range []struct{ file, want string }{
		{"", "not a Scrapsiege replay"},
		{text[:len(text)/2], "cut short"},
		{strings.Replace(text, `"Skirmish"`, `"Skirmisk"`, 1), "damaged"},
		{strings.Replace(text, "replay 1", "replay 2", 1), "newer version"},
		{text + strings.Repeat("\n", MaxBytes), "larger than 4 MB"},
		{sealed(longer, setup, sections[1:]...), "damaged"},
		{sealed(Header{Updates: maxUpdates + 1}, setup), "count of updates"},
		{sealed(h, setup, make([]byte, maxUnpacked)), "unpacks to more"},
		{carrying(`"difficulty":1`, `"difficulty":9`), "the difficulty is 9"},
		{carrying(`"id":"torso"`, `"id":200`), "wrong kind"},
		{carrying(`"barrels":\d+`, `"barrels":1000000`), "barrels is 1000000"},
		{carrying(`"squad":\[`, `"squad":[`+strings.Repeat("{},", 200_000)), "too much"},
		{carrying(`"when":\{`, `"when":{"not":`+strings.Repeat(`{"not":`, 99)+"{}"+strings.Repeat("}", 99)+","), "nests"},
		{carrying(`"solid":\[`, `"solid":[`+strings.Repeat(`{"radius":100000,"height":1},`, 40)), "too long to lay out"},
	} {
		if _, err := Read([]byte(bad.file)); err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("got %.200v, want %q", err, bad.want)
		}
	}
}

func TestAFileFromAWindowsEditorReads(t *testing.T) {
	file, _, _ := sample(t)
	if _, err := Read(append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...)); err != nil {
		t.Error(err)
	}
}

func TestAMismatchUnderOtherRulesSaysSo(t *testing.T) {
	if text := (Mismatch{5, rulesVersion + 1}).Error(); !strings.Contains(text, "update 5") || !strings.Contains(text, "version 2 of the rules") {
		t.Error(text)
	}
}

func TestWakingFollowsTheRecordingAndNotTheScript(t *testing.T) {
	file, _, _ := sample(t)
	for name, change := range map[string]func(*mission.Trigger){
		"early": func(trigger *mission.Trigger) { trigger.When = mission.Condition{After: 1} },
		"never": func(trigger *mission.Trigger) { trigger.Wake = nil },
	} {
		r, err := Read(file)
		if err != nil {
			t.Fatal(err)
		}
		for i := range r.Mission.Triggers {
			change(&r.Mission.Triggers[i])
		}
		recorder, err := r.Resume().Advance(r.Updates)
		if err != nil {
			t.Fatal(name, err)
		}
		s := recorder.Sortie
		s.Update(combat.Command{})
		if recorder.Note(); name == "early" && s.Actors[len(s.Actors)-1].Dormant {
			t.Error("what the script woke early is asleep for good")
		}
	}
}

// exercise plays whatever was accepted, with the stamps ignored as if they had been forged to suit.
func exercise(r *Replay, updates int32) {
	run := r.newRunner()
	if len(run.heads) != len(run.sortie.Actors) {
		return
	}
	for run.err = nil; !run.done() && run.sortie.Updates < updates && run.step(run.sortie.Replay, false) == nil; {
		run.sortie.Goals()
	}
	run.sortie.Haul()
}

func FuzzFile(f *testing.F) {
	file, _, _ := sample(f)
	f.Add(file)
	f.Add([]byte(title + "1\n{}\n0\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := Read(file)
		if (r == nil) == (err == nil) {
			t.Errorf("%v and %v", r, err)
		}
	})
}

// FuzzBody gets behind the checksum. It overwrites part of one section.
func FuzzBody(f *testing.F) {
	_, h, sections := sample(f)
	for section := range sections {
		f.Add(uint8(section), uint16(3), []byte{0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(_ *testing.T, which uint8, at uint16, patch []byte) {
		var body []byte
		for i, section := range sections {
			if i == int(which)%len(sections) {
				section = bytes.Clone(section)
				copy(section[int(at)%(len(section)+1):], patch)
			}
			body = appendSection(body, section)
		}
		if r, err := readBody(h, body); err == nil {
			exercise(r, 60)
		}
	})
}

// FuzzFigures changes figures of the carried data, which chance alone would seldom do and leave it readable.
func FuzzFigures(f *testing.F) {
	_, h, sections := sample(f)
	figure := regexp.MustCompile(`[:,\[]-?\d+`)
	f.Add(uint16(0), uint8(0), int32(0))
	f.Add(uint16(40), uint8(97), int32(1<<31-1))
	f.Fuzz(func(t *testing.T, first uint16, every uint8, value int32) {
		n := -int(first)
		setup := figure.ReplaceAllFunc(sections[0], func(old []byte) []byte {
			if n++; n == 1 || n > 0 && every > 0 && n%(int(every)*10) == 0 {
				return strconv.AppendInt([]byte{old[0]}, int64(value), 10)
			}
			return old
		})
		body := appendSection(nil, setup)
		for _, section := range sections[1:] {
			body = appendSection(body, section)
		}
		if r, err := readBody(h, body); err == nil {
			exercise(r, 120)
		} else if errors.Is(err, errDamaged) {
			t.Error("the message does not say what is wrong")
		}
	})
}
