package saves

import (
	"errors"
	"io"
)

func write(string, func(io.Writer) error) error { return errors.New("a browser has no files") }
