package picture

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A margin is what lies above a mesh, as points of ink or paper: marginPoints to a cell, and from a cell before it to a cell after.
type margin struct {
	pixels *raster.Image
	// turns is how often the mesh was turned to have this margin above it.
	turns int
	mesh  raster.Mesh
	width int
	inked []bool
}

const (
	marginPoints = 24
	// A margin starts clear of the frame, and is marginRows deep.
	frameRows, marginRows = 2, 32
)

// leastClues is how many numbers are taken for clues: one may be a score, or a puzzle's number.
const leastClues = 2

// A blot is connected ink in a margin.
type blot struct {
	image.Rectangle
	// slanting is set for a stroke at half a right angle, as a little killer's arrow is.
	slanting bool
}

// hasRulesOutside reports whether clues stand round a grid, or another grid shares a corner with it.
func (g *grid) hasRulesOutside() bool {
	const sides = 4
	clues, mesh := 0, g.Mesh
	for turns := range sides {
		if sharesCorner(g.whole, mesh) {
			return true
		}
		clues += marginAbove(g.whole, mesh, turns).clues()
		mesh = mesh.Turned()
	}
	return clues >= leastClues
}

// sharesCorner reports whether the lines of the top right box go on both upwards and to the right, as in
// a samurai. On squared paper those of the other boxes do too.
func sharesCorner(pixels *raster.Image, mesh raster.Mesh) bool {
	last, turned := mesh.Side()-1, mesh.Turned()
	inCorner := goesOn(pixels, mesh, last) && goesOn(pixels, mesh, last-1) && goesOn(pixels, turned, 1) && goesOn(pixels, turned, 2)
	allAlong := inCorner && goesOn(pixels, mesh, 1) && goesOn(pixels, mesh, last/2)
	return inCorner && !allAlong
}

// goesOn reports whether the line before a column goes on through the two rows above the mesh, about as it is within.
func goesOn(pixels *raster.Image, mesh raster.Mesh, column int) bool {
	contrast := func(above float32) float32 {
		middle := raster.Point{X: 0.5, Y: 0.5 - above}
		contrasts := contrastsBetween(pixels, part(mesh[column-1], middle, 1), part(mesh[column], middle, 1))
		return slices.Min(contrasts[:])
	}
	if !pixels.Holds(mesh[column].At(0, -1.5)) {
		return false
	}
	return min(contrast(1), contrast(2)) > max(leastLineContrast, contrast(0)/3)
}

// at returns where a point of the margin lies in the picture.
func (m margin) at(x, y float32) raster.Point {
	along := x/marginPoints - 1
	column := min(max(int(along), 0), m.mesh.Side()-1)
	return m.mesh[column].At(along-float32(column), -(y+frameRows)/marginPoints)
}

func marginAbove(pixels *raster.Image, mesh raster.Mesh, turns int) margin {
	const leastContrast = 24
	m := margin{pixels: pixels, turns: turns, mesh: mesh, width: (mesh.Side() + 2) * marginPoints}
	m.inked = make([]bool, m.width*marginRows)
	// Each cell's width has its own paper, since the light on a page varies.
	for left := 0; left < m.width; left += marginPoints {
		var greys [marginRows * marginPoints]int
		var counts [256]int
		for y := range marginRows {
			at := pixels.Local(m.at(float32(left)+0.5, float32(y)+0.5))
			step := pixels.Local(m.at(float32(left)+1.5, float32(y)+0.5)).Minus(at)
			for x := range marginPoints {
				grey := int(colourAt(pixels, at).brightness())
				greys[y*marginPoints+x], at = grey, at.Plus(step)
				counts[grey]++
			}
		}
		paper := int(rank(&counts, len(greys)/2))
		least := max(leastContrast, (slices.Max(greys[:])-slices.Min(greys[:]))/3)
		for i, grey := range greys {
			m.inked[i/marginPoints*m.width+left+i%marginPoints] = max(grey-paper, paper-grey) > least
		}
	}
	return m
}

