package game

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// How long what nobody finished is kept. docs/privacy.md promises these.
const (
	playLifetime   = 90 * fullDay
	puzzleLifetime = 365 * fullDay
)

// A Service applies the rules to what a Store holds.
type Service struct {
	store Store
	now   func() time.Time
}

// NewService returns a Service that reads the time from now.
func NewService(store Store, now func() time.Time) *Service { return &Service{store, now} }

// Play returns a play as it stands. One played alone has no place, and so comes without names.
func (s *Service) Play(ctx context.Context, key Key) (Play, error) {
	play, err := s.store.Play(ctx, key)
	return play.seenBy(Action{Place: key.Place}), err
}

// Results returns a puzzle and its finishes in a place: the quickest first, and the pasted ones last.
func (s *Service) Results(ctx context.Context, id PuzzleID, place PlaceID) (Puzzle, []Finish, error) {
	p, err := s.store.Puzzle(ctx, id)
	if err != nil {
		return p, nil, err
	}
	finishes, err := s.store.Results(ctx, id, place)
	return p.seenFrom(place), finishes, err
}

// Forget deletes or anonymises all that is stored about a user.
func (s *Service) Forget(ctx context.Context, user UserID) error { return s.store.Forget(ctx, user) }

// Rules returns a puzzle's, which say how its moves are read.
func (s *Service) Rules(ctx context.Context, id PuzzleID) (*puzzle.Rules, error) {
	p, err := s.store.Puzzle(ctx, id)
	return &p.Givens.Rules, err
}

// Share stores a puzzle that Shareable or Generate returned.
func (s *Service) Share(ctx context.Context, a Action, givens puzzle.Position, grade logic.Grade, title string) (Puzzle, error) {
	return s.store.AddPuzzle(ctx, Puzzle{
		ID: PuzzleID(a.ID), Givens: givens, Grade: grade, Title: title,
		SharedBy: a.User, SharerName: a.Name, SharedIn: a.Place, Created: s.now(),
	})
}

var dailyGrades = map[time.Weekday]logic.Grade{
	time.Monday: logic.Easy, time.Tuesday: logic.Easy, time.Wednesday: logic.Medium, time.Thursday: logic.Medium,
	time.Friday: logic.Hard, time.Saturday: logic.Hard, time.Sunday: logic.Expert,
}

// Daily returns today's puzzle.
func (s *Service) Daily(ctx context.Context) (Puzzle, error) { return s.dailyOf(ctx, dayOf(s.now())) }

// dailyOf stores a day's puzzle, so that a new release's generator cannot change it at noon.
func (s *Service) dailyOf(ctx context.Context, day Day) (Puzzle, error) {
	p, err := s.store.Puzzle(ctx, day.puzzle())
	if !errors.Is(err, ErrGone) {
		return p, err
	}
	date := day.start()
	grade := dailyGrades[date.Weekday()]
	givens, err := logic.Generate(ctx, grade, rand.NewPCG(uint64(date.Year()), uint64(date.YearDay())))
	if err != nil {
		return Puzzle{}, err
	}
	return s.store.AddPuzzle(ctx, Puzzle{ID: day.puzzle(), Givens: puzzle.Of(givens), Grade: grade, Day: day, Created: s.now().UTC()})
}

// Open starts or resumes a play.
func (s *Service) Open(ctx context.Context, a Action, key Key) (Play, error) {
	play, err := s.store.Open(ctx, a, key, s.now())
	return play.seenBy(a), err
}

// ClaimPosting reports whether this action, however often it is delivered, is the one to post a shared board.
func (s *Service) ClaimPosting(ctx context.Context, a Action, key Key) (claimed bool, err error) {
	play, err := s.store.Update(ctx, a, key, func(p *Play) (Entry, error) {
		if p.Log.Next > 0 && p.Log.Last != Unposted {
			return Entry{}, nil
		}
		return Entry{Kind: Posted, At: s.now()}, nil
	})
	return err == nil && play.justPostedBy(a), err
}

