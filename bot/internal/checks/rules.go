package checks

import (
	"cmp"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// keptRules is as much of a mistyped list of rules as a retry's custom ID has room for.
const keptRules = 75

// withRules returns j with a list of rules as typed. Until a mistyped one is mended, it
// counts as a rule that is not checked, so that the board never passes for a classic.
func (j job) withRules(typed string) job {
	rules, err := parse.RuleList(typed)
	j.rules, j.asksRules, j.mistyped = rules, false, ""
	if err != nil {
		j.rules, j.asksRules = []puzzle.RuleName{puzzle.OtherRule}, true
		j.mistyped = discord.Cut(strings.ReplaceAll(typed, "/", " "), keptRules)
	}
	return j
}

// refuseRules returns the refusal of a mistyped list of rules, which keeps the board, or nil.
func refuseRules(req ui.Request, typed, board string) error {
	_, err := parse.RuleList(typed)
	unknown, isUnknown := errors.AsType[*parse.RuleListError](err)
	if !isUnknown {
		return nil
	}
	advice := req.Language.UnknownRule(ui.InlineCode(cmp.Or(ui.OneLine(unknown.Word), "…")))
	return &ui.Refusal{Post: withBoardDraft(req, jobOf(req), discord.Post{Content: advice}, ui.Draft{Text: board, Button: msg.ButtonRetry})}
}
