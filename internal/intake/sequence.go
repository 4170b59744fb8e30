// Package intake decides what one submission means, for Discord and the terminal
// alike: which of its boards is an attempt at which puzzle, what a fix keeps of the
// board before it, and which text is moves. A rule that comes in stays with each
// board that it is about, checked or at least named.
package intake

import (
	"context"
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Board is one of a submission's, or why one could not be read.
type Board struct {
	parse.Found
	Err    *parse.Error
	Number int // from 1

	source ruleSource
}

// A ruleSource is where a board's rules are from, apart from those that hold for the whole submission.
type ruleSource int

const (
	nowhere ruleSource = iota
	itself
	itsPuzzle
)

// A Sequence gives each board of a submission what it owes to the others, in steady memory.
type Sequence struct {
	// Rules hold for every board. They have no size and no cells.
	Rules puzzle.Rules
	// Before is the board that the submission mends, or nil.
	Before *puzzle.Position

	ruled    []*puzzle.Position // the latest boards that came with rules, the latest first
	previous Board
}

var lostLinks = []parse.Detail{parse.BrokenLink, parse.OldLink, parse.BadRules}

// Next gives a board the rules and the givens of its puzzle. That may
// also come after it, so previous, which is the board before or nil, can gain rules too.
func (s *Sequence) Next(b, previous *Board) {
	if b.Err == nil {
		s.complete(b, previous)
	} else if slices.Contains(lostLinks, b.Err.Detail) { // a grid beside it may have rules that nobody knows
		b.source = itself
		s.remember(&puzzle.Position{Rules: puzzle.Rules{Size: puzzle.ClassicSize, Unchecked: []puzzle.RuleName{puzzle.OtherRule}}})
	}
	s.previous = *b
}

func (s *Sequence) complete(b, previous *Board) {
	if hasRules(&b.Rules) {
		b.source = itself
	}
	at := s.puzzleOf(b)
	switch {
	case at != nil:
		b.attempt(at)
	case s.Before != nil && s.mends(b):
		b.layOver(s.Before)
	}
	if b.source == itself {
		s.remember(new(b.Position))
		if previous != nil && previous.source == nowhere && previous.isAttemptAt(&b.Position, true) {
			previous.attempt(&b.Position)
		}
	}
	if b.Unchecked != nil {
		b.Rules = WithDiagonals(b.Rules, s.Rules.Names())
	}
	inherit(&b.Rules, &s.Rules)
	if b.Entered.Empty() && b.Continues(&s.previous.Position) {
		b.TakeGivens(&s.previous.Position)
	}
}

func (s *Sequence) remember(ruled *puzzle.Position) {
	const mostRemembered = 12
	s.ruled = slices.Insert(s.ruled[:min(len(s.ruled), mostRemembered-1)], 0, ruled)
}

// puzzleOf returns the earlier puzzle with rules that a plain board is an attempt at, or nil.
// Of several, it is the one with the most of its digits there, and of those the latest.
func (s *Sequence) puzzleOf(b *Board) (best *puzzle.Position) {
	if b.source != nowhere {
		return nil
	}
	shared := func(p *puzzle.Position) int { return p.Filled().Len() - differing(p, &b.Position).Len() }
	for i, p := range s.ruled {
		if b.isAttemptAt(p, i == 0 && s.follows(b)) && (best == nil || hasTellingGivens(p) && shared(p) > shared(best)) {
			best = p
		}
	}
	return best
}

// follows reports whether b comes right after the board with rules, or goes on from an attempt at that.
func (s *Sequence) follows(b *Board) bool {
	return s.previous.source == itself || s.previous.source == itsPuzzle && isNear(&b.Position, &s.previous.Position)
}

// mends reports whether b is meant as the board Before. Text is, but a link may be of another puzzle.
func (s *Sequence) mends(b *Board) bool {
	if b.Link == "" {
		return true
	}
	hasItsClues := hasClues(&b.Rules) && isAmong(&b.Rules, &s.Before.Rules)
	return hasItsClues || b.isAttemptAt(s.Before, false)
}

// puzzle returns the latest board that came with rules, or nil.
func (s *Sequence) puzzle() *puzzle.Position {
	if len(s.ruled) == 0 {
		return nil
	}
	ruled := *s.ruled[0]
	inherit(&ruled.Rules, &s.Rules)
	return &ruled
}

// With more than mostMisreadGivens changed, a board is of another puzzle.
const mostMisreadGivens = 3

func isNear(p, earlier *puzzle.Position) bool {
	return p.Size == earlier.Size && differing(earlier, p).Len() <= mostMisreadGivens
}

// hasTellingGivens is false of a puzzle with so few givens, as a killer's, that any board is near it.
func hasTellingGivens(p *puzzle.Position) bool {
	return p.Filled().Minus(p.Entered).Len() > 2*mostMisreadGivens
}

// isAttemptAt takes a puzzle without telling givens to be b's only if b is
// half full, or is text right beside it that is no puzzle by itself.
func (b *Board) isAttemptAt(p *puzzle.Position, beside bool) bool {
	givens := p.Givens()
	return isNear(&b.Position, &givens) && (hasTellingGivens(p) || b.isHalfFull() || beside && b.Link == "" && !b.standsAlone())
}

func (b *Board) isHalfFull() bool { return 2*b.Filled().Len() > b.Size.Cells().Len() }

// standsAlone reports whether b looks like a classic puzzle of its own: few digits, and just one solution.
func (b *Board) standsAlone() bool {
	const mostGivens = 36
	return b.Classic() && b.Filled().Len() <= mostGivens && b.Solve(context.Background()).Solutions == sudoku.One
}

// attempt makes b an attempt at a puzzle.
func (b *Board) attempt(at *puzzle.Position) {
	b.source = itsPuzzle
	inherit(&b.Rules, &at.Rules)
	if b.Entered.Empty() && differing(at, &b.Position).Empty() {
		b.TakeGivens(at)
	}
}

// layOver gives a fixed board what its text cannot hold: the rules, the givens and the notes.
func (b *Board) layOver(before *puzzle.Position) {
	givens, rules := before.Givens(), before.Rules
	isOfIt := isNear(&b.Position, &givens)
	if !isOfIt && hasClues(&rules) && b.standsAlone() { // the cages of another puzzle would find false faults in it
		rules = rules.WithoutCells(b.Size)
	}
	inherit(&b.Rules, &rules)
	if !isOfIt || b.Link != "" && b.source == itself {
		return
	}
	if knowsGivens(before) && b.Entered.Empty() {
		b.TakeGivens(&givens)
	}
	if len(b.Notes) == 0 {
		b.Notes = maps.Clone(before.Notes)
		maps.DeleteFunc(b.Notes, func(c puzzle.Cell, _ puzzle.Digits) bool { return b.Digits[c] != puzzle.Blank })
	}
}

// knowsGivens reports whether a digit that is added to p is a player's.
func knowsGivens(p *puzzle.Position) bool {
	return !p.Entered.Empty() || p.Clues() != nil
}

// differing returns the cells whose digits in one position do not stand in another.
func differing(p, other *puzzle.Position) (cells puzzle.Cells) {
	for c := range p.Filled().All() {
		if p.Digits[c] != other.Digits[c] {
			cells = cells.With(c)
		}
	}
	return cells
}
