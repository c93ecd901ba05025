package replay

import (
	"encoding/json"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// A file of version 1 holds only Commands, so it is played through to make a
// recording of today's kind. This file holds all that version 1 took for granted.

// rulesV1 holds the figures that version 1 had in its code, and so did not carry.
var rulesV1 = combat.Rules{Senses: combat.Senses{
	Sight: 60_000, PoorSight: 30_000, Cone: 14_336, Earshot: 7000, Radar: 100_000, Shared: 120_000, LiveFor: 10, RememberFor: 300,
}}

// stationsV1 is where the wingmates started.
var stationsV1 = [mission.MaxWingmates]fixed.Vec{{X: 8000, Y: -3000}, {X: -8000, Y: -3000}, {Y: -9000}}

// What version 1 stored by number, in its order.
var (
	outcomesV1 = []mission.Outcome{mission.Undecided, mission.Won, mission.Lost}
	ordersV1   = []ai.SquadOrder{ai.AttackTarget, ai.IgnoreTarget, ai.HelpMe, ai.FormUp, ai.GoThere, ai.HoldFire, ai.RadarSilence, ai.GoForLegs}
	channelsV1 = [...]int{
		throttle, steer, twist, elevation, fire, link, markOn, markBone, markX, markY, markZ,
		target, guiding, guideYaw, guidePitch, radar, selected, tuning, rebalance, dormant,
	}
)

type headerV1 struct {
	Rules   int    `json:"rules"`
	Mission string `json:"mission"`
	Name    string `json:"name"`
	Outcome int    `json:"outcome"`
	Updates int32  `json:"updates"`
	Wrecks  int    `json:"wrecks"`
}

func (old headerV1) current() (Header, error) {
	var faults validate.List
	if !validate.Range(&faults, "its outcome", old.Outcome, 0, len(outcomesV1)-1) {
		return Header{}, faults.Err()
	}
	h := Header{Mission: old.Mission, Name: old.Name, Result: Result{Outcome: outcomesV1[old.Outcome], Updates: old.Updates, Wrecks: old.Wrecks}}
	return h, h.check()
}

func readVersion1(text []byte, pause func()) (*Replay, error) {
	const maxUnpacked = 32 << 20
	old, packed, err := unseal[headerV1](text)
	if err != nil {
		return nil, err
	}
	h, err := old.current()
	if err != nil {
		return nil, err
	}
	in, err := unpack(packed, maxUnpacked)
	if err != nil {
		return nil, err
	}
	return readBodyV1(h, in, pause)
}

func readBodyV1(h Header, in *reader, pause func()) (*Replay, error) {
	r, setup := &Replay{Header: h}, in.section()
	t, err := readTapeV1(in, h.Updates)
	if err != nil {
		return nil, err
	}
	if err := r.readSetup(setup, &rulesV1); err != nil {
		return nil, err
	}
	if err := readRecordsV1(setup, r.options.Squad); err != nil {
		return nil, fmt.Errorf("the data that it carries: %w", err)
	}
	r.options.Stations = &stationsV1
	recorder, sound := t.play(r, h.Updates, pause)
	if sound < 0 {
		return nil, differsAt(0)
	}
	if sound < h.Updates {
		r.Fault, r.Updates = differsAt(sound+1), sound
		recorder, _ = t.play(r, sound, pause)
	}
	draft, err := recorder.Draft()
	if err != nil {
		return nil, err
	}
	r.setup, r.segments, r.end, r.First = draft.setup, draft.segments, draft.end, draft.segments[0].first
	if r.Fault == nil {
		// The stamps of version 1 do not cover the script, so the header has the last word.
		r.HullSalvage, r.end.Script.Outcome = draft.header.HullSalvage, h.Outcome
	}
	return r, nil
}

// readRecordsV1 gives the squad the damage that it started with. Later versions have that in their first snapshot.
func readRecordsV1(setup []byte, squad []mission.Member) error {
	var carried struct {
		Squad []struct {
			Record *struct {
				Sections  [13]herc.Condition
				Internals [10]herc.Condition
				Weapons   [9]herc.Condition
			}
		}
	}
	if json.Unmarshal(setup, &carried) != nil || len(carried.Squad) != len(squad) {
		return errWrongKind
	}
	var faults validate.List
	for i, member := range carried.Squad {
		old := member.Record
		if old == nil {
			continue
		}
		for _, condition := range slices.Concat(old.Sections[:], old.Internals[:], old.Weapons[:]) {
			validate.Range(&faults, "a condition in the squad's records", condition, 0, herc.Perfect)
		}
		record := herc.UniformRecord(herc.Perfect) // a part that has been added since starts whole
		for n, condition := range old.Sections {
			record.Sections[sectionsV1[n]] = condition
		}
		for n, condition := range old.Internals {
			record.Internals[internalsV1[n]] = condition
		}
		copy(record.Weapons[:], old.Weapons[:])
		squad[i].Record = &record
	}
	return faults.Err()
}

// tapeV1 is what happened in a battle.
type tapeV1 struct {
	stamps   []byte // one for the start, and one for each update
	log      []mission.Entry
	channels [][len(channelsV1)]cursor // by actor, at the start
}

// readTapeV1 takes the sections that follow the setup: the stamps, the log, and then each channel of every machine.
func readTapeV1(in *reader, updates int32) (*tapeV1, error) {
	const maxEntries, maxMachines = 50_000, 1000
	t := &tapeV1{stamps: in.section()}
	log := reader{rest: in.section()}
	for last := int32(0); len(log.rest) > 0; {
		e := readEntryV1(&log)
		if log.failed || e.Update < last || e.Update > updates || len(t.log) == maxEntries {
			return nil, errDamaged
		}
		t.log, last = append(t.log, e), e.Update
	}
	for i := range channelsV1 {
		machines := reader{rest: in.section()}
		for actor := 0; len(machines.rest) > 0 && actor < maxMachines; actor++ {
			if actor == len(t.channels) {
				t.channels = append(t.channels, [len(channelsV1)]cursor{})
			}
			t.channels[actor][i].rest = machines.section()
		}
		if machines.failed || len(machines.rest) > 0 {
			return nil, errDamaged
		}
	}
	if in.failed || len(in.rest) > 0 || len(t.stamps) != int(updates+1)*stampSize {
		return nil, errDamaged
	}
	return t, checkLength(updates, len(t.channels))
}

func readEntryV1(in *reader) mission.Entry {
	length := func() fixed.Length { return fixed.Length(in.number()) }
	e, order := mission.Entry{Update: int32(in.number()), Abort: in.number() != 0}, in.number()
	if order < 0 || order >= int64(len(ordersV1)) {
		in.fail()
		return e
	}
	e.Directive = mission.Directive{
		Order: ordersV1[order], To: combat.ActorID(in.number()), Target: combat.ActorID(in.number()),
		Place: fixed.Vec{X: length(), Y: length(), Z: length()},
	}
	return e
}

// play records the battle afresh, up to an update. It also returns the last update that matched its stamp, or -1.
func (t *tapeV1) play(r *Replay, until int32, pause func()) (recorder *Recorder, sound int32) {
	s := mission.Start(r.Mission, r.rules, r.options)
	var hasher hasherV1
	matches := func() bool { return stampOf(hasher.hash(s.Battle)) == stampAt(t.stamps, s.Updates) }
	if len(t.channels) != len(s.Actors) || !matches() {
		return nil, -1
	}
	update := s.Show
	if r.Outcome == mission.Undecided {
		update = s.Replay // the pilots think, so that they have their plans when it is resumed
	}
	recorder = Record(s)
	channels, log := slices.Clone(t.channels), t.log
	moves, commands := make([]move, len(s.Actors)), make([]combat.Command, len(s.Actors))
	var overdue []combat.ActorID
	for {
		for ; len(log) > 0 && log[0].Update == s.Updates; log = log[1:] {
			s.Repeat(log[0])
		}
		if s.Updates == until {
			break
		}
		pause()
		if !nextMovesV1(channels, moves) {
			return nil, s.Updates
		}
		overdue = append(overdue, showMoves(s, moves, commands, update)...)
		if !matches() {
			return nil, s.Updates - 1
		}
		recorder.Note()
	}
	// A trigger acts only once, so what it woke before the recording did must not sleep for good.
	for _, id := range overdue {
		s.Wake(id)
	}
	return recorder, until
}

// nextMovesV1 reads a move for each machine, and reports whether every channel had one.
func nextMovesV1(channels [][len(channelsV1)]cursor, moves []move) bool {
	for actor := range moves {
		moves[actor] = move{}
		for i, channel := range channelsV1 {
			if in := &channels[actor][i]; !moves[actor].lacks(channel) {
				moves[actor][channel] = in.next()
			}
			if channels[actor][i].failed {
				return false
			}
		}
	}
	return true
}
