package explain

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func placeholders(sentence string) (found []string) {
	os.Expand(sentence, func(name string) string {
		found = append(found, name)
		return ""
	})
	slices.Sort(found)
	return slices.Compact(found)
}

func TestCataloguesAgree(t *testing.T) {
	english := catalogs[English]()
	for _, l := range Languages {
		sentences := catalogs[l]()
		if got, want := slices.Sorted(maps.Keys(sentences)), slices.Sorted(maps.Keys(english)); !slices.Equal(got, want) {
			t.Errorf("%s has other keys than English:\n%v\n%v", l, got, want)
		}
		for key, sentence := range sentences {
			if got, want := placeholders(sentence), placeholders(english[key]); !slices.Equal(got, want) {
				t.Errorf("%s %s has %v, English %v", l, key, got, want)
			}
		}
	}
}

func TestEveryValueHasItsSentence(t *testing.T) {
	var said []string
	for _, cause := range []parse.Cause{
		parse.Empty, parse.NoBoard, parse.TooFewCells, parse.TooManyCells, parse.RowLength, parse.RowCount,
		parse.BadSymbol, parse.Size, parse.Ambiguous, parse.LinkNeedsFetch, parse.NotText, parse.TooLarge,
	} {
		said = append(said, English.Unreadable(&parse.Error{Cause: cause}, strconv.Quote))
	}
	for _, detail := range []parse.Detail{
		parse.Picture, parse.BrokenLink, parse.OldLink, parse.Jigsaw, parse.BadRules,
		picture.NoGrid, picture.Covered, picture.OtherSize, picture.Damaged, picture.Unsupported, picture.Oversized, picture.TooSlow,
	} {
		said = append(said, English.Unreadable(&parse.Error{Detail: detail}, strconv.Quote))
	}
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		said = append(said, English.Grade(grade))
	}
	for _, kind := range []sudoku.UnitKind{sudoku.Row, sudoku.Column, sudoku.Box} {
		said = append(said, English.Say(msg.Of(msg.Kinds, kind)), English.Say(msg.Of(msg.Units, kind), Args{"number": "1"}))
	}
	for _, count := range []sudoku.Solutions{sudoku.None, sudoku.One, sudoku.Many, sudoku.Unknown} {
		said = append(said, English.Say(msg.Of(msg.Solutions, count), Count(2)))
	}
	for _, topic := range Topics() {
		lesson := English.Lesson(topic)
		said = append(said, English.Topic(topic), lesson.Text, lesson.Example)
	}
	if slices.Contains(said, "") {
		t.Errorf("one is empty: %q", said)
	}
}

func TestMatch(t *testing.T) {
	type match struct {
		Language
		known bool
	}
	for want, locales := range map[match][]string{
		{English, true}:            {"en", "en-US", "en_GB.UTF-8", "EN"},
		{English, false}:           {"", "fr", "es-419", "C", "C.UTF-8", "POSIX", "de_DE@euro", "klingon", "und-TW"},
		{SimplifiedChinese, true}:  {"zh", "zh-CN", "zh-cn", "zh_SG", "zh_CN.GB18030", "zh-Hans-HK"},
		{TraditionalChinese, true}: {"zh-TW", "ZH_tw", "zh_HK.UTF-8", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh_TW@radical"},
	} {
		for _, locale := range locales {
			if got, known := Match(locale); (match{got, known}) != want {
				t.Errorf("%q gives %s, %v; want %v", locale, got, known, want)
			}
		}
	}
}

func TestOneThingHasOneName(t *testing.T) {
	otherNames := map[Language]*regexp.Regexp{
		English:            regexp.MustCompile(`(?i)\bgrid|\bposition|\bgivens|a given\b|(the|your|pencil) marks[^)]|jigsaw region|further rule|\bentry|\bgrade:`),
		SimplifiedChinese:  regexp.MustCompile(`网格|锯齿|每日一题|题目给|空格[^字]`),
		TraditionalChinese: regexp.MustCompile(`網格|鋸齒|每日一題|題目給|空格[^字]|不止|占`),
	}
	for l, other := range otherNames {
		for key, sentence := range catalogs[l]() {
			words := os.Expand(sentence, func(string) string { return "" })
			if found := other.FindString(words); found != "" && !strings.HasPrefix(key, "alias.") {
				t.Errorf("%s %s says %q", l, key, found)
			}
		}
	}
}

func TestABasicSentenceHasItsSingularBesideIt(t *testing.T) {
	for _, l := range Languages {
		for key := range basics[l]() {
			if basics[l]()[key+".one"] != catalogs[l]()[key+".one"] {
				t.Errorf("%s: %s.one is in another file", l, key)
			}
		}
	}
}
