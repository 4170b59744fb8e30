package games

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A siteLink opens a puzzle on another site. It is never a user's own text.
type siteLink struct{ site, url string }

// Discord's limits.
const maxButtonURL, maxDescription = 512, 4096

// linkTo returns a link that keeps every rule, or nil. The user's own, which may be "", also has the words and the drawings.
func linkTo(shared *game.Puzzle, own string) *siteLink {
	givens := &shared.Givens
	if givens.Size == puzzle.ClassicSize && givens.Plain() && !givens.Prose {
		digits := strings.ReplaceAll(givens.Digits.Board().String(), ".", "0")
		return &siteLink{"SudokuPad", "https://sudokupad.app/scf" + digits}
	}
	url, ok := parse.Link(*givens, shared.Title)
	if givens.Prose || len(givens.Unchecked) > 0 {
		url, ok = parse.WithoutAnswer(own)
		ok = ok && opens(url, givens)
	}
	link := &siteLink{"SudokuPad", url}
	if strings.HasPrefix(url, "https://sudoku.coach/") {
		link.site = "sudoku.coach"
	}
	if !ok || len(link.masked()) > maxDescription {
		return nil
	}
	return link
}

// opens reports whether a link holds just some givens, and all their rules: others may have come from beside it.
func opens(url string, givens *puzzle.Position) bool {
	for found, err := range parse.Positions(strings.NewReader(url)) {
		sameRules := slices.Equal(found.Names(), givens.Names()) && slices.Equal(found.Unchecked, givens.Unchecked) && found.Prose == givens.Prose
		return err == nil && found.Digits == givens.Digits && sameRules
	}
	return false
}

func (l *siteLink) masked() string { return "[" + l.site + "](" + l.url + ")" }

// addTo gives the link a button, or an embed if it is too long for one.
func (l *siteLink) addTo(post *discord.Post) {
	if len(l.url) > maxButtonURL {
		post.Embeds = append(post.Embeds, &discordgo.MessageEmbed{Description: l.masked()})
	} else {
		post.Rows = append(post.Rows, ui.Row(discordgo.Button{Style: discordgo.LinkButton, Label: l.site, URL: l.url})...)
	}
}
