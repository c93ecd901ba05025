package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io"
	"os"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheMacArchiveHoldsAnApplicationAndKeepsTheCommand(t *testing.T) {
	icon, err := os.ReadFile("../../" + iconFile)
	must(t, err)
	files := map[string][]byte{program: []byte("code")}
	must(t, bundle(files, "1.2.3", icon))
	packed, err := tarball("top", files)
	must(t, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	headers, archive := map[string]tar.Header{}, tar.NewReader(unzipped)
	for header, err := archive.Next(); err != io.EOF; header, err = archive.Next() {
		must(t, err)
		headers[header.Name] = *header
	}
	const inside = "Scrapsiege.app/Contents/MacOS/scrapsiege"
	if code, link := headers["top/"+inside], headers["top/scrapsiege"]; code.Mode != 0o755 || code.Size != 4 || link.Linkname != inside {
		t.Errorf("the program is %+v, and the command %+v", code, link)
	}

	var info struct {
		Values []string `xml:"dict>string"`
	}
	must(t, xml.Unmarshal(files["Scrapsiege.app/Contents/Info.plist"], &info))
	for _, want := range []string{"scrapsiege", "scrapsiege.icns", "APPL", "1.2.3"} {
		if !slices.Contains(info.Values, want) {
			t.Errorf("Info.plist lacks %q", want)
		}
	}

	var widths []int
	for rest := files["Scrapsiege.app/Contents/Resources/scrapsiege.icns"][8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		picture, err := png.DecodeConfig(bytes.NewReader(rest[8:]))
		must(t, err)
		widths = append(widths, picture.Width)
	}
	if !slices.Equal(widths, []int{64, 128, 256, 512, 1024}) {
		t.Errorf("the icons are %v pixels wide", widths)
	}
}
