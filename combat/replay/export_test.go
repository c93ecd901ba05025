package replay

// Longest lets tests read the most updates that a recorder keeps, and lower it.
func (r *Recorder) Longest() *int32 { return &r.longest }
