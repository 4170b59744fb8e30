package intake

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Editable writes a board as it is easiest to change in a text box: a line to a row, a space between boxes, and its cages below.
func Editable(p *puzzle.Position) string {
	const mostWithCages = 3000 // of a text box's 4,000 characters
	rows, cages := editableRows(p)+doubtedRegions(p), ""
	for _, rule := range p.Extra {
		if rule.Name != puzzle.KillerCage {
			continue
		}
		sum := "?"
		if rule.Value != 0 {
			sum = strconv.Itoa(rule.Value)
		}
		cages += "\n" + sum + ":"
		for _, c := range rule.Cells {
			cages += " " + c.String()
		}
	}
	// A list of the cages that were read would pass for all of them.
	if cages == "" || len(rows+cages) > mostWithCages || slices.Contains(p.Unchecked, puzzle.KillerCage) {
		return rows
	}
	return rows + "\n" + cages
}

// doubtedRegions maps the regions of a picture, a letter to each, where one of them may be misread.
func doubtedRegions(p *puzzle.Position) string {
	if p.Regions == nil || p.Unsure.Empty() || slices.Contains(p.Unchecked, puzzle.Jigsaw) {
		return ""
	}
	text := "\n"
	for c := range p.Size.Cells().All() {
		if c.Column() == 1 {
			text += "\n"
		}
		text += string(rune('a' + slices.IndexFunc(p.Regions, func(region puzzle.Cells) bool { return region.Has(c) })))
	}
	return text
}

func editableRows(p *puzzle.Position) string {
	_, boxWidth, boxed := p.Size.Box()
	if !boxed || p.Regions != nil {
		boxWidth = int(p.Size)
	}
	var rows [][]byte
	for row := range slices.Chunk([]byte(p.String()), int(p.Size)) {
		rows = append(rows, bytes.Join(slices.Collect(slices.Chunk(row, boxWidth)), []byte(" ")))
	}
	return string(bytes.Join(rows, []byte("\n")))
}

// A Fix is what was typed to mend a board: the board, moves, or both.
type Fix struct{ typed, board, moves string }

// IsOnlyMoves reports whether f needs the digits of the board before it.
func (f Fix) IsOnlyMoves() bool { return f.moves != "" && strings.TrimSpace(f.board) == "" }

// cellNamed finds the start of a move, even one with a slip, but not inside a link.
var cellNamed = pattern(`(?:^|[\s,;:(、。])[\d.*` + "`" + `-]*?(` + looseCell + `|c\d+ ?r\d|[a-j][1-9]` + assigns + `\d)`)

// mostFixLines bounds the search for where a board ends: the tallest grid, and the moves below it.
const mostFixLines = 60

// ReadFix parts the moves of a text from its board. Where there is no board Before, the text is
// a refused message, and a cell that its prose names is no move.
func (s *Sequence) ReadFix(text string) (fix Fix) {
	fix.typed = text
	var rest []string
	amidEditable := s.holdsEditable(text)
	for line := range strings.Lines(text) {
		folded := width.Fold.String(line)
		if parse.IsCage(folded) { // it stays with the line above, and so starts no moves
			last := max(len(rest)-1, 0)
			rest = append(rest[:last], strings.Join(rest[last:], "")+line)
			continue
		}
		if s.isStray(folded, amidEditable) {
			fix.moves += "\n" + folded
			continue
		}
		at := cellNamed().FindStringSubmatchIndex(folded)
		isProse := at != nil && s.Before == nil && strings.Trim(folded[:at[2]], "0123456789.|*`- \t") != ""
		if at != nil && !isProse {
			line, fix.moves = folded[:at[2]]+"\n", fix.moves+"\n"+folded[at[2]:]
		}
		rest = append(rest, line)
	}
	for i := range min(len(rest), mostFixLines) {
		if !firstMove().MatchString(plain(rest[i])) {
			continue
		}
		board, tail := strings.Join(rest[:i], ""), strings.Join(rest[i:], "")
		size := s.sizeOf(board)
		if size != 0 && areShortMoves(withoutCages(tail), size) {
			return Fix{text, board, tail + fix.moves}
		}
	}
	fix.board = strings.Join(rest, "")
	if fix.moves != "" && !strings.ContainsAny(plain(fix.board), "0123456789.") { // only the words that led up to them
		return Fix{typed: text, moves: text}
	}
	return fix
}

// holdsEditable reports whether text still has the rows of the board Before, laid out as Editable does.
func (s *Sequence) holdsEditable(text string) bool {
	if s.Before == nil {
		return false
	}
	shape := func(row string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune(s.Before.Alphabet()+"0", r) {
				return '.'
			}
			return r
		}, strings.TrimSpace(row))
	}
	first, _, _ := strings.Cut(editableRows(s.Before), "\n")
	rows := 0
	for line := range strings.Lines(text) {
		if shape(line) == shape(first) {
			rows++
		}
	}
	return rows > 0 && rows%int(s.Before.Size) == 0
}

var (
	threeNumbers = pattern(`^[\s(]*\d[\s,)=:]+\d[\s,)=:]+\d\s*$`)
	// aRemark has a digit, but less than a row of them, and no web address.
	aRemark = pattern(`^[^\d/]*(?:\d[^\d/]*){1,3}$`)
)

// isStray reports whether a line must be meant as a correction, though the reader of boards would pass over it.
// Beside the rows that we prefilled, the user typed it; beside a pasted board, it may be a title.
func (s *Sequence) isStray(line string, amidEditable bool) bool {
	line = strings.TrimSpace(line)
	hasBlanks := strings.Count(line, ".") > 1
	isRow := s.Before != nil && len(strings.Map(cellSymbol, line)) == int(s.Before.Size)
	isRemark := aRemark().MatchString(line) && !hasBlanks && !isRow && s.Before != nil && s.Before.Size <= puzzle.ClassicSize
	return amidEditable && (isRemark || rowMove().MatchString(line)) || s.Before != nil && !isRow && threeNumbers().MatchString(line)
}

