package render

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The picture, in pixels. Lengths within a cell are given for the classic one, and scaled.
const (
	side        = 720
	rightMargin = 10 // and the one below: the labels stand above and left of the grid
	classicCell = 74
	halfThin    = 1 // half the width of the line between two cells
)

// A format is all that a layout depends on.
type format struct {
	size     puzzle.Size
	cellSide int
	labelled bool
	caged    bool // digits and notes leave room for totals
	band     int  // the room for outside clues on each side
}

// screenFormat returns the format of a Scene's picture.
func screenFormat(r *puzzle.Rules) format {
	room := 666
	if r.Size > puzzle.ClassicSize {
		room = 672 // these have smaller labels
	}
	f := formatOf(r, room)
	f.labelled = true
	return f
}

// formatOf fits a board with its outside clues into a square.
func formatOf(r *puzzle.Rules, room int) format {
	f := format{size: r.Size, caged: hasTotals(r)}
	if slices.ContainsFunc(r.Extra, isOutside) {
		const lent = 18 // by the margins, which are empty beside the clues
		f.band, room = clueBand, room-2*clueBand+lent
	}
	f.cellSide = room / int(r.Size) &^ 1 // even, so that a cell's centre lies between pixels
	return f
}

// A layout says where things stand in one format, and holds its shapes, each made on first use.
type layout struct {
	format
	margin, end           int     // where the grid starts and ends, across and down
	halfWall              int     // half the width of the line between two boxes
	scale, noteScale      float64 // against the classic picture
	ringRadius            float64
	digitShift, ringShift image.Point
	usualBoxes            boxMap
	spots                 [puzzle.MaxSize + 1]image.Point // of each candidate, from its cell's centre

	labels     func() stencil
	signs      func() *[len(signs)]sign
	shapes     func() *kit
	hints      func() *hintKit
	ruleKit    func() *ruleKit
	glyphs     [256]func() *glyph // by symbol
	hintGlyph  [256]func() *hintGlyph
	clueGlyphs [256]func() stencil
}

var layouts = struct {
	sync.Mutex
	made map[format]*layout
}{made: map[format]*layout{}}

func layoutOf(f format) *layout {
	layouts.Lock()
	defer layouts.Unlock()
	if layouts.made[f] == nil {
		layouts.made[f] = newLayout(f)
	}
	return layouts.made[f]
}

func newLayout(f format) *layout {
	l := &layout{format: f, end: side - max(rightMargin, f.band), scale: float64(f.cellSide) / classicCell}
	l.margin = l.end - int(f.size)*f.cellSide
	l.halfWall = max(2, min(4, l.pixels(3)))
	l.usualBoxes = boxMapOf((&puzzle.Rules{Size: f.size}).Boxes())
	l.placeNotes()
	l.placeRings()
	l.shapes = sync.OnceValue(l.newKit)
	l.labels, l.signs = sync.OnceValue(l.newLabels), sync.OnceValue(l.newSigns)
	l.hints, l.ruleKit = sync.OnceValue(l.newHintKit), sync.OnceValue(l.newRuleKit)
	for symbol := range l.glyphs {
		l.glyphs[symbol] = sync.OnceValue(func() *glyph { return l.newGlyph(string(rune(symbol))) })
		l.hintGlyph[symbol] = sync.OnceValue(func() *hintGlyph { return l.newHintGlyph(string(rune(symbol))) })
		l.clueGlyphs[symbol] = sync.OnceValue(func() stencil { return l.newClueGlyph(string(rune(symbol))) })
	}
	return l
}

// placeNotes sets the candidates out as on a phone's keypad.
func (l *layout) placeNotes() {
	const classicPitch, classicColumns, largestScale = 22, 3, 1.5
	const cagedShare, cagedDrop = 0.74, 6
	columns := int(math.Ceil(math.Sqrt(float64(l.size))))
	rows := (int(l.size) + columns - 1) / columns
	scale, drop := l.scale*classicColumns/float64(columns), 0
	if l.caged {
		scale, drop = scale*cagedShare, l.pixels(cagedDrop)
	}
	l.noteScale = min(scale, largestScale)
	offset := func(i, of int) int { return int(math.Round((float64(i) - float64(of-1)/2) * classicPitch * scale)) }
	for i := range int(l.size) {
		l.spots[i+1] = image.Pt(offset(i%columns, columns), offset(i/columns, rows)+drop)
	}
}

// placeRings moves a ring, with its digit, out of the corner in which a cage's total stands.
func (l *layout) placeRings() {
	l.ringRadius = 27 * l.scale
	if l.caged {
		l.ringRadius, l.ringShift = 22.5*l.scale, image.Pt(l.pixels(6), l.pixels(8))
		l.digitShift = image.Pt(0, l.pixels(3))
	}
}

// ringOf returns the centre of a cell's ring.
func (l *layout) ringOf(c puzzle.Cell) image.Point { return l.centreOf(c).Add(l.ringShift) }

// pixels scales a length of the classic picture.
func (l *layout) pixels(classic float64) int { return int(math.Round(classic * l.scale)) }

// lineWidth scales a line's width, but keeps it neither faint nor clumsy.
func (l *layout) lineWidth(classic float64) float64 { return classic * max(0.75, min(1.5, l.scale)) }

// edgeAt returns where the i-th grid line lies, counted from 0.
func (l *layout) edgeAt(i int) int { return l.margin + i*l.cellSide }

// cornerOf returns where the grid lines cross at a cell's top left.
func (l *layout) cornerOf(c puzzle.Cell) image.Point {
	return image.Pt(l.edgeAt(c.Column()-1), l.edgeAt(c.Row()-1))
}

func (l *layout) centreOf(c puzzle.Cell) image.Point {
	return l.cornerOf(c).Add(image.Pt(l.cellSide/2, l.cellSide/2))
}

// middleOf is centreOf as a vector.
func (l *layout) middleOf(c puzzle.Cell) vector { return vectorOf(l.centreOf(c)) }

// squareOf returns a cell up to the middle of its grid lines.
func (l *layout) squareOf(c puzzle.Cell) image.Rectangle {
	return image.Rect(0, 0, l.cellSide, l.cellSide).Add(l.cornerOf(c))
}

// spotOf returns where a candidate stands.
func (l *layout) spotOf(c puzzle.Candidate) image.Point {
	return l.centreOf(c.Cell).Add(l.spots[c.Digit])
}

func (l *layout) cellUnder(v vector) puzzle.Cell {
	index := func(at float64) int { return max(1, min(int(l.size), (int(at)-l.margin)/l.cellSide+1)) }
	return puzzle.CellAt(index(v.y), index(v.x))
}

// A boxMap numbers the box at each row and column from 1. Round the board it holds 0.
type boxMap [puzzle.MaxSize + 2][puzzle.MaxSize + 2]uint8

func boxMapOf(boxes []puzzle.Cells) (m boxMap) {
	for i, box := range boxes {
		for c := range box.All() {
			m[c.Row()][c.Column()] = uint8(i + 1)
		}
	}
	return m
}

func (m *boxMap) wallBelow(row, column int) bool { return m[row][column] != m[row+1][column] }
func (m *boxMap) wallAfter(row, column int) bool { return m[row][column] != m[row][column+1] }
