package link

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// negative is f-puzzles' key for the rules that a missing dot or letter makes.
const negative puzzle.RuleName = "negative"

// strictRules refuse the whole link for a clue that does not fit the board. Any other rule is then only named as not checked.
var strictRules = []puzzle.RuleName{
	puzzle.KillerCage, puzzle.ExtraRegion, puzzle.Thermometer, puzzle.Arrow, puzzle.Difference,
	puzzle.Ratio, puzzle.XV, puzzle.Odd, puzzle.Even, puzzle.Renban, puzzle.Whispers,
}

var outsideRules = []puzzle.RuleName{puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper}

// cellRules hold for each of a clue's cells alone.
var cellRules = []puzzle.RuleName{
	puzzle.Odd, puzzle.Even, puzzle.Minimum, puzzle.Maximum, puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer,
}

// openLines have no sure meaning as closed loops.
var openLines = []puzzle.RuleName{
	puzzle.SlowThermometer, puzzle.Palindrome, puzzle.BetweenLine, puzzle.Lockout, puzzle.RegionSumLine, puzzle.DoubleArrow, puzzle.ZipperLine,
}

// clueRules are those with cells.
var clueRules = slices.Concat(strictRules, outsideRules, cellRules, openLines,
	[]puzzle.RuleName{puzzle.Quadruple, puzzle.Clone, puzzle.Nabner, puzzle.EntropicLine, puzzle.ModularLine})

// ruleKeys are the rules of f-puzzles.
var ruleKeys = slices.Concat(clueRules, diagonals,
	[]puzzle.RuleName{puzzle.AntiKnight, puzzle.AntiKing, puzzle.DisjointGroups, puzzle.NonConsecutive, negative})

var diagonals = []puzzle.RuleName{puzzle.RisingDiagonal, puzzle.FallingDiagonal}

// An unknown key reaches a reply, so it must be a short word with no markup, mention or link in it.
const longestKey = 32

var plainKey = text.Lazy(`^[A-Za-z]([_-]?[A-Za-z0-9])*$`)

// nameOf returns the name for a link's key: f-puzzles' in any case, else the key itself if it is safe to show.
func nameOf(key string) puzzle.RuleName {
	known := puzzle.RuleName(strings.ToLower(key))
	switch {
	case slices.Contains(ruleKeys, known):
		return known
	case len(key) <= longestKey && plainKey().MatchString(key):
		return puzzle.RuleName(key)
	}
	return puzzle.OtherRule
}

// remarks are the keys, on any site, that say nothing of the digits.
var remarks = []string{
	"id", "title", "author", "source", "solution", "videos", "cellsize", "settings", "successmessage",
	"disabledlogic", "truecandidatesoptions", "highlightconflicts", "triggereffect", "fow",
	"fog", "fogofwar", "foglight", "fogeffects", "msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown",
	"video", "duration", "youtube", "thumbnail", "url", "link", "date", "created", "published", "version",
	"setter", "constructor", "copyright", "license", "difficulty", "rating", "customstyle", "bgimageopacity", "bgimagetarget",
}

func isRemark(key string) bool {
	return slices.Contains(remarks, strings.ToLower(key))
}

func isProse(key string) bool {
	return strings.EqualFold(key, "rules") || strings.EqualFold(key, "ruleset")
}

var styles = []string{
	"outlineC", "fontC", "baseC", // of f-puzzles
	"colourSync", "bulbSize", "shapeSize", "textSize", "arrowHeadLength", "lineEndOffset", "horizontalOffset",
}

// isStyle reports whether a field of a clue says only how it looks.
func isStyle(key string) bool {
	lower := strings.ToLower(key)
	endsWith := func(suffix string) bool { return strings.HasSuffix(lower, suffix) }
	return slices.Contains(styles, key) ||
		slices.ContainsFunc([]string{"color", "colour", "width", "thickness", "opacity"}, endsWith)
}

// A Declaration is rules by their keys alone, as data other than a link may list them.
type Declaration struct {
	Rules, Unchecked []string
	Prose            bool
}

// AddTo returns rules with the declared ones that they lack: each is checked if it needs no cells, and otherwise named.
func (declared Declaration) AddTo(rules puzzle.Rules) puzzle.Rules {
	d := draft{side: int(rules.Size)}
	d.Rules = rules
	d.Unchecked, d.Prose = slices.Clip(rules.Unchecked), rules.Prose || declared.Prose
	for _, key := range declared.Unchecked {
		d.skip(nameOf(key))
	}
	for _, key := range declared.Rules {
		if name := nameOf(key); !slices.Contains(d.Names(), name) {
			d.declare(name)
		}
	}
	if d.skips(puzzle.Jigsaw) && d.Regions == nil {
		d.skipRegions()
	}
	d.dropUnfounded()
	return d.Rules
}
