package land

import "scrapsiege/internal/fixed"

// form is a Shape with the noise that keeps it from looking turned on a lathe.
type form struct {
	*Shape
	broad, fine noise
	wind        fixed.Vec
}

func newForm(s *Shape, seed uint32) form {
	const buttress = 7000 // the size of a cliff's, and of the least gully
	broad, fine := s.Radius, fixed.Length(buttress)
	switch s.Kind {
	case Hill, Ridge, Valley:
		fine = max(s.Radius/2, buttress)
	case River, Noise, Dunes:
		broad, fine = 2*s.Radius, 3*s.Radius
	case Plateau, Crater, Road:
	}
	return form{s, newNoise(seed, broad), newNoise(seed+50, fine), fixed.Direction(fixed.Degrees(s.Heading), 0)}
}

// cover returns what noise or dunes add at a place.
func (f *form) cover(at fixed.Vec) fixed.Length {
	if f.Kind == Noise {
		return f.broad.at(at, 4).of(f.Height)
	}
	// A dune rises slowly with the wind and drops quickly in its lee. Its crest wanders, and dies away here and there.
	const windward = whole * 5 / 8
	phase := (ratio(at.Along(f.wind), 2*f.Radius) + f.broad.at(at, 2)*3/4) & (whole - 1)
	rise := phase << shareBits / windward
	if phase > windward {
		rise = (whole - phase) << shareBits / (whole - windward)
	}
	strength := (whole*3/4 + f.fine.at(at, 1)).clamped()
	return ((rise.times(rise) + rise.eased()) / 2).times(strength).of(f.Height) - f.Height/3
}

// reshape returns the new height of a place that is some distance from the shape's point or path.
// graded is the height of the nearest point of the path, on a straight line between its corners.
func (f *form) reshape(was fixed.Length, at fixed.Vec, distance, graded fixed.Length) fixed.Length {
	if f.Kind == Road {
		return was + ratio(f.Radius+f.edge()-distance, f.edge()).eased().of(graded-was)
	}
	wander := max(-whole*3/4, min(f.broad.at(at, 3), whole*3/4))
	// inward runs from 0 at the shape's foot, which wanders, to whole on its path.
	inward := whole - ratio(distance, f.Radius+wander.of(f.Radius)/3)
	switch f.Kind {
	case Hill:
		return was + f.weathered(inward.eased(), at).of(f.Height)
	case Ridge:
		crest := (inward.clamped().times(inward.clamped()) + inward.eased()) / 2
		return was + f.weathered(crest, at).times(whole+wander/4).of(f.Height)
	case Valley:
		return was - f.weathered((inward*5/4).eased(), at).of(f.Height)
	case Plateau:
		return was + f.plateau(at, distance, wander).of(f.Height)
	case Crater:
		return was + crater(whole-ratio(distance, f.Radius+wander.of(f.Radius)/8)).of(f.Height)
	default:
		bank := ratio(distance-f.Radius-wander.of(f.Radius)/2, f.edge()).eased()
		return min(was, -f.Height+bank.of(was+f.Height))
	}
}

// weathered cuts gullies in the middle of a slope, and leaves its top and its foot alone.
func (f *form) weathered(height share, at fixed.Vec) share {
	if height == 0 {
		return 0
	}
	n := f.fine.at(at, 2)
	gully := max(n, -n) - whole/5
	return height + height.times(whole-height).times(gully)/2
}

// plateau is a cliff on a skirt of scree. The radius is that of its top.
func (f *form) plateau(at fixed.Vec, distance fixed.Length, wander share) share {
	beyond := distance - f.Radius - wander.of(f.Radius)/3 - f.fine.at(at, 2).of(min(f.Radius/4, 2400))
	scree := (whole - ratio(beyond, f.edge()+f.Height*3/2)).clamped()
	return ((whole-ratio(beyond, f.edge())).eased()*3 + scree.times(scree)) / 4
}

// crater is a bowl of depth whole, within a rim a third as high. inward is 0 on the rim.
func crater(inward share) share {
	const rim = whole / 3
	if inward < 0 {
		return rim.times((whole + inward*4/3).eased())
	}
	return rim - (whole + rim).times((inward * 5 / 4).eased())
}
