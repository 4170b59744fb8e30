package explain

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// These follow each rule through all that must know of it. A failure names the step of adding a rule that is missing.

// forEachRule runs a test on an empty board with each rule.
func forEachRule(t *testing.T, test func(*testing.T, puzzle.Position)) {
	for _, rule := range sample.Rules() {
		t.Run(string(rule.Name), func(t *testing.T) {
			test(t, puzzle.Position{Rules: puzzle.Rules{Size: puzzle.ClassicSize, Extra: []puzzle.Rule{rule}}})
		})
	}
}

func TestEveryRuleGoesThroughALink(t *testing.T) {
	forEachRule(t, func(t *testing.T, p puzzle.Position) {
		link, _ := parse.Link(p, "")
		var read []puzzle.Rule
		for found := range parse.Positions(strings.NewReader(link)) {
			read = append(read, found.Extra...)
		}
		if !reflect.DeepEqual(read, p.Extra) {
			t.Errorf("read back as %v: see clueRules and clueOf in parse/internal/link", read)
		}
	})
}

func TestEveryRuleIsCarried(t *testing.T) {
	forEachRule(t, func(t *testing.T, p puzzle.Position) {
		if got := carry.LettersOf(p.Names()).Names(); !slices.Equal(got, p.Names()) {
			t.Errorf("its letter stands for %v: give it one of its own in internal/carry", got)
		}
	})
}

func TestEveryRuleIsDrawnInItsOwnWay(t *testing.T) {
	forEachRule(t, func(t *testing.T, p puzzle.Position) {
		own := p.Extra[0]
		if own.Name.Global() {
			return
		}
		picture := func(rule puzzle.Rule) []byte {
			var file bytes.Buffer
			scene := render.Scene{Position: puzzle.Position{Rules: puzzle.Rules{Size: p.Size, Extra: []puzzle.Rule{rule}}}}
			err := scene.PNG(&file)
			if err != nil {
				t.Fatal(err)
			}
			return file.Bytes()
		}
		drawn := picture(own)
		if bytes.Equal(drawn, picture(puzzle.Rule{Name: puzzle.AntiKnight})) { // which draws nothing, in the same palette
			t.Error("it is not drawn: give it a row in render's drawings")
		}
		for _, other := range sample.Rules() {
			if other.Name < own.Name && slices.Equal(other.Cells, own.Cells) && bytes.Equal(drawn, picture(other)) {
				t.Errorf("it looks like %s", other.Name)
			}
		}
	})
}

func TestEveryRuleHasItsSentences(t *testing.T) {
	forEachRule(t, func(t *testing.T, p puzzle.Position) {
		name := p.Extra[0].Name
		needed := map[msg.Family]string{msg.Rules: sentenceName(name.Key()), msg.Breaches: sentenceName(name)}
		if p.Narrowers() != nil {
			needed[msg.Asks] = string(name)
		}
		if len(p.Groups()) > 0 {
			needed[msg.Shared] = strings.TrimRight(string(name), "+-")
		}
		if canBeAUnit(p.Extra[0]) {
			needed[msg.Units] = sentenceName(name)
		}
		for family, value := range needed {
			if _, found := msg.Find(family, value); !found {
				t.Errorf("the catalogues lack %s%s", family, value)
			}
		}
	})
}

// canBeAUnit reports whether a rule, if it is long enough, makes nine cells hold each digit once.
func canBeAUnit(rule puzzle.Rule) bool {
	if len(rule.Cells) > 2 {
		rule.Cells = []puzzle.Cell{0, 1, 2, 3, 4, 5, 6, 7, 8}
	}
	rules := puzzle.Rules{Size: puzzle.ClassicSize, Extra: []puzzle.Rule{rule}}
	return rules.Validate() == nil && slices.ContainsFunc(rules.Groups(), func(c puzzle.Constraint) bool { return len(c.Cells) == 9 })
}

func TestEveryRuleIsWordedWhenBrokenAndInAHint(t *testing.T) {
	forEachRule(t, func(t *testing.T, p puzzle.Position) {
		random := rand.New(rand.NewPCG(1, 1))
		var breaches, steps int
		for range 30 {
			for c := range p.Size.Cells().All() {
				p.Digits[c] = puzzle.Digit(random.IntN(10))
			}
			if found := p.Breaches(); found != nil {
				breaches++
				sayInEachLanguage(t, func(l Language) string { return l.Breach(&p, found[0]) })
			}
		}
		for _, d := range []puzzle.Digit{puzzle.Blank, 2, 9} {
			p.Digits = puzzle.Grid{}
			p.Digits[puzzle.CellsOf(p.Extra[0].Cells...).With(puzzle.CellAt(8, 8)).First()] = d
			for _, technique := range []logic.Technique{logic.RuleStep, logic.CageCombinations} {
				found, _ := logic.Uses(t.Context(), p, technique)
				for _, step := range found {
					steps++
					sayInEachLanguage(t, func(l Language) string { return l.Step(step) })
				}
			}
		}
		if breaches == 0 || steps == 0 && p.Narrowers() != nil {
			t.Errorf("it gave %d breaches and %d steps", breaches, steps)
		}
	})
}

func sayInEachLanguage(t *testing.T, say func(Language) string) {
	for _, l := range Languages {
		if text := say(l); text == "" || strings.Contains(text, "$") {
			t.Errorf("%s: %q", l, text)
		}
	}
}
