package game

import (
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Move with Notes replaces a cell's notes, and leaves it blank. Otherwise it
// places Digit, and Blank erases the digit and the notes that show. A digit
// that goes gives back the notes that it cleared, where they are possible again.
type Move struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
	Notes sudoku.Digits

	ofBoard bool // a whole board says nothing about notes, so its blanks leave them
}

// MovesOfBoard turns a whole board into moves. In a shared play its blanks
// erase nothing, since others may have moved while it was solved elsewhere.
func MovesOfBoard(size puzzle.Size, board sudoku.Board, key Key) (moves []Move) {
	for c := range size.Cells().Classic().All() {
		if board[c] != sudoku.Blank || !key.Together() {
			moves = append(moves, Move{Cell: c, Digit: board[c], ofBoard: true})
		}
	}
	return moves
}

// A Change is to a cell's digit, or to one of its notes. Each is undone by
// itself, so that players who share a cell never take back each other's.
type Change struct {
	sudoku.Candidate
	Effect Effect
}

// An Effect is stored, so its values never change.
type Effect string

// The effects of a Change.
const (
	Placed  Effect = "" // a Blank erases
	Pasted  Effect = "*"
	Noted   Effect = "+"
	Unnoted Effect = "-"
	// Cleared is a note that went because a digit was placed.
	Cleared Effect = "x"
	// Restored is a cleared note that came back because the digit went.
	Restored Effect = "r"
)

// OnNote tells a change to a note from one to a cell's digit.
func (c Change) OnNote() bool { return c.Effect != Placed && c.Effect != Pasted }

// A GivenError refuses a move on a given.
type GivenError struct{ Given sudoku.Candidate }

func (e *GivenError) Error() string { return e.Given.Cell.String() + " is a given" }

// lastOfEachCell checks the moves, and returns those that count.
func (p *Play) lastOfEachCell(moves []Move) (map[sudoku.Cell]Move, error) {
	last := map[sudoku.Cell]Move{}
	for _, move := range moves {
		if int(move.Cell) >= len(p.Puzzle.Givens) || move.Digit > 9 || move.Notes&^sudoku.AllDigits != 0 {
			return nil, &MoveError{fmt.Sprintf("%v=%d", move.Cell, move.Digit)}
		}
		err := move.checkWithin(p.Puzzle.Size)
		if err != nil {
			return nil, err
		}
		if move.Notes != 0 {
			move.Digit = sudoku.Blank
		}
		if given := p.Puzzle.Givens[move.Cell]; given != sudoku.Blank && given != move.Digit {
			return nil, &GivenError{sudoku.Candidate{Cell: move.Cell, Digit: given}}
		}
		last[move.Cell] = move
	}
	return last, nil
}

// entryOf returns the entry that makes some moves, or the zero Entry if they change nothing.
func (p *Play) entryOf(moves []Move) (Entry, error) {
	last, err := p.lastOfEachCell(moves)
	if err != nil {
		return Entry{}, err
	}
	var changes []Change
	add := func(c sudoku.Cell, digits sudoku.Digits, effect Effect) {
		for d := range digits.All() {
			changes = append(changes, Change{sudoku.Candidate{Cell: c, Digit: d}, effect})
		}
	}
	var ruledOut, freed notes
	after := p.Board()
	for c, before := range p.Board() {
		move, moved := last[sudoku.Cell(c)]
		if !moved || move.Digit == before {
			continue
		}
		after[c] = move.Digit
		if before != sudoku.Blank {
			freed.ruleOut(p.Puzzle.Size, sudoku.Candidate{Cell: move.Cell, Digit: before})
		}
		change := Change{sudoku.Candidate{Cell: move.Cell, Digit: move.Digit}, Placed}
		if move.Digit != sudoku.Blank {
			ruledOut.ruleOut(p.Puzzle.Size, change.Candidate)
			if move.ofBoard {
				change.Effect = Pasted
			}
		}
		changes = append(changes, change)
	}
	cleared, impossible := p.notesWith(Cleared), ruledOutBy(p.Puzzle.Size, after)
	for i, before := range p.notes() {
		c := sudoku.Cell(i)
		move, moved := last[c]
		setsNotes := moved && move.Digit == sudoku.Blank && !move.ofBoard
		if setsNotes {
			add(c, move.Notes&^before, Noted)
			add(c, before&^move.Notes, Unnoted)
		} else {
			add(c, before&ruledOut[c], Cleared)
		}
		wipesNotes := setsNotes && move.Notes == 0 && before != 0 && p.Board()[c] == sudoku.Blank
		switch {
		case wipesNotes: // a note that came back alone would look like the cell's only candidate
			add(c, cleared[c], Unnoted)
		case move.Notes == 0:
			add(c, cleared[c]&freed[c]&^impossible[c], Restored)
		}
	}
	if len(changes) == 0 {
		return Entry{}, nil
	}
	return Entry{Kind: Moved, Changes: changes}, nil
}

// notes holds a set of digits for each cell.
type notes [len(sudoku.Board{})]sudoku.Digits

// ruleOut adds what can no longer stand once a digit is placed.
func (n *notes) ruleOut(size puzzle.Size, placed sudoku.Candidate) {
	n[placed.Cell] = sudoku.AllDigits
	for peer := range peersBySize()[size][placed.Cell].All() {
		n[peer] |= sudoku.DigitsOf(placed.Digit)
	}
}

func ruledOutBy(size puzzle.Size, board sudoku.Board) (all notes) {
	for c := range board.Filled().All() {
		all.ruleOut(size, sudoku.Candidate{Cell: c, Digit: board[c]})
	}
	return all
}

// notes includes those under a digit, where an undo on a shared board can leave some.
func (p *Play) notes() notes { return p.notesWith(Noted, Restored) }

func (p *Play) notesWith(effects ...Effect) (all notes) {
	for _, mark := range p.Marks {
		if slices.Contains(effects, mark.Effect) {
			all[mark.Cell] |= sudoku.DigitsOf(mark.Digit)
		}
	}
	return all
}

// toggling returns the move that adds or removes a note. In a filled cell the note takes the digit's place.
func (p *Play) toggling(note sudoku.Candidate) Move {
	move := Move{Cell: note.Cell, Notes: sudoku.DigitsOf(note.Digit)}
	board := p.Board()
	isBlank := int(note.Cell) < len(board) && board[note.Cell] == sudoku.Blank
	if isBlank {
		move.Notes ^= p.notes()[note.Cell]
	}
	return move
}

// allCandidates returns the moves that note in each blank whatever no peer holds.
func (p *Play) allCandidates() (moves []Move) {
	size, board := p.Puzzle.Size, p.Board()
	ruledOut := ruledOutBy(size, board)
	for c := range size.Cells().Classic().Minus(board.Filled()).All() {
		moves = append(moves, Move{Cell: c, Notes: sudoku.Digits(size.Digits()) &^ ruledOut[c]})
	}
	return moves
}

// A MoveError refuses a move that no board has.
type MoveError struct{ Text string }

func (e *MoveError) Error() string { return "not a move: " + e.Text }
