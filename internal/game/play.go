package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// MaxEntries is how many moves, undos and hints a play takes before ErrFull.
const MaxEntries = 10_000

// A Play is a puzzle and everything that was entered on it, in order. Entries
// are only ever added: the board is what they come to.
type Play struct {
	Key               Key
	Puzzle            Puzzle
	Started, Finished time.Time // Finished is zero until it is
	Entries           []Entry
}

// An EntryKind is stored, so its values never change.
type EntryKind string

// The kinds of entry.
const (
	Moved  EntryKind = "move"
	Undone EntryKind = "undo"
	Hinted EntryKind = "hint"
	// Posted is a shared board's first entry, and Announced a finished play's last. Neither has a User.
	Posted    EntryKind = "posted"
	Announced EntryKind = "announced"
)

// An Entry is one action on a play.
type Entry struct {
	Action ActionID
	User   UserID
	Kind   EntryKind
	Moves  []sudoku.Candidate // if Moved; a Blank erases
	Undoes ActionID           // if Undone
	At     time.Time
}

// standing returns the entries that changed something and are not undone.
func (p *Play) standing() (entries []Entry) {
	undone := map[ActionID]bool{}
	for _, e := range slices.Backward(p.Entries) {
		if e.Kind == Undone {
			undone[e.Undoes] = true
		} else if len(e.Moves) > 0 && !undone[e.Action] {
			entries = append(entries, e)
		}
	}
	slices.Reverse(entries)
	return entries
}

func (p *Play) replay() (board sudoku.Board, by [81]UserID) {
	board = p.Puzzle.Givens
	for _, e := range p.standing() {
		for _, move := range e.Moves {
			board[move.Cell], by[move.Cell] = move.Digit, e.User
		}
	}
	return board, by
}

// Board returns the givens and the players' digits.
func (p *Play) Board() sudoku.Board {
	board, _ := p.replay()
	return board
}

// Entered returns the cells that players have filled.
func (p *Play) Entered() sudoku.Cells { return p.Board().Filled().Minus(p.Puzzle.Givens.Filled()) }

// A Share is the digits of one player that stand on the board.
type Share struct {
	User   UserID
	Name   Name
	Digits []sudoku.Candidate
}

// Shares tells who placed what, the largest share first.
func (p *Play) Shares() (shares []Share) {
	board, by := p.replay()
	for c := range p.Entered().All() {
		i := slices.IndexFunc(shares, func(s Share) bool { return s.User == by[c] })
		if i < 0 {
			i, shares = len(shares), append(shares, Share{User: by[c]})
		}
		shares[i].Digits = append(shares[i].Digits, sudoku.Candidate{Cell: c, Digit: board[c]})
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return len(b.Digits) - len(a.Digits) })
	return shares
}

// Replaced returns the cells whose digits the latest entry changed or erased.
func (p *Play) Replaced() (cells sudoku.Cells) {
	if len(p.Entries) == 0 {
		return cells
	}
	before := (&Play{Puzzle: p.Puzzle, Entries: p.Entries[:len(p.Entries)-1]}).Board()
	for _, move := range p.Entries[len(p.Entries)-1].Moves {
		if before[move.Cell] != sudoku.Blank {
			cells = cells.With(move.Cell)
		}
	}
	return cells
}

// Version grows with every change that a player can see.
func (p *Play) Version() int { return len(p.Entries) - p.count(Announced) }

// Hints counts the hints that were asked for.
func (p *Play) Hints() int { return p.count(Hinted) }

func (p *Play) count(kind EntryKind) (n int) {
	for _, e := range p.Entries {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// Finish returns the play's record, and whether it is finished.
func (p *Play) Finish() (Finish, bool) {
	return Finish{Key: p.Key, Grade: p.Puzzle.Grade, Day: p.Puzzle.Day, Started: p.Started, Finished: p.Finished, Hints: p.Hints()}, !p.Finished.IsZero()
}

// A GivenError refuses a move on a given.
type GivenError struct{ Given sudoku.Candidate }

func (e *GivenError) Error() string { return e.Given.Cell.String() + " is a given" }

// changes returns the moves that make a difference, the last for each cell.
func (p *Play) changes(moves []sudoku.Candidate) (changes []sudoku.Candidate, err error) {
	before := p.Board()
	after := before
	for _, move := range moves {
		if given := p.Puzzle.Givens[move.Cell]; given != sudoku.Blank && given != move.Digit {
			return nil, &GivenError{sudoku.Candidate{Cell: move.Cell, Digit: given}}
		}
		after[move.Cell] = move.Digit
	}
	for c, d := range after {
		if d != before[c] {
			changes = append(changes, sudoku.Candidate{Cell: sudoku.Cell(c), Digit: d})
		}
	}
	return changes, nil
}

// lastMoveOf returns what a user's Undo takes back: their last entry of which
// something still shows. Nobody undoes another's move.
func (p *Play) lastMoveOf(user UserID) (ActionID, error) {
	var overwritten sudoku.Cells
	for _, e := range slices.Backward(p.standing()) {
		for _, move := range e.Moves {
			if e.User == user && !overwritten.Has(move.Cell) {
				return e.Action, nil
			}
			overwritten = overwritten.With(move.Cell)
		}
	}
	return "", ErrNothingToUndo
}