// blots returns the margin's ink from left to right, less specks and what runs out of it. It wipes the margin.
func (m margin) blots() (blots []blot) {
	const leastPoints, leastSlant = 6, 0.6
	whole := image.Rect(0, 0, m.width, marginRows)
	for start, inked := range m.inked {
		if !inked {
			continue
		}
		var b blot
		points := []image.Point{{start % m.width, start / m.width}}
		m.inked[start] = false
		for i := 0; i < len(points); i++ {
			b.Rectangle = b.Union(image.Rectangle{points[i], points[i].Add(image.Pt(1, 1))})
			for n := range 9 {
				p := points[i].Add(image.Pt(n%3-1, n/3-1))
				if p.In(whole) && m.inked[p.Y*m.width+p.X] {
					m.inked[p.Y*m.width+p.X], points = false, append(points, p)
				}
			}
		}
		b.slanting = slantOf(points) > leastSlant
		speck := len(points) < leastPoints || min(b.Dx(), b.Dy()) == 1
		beyond := b.Min.Y >= marginPoints-frameRows || b.Max.Y == marginRows || b.Dx() > 2*marginPoints
		if !speck && !beyond {
			blots = append(blots, b)
		}
	}
	slices.SortFunc(blots, func(a, b blot) int { return a.Min.X - b.Min.X })
	return blots
}

// slantOf returns 1 for points along a diagonal, and 0 for those that favour neither.
func slantOf(points []image.Point) float32 {
	var sum image.Point
	var squares, products int
	for _, p := range points {
		sum, squares, products = sum.Add(p), squares+p.X*p.X+p.Y*p.Y, products+p.X*p.Y
	}
	n := len(points)
	together, spread := n*products-sum.X*sum.Y, n*squares-sum.X*sum.X-sum.Y*sum.Y
	return 2 * float32(max(together, -together)) / float32(max(spread, 1))
}

// clues counts the numbers in a margin. It gives none if anything else stands
// there, as in a title or a toolbar, or if they count up or down, as labels and keys do.
func (m margin) clues() int {
	const offMiddle = marginPoints / 7
	blots := m.blots()
	if m.hasArrows(blots) {
		return leastClues
	}
	words := make([][]blot, m.width/marginPoints)
	for _, b := range blots {
		column := (b.Min.X + b.Max.X) / 2 / marginPoints
		words[column] = append(words[column], b)
	}
	var columns []int
	for column, word := range words {
		if word == nil {
			continue
		}
		off := (boundsOf(word).Min.X+boundsOf(word).Max.X-marginPoints)/2 - column*marginPoints
		if max(off, -off) > offMiddle || !m.shapedAsNumber(word) {
			return 0
		}
		columns = append(columns, column)
	}
	return m.numbers(words, columns)
}

// hasArrows reports whether all that stands in a margin is a little killer's arrows and their sums.
func (m margin) hasArrows(blots []blot) bool {
	const mostDigits = 2
	others := slices.DeleteFunc(slices.Clone(blots), func(b blot) bool {
		return b.slanting && b.Min.Y < marginPoints/3 && b.Dx() > marginPoints/5
	})
	arrows := len(blots) - len(others)
	return len(others) <= mostDigits*arrows && slices.ContainsFunc(others, func(b blot) bool { return m.digitOf(b) != 0 })
}

func boundsOf(word []blot) (bounds image.Rectangle) {
	for _, b := range word {
		bounds = bounds.Union(b.Rectangle)
	}
	return bounds
}

// upright returns the size of a part of the margin as the grid's digits stand.
func (m margin) upright(area image.Rectangle) image.Point {
	if m.turns%2 == 1 {
		return image.Pt(area.Dy(), area.Dx())
	}
	return area.Size()
}

