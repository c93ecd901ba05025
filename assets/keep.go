package assets

// KeepBaked stops the world from forgetting any model or environment that it bakes.
// That takes a few hundred megabytes, and is for tests that go through every mission.
func (w World) KeepBaked() { w.Models.keepAll, w.Environments.keepAll = true, true }