// sizeOf returns the size of the board that moves after some text would change, or 0 if the text is no whole board.
func (s *Sequence) sizeOf(text string) puzzle.Size {
	if strings.TrimSpace(text) == "" && s.Before != nil {
		return s.Before.Size
	}
	if s.readLikeBefore(text) != nil {
		return s.Before.Size
	}
	for found := range parse.Positions(strings.NewReader(text)) {
		return found.Size
	}
	return 0
}

// areShortMoves reports whether text is meant as moves that name no cell. A board in threes, even with a row lost, is not.
func areShortMoves(text string, size puzzle.Size) bool {
	if size > puzzle.ClassicSize {
		return false
	}
	isMostOfABoard := 2*len(strings.Map(cellSymbol, plain(text))) > size.Cells().Len()
	return namesACell(text, size) && (!isMostOfABoard || startOfMove().MatchString(text))
}

// AddFix adds a fix's boards. Its moves wait for MakeMoves, since the board may yet come in a file.
func (s *Submission) AddFix(fix Fix) {
	if fix.IsOnlyMoves() && s.Before != nil {
		s.Shown.Position, s.Count, s.First = *s.Before, 1, 1
		return
	}
	boards := s.readLikeBefore(fix.board)
	for _, p := range boards {
		cages, err := cagesIn(fix.board, p.Size)
		if unreadable, ok := errors.AsType[*parse.Error](err); ok {
			s.AddFault(unreadable, nil)
			break
		}
		p.Extra = cages
		s.add(Board{Found: parse.Found{Position: p}})
	}
	if boards == nil {
		s.AddText([]byte(fix.board))
	}
	if s.Fault != nil {
		s.Fault.Text = fix.typed
	}
}

func withoutCages(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), parse.IsCage), "\n")
}

// cagesIn reads the cages of a text as those of an empty board, which stands in its first line.
func cagesIn(text string, size puzzle.Size) ([]puzzle.Rule, error) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !parse.IsCage(line) {
			lines[i] = ""
		}
	}
	lines[0] = strings.Repeat(".", size.Cells().Len()) + " " + lines[0]
	for found, err := range parse.Positions(strings.NewReader(strings.Join(lines, "\n"))) {
		return found.Extra, err
	}
	return nil, nil
}

// readLikeBefore reads boards of another size in the symbols of the board Before, which their text alone may not tell.
func (s *Sequence) readLikeBefore(text string) (boards []puzzle.Position) {
	if s.Before == nil || s.Before.Size == puzzle.ClassicSize && s.Before.Symbols == "" {
		return nil
	}
	const mostBoards = 2 // the prefilled one and an attempt
	cells, alphabet := slices.Collect(s.Before.Size.Cells().All()), s.Before.Alphabet()
	symbols := []byte(strings.ToUpper(strings.Join(strings.Fields(withoutCages(text)), "")))
	if len(symbols)%len(cells) != 0 || len(symbols) > mostBoards*len(cells) {
		return nil
	}
	for board := range slices.Chunk(symbols, len(cells)) {
		p := puzzle.Position{Rules: puzzle.Rules{Size: s.Before.Size, Symbols: s.Before.Symbols}}
		for i, symbol := range board {
			p.Digits[cells[i]] = puzzle.Digit(strings.IndexByte(alphabet, symbol) + 1)
			if p.Digits[cells[i]] == puzzle.Blank && symbol != '.' && symbol != '0' {
				return nil
			}
		}
		boards = append(boards, p)
	}
	return boards
}

// MakeMoves makes a fix's moves on its last board, or none of them. The error is a *MoveError or a *puzzle.OutsideError.
func (s *Submission) MakeMoves(fix Fix) error {
	if fix.moves == "" {
		return nil
	}
	p := &s.Shown.Position
	if last := s.last(); last != nil && last.Err == nil { // the one above them
		p = &last.Position
	}
	moves, err := movesOn(&p.Rules, fix.moves)
	if err != nil {
		return err
	}
	areEntries := knowsGivens(p)
	notes := puzzle.Notes{}
	maps.Copy(notes, p.Notes)
	for _, move := range moves {
		c := move.Cell
		if move.Digit == puzzle.Blank {
			p.Entered = p.Entered.Without(c)
		} else if areEntries && p.Digits[c] == puzzle.Blank {
			p.Entered = p.Entered.With(c)
		}
		p.Digits[c], p.Unsure, notes[c] = move.Digit, p.Unsure.Without(c).Or(p.UnsureRules), move.Notes
	}
	maps.DeleteFunc(notes, func(_ puzzle.Cell, digits puzzle.Digits) bool { return digits == 0 })
	p.Notes = notes
	return nil
}

// Reread returns p with what an unsure cell of its picture really holds. Unlike a move, a blank keeps its notes.
func Reread(p puzzle.Position, c puzzle.Cell, d puzzle.Digit) puzzle.Position {
	if d == puzzle.Blank {
		p.Entered = p.Entered.Without(c)
	} else {
		p.Notes = maps.Clone(p.Notes)
		delete(p.Notes, c)
	}
	// Where givens are told apart, a digit that was not seen must not pass for one.
	if d != puzzle.Blank && p.Digits[c] == puzzle.Blank && !p.Entered.Empty() {
		p.Entered = p.Entered.With(c)
	}
	p.Digits[c], p.Unsure = d, p.Unsure.Without(c).Or(p.UnsureRules)
	return p
}
