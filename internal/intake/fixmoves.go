package intake

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// movesOn reads moves, and holds them to a board.
func movesOn(rules *puzzle.Rules, text string) (moves []puzzle.Move, err error) {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		isRowInThrees := 3*len(words) == int(rules.Size) && all(words, aTriple().MatchString)
		if isRowInThrees { // it may as well be a row too many
			return nil, notAMove(strings.TrimSpace(line))
		}
	}
	moves, err = parseMovesIn(rules, text)
	for _, move := range moves {
		outside := move.Validate(rules.Size)
		if outside != nil {
			return nil, outside
		}
	}
	return moves, err
}

// parseMovesIn reads moves in a board's own symbols.
func parseMovesIn(rules *puzzle.Rules, text string) ([]puzzle.Move, error) {
	usual := puzzle.Rules{Size: min(rules.Size, puzzle.ClassicSize)}
	if rules.Alphabet() == usual.Alphabet() {
		return parseMoves(text, rules.Size)
	}
	return parseSymbolMoves(text, rules.Alphabet())
}

var (
	startOfCell = pattern(looseCell)
	symbolMove  = pattern(`^r ?(\d\d?) ?c ?(\d\d?)(?:` + assigns + `| +)(\w+|\.)\.?(?: and)?$`)
)

// parseSymbolMoves reads moves such as "r10c12=A" on a board that has letters. There
// the short forms could not be told from the symbols.
func parseSymbolMoves(text, alphabet string) (moves []puzzle.Move, _ error) {
	for part := range strings.SplitSeq(startOfCell().ReplaceAllString(plain(text), "\n$0"), "\n") {
		part = strings.Trim(part, " *-")
		if part == "" || part == "and" {
			continue
		}
		m := symbolMove().FindStringSubmatch(part)
		if m == nil {
			return nil, notAMove(part)
		}
		row, _ := strconv.Atoi(m[1])
		column, _ := strconv.Atoi(m[2])
		digits, known := digitsOf(strings.ToUpper(m[3]), alphabet)
		if !known || min(row, column) < 1 || max(row, column) > puzzle.MaxSize {
			return nil, notAMove(part)
		}
		move := puzzle.Move{Cell: puzzle.CellAt(row, column), Notes: digits}
		if digits.Len() == 1 {
			move.Digit, move.Notes = slices.Collect(digits.All())[0], 0
		}
		moves = append(moves, move)
	}
	if moves == nil {
		return nil, &MoveError{"…"}
	}
	return moves, nil
}

// digitsOf reads symbols, a number past 9, or a blank.
func digitsOf(symbols, alphabet string) (digits puzzle.Digits, known bool) {
	number, _ := strconv.Atoi(symbols)
	if number > int(puzzle.ClassicSize) && number <= len(alphabet) {
		return puzzle.DigitsOf(puzzle.Digit(number)), alphabet[0] == '1'
	}
	for _, symbol := range []byte(symbols) {
		at := strings.IndexByte(alphabet, symbol)
		if at < 0 {
			return 0, slices.Contains([]string{"0", ".", "_"}, symbols)
		}
		digits |= puzzle.DigitsOf(puzzle.Digit(at + 1))
	}
	return digits, digits.Len() == len(symbols)
}
