package report

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Stage is how far a hint has gone: WhereToLook, then one for each step, and last the digit.
// Posted buttons hold these numbers.
type Stage int

// WhereToLook is where a hint starts.
const WhereToLook Stage = 0

// The stages for a board with a mistake.
const (
	ThatItIsWrong Stage = iota
	WhichCells
	RightDigits
)

// Hint finds all that a stage of a position's hint needs. The only error is the context's.
func Hint(ctx context.Context, p puzzle.Position, at Stage) (Report, error) {
	r := Of(ctx, p)
	err := r.FindHint(ctx)
	if err == nil && at >= WhichCells {
		err = r.FindMistake(ctx)
	}
	return r, err
}

// A Page is one stage of a hint.
type Page struct {
	Shows View
	// Step is the one that is pointed at, explained or concluded.
	Step logic.Deduction
	// Reveals is set where the page gives a digit of the solution.
	Reveals bool
	// LeadsTo holds the cells whose digits the hint gives, now or at a later stage.
	LeadsTo puzzle.Cells
	// Offers are the ways on, the most likely first.
	Offers []Offer
}

// A View is what a Page shows.
type View int

// The views: of a step, of marks that lack a true digit, and of a position without a solution.
const (
	NoHint View = iota // only why there is none
	StepPlace
	StepReason
	StepDigit
	MarksLack
	MarksCell
	MarksDigit
	MistakeExists
	MistakeCells
	MistakeDigits
)

// An Offer is something to do next, and the stage that it leads to.
type Offer struct {
	Act Act
	To  Stage
}

// An Act is a kind of Offer.
type Act int

// The acts. From NextHint on, they leave this hint.
const (
	Explain Act = iota
	NextStep
	ShowDigit
	SkipToDigit
	Back
	ShowMistake
	ShowRight
	NextHint
	PlaceDigit
	AskForGivens
	Fix
)

// Page returns a stage of the report that Hint made for it. A stage past the last is the last.
func (r *Report) Page(at Stage) Page {
	switch {
	case len(r.Steps) > 0:
		return r.stepPage(at)
	case r.Removed != nil:
		return r.marksPage(at)
	case r.Solutions == sudoku.None:
		return r.mistakePage(at)
	case r.Hintable():
		return Page{Offers: []Offer{{Act: Fix}}}
	}
	return Page{} // no fix would help
}

func (p *Page) offer(act Act, to Stage) { p.Offers = append(p.Offers, Offer{act, to}) }

func (r *Report) stepPage(at Stage) (p Page) {
	theDigit, last := Stage(len(r.Steps)+1), r.Steps[len(r.Steps)-1]
	at, p.LeadsTo = min(at, theDigit), puzzle.CellsOf(last.Place[0].Cell)
	switch {
	case at <= WhereToLook:
		p.Shows, p.Step = StepPlace, r.Steps[0]
		p.offer(Explain, WhereToLook+1)
		if !r.Unsure.Empty() {
			p.offer(Fix, WhereToLook)
		}
		return p
	case at == theDigit:
		p.Shows, p.Step, p.Reveals = StepDigit, last, true
		p.offer(PlaceDigit, WhereToLook)
		if r.Filled().Or(p.LeadsTo) != r.Size.Cells() {
			p.offer(NextHint, WhereToLook)
		}
	case at == theDigit-1:
		p.Shows, p.Step, p.Reveals = StepReason, last, last.Technique.Grade() != logic.Easy || last.Sum != nil // a chain, a BUG or a sum ends on its digit
		p.offer(ShowDigit, theDigit)
	default:
		p.Shows, p.Step = StepReason, r.Steps[at-1]
		p.offer(NextStep, at+1)
	}
	p.offer(Back, at-1)
	if at < theDigit-1 { // a hard puzzle can have dozens of steps
		p.offer(SkipToDigit, theDigit)
	}
	return p
}

func (r *Report) marksPage(at Stage) Page {
	p := Page{LeadsTo: puzzle.CellsOf(r.Removed[0].Cell)}
	switch at {
	case ThatItIsWrong:
		p.Shows = MarksLack
		p.offer(ShowMistake, WhichCells)
	case WhichCells:
		p.Shows = MarksCell
		p.offer(ShowRight, RightDigits)
	default:
		p.Shows, p.Reveals = MarksDigit, true
		p.offer(NextHint, WhereToLook) // marks cannot be typed in, so the next hint goes on from the mended ones
	}
	return p
}

func (r *Report) mistakePage(at Stage) Page {
	p := Page{Shows: MistakeCells}
	switch {
	case at <= ThatItIsWrong:
		p.Shows = MistakeExists
		p.offer(ShowMistake, WhichCells)
	case r.NeedsGivens():
		p.offer(AskForGivens, WhereToLook)
	case r.Mistake.Right == nil:
	case at == WhichCells:
		p.offer(ShowRight, RightDigits)
	default:
		p.Shows, p.Reveals, p.LeadsTo = MistakeDigits, true, r.Mistake.Cells
	}
	p.offer(Fix, WhereToLook)
	return p
}
