package picture

import (
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/screen"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A grid is a proposal with what the network reads in its cells.
type grid struct {
	screen.Proposal
	pixels *raster.Image
	// whole is the shrunken picture, which shows what lies beside the grid.
	whole    *raster.Image
	readings []cell.Reading
	inks     []ink
	// doubted holds the cells whose readings do not suit the rest of the board.
	doubted puzzle.Cells
	// closeUps holds, by cell, the quads that small digits were read from.
	closeUps map[int]raster.Quad
	// These are measured on first use.
	knownLooks []look
	knownLines []line
}

// newGrid crops a proposal from the picture, at the scale that suits the network, unless the shrunken picture has that scale.
func newGrid(picture image.Image, shrunk *raster.Image, p screen.Proposal) *grid {
	const leastSide, mostPixels = 44, 2_000_000
	side := p.Mesh[len(p.Mesh)/2].Side()
	area := p.Mesh.Bounds(side / 2).Intersect(picture.Bounds())
	scale := max(int(side/leastSide), raster.ScaleFor(area, mostPixels))
	if scale == shrunk.Scale {
		return &grid{Proposal: p, pixels: shrunk, whole: shrunk}
	}
	return &grid{Proposal: p, pixels: raster.Shrink(picture, area, scale), whole: shrunk}
}

// cellAt returns the cell at an index of the mesh.
func (g *grid) cellAt(i int) puzzle.Cell { return puzzle.CellAt(1+i/g.Mesh.Side(), 1+i%g.Mesh.Side()) }

// sampled returns one cell in each row and column, which in a classic grid is also one in each box.
func (g *grid) sampled() (cells []int) {
	const stride = 3
	side := g.Mesh.Side()
	for first := range stride {
		for column := first; column < side; column += stride {
			cells = append(cells, len(cells)*side+column)
		}
	}
	return cells
}

// sample reads a few cells, and returns the best fit that all may be expected to have.
func (g *grid) sample() float32 {
	const luck, unruledLuck = 0.1, 0.3 // the more, since the blanks may turn out to be dots
	g.readings, g.inks = make([]cell.Reading, len(g.Mesh)), make([]ink, len(g.Mesh))
	fit := meanFramed(g.readCells(g.sampled()))
	if g.Ruled {
		return fit + luck
	}
	return fit + unruledLuck
}

func (g *grid) readCells(cells []int) []cell.Reading {
	quads := make([]raster.Quad, len(cells))
	for i, c := range cells {
		quads[i] = g.Mesh[c]
	}
	readings := cell.Read(g.pixels, quads)
	for i, c := range cells {
		g.readings[c] = readings[i]
	}
	return readings
}

// read reads the cells that sample left out, and turns the grid the right way up.
func (g *grid) read() {
	var inked, bare []int
	sampled := g.sampled()
	for c, q := range g.Mesh {
		switch {
		case slices.Contains(sampled, c):
		case isBare(g.pixels, q):
			bare = append(bare, c)
		default:
			inked = append(inked, c)
		}
	}
	g.readCells(inked)
	g.fillBare(bare, slices.Concat(sampled, inked))
	g.compareCells()
	turns := g.turns()
	if turns == 0 {
		return
	}
	for range turns {
		g.Mesh, g.Tall = g.Mesh.Turned(), !g.Tall
	}
	g.readings = cell.Read(g.pixels, g.Mesh)
	g.compareCells()
}

func (g *grid) compareCells() {
	g.measureInks()
	g.enlargeSmallDigits()
	g.acceptDots()
}

// turns returns how often the digits say that the mesh must be turned.
func (g *grid) turns() int {
	const (
		leastChance = 0.02 // so that no one digit outvotes the rest
		asItIs      = 3    // the lead of the way up that the picture has, about one digit's vote
	)
	votes := []float64{asItIs, 0, 0, 0}
	for _, r := range g.readings {
		if likeliest(r) == 0 {
			continue
		}
		for turns, chance := range r.Turns {
			votes[turns] += math.Log(float64(chance) + leastChance)
		}
	}
	return slices.Index(votes, slices.Max(votes))
}

func (g *grid) fit() float32 { return meanFramed(g.readings) }

// meanFramed leaves out the flat cells, which say nothing, unless there are no others.
func meanFramed(readings []cell.Reading) float32 {
	var sum, count float32
	for _, r := range readings {
		if !r.Flat {
			sum, count = sum+r.Framed, count+1
		}
	}
	if count == 0 {
		return readings[0].Framed
	}
	return sum / count
}

// digits counts the cells that are not blank.
func (g *grid) digits() (count int) {
	for _, r := range g.readings {
		if likeliest(r) != 0 {
			count++
		}
	}
	return count
}

// likeliest returns a cell's digit, or 0 for a blank.
func likeliest(r cell.Reading) int { return slices.Index(r.Digits[:], slices.Max(r.Digits[:])) }

// certainty is the mean chance that a cell is both well framed and rightly read.
func (g *grid) certainty() (mean float32) {
	for _, r := range g.readings {
		mean += r.Framed * r.Digits[likeliest(r)] / float32(len(g.readings))
	}
	return mean
}

func (g *grid) isUpright() bool {
	q := g.Mesh.Outline()
	return q[0].X == q[1].X || q[0].Y == q[1].Y
}

// isPhoto reports whether the grid's paper is uneven.
func (g *grid) isPhoto() bool { return !evenPaper(g.looks()) }

// looks returns how each cell is drawn. The grid must have been read, which turns it.
func (g *grid) looks() []look {
	if g.knownLooks == nil {
		g.knownLooks = looksOf(g.pixels, g.Mesh, g.readings)
	}
	return g.knownLooks
}
