package mission

import "github.com/pelletier/go-toml/v2"

// Encode returns the mission as a data file.
func (m *Mission) Encode() ([]byte, error) { return toml.Marshal(m) }
