package limits

import (
	"fmt"
	"io"
)

// SizeError is the reason for refusing content: the limit that it is over, in bytes. It reads in whole megabytes.
type SizeError int

func (e SizeError) Error() string { return fmt.Sprintf("it is larger than %d MB", int(e)>>20) }

// ReadAll reads to the end, taking memory only as the content comes. If there are more
// than mostBytes it stops at the first byte too many, and returns all that it read with a SizeError.
func ReadAll(r io.Reader, mostBytes int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(mostBytes)+1))
	if len(content) > mostBytes {
		return content, SizeError(mostBytes)
	}
	return content, err
}
