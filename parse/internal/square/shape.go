package square

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/loose"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sides are those of the boards that are read here.
var sides = []int{4, 6, 8, 12, 16}

// Each function here returns nil for what is not plainly a board of one of the sides.

func usualWidth(rows []row) int {
	return board.Commonest(rows, func(r row) int { return len(r.tokens) })
}

func near(n, to, by int) bool { return n >= to-by && n <= to+by }

func allBoards(findings []board.Finding) bool {
	return len(findings) > 0 && !slices.ContainsFunc(findings, func(f board.Finding) bool { return !f.IsBoard() })
}

func joined(rows []row) (tokens []token) {
	for _, r := range rows {
		tokens = append(tokens, r.tokens...)
	}
	return tokens
}

// without returns rows less some tokens, and less the rows that had no others.
func without(rows []row, drop func(token) bool) (kept []row) {
	for _, r := range rows {
		rest := r
		rest.tokens = slices.DeleteFunc(slices.Clone(r.tokens), drop)
		if len(rest.tokens) > 0 {
			kept = append(kept, rest)
		}
	}
	return kept
}

// readBlock settles which dashes and empty fields are cells, and reads the rest.
func readBlock(rows []row) []board.Finding {
	if len(rows) == 0 || board.Commonest(rows, row.characters) == board.Side && len(rows) >= board.Side {
		return nil
	}
	var dashBlanks, otherBlanks, zeros bool
	for _, r := range rows {
		rule := r.isRule()
		for _, t := range r.tokens {
			holdsADash := strings.Contains(t.text, "-") && t.text != "-1"
			dashBlanks = dashBlanks || !t.dashes && !rule && holdsADash
			otherBlanks = otherBlanks || strings.ContainsAny(t.text, "._*xX?") || t.text == "-1" || board.IsBlankWord(t.text)
			zeros = zeros || t.text == "0" || strings.Contains(t.text, "00")
		}
	}
	lessSpares := without(rows, func(t token) bool { return t.spare })
	if dashBlanks || otherBlanks {
		rows = lessSpares
	}
	findings := readRuled(rows, dashBlanks, otherBlanks || zeros)
	if zeros && !allBoards(findings) && !dashBlanks && !otherBlanks {
		findings = better(findings, readRuled(lessSpares, false, true))
	}
	return findings
}

// better returns the first reading, unless the second is the only one, or the only one without a fault.
func better(first, second []board.Finding) []board.Finding {
	if first == nil || !allBoards(first) && allBoards(second) {
		return second
	}
	return first
}

func readRuled(rows []row, dashBlanks, otherBlanks bool) []board.Finding {
	unruled := without(slices.DeleteFunc(slices.Clone(rows), row.isRule), func(t token) bool { return t.dashes })
	if otherBlanks && !dashBlanks || len(joined(unruled)) == len(joined(rows)) {
		return readRows(unruled)
	}
	width := board.Commonest(slices.DeleteFunc(slices.Clone(rows), row.isRule), row.characters)
	dashed := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.isRule() && r.characters() != width })
	if dashBlanks {
		return better(readRows(dashed), readRows(unruled))
	}
	return better(readRows(unruled), readRows(dashed))
}

// oneToACell reports whether each token is a cell, such as "12", rather than each character.
func oneToACell(rows []row) bool {
	const fewestNumbers = 12 // in a row
	tokens := joined(rows)
	var single, double, fractions int
	for _, t := range tokens {
		switch {
		case t.length() == 1:
			single++
		case len(t.text) == 2:
			double++
		}
		if fraction.MatchString(t.text) {
			fractions++
		}
	}
	padded := single+double == len(tokens) && len(tokens) > board.Cells && usualWidth(rows) >= fewestNumbers
	return 2*single > len(tokens) || padded || fractions == len(tokens)
}

// fraction is a number as numpy and pandas print it.
var fraction = regexp.MustCompile(`^\d\d?\.0?$`)

