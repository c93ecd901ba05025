package ai

// StridesSaved is the most rehearsal that a pilot can save up.
const StridesSaved = stridesSaved

// Rehearsed returns the strides that the pilot has rehearsed beyond its allowance.
func (p *Pilot) Rehearsed() int32 { return p.driver.Rehearsed }
