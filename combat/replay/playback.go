package replay

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

// Playback is a replay being watched. Where today's rules take the battle another way than it
// went, the playback puts it right at each kill and each snapshot, so it ends as the battle ended.
type Playback struct {
	// Sortie is the battle so far. Read it freely, but leave its updating to the playback.
	Sortie *mission.Sortie
	// Differs names the first update that has not gone as it was recorded, if one has been played.
	Differs error

	replay      *Replay
	segment     int // the index of the one that is playing
	tape        *tape
	commands    []combat.Command
	felled      []combat.ActorID
	astray      bool            // the battle has differed since it was last put right
	strict      bool            // it is never put right
	before      combat.Snapshot // the battle before this update, while it is astray
	checkpoints []checkpoint    // evenly spaced, from the first update
	err         error
}

// checkpoint is a moment that has been played. Checkpoints are closer than the file's snapshots, for quick seeking.
type checkpoint struct {
	sortie  *mission.Snapshot
	segment int
	astray  bool
}

// Play sets the replay's battle up at its start.
func (r *Replay) Play() (*Playback, error) {
	t, err := r.segments[0].open(len(r.end.Battle.Actors))
	if err != nil {
		return nil, err
	}
	s, err := r.sortieAt(t.Start)
	if err != nil {
		return nil, err
	}
	p := &Playback{Sortie: s, replay: r, tape: t, commands: make([]combat.Command, len(s.Actors))}
	return p, p.arrive()
}

// Done reports whether every update has been played.
func (p *Playback) Done() bool { return p.Sortie.Updates >= p.replay.Updates }

// Step plays one update, unless the replay is Done. It fails if the file is damaged
// there, and then only a Seek to an earlier update helps.
func (p *Playback) Step() error {
	if p.err == nil && !p.Done() {
		p.err = cmp.Or(p.update(), p.arrive())
	}
	return p.err
}

func (p *Playback) update() error {
	s, i := p.Sortie, p.Sortie.Updates-p.tape.first()
	if !p.strict {
		s.Capture(&p.before) // any update may be the first to differ, and fell a machine that should stand
	}
	showMoves(s, p.tape.moves[int(i)*len(s.Actors):], p.commands, s.Show)
	p.note(stampOf(s.Hash()) == stampAt(p.tape.stamps, i))
	if !p.astray {
		return nil
	}
	return p.followKills()
}

// showMoves runs one update on a move for each machine, and wakes those that the recording woke and no others.
// It returns those that the script would have woken sooner.
func showMoves(s *mission.Sortie, moves []move, commands []combat.Command, update func([]combat.Command)) (held []combat.ActorID) {
	for i := range commands {
		commands[i] = moves[i].command()
	}
	update(commands)
	for i, a := range s.Actors {
		asleep := moves[i][dormant] != 0 && !a.Player
		if asleep && !a.Dormant {
			held = append(held, a.ID)
		}
		a.Dormant = asleep
	}
	return held
}

// note takes in whether the battle is as it was recorded.
func (p *Playback) note(same bool) {
	if !same && p.Differs == nil {
		p.Differs = differsAt(p.Sortie.Updates)
	}
	p.astray = (p.astray || !same) && !p.strict
}

// followKills brings down the machines that fell in this update of the recording, and stands up any other that has just fallen.
func (p *Playback) followKills() error {
	s := p.Sortie
	for i, a := range s.Actors {
		if a.Down() && !p.before.Actors[i].Down() {
			if err := s.RestoreActor(a, &p.before.Actors[i]); err != nil {
				return err
			}
			s.Events = slices.DeleteFunc(s.Events, func(e combat.Event) bool {
				return e.Actor == a.ID && (e.Kind == combat.Killed || e.Kind == combat.Crippled)
			})
		}
	}
	for i := range p.tape.Kills {
		if k := &p.tape.Kills[i]; k.Update == s.Updates {
			if err := s.RestoreActor(s.Actors[k.Victim-1], &k.State); err != nil {
				return err
			}
		}
	}
	return nil
}

// Felled returns the machines that went down in the last update.
func (p *Playback) Felled() []combat.ActorID { return p.felled }

// arrive does what comes between two updates: it goes on to the next segment
// if it is time, repeats the player's orders, and keeps a checkpoint.
func (p *Playback) arrive() error {
	s, segments := p.Sortie, p.replay.segments
	p.felled = p.felled[:0]
	for i := range p.tape.Kills {
		if k := &p.tape.Kills[i]; k.Update == s.Updates {
			p.felled = append(p.felled, k.Victim)
		}
	}
	if s.Updates == p.tape.last() && p.segment+1 < len(segments) {
		if err := p.load(p.segment + 1); err != nil {
			return err
		}
		if err := p.meet(p.tape.Start); err != nil {
			return err
		}
	}
	orders := p.tape.Orders
	first, _ := slices.BinarySearchFunc(orders, s.Updates, func(e mission.Entry, update int32) int { return cmp.Compare(e.Update, update) })
	for orders = orders[first:]; len(orders) > 0 && orders[0].Update == s.Updates; orders = orders[1:] {
		s.Repeat(orders[0])
	}
	if p.Done() {
		return p.meet(p.replay.end)
	}
	if s.Updates == p.replay.First+int32(len(p.checkpoints))*p.spacing() && !p.strict {
		p.checkpoints = append(p.checkpoints, checkpoint{s.Snapshot(), p.segment, p.astray})
	}
	return nil
}

func (p *Playback) load(segment int) error {
	if segment == p.segment {
		return nil
	}
	t, err := p.replay.segments[segment].open(len(p.Sortie.Actors))
	if err == nil {
		p.segment, p.tape = segment, t
	}
	return err
}

// meet compares the battle with a snapshot of this moment, and puts it right if they differ.
func (p *Playback) meet(snapshot *mission.Snapshot) error {
	s := p.Sortie
	p.note(snapshot.Hash() == s.Hash())
	if !p.astray {
		return nil
	}
	events, radio := slices.Clone(s.Events), slices.Clone(s.Radio)
	err := restore(s, snapshot)
	s.Events, s.Radio, p.astray = append(s.Events, events...), radio, false
	return err
}

// spacing returns the updates between checkpoints: ten seconds, or more if they would be too many to keep.
func (p *Playback) spacing() int32 {
	const least, mostCheckpoints = 100, 64
	return least * (1 + (p.replay.Updates-p.replay.First)/least/mostCheckpoints)
}

// Seek goes to the moment after an update, forward or back. It is quick anywhere that has been played before.
// The Sortie's events are those of that update.
func (p *Playback) Seek(update int32) error {
	update = max(p.replay.First, min(update, p.replay.Updates))
	if len(p.checkpoints) > 0 {
		// A checkpoint has no events, so at least one update is played from it.
		nearest := &p.checkpoints[min(max(update-p.replay.First-1, 0)/p.spacing(), int32(len(p.checkpoints)-1))]
		if now := p.Sortie.Updates; update < now || now < nearest.sortie.Battle.Updates {
			p.astray, p.felled = nearest.astray, nil
			p.err = cmp.Or(p.load(nearest.segment), restore(p.Sortie, nearest.sortie))
		}
	}
	for p.err == nil && p.Sortie.Updates < update {
		p.err = p.Step()
	}
	return p.err
}
