package intake

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The pieces of a move, in lower case.
const (
	looseCell = `r ?\d+ ?c ?\d`
	rowLabel  = `r(?:ow)? ?`
	assigns   = ` *(?:=|:|->|→|is) *`
	// A triple is a row, a column and a digit.
	triple = `[1-9][1-9]\d`
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + text) })
}

var (
	startOfMove = pattern(looseCell + `|\b[a-j]\d|\b` + rowLabel + `\d`)
	// Notes need a sign, since after a space their digits could be a triple.
	cellMove = pattern(`^(?:r ?([1-9]) ?c ?|([a-j]))([1-9])(?:(?:` + assigns + `| +)(?:(\d)\.?|[._])|` + assigns + `([1-9]{2,9})\.?)$`)
	rowMove  = pattern(`^` + rowLabel + `([1-9])(?: *[=:]| )[ |]*((?:[\d._][ |]*){4,9})$`)
	aTriple  = pattern(`^` + triple + `$`)

	namedCell = pattern(looseCell + `|(?m:^)[ *-]*[a-j][1-9] *=`)
	firstMove = pattern(`^[\s*-]*(?:\d{3}\b|[a-j]\d+\b|c\dr\d|` + rowLabel + `\d+\b)`)
	rowLabels = pattern(`\b` + rowLabel + `(\d)\b`)
)

// A MoveError refuses text that is no move.
type MoveError struct{ Text string }

func (*MoveError) Error() string { return "not a move" }

func notAMove(text string) error {
	const maxQuoted = 30
	quoted := []rune(text)
	return &MoveError{string(quoted[:min(len(quoted), maxQuoted)])}
}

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

// ErrSeveralBoards refuses more than one board in a game.
var ErrSeveralBoards = errors.New("intake: several boards")

// ReadMoves reads what a player typed in a game: moves, or else a whole
// board. The error is a *MoveError, a *parse.Error or ErrSeveralBoards.
func ReadMoves(text string, rules *puzzle.Rules) (moves []puzzle.Move, whole *puzzle.Position, err error) {
	size, game := rules.Size, Sequence{Before: &puzzle.Position{Rules: *rules}}
	boards := game.readLikeBefore(text)
	if len(boards) == 1 {
		return nil, &boards[0], nil
	}
	var sent Submission
	sent.AddText([]byte(text))
	// A 9×9 board in threes is not taken for moves in a smaller game either.
	isMoves := namesACell(text, size) && (sent.Shown.Size != puzzle.ClassicSize || namesACell(text, puzzle.ClassicSize))
	switch {
	case isMoves || sent.Count == 0 && weightOf(sent.Fault.Err) <= onlyWords:
		moves, err = parseMovesIn(rules, text)
		return moves, nil, err
	case sent.Fault != nil:
		return nil, nil, sent.Fault.Err
	case sent.Count > 1:
		return nil, nil, ErrSeveralBoards
	}
	return nil, &sent.Shown.Position, nil
}

// namesACell reports whether text is meant as moves, even with a slip, and not as a board.
// All the rows in order are a board, and so are triples with exactly as many digits as it has cells.
func namesACell(text string, size puzzle.Size) bool {
	everyRow, boardCells := "123456789"[:size], size.Cells().Len()
	boardTriples := boardCells / 3
	// With a row missing, it is still a board that the player should hear about.
	fewestBoardCells := boardCells - int(size)
	text = plain(text)
	if namedCell().MatchString(text) {
		return true
	}
	var labels string
	for _, label := range rowLabels().FindAllStringSubmatch(text, -1) {
		labels += label[1]
	}
	if labels == everyRow {
		return false
	}
	cells := strings.Map(cellSymbol, text)
	isBoard := len(cells) == boardCells || len(cells) == len(everyRow)+boardCells && strings.HasPrefix(cells, everyRow)
	_, err := parseMoves(text, size)
	if err == nil {
		return !isBoard || startOfMove().MatchString(text)
	}
	words, triples := strings.Fields(text), 0
	for _, word := range words {
		if aTriple().MatchString(word) {
			triples++
		}
	}
	manyTriples := triples > boardTriples && 10*triples >= 9*len(words) && !strings.HasPrefix(cells, everyRow)
	return firstMove().MatchString(text) && (len(cells) < fewestBoardCells || manyTriples)
}

// cellSymbol drops what cannot stand for a cell.
func cellSymbol(r rune) rune {
	if strings.ContainsRune("0123456789._", r) {
		return r
	}
	return -1
}

// parseMoves reads moves such as "r1c3=4, A3 4", triples such as "134 227", a row
// such as "r5: 98521.746" and notes such as "r1c2=27". A 0 erases, but in a
// row it leaves the cell as it is. Anything else in the text is a *MoveError.
func parseMoves(text string, size puzzle.Size) (moves []puzzle.Move, err error) {
	for part := range strings.SplitSeq(startOfMove().ReplaceAllString(plain(text), "\n$0"), "\n") {
		part = strings.TrimSpace(part)
		isFiller := part == "" || part == "and" || part == "-" || part == "*"
		if isFiller {
			continue
		}
		more, err := parsePart(strings.TrimSuffix(part, " and"), size)
		if err != nil {
			return nil, err
		}
		moves = append(moves, more...)
	}
	if moves == nil {
		return nil, &MoveError{"…"}
	}
	return moves, nil
}

func parsePart(part string, size puzzle.Size) ([]puzzle.Move, error) {
	if m := rowMove().FindStringSubmatch(part); m != nil {
		cells := strings.Map(cellSymbol, m[2])
		if len(cells) != int(size) {
			return nil, notAMove(part)
		}
		return movesOfRow(number(m[1][0]), cells), nil
	}
	m := cellMove().FindStringSubmatch(part)
	if m == nil {
		return parseTriples(part)
	}
	row, column, digit, noted := cmp.Or(m[1], m[2]), m[3], cmp.Or(m[4], "0"), m[5]
	move := puzzle.Move{Cell: puzzle.CellAt(number(row[0]), number(column[0])), Digit: puzzle.Digit(number(digit[0]))}
	for _, note := range []byte(noted) {
		move.Notes |= puzzle.DigitsOf(puzzle.Digit(number(note)))
	}
	if move.Notes.Len() != len(noted) { // "44" is more likely a key pressed twice
		return nil, notAMove(part)
	}
	return []puzzle.Move{move}, nil
}

// number reads a digit, or a row's letter. Those who skip I call the ninth row J.
func number(symbol byte) int {
	letter := unicode.ToLower(rune(symbol))
	if letter >= 'a' {
		return min(int(letter-'a')+1, 9)
	}
	return int(symbol - '0')
}

func movesOfRow(row int, cells string) (moves []puzzle.Move) {
	for i, symbol := range []byte(cells) {
		if '1' <= symbol && symbol <= '9' {
			moves = append(moves, puzzle.Move{Cell: puzzle.CellAt(row, i+1), Digit: puzzle.Digit(number(symbol))})
		}
	}
	return moves
}

func parseTriples(part string) (moves []puzzle.Move, err error) {
	for word := range strings.FieldsSeq(strings.TrimPrefix(part, "- ")) {
		switch {
		case aTriple().MatchString(word):
			moves = append(moves, puzzle.Move{Cell: puzzle.CellAt(number(word[0]), number(word[1])), Digit: puzzle.Digit(number(word[2]))})
		case moves == nil:
			return nil, notAMove(part)
		case word != "and":
			return nil, notAMove(word)
		}
	}
	return moves, nil
}
