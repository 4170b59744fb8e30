package parse

import (
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

var linkPattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		rest = `[^\s<>"'()\[\]|,` + "`" + `\x{80}-\x{10ffff}]*`
		// A "+" in f-puzzles data may have become a space, so the data runs on over spaces.
		packed  = `(?:[?&]load=|[/=]fpuz)[A-Za-z0-9+/%_ -]*`
		address = `(?i:https?://|www\.|(?:sudokupad\.app|sudoku\.coach|sudokuexchange\.com|f-puzzles\.com|sudokuwiki\.org)/)`
		code    = `\bSCv\d+_32_\w*|\bS9B[0-9a-z]{20,}|\b(?:\dx\d[xk]*|\d+j[xk]*):[a-z0-9_,\\]{4,}`
	)
	return regexp.MustCompile(address + `(?:[\w./?&=-]{0,80}?` + packed + `|` + rest + `)|` + code)
})

// splitAtLinks yields each link or program's code with the text before it, and last the text that remains.
func splitAtLinks(line string) iter.Seq2[string, string] {
	return func(yield func(text, link string) bool) {
		mayHoldLink := slices.ContainsFunc([]string{":", "www.", "udoku", "puzzles", "SCv", "S9B"},
			func(sign string) bool { return strings.Contains(line, sign) })
		for mayHoldLink {
			at := linkPattern().FindStringIndex(line)
			if at == nil {
				break
			}
			link := line[at[0]:at[1]]
			if strings.HasPrefix(line[at[1]:], "://") { // the data ran on into the next link
				link = link[:max(len("www."), strings.LastIndexByte(link, ' '))]
			}
			if !yield(line[:at[0]], link) {
				return
			}
			rest := line[at[0]+len(link):]
			if space := strings.IndexByte(link, ' '); space >= 0 && !strings.HasPrefix(rest, "=") {
				rest = trimPackedWords(line[at[0]+space:]) // what it ran on over may be prose or a board
			}
			line = rest
		}
		yield(line, "")
	}
}

// trimPackedWords drops the words at the start of text that look like Base64.
func trimPackedWords(text string) string {
	for {
		word, rest, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
		if !strings.ContainsAny(word, "ABCDEFGHIJKLMNOPQRSTUVWYZ") || strings.ContainsAny(word, ":.") {
			return text
		}
		text = rest
	}
}

// readLink decodes a link that carries its board.
func readLink(link string, at *stretch) []finding {
	text := strings.ReplaceAll(link, `\`, "")
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	for _, marker := range []string{"load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"} {
		if _, data, ok := strings.Cut(text, marker); ok && (marker != "load=" || strings.HasPrefix(data, "N4") || strings.Contains(text, "f-puzzles")) {
			return []finding{readFPuzzles(data, at)}
		}
	}
	var findings []finding
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("/?&=#", r) })
	for i, part := range parts {
		shortCode := i > 0 && parts[i-1] == "s" && strings.Contains(text, "sudokuexchange")
		findings = append(findings, readLinkPart(part, shortCode, at)...)
	}
	if len(findings) == 0 { // it may only be where a board in the same text came from
		return []finding{at.complain(Error{Cause: LinkNeedsFetch}).withDoubt(likely)}
	}
	path, _, _ := strings.Cut(strings.ToLower(text), "?")
	jigsaw := strings.Contains(path, "/") && strings.Contains(path, "jigsaw")
	variant := strings.Contains(path, "killer") || strings.Contains(path, "sudokux.")
	for i, f := range findings {
		if jigsaw {
			findings[i] = at.complain(Error{Cause: Size, Detail: Jigsaw})
		} else if variant {
			findings[i].Variant = f.err == nil
		}
	}
	return findings
}

func readLinkPart(part string, shortCode bool, at *stretch) []finding {
	code := strings.TrimRight(part, ".!*_~:;")
	params, description, solo := strings.Cut(code, ":")
	switch {
	case len(part) >= 30 && kindOf(strings.TrimRight(part, "!~:;")) == cellToken:
		return readUnbroken(token{text: trimClosingMarks(part)}, at)
	case strings.HasPrefix(code, "SCv"):
		return []finding{readCoachState(code, at)}
	case strings.HasPrefix(code, "S9B"):
		return []finding{readWikiCode(code[len("S9B"):], at)}
	case strings.HasPrefix(code, "scf") && len(code) > 12:
		return []finding{readShortCode(code[len("scf"):], at)}
	case shortCode:
		return []finding{readShortCode(code, at)}
	case solo && soloParams().MatchString(params):
		return []finding{readSolo(params, description, at)}
	}
	return nil
}

// trimClosingMarks drops the end of a sentence or of bold text that a link has swallowed.
func trimClosingMarks(cells string) string {
	cells = strings.TrimRight(cells, "!~:;")
	if len(cells) > 81 && !strings.ContainsAny(cells[:81], cells[81:]) && strings.Trim(cells[81:], ".*_") == "" {
		return cells[:81]
	}
	return cells
}

func brokenLink(at *stretch) finding { return at.complain(Error{Cause: NoBoard, Detail: BrokenLink}) }

func readLinkCells(cells []cell, at *stretch) finding {
	if len(cells) != 81 {
		return brokenLink(at)
	}
	return readCells(cells, at)
}

// readShortCode reads the code of Sudoku Exchange and SudokuPad: each character is a cell and up to five blanks.
func readShortCode(code string, at *stretch) finding {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	var cells []cell
	for _, r := range code {
		n := strings.IndexRune(alphabet, r)
		if n < 0 || len(cells) > 81 {
			return brokenLink(at)
		}
		cells = append(append(cells, cellOf(strconv.Itoa(n%10))), make([]cell, n/10)...)
	}
	return readLinkCells(cells, at)
}

// readWikiCode reads SudokuWiki's two base-36 characters a cell.
func readWikiCode(code string, at *stretch) finding {
	if len(code) != 2*81 {
		return brokenLink(at)
	}
	cells := make([]cell, 81)
	for i := range cells {
		n, err := strconv.ParseUint(code[2*i:2*i+2], 36, 16)
		switch {
		case err != nil:
			return brokenLink(at)
		case n <= 9:
			cells[i] = cellOf(strconv.Itoa(int(n)))
		case n <= 18:
			cells[i] = cellOf("u" + strconv.Itoa(int(n-9)))
		default:
			cells[i].marks = true
		}
	}
	return readCells(cells, at)
}

var soloParams = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(\d)x(\d)|\d+j)[xk]*$`) })

// readSolo reads a game ID of Simon Tatham's Solo.
func readSolo(params, description string, at *stretch) finding {
	if strings.Contains(params, "j") {
		return at.complain(Error{Cause: Size, Detail: Jigsaw})
	}
	if side := int(params[0]-'0') * int(params[2]-'0'); params[:3] != "3x3" {
		return at.complain(Error{Cause: Size, Count: side})
	}
	description, _, _ = strings.Cut(description, ",") // cages follow
	var cells []cell
	for _, r := range description {
		switch {
		case len(cells) > 81:
		case r >= 'a' && r <= 'z':
			cells = append(cells, make([]cell, r-'a'+1)...)
		case r != '_':
			cells = append(cells, cellOf(string(r)))
		}
	}
	f := readLinkCells(cells, at)
	f.Variant = len(params) > len("3x3")
	return f
}
