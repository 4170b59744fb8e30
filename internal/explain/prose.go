package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
)

// besideProse replaces each sentence that claims too much beside rules in words, which can add a rule or redefine a clue.
var besideProse = map[msg.Key]msg.Key{
	msg.VerdictInvalid:      msg.UsualInvalid,
	msg.VerdictSolved:       msg.UsualSolved,
	msg.SolutionsDeadEnd:    msg.UsualDeadEnd,
	msg.SolutionsNone:       msg.UsualNone,
	msg.SolutionsImpossible: msg.UsualNone,
	msg.SolutionsOne:        msg.UsualUnique,
	msg.SolutionsMany:       msg.UsualSeveral,
	msg.SolutionsSeveral:    msg.UsualSeveral,
	msg.SolutionsSparse:     msg.UsualSeveral,
	msg.HintMistakeFirst:    msg.UsualMistakeFirst,
	msg.MarksRemoved:        msg.UsualRemoved,
}

// claim says a finding, and no more surely than the report's rules were read.
func (l Language) claim(r *report.Report, key msg.Key, args ...Args) string {
	if hedged, found := besideProse[key]; found && r.Prose {
		key = hedged
	}
	return l.Say(key, args...)
}

// MistakeFirst heads a hint that must wait for a mistake to be fixed.
func (l Language) MistakeFirst(r *report.Report) string { return l.claim(r, msg.HintMistakeFirst) }
