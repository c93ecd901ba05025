package assets

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/limits"
)

// validID is the name of a data file, in lower case and without its extension.
var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// closedFolders hold only files that the game asks for by name.
var closedFolders = []string{".", "fonts", "maps"}

// newSource lays a mod's files, unless they are nil, over the built-in ones.
func newSource(mod fs.FS, label string) source {
	base := &layer{files: builtIn, label: "assets", paths: map[string]string{}}
	for _, name := range builtInFiles() {
		base.paths[strings.TrimSuffix(name, extension)] = name
	}
	s := source{[]*layer{base}, newFindings()}
	if mod == nil {
		return s
	}
	return s.under(modLayer(mod, label))
}

// under returns the source with one more mod laid on top.
func (s source) under(top *layer) source {
	base := source{s.layers[len(s.layers)-1:], s.findings}
	m, problems := readManifest(top)
	s.add(problems...)
	top.unread = m == nil
	if m != nil {
		top.mod.Format = m.Format
		surveyMod(top, base)
		top.passOverUnedited(m, s)
	}
	if !s.modded() {
		s.layers[0].known = newVocabulary()
	}
	top.known = s.layers[0].known
	stack := source{append([]*layer{top}, s.layers...), s.findings}
	if excess := stack.excess(); excess != "" {
		s.add(Problem{File: top.place("."), Cause: "with the mods under it, " + excess})
		top.bytes, top.unread = 0, true
		clear(top.paths)
	}
	return stack
}

// excess says which limit the mods pass together, if any.
func (s source) excess() string {
	var bytes int64
	files := map[string]int{} // by folder
	for _, mod := range s.mods() {
		bytes += mod.bytes
		for key := range mod.paths {
			files[path.Dir(key)]++
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(files)) {
		if files[folder] > limits.FolderFiles {
			return fmt.Sprintf("there are more than %d files in %s", limits.FolderFiles, folder)
		}
	}
	if bytes > limits.ModBytes {
		return fmt.Sprintf("the data files come to more than %d MB", limits.ModBytes>>20)
	}
	return ""
}

// modLayer returns a mod's layer, with no files found in it yet.
func modLayer(files fs.FS, label string) *layer {
	return &layer{files: files, label: label, paths: map[string]string{}, mod: new(Mod)}
}

// surveyMod fills in a mod's paths, and adds what is wrong with them to the findings of the built-in source.
func surveyMod(mod *layer, base source) {
	scan := survey{layer: mod, base: base}
	for key := range base.layers[0].paths {
		scan.folders = append(scan.folders, path.Dir(key))
	}
	slices.Sort(scan.folders)
	scan.folders = slices.Compact(scan.folders)
	scan.folder(".")
	if scan.bytes > limits.ModBytes {
		scan.refuse(".", "its data files come to more than %d MB", limits.ModBytes>>20)
		scan.bytes = 0
		clear(scan.paths)
	}
}

func builtInFiles() []string {
	// Glob fails only on a malformed pattern.
	top, _ := fs.Glob(builtIn, "*"+extension)
	rest, _ := fs.Glob(builtIn, "*/*"+extension)
	return append(top, rest...)
}

// survey finds a mod's data files, and whatever in it the game would pass over.
type survey struct {
	*layer
	base    source
	folders []string // that the game reads
}

func (s *survey) refuse(name, format string, args ...any) {
	s.base.add(Problem{File: s.place(name), Cause: fmt.Sprintf(format, args...)})
}

func (s *survey) warn(name, cause string) {
	s.base.add(Problem{File: s.place(name), Cause: cause, Warning: true})
}

func (s *survey) folder(folder string) {
	entries, err := fs.ReadDir(s.files, folder)
	if err != nil {
		s.refuse(folder, "%v", cause(err))
	}
	if len(entries) > limits.FolderFiles {
		s.refuse(folder, "it holds more than %d files", limits.FolderFiles)
		return
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if isAside(entry.Name()) {
			continue
		}
		switch info, err := fs.Stat(s.files, name); { // which follows links
		case err != nil:
			s.refuse(name, "%v", cause(err))
		case info.IsDir() && slices.Contains(s.folders, strings.ToLower(name)):
			s.folder(name)
		case info.IsDir():
			s.strayFolder(name)
		case !info.Mode().IsRegular():
			s.refuse(name, "it is not an ordinary file")
		default:
			s.file(name, info.Size())
		}
	}
}

// isAside reports whether a name is that of something which is plainly not meant as data.
func isAside(name string) bool {
	name = strings.ToLower(name)
	return name[0] == '.' || name[0] == '_' || path.Ext(name) == ".md" ||
		slices.Contains([]string{"readme", "license", "licence", "thumbs", "desktop"}, strings.TrimSuffix(name, path.Ext(name)))
}

func (s *survey) strayFolder(name string) {
	entries, _ := fs.ReadDir(s.files, name) // if it cannot be read, it holds nothing that would be missed
	meant, holdsData := enum.Nearest(name, s.folders), false
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(strings.ToLower(entry.Name()), extension); ok {
			holdsData = true
			s.base.lose(cmp.Or(meant, strings.ToLower(path.Dir(name))), id)
		}
	}
	switch {
	case meant != "" && holdsData:
		s.refuse(name, "the game does not read this folder; did you mean %q?", meant)
	case holdsData:
		s.refuse(name, "the game does not read this folder; move its files, or start its name with _ to set it aside")
	default:
		s.warn(name, "the game does not read this folder")
	}
}

func (s *survey) file(name string, size int64) {
	lower := strings.ToLower(name)
	folder := path.Dir(lower)
	id, rest, _ := strings.Cut(path.Base(lower), extension)
	key := path.Join(folder, id)
	switch {
	case rest == ".txt" || rest == extension:
		s.base.lose(folder, id)
		s.refuse(name, "the game does not read this file; rename it to %s", id+extension)
	case rest != "" || path.Ext(lower) != extension:
		s.warn(name, "the game does not read this file, since its name does not end in "+extension)
	case !validID.MatchString(id):
		s.base.lose(folder, id)
		s.refuse(name, "its name must be at most 40 of a to z, 0 to 9, - and _")
	case key == manifestID: // it has been read already
	case slices.Contains(closedFolders, folder) && s.base.file(folder, id).layer == nil:
		s.refuse(name, "the game does not read this file; here it reads only %s", strings.Join(s.base.ids(folder), extension+", ")+extension)
	case s.paths[key] != "":
		s.refuse(name, "its name differs from %s only by capitals", s.paths[key])
	default:
		s.paths[key], s.bytes = name, s.bytes+size
	}
}
