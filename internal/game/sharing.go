package game

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sizes returns those in which plain puzzles are made.
func Sizes() []puzzle.Size { return []puzzle.Size{4, 6, puzzle.ClassicSize} }

// SmallGrade is that of every new puzzle smaller than 9×9.
const SmallGrade = logic.Easy

// Why a board is not shared.
var (
	ErrUnsure    = errors.New("a given may have been misread")
	ErrNoBlanks  = errors.New("the board is already solved")
	ErrNotUnique = errors.New("the puzzle does not have exactly one solution")
)

// Why a board is shared, but not played.
var (
	ErrTooLarge   = errors.New("the pad has too few keys")
	ErrUnchecked  = errors.New("a finish could not be judged")
	ErrNeedsProse = errors.New("the puzzle may have one solution only by its rules in words")
	ErrUnproven   = errors.New("the puzzle is not known to have exactly one solution")
)

// proofTime leaves the time to grade a puzzle, which proves it again.
const proofTime = time.Second

// Shareable returns what is shared of a position, which is its givens, and their grade if they can be played.
// It returns the givens with an error too, so that the reason can be shown on them.
func Shareable(ctx context.Context, p *puzzle.Position) (givens puzzle.Position, grade logic.Grade, err error) {
	givens = p.Givens()
	err = whyNotPlayed(ctx, &givens)
	if err == nil {
		grade, err = logic.Rate(ctx, givens)
	}
	return givens, grade, err
}

func whyNotPlayed(ctx context.Context, givens *puzzle.Position) error {
	switch {
	case !givens.Unsure.Empty():
		return ErrUnsure
	case solved(givens):
		return ErrNoBlanks
	case len(givens.Unchecked) > 0:
		return ErrUnchecked
	}
	ctx, cancel := context.WithTimeout(ctx, proofTime)
	defer cancel()
	solutions := givens.Solve(ctx).Solutions
	isFaulty := solutions == sudoku.None || solutions == sudoku.Many
	switch {
	case isFaulty && givens.Prose: // the words may hold what it lacks
		return ErrNeedsProse
	case isFaulty:
		return ErrNotUnique
	case givens.Size > puzzle.ClassicSize:
		return ErrTooLarge
	case solutions != sudoku.One:
		return ErrUnproven
	}
	return nil
}

// Why a new puzzle is not made.
var (
	ErrNotOffered = errors.New("no puzzles of that size or grade are made")
	ErrOnlyEasy   = errors.New("a small puzzle is always easy")
)

// GradeFor returns the grade of a new puzzle of some size: the one that is wanted, or without one the usual.
func GradeFor(size puzzle.Size, wanted logic.Grade) (logic.Grade, error) {
	isGenerated := wanted == "" || slices.Contains(logic.GeneratedGrades(), wanted)
	switch {
	case !isGenerated || !slices.Contains(Sizes(), size):
		return "", ErrNotOffered
	case size == puzzle.ClassicSize:
		return cmp.Or(wanted, logic.Medium), nil
	case wanted != "" && wanted != SmallGrade:
		return "", ErrOnlyEasy
	}
	return SmallGrade, nil
}

// Generate makes a puzzle of one of the Sizes, and of the grade that GradeFor returned.
func Generate(ctx context.Context, size puzzle.Size, grade logic.Grade, source rand.Source) (puzzle.Position, error) {
	if size != puzzle.ClassicSize {
		return puzzle.Generate(ctx, size, source)
	}
	givens, err := logic.Generate(ctx, grade, source)
	return puzzle.Of(givens), err
}
