package games

import (
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// level gives what a puzzle has of an unusual size, a variant and a grade.
func level(req ui.Request, size puzzle.Size, variant game.Variant, grade logic.Grade) string {
	var parts []string
	if size != puzzle.ClassicSize {
		parts = append(parts, ui.Dimensions(size))
	}
	if variant != "" {
		parts = append(parts, req.Say(msg.Of(msg.Variants, variant)))
	}
	if grade != "" {
		parts = append(parts, req.Language.Grade(grade))
	}
	return strings.Join(parts, " · ")
}

func levelOf(req ui.Request, p *game.Puzzle) string {
	return level(req, p.Givens.Size, game.VariantOf(&p.Givens.Rules), p.Grade)
}

// rulesLine names the extra rules: some are not drawn, and a check of a message that has lost its embed reads them here.
func rulesLine(req ui.Request, rules puzzle.Rules) string {
	named := req.Language.Rules(&rules)
	if named == "" {
		return ""
	}
	return ui.SmallPrint + named
}

// withRules lets a check of a post, which must be complete, find the board that its line of digits does not hold.
func withRules(req ui.Request, post discord.Post, p *puzzle.Position) discord.Post {
	if carry.Packable(p) {
		return post
	}
	own := post.Embeds
	post.Embeds = nil
	carrying := req.Carrying(post, p)
	carrying.Embeds = append(carrying.Embeds, own...)
	if carrying.WithoutURL != nil {
		carrying.WithoutURL.Embeds = own
	}
	return carrying
}
