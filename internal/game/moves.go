package game

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	cellPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)r ?\d+ ?c ?\d`) })
	movePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^r ?([1-9]) ?c ?([1-9])(?: *(?:=|:|->|→|is) *| +)(?:(\d)\.?|[._])$`)
	})
)

// A MoveError refuses text that is no move.
type MoveError struct{ Text string }

func (*MoveError) Error() string { return "not a move" }

func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '`' || unicode.Is(unicode.Cf, r):
			return -1
		case strings.ContainsRune(",;/、。\r\n", r):
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, width.Fold.String(text))
}

// NamesACell reports whether text is meant as moves, and not as a board.
func NamesACell(text string) bool { return cellPattern().MatchString(plain(text)) }

// ParseMoves reads moves such as "r1c3=4, R2C2 7"; 0 erases. Anything else in the text is a *MoveError.
func ParseMoves(text string) (moves []Move, err error) {
	const maxQuoted = 30
	for part := range strings.SplitSeq(cellPattern().ReplaceAllString(plain(text), "\n$0"), "\n") {
		part = strings.TrimSpace(part)
		isFiller := part == "" || part == "and" || part == "-" || part == "*"
		if isFiller {
			continue
		}
		m := movePattern().FindStringSubmatch(strings.TrimSuffix(part, " and"))
		if m == nil {
			quoted := []rune(part)
			return nil, &MoveError{string(quoted[:min(len(quoted), maxQuoted)])}
		}
		digit := cmp.Or(m[3], "0")
		moves = append(moves, Move{Cell: sudoku.CellAt(int(m[1][0]-'0'), int(m[2][0]-'0')), Digit: sudoku.Digit(digit[0] - '0')})
	}
	if moves == nil {
		return nil, &MoveError{"…"}
	}
	return moves, nil
}
