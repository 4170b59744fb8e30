// Package carry puts a Position into a Discord message and takes it out again, so that
// checks, hints and solutions need no storage. A plain board of up to 9×9 and its givens
// fit a [Ref] in a custom ID. Whatever does not (notes, unsure cells, rules) is in a [URL].
//
// Messages outlive releases, so both are public formats: what they mean never changes.
package carry

import (
	"errors"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Ref is a position as a custom ID holds it, in at most packedLength characters: a packed
// board, or inURL, the board's number, and a summary of its rules, which older ones lack.
// A packed board can do without the URL, should someone remove the embed, but a position
// with rules of its own must never be taken for a plain one.
type Ref string

const (
	inURL       = "-"
	summaryMark = "."
)

// The errors of finding a position.
var (
	ErrMalformed = errors.New("carry: not a reference to a board")
	ErrLost      = errors.New("carry: the message no longer holds the board")
)

// RefTo returns the reference to the board that a message shows.
func RefTo(p *puzzle.Position) Ref {
	if Packable(p) {
		return pack(p)
	}
	return Ref(inURL + strconv.Itoa(Shown) + summaryMark + summarize(&p.Rules))
}

// NeedsURL reports whether r is of no use without its message's URL.
func (r Ref) NeedsURL() bool { return strings.HasPrefix(string(r), inURL) }

// Find returns the position that r stands for in a message. Where the message has lost
// it, or shows another puzzle by now, the error is ErrLost, and the position is an empty
// board with all that r says of the rules; its size is 0 if r says nothing.
func (r Ref) Find(in URL) (puzzle.Position, error) { return r.find(in.Boards(), Shown) }

func (r Ref) find(boards Boards, number int) (puzzle.Position, error) {
	carried, isCarried := boards[number]
	if !r.NeedsURL() {
		p, err := unpack(r)
		if isCarried && carried.Digits == p.Digits && Packable(&carried) {
			return carried, err
		}
		return p, err
	}
	_, summary, hasSummary := strings.Cut(string(r), summaryMark)
	isReplaced := isCarried && hasSummary && !strings.HasSuffix(summary, fingerprint(&carried.Rules))
	if !isCarried || isReplaced {
		return puzzle.Position{Rules: rulesOfSummary(summary)}, ErrLost
	}
	return carried, nil
}

// An Option is a further board as a menu holds it: a packed board or inURL, and then its number, which keeps equal boards apart.
type Option string

// OptionFor returns the option of a board with a number.
func OptionFor(p *puzzle.Position, number int) Option {
	if Packable(p) {
		return Option(string(pack(p)) + strconv.Itoa(number))
	}
	return Option(inURL + strconv.Itoa(number))
}

// NeedsURL reports whether o is of no use without its message's URL.
func (o Option) NeedsURL() bool { return Ref(o).NeedsURL() }

// Find returns the position that o stands for among a message's boards, and its number.
func (o Option) Find(among Boards) (p puzzle.Position, number int, err error) {
	refLength := min(len(o), packedLength)
	if o.NeedsURL() {
		refLength = len(inURL)
	}
	number, _ = strconv.Atoi(string(o[refLength:]))
	p, err = Ref(o[:refLength]).find(among, number)
	return p, number, err
}