// intoCells returns rows with a token for each cell.
func intoCells(rows []row) []row {
	if oneToACell(rows) {
		return rows
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		cells := make([]token, 0, r.characters())
		for _, t := range r.tokens {
			for j := range t.text {
				cells = append(cells, token{text: t.text[j : j+1], before: t.before})
				t.before = 0
			}
		}
		rows[i].tokens = cells
	}
	return rows
}

func readRows(rows []row) []board.Finding {
	if len(rows) == 0 {
		return nil
	}
	if len(rows) == 1 {
		return readLine(rows[0])
	}
	cells := intoCells(unlabelled(rows))
	grids := readGrids(cells)
	if grids != nil && usualWidth(cells) != smallest {
		return grids
	}
	lines := readLines(rows)
	switch {
	case allBoards(grids) && arePuzzles(lines):
		return ambiguous(rows[0])
	case grids != nil && !arePuzzles(lines):
		return grids
	case lines != nil:
		return lines
	}
	return readWrapped(cells)
}

func ambiguous(r row) []board.Finding {
	return []board.Finding{r.Complain(board.Fault{Cause: board.Ambiguous})}
}

// fewestClues is the least that a puzzle of any side has.
const fewestClues = 4

// arePuzzles reports whether a reading as several small boards can rival one as a large board.
func arePuzzles(findings []board.Finding) bool {
	sparse := func(f board.Finding) bool { return f.Filled().Len() < fewestClues }
	return allBoards(findings) && !slices.ContainsFunc(findings, sparse)
}

// counts reports whether tokens run 1, 2, 3 or 0, 1, 2 or A, B, C.
func counts(tokens []token) bool {
	for _, alphabet := range []string{fromOne, fromZero, letters} {
		ok := len(tokens) <= len(alphabet)
		for i := 0; ok && i < len(tokens); i++ {
			number := strings.Index(fromZero, alphabet[:1]) + i
			ok = strings.EqualFold(tokens[i].text, alphabet[i:i+1]) || alphabet != letters && tokens[i].text == strconv.Itoa(number)
		}
		if ok {
			return true
		}
	}
	return false
}

// unlabelled takes a header and the rows' labels off one grid.
func unlabelled(rows []row) []row {
	if slices.Contains(sides, len(rows)-1) {
		header := intoCells(without(rows[:1], func(t token) bool { return t.text == "" }))
		if len(header) == 1 && len(header[0].tokens) == len(rows)-1 && counts(header[0].tokens) {
			rows = rows[1:]
		}
	}
	var labels []token
	rest := slices.Clone(rows)
	for i, r := range rows {
		labels, rest[i].tokens = append(labels, r.tokens[0]), r.tokens[1:]
	}
	eightRowsOfNine := len(rows) == board.Side-1 && !mayBeWord(labels[0].text)
	if !eightRowsOfNine && counts(labels) && usualWidth(intoCells(rest)) == len(rows) {
		return rest
	}
	return rows
}

// readGrids reads rows of cells as one grid or several. All must be plain.
func readGrids(rows []row) (findings []board.Finding) {
	side := usualWidth(rows)
	if !slices.Contains(sides, side) {
		return nil
	}
	for len(rows) > 0 {
		n := len(rows)
		gap := slices.IndexFunc(rows[min(n, side-1):min(n, side+2)], func(r row) bool { return r.afterGap })
		if n%side == 0 {
			n = side
		} else if gap >= 0 {
			n = side - 1 + gap
		}
		found := readGrid(rows[:n], side)
		if found == nil {
			return nil
		}
		findings, rows = append(findings, found...), rows[n:]
	}
	return findings
}

