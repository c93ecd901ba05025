// Package textfile undoes what editors do to a text file when they save it.
package textfile

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file without its byte order mark, in UTF-8 if that marked it as UTF-16, and with "\n" for "\r\n".
func Text(file []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // it cannot fail: bad UTF-16 becomes U+FFFD
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}
