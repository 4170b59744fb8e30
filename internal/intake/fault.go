package intake

import (
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Fault is an error and the text that it was found in.
type Fault struct {
	Err  *parse.Error
	Text string
	// Puzzle is the board with rules that came before it, or nil.
	Puzzle *puzzle.Position
}

// IsBrokenBoard reports whether a board was surely meant.
func (f *Fault) IsBrokenBoard() bool { return weightOf(f.Err) == brokenBoard }

// AddFault adds a part that could not be read, and its text if it is any.
func (s *Submission) AddFault(err *parse.Error, text []byte) {
	if s.Fault == nil || weightOf(err) > weightOf(s.Fault.Err) {
		s.Fault = &Fault{err, parse.Text(text), s.puzzle()}
	}
	if weightOf(err) == brokenBoard {
		s.Add(Board{Err: err})
	}
}

// A weight ranks the errors of a message's parts: beside a file with a board,
// the words "check this" are no fault at all.
type weight int

const (
	nothing weight = iota
	onlyWords
	unusable
	brokenBoard
)

// With fewer cells than this, the digits are those of ordinary words.
const fewestCellsOfABoard = 20

func weightOf(err *parse.Error) weight {
	switch {
	case err.Cause == parse.Empty:
		return nothing
	case err.Cause == parse.NoBoard && err.Detail == "", err.Cause == parse.TooFewCells && err.Count < fewestCellsOfABoard:
		return onlyWords
	case err.Line == 0 && err.Detail != "": // a picture: beside a board, it may be of anything
		return unusable
	case err.Cause == parse.NotText, err.Cause == parse.LinkNeedsFetch, err.Cause == parse.TooLarge && err.Line == 0:
		return unusable
	}
	return brokenBoard
}
