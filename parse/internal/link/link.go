// Package link finds links and programs' codes in a line, and decodes those
// that carry a board. Each site has a file. Nothing is ever fetched.
package link

import (
	"iter"
	"net/url"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// The parts of linkPattern.
const (
	restOfLink = `[^\s<>"'()\[\]|,\x60\x{80}-\x{10ffff}]*`
	shortPath  = `[\w./?&=-]{0,80}?`
	// A "+" in f-puzzles data may have become a space, so the data runs on over spaces.
	packedData = `(?:[?&]load=|[/=]fpuz|[/=](?:scl|ctc)N)[A-Za-z0-9+/%_ -]*`
	// The title after a SudokuPad code may hold any character.
	titledCode  = `[/=]scf\w+\\?\*[^\s<>"|\x60]*`
	startOfLink = `(?i:https?://|www\.|(?:sudokupad\.app|(?:app\.)?crackingthecryptic\.com|sudoku\.coach|sudokuexchange\.com|f-puzzles\.com|sudokuwiki\.org|puzz\.link|pzv\.jp)/)`
	bareCode    = `\bSCv\d+_32_\w*|\bSCv[1-6]_[\w()\[\]-]{6,}|\bS9B[0-9a-z]{20,}|\b(?:\dx\d[xk]*|\d+j[xk]*):[a-z0-9_,\\]{4,}`
)

var linkPattern = text.Lazy(startOfLink + `(?:` + shortPath + packedData + `|` + shortPath + titledCode + `|` + restOfLink + `)|` + bareCode)

// Split yields each link or program's code with the text before it, and last the text that remains.
func Split(line string) iter.Seq2[string, string] {
	return func(yield func(before, link string) bool) {
		mayHoldLink := text.Holds(line, ":", "www.", "udoku", "puzzles", "SCv", "S9B")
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

// An address is a link, unescaped and cut into the words of its path and query.
type address struct {
	board.Place
	text  string
	parts []string
}

// A site reads the links that are its own, and returns nil for any other.
type site func(address) *draft

var sites = []site{readFPuzzles, readSudokuPad, readSCF, readCoach, readWiki, readExchange, readPuzzLink, readSolo}

func addressOf(at board.Place) address {
	a := address{Place: at, text: strings.ReplaceAll(at.Text, `\`, "")}
	unescaped, err := url.PathUnescape(a.text)
	if err == nil {
		a.text = unescaped
	}
	a.parts = strings.FieldsFunc(a.text, func(r rune) bool { return strings.ContainsRune("/?&=#", r) })
	return a
}

// Read decodes a link that carries its board.
func Read(at board.Place) []board.Finding {
	findings := addressOf(at).read()
	if findings == nil { // it may only be where a board in the same text came from
		return []board.Finding{at.Complain(board.Fault{Cause: board.LinkNeedsFetch}).Doubted(board.Likely)}
	}
	for i := range findings {
		findings[i].Link = at.Text
	}
	return findings
}

func (a address) read() []board.Finding {
	for _, read := range sites {
		if d := read(a); d != nil {
			return []board.Finding{d.finish(a.Place)}
		}
	}
	return readAnySite(a)
}

var variantSite = text.Lazy(`(?i)^(?:https?://)?(?:[\w-]+\.)*(?:sudokupad\.app/+\w|crackingthecryptic\.com/+(?:sudoku/+)?[\w?]|f-puzzles\.com/*\?id=)`)

// HidesRules reports whether f is the short link of a puzzle on a site for variants.
func HidesRules(f *board.Finding) bool {
	return f.Fault != nil && f.Fault.Cause == board.LinkNeedsFetch && variantSite().MatchString(f.Fault.Excerpt)
}

// trimCode drops the end of a sentence or of bold text that a link has swallowed.
func trimCode(part string) string { return strings.TrimRight(part, ".!*_~:;") }

// after returns what follows prefix in the first part that starts with it.
func (a address) after(prefix string) (code string, ok bool) {
	for _, part := range a.parts {
		if rest, ok := strings.CutPrefix(part, prefix); ok {
			return rest, true
		}
	}
	return "", false
}

// parameter returns the part that follows a name.
func (a address) parameter(name string) string {
	i := slices.Index(a.parts, name)
	if i < 0 || i+1 == len(a.parts) {
		return ""
	}
	return a.parts[i+1]
}

// packedAfter returns all that follows the first of the markers to occur: Base64 has slashes of its own.
func (a address) packedAfter(markers ...string) (packed string, ok bool) {
	for _, marker := range markers {
		if _, packed, ok := strings.Cut(a.text, marker); ok {
			return packed, true
		}
	}
	return "", false
}
