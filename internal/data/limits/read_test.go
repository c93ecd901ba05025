package limits

import (
	"errors"
	"strings"
	"testing"
)

func TestReadingStopsAtTheFirstByteTooMany(t *testing.T) {
	if content, err := ReadAll(strings.NewReader("abc"), 3); string(content) != "abc" || err != nil {
		t.Errorf("at the limit: %q, %v", content, err)
	}
	long := strings.NewReader("abcdef")
	if content, err := ReadAll(long, 3); string(content) != "abcd" || !errors.Is(err, SizeError(3)) || long.Len() != 2 {
		t.Errorf("over the limit: %q, %v, with %d bytes unread", content, err, long.Len())
	}
}
