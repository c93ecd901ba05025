package assets_test

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/unicode/norm"

	"scrapsiege/assets"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// The capitals of the alphabets that names are written in. Within one, each must have a shape of its own.
var alphabets = []string{
	"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЂЈЉЊЋЏЃЌЅҒҚҢҮҰҲҶҺӘӨ123456789",
	"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ123456789",
	"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßĀĂĄĆĊČĎĒĖĘĚĞĠĢĦĪĮİĶĹĻĽŁŃŅŇŊŌŐŒŔŘŚŞŠȘŢŤȚŦŪŮŰŲŴŶŸŹŻŽ",
	"AĂÂEÊOÔƠUƯẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸ",
}

const penTop = 4

// picture is the pixels of a short line of text.
type picture [16][48]render.Ink

func pictureOf(font *render.Font, text string) (p picture) {
	f := new(render.Frame)
	f.Write(render.Pen{Font: font, Ink: 1}, 0, penTop, len(p[0]), text)
	for y := range p {
		copy(p[y][:], f.Pix[y][:])
	}
	return p
}

func builtInFonts(t *testing.T) []*render.Font {
	lib := fixture.Library(t)
	return []*render.Font{lib.Small, lib.Large}
}

func TestEveryLetterOfAnAlphabetHasItsOwnShapeHoweverItIsTyped(t *testing.T) {
	for _, font := range builtInFonts(t) {
		for _, alphabet := range alphabets {
			seen := map[picture]rune{}
			for _, c := range alphabet {
				p := pictureOf(font, string(c))
				if other, same := seen[p]; same || !font.Draws(string(c)) {
					t.Errorf("at height %d, %c is lacking, or looks like %q", font.Height(), c, other)
				}
				seen[p] = c
				if parts := norm.NFD.String(string(c)); pictureOf(font, parts) != p || pictureOf(font, strings.ToLower(parts)) != p {
					t.Errorf("at height %d, %c looks different when it is decomposed or in lower case", font.Height(), c)
				}
				// The line above ends three rows up, and the line below starts three rows down.
				if blank := (picture{})[0]; p[penTop-2] != blank || p[penTop+font.Height()+1] != blank {
					t.Errorf("at height %d, %c touches the next line", font.Height(), c)
				}
			}
		}
		if pictureOf(font, "e\u0302\u0323") != pictureOf(font, "ệ") {
			t.Errorf("at height %d, the order in which accents are typed shows", font.Height())
		}
	}
}

func TestLettersThatTheFontsLackStillDiffer(t *testing.T) {
	for _, font := range builtInFonts(t) {
		seen := map[picture]rune{}
		for _, span := range [][2]rune{{'ء', 'ي'}, {'ぁ', 'ゖ'}, {'一', '一' + 2000}, {'가', '가' + 200}, {'😀', '🙏'}} {
			for c := span[0]; c <= span[1]; c++ {
				p := pictureOf(font, string(c))
				if other, same := seen[p]; same || font.Draws(string(c)) {
					t.Fatalf("at height %d, %c is said to be drawn, or looks like %q", font.Height(), c, other)
				}
				seen[p] = c
			}
		}
	}
}

func TestWritingInAnyScriptAllocatesNothing(t *testing.T) {
	f, pen := new(render.Frame), render.Pen{Font: fixture.Library(t).Small, Ink: 1}
	allocations := testing.AllocsPerRun(10, func() {
		f.Wrap(pen, image.Rect(0, 0, 60, 60), "Plain Zoe\u0308 Nguyễn Йорданка Αλέξης")
		pen.Font.Width("山田")
	})
	fixture.Equal(t, "allocations", allocations, 0)
}

func TestAModsFontBorrowsTheLettersThatItLacks(t *testing.T) {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{"fonts/small.toml": {Data: []byte("height = 6\nblocks = ['''\nA\n###\n#.#\n#.#\n###\n#.#\n#.#\n''']\n")}})
	if err != nil {
		t.Fatal(err)
	}
	lib, err := assets.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "the letters lacking", lib.Small.Lacking("Жанна Ωμέγα Ångström"), nil)
	fixture.Equal(t, "the Cyrillic A is the mod's own", pictureOf(lib.Small, "А") == pictureOf(lib.Small, "A"), true)
	problems, err := assets.Check(folder)
	if text := fmt.Sprint(problems); err != nil || !strings.Contains(text, `own font: "0123456789BCD`) {
		t.Errorf("check says %s, %v", text, err)
	}
}
