package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readLine reads a stretch as one or more whole boards: 81 cells, however they are parted.
func readLine(s *stretch) []board.Finding {
	if slots, ok := board.Slots(s.characters()); ok {
		return one(s.place().Read(slots))
	}
	// An unbroken board stands alone, whatever id or rating is beside it.
	if slices.ContainsFunc(s.tokens, isUnbroken) {
		var findings []board.Finding
		for _, t := range s.tokens {
			if isUnbroken(t) || len(t.text) >= mostOfABoard && t.kind == cellToken {
				findings = append(findings, readUnbroken(t, s)...)
			}
		}
		return findings
	}
	tokens, fields := boardTokens(s), fieldsOfLine(s)
	cells := cellsOfLine(tokens)
	table := s.delimiter == '|'
	onlyFieldsFit := len(cells) != whole && len(fields) == whole
	blanksAreEmpty := len(fields) > fewestSeparate && slices.ContainsFunc(fields[:len(fields)-1], isVoid) && !writesBlanks(tokens)
	numberFillsGap := len(cells) == whole && s.mayStartWithNumber() && len(tokens) == len(s.tokens) && len(tokens) > fewestSeparate
	switch {
	case onlyFieldsFit, blanksAreEmpty && !table:
		cells = cellsByToken(fields)
	case blanksAreEmpty && !voidsOnlyPartRows(fields), numberFillsGap:
		return one(s.ambiguous())
	}
	return readSequence(cells, s)
}

func isUnbroken(t token) bool { return len(t.text) >= nearlyABoard }

func voidsOnlyPartRows(fields []token) bool {
	cells := 0
	for _, field := range fields {
		if !isVoid(field) {
			cells++
		} else if cells%side != 0 {
			return false
		}
	}
	return true
}

func cellsOfLine(tokens []token) []cell {
	groups := board.Count(tokens, func(t token) bool { // threes or nines, as no line of pencil marks is made of
		c := board.CellOf(t.text)
		return len(t.text)%board.Box == 0 && (c.Notes != 0 || c.Bad != "")
	})
	mostlyGroups := groups*4 >= len(tokens)*3
	if len(tokens) >= fewestSeparate && !mostlyGroups {
		return cellsByToken(tokens)
	}
	return cellsByCharacter(tokens)
}

// fieldsOfLine returns the tokens with empty fields as blanks, less a frame or a last comma.
func fieldsOfLine(s *stretch) []token {
	fields := s.tokens
	framed := s.delimiter == '|' && len(fields) == whole+2 && isVoid(fields[0]) && isVoid(fields[whole+1])
	if framed {
		return fields[1 : whole+1]
	}
	if s.bracketed && len(fields) == whole+1 && isVoid(fields[whole]) {
		return fields[:whole]
	}
	if writesBlanks(fields) {
		for len(fields) > 0 && isVoid(fields[0]) {
			fields = fields[1:]
		}
		for len(fields) > 0 && isVoid(fields[len(fields)-1]) {
			fields = fields[:len(fields)-1]
		}
	}
	return fields
}

func readUnbroken(t token, s *stretch) []board.Finding {
	if slots, ok := board.Slots(t.text); ok {
		return one(s.place().Read(slots))
	}
	t.text = trimPunctuation(t.text, s.inProse)
	if len(t.text) > manyCells && t.kind == cellToken {
		return one(s.complain(board.Fault{Cause: board.TooManyCells, Count: len(t.text)}))
	}
	cells := t.appendCharacters(nil)
	if len(cells) > whole && len(cells)%whole == 0 { // nothing shows where one board would end
		return one(s.complain(board.Fault{Cause: board.TooManyCells, Count: len(cells)}))
	}
	findings := readSequence(cells, s)
	for i, f := range findings {
		if f.Fault == nil && strings.Trim(t.text, "-_*") == "" { // more likely a rule than an empty board
			findings[i].Doubt = board.Possible
		}
	}
	return findings
}

// trimPunctuation takes bold, italics and a sentence's end off a board, if the
// board's own blanks are written another way.
func trimPunctuation(text string, inProse bool) string {
	inner := strings.Trim(text, "*_.?")
	foreign := func(mark string) bool {
		return !strings.Contains(inner, mark) && (strings.ContainsAny(inner, board.Blanks) || inProse && isSquare(len(inner)))
	}
	for range 2 { // "**…**." and "**….**"
		for _, mark := range []string{"?", "."} {
			if foreign(mark) {
				text = strings.TrimRight(text, mark)
			}
		}
		for _, mark := range []string{"*", "_"} {
			if strings.HasPrefix(text, mark) && strings.HasSuffix(text, mark) && foreign(mark) {
				text = strings.Trim(text, mark)
			}
		}
	}
	return text
}

