package assets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// Limits on data files, past which they are refused.
const (
	maxFileBytes   = 1 << 20
	maxFolderFiles = 1000
	maxBrackets    = 64 // depth of nested arrays and tables
)

const extension = ".toml"

// layer is one folder of data.
type layer struct {
	files fs.FS
	label string // put before its files' names in messages
}

// source is folders of data laid one over another. The first that has a file supplies it.
type source []layer

// ids lists the names, without extension, of the data files in a folder.
func (s source) ids(folder string) ([]string, error) {
	var ids []string
	for _, l := range s {
		entries, err := fs.ReadDir(l.files, folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: %w", l.name(folder), cause(err))
		}
		if len(entries) > maxFolderFiles {
			return nil, fmt.Errorf("%s: holds more than %d files", l.name(folder), maxFolderFiles)
		}
		for _, entry := range entries {
			if id, ok := strings.CutSuffix(entry.Name(), extension); ok && !strings.HasPrefix(id, ".") {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

func (l layer) name(file string) string { return filepath.Join(l.label, filepath.FromSlash(file)) }

// find returns the layer that supplies a file.
func (s source) find(file string) layer {
	for _, l := range s {
		if _, err := fs.Stat(l.files, file); !errors.Is(err, fs.ErrNotExist) {
			return l
		}
	}
	return s[len(s)-1]
}

// blame names the file that a fault was found in.
func (s source) blame(folder, id string, err error) error {
	if err == nil {
		return nil
	}
	file := path.Join(folder, id+extension)
	return fmt.Errorf("%s: %w", s.find(file).name(file), err)
}

// cause strips the path from a file error, since the caller names the file better.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func (s source) text(file string) ([]byte, error) {
	f, err := s.find(file).files.Open(file)
	if err != nil {
		return nil, cause(err)
	}
	text, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	return text, cause(errors.Join(err, f.Close()))
}

// read decodes one file.
func read[T any](s source, folder, id string) (*T, error) {
	value := new(T)
	text, err := s.text(path.Join(folder, id+extension))
	if err == nil {
		err = decode(text, value)
	}
	// The built-in files are checked by tests, which spares every start a second parse.
	if err == nil && len(s) > 1 {
		err = checkNames[T](text)
	}
	return value, s.blame(folder, id, err)
}

// readAll decodes every file in a folder, and passes each to finish, which may refuse it.
func readAll[T any](s source, folder string, finish func(id string, value *T) error) (map[string]*T, error) {
	ids, err := s.ids(folder)
	if err != nil {
		return nil, err
	}
	values := make(map[string]*T, len(ids))
	for _, id := range ids {
		value, err := read[T](s, folder, id)
		if err != nil {
			return nil, err
		}
		if finish != nil {
			if err := finish(id, value); err != nil {
				return nil, s.blame(folder, id, err)
			}
		}
		values[id] = value
	}
	return values, nil
}

// plainText drops what Windows editors add.
func plainText(text []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
}

// decode reads TOML strictly: an unknown key is far more often a slip than a remark.
func decode[T any](text []byte, into *T) error {
	switch {
	case len(text) > maxFileBytes:
		return fmt.Errorf("is larger than %d bytes", maxFileBytes)
	case !utf8.Valid(text):
		return errors.New("is not UTF-8 text; save it again with that encoding")
	case bracketDepth(text) > maxBrackets:
		return fmt.Errorf("nests brackets more than %d deep", maxBrackets)
	}
	err := toml.NewDecoder(bytes.NewReader(plainText(text))).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("line %d: unknown key %q", line, strings.Join(first.Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(malformed.Error(), "toml: "))
	}
	return err
}

// bracketDepth counts brackets wherever they stand, in strings too: it is a bound, not a parse.
func bracketDepth(text []byte) (deepest int) {
	depth := 0
	for _, c := range text {
		switch c {
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return deepest
}
