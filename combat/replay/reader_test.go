package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/testutil/fixture"
)

func given[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// opened is a file taken apart, so that tests can get behind its checksum.
type opened struct {
	header     Header
	setup, end []byte
	segment    [][]byte // the sections of the only one
	updates    int      // that it holds
}

// sample returns the last 40 updates of a fight with missiles, debris and smoke in the air, on a small map.
func sample(t testing.TB) opened {
	r := given(Read(fixture.Released(t, "release-1/replays/unfinished-skirmish.replay")))
	r.Mission.Scenery = nil
	return recordFiring(given(r.sortieAt(r.segments[2].story.Start)), 40)
}

// recordFiring records some updates in which the player fires everything.
func recordFiring(s *mission.Sortie, updates int) opened {
	recorder := Record(s)
	for range updates {
		s.Update(mission.Input{Command: combat.Command{Fire: 0xff}})
		recorder.Note()
	}
	d := given(recorder.Draft())
	last := d.segments[0]
	d.header.First = last.first
	return opened{d.header, d.setup.plain, given(json.Marshal(d.end)), append([][]byte{given(json.Marshal(last.story)), last.stamps}, last.channels...), updates}
}

func (o opened) body() []byte { return o.packedBy(new(packer)) }

func (o opened) packedBy(p *packer) []byte {
	return slices.Concat(appendSection(nil, given(p.pack(o.setup))), appendSection(nil, given(p.pack(o.end))),
		appendSection(binary.AppendVarint(nil, int64(o.updates)), given(p.pack(o.segment...))))
}

func (o opened) file() string { return string(given(seal(o.header, o.body()))) }

// exercise plays whatever was accepted, resumes it for some updates, and returns the first error.
func exercise(r *Replay, resumed int) error {
	p, err := r.Play()
	for err == nil && !p.Done() && p.Sortie.Updates < r.First+60 {
		err = p.Step()
		p.Sortie.Goals()
	}
	recorder, resuming := r.Resume()
	for i := 0; i < resumed && resuming == nil; i++ {
		recorder.Sortie.Update(mission.Input{Command: combat.Command{Throttle: 200, Fire: 0xff}})
		recorder.Sortie.Goals()
		recorder.Sortie.Haul()
	}
	return errors.Join(err, resuming)
}

func TestABadFileGetsAMessage(t *testing.T) {
	good := sample(t)
	text := good.file()
	change := func(part func(*opened) *[]byte) func(pattern, replacement string) string {
		return func(pattern, replacement string) string {
			o := good
			o.segment = slices.Clone(o.segment)
			*part(&o) = regexp.MustCompile(pattern).ReplaceAll(*part(&o), []byte(replacement))
			return o.file()
		}
	}
	carrying, ending := change(func(o *opened) *[]byte { return &o.setup }), change(func(o *opened) *[]byte { return &o.end })
	telling := change(func(o *opened) *[]byte { return &o.segment[0] })
	longer, endless, huge := good, good, good
	longer.header.Updates++
	endless.header.Updates += maxUpdates
	huge.end = make([]byte, maxStateBytes)
	for _, bad := range []struct{ file, want string }{
		{"", "not a Scrapsiege replay"},
		{text[:len(text)/2], "cut short"},
		{strings.Replace(text, `"Skirmish"`, `"Skirmisk"`, 1), "damaged"},
		{strings.Replace(text, "replay 2", "replay 3", 1), "newer version"},
		{text + strings.Repeat("\n", MaxBytes), "larger than 32 MB"},
		{longer.file(), "damaged"},
		{endless.file(), "count of updates"},
		{huge.file(), "unpacks to more"},
		{carrying(`"difficulty":1`, `"difficulty":9`), "the difficulty is 9"},
		{carrying(`"id":"torso"`, `"id":200`), "wrong kind"},
		{carrying(`"barrels":\d+`, `"barrels":1000000`), "barrels is 1000000"},
		{carrying(`"units":\[`, `"units":[`+strings.Repeat("{},", 600_000)), "too much"},
		{carrying(`"when":\{`, `"when":{"not":`+strings.Repeat(`{"not":`, 200)+"{}"+strings.Repeat("}", 200)+","), "nests"},
		{ending(`"version":1`, `"version":2`), "its version is 2"},
		{ending(`"actors":\[`, `"actors":[{},`), "machines, and the mission has"},
		{ending(`"actors":\[`, `"actors":[`+strings.Repeat("{},", maxStateObjects)), "too large"},
		{ending(`"elapsed":\d+`, `"elapsed":100`), "elapsed is 100"},
		{ending(`"stage":"\w+"`, `"stage":"fly"`), `no stage is called "fly"`},
		{ending(`"present":\{`, `"present":{"rear-left-foot":true,`), "has no rear-left-foot"},
		{ending(`"position":\[-?\d+`, `"position":[2000000000`), "too far off the map"},
		{ending(`"weapon":"`, `"weapon":"x`), "has no weapon"},
		{ending(`"reserve":\d+`, `"reserve":"full"`), "cannot be a string"},
		{telling(`"channels":\[`, `"channels":["heat",`), "damaged"},
		{telling(`"marks":\[`, `"marks":[{},`), "not of this mission"},
	} {
		r, err := Read([]byte(bad.file))
		if err == nil {
			err = exercise(r, 12)
		}
		if err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("got %.200v, want %q", err, bad.want)
		}
	}
	if err := exercise(given(Read([]byte(text))), 12); err != nil {
		t.Error("the sample itself:", err)
	}
}

