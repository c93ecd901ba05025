package replay

import "encoding/binary"

// appendSection writes a length, and then that many bytes.
func appendSection(to, section []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(section))), section...)
}

// reader takes numbers and sections off the front of some bytes. Once it has failed it gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) number() int64 {
	value, size := binary.Varint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *reader) section() (section []byte) {
	length, size := binary.Uvarint(r.rest)
	if size <= 0 || length > uint64(len(r.rest)-size) {
		r.fail()
		return nil
	}
	section, r.rest = r.rest[size:][:length], r.rest[size:][length:]
	return section
}
