package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Kind is a variant that [Make] can make.
type Kind string

// The kinds.
const (
	Killer  Kind = "killer"
	Jigsaw  Kind = "jigsaw"
	XSudoku Kind = "x"
)

// Kinds returns those that Make can make.
func Kinds() []Kind { return []Kind{Killer, Jigsaw, XSudoku} }

// Generate makes a classic puzzle with one solution and one of the [GeneratedGrades], whose
// givens look the same after a half turn. Within a release, the same source gives
// the same puzzle; a nil one is random.
func Generate(ctx context.Context, grade Grade, source rand.Source) (sudoku.Board, error) {
	p, err := generate(ctx, (*maker).classic, grade, source)
	return p.Digits.Board(), err
}

// Make is [Generate] for a 9×9 puzzle of one of the [Kinds]. Its cages or regions, too, look
// the same after a half turn. A medium or hard killer has no givens.
func Make(ctx context.Context, kind Kind, grade Grade, source rand.Source) (puzzle.Position, error) {
	draft, ok := map[Kind]drafter{Killer: (*maker).killer, Jigsaw: (*maker).jigsaw, XSudoku: (*maker).xSudoku}[kind]
	if !ok {
		return puzzle.Position{}, fmt.Errorf("logic: cannot make kind %q", kind)
	}
	return generate(ctx, draft, grade, source)
}

// A maker drafts puzzles for one grade. It counts work and never time, so that a seed repeats on any machine.
type maker struct {
	ctx    context.Context
	grade  Grade
	random *rand.Rand
}

// A drafter returns a puzzle of any grade, or false if this attempt came to nothing.
type drafter func(*maker) (puzzle.Position, bool)

// generate drafts until a puzzle has the grade.
func generate(ctx context.Context, draft drafter, grade Grade, source rand.Source) (puzzle.Position, error) {
	if !slices.Contains(GeneratedGrades(), grade) {
		return puzzle.Position{}, fmt.Errorf("logic: cannot generate grade %q", grade)
	}
	for m := (&maker{ctx, grade, randomFrom(source)}); ; {
		p, ok := draft(m)
		ok = ok && m.rate(p) == grade
		err := ctx.Err()
		if err != nil {
			return puzzle.Position{}, err
		}
		if ok {
			return p, nil
		}
	}
}

func randomFrom(source rand.Source) *rand.Rand {
	if source == nil {
		source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	return rand.New(source)
}

// rate returns Extreme for all that is harder than the grade wanted.
func (m *maker) rate(p puzzle.Position) Grade { return newGrid(m.ctx, p).grade(m.grade) }

func (m *maker) hasOneSolution(p puzzle.Position) bool { return p.Solve(m.ctx).Solutions == sudoku.One }

// isFair reports whether a variant is within the grade. The solver goes first,
// since it finds a second solution sooner than all the techniques fail.
func (m *maker) isFair(p puzzle.Position) bool { return m.hasOneSolution(p) && m.rate(p) != Extreme }

// isFairWith also keeps an easy puzzle from having too few givens.
func (m *maker) isFairWith(fewestEasy int) func(puzzle.Position) bool {
	return func(p puzzle.Position) bool {
		return (m.grade != Easy || p.Filled().Len() >= fewestEasy) && m.isFair(p)
	}
}

func (m *maker) classic() (puzzle.Position, bool) {
	return puzzle.Of(thinOut(m.ctx, randomSolution(m.ctx, m.random), m.random)), true
}

func (m *maker) xSudoku() (puzzle.Position, bool) {
	return m.withGivens(puzzle.Rules{Size: puzzle.ClassicSize}.With(puzzle.RisingDiagonal, puzzle.FallingDiagonal))
}

func (m *maker) jigsaw() (puzzle.Position, bool) {
	return m.withGivens(puzzle.Rules{Size: puzzle.ClassicSize, Regions: m.regions()})
}

// withGivens drafts a puzzle under rules that only say which cells differ.
func (m *maker) withGivens(rules puzzle.Rules) (puzzle.Position, bool) {
	const (
		mostGuesses = 2000 // some regions have no solution, and proving that takes long
		fewestEasy  = 28   // singles are hard to spot among fewer givens
	)
	solution, ok := m.fill(newGrid(m.ctx, puzzle.Position{Rules: rules}), new(mostGuesses))
	if !ok {
		return puzzle.Position{}, false
	}
	return m.thinWhile(puzzle.Position{Rules: rules, Digits: solution}, m.isFairWith(fewestEasy)), true
}

// fill completes a grid at random, or gives up when its guesses are spent.
func (m *maker) fill(g *grid, guesses *int) (solution puzzle.Grid, ok bool) {
	if g.open.Empty() {
		return g.board, true
	}
	cell := slices.MinFunc(slices.Collect(g.open.All()), func(a, b puzzle.Cell) int {
		return g.candidates[a].Len() - g.candidates[b].Len()
	})
	for _, d := range shuffled(m.random, g.candidates[cell].All()) {
		if ok || *guesses == 0 {
			break
		}
		*guesses--
		next := *g
		next.place(cell, d)
		solution, ok = m.fill(&next, guesses)
	}
	return solution, ok
}

// randomSolution completes three boxes that share no line, and so can hold any digits.
func randomSolution(ctx context.Context, random *rand.Rand) sudoku.Board {
	var board sudoku.Board
	const firstBox sudoku.Unit = 18
	for box := firstBox; box < sudoku.UnitCount; box += 4 {
		digits := random.Perm(9)
		for c := range box.Cells().All() {
			board[c], digits = sudoku.Digit(digits[0]+1), digits[1:]
		}
	}
	return board.Solve(ctx).Solution
}

// thinOut erases givens for as long as one solution remains.
func thinOut(ctx context.Context, board sudoku.Board, random *rand.Rand) sudoku.Board {
	m := maker{ctx: ctx, random: random}
	p := m.thinWhile(puzzle.Of(board), m.hasOneSolution)
	return p.Digits.Board()
}

// thinWhile erases opposite pairs of cells for as long as what remains will do.
func (m *maker) thinWhile(p puzzle.Position, willDo func(puzzle.Position) bool) puzzle.Position {
	for _, i := range m.random.Perm(41) {
		fewer, c := p, puzzle.CellOf(sudoku.Cell(i))
		fewer.Digits[c], fewer.Digits[opposite(c)] = puzzle.Blank, puzzle.Blank
		if fewer.Digits != p.Digits && willDo(fewer) {
			p = fewer
		}
	}
	return p
}
