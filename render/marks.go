package render

import (
	"io"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Marks is what to draw on a board besides its digits. The zero Marks adds nothing.
type Marks struct {
	// Entered are a player's digits: blue, and lighter than the givens.
	Entered sudoku.Cells
	// Conflicts are red, ringed and joined, and their units tinted.
	Conflicts []sudoku.Conflict
	// Wrong cells are red and ringed.
	Wrong sudoku.Cells
	// Focus is tinted blue: where to look.
	Focus sudoku.Cells
	// Pattern is tinted yellow: the cells that an argument rests on.
	Pattern sudoku.Cells
	// Placed digits are green and boxed.
	Placed sudoku.Cells
	// Candidates are drawn small in blank cells.
	Candidates [81]sudoku.Digits
	// Key candidates are white on a green disc; Struck ones on a red one with a stroke through it.
	Key, Struck []sudoku.Candidate
	// Links join candidates.
	Links []Link
}

// A Link is a line between two candidates: solid if Strong, otherwise dashed.
type Link struct {
	From, To sudoku.Candidate
	Strong   bool
}

// PNG is [Scene.PNG] for a classic board and its marks.
func PNG(w io.Writer, board sudoku.Board, marks Marks) error {
	s := scenes.Get().(*Scene)
	defer scenes.Put(s)
	s.set(board, &marks)
	return s.PNG(w)
}

// Text is [Scene.Text] for a classic board and its marks.
func Text(board sudoku.Board, marks Marks, style Style) string {
	s := scenes.Get().(*Scene)
	defer scenes.Put(s)
	s.set(board, &marks)
	return s.Text(style)
}

// scenes keeps the lists of a Scene, so that PNG allocates nothing.
var scenes = sync.Pool{New: func() any { return &Scene{Position: puzzle.Position{Notes: puzzle.Notes{}}} }}

// set makes s show a classic board. A mark that is off the board stays off it, for Scene.PNG to refuse.
func (s *Scene) set(board sudoku.Board, m *Marks) {
	s.Size, s.Digits, s.Entered = puzzle.ClassicSize, puzzle.GridOf(board), puzzle.SetOf(m.Entered)
	s.Wrong, s.Focus = puzzle.SetOf(m.Wrong), puzzle.SetOf(m.Focus)
	s.Pattern, s.Placed = puzzle.SetOf(m.Pattern), puzzle.SetOf(m.Placed)
	s.Conflicts = convert(s.Conflicts, m.Conflicts, conflictOf)
	s.Key, s.Struck = convert(s.Key, m.Key, candidateOf), convert(s.Struck, m.Struck, candidateOf)
	s.Lines = convert(s.Lines, m.Links, lineOf)
	clear(s.Notes)
	for c, digits := range &m.Candidates {
		if digits != 0 {
			s.Notes[puzzle.CellOf(sudoku.Cell(c))] = puzzle.Digits(digits & sudoku.AllDigits)
		}
	}
}

func convert[From, To any](buffer []To, list []From, of func(From) To) []To {
	buffer = buffer[:0]
	for _, item := range list {
		buffer = append(buffer, of(item))
	}
	return buffer
}

var offBoard = puzzle.CellAt(puzzle.MaxSize, puzzle.MaxSize)

func conflictOf(c sudoku.Conflict) puzzle.Conflict {
	if c.Unit >= sudoku.UnitCount {
		return puzzle.Conflict{Cells: puzzle.SetOf(c.Cells).With(offBoard)}
	}
	return puzzle.ConflictOf(c)
}

func candidateOf(c sudoku.Candidate) puzzle.Candidate {
	if int(c.Cell) >= len(sudoku.Board{}) {
		return puzzle.Candidate{Cell: offBoard}
	}
	return puzzle.CandidateOf(c)
}

func lineOf(l Link) Line { return Line{candidateOf(l.From), candidateOf(l.To), l.Strong} }
