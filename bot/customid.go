package bot

import (
	"math/big"
	"strings"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A customID is "1/action/argument/…", in at most 100 characters. Buttons
// outlive releases, so this is a public format: what version 1 means never changes.
type customID string

const customIDVersion = "1"

// An action names the handler of a button, a menu or a modal.
type action string

func (a action) with(args ...string) customID {
	return customID(strings.Join(append([]string{customIDVersion, string(a)}, args...), "/"))
}

func (id customID) split() (a action, args []string) {
	parts := strings.Split(string(id), "/")
	if len(parts) < 2 || parts[0] != customIDVersion {
		return "", nil
	}
	return action(parts[1]), parts[2:]
}

// A packed board is a number in base 62 whose 81 digits in base 19 are the
// cells: 0 a blank, 1 to 9 a given, 10 to 18 a player's digit.
const (
	cellStates   = 19
	packedLength = 58
)

func pack(reading parse.Reading) string {
	digits := make([]byte, len(reading.Board))
	for c, d := range reading.Board {
		if d != sudoku.Blank && reading.Entered.Has(sudoku.Cell(c)) {
			d += 9
		}
		digits[c] = "0123456789abcdefghi"[d]
	}
	number, _ := new(big.Int).SetString(string(digits), cellStates)
	text := number.Text(62)
	return strings.Repeat("0", packedLength-len(text)) + text
}

func unpack(text string) (reading parse.Reading, err error) {
	number, ok := new(big.Int).SetString(text, 62)
	if !ok || len(text) != packedLength || number.Sign() < 0 || len(number.Text(cellStates)) > len(reading.Board) {
		return reading, errUnknown
	}
	digits := number.Text(cellStates)
	for i, char := range digits {
		c := sudoku.Cell(len(reading.Board) - len(digits) + i)
		if char >= 'a' {
			reading.Board[c], reading.Entered = sudoku.Digit(char-'a'+1), reading.Entered.With(c)
		} else {
			reading.Board[c] = sudoku.Digit(char - '0')
		}
	}
	return reading, nil
}
