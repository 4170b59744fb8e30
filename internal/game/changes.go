package game

import (
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Change is to a cell's digit, or to one of its notes. Each is undone by
// itself, so that players who share a cell never take back each other's.
type Change struct {
	puzzle.Candidate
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
type GivenError struct{ Given puzzle.Candidate }

func (e *GivenError) Error() string { return e.Given.Cell.String() + " is a given" }

// lastOfEachCell checks the moves, and returns those that count.
func (p *Play) lastOfEachCell(moves []puzzle.Move) (map[puzzle.Cell]puzzle.Move, error) {
	last := map[puzzle.Cell]puzzle.Move{}
	for _, move := range moves {
		err := move.Validate(p.Puzzle.Givens.Size)
		if err != nil {
			return nil, err
		}
		if move.Notes != 0 {
			move.Digit = puzzle.Blank
		}
		if given := p.Puzzle.Givens.Digits[move.Cell]; given != puzzle.Blank && given != move.Digit {
			return nil, &GivenError{puzzle.Candidate{Cell: move.Cell, Digit: given}}
		}
		last[move.Cell] = move
	}
	return last, nil
}

// entryOf returns the entry that makes some moves, or the zero Entry if they change nothing. Their
// digits are Placed, or Pasted with a whole board, which says nothing about notes and so leaves them.
func (p *Play) entryOf(moves []puzzle.Move, how Effect) (Entry, error) {
	last, err := p.lastOfEachCell(moves)
	if err != nil {
		return Entry{}, err
	}
	var changes []Change
	add := func(c puzzle.Cell, digits puzzle.Digits, effect Effect) {
		for d := range digits.All() {
			changes = append(changes, Change{puzzle.Candidate{Cell: c, Digit: d}, effect})
		}
	}
	board, after := p.Digits(), p.Digits()
	var placed, removed puzzle.Grid
	for _, c := range slices.Sorted(maps.Keys(last)) {
		change := Change{puzzle.Candidate{Cell: c, Digit: last[c].Digit}, how}
		if change.Digit == board[c] {
			continue
		}
		if change.Digit == puzzle.Blank {
			change.Effect = Placed
		}
		after[c], placed[c], removed[c] = change.Digit, change.Digit, board[c]
		changes = append(changes, change)
	}
	peers := p.Puzzle.Givens.Peers()
	ruledOut, freed, impossible := ruledOutBy(&placed, peers), ruledOutBy(&removed, peers), ruledOutBy(&after, peers)
	noted, cleared := p.notes(), p.notesWith(Cleared)
	for c := range p.Puzzle.Givens.Size.Cells().All() {
		before := noted[c]
		move, moved := last[c]
		setsNotes := moved && move.Digit == puzzle.Blank && how != Pasted
		if setsNotes {
			add(c, move.Notes&^before, Noted)
			add(c, before&^move.Notes, Unnoted)
		} else {
			add(c, before&ruledOut[c], Cleared)
		}
		wipesNotes := setsNotes && move.Notes == 0 && before != 0 && board[c] == puzzle.Blank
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
type notes [len(puzzle.Grid{})]puzzle.Digits

// ruledOutBy returns what cannot stand beside some digits, or under them.
func ruledOutBy(digits *puzzle.Grid, peers *puzzle.Peers) (all notes) {
	for c := range digits.Filled().All() {
		all[c] = puzzle.Size(puzzle.MaxSize).Digits()
		for peer := range peers[c].All() {
			all[peer] |= puzzle.DigitsOf(digits[c])
		}
	}
	return all
}

// notes includes those under a digit, where an undo on a shared board can leave some.
func (p *Play) notes() notes { return p.notesWith(Noted, Restored) }

func (p *Play) notesWith(effects ...Effect) (all notes) {
	for _, mark := range p.Marks {
		if slices.Contains(effects, mark.Effect) {
			all[mark.Cell] |= puzzle.DigitsOf(mark.Digit)
		}
	}
	return all
}

// toggling returns the move that adds or removes a note. In a filled cell the note takes the digit's place.
func (p *Play) toggling(note puzzle.Candidate) puzzle.Move {
	move := puzzle.Move{Cell: note.Cell, Notes: puzzle.DigitsOf(note.Digit)}
	if p.Digits()[note.Cell] == puzzle.Blank {
		move.Notes ^= p.notes()[note.Cell]
	}
	return move
}

// allCandidates returns the moves that note in each blank whatever no peer holds.
func (p *Play) allCandidates() (moves []puzzle.Move) {
	position := p.Position()
	ruledOut := ruledOutBy(&position.Digits, position.Peers())
	for c := range position.Size.Cells().Minus(position.Filled()).All() {
		moves = append(moves, puzzle.Move{Cell: c, Notes: position.Size.Digits() &^ ruledOut[c]})
	}
	return moves
}

// pasting turns a whole board into moves. In a shared play its blanks
// erase nothing, since others may have moved while it was solved elsewhere.
func (p *Play) pasting(board *puzzle.Grid) (moves []puzzle.Move) {
	for c := range p.Puzzle.Givens.Size.Cells().All() {
		if board[c] != puzzle.Blank || !p.Key.Together() {
			moves = append(moves, puzzle.Move{Cell: c, Digit: board[c]})
		}
	}
	return moves
}
