package logic

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The classic 9×9 in the types of package sudoku. All of it only converts.

// A State is a classic board as a player has it.
type State struct {
	Board sudoku.Board
	// Entered holds the player's digits, if they are known apart from the givens.
	Entered sudoku.Cells
	// Candidates are what the player has left in each cell. Zero means all that
	// the digits allow, and any that they do not allow is ignored.
	Candidates [81]sudoku.Digits
}

// A Step is a [Deduction] on the classic board. Board, Candidates and Entered are its Before.
type Step struct {
	Technique        Technique
	Variety          Variety
	Rating           float64
	Board            sudoku.Board
	Candidates       [81]sudoku.Digits
	Entered          sudoku.Cells
	Cells            sudoku.Cells
	Digits           sudoku.Digits
	Pivot            sudoku.Cells
	Units, Cover     []sudoku.Unit
	Chain            []Node
	Links            []Link
	Groups           []sudoku.Cells
	Place, Eliminate []sudoku.Candidate
}

// A Link is an [Implication] on the classic board.
type Link struct {
	From, To Node
	Strong   bool
	Reason   Reason
	Unit     sudoku.Unit
}

// A Node is a [Statement] on the classic board.
type Node struct {
	Digit sudoku.Digit
	Cells sudoku.Cells
}

// A Path is a [Walkthrough] on the classic board.
type Path struct {
	Steps  []Step
	Grade  Grade
	Rating float64
}

// A Mistake is a [Diagnosis] on the classic board.
type Mistake struct {
	Cells sudoku.Cells
	Exact bool
	// Solution is what the board was meant to become, or nil where that is unknown.
	Solution      *sudoku.Board
	Contradiction *Contradiction
}

// A Contradiction is an [Impasse] on the classic board. It is of its Unit if Digit is set.
type Contradiction struct {
	Forced []sudoku.Candidate
	Cell   sudoku.Cell
	Digit  sudoku.Digit
	Unit   sudoku.Unit
}

// Solve is [Walk] for a classic board.
func Solve(ctx context.Context, board sudoku.Board) (Path, error) {
	return State{Board: board}.Solve(ctx)
}

// Solve is [Walk].
func (s State) Solve(ctx context.Context) (Path, error) {
	w, err := Walk(ctx, s.position())
	return Path{each(w.Steps, classicStep), w.Grade, w.Rating}, err
}

// Hint is [Next] for a classic board.
func Hint(ctx context.Context, board sudoku.Board) ([]Step, error) {
	return State{Board: board}.Hint(ctx)
}

// Hint is [Next].
func (s State) Hint(ctx context.Context) ([]Step, error) {
	steps, err := Next(ctx, s.position())
	return each(steps, classicStep), err
}

// Steps is [Uses].
func (s State) Steps(ctx context.Context, t Technique) ([]Step, error) {
	steps, err := Uses(ctx, s.position(), t)
	return each(steps, classicStep), err
}

// GradeOf is [Rate] for a classic board.
func GradeOf(ctx context.Context, board sudoku.Board) (Grade, error) {
	return Rate(ctx, puzzle.Of(board))
}

// Drill is [Exercise] as a Step.
func Drill(ctx context.Context, t Technique, source rand.Source) (Step, error) {
	step, err := Exercise(ctx, t, source)
	return classicStep(step), err
}

// Example is [Illustrate] as a Step.
func Example(t Technique) (step Step, ok bool) {
	found, ok := Illustrate(t)
	return classicStep(found), ok
}

// FindMistake is [Diagnose] for a classic board; for one with a solution, the Mistake is
// zero. Entered holds the player's digits, if they are known apart from the givens.
func FindMistake(ctx context.Context, board sudoku.Board, entered sudoku.Cells) (m Mistake, err error) {
	if board.Solve(ctx).Solutions != sudoku.None {
		return m, ctx.Err()
	}
	for c, d := range board {
		board[c] = min(d, puzzle.MaxSize) // still no digit, but one that a Position can hold
	}
	found, err := Diagnose(ctx, State{Board: board, Entered: entered}.position())
	m.Cells, m.Exact = found.Cells.Classic(), found.Exact
	if i := found.Impasse; i != nil && board.Valid() {
		m.Contradiction = &Contradiction{each(i.Forced, classicCandidate), classicCell(i.Cell), i.Digit, classicUnit(i.Unit)}
	}
	if found.Right != nil {
		for _, right := range found.Right {
			board[classicCell(right.Cell)] = right.Digit
		}
		m.Solution = new(board.Solve(context.WithoutCancel(ctx)).Solution)
	}
	return m, err
}

func (s State) position() puzzle.Position {
	p := puzzle.Of(s.Board)
	p.Entered, p.Notes = puzzle.SetOf(s.Entered), puzzle.Notes{}
	for c, digits := range s.Candidates {
		if digits != 0 {
			p.Notes[puzzle.CellOf(sudoku.Cell(c))] = puzzle.Digits(digits)
		}
	}
	return p
}

func classicStep(d Deduction) Step {
	if d.Before == nil {
		return Step{}
	}
	step := Step{
		Technique: d.Technique, Variety: d.Variety, Rating: d.Rating,
		Board: d.Before.Digits.Board(), Entered: d.Before.Entered.Classic(),
		Cells: d.Cells.Classic(), Digits: sudoku.Digits(d.Digits), Pivot: d.Pivot.Classic(),
		Units: each(d.Units, classicUnit), Cover: each(d.Cover, classicUnit),
		Chain: each(d.Chain, classicNode), Links: each(d.Links, classicLink), Groups: each(d.Groups, puzzle.Cells.Classic),
		Place: each(d.Place, classicCandidate), Eliminate: each(d.Eliminate, classicCandidate),
	}
	for c := range step.Candidates {
		step.Candidates[c] = sudoku.Digits(d.Before.Candidates[puzzle.CellOf(sudoku.Cell(c))])
	}
	return step
}

func classicCell(c puzzle.Cell) sudoku.Cell { return sudoku.CellAt(c.Row(), c.Column()) }
func classicNode(s Statement) Node          { return Node{s.Digit, s.Cells.Classic()} }

func classicUnit(u *puzzle.Unit) sudoku.Unit {
	return sudoku.Unit(max(0, slices.Index(classicGeometry().units, u)))
}

func classicLink(l Implication) Link {
	return Link{classicNode(l.From), classicNode(l.To), l.Strong, l.Reason, classicUnit(l.Unit)}
}

func classicCandidate(c puzzle.Candidate) sudoku.Candidate {
	return sudoku.Candidate{Cell: classicCell(c.Cell), Digit: c.Digit}
}

func each[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
