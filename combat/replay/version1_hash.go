package replay

import (
	"encoding/binary"
	"hash/fnv"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// The parts of a machine, in the order that version 1 had them. The nine weapons' followed.
var (
	sectionsV1 = [...]herc.Section{
		herc.FrontCockpit, herc.RearCockpit, herc.LeftBracket, herc.RightBracket, herc.LeftShoulder, herc.RightShoulder, herc.Torso,
		herc.LeftThigh, herc.RightThigh, herc.LeftShin, herc.RightShin, herc.LeftFoot, herc.RightFoot,
		herc.RearLeftThigh, herc.RearRightThigh, herc.RearLeftShin, herc.RearRightShin, herc.RearLeftFoot, herc.RearRightFoot,
	}
	internalsV1 = [...]herc.Internal{
		herc.LeftLeg, herc.RightLeg, herc.LeftArm, herc.RightArm, herc.Sensors, herc.Engine,
		herc.Hydraulics, herc.Gyroscope, herc.LifeSupport, herc.Pilot, herc.RearLeftLeg, herc.RearRightLeg,
	}
)

const slotsV1, seekersV1, legsV1 = 9, 5, 4

// hasherV1 gives the hash that version 1 stamped its updates with: FNV-1a over the fields that the
// state then had, in their order and at their widths. It knows nothing of any field added since.
type hasherV1 struct {
	battle combat.Snapshot
	bytes  []byte
}

func (h *hasherV1) hash(b *combat.Battle) combat.Hash {
	s := &h.battle
	b.Capture(s)
	h.bytes = h.bytes[:0]
	put32(h, s.Updates)
	h.bytes = binary.LittleEndian.AppendUint64(h.bytes, uint64(s.Play))
	for _, a := range b.Actors {
		h.putStatus(a)
		h.putBody(&a.Body)
		h.putMotion(&a.Motion)
		h.putSystems(&a.State)
	}
	for i := range b.Projectiles {
		h.putFlight(&b.Projectiles[i].Flight)
	}
	for i := range b.Debris {
		h.putTumbler(&b.Debris[i].Tumbler)
	}
	for _, e := range b.Explosions {
		h.putVecs(e.At)
		h.putBools(e.Big)
		put16(h, e.Variant)
		put32(h, e.Age)
	}
	for _, gun := range s.Loose {
		put32(h, gun.State.Condition)
		put16(h, gun.State.From)
	}
	sum := fnv.New64a()
	_, _ = sum.Write(h.bytes) // writing to a hash cannot fail
	return combat.Hash(sum.Sum64())
}

func (h *hasherV1) putStatus(a *combat.Actor) {
	c := &a.Controls
	put16(h, a.ID)
	put8(h, a.Side)
	h.putBools(a.Player, a.Dormant, a.Excluded)
	put32(h, c.Throttle)
	put32(h, c.Steer)
	put16(h, c.Twist, c.Elevation)
	put16(h, c.Fire)
	h.putBools(c.Link)
	put16(h, c.Mark.On)
	put8(h, c.Mark.Bone)
	h.putVecs(c.Mark.Point)
	put16(h, c.Target)
	h.putBools(c.Guidance.Held)
	put16(h, c.Guidance.Yaw, c.Guidance.Pitch)
	h.putBools(c.Radar)
	put8(h, uint8(c.Selected), uint8(c.Tuning), uint8(c.Rebalance))
	put16(h, a.Lock.Target)
	put32(h, a.Lock.Wait[:seekersV1]...)
	h.putBools(a.Pod.Active)
	put32(h, a.Pod.Wait)
	put32(h, a.Temper)
}

func (h *hasherV1) putBody(b *herc.Body) {
	weapons := herc.Slot(0).Section()
	for _, s := range sectionsV1 {
		put32(h, b.Armour[s])
	}
	put32(h, b.Armour[weapons:][:slotsV1]...)
	for _, i := range internalsV1 {
		put32(h, b.Internals[i])
	}
	put32(h, b.Internals[herc.Slot(0).Internal():][:slotsV1]...)
	for _, s := range sectionsV1 {
		h.putBools(b.Present[s])
	}
	h.putBools(b.Present[weapons:][:slotsV1]...)
	put8(h, b.LegState, b.EngineState)
	h.putBools(b.Dead, b.Disabled)
}

func (h *hasherV1) putMotion(m *herc.Motion) {
	h.putVecs(m.Position)
	put16(h, m.Heading)
	put32(h, int32(m.Speed), int32(m.Steering))
	put8(h, m.Stage)
	for _, foot := range m.Feet[:legsV1] {
		h.putVecs(foot.At)
		put16(h, foot.Heading)
		put32(h, int32(foot.Lift), foot.Airborne)
	}
	put8(h, m.Footfalls)
	put32(h, m.Falling)
	put8(h, m.Keyframe)
	put32(h, m.Elapsed)
	put8(h, m.Launching, m.LeadPair)
	h.putBools(m.FallsLeft)
}

func (h *hasherV1) putSystems(s *herc.State) {
	put16(h, s.Twist.Angle, s.Twist.Rate, s.Elevation.Angle, s.Elevation.Rate)
	put32(h, s.Reserve, s.Shield.Charge[herc.Front], s.Shield.Charge[herc.Rear])
	put32(h, s.Shield.Balance)
	for _, mount := range s.Mounts[:slotsV1] {
		put32(h, mount.Charge, mount.Setting)
		h.putBools(mount.Fast)
		put32(h, mount.Rounds)
		put32(h, mount.Refire, mount.Spin)
	}
}

func (h *hasherV1) putFlight(f *combat.Flight) {
	put16(h, f.Source)
	put32(h, int32(f.Payload.Shield), int32(f.Payload.Armour), int32(f.Payload.Splash))
	h.putVecs(f.At, f.Prior)
	put16(h, f.Heading, f.Elevation)
	put32(h, int32(f.Speed), f.Age)
	put8(h, f.Seeker)
	put16(h, f.Target)
	h.putBools(f.Steered, f.Spent)
}

func (h *hasherV1) putTumbler(t *combat.Tumbler) {
	h.putVecs(t.At, t.Prior, t.Velocity)
	put16(h, t.Heading, t.Tumble)
	put8(h, t.Shape)
	put16(h, t.Owner)
	h.putBools(t.Retired)
}

func (h *hasherV1) putVecs(values ...fixed.Vec) {
	for _, v := range values {
		put32(h, v.X, v.Y, v.Z)
	}
}

func (h *hasherV1) putBools(values ...bool) {
	for _, v := range values {
		h.bytes = append(h.bytes, byte(bit(v)))
	}
}

func put8[T ~uint8](h *hasherV1, values ...T) {
	for _, v := range values {
		h.bytes = append(h.bytes, byte(v))
	}
}

func put16[T ~int16 | ~uint16](h *hasherV1, values ...T) {
	for _, v := range values {
		h.bytes = binary.LittleEndian.AppendUint16(h.bytes, uint16(v))
	}
}

func put32[T ~int32 | ~uint32](h *hasherV1, values ...T) {
	for _, v := range values {
		h.bytes = binary.LittleEndian.AppendUint32(h.bytes, uint32(v))
	}
}
