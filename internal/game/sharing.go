package game

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sizes returns those that can be played.
func Sizes() []puzzle.Size { return []puzzle.Size{4, 6, puzzle.ClassicSize} }

// SmallGrade is that of every new puzzle smaller than 9×9.
const SmallGrade = logic.Easy

// Why a board is not shared.
var (
	ErrUnplayable = errors.New("games have no board of that size, or with those rules or symbols")
	ErrUnsure     = errors.New("a given may have been misread")
	ErrNoBlanks   = errors.New("the board is already solved")
	ErrNotUnique  = errors.New("the puzzle is not known to have exactly one solution")
)

// Shareable returns what is shared of a position, which is its givens, and their grade.
// It returns the givens with an error too, so that the reason can be shown on them.
func Shareable(ctx context.Context, p *puzzle.Position) (givens puzzle.Position, grade logic.Grade, err error) {
	givens = p.Givens()
	switch {
	case !playable(&givens.Rules):
		err = ErrUnplayable
	case !givens.Unsure.Empty():
		err = ErrUnsure
	case solved(&givens):
		err = ErrNoBlanks
	case givens.Solve(ctx).Solutions != sudoku.One:
		err = ErrNotUnique
	default:
		grade, err = logic.Rate(ctx, givens)
	}
	return givens, grade, err
}

func playable(rules *puzzle.Rules) bool {
	usual := puzzle.Rules{Size: rules.Size}
	return slices.Contains(Sizes(), rules.Size) && rules.Plain() && rules.Alphabet() == usual.Alphabet()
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
