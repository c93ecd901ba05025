package assets

func (l *Library) loadTerrains() error { return nil }

type terrains struct{}
