package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// MaxEntries is how many entries a play takes. After that it can still be
// finished: only what neither fills blanks nor solves it gets ErrFull.
const MaxEntries = 10_000

// A Play is a puzzle and what its entries have come to. Its size does not grow with their number.
type Play struct {
	Key               Key
	Puzzle            Puzzle
	Started, Finished time.Time // Finished is zero until it is
	Marks             []Mark    // in the cells' order
	Players           []Player  // who has moved, in the order of first moving
	Log               Log
	// Spoils is whether a shared play shows a daily puzzle, or one that someone in its place is still playing alone.
	Spoils bool

	ownerName Name // of one who plays alone, known only in answer to their action
}

// A Mark is the last change to a cell's digit, or to one note, that is not undone. An erasure is one too.
type Mark struct {
	Change
	Entry    EntryNumber
	Player   PlayerNumber
	Replaced bool // whether the cell held a digit; kept only while Entry is the latest
}

func (m Mark) isDigit() bool { return !m.OnNote() && m.Digit != puzzle.Blank }

// A Player is empty once forgotten.
type Player struct {
	User UserID
	Name Name // in a shared play
}

// A PlayerNumber counts a play's Players from 0. It never changes.
type PlayerNumber int

// NumberOf returns a user's, if they have moved.
func (p *Play) NumberOf(user UserID) (number PlayerNumber, hasMoved bool) {
	i := slices.IndexFunc(p.Players, func(player Player) bool { return player.User == user })
	return PlayerNumber(max(i, 0)), i >= 0
}

// An EntryNumber counts a play's entries from 0.
type EntryNumber int

// A Log sums up a play's entries, which are only ever added.
type Log struct {
	Next     EntryNumber
	Hints    int
	Revealed puzzle.Cells // by hints
	// Last and LastAction are those of the latest entry.
	Last       EntryKind
	LastAction ActionID
}

// An EntryKind is stored, so its values never change.
type EntryKind string

// The kinds of entry.
const (
	Moved  EntryKind = "move"
	Undone EntryKind = "undo"
	Hinted EntryKind = "hint"
	// Posted opens a shared board, and Announced is a finished play's last entry. Unposted takes either back.
	Posted    EntryKind = "posted"
	Unposted  EntryKind = "unposted"
	Announced EntryKind = "announced"
)

// An Entry is what one action does to a play.
type Entry struct {
	Kind    EntryKind
	Changes []Change // if Moved
	Hints   int      // how many it adds to the count
	Reveals puzzle.Cells
	Undoes  EntryNumber // if Undone
	At      time.Time
}

// Digits returns the givens and the players' digits.
func (p *Play) Digits() puzzle.Grid {
	board := p.Puzzle.Givens.Digits
	for _, mark := range p.Marks {
		if !mark.OnNote() {
			board[mark.Cell] = mark.Digit
		}
	}
	return board
}

// Position returns the board as its players have it.
func (p *Play) Position() puzzle.Position {
	position := puzzle.Position{Rules: p.Puzzle.Givens.Rules, Digits: p.Digits()}
	position.TakeGivens(&p.Puzzle.Givens)
	for c, digits := range p.notes() {
		if digits == 0 || position.Digits[c] != puzzle.Blank {
			continue
		}
		if position.Notes == nil {
			position.Notes = puzzle.Notes{}
		}
		position.Notes[puzzle.Cell(c)] = digits
	}
	return position
}

// Solved reports whether the board is full and breaks no rule.
func (p *Play) Solved() bool { return p.solvedBy(p.Digits()) }

func (p *Play) solvedBy(board puzzle.Grid) bool {
	return solved(&puzzle.Position{Rules: p.Puzzle.Givens.Rules, Digits: board})
}

func solved(p *puzzle.Position) bool {
	return p.Full() && len(p.Conflicts()) == 0 && len(p.Breaches()) == 0
}

// A Share is the digits of one player that stand on the board.
type Share struct {
	User   UserID
	Name   Name
	Player PlayerNumber
	Digits []puzzle.Candidate
}

// Shares tells who placed what, the largest share first.
func (p *Play) Shares() (shares []Share) {
	for _, mark := range p.Marks {
		if !mark.isDigit() {
			continue
		}
		i := slices.IndexFunc(shares, func(s Share) bool { return s.Player == mark.Player })
		if i < 0 {
			player := p.Players[mark.Player]
			i, shares = len(shares), append(shares, Share{User: player.User, Name: player.Name, Player: mark.Player})
		}
		shares[i].Digits = append(shares[i].Digits, mark.Candidate)
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return len(b.Digits) - len(a.Digits) })
	return shares
}

