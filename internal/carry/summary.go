package carry

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Letters are the names of some rules, a character each.
type Letters string

// letters never change their meaning. None is "p" or "u", which stand beside them in a custom ID.
var letters = map[puzzle.RuleName]rune{
	puzzle.RisingDiagonal: 'R', puzzle.FallingDiagonal: 'F', puzzle.AntiKnight: 'N', puzzle.AntiKing: 'K',
	puzzle.DisjointGroups: 'D', puzzle.NonConsecutive: 'C', "negative": 'G', puzzle.Jigsaw: 'J',
	puzzle.KillerCage: 'k', puzzle.ExtraRegion: 'e', puzzle.Thermometer: 't', puzzle.Arrow: 'a', puzzle.Difference: 'd',
	puzzle.Ratio: 'r', puzzle.XV: 'x', puzzle.Odd: 'o', puzzle.Even: 'v', puzzle.Renban: 'n', puzzle.Whispers: 'w',
	puzzle.Windoku: 'H', puzzle.LittleKiller: 'l', puzzle.Sandwich: 's', puzzle.XSum: 'X', puzzle.Skyscraper: 'y',
	puzzle.Quadruple: 'q', puzzle.Clone: 'c', puzzle.RowIndexer: 'i', puzzle.ColumnIndexer: 'I', puzzle.BoxIndexer: 'B',
	puzzle.Minimum: 'm', puzzle.Maximum: 'M', puzzle.PencilMarks: 'g', puzzle.SlowThermometer: 'T', puzzle.Nabner: 'j',
	puzzle.Palindrome: 'P', puzzle.BetweenLine: 'b', puzzle.Lockout: 'L', puzzle.RegionSumLine: 'S', puzzle.DoubleArrow: 'A',
	puzzle.ZipperLine: 'z', puzzle.EntropicLine: 'E', puzzle.ModularLine: 'O',
	puzzle.OtherRule: 'Z',
}

const proseLetter = "W"

// LettersOf writes each name once, and OtherRule for those that have no letter.
func LettersOf(names []puzzle.RuleName) Letters {
	var all []rune
	for _, name := range names {
		letter, known := letters[name.Key()]
		if !known {
			letter = letters[puzzle.OtherRule]
		}
		all = append(all, letter)
	}
	slices.Sort(all)
	return Letters(slices.Compact(all))
}

// Names passes over the characters that are no rule's.
func (l Letters) Names() []puzzle.RuleName {
	isAbsent := func(name puzzle.RuleName) bool { return !strings.ContainsRune(string(l), letters[name]) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(letters)), isAbsent)
}

// A summary is what a Ref knows of a board's rules without the URL: the size, the rules that need no
// cells, the others, and a fingerprint, which tells when the URL has become another puzzle's.
func summarize(rules *puzzle.Rules) string {
	const mostNamed = 30 // so that a Ref is no longer than a packed board
	left := rules.WithoutCells(rules.Size)
	if len(left.Unchecked) > mostNamed {
		left.Unchecked = append(left.Unchecked[:mostNamed-1], puzzle.OtherRule)
	}
	named := string(LettersOf(left.Unchecked))
	if rules.Prose {
		named += proseLetter
	}
	return fmt.Sprintf("%d.%s.%s.%s", rules.Size, LettersOf(left.Listed()), named, fingerprint(rules))
}

// fingerprint alone tells two puzzles apart: the letters of one puzzle change as more rules get one.
func fingerprint(rules *puzzle.Rules) string {
	return string(StampOf(&puzzle.Position{Rules: *rules}))
}

// A Stamp tells a position from every other, be it only by a note or a doubt.
type Stamp string

// StampOf is the same for a position before and after it was carried.
func StampOf(p *puzzle.Position) Stamp {
	const bytes = 6
	encoded, _ := json.Marshal(carriedOf(p)) // plain data
	sum := sha256.Sum256(encoded)
	return Stamp(base64.RawURLEncoding.EncodeToString(sum[:bytes]))
}

// rulesOfSummary returns the zero Rules for what is no summary.
func rulesOfSummary(summary string) puzzle.Rules {
	const fields = 4
	parts := strings.Split(summary, ".")
	size, _ := strconv.Atoi(parts[0])
	if len(parts) != fields || size < puzzle.MinSize || size > puzzle.MaxSize {
		return puzzle.Rules{}
	}
	named := puzzle.Rules{Unchecked: Letters(parts[2]).Names(), Prose: strings.Contains(parts[2], proseLetter)}
	return named.With(Letters(parts[1]).Names()...).WithoutCells(puzzle.Size(size))
}
