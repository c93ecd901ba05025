//go:build !js

package cli

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// arrange returns the command's name, or "", and the arguments as kong takes them: the command first, and
// each flag as --name or --name=value. Players may put a command's flags before it, write any flag
// with one hyphen or two, and ask for "help COMMAND".
func arrange(grammar *kong.Application, args []string) (name string, arranged []string) {
	var flags, words []string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		switch {
		case arg == "--" && i+1 < len(args): // the next is no flag, however it starts
			i++
			words = append(words, args[i])
		case arg == "--":
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			words = append(words, arg)
		default:
			key, value, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
			flag := findFlag(grammar, key)
			if flag != nil {
				key = flag.Name
			}
			if flag != nil && !flag.IsBool() && !joined && i+1 < len(args) {
				i++
				value, joined = args[i], true
			}
			if joined {
				key += "=" + value
			}
			flags = append(flags, "--"+key)
		}
	}
	if len(words) > 0 && words[0] == "help" {
		words, flags = words[1:], append(flags, "--help")
	}
	if len(words) == 0 {
		return "", flags
	}
	if len(words) > 1 {
		flags = append(flags, "--")
	}
	return words[0], slices.Concat(words[:1], flags, words[1:])
}

// findFlag returns a flag of any command by its long or short name, or nil.
func findFlag(grammar *kong.Application, key string) *kong.Flag {
	for _, node := range append([]*kong.Node{grammar.Node}, grammar.Children...) {
		for _, flag := range node.Flags {
			if key == flag.Name || key == string(flag.Short) {
				return flag
			}
		}
	}
	return nil
}

// decodeVerbatim keeps a string's bytes. Kong's own decoder would change a file's name that is not UTF-8.
func decodeVerbatim(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("string")
	target.SetString(token.String())
	return err
}

// count is the value of a flag that cannot be negative.
type count int

// UnmarshalText reads a whole number.
func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseInt(string(text), 0, strconv.IntSize)
	switch {
	case n < 0:
		return errors.New("it cannot be negative")
	case errors.Is(err, strconv.ErrRange):
		return errors.New("it is too large")
	case err != nil:
		return errors.New("it must be a whole number")
	}
	*c = count(n)
	return nil
}