// dropDashRules drops runs of dashes from a board whose blanks are not dashes.
func dropDashRules(tokens []token) []token {
	isDashes := func(t token) bool { return strings.Trim(t.text, "-") == "" }
	others := slices.DeleteFunc(slices.Clone(tokens), isDashes)
	if len(others) == len(tokens) {
		return tokens
	}
	needsDashes := !writesBlanks(others) && len(cellsOfLine(others)) != whole
	if needsDashes || strings.Contains(joinTokens(others, ""), "-") {
		return tokens
	}
	var kept []token
	for i := 0; i < len(tokens); i++ {
		end, dashes := i, 0
		for ; end < len(tokens) && isDashes(tokens[end]); end++ {
			dashes += len(tokens[end].text)
		}
		if dashes < board.Box {
			kept = append(kept, tokens[i])
		} else {
			i = end - 1
		}
	}
	if slices.ContainsFunc(kept, isDashes) && !writesBlanks(others) {
		return tokens // dashes are its blanks after all
	}
	return kept
}

// dropFlattenedLabels drops the header and the row labels of a grid that lost its line ends.
func (s shape) dropFlattenedLabels(tokens []token) []token {
	boxes, _, _ := puzzle.Size(s.side).Box() // in a row
	isWhole := func(tokens []token) bool {
		if s.spelt {
			return len(tokens) == s.side*s.side || len(joinTokens(tokens, "")) == s.side*s.side
		}
		return len(cellsOfLine(tokens)) == whole
	}
	for _, stride := range []int{1 + s.side, 1 + boxes, 1 + 1} { // a label, then cells, boxes or a whole row
		header := len(tokens) - s.side*stride
		if header < 0 || header > 0 && !isHeader(tokens[:header], s.side) {
			continue
		}
		var labels, cells []token
		for row := range slices.Chunk(tokens[header:], stride) {
			labels, cells = append(labels, row[0]), append(cells, row[1:]...)
			cells[len(cells)-stride+1].before |= slash
		}
		if (areLabels(labels) || areBullets(labels, cells)) && !isWhole(tokens) {
			return cells
		}
	}
	for _, header := range []int{s.side, boxes, 1} {
		if len(tokens) > header && isHeader(tokens[:header], s.side) && isWhole(tokens[header:]) {
			return tokens[header:]
		}
	}
	return tokens
}

// boardTokens returns a line's tokens less rules, labels, and whatever at its
// ends is plainly no cell: the "01" of "Grid 01", a language's name.
func boardTokens(s *stretch) []token {
	const mostOutside = 2 // tokens at either end
	tokens := dropDashRules(written(s.tokens))
	n := len(tokens)
	if n <= 2*mostOutside || n > manyCells {
		return tokens
	}
	outside := outsiderTest(tokens, s.inProse)
	mostLead, mostTrail := 0, 0
	for mostLead < mostOutside && outside(tokens[mostLead], tokens[mostLead+1].before) {
		mostLead++
	}
	for mostTrail < mostOutside && outside(tokens[n-1-mostTrail], tokens[n-1-mostTrail].before) {
		mostTrail++
	}
	for lead := range mostLead + 1 {
		for trail := range mostTrail + 1 {
			if inner := classic.dropFlattenedLabels(tokens[lead : n-trail]); len(cellsOfLine(inner)) == whole {
				return inner
			}
		}
	}
	return classic.dropFlattenedLabels(tokens)
}

// outsiderTest returns a test of whether a token at an end of the line, with what parts it from the rest, is unlike the rest.
func outsiderTest(tokens []token, inProse bool) func(token, separator) bool {
	usual := board.Commonest(tokens, func(t token) int { return len(t.text) })
	apart := rule
	if len(groupLengths(cellsByToken(tokens), wideSpace)) <= board.Box+2 { // bands and two ends: two spaces were a blank line
		apart |= wideSpace
	}
	return func(t token, between separator) bool {
		oddSlip := t.kind == slipToken && len(t.text) == 1
		if oddSlip || !inProse {
			return oddSlip
		}
		if len(tokens) < fewestSeparate {
			return usual == board.Box && len(t.text) < usual || usual == side && len(t.text) < nearlyARow
		}
		c := board.CellOf(t.text)
		noSingleCell := c.Bad != "" || c.Notes != 0 || t.text == "--"
		return usual == 1 && (noSingleCell || between&apart != 0)
	}
}
