package herc

import "scrapsiege/internal/fixed"

// Joint is the state of the torso's twist or the guns' elevation.
type Joint struct {
	Angle fixed.Angle `json:"angle,omitzero"`
	Rate  fixed.Angle `json:"rate,omitzero"` // per update
}

// drive turns the joint for one update at a requested rate. A faster rate is
// approached gradually, and the joint turns by the mean of the old and the new;
// a slower one applies at once.
func (j *Joint) drive(request fixed.Angle, servo Servo) {
	request = fixed.Limit(request, servo.Rate)
	turn := int32(request)
	if fixed.Abs(request) > fixed.Abs(j.Rate) {
		request = fixed.Approach(j.Rate, request, servo.Acceleration)
		turn = (int32(j.Rate) + int32(request)) / 2
	}
	j.Rate = request
	j.Angle = fixed.Angle(fixed.Limit(int32(j.Angle)+turn, int32(servo.Limit)))
}

// seek requests the rate that would bring the joint to an angle in one update.
func (j *Joint) seek(wanted fixed.Angle, servo Servo) {
	gap := int32(fixed.Limit(wanted, servo.Limit)) - int32(j.Angle)
	j.drive(fixed.Angle(fixed.Limit(gap, int32(servo.Rate))), servo)
}

// Aim turns the torso and the guns for one update toward the angles wanted, both measured from the legs.
func (m *Machine) Aim(twist, elevation fixed.Angle) {
	m.Twist.seek(twist, m.Chassis.Twist)
	m.Elevation.seek(elevation, m.Chassis.Elevation)
}

// SquareUp turns the whole machine to where its torso faces, so that the view
// from the cockpit holds steady through a collapse. It returns the turn.
func (m *Machine) SquareUp() fixed.Angle {
	turn := m.Twist.Angle
	m.Heading += turn
	m.Twist = Joint{}
	m.plantFeet()
	m.settlePose()
	return turn
}
