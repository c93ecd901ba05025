package mission

// Give passes an order on between two updates.
func (s *Sortie) Give(d Directive) { s.give(d) }
