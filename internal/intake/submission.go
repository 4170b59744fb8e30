package intake

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Submission is all that one message or form holds, in bounded memory: a board
// to show, and a list of the others. A puzzle and an attempt at it become one board.
type Submission struct {
	Sequence
	// Echoes is set where the same board may come twice, as in a message's text and its embed.
	Echoes bool

	// Shown is the first board that can be read. Its title and link may be those of its puzzle.
	Shown Board
	// Paired is set if that was made of a puzzle and an attempt.
	Paired bool
	List
	// Fault is the first board that cannot be read, or why there is no board.
	Fault *Fault
}

// Single returns the Submission of one board.
func Single(p puzzle.Position) *Submission {
	return &Submission{Shown: Board{Found: parse.Found{Position: p}}, List: List{Counts: Counts{Count: 1, First: 1}}}
}

// mostQuickLetters leave no room for a link that unpacks to much.
const mostQuickLetters = 200

// IsQuick reports whether reading a typed text has a small, fixed cost.
func IsQuick(text string) bool {
	letters := 0
	for _, b := range bytes.ToLower([]byte(text)) {
		if 'a' <= b && b <= 'z' {
			letters++
		}
	}
	return letters <= mostQuickLetters
}

// AddText adds the boards of a text or a text file.
func (s *Submission) AddText(text []byte) {
	for found, err := range parse.Positions(bytes.NewReader(text)) {
		unreadable, isUnreadable := errors.AsType[*parse.Error](err)
		if isUnreadable {
			s.AddFault(unreadable, text)
		} else {
			s.add(Board{Found: found})
		}
	}
}

// AddPicture adds the board of a picture, which often shows that of the text beside it.
func (s *Submission) AddPicture(p puzzle.Position) {
	s.Echoes = true
	s.add(Board{Found: parse.Found{Position: p}})
}

func (s *Submission) add(b Board) {
	followsShown := s.First > 0 && s.Count == s.First
	if followsShown {
		s.Next(&b, &s.Shown)
	} else {
		s.Next(&b, s.last())
	}
	switch {
	case s.First == 0:
		s.Count++
		s.Shown, s.First = b, s.Count
	case s.Echoes && b.Digits == s.Shown.Digits && (!hasRules(&b.Rules) || isAmong(&b.Rules, &s.Shown.Rules)):
	case followsShown && b.joins(&s.Shown):
		s.pair(b, &s.Shown)
	case followsShown && !s.Paired && s.Shown.joins(&b):
		s.pair(s.Shown, &b)
	default:
		s.Add(b)
	}
}

// pair shows an attempt in the place of its puzzle.
func (s *Submission) pair(attempt Board, original *Board) {
	attempt.TakeGivens(&original.Position)
	attempt.Title, attempt.Link = cmp.Or(original.Title, attempt.Title), cmp.Or(original.Link, attempt.Link)
	s.Shown, s.Paired = attempt, true
}

// joins reports whether b is to be shown in the place of a puzzle, as an attempt at it.
// A plain solution is not: beside its puzzle, that is a board of its own, with nothing to mend.
func (b *Board) joins(p *Board) bool {
	isNamed := func(name puzzle.RuleName) bool { return slices.Contains(b.Unchecked, name) }
	keepsAll := differing(&p.Position, &b.Position).Empty() && isAmong(&p.Rules, &b.Rules) && all(p.Unchecked, isNamed)
	switch {
	case !keepsAll:
		return false
	case b.source == itsPuzzle && p.source == itself, hasClues(&p.Rules) && b.Digits != p.Digits:
		return true
	}
	isSolution := b.Plain() && b.Full() && b.Conflicts() == nil
	return b.Continues(&p.Position) && !isSolution
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
