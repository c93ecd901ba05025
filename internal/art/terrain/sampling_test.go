package terrain

import (
	"testing"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// bilinear is the plain reference for every interpolating loop.
func bilinear(x, y float32, at func(i, j int) float32) float32 {
	i, j, u, v := geom.Floor(x), geom.Floor(y), geom.Frac(x), geom.Frac(y)
	return geom.Mix(geom.Mix(at(i, j), at(i+1, j), u), geom.Mix(at(i, j+1), at(i+1, j+1), u), v)
}

func (t texel) lane(n int) float32 { return float32(t >> (16 * n) & 0xffff) }

func (m *mip) plainAt(x, y float32, lane int) float32 {
	return bilinear(x, y, func(i, j int) float32 { return m.at(wrap(i, m.size), wrap(j, m.size)).lane(lane) })
}

func TestPanoramaMatchesPlainInterpolation(t *testing.T) {
	const columns, rows, drop = 16, 9, .013
	level := func(i, j int) float32 { return noise.Hash(wrap(i, columns), min(j, rows-1), 0)*2 - 1 }
	p := newPanorama(columns, rows, 1, func(bearing, rise float32) float32 {
		return level(int(bearing*columns+.5), int(rise*(rows-1)+.5))
	})
	for bearing := float32(-1); bearing < 2; bearing += .0371 {
		var got [100]int32
		p.sample(got[:], bearing, 1.1, drop)
		for i := range got {
			want := bilinear(bearing*columns, geom.Sat(1.1-drop*float32(i))*(rows-1), level)
			if geom.Abs(float32(got[i])/levelUnit-want) > .02 {
				t.Fatalf("bearing %v, row %d: got %v, want %v", bearing, i, float32(got[i])/levelUnit, want)
			}
		}
	}
}

func TestMipMatchesPlainInterpolation(t *testing.T) {
	const u, v, du, dv, one = -700_000, 90_000, 23_456, -41_000, 1 << 16
	m := newMip(8, func(x, y int) texel { return newTexel(noise.Hash(x, y, 0)*2-1, noise.Hash(x, y, 1)*4-2) })
	var got [300]texel
	m.addLine(got[:], u, v, du, dv)
	for i := range got {
		for lane := range 2 {
			want := m.plainAt(float32(u+i*du)/one, float32(v+i*dv)/one, lane)
			if geom.Abs(got[i].lane(lane)-want) > 3 {
				t.Fatalf("sample %d, lane %d: got %v, want %v", i, lane, got[i].lane(lane), want)
			}
		}
	}
}

// noisyTile has far more contrast than real ground.
func noisyTile() tile {
	const size = 128
	f := newField(size)
	f.fillFractal([2]int{9, 9}, 3)
	return newTile(newMip(size, func(x, y int) texel { return newTexel(*f.at(x, y)-.5, .5-*f.at(y, x)) }), 100, .4)
}

// stripBelow returns the ground that a cockpit shows some rows below the horizon.
func stripBelow(rows float32) strip {
	cam := cockpitCamera()
	right, ahead := cam.Axes()
	depth := cam.GroundDepth(cam.Horizon + rows)
	return strip{cam.Eye.Add(ahead.Mul(depth)), right.Mul(depth / cam.Focal), ahead, depth / rows}
}

const halfAnInk = 256.0 / 19 / 2 // of the ground ramp, in a texel's units

func TestFarGroundHoldsStillFromFrameToFrame(t *testing.T) {
	const stride = 75 // a frame at the fastest walk
	tile := noisyTile()
	for below := float32(1); below < 20; below++ {
		var before, after [render.Width]texel
		s := stripBelow(below)
		tile.addRow(&before, &s)
		s.first = s.first.Add(s.ahead.Mul(stride))
		tile.addRow(&after, &s)
		for x := range before {
			if change := geom.Abs(after[x].lane(0) - before[x].lane(0)); change > halfAnInk {
				t.Fatalf("%v rows below the horizon, column %d changes by %v", below, x, change)
			}
		}
	}
}

func TestNearGroundMatchesTheAverageUnderEachPixel(t *testing.T) {
	const samples = 64
	tile := noisyTile()
	for _, below := range []float32{20, 33, 64, 180} {
		s := stripBelow(below)
		var got [render.Width]texel
		tile.addRow(&got, &s)
		for lane := range 2 {
			var meanError float32
			for x := range got {
				var want float32
				for i := range samples {
					p := s.first.Add(s.across.Mul(float32(x))).Add(s.ahead.Mul(s.length * ((float32(i)+.5)/samples - .5)))
					want += tile.mips[0].plainAt(p.Dot(tile.u)/tile.texel-.5, p.Dot(tile.v)/tile.texel-.5, lane) / samples
				}
				meanError += geom.Abs(got[x].lane(lane)-want) / render.Width
			}
			if meanError > halfAnInk {
				t.Errorf("%v rows below the horizon, lane %d: the mean error is %v", below, lane, meanError)
			}
		}
	}
}
