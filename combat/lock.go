package combat

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Lock is how near each kind of seeker is to having the target.
type Lock struct {
	Target ActorID                        `json:"target,omitzero"`
	Wait   herc.BySeeker[fixed.Countdown] `json:"wait,omitzero"`
}

// Holds reports whether a kind of seeker has the target.
func (l *Lock) Holds(s herc.Seeker) bool { return l.Target != Nobody && l.Wait[s] == 0 }

const (
	lockCone    fixed.Angle     = 12_288 // either side of the torso
	longestLock fixed.Countdown = 32_767
)

// seekLock counts each seeker down while it can track the target, and otherwise
// starts it again from a quarter of the distance.
func (b *Battle) seekLock(a *Actor) {
	target := b.Actor(a.Controls.Target)
	if target == nil || target == a {
		a.Lock = Lock{}
		return
	}
	line := target.Position.Sub(a.Position)
	steady := a.Lock.Target == target.ID && fixed.Abs(line.Heading()-a.Facing()) <= lockCone
	a.Lock.Target = target.ID
	for seeker := range herc.SeekerCount {
		if steady && tracks(seeker, a, target) {
			a.Lock.Wait[seeker].Tick()
		} else {
			a.Lock.Wait[seeker] = max(1, a.Effect.LockWait(min(fixed.Countdown(line.Estimate()/4), longestLock)))
		}
	}
}

func tracks(seeker herc.Seeker, shooter, target *Actor) bool {
	switch seeker {
	case herc.RadarSeeker, herc.HeavyRadarSeeker:
		return shooter.Controls.Radar && !shooter.Jammed && !target.Jamming()
	case herc.HeatSeeker:
		return !shooter.Jammed && !target.Jamming()
	case herc.EmissionSeeker:
		return target.Able() && target.Controls.Radar || target.Jamming()
	default:
		return false
	}
}

// pod is the state of an ECM pod.
type pod struct {
	Active bool            `json:"active,omitzero"`
	Wait   fixed.Countdown `json:"wait,omitzero"` // until it tries again
}

const (
	jamOdds  fixed.Odds      = 820
	jamTime  fixed.Countdown = 5000
	jamRetry fixed.Countdown = 1500
)

// Jamming reports whether the actor is spoiling locks and missiles just now.
func (a *Actor) Jamming() bool { return (a.Pod.Active || a.Jams()) && a.Able() }

// JammerOf returns an enemy whose jammer reaches an actor, or nil.
func (b *Battle) JammerOf(a *Actor) *Actor {
	for _, other := range b.jammers {
		if other.Side != a.Side && other.Able() && other.Jams() && other.Position.Sub(a.Position).Estimate() < other.Chassis.Jammer.Reach {
			return other
		}
	}
	return nil
}

func (b *Battle) runJammer(a *Actor) {
	a.Jammed = !a.Effect.Unjammable && b.JammerOf(a) != nil
	switch {
	case !a.Carries(herc.ECM):
		a.Pod = pod{}
	case !a.Pod.Wait.Tick():
	case b.play.Chance(jamOdds):
		a.Pod = pod{Active: true, Wait: jamTime}
	default:
		a.Pod = pod{Wait: jamRetry}
	}
}
