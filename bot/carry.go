package bot

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Checks, hints and solutions store nothing: a position travels in its message.
// A plain board of up to 9×9 and its givens fit a custom ID. Whatever does not (notes,
// unsure cells, rules) is in the message's cargo.

// A boardRef is a position as a custom ID or a menu holds it: a packed board, or
// inCargo and a number. A packed board can do without its cargo, should someone
// remove the embed, but a position with rules of its own must never be taken for classic.
type boardRef string

const inCargo = "-"

// mainBoard is the number in a cargo of the board that the message shows.
const mainBoard = 0

var errNotCarried = errors.New("the message has lost its cargo")

// hasOwnRules reports whether packing a position would make it another puzzle.
func hasOwnRules(p *puzzle.Position) bool { return !playable(p) || p.Prose }

func refOf(p *puzzle.Position, number int) boardRef {
	if hasOwnRules(p) {
		return boardRef(inCargo + strconv.Itoa(number))
	}
	return pack(p)
}

// positionOn finds the position that a reference on a message stands for.
func positionOn(m *discord.Message, ref boardRef, number int) (puzzle.Position, error) {
	carried, isCarried := cargoOf(m)[number]
	if strings.HasPrefix(string(ref), inCargo) {
		if !isCarried {
			return carried, errNotCarried
		}
		return carried, nil
	}
	p, err := unpack(ref)
	if isCarried && carried.Digits == p.Digits {
		return carried, err
	}
	return p, err
}

// A packed board is a number in base 62 whose 81 digits in base 19 are the
// cells: 0 a blank, 1 to 9 a given, 10 to 18 a player's digit. A smaller board
// has fewer, and smallMark and its size in the place of two leading zeros.
const (
	cellStates   = 19
	packedBase   = 62
	packedLength = 58
	smallMark    = "_"
)

func pack(p *puzzle.Position) boardRef {
	var digits []byte
	for c := range p.Size.Cells().All() {
		d := p.Digits[c]
		if d != puzzle.Blank && p.Entered.Has(c) {
			d += 9
		}
		digits = append(digits, "0123456789abcdefghi"[d])
	}
	number, _ := new(big.Int).SetString(string(digits), cellStates)
	text, prefix := number.Text(packedBase), sizePrefix(p.Size)
	return boardRef(prefix + strings.Repeat("0", packedLength-len(prefix+text)) + text)
}

func sizePrefix(size puzzle.Size) string {
	if size == puzzle.ClassicSize {
		return ""
	}
	return smallMark + strconv.Itoa(int(size))
}

func unpack(ref boardRef) (puzzle.Position, error) {
	p := puzzle.Of(sudoku.Board{})
	for _, size := range game.Sizes() {
		if size != puzzle.ClassicSize && strings.HasPrefix(string(ref), sizePrefix(size)) {
			p.Size = size
		}
	}
	cells := slices.Collect(p.Size.Cells().All())
	number, ok := new(big.Int).SetString(strings.TrimPrefix(string(ref), sizePrefix(p.Size)), packedBase)
	wellFormed := ok && len(ref) == packedLength && number.Sign() >= 0
	if !wellFormed || len(number.Text(cellStates)) > len(cells) {
		return puzzle.Position{}, dispatch.ErrUnknown
	}
	digits := number.Text(cellStates)
	for i, char := range digits {
		c := cells[len(cells)-len(digits)+i]
		if char >= 'a' {
			p.Digits[c], p.Entered = puzzle.Digit(char-'a'+1), p.Entered.With(c)
		} else {
			p.Digits[c] = puzzle.Digit(char - '0')
		}
		if int(p.Digits[c]) > int(p.Size) {
			return puzzle.Position{}, dispatch.ErrUnknown
		}
	}
	return p, nil
}
