package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var soloID = text.Lazy(`^(?:(\d)x(\d)|(\d{1,3})j)([xk]*):(.*)`)

// readSolo reads a game ID of Simon Tatham's Solo: PARAMS:GRID[,JIGSAW][,CAGES,SUMS].
func readSolo(a address) *draft {
	for _, part := range a.parts {
		id := soloID().FindStringSubmatch(strings.TrimRight(part, ".!*~:;,")) // a last "_" may be a wall
		if id != nil {
			return readSoloID(scalar(id[1]).number(), scalar(id[2]).number(), scalar(id[3]).number(), id[4], id[5])
		}
	}
	return nil
}

// readSoloID takes the shape of the boxes, or else the side of a jigsaw.
func readSoloID(boxHeight, boxWidth, jigsawSide int, flags, description string) *draft {
	side := max(boxHeight*boxWidth, jigsawSide)
	d, ok := newDraft(side)
	if !ok {
		return d
	}
	grid, rest, _ := strings.Cut(description, ",")
	values := soloGrid(grid, side*side, side > board.Side)
	if values == nil {
		return broken()
	}
	d.fill(d.digitsOf(values))
	if jigsawSide == 0 {
		d.setRegions(board.BoxOf(boxHeight, boxWidth))
	} else {
		walls, afterWalls, _ := strings.Cut(rest, ",")
		regionOf := soloBlocks(walls, side)
		if regionOf == nil {
			return broken()
		}
		d.setRegions(regionOf)
		rest = afterWalls
	}
	if strings.Contains(flags, "x") {
		d.declare(diagonals...)
	}
	if strings.Contains(flags, "k") && !d.addSoloCages(rest) {
		return broken()
	}
	return d
}

// addSoloCages reads CAGES,SUMS, and reports whether they are whole.
func (d *draft) addSoloCages(description string) bool {
	if description == "" {
		d.skip(puzzle.KillerCage)
		return true
	}
	walls, totals, _ := strings.Cut(description, ",")
	cageOf, sums := soloBlocks(walls, d.side), soloGrid(totals, d.side*d.side, true)
	if cageOf == nil || sums == nil {
		return false
	}
	totalOf := map[int]scalar{}
	for i, sum := range sums {
		if sum == "" {
			continue
		}
		cage := cageOf(d.cell(i))
		if totalOf[cage] != "" {
			return false
		}
		totalOf[cage] = sum
	}
	for _, cage := range board.Group(d.Size, cageOf) {
		d.addClue(puzzle.KillerCage, slices.Collect(cage.All()), totalOf[cageOf(cage.First())])
	}
	return true
}

// soloGrid returns count values, or nothing. A letter is 1 to 26 blanks, and "_" parts numbers.
func soloGrid(code string, count int, longNumbers bool) (values []scalar) {
	inNumber := false
	for _, r := range code {
		_, err := strconv.Atoi(string(r))
		isDigit := err == nil
		switch {
		case len(values) > count, inNumber && len(values[len(values)-1]) > len("9999"):
			return nil
		case r >= 'a' && r <= 'z':
			values = append(values, make([]scalar, r-'a'+1)...)
		case isDigit && inNumber:
			values[len(values)-1] += scalar(r)
		case r != '_':
			values = append(values, scalar(r))
		}
		inNumber = isDigit && longNumbers
	}
	if len(values) != count {
		return nil
	}
	return values
}

// soloBlocks labels the cells by the blocks that some walls enclose, or returns nothing.
func soloBlocks(code string, side int) func(puzzle.Cell) int {
	perDirection := side * (side - 1)
	open := soloEdges(code, 2*perDirection, 25) // Solo writes "z" for 25 open edges, but reads it as 26
	if open == nil {
		open = soloEdges(code, 2*perDirection, 26)
	}
	if open == nil {
		return nil
	}
	var parent [puzzle.MaxSize * puzzle.MaxSize]int
	for i := range parent {
		parent[i] = i
	}
	root := func(c puzzle.Cell) int {
		i := int(c)
		for parent[i] != i {
			i = parent[i]
		}
		return i
	}
	for edge := range perDirection {
		line, step := edge/(side-1)+1, edge%(side-1)+1
		if open[edge] {
			parent[root(puzzle.CellAt(line, step+1))] = root(puzzle.CellAt(line, step))
		}
		if open[perDirection+edge] {
			parent[root(puzzle.CellAt(step+1, line))] = root(puzzle.CellAt(step, line))
		}
	}
	return root
}

// soloEdges says which of count edges are open: the upright ones by rows, then the
// level ones by columns. One imaginary wall ends them, or else it returns nothing.
func soloEdges(code string, count, longRun int) (open []bool) {
	for i, r := range code {
		switch {
		case r == '_':
			open = append(open, false)
		case r == 'z':
			open = append(open, slices.Repeat([]bool{true}, longRun)...)
		case r >= 'a' && r < 'z':
			open = append(append(open, slices.Repeat([]bool{true}, int(r-'a'+1))...), false)
		default:
			return nil
		}
		if len(open) > count {
			onlyItalicsLeft := strings.Trim(code[i+1:], "_") == ""
			if len(open) == count+1 && !open[count] && onlyItalicsLeft {
				return open
			}
			return nil
		}
	}
	return nil
}
