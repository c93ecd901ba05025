// Release builds the archives for every system, and the site, with their checksums.
// Run it from the top of the repository.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"scrapsiege/internal/dist/licences"
	"scrapsiege/internal/dist/website"
	"scrapsiege/saves"
)

func main() {
	version := flag.String("version", "", "the release's `VERSION`, such as 1.0.0")
	out := flag.String("out", "dist", "write the archives to `DIR`")
	flag.Parse()
	if flag.NArg() > 0 || !regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]{0,11}$`).MatchString(*version) {
		fmt.Fprintln(os.Stderr, "release needs a -version of up to 12 letters, digits and dots")
		flag.Usage()
		os.Exit(2)
	}
	if err := release(*version, *out); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

type target struct{ goos, goarch string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"js", "wasm"},
}

func (t target) name() string {
	switch t.goos {
	case "js":
		return "web"
	case "darwin":
		return "macos-" + t.goarch
	}
	return t.goos + "-" + t.goarch
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, t := range targets {
		stem := fmt.Sprintf("scrapsiege-%s-%s", version, t.name())
		files, err := t.build(version)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name(), err)
		}
		pack, name := tarball, stem+".tar.gz"
		if t.goos == "windows" || t.goos == "js" {
			pack, name = zipped, stem+".zip"
		}
		archive, err := pack(stem, files)
		if err == nil {
			err = writeFile(filepath.Join(out, name), archive)
		}
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s  %.1f MB\n", filepath.Join(out, name), float64(len(archive))/1e6)
	}
	return writeFile(filepath.Join(out, "SHA256SUMS"), sums)
}

// writeFile replaces a file, whole or not at all.
func writeFile(path string, content []byte) error {
	if err := saves.WriteFile(path, content); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// program is the name of the game's executable, short of any extension.
const program = "scrapsiege"

const iconFile = "game/icon.png"

// build returns the files of one archive, by their paths in it.
func (t target) build(version string) (files map[string][]byte, err error) {
	if t.goos == "js" {
		return website.Build(version)
	}
	folder, err := os.MkdirTemp("", "scrapsiege-release-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	name := program
	if t.goos == "windows" {
		name += ".exe"
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X scrapsiege/game.release="+version, "-o", filepath.Join(folder, name), ".")
	build.Env, build.Stderr = append(os.Environ(), "GOOS="+t.goos, "GOARCH="+t.goarch, "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	files = map[string][]byte{}
	if files["NOTICES.txt"], err = licences.For(t.goos, t.goarch); err != nil {
		return nil, err
	}
	for inArchive, path := range map[string]string{
		name: filepath.Join(folder, name), "LICENSE": "LICENSE", "manual.md": "docs/manual.md", "pictures/cockpit.png": "docs/pictures/cockpit.png",
	} {
		if files[inArchive], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	if t.goos != "darwin" {
		return files, nil
	}
	icon, err := os.ReadFile(iconFile)
	if err != nil {
		return nil, err
	}
	return files, bundle(files, version, icon)
}
