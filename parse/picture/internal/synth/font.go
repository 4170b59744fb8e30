package synth

import (
	"errors"
	"fmt"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Font holds the outlines of some characters.
type Font struct {
	glyphs map[rune]glyph
	runes  []rune
}

// A glyph is centred on its advance, and scaled so that an 8 reaches from -0.5 to 0.5.
type glyph struct {
	outline []path
	advance float32
}

const (
	digits = "0123456789"
	// letters leaves out those that some font's digit looks like.
	letters = "ACDEFHKLMNPRUVWXYacdefhkmnprtuvwxy"
	em      = 1000
)

// ParseFont reads the digits and letters of a font file, or of the first font of a collection.
func ParseFont(file []byte) (*Font, error) {
	f, err := parseGlyphs(file, []rune(digits+letters))
	if err != nil {
		return nil, err
	}
	eight := f.glyphs['8'].bounds()
	for _, r := range digits {
		const shortest, tallest = 0.45, 1.5 // old-style figures differ this much
		height := f.glyphs[r].bounds().size().Y / eight.size().Y
		if !(height > shortest && height < tallest) {
			return nil, fmt.Errorf("the font has no plain %c", r)
		}
	}
	for r, g := range f.glyphs {
		f.glyphs[r] = g.fitted(pt(g.advance/2, eight.centre().Y), eight.size().Y)
	}
	return f, nil
}

// ParseIcons reads the chess pieces and the common icons of a font file.
func ParseIcons(file []byte) (*Font, error) {
	var wanted []rune
	for _, span := range [][2]rune{{'♔', '♯'}, {'☀', '☺'}, {0xF000, 0xF0B2}} {
		for r := span[0]; r <= span[1]; r++ {
			wanted = append(wanted, r)
		}
	}
	f, err := parseGlyphs(file, wanted)
	if err != nil {
		return nil, err
	}
	for r, g := range f.glyphs {
		b := g.bounds()
		f.glyphs[r] = g.fitted(b.centre(), max(b.size().X, b.size().Y))
	}
	return f, nil
}

func parseGlyphs(file []byte, wanted []rune) (*Font, error) {
	collection, err := sfnt.ParseCollection(file)
	if err != nil {
		return nil, err
	}
	source, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	f := &Font{glyphs: map[rune]glyph{}}
	var buffer sfnt.Buffer
	for _, r := range wanted {
		index, err := source.GlyphIndex(&buffer, r)
		if err != nil || index == 0 {
			continue
		}
		advance, err := source.GlyphAdvance(&buffer, index, fixed.I(em), font.HintingNone)
		if err != nil {
			return nil, err
		}
		segments, err := source.LoadGlyph(&buffer, index, fixed.I(em), nil)
		if err != nil {
			return nil, err
		}
		if len(segments) > 0 {
			f.glyphs[r], f.runes = glyph{flatten(segments), float32(advance)}, append(f.runes, r)
		}
	}
	if len(f.runes) == 0 {
		return nil, errors.New("the font has none of the characters")
	}
	return f, nil
}

// flatten turns curves into short lines.
func flatten(segments sfnt.Segments) (outline []path) {
	const pieces = 4
	arguments := map[sfnt.SegmentOp]int{sfnt.SegmentOpMoveTo: 1, sfnt.SegmentOpLineTo: 1, sfnt.SegmentOpQuadTo: 2, sfnt.SegmentOpCubeTo: 3}
	for _, s := range segments {
		var controls path
		for _, p := range s.Args[:arguments[s.Op]] {
			controls = append(controls, pt(float32(p.X), float32(p.Y)))
		}
		if s.Op == sfnt.SegmentOpMoveTo {
			outline = append(outline, controls)
			continue
		}
		line := &outline[len(outline)-1]
		from := (*line)[len(*line)-1]
		for i := 1; i < pieces && s.Op != sfnt.SegmentOpLineTo; i++ {
			*line = append(*line, bezier(append(path{from}, controls...), float32(i)/pieces))
		}
		*line = append(*line, controls[len(controls)-1])
	}
	return outline
}

// bezier returns a point of a curve, and spoils its controls.
func bezier(controls path, t float32) point {
	for n := len(controls) - 1; n > 0; n-- {
		for i := range n {
			controls[i] = controls[i].Times(1 - t).Plus(controls[i+1].Times(t))
		}
	}
	return controls[0]
}

func (g glyph) bounds() box {
	all := slices.Concat(g.outline...)
	if len(all) == 0 {
		return box{}
	}
	return around(all)
}

func (g glyph) fitted(centre point, height float32) glyph {
	return glyph{upright(centre.Times(-1/height), 1/height, 1).place(g.outline), g.advance / height}
}

// text returns the outline of a line of characters, centred.
func (f *Font) text(s string) (outline []path) {
	x := -f.width(s) / 2
	for _, r := range s {
		g := f.glyphs[r]
		outline = append(outline, upright(pt(x+g.advance/2, 0), 1, 1).place(g.outline)...)
		x += g.advance
	}
	return outline
}

func (f *Font) width(s string) (width float32) {
	for _, r := range s {
		width += f.glyphs[r].advance
	}
	return width
}

func (f *Font) digit(n int) []path { return f.glyphs[rune(digits[n])].outline }

// A Family is the weights and widths of one typeface.
type Family []*Font

func (d Dice) font(families []Family) *Font { return pick(d, pick(d, families...)...) }
