package front

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// War is a state under some rules. A change of difficulty alters the offers from the next turn.
type War struct {
	*State
	*Rules
	Difficulty combat.Difficulty
}

// New starts a war.
func New(rules *Rules, code Code, d combat.Difficulty) War {
	w := War{&State{Code: code}, rules, d}
	w.drawMap()
	w.offer()
	return w
}

// Resume fits a saved war to today's data: if any of its offers can no longer be made, all are drawn afresh.
func (w War) Resume() {
	stale := slices.ContainsFunc(w.Offers, func(o Offer) bool { return w.generator.Check(&o.Request) != nil })
	if w.Over() {
		w.Offers = nil
	} else if stale || len(w.Offers) == 0 {
		w.forgetUnknownRivals()
		w.offer()
	}
}

// purpose keeps apart the random streams of one turn.
type purpose uint64

const (
	drawingMap purpose = iota
	offering
	purposes
)

func (w War) stream(p purpose) fixed.Stream {
	seed := fixed.NewStream(w.Code.Seed)
	return fixed.NewStream(uint64(seed.Draw())<<32 | uint64(seed.Draw()) + uint64(w.Turn)*uint64(purposes) + uint64(p))
}

// Chapter returns the one, from 1, whose enemies the war has come to.
func (w War) Chapter() int32 { return 1 + w.Turn/w.ChapterLength }

// Designs returns the chapter whose designs the workshop has come to.
func (w War) Designs() int32 {
	return w.Chapter() + sum(w, true, func(k *Kind) int32 { return k.Designs })
}

// Income returns what the company's regions pay in a turn.
func (w War) Income() herc.Salvage {
	return sum(w, true, func(k *Kind) herc.Salvage { return k.Income })
}

func sum[T ~int32](w War, ours bool, of func(*Kind) T) (total T) {
	for i := range w.Regions {
		if r := &w.Regions[i]; r.Ours == ours {
			total += of(w.Kind(r))
		}
	}
	return total
}

// TurnsLeft returns the missions that may still be flown, and false if there is no limit.
func (w War) TurnsLeft() (turns int32, limited bool) {
	return max(w.Deadline-w.Turn, 0), !w.Code.Options.Has(Endless)
}

// Outcome is what a war needs to know of a mission.
type Outcome struct {
	Mission   string // one that is not on offer counts as a turn in which nothing was flown
	Won       bool
	Wrecks    int
	RivalDown bool // the mission's named enemy, if it had one, was left on the field
	Habits    Habits
}

// News is what has come of a turn, beyond the state's Moves.
type News struct {
	Income     herc.Salvage
	Recruit    string // the chassis that a driver has brought, or ""
	Escaped    string // the name of a rival that has got away, or ""
	Felled     string // or that has not
	Foreclosed bool   // the deadline has passed
	MovedOn    bool   // an endless war has taken a core, and has a new map
}

// Conclude plays out a turn: the mission that was flown, and then the enemy's blows.
func (w War) Conclude(o Outcome) (news News) {
	w.Moves = nil
	flown := w.Offer(o.Mission)
	if flown != nil {
		w.Lately = slices.Concat(w.Lately[max(len(w.Lately)-remembered+1, 0):], []string{flown.Request.Template})
		w.settleRival(flown.Request.Rival, &o, &news)
		w.settleFlown(flown, &o, &news)
	}
	for i := range w.Offers {
		// A blow needs somewhere to come from, so taking that stops it too.
		blow := &w.Offers[i]
		if blow.Defence && (blow != flown || !o.Won) && !w.Regions[blow.From].Ours && !w.Over() {
			w.strike(blow)
		}
	}
	w.Turn, w.Offers = min(w.Turn+1, maxTurns), nil
	switch left, limited := w.TurnsLeft(); {
	case w.Won():
		w.settleVictory(&news)
	case limited && left == 0:
		news.Foreclosed = true
		for _, id := range w.where(func(r *Region) bool { return r.Role == Town }) {
			w.Regions[id].Ours = false
		}
	}
	if !w.Over() {
		news.Income = w.Income()
		w.offer()
	}
	return news
}

func (w War) settleFlown(flown *Offer, o *Outcome, news *News) {
	const perWin, perWreck = 100, 10
	r := &w.Regions[flown.Region]
	if o.Won {
		w.Wins = min(w.Wins+1, maxTurns)
		w.earn(perWin + Score(w.generator.Threat(&flown.Request)) + perWreck*Score(o.Wrecks))
	}
	switch kind := w.Kind(r); {
	case o.Won && flown.Defence:
		r.Walls = w.Mended(r)
		w.Moves = append(w.Moves, Move{flown.Region, flown.From, false, Repulsed})
	case o.Won:
		w.strike(flown)
		if r.Ours && !r.Freed && len(kind.Recruits) > 0 {
			news.Recruit = kind.Recruits[min(int(w.Designs()), len(kind.Recruits))-1]
		}
		r.Freed = r.Freed || r.Ours
	case !flown.Defence:
		w.Moves = append(w.Moves, Move{flown.Region, flown.From, true, Repulsed})
	}
}

// Mended returns the walls that a region has after a defence is won: enough that it does not need one in every other turn.
func (w War) Mended(r *Region) int32 { return max(w.Kind(r).Walls, r.Walls, 2) }

// strike knocks a wall down, and with the last the region changes hands. A key that is taken is one no longer.
func (w War) strike(blow *Offer) {
	r, move := &w.Regions[blow.Region], Move{blow.Region, blow.From, !blow.Defence, Breached}
	if w.Spared(blow.Region) {
		move.Effect = Repulsed
	} else if r.Walls--; r.Walls == 0 {
		r.Ours, r.Walls, move.Effect = !r.Ours, 1, Taken
		if r.Role == Key {
			r.become(&w.Kinds[0])
		}
	}
	w.Moves = append(w.Moves, move)
}

// Spared reports whether a region is the company's last town, at its last wall, and cannot fall in this turn.
func (w War) Spared(id RegionID) bool {
	r := &w.Regions[id]
	return r.Ours && r.Role == Town && r.Walls == 1 && w.Towns() == 1 && w.Turn+1 < w.Notice
}

// CoreOpen reports whether the core may be attacked in this turn.
func (w War) CoreOpen() bool { return len(w.Keys()) == 0 && w.Turn+1 >= w.Notice }

func (w War) settleVictory(news *News) {
	const forTheCore, perTown, perTurnLeft = 2000, 300, 200
	left, limited := w.TurnsLeft()
	if w.earn(forTheCore + perTown*Score(w.Towns())); limited {
		w.earn(perTurnLeft * Score(left))
		return
	}
	w.District, w.Moves, news.MovedOn = w.District+1, nil, true
	w.drawMap()
}

// Multiplier returns what a difficulty and the options make of a score, in percent.
func (c Code) Multiplier(d combat.Difficulty) int32 {
	const perLevel, perOption = 50, 25
	percent := perLevel * int32(d)
	for _, option := range [...]Options{Ironman, ScarceShells, LightCompany} {
		if c.Options.Has(option) {
			percent += perOption
		}
	}
	return percent
}

func (w War) earn(points Score) {
	w.Score = min(w.Score+fixed.Share(points, w.Code.Multiplier(w.Difficulty), 100), maxScore)
}