// Replaced returns the cells whose digits the latest entry changed or erased.
func (p *Play) Replaced() (cells puzzle.Cells) {
	for _, mark := range p.Marks {
		if mark.Replaced && mark.Entry == p.Log.Next-1 {
			cells = cells.With(mark.Cell)
		}
	}
	return cells
}

// chosenMarks returns the marks that show, but for notes that a digit cleared or gave back.
func (p *Play) chosenMarks() []Mark {
	board := p.Digits()
	return slices.DeleteFunc(slices.Clone(p.Marks), func(m Mark) bool {
		return m.Effect == Cleared || m.Effect == Restored || m.OnNote() && board[m.Cell] != puzzle.Blank
	})
}

// LastMove returns the cells whose digit, or whose notes by the player's own choice, the latest standing entry changed.
func (p *Play) LastMove() (cells puzzle.Cells) {
	var latest EntryNumber
	for _, mark := range p.chosenMarks() {
		if mark.Entry > latest {
			latest, cells = mark.Entry, puzzle.Cells{}
		}
		if mark.Entry == latest {
			cells = cells.With(mark.Cell)
		}
	}
	return cells
}

// Version grows with every change that a player can see.
func (p *Play) Version() int {
	if p.Log.Last == Announced {
		return int(p.Log.Next) - 1
	}
	return int(p.Log.Next)
}

// Hints counts the hints that were asked for, and at least one for each digit that they revealed.
func (p *Play) Hints() int { return p.Log.Hints }

// justPostedBy reports whether the latest entry is that action's claim to post the board.
func (p *Play) justPostedBy(a Action) bool { return p.Log.Last == Posted && p.Log.LastAction == a.ID }

// seenBy returns the play with the names that may show where an action is made.
func (p Play) seenBy(a Action) Play {
	p.Puzzle = p.Puzzle.seenFrom(a.Place)
	if a.User == p.Key.User {
		p.ownerName = a.Name
	}
	return p
}

// Finish returns the play's record, and whether it is finished.
func (p *Play) Finish() (Finish, bool) {
	return Finish{
		Key: p.Key, Name: p.ownerName, Size: p.Puzzle.Givens.Size, Variant: VariantOf(&p.Puzzle.Givens.Rules), Grade: p.Puzzle.Grade,
		Day: p.Puzzle.Day, Started: p.Started, Finished: p.Finished, Hints: p.Hints(), Pasted: p.mostlyPasted(),
	}, !p.Finished.IsZero()
}

// bulkDigits is the fewest digits in one entry that count as pasted.
const bulkDigits = 5

// mostlyPasted reports whether more than half of the blanks were filled by whole boards and bulk entries together.
func (p *Play) mostlyPasted() bool {
	byEntry, pasted := map[EntryNumber]int{}, 0
	for _, mark := range p.Marks {
		if mark.isDigit() {
			byEntry[mark.Entry]++
		}
	}
	for _, mark := range p.Marks {
		inBulk := mark.isDigit() && byEntry[mark.Entry] >= bulkDigits
		if inBulk || mark.Effect == Pasted {
			pasted++
		}
	}
	blanks := p.Puzzle.Givens.Size.Cells().Len() - p.Puzzle.Givens.Filled().Len()
	return 2*pasted > blanks
}

// lastMoveOf returns what a user's Undo takes back: their last entry of which
// something still shows. Nobody undoes another's move.
func (p *Play) lastMoveOf(user UserID) (EntryNumber, error) {
	var showing []EntryNumber
	player, hasMoved := p.NumberOf(user)
	for _, mark := range p.chosenMarks() {
		if hasMoved && mark.Player == player {
			showing = append(showing, mark.Entry)
		}
	}
	if len(showing) == 0 {
		return 0, ErrNothingToUndo
	}
	return slices.Max(showing), nil
}

// hasRoomFor applies MaxEntries. What it lets past the limit is bounded, since
// nothing there makes a blank, and tells the player nothing about the solution.
func (p *Play) hasRoomFor(e Entry) bool {
	if p.Log.Next < MaxEntries {
		return true
	}
	board, onlyFills := p.Digits(), e.Kind == Moved
	for _, change := range e.Changes {
		if change.OnNote() {
			onlyFills = onlyFills && change.Effect == Cleared
			continue
		}
		onlyFills = onlyFills && board[change.Cell] == puzzle.Blank
		board[change.Cell] = change.Digit
	}
	return onlyFills || p.solvedBy(board)
}
