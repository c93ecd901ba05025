package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

const (
	bundleContents = "Scrapsiege.app/Contents/"
	bundledProgram = bundleContents + "MacOS/" + program
)

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleExecutable</key><string>%[1]s</string>
	<key>CFBundleIconFile</key><string>%[1]s.icns</string>
	<key>CFBundleIdentifier</key><string>games.%[1]s</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleName</key><string>Scrapsiege</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[2]s</string>
	<key>CFBundleVersion</key><string>%[2]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.action-games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// bundle moves the program among an archive's files into a macOS application. The icon is a square PNG.
func bundle(files map[string][]byte, version string, icon []byte) error {
	icons, err := iconFamily(icon)
	if err != nil {
		return fmt.Errorf("the icon: %w", err)
	}
	files[bundleContents+"Resources/"+program+".icns"] = icons
	files[bundleContents+"Info.plist"] = fmt.Appendf(nil, infoPlist, program, version)
	files[bundledProgram] = files[program]
	delete(files, program)
	return nil
}

// iconFamily returns an .icns file. It enlarges the icon itself, since macOS would blur its pixels.
func iconFamily(icon []byte) ([]byte, error) {
	small, err := png.Decode(bytes.NewReader(icon))
	if err != nil {
		return nil, err
	}
	var entries []byte
	for _, size := range []struct {
		kind   string
		pixels int
	}{{"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		large := image.NewNRGBA(image.Rect(0, 0, size.pixels, size.pixels))
		draw.NearestNeighbor.Scale(large, large.Bounds(), small, small.Bounds(), draw.Src, nil)
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, large); err != nil {
			return nil, err
		}
		entries = append(entries, iconChunk(size.kind, encoded.Bytes())...)
	}
	return iconChunk("icns", entries), nil
}

// iconChunk heads some content with its kind, and a length that counts the head's 8 bytes too.
func iconChunk(kind string, content []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(content))), content...)
}
