package terrain

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
)

// Cliff is how the faces of a terrain's land look where they are too steep to walk.
type Cliff struct {
	Beds   float32 `toml:"beds"`   // the usual thickness of a bed of rock
	Strata float32 `toml:"strata"` // level between the palest bed and the darkest
	Cracks float32 `toml:"cracks"` // level that the joints between blocks take away
}

// usualCliff is for a terrain that gives none.
var usualCliff = Cliff{Beds: 1100, Strata: .16, Cracks: .22}

func (k *Cliff) check(c *checker) {
	c.within("beds", k.Beds, 300, 8000)
	c.within("strata", k.Strata, 0, 1)
	c.within("cracks", k.Cracks, 0, 1)
}

// rockFaces is a baked Cliff. A map of the ground smears down a wall into flutes. Sliding it
// sideways from each bed to the next breaks the flutes into blocks.
type rockFaces struct {
	joints tile
	beds   [bedMips][bedSteps]bed // by height; each is twice as blurred as the last
}

type bed struct {
	level int32
	slide float32
}

const (
	bedSteps, bedStep = 512, 48 // and the game units in each
	bedMips           = 6
)

func newRockFaces(k *Cliff) *rockFaces {
	sheet := Sheet{Texels: 128, Span: 15_000, Turn: 23, Layers: []Layer{
		{Pattern: "plots", Count: [2]int{9, 9}, Warp: .7, Tone: k.Cracks * .7},
		{Pattern: "noise", Count: [2]int{26, 26}, Tone: k.Cracks},
		{Pattern: "cracks", Count: [2]int{8, 8}, Width: .1, Warp: .4, Tone: -k.Cracks},
	}}
	r := &rockFaces{joints: sheet.bake(new(Time), 7000)}
	for foot, n := 0, 0; foot < bedSteps; n++ {
		thickness := int(k.Beds / bedStep * (.4 + 1.3*noise.Hash(n, 0, 930)))
		for i := range min(thickness, bedSteps-foot) {
			// Each bed is undercut at its foot, and catches the light along its top.
			ledge := geom.Smooth(3.5, .5, float32(thickness-i))*.6 - geom.Smooth(3.5, .5, float32(i))
			level := (noise.Hash(n, 1, 930)-.5)*k.Strata + ledge*k.Cracks*(.25+.6*noise.Hash(n, 2, 930))
			r.beds[0][foot+i] = bed{int32(level * levelUnit), noise.Hash(n, 3, 930) * 900}
		}
		foot += thickness
	}
	for m := 1; m < bedMips; m++ {
		for i := range bedSteps {
			finer := &r.beds[m-1]
			r.beds[m][i] = bed{(finer[(i-1<<m/2)&(bedSteps-1)].level + 2*finer[i].level + finer[(i+1<<m/2)&(bedSteps-1)].level) / 4, finer[i].slide}
		}
	}
	return r
}

// rockFace returns the level that beds and joints add to one pixel of a patch of rock.
func (r *landRow) rockFace(p *patch, i int) int32 {
	const levelsPerTexel, dip = levelUnit / 256, .035 // beds are not quite level
	faces, x, at := r.env.rock, p.left+i, p.placeAt(i)
	height := r.heightAt(x) + dip*at.X + 130*sway((at.X+at.Y)*(1.0/9000))
	b := faces.beds[geom.Within(octave(r.here[x]/(r.cam.Focal*bedStep)), bedMips-1)][int(height*(1.0/bedStep)+4*bedSteps)&(bedSteps-1)]
	joint := faces.joints.texelAt(geom.Vec{X: at.X + b.slide, Y: at.Y - b.slide}, p.width*.6+p.length*.25)
	return b.level + (int32(joint&0xffff)-texelBias)*levelsPerTexel
}
