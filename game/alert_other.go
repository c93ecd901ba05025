//go:build !windows

package game

// systemAlert is nil where standard error outlasts the program.
func systemAlert() func(message string) { return nil }
