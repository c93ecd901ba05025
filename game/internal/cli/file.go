package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// readFile reads a file that the player named, unless it is longer than it can rightly be.
func readFile(path string, mostBytes int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if int64(len(content)) > mostBytes {
		err = fmt.Errorf("%s: it is larger than %d MB", path, mostBytes>>20)
	}
	return content, errors.Join(err, file.Close())
}