// ReleasePosting gives up the claim of an action whose board did not arrive.
func (s *Service) ReleasePosting(ctx context.Context, a Action, key Key) error {
	return s.release(ctx, key, func(p *Play) bool { return p.justPostedBy(a) })
}

// ReleaseAnnouncement is for whoever claimed an announcement that was then refused.
func (s *Service) ReleaseAnnouncement(ctx context.Context, key Key) error {
	return s.release(ctx, key, func(p *Play) bool { return p.Log.Last == Announced })
}

func (s *Service) release(ctx context.Context, key Key, isClaimed func(*Play) bool) error {
	_, err := s.store.Update(ctx, Action{}, key, func(p *Play) (Entry, error) {
		if !isClaimed(p) {
			return Entry{}, nil
		}
		return Entry{Kind: Unposted, At: s.now()}, nil
	})
	return err
}

// ClaimAnnouncement reports true once for each finished play. It is apart from
// the last move, so that a finish whose reply was lost is announced at the next chance.
func (s *Service) ClaimAnnouncement(ctx context.Context, key Key) (claimed bool, err error) {
	_, err = s.store.Update(ctx, Action{}, key, func(p *Play) (Entry, error) {
		claimed = !p.Finished.IsZero() && p.Log.Last != Announced
		if !claimed {
			return Entry{}, nil
		}
		return Entry{Kind: Announced, At: s.now()}, nil
	})
	return claimed && err == nil, err
}

// Move makes all of the moves or, with a *GivenError or a *puzzle.OutsideError, none. Those that change nothing
// are not stored. Notes replace a cell's notes and leave it blank, and an erasure also takes the notes that show.
// A digit that goes gives back the notes that it cleared, where they are possible again.
func (s *Service) Move(ctx context.Context, a Action, key Key, moves []puzzle.Move) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) { return p.entryOf(moves, Placed) })
}

// Paste makes the moves of a whole board of the puzzle's size.
func (s *Service) Paste(ctx context.Context, a Action, key Key, board *puzzle.Grid) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) { return p.entryOf(p.pasting(board), Pasted) })
}

// ToggleNote adds a note to a cell, or removes it. In a filled cell the note takes the digit's place.
func (s *Service) ToggleNote(ctx context.Context, a Action, key Key, note puzzle.Candidate) (Play, error) {
	if !puzzle.ClassicSize.Digits().Has(note.Digit) {
		return Play{}, &puzzle.OutsideError{Cell: note.Cell, Digit: note.Digit}
	}
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) { return p.entryOf([]puzzle.Move{p.toggling(note)}, Placed) })
}

// FillNotes replaces the notes of every blank with all of its candidates.
func (s *Service) FillNotes(ctx context.Context, a Action, key Key) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) { return p.entryOf(p.allCandidates(), Placed) })
}

// Undo takes back the user's last entry of moves.
func (s *Service) Undo(ctx context.Context, a Action, key Key) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (e Entry, err error) {
		e.Kind = Undone
		e.Undoes, err = p.lastMoveOf(a.User)
		return e, err
	})
}

func (s *Service) enter(ctx context.Context, a Action, key Key, decide Decision) (Play, error) {
	play, err := s.store.Update(ctx, a, key, func(p *Play) (Entry, error) {
		if !p.Finished.IsZero() {
			return Entry{}, ErrFinished
		}
		e, err := decide(p)
		if err != nil || e.Kind == "" {
			return Entry{}, err
		}
		if !p.hasRoomFor(e) {
			return Entry{}, ErrFull
		}
		e.At = s.now()
		return e, nil
	})
	return play.seenBy(a), err
}

// Expire deletes abandoned games.
func (s *Service) Expire(ctx context.Context) error {
	return s.store.Expire(ctx, s.now().Add(-playLifetime), s.now().Add(-puzzleLifetime))
}
