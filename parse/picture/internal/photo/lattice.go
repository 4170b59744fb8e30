package photo

import (
	"math"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A lattice is the crossings of a part of a grid: its lines from top to bottom, each from left to right.
// Steps work on the rows or the bottom, and reach the rest by turning it. None changes a line in place.
type lattice []line

const sides = 4

// latticeOf divides a quad into n×n cells, in perspective.
func latticeOf(q raster.Quad, n int) lattice {
	// The diagonals meet in the square's middle, and the corner that is further from there is nearer the camera.
	var depth [sides]float32
	for i := range q {
		depth[i] = cross(q[(i+2)%sides].Minus(q[(i+1)%sides]), q[(i+3)%sides].Minus(q[(i+1)%sides]))
	}
	l := make(lattice, n+1)
	for row := range l {
		l[row] = make(line, n+1)
		for column := range l[row] {
			u, v := float32(column)/float32(n), float32(row)/float32(n)
			var sum point
			var total float32
			for i, share := range [sides]float32{(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v} {
				sum, total = sum.Plus(q[i].Times(share*depth[i])), total+share*depth[i]
			}
			l[row][column] = sum.Times(1 / total)
		}
	}
	return l
}

func (l lattice) rows() int    { return len(l) - 1 }
func (l lattice) columns() int { return len(l[0]) - 1 }

func (l lattice) full() bool { return l.rows() == raster.Side && l.columns() == raster.Side }

func (l lattice) outline() raster.Quad {
	return raster.Quad{l[0][0], l[0][l.columns()], l[l.rows()][l.columns()], l[l.rows()][0]}
}

func (l lattice) cell(row, column int) raster.Quad {
	return raster.Quad{l[row][column], l[row][column+1], l[row+1][column+1], l[row+1][column]}
}

func (l lattice) cellSize() float32 {
	return float32(math.Sqrt(float64(abs(areaOf(l.outline())) / float32(l.rows()*l.columns()))))
}

// turned returns the lattice with its right side for its top.
func (l lattice) turned() lattice {
	turned, points := make(lattice, len(l[0])), make(line, len(l)*len(l[0]))
	for row := range turned {
		turned[row] = points[row*len(l):][:len(l)]
		for column := range l {
			turned[row][column] = l[column][l.columns()-row]
		}
	}
	return turned
}

func (l lattice) turnedBy(turns int) lattice {
	for range turns {
		l = l.turned()
	}
	return l
}

// across returns the step down to the next line, at each crossing of a line.
func (l lattice) across(row int) line {
	above, below := max(0, row-1), min(l.rows(), row+1)
	steps := make(line, len(l[row]))
	for i := range steps {
		steps[i] = l[below][i].Minus(l[above][i]).Times(1 / float32(below-above))
	}
	return steps
}

// halfway returns the line between two of l's.
func (l lattice) halfway(above, below int) line {
	middle := make(line, len(l[above]))
	for i := range middle {
		middle[i] = between(l[above][i], l[below][i], 0.5)
	}
	return middle
}

// next returns where the line below the lattice should be, and the steps that lead there.
func (l lattice) next() (guess, steps line) {
	const neighbours = 2 // on each side, whose steps are averaged
	last, rough := l[l.rows()], l.across(l.rows())
	guess, steps = make(line, len(last)), make(line, len(last))
	// In perspective, rows grow taller as the square of their growing width.
	const mostWidening = 1.12
	widening := float32(1)
	if l.columns() >= boxSide {
		widening = min(max(last.span()/l[l.rows()-1].span(), 1/mostWidening), mostWidening)
	}
	for i := range last {
		around := rough[max(0, i-neighbours):min(len(rough), i+neighbours+1)]
		for _, step := range around {
			steps[i] = steps[i].Plus(step.Times(widening * widening / float32(len(around))))
		}
		guess[i] = last[i].Plus(steps[i])
	}
	return guess, steps
}

// unevenness returns the greatest ratio between the heights of two rows that touch.
func (l lattice) unevenness() (most float32) {
	heights := make([]float32, l.rows())
	for row := range heights {
		for column := range l[row] {
			heights[row] += l[row+1][column].Minus(l[row][column]).Length()
		}
		if row > 0 {
			most = max(most, heights[row]/heights[row-1], heights[row-1]/heights[row])
		}
	}
	return most
}

// countCovering returns how many of the others have cells of about l's size where l's middle is.
func (l lattice) countCovering(others []lattice) (count int) {
	const mostRatio = 1.6
	middle, size := l.outline().At(0.5, 0.5), l.cellSize()
	for _, other := range others {
		otherSize := other.cellSize()
		if max(size, otherSize) < mostRatio*min(size, otherSize) && other.outline().Holds(middle) {
			count++
		}
	}
	return count
}