// shapedAsNumber reports whether a word is one or two narrow glyphs of one height, as "r1" is not.
func (m margin) shapedAsNumber(word []blot) bool {
	const leastHeight = 0.87 // of the word's
	height := float32(m.upright(boundsOf(word)).Y)
	return len(word) <= 2 && height < marginPoints && !slices.ContainsFunc(word, func(b blot) bool {
		size := m.upright(b.Rectangle)
		return size.X > size.Y || float32(size.Y) < leastHeight*height
	})
}

// numbers counts the words in some columns, unless they are letters, or labels or keys that count.
func (m margin) numbers(words [][]blot, columns []int) int {
	const telling = 4 // so many digits in order are no chance
	var singles []int
	unread, ownNumber := 0, [2]int{}
	for _, column := range columns {
		var digits []int
		for _, b := range words[column] {
			digits = append(digits, m.digitOf(b))
		}
		for way, number := range []int{column, m.mesh.Side() + 1 - column} {
			if slices.Contains(digits, number) {
				ownNumber[way]++
			}
		}
		if slices.Max(digits) == 0 {
			unread++
		} else if len(digits) == 1 {
			singles = append(singles, digits[0])
		}
		if len(singles) == telling && counts(singles) && column <= telling+1 {
			return 0
		}
	}
	// Among numbers of two digits, one that is not read may be a sandwich's 0.
	allSingle := len(singles)+unread == len(columns)
	letters := allSingle && unread > 0 || 3*unread > len(columns)
	if letters || allSingle && counts(singles) || 3*max(ownNumber[0], ownNumber[1]) > 2*len(columns) {
		return 0
	}
	return len(columns)
}

// counts reports whether digits only go up, or only down. They may skip, as keys do whose digits are used up.
func counts(digits []int) bool {
	reversed := slices.Clone(digits)
	slices.Reverse(reversed)
	ordered := slices.IsSorted(digits) || slices.IsSorted(reversed)
	return len(digits) > 1 && ordered && len(slices.Compact(reversed)) == len(digits)
}

// digitOf reads a blot as if it stood in a cell, and returns 0 unless it is surely a digit.
func (m margin) digitOf(b blot) int {
	const leastLength = marginPoints / 5
	length := max(b.Dx(), b.Dy())
	if length < leastLength {
		return 0
	}
	// The blot is copied on to plain paper, away from the frame and from the other digits of its number.
	area := b.Inset(-1)
	corner := func(x, y int) raster.Point { return m.at(float32(x), float32(y)) }
	q := raster.Quad{corner(area.Min.X, area.Max.Y), corner(area.Max.X, area.Max.Y), corner(area.Max.X, area.Min.Y), corner(area.Min.X, area.Min.Y)}
	for range m.turns {
		q = raster.Quad{q[3], q[0], q[1], q[2]}
	}
	const side, glyphSide = 64, 22
	pixels, size := m.pixels, m.upright(area).Mul(glyphSide).Div(length)
	sheet, paper := raster.New(image.Rect(0, 0, side, side), 1), colourAt(pixels, pixels.Local(q[0]))
	for i := range side * side {
		u, v := 0.5+float32(i%side-side/2)/float32(size.X), 0.5+float32(i/side-side/2)/float32(size.Y)
		c := paper
		if min(u, v) >= 0 && max(u, v) <= 1 {
			c = colourAt(pixels, pixels.Local(q.At(u, v)))
		}
		copy(sheet.Pix[i*raster.PixelBytes:], []uint8{uint8(c[0]), uint8(c[1]), uint8(c[2])})
	}
	whole := raster.Quad{{}, {X: side}, {X: side, Y: side}, {Y: side}}
	r := cell.Read(sheet, []raster.Quad{part(whole, raster.Point{X: 0.5, Y: 0.5}, 2.0/3)})[0]
	if r.Digits[likeliest(r)] < sureChance {
		return 0
	}
	return likeliest(r)
}
