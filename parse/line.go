package parse

import (
	"slices"
	"strings"
)

// readLine reads a stretch as one or more whole boards: 81 cells, however they are parted.
func readLine(s *stretch) []finding {
	if text := s.characters(); len(text) == 729 && areCandidateSlots(text) {
		return []finding{readCandidateSlots(text, s)}
	}
	// An unbroken board stands alone, whatever id or rating is beside it.
	if slices.ContainsFunc(s.tokens, func(t token) bool { return len(t.text) >= 78 }) {
		var findings []finding
		for _, t := range s.tokens {
			if len(t.text) >= 78 || len(t.text) >= 45 && t.kind == cellToken {
				findings = append(findings, readUnbroken(t, s)...)
			}
		}
		return findings
	}
	tokens := boardTokens(s)
	cells := cellsOfLine(tokens)
	fields := fieldsOfLine(s)
	hasEmptyFields := len(fields) > 60 && slices.ContainsFunc(fields[:len(fields)-1], isVoid) && !writesBlanks(tokens)
	oneLongRow := s.delimiter != '|' || s.whole.bars == 80 || s.whole.bars == 82 // and not a table that lost its line ends
	if len(cells) != 81 && len(fields) == 81 && slices.ContainsFunc(fields, isVoid) && oneLongRow || hasEmptyFields && s.delimiter != '|' {
		cells = cellsByToken(fields)
	} else if hasEmptyFields && !voidsOnlyPartRows(fields) { // a table whose rows cannot be found again
		return []finding{s.complain(Error{Cause: Ambiguous})}
	}
	return readSequence(cells, s)
}

func voidsOnlyPartRows(fields []token) bool {
	cells := 0
	for _, field := range fields {
		if !isVoid(field) {
			cells++
		} else if cells%9 != 0 {
			return false
		}
	}
	return true
}

func cellsOfLine(tokens []token) []cell {
	groups := 0 // threes or nines, as no line of pencil marks is made of
	for _, t := range tokens {
		if c := cellOf(t.text); len(t.text)%3 == 0 && (c.marks || c.bad != "") {
			groups++
		}
	}
	if len(tokens) >= 60 && groups*4 < len(tokens)*3 || holdsBlankWord(tokens) {
		return cellsByToken(tokens)
	}
	return cellsByCharacter(tokens)
}

// fieldsOfLine returns the tokens with empty fields as blanks, less a frame or a last comma.
func fieldsOfLine(s *stretch) []token {
	fields := s.tokens
	framed := s.delimiter == '|' && len(fields) == 83 && isVoid(fields[0]) && isVoid(fields[82])
	if framed {
		return fields[1:82]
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

func readUnbroken(t token, s *stretch) []finding {
	if len(t.text) == 729 && areCandidateSlots(t.text) {
		return []finding{readCandidateSlots(t.text, s)}
	}
	t.text = trimPunctuation(t.text, s.inProse)
	if len(t.text) > manyCells && t.kind == cellToken {
		return []finding{s.complain(Error{Cause: TooManyCells, Count: len(t.text)})}
	}
	cells := t.appendCharacters(nil)
	if len(cells) > 81 && len(cells)%81 == 0 { // nothing shows where one board would end
		return []finding{s.complain(Error{Cause: TooManyCells, Count: len(cells)})}
	}
	findings := readSequence(cells, s)
	for i, f := range findings {
		if f.err == nil && strings.Trim(t.text, "-_*") == "" { // more likely a rule than an empty board
			findings[i].doubt = possible
		}
	}
	return findings
}

// trimPunctuation takes bold, italics and a sentence's end off a board, if the
// board's own blanks are written another way.
func trimPunctuation(text string, inProse bool) string {
	inner := strings.Trim(text, "*_.?")
	if inner == "" {
		return text
	}
	foreign := func(mark string) bool {
		return !strings.Contains(inner, mark) && (strings.ContainsAny(inner, blanks) || inProse && len(inner) == 81)
	}
	for range 2 { // "**…**." and "**….**"
		for _, mark := range []string{"?", "."} {
			if foreign(mark) {
				text = strings.TrimRight(text, mark)
			}
		}
		for _, mark := range []string{"*", "_"} {
			if strings.HasPrefix(text, mark) && strings.HasSuffix(text, mark) && (foreign(mark) || len(inner) == 81) {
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
	if len(others) == len(tokens) || !writesBlanks(others) && len(cellsOfLine(others)) != 81 || strings.Contains(joinTokens(others, ""), "-") {
		return tokens
	}
	var kept []token
	for i := 0; i < len(tokens); i++ {
		end, dashes := i, 0
		for ; end < len(tokens) && isDashes(tokens[end]); end++ {
			dashes += len(tokens[end].text)
		}
		if dashes < 3 {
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
func dropFlattenedLabels(tokens []token) []token {
	for _, stride := range []int{10, 4, 2} { // a label, then cells, threes or a whole row
		header := len(tokens) - 9*stride
		if header < 0 || header > 0 && !isHeader(tokens[:header]) {
			continue
		}
		var labels, cells []token
		for row := range slices.Chunk(tokens[header:], stride) {
			labels, cells = append(labels, row[0]), append(cells, row[1:]...)
			cells[len(cells)-stride+1].before |= slash
		}
		if (areLabels(labels) || areBullets(labels, cells)) && len(cellsOfLine(tokens)) != 81 {
			return cells
		}
	}
	for _, header := range []int{9, 3, 1} {
		if len(tokens) > header && isHeader(tokens[:header]) && len(cellsOfLine(tokens[header:])) == 81 {
			return tokens[header:]
		}
	}
	return tokens
}

// boardTokens returns a line's tokens less rules, labels, and whatever at its
// ends is plainly no cell: the "01" of "Grid 01", a language's name.
func boardTokens(s *stretch) []token {
	tokens := dropDashRules(written(s.tokens))
	if len(tokens) < 5 || len(tokens) > manyCells {
		return tokens
	}
	usual, n := commonest(tokens, func(t token) int { return len(t.text) }), len(tokens)
	inGroups, apart := n < 60, rule
	if len(groupLengths(cellsByToken(tokens), wideSpace)) <= 5 { // then two spaces were a blank line
		apart |= wideSpace
	}
	outside := func(t token, between separator) bool {
		c := cellOf(t.text)
		unlike := usual == 1 && n >= 60 && (c.bad != "" || c.marks || t.text == "--" || between&apart != 0) ||
			inGroups && (usual == 3 && len(t.text) < 3 || usual == 9 && len(t.text) < 7)
		return t.kind == slipToken && (len(t.text) == 1 || len(t.text) != usual && usual < 9) || s.inProse && unlike
	}
	for lead := 0; lead <= 2 && (lead == 0 || outside(tokens[lead-1], tokens[lead].before)); lead++ {
		for trail := 0; trail <= 2 && (trail == 0 || outside(tokens[n-trail], tokens[n-trail].before)); trail++ {
			if board := dropFlattenedLabels(tokens[lead : n-trail]); len(cellsOfLine(board)) == 81 {
				return board
			}
		}
	}
	return dropFlattenedLabels(tokens)
}
