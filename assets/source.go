package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/tomlfile"
	"scrapsiege/internal/data/validate"
)

const extension = ".toml"

// layer is one folder of data.
type layer struct {
	files fs.FS
	label string            // put before its files' names in messages
	paths map[string]string // of its data files, by "folder/id" in lower case
	mod   *Mod              // nil for the built-in data
	// known is shared by all the layers. It is nil if there is no mod, since the built-in data keeps to one spelling.
	known tomlfile.Vocabulary
	bytes int64 // of its data files
	// unedited counts the exported files that are left out of paths, in favour of the built-in ones.
	unedited int
	unread   bool // its manifest is faulty or newer, so its files have not been looked at
}

func (l *layer) isMod() bool { return l.mod != nil }

// source is the mods, if there are any, over the built-in data, and what has been found wrong with them.
type source struct {
	layers []*layer // the first that has a file supplies it
	*findings
}

// file is a data file. Its layer is nil if there is no such file.
type file struct {
	*layer
	folder, id string
}

func (s source) modded() bool { return s.layers[0].isMod() }

// mods returns the layers but for the built-in one, the topmost first.
func (s source) mods() []*layer { return s.layers[:len(s.layers)-1] }

func (s source) fromMod(folder, id string) bool {
	f := s.file(folder, id)
	return f.layer != nil && f.isMod()
}

// ids lists the names, without extension, of the data files in a folder.
func (s source) ids(folder string) (ids []string) {
	for _, l := range s.layers {
		for key := range l.paths {
			if path.Dir(key) == folder {
				ids = append(ids, path.Base(key))
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// file finds a file by looking its id up, so that no id ever becomes a path.
func (s source) file(folder, id string) file {
	f := file{nil, folder, id}
	if i := slices.IndexFunc(s.layers, func(l *layer) bool { return l.paths[f.key()] != "" }); i >= 0 {
		f.layer = s.layers[i]
	}
	return f
}

func (f file) key() string { return strings.TrimPrefix(f.folder+"/", "./") + f.id }

// name returns what messages call the file.
func (f file) name() string {
	if f.layer == nil {
		return filepath.FromSlash(f.key() + extension)
	}
	return f.place(f.paths[f.key()])
}

func (l *layer) place(name string) string { return filepath.Join(l.label, filepath.FromSlash(name)) }

// blame names the file that a fault was found in, after loading.
func (f file) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.name(), err)
}

// content reads the file, as far as one byte past the limit.
func (f file) content() ([]byte, error) {
	if f.layer == nil {
		return nil, fs.ErrNotExist
	}
	opened, err := f.files.Open(f.paths[f.key()])
	if err != nil {
		return nil, cause(err)
	}
	content, err := limits.ReadAll(opened, tomlfile.MaxBytes)
	if errors.Is(err, limits.SizeError(tomlfile.MaxBytes)) {
		err = nil // decoding refuses it, among the other limits on a file
	}
	return content, errors.Join(cause(err), opened.Close())
}

// cause strips the path from a file error, since the caller names the file better.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// reading is a file as it was decoded. Its value is nil if it is not TOML.
type reading[T any] struct {
	file
	value    *T
	slips    Problems // found in decoding
	document *tomlfile.Document
}

// read decodes one file. It changes nothing, so several may run at once.
func read[T any](f file) *reading[T] {
	r := &reading[T]{file: f}
	content, err := f.content()
	if err != nil {
		r.slips = Problems{{File: f.name(), Cause: err.Error()}}
		return r
	}
	r.value = new(T)
	if f.isMod() {
		var slips []tomlfile.Problem
		r.document, slips = tomlfile.Examine(content, r.value)
		r.slips = f.problems(slips)
		if r.document == nil {
			r.value = nil
		}
	} else if err := tomlfile.Decode(content, r.value); err != nil { // tests examine the built-in files, which spares every start the time
		r.value, r.slips = nil, Problems{{File: f.name(), Cause: err.Error()}}
	}
	r.respell()
	return r
}

// locate gives lines to faults in the file's value.
func (r *reading[T]) locate(faults validate.Faults) Problems {
	if len(faults) == 0 {
		return nil
	}
	if r.document == nil {
		content, _ := r.content() // it is built in, and has been read once already
		r.document = tomlfile.Index(content)
	}
	return r.problems(r.document.Locate(faults))
}

func (f file) problems(found []tomlfile.Problem) (problems Problems) {
	for _, p := range found {
		problems = append(problems, Problem{File: f.name(), Line: p.Line, Cause: p.Cause})
	}
	return problems
}

// readAll decodes every file in a folder.
func readAll[T any](s source, folder string) (all []*reading[T]) {
	for _, id := range s.ids(folder) {
		all = append(all, read[T](s.file(folder, id)))
	}
	return all
}

// load decodes and judges one file.
func load[T any](s source, folder, id string, validate func(*T) error) *T {
	return read[T](s.file(folder, id)).judge(s.findings, validate)
}

// loadAll decodes and judges every file in a folder, and returns the sound ones by id.
func loadAll[T any](s source, folder string, validate func(id string, value *T) error) map[string]*T {
	values := map[string]*T{}
	for _, id := range s.ids(folder) {
		if value := load(s, folder, id, func(value *T) error { return validate(id, value) }); value != nil {
			values[id] = value
		}
	}
	return values
}

// judge validates the value and records the file's problems. It returns nil if it has any of its own.
func (r *reading[T]) judge(found *findings, rule func(*T) error) *T {
	found.add(r.slips...)
	if r.value != nil {
		if r.isMod() {
			found.noteTexts(r.file, r.document)
		}
		faults := slices.DeleteFunc(validate.Split(rule(r.value)), found.explains)
		found.add(r.locate(faults)...)
		if len(faults)+len(r.slips) == 0 {
			return r.value
		}
	}
	found.lose(r.folder, r.id)
	return nil
}