func readGrid(rows []row, side int) []board.Finding {
	const mostSlips = 2
	uneven := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.tokens) == side })
	spareRows := 1
	if side > board.Side {
		spareRows = mostSlips
	}
	nineRows := len(rows) == board.Side
	if nineRows || !near(len(rows), side, spareRows) || 2*len(uneven) > len(rows) {
		return nil
	}
	read := spell(joined(rows), side)
	square := len(uneven) == 0 && len(rows) == side
	loneSlip := square && len(read.bad) <= mostSlips && len(read.bad) < read.filled
	if !read.isPlain() && !loneSlip || !square && read.filled == 0 {
		return nil
	}
	for i, r := range rows[:min(len(rows), side)] {
		if len(r.tokens) != side {
			return []board.Finding{r.Complain(board.Fault{Cause: board.RowLength, Side: side, Row: i + 1, Count: len(r.tokens)})}
		}
	}
	if !square { // no one line is at fault, so none is shown
		return []board.Finding{board.Place{Line: rows[0].Line}.Complain(board.Fault{Cause: board.RowCount, Side: side, Count: len(rows)})}
	}
	if rows[0].mayStartWithNumber() && !rows[1].inProse() {
		return ambiguous(rows[0])
	}
	return []board.Finding{read.finding(func(row int) board.Place { return rows[row].Place })}
}

// readLines reads a board to a line. It leaves to package loose the few lines that are none.
func readLines(rows []row) (findings []board.Finding) {
	boards, cells := 0, 0
	found := make([][]board.Finding, len(rows))
	for i, r := range rows {
		found[i] = readLine(r)
		cells += r.characters()
		if allBoards(found[i]) && found[i][0].Doubt == board.Sure {
			boards++
		}
	}
	mayBeWrapped := (boards < len(rows) || len(rows) == 2) && near(cells, board.Cells, board.Box)
	if 2*boards < len(rows) || mayBeWrapped {
		return nil
	}
	for i, r := range rows {
		sharesLine := i > 0 && rows[i-1].Line == r.Line || i+1 < len(rows) && rows[i+1].Line == r.Line
		if found[i] == nil && !sharesLine {
			found[i] = loose.Read(r.Place)
		} else if found[i] == nil && r.characters() >= smallest {
			return nil
		}
		for _, f := range found[i] {
			findings = append(findings, f.Doubted(board.Sure)) // among boards, it was meant as one
		}
	}
	return findings
}

// readWrapped reads a large board that runs over several long lines.
func readWrapped(rows []row) []board.Finding {
	width, all := len(rows[0].tokens), rows[0]
	all.tokens = joined(rows)
	uneven := slices.ContainsFunc(rows[:len(rows)-1], func(r row) bool { return len(r.tokens) != width })
	if uneven || width <= widestRow || len(all.tokens) <= board.Cells+board.Side {
		return nil
	}
	found := readSequence(all)
	if !allBoards(found) || slices.Max(found[0].Digits[:]) <= puzzle.Digit(board.Side) {
		return nil
	}
	return found
}

// split cuts a row wherever a kind of parting stands.
func (r row) split(kind parting) (parts []row) {
	start := 0
	for i := 1; i <= len(r.tokens); i++ {
		if i == len(r.tokens) || r.tokens[i].before&kind != 0 {
			parts = append(parts, row{Place: r.Place, tokens: r.tokens[start:i]})
			start = i
		}
	}
	return parts
}

// readLine reads a line that holds all of a board, or several.
func readLine(written row) []board.Finding {
	r := intoCells([]row{written})[0]
	if isCardNumber(r) {
		return nil
	}
	var byRows []board.Finding
	for _, kind := range []parting{rowEnd, space, delimiter, bar} {
		if parts := r.split(kind); len(parts) > 1 && byRows == nil {
			byRows = readParts(parts)
		}
	}
	whole := readSequence(r)
	switch {
	case allBoards(whole) && len(byRows) > 1 && arePuzzles(byRows):
		return ambiguous(r)
	case allBoards(whole), byRows == nil:
		return whole
	}
	return byRows
}

