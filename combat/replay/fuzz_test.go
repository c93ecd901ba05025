package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/testutil/fixture"
)

// fuzzedUpdates is how many updates an input plays, and then resumes for. With the
// smallest of battles, that lets a fuzzer try some hundreds of inputs a second.
const fuzzedUpdates = 3

const duelMission = `name = "Duel"
type = "raid"
environment = "desert-day"
extent = 20000
player = { chassis = "samson", at = [0, -8000] }
group = [{ id = "foe", units = [{ chassis = "tick", at = [0, 8000] }] }]
objective = [{ text = "Win", when = { cleared = "foe" } }]
trigger = [{ when = { after = 1 }, orders = [{ group = "foe", order = "hunt" }] }]
`

// duel returns a moment of a fight between two machines, and a packer that spends no time on compression.
func duel(t testing.TB) (opened, *packer) {
	lib := fixture.Modded(t, map[string]string{"missions/duel.toml": duelMission})
	s := mission.Start(lib.Missions["duel"], lib.Rules, mission.Options{Seed: 1, Difficulty: combat.Normal})
	for range 5 {
		s.Update(mission.Input{Command: combat.Command{Fire: 0xff}})
	}
	o, carried := recordFiring(s, fuzzedUpdates), new(setup)
	fixture.Equal(t, "the error in the data", unmarshal(o.setup, carried), nil)
	carried.Voices = carried.Voices[:1]
	o.setup = given(marshal(carried))
	fixture.Equal(t, "the error in the duel itself", exercise(given(readBody(o.header, o.body())), fuzzedUpdates), nil)
	return o, &packer{given(flate.NewWriter(nil, flate.NoCompression))}
}

func FuzzFile(f *testing.F) {
	f.Add([]byte(sample(f).file()))
	f.Add(fixture.Released(f, "release-1/replays/mod-stray.replay"))
	f.Add([]byte(title + "2\n{}\n0\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := Read(file)
		if (r == nil) == (err == nil) {
			t.Errorf("%v and %v", r, err)
		}
	})
}

// patched returns some sections with part of one overwritten.
func patched(sections [][]byte, which uint8, at uint16, patch []byte) [][]byte {
	sections = slices.Clone(sections)
	section := &sections[int(which)%len(sections)]
	*section = bytes.Clone(*section)
	copy((*section)[int(at)%(len(*section)+1):], patch)
	return sections
}

func FuzzSegment(f *testing.F) {
	good, storer := duel(f)
	for section := range good.segment {
		f.Add(uint8(section), uint16(3), []byte{0xff, 0xff, 0xff, 0x7f})
	}
	whole := given(readBody(good.header, good.body()))
	f.Fuzz(func(_ *testing.T, which uint8, at uint16, patch []byte) {
		r, only := *whole, *whole.segments[0]
		only.packed = given(storer.pack(patched(good.segment, which, at, patch)...))
		r.segments = []*segment{&only}
		_ = exercise(&r, fuzzedUpdates) // it may be refused; it must not panic or hang
	})
}

func FuzzVersion1(f *testing.F) {
	h, sections := sampleV1(f, "mod-stray")
	h.Updates, sections[1] = fuzzedUpdates, sections[1][:(fuzzedUpdates+1)*stampSize]
	sections[0] = regexp.MustCompile(`"extent":\d+`).ReplaceAll(sections[0], []byte(`"extent":40000`))
	fixture.Equal(f, "the fault of its start", given(readSectionsV1(h, sections)).Fault, nil)
	for section := range sections {
		f.Add(uint8(section), uint16(3), []byte{0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(_ *testing.T, which uint8, at uint16, patch []byte) {
		if r, err := readSectionsV1(h, patched(sections, which, at, patch)); err == nil {
			_ = exercise(r, fuzzedUpdates)
		}
	})
}

// FuzzFigures changes figures of the carried data or of the snapshot, which chance alone would seldom do and leave it readable.
func FuzzFigures(f *testing.F) {
	good, storer := duel(f)
	figure := regexp.MustCompile(`[:,\[]-?\d+`)
	f.Add(false, uint16(0), uint8(0), int32(0))
	f.Add(false, uint16(40), uint8(97), int32(1<<31-1))
	f.Add(true, uint16(40), uint8(3), int32(-2))
	inSetup, inEnd := figure.FindAllIndex(good.setup, -1), figure.FindAllIndex(good.end, -1)
	f.Fuzz(func(_ *testing.T, inSnapshot bool, first uint16, every uint8, value int32) {
		o := good
		text, figures := &o.setup, inSetup
		if inSnapshot {
			text, figures = &o.end, inEnd
		}
		var changed []byte
		copied, step := 0, cmp.Or(10*int(every), len(figures))
		for i := int(first) % len(figures); i < len(figures); i += step {
			changed = strconv.AppendInt(append(changed, (*text)[copied:figures[i][0]+1]...), int64(value), 10)
			copied = figures[i][1]
		}
		*text = slices.Concat(changed, (*text)[copied:])
		if r, err := readBody(o.header, o.packedBy(storer)); err == nil {
			_ = exercise(r, fuzzedUpdates)
		}
	})
}
