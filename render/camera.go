package render

import "scrapsiege/internal/geom"

// nearPlane is the least depth that is drawn, in game units.
const nearPlane = 200

// Camera is always level, and looks up or down by moving the horizon. So
// uprights stay upright, and every pixel in a row of ground has one depth.
type Camera struct {
	Eye     geom.Vec // Z must be above the ground
	Yaw     float32  // radians clockwise from +Y
	Focal   float32  // pixels across a thing as wide as it is far
	CentreX float32  // the column straight ahead
	Horizon float32  // the row level with the eye
}

// Lens is how a camera's line of sight lands on the screen.
type Lens struct {
	Focal float32 // as in Camera
	X, Y  float32 // the point that the line passes through
}

// Centred returns a lens whose line of sight is in the middle column.
func Centred(focal, y float32) Lens { return Lens{focal, Width / 2, y} }

// Along returns the camera that looks from an eye at a yaw in radians, and a slope as rise over run.
func (l Lens) Along(eye geom.Vec, yaw, slope float32) Camera {
	return Camera{Eye: eye, Yaw: yaw, Focal: l.Focal, CentreX: l.X, Horizon: l.Y + slope*l.Focal/Aspect}
}

// Axes returns the level directions of the screen's right and of straight ahead.
func (c *Camera) Axes() (right, ahead geom.Vec) {
	sin, cos := geom.Sin(c.Yaw), geom.Cos(c.Yaw)
	return geom.Vec{X: cos, Y: -sin}, geom.Vec{X: sin, Y: cos}
}

// view returns the transform from the world to the camera's space: X right, Y depth, Z up.
func (c *Camera) view() geom.Transform {
	place := geom.Identity().Moved(c.Eye).Yawed(c.Yaw)
	return place.Inverse()
}

// GroundDepth returns the depth of the ground at a height on the screen below the horizon.
func (c *Camera) GroundDepth(y float32) float32 {
	return c.Eye.Z * c.Focal / Aspect / (y - c.Horizon)
}

// Spot is a point of the world as the camera sees it.
type Spot struct {
	X, Y  float32 // on the screen
	Depth float32
	Scale float32 // pixels across one game unit at this depth
}

// Project places a point of the world on the screen. It fails behind the near plane.
func (c *Camera) Project(p geom.Vec) (Spot, bool) {
	right, ahead := c.Axes()
	p = p.Sub(c.Eye)
	p = geom.Vec{X: p.Dot(right), Y: p.Dot(ahead), Z: p.Z}
	return c.project(p), p.Y >= nearPlane
}

// project places a point of the camera's space, beyond the near plane, on the screen.
func (c *Camera) project(p geom.Vec) Spot {
	scale := c.Focal / p.Y
	return Spot{c.CentreX + p.X*scale, c.Horizon - p.Z*scale*(1/Aspect), p.Y, scale}
}

// ray returns the point of the camera's space at depth 1 that shows at x, y.
func (c *Camera) ray(x, y float32) geom.Vec {
	return geom.Vec{X: (x - c.CentreX) / c.Focal, Y: 1, Z: (c.Horizon - y) * Aspect / c.Focal}
}

// Lighting is how meshes are lit and hazed.
type Lighting struct {
	Key         geom.Vec // toward the main light, of length 1
	Rim         geom.Vec // toward a back light, of length 1
	Ambient     float32  // level of a face that no light reaches
	Gain        float32  // level that the key adds to a face square to it
	Shadow      geom.Vec // toward the light that casts shadows; Z must be above 0
	ShadowSteps int      // entries down its ramp that shadowed ground goes
	RimGlow     *Blend   // colours the outline on the Rim side; may be nil
	Haze        *Blend   // may be nil
	HazeStart   float32  // depth at which haze begins
	HazeDepth   float32  // further depth over which it reaches 63% of HazeMost
	HazeMost    float32  // its strength at infinity, from 0 to 1
	// Looming is the share of the haze that comes slowly for the landscape, so that hills show through a fog which hides machines.
	Looming float32
}

// LandHazeAt is HazeAt for hills and scenery.
func (l *Lighting) LandHazeAt(depth float32) float32 {
	const slower = 7
	return geom.Mix(l.HazeAt(depth), l.HazeAt(l.HazeStart+(depth-l.HazeStart)/slower), l.Looming)
}

// HazeAt returns the strength of the haze at a depth, from 0 to 1.
func (l *Lighting) HazeAt(depth float32) float32 {
	if l.Haze == nil || depth <= l.HazeStart {
		return 0
	}
	// The polynomial stands in for e to the t, which is slow.
	t := (depth - l.HazeStart) / l.HazeDepth
	return l.HazeMost - l.HazeMost/(1+t*(1+t*(.5+t*(1.0/6+t*(1.0/16)))))
}