// readParts reads the parts of a line: rows, or whole boards with perhaps an id and a rating.
func readParts(parts []row) (findings []board.Finding) {
	grids := readGrids(parts)
	inFours := len(parts[0].split(space|delimiter|bar)) == 1 && usualWidth(parts) == fewestInRow
	if inFours && len(grids) == 1 && !allBoards(grids) && onlyDigits(joined(parts)) {
		return nil // a long number
	}
	if grids != nil {
		return grids
	}
	const longestID, mostIDs = 8, 2
	ids, short := 0, false
	for _, part := range parts {
		if len(part.tokens) <= longestID {
			ids++
			continue
		}
		found := readSequence(part)
		if found == nil || isCardNumber(part) {
			return nil
		}
		short = short || len(part.tokens) < board.Cells
		findings = append(findings, found...)
	}
	mayBeClassic := ids > 0 && short && near(len(joined(parts)), board.Cells, board.Side)
	if ids > mostIDs || mayBeClassic || !slices.ContainsFunc(findings, board.Finding.IsBoard) {
		return nil
	}
	return withRegions(findings)
}

// leeway is how many cells a line may lack or have to spare, and still be of a side.
func leeway(side int) int {
	if side > board.Side {
		return side
	}
	return side / board.Box
}

// readSequence reads cells that run on from row to row.
func readSequence(r row) []board.Finding {
	n := len(r.tokens)
	i := slices.IndexFunc(sides, func(side int) bool { return near(n, side*side, leeway(side)) })
	if i < 0 {
		return nil
	}
	side := sides[i]
	read := spell(r.tokens, side)
	switch {
	case !read.isPlain():
		return nil
	case n == side*side && r.mayStartWithNumber():
		return ambiguous(r)
	case n == side*side && isEven(r, side):
		return []board.Finding{read.finding(func(int) board.Place { return r.Place })}
	case n == side*side, read.filled == 0, n < board.Cells/2 && onlyDigits(r.tokens) && (r.inProse() || side == fewestInRow):
		return nil
	case n < side*side:
		return []board.Finding{r.Complain(board.Fault{Cause: board.TooFewCells, Side: side, Count: n})}
	}
	return []board.Finding{r.Complain(board.Fault{Cause: board.TooManyCells, Side: side, Count: n})}
}

// isEven reports whether all that parts a line's cells agrees with rows of a side.
func isEven(r row, side int) bool {
	_, boxWidth, _ := puzzle.Size(side).Box()
	all := func(parts []row, fits func(n int) bool) bool {
		return !slices.ContainsFunc(parts, func(part row) bool { return !fits(len(part.tokens)) })
	}
	groups := r.split(rowEnd | space | delimiter | bar)
	length := len(groups[0].tokens)
	if !all(groups, func(n int) bool { return n == length }) || side%length != 0 && len(groups) > 1 {
		return false
	}
	for _, kind := range []parting{rowEnd, delimiter, bar} {
		parts := r.split(kind)
		usual := usualWidth(parts)
		inBoxes := all(parts, func(n int) bool { return n%boxWidth == 0 }) && usual != board.Side
		splitsRows := kind == rowEnd && usual > boxWidth && !all(parts, func(n int) bool { return n%side == 0 })
		if usual > length && !inBoxes || splitsRows {
			return false
		}
	}
	return true
}

func onlyDigits(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.text == "" || strings.Trim(t.text, "0123456789") != "" })
}

var namesNumber = regexp.MustCompile(`(?i)\b(?:card|visa|phone|tel|call|account|order|iban|tracking)\b|卡号|卡號|电话|電話|\+\d`)

// isCardNumber reports whether 16 digits are called a number, or have a card's
// check digit and are too monotonous for a board. Most hold a 5 or more anyway.
func isCardNumber(r row) bool {
	if len(r.tokens) != smallest || !onlyDigits(r.tokens) || len(r.split(space|delimiter|bar|rowEnd)) == smallest {
		return false
	}
	sum, times := 0, [10]int{}
	for i, t := range r.tokens {
		digit := int(t.text[0] - '0')
		times[digit]++
		sum += digit * (2 - i%2) // Luhn's, for digits below 5
	}
	monotonous := slices.Max(times[1:]) >= smallest/2 || times[0] > smallest-fewestClues
	likeACard := sum%10 == 0 && monotonous && r.tokens[0].text == "4"
	return likeACard || len(r.Text) <= longestNote && namesNumber.MatchString(r.Text)
}
