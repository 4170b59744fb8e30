// Package game holds the rules of shared puzzles: who plays, what a move does,
// when a play is finished, and what is kept. It knows neither Discord nor SQL.
package game

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

type (
	// A UserID is empty for someone who asked to be forgotten.
	UserID string
	// A Name is a user's display name as it shows in one place. It is empty where unknown or forgotten.
	Name string
	// A PlaceID is a server, or outside one a channel. Results never cross places.
	PlaceID string
	// A PuzzleID is the ActionID that shared it, or "d" and its Day.
	PuzzleID string
	// An ActionID is the same when one action is delivered twice.
	ActionID string
	// A Day is a date in UTC, such as "2026-12-25".
	Day string
)

func dayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// An Action is who does something, and where.
type Action struct {
	ID    ActionID
	User  UserID
	Name  Name
	Place PlaceID
}

// A Puzzle has exactly one solution.
type Puzzle struct {
	ID         PuzzleID
	Givens     puzzle.Position // with its rules; at most 9×9
	Grade      logic.Grade
	Title      string
	SharedBy   UserID
	SharerName Name // empty anywhere but in SharedIn
	SharedIn   PlaceID
	Day        Day // if it is a daily one
	Created    time.Time
}

// seenFrom keeps a nickname in the place where it is used.
func (p Puzzle) seenFrom(place PlaceID) Puzzle {
	if place != p.SharedIn {
		p.SharerName = ""
	}
	return p
}

// A Key names a play: one user's own or, with a Place instead, that place's shared one.
type Key struct {
	Puzzle PuzzleID
	User   UserID
	Place  PlaceID
}

// Together reports whether k names a shared play.
func (k Key) Together() bool { return k.Place != "" }

// A Finish is the record of a finished play.
type Finish struct {
	Key
	Name              Name // in the place whose results were asked for
	Size              puzzle.Size
	Variant           Variant
	Grade             logic.Grade
	Day               Day
	Started, Finished time.Time
	Hints             int
	Pasted            bool // more than half of the blanks came in bulk entries or whole boards
}

// Took is the time from opening the play to its last move.
func (f Finish) Took() time.Duration { return max(0, f.Finished.Sub(f.Started)) }

// The errors of a Store, and of a play.
var (
	ErrUnavailable   = errors.New("the database is unavailable")
	ErrDamaged       = errors.New("the database is damaged or lost") // comes with ErrUnavailable
	ErrBusy          = errors.New("too many are waiting for the database")
	ErrFull          = errors.New("the play has as many entries as it may")
	ErrGone          = errors.New("no such puzzle or play")
	ErrFinished      = errors.New("the play is finished")
	ErrNothingToUndo = errors.New("nothing to undo")
)

// A Decision returns the entry to add to a play, or the zero Entry for none.
type Decision func(*Play) (Entry, error)

// A Store keeps games. Each method is atomic, and durable when it returns. Its
// own errors are ErrGone, or wrap ErrBusy or ErrUnavailable.
type Store interface {
	ScheduleStore
	// AddPuzzle keeps the first puzzle that it is given for an ID, and returns that.
	AddPuzzle(context.Context, Puzzle) (Puzzle, error)
	Puzzle(context.Context, PuzzleID) (Puzzle, error)
	// Open starts a play unless it exists, and enters it in the results of the action's place.
	Open(ctx context.Context, a Action, key Key, now time.Time) (Play, error)
	Play(context.Context, Key) (Play, error)
	// Update locks a play, adds the entry that decide returns, and finishes the play if that solves it.
	// It adds nothing if the action has an entry already. With decide's error it returns the play too.
	Update(ctx context.Context, a Action, key Key, decide Decision) (Play, error)
	// Results returns a place's finishes of a puzzle: the quickest first, and the pasted ones last.
	Results(context.Context, PuzzleID, PlaceID) ([]Finish, error)
	// Racers returns at most so many of a place's unfinished plays of a puzzle, those last touched first.
	Racers(ctx context.Context, id PuzzleID, place PlaceID, most int) ([]Racer, error)
	// Finishes returns a user's own, and the shared ones in which they placed a digit.
	Finishes(context.Context, UserID) ([]Finish, error)
	// Forget deletes a user's plays, and takes the user off everything else.
	// A shared play that nobody else has opened or played counts as the user's.
	// An action of the user's that coincides falls wholly before it or wholly after.
	Forget(context.Context, UserID) error
	// Expire deletes unfinished plays last touched before one time, and puzzles without plays made before another.
	Expire(ctx context.Context, plays, puzzles time.Time) error
}