func TestAFieldOrAChannelThatIsNotKnownIsPassedOver(t *testing.T) {
	o := sample(t)
	o.end = bytes.ReplaceAll(o.end, []byte(`"reserve":`), []byte(`"heat":7,"reserve":`))
	o.segment[0] = bytes.Replace(o.segment[0], []byte(`"]}`), []byte(`","horn"]}`), 1)
	o.segment = append(o.segment, []byte{1, 2, 3})
	if _, _, err := given(Read([]byte(o.file()))).Verify(); err != nil {
		t.Error(err)
	}
}

// sampleV1 returns the header and sections of a released file.
func sampleV1(t testing.TB, name string) (h Header, sections [][]byte) {
	_, text, _ := cutTitle(fixture.Released(t, "release-1/replays/"+name+".replay"))
	old, packed, err := unseal[headerV1](text)
	for in := given(unpack(given(packed, err), maxDataBytes)); len(in.rest) > 0; {
		sections = append(sections, in.section())
	}
	return given(old.current()), sections
}

func readSectionsV1(h Header, sections [][]byte) (*Replay, error) {
	var body []byte
	for _, section := range sections {
		body = appendSection(body, section)
	}
	return readBodyV1(h, &reader{rest: body}, func() {})
}

func TestVersion1StopsBeforeTheFirstUpdateThatDiffersAndIsNotResumed(t *testing.T) {
	h, sections := sampleV1(t, "mod-stray")
	sections[1][137*stampSize]++
	r := given(readSectionsV1(h, sections))
	_, _, verifying := r.Verify()
	_, resuming := r.Resume()
	for _, err := range []error{r.Fault, verifying, resuming} {
		if err == nil || !strings.HasSuffix(err.Error(), "update 137") {
			t.Error(err)
		}
	}
	if p := given(r.Play()); p.Seek(200) != nil || p.Sortie.Updates != 136 {
		t.Errorf("it plays to update %d", p.Sortie.Updates)
	}
}

func TestVersion1EndsAsItsHeaderSaysAndVerifySaysIfTheScriptDisagrees(t *testing.T) {
	h, sections := sampleV1(t, "mod-sneak")
	sections[0] = bytes.Replace(sections[0], []byte(`"detected":true`), []byte(`"after":3`), 1)
	r := given(readSectionsV1(h, sections))
	if _, _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), "it was won, with 0 wrecks worth 0, and is now lost") {
		t.Error(err)
	}
	if p := given(r.Play()); p.Seek(r.Updates) != nil || p.Sortie.Outcome != mission.Won {
		t.Error("it is shown as", p.Sortie.Outcome)
	}
}

func TestInVersion1WakingFollowsTheRecordingAndNotTheScript(t *testing.T) {
	h, sections := sampleV1(t, "unfinished-skirmish")
	setup := sections[0]
	sections[0] = regexp.MustCompile(`"wake":\[[^\]]*\]`).ReplaceAll(setup, []byte(`"wake":["wave-2","wave-3"]`))
	sections[0] = regexp.MustCompile(`"when":\{"count":2,"lost":"wave-1"\}`).ReplaceAll(sections[0], []byte(`"when":{"after":1}`))
	fixture.Equal(t, "the script was changed", bytes.Contains(sections[0], []byte(`{"after":1}`)), true)
	s := given(given(readSectionsV1(h, sections)).Resume()).Sortie
	fixture.Equal(t, "what the script woke early is asleep", s.Actors[len(s.Actors)-1].Dormant, false)
}
