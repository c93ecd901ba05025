package cli

import "flag"

func defineBench(flags *flag.FlagSet) func(*call) error { return nil }
