package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const maxTitle = 80

func (b *Bot) share(ctx context.Context, req request, j job, reading parse.Reading) (reply, error) {
	givens, note := reading.Board, req.Notes(reading)
	for c := range reading.Entered.All() {
		givens[c] = sudoku.Blank
	}
	if !reading.Entered.Empty() {
		note = req.Paragraph(note, req.Say(msg.ShareGivensOnly))
	}
	var grade logic.Grade
	err := b.think(ctx, func(ctx context.Context) (err error) {
		grade, err = logic.GradeOf(ctx, givens)
		if errors.Is(err, logic.ErrNotOneSolution) || givens.Filled().Len() == len(givens) {
			return &refusal{post: withBoardDraft(req, j, whyNotShared(ctx, req, givens), draft{text: editable(givens), button: msg.ButtonFix})}
		}
		return err
	})
	if err != nil {
		return reply{}, err
	}
	return postPuzzle(req, note, func() (game.Puzzle, error) {
		return b.games.Share(ctx, req.action(), givens, grade, oneLine(j.title))
	})
}

func whyNotShared(ctx context.Context, req request, givens sudoku.Board) discord.Post {
	count, marks := givens.Solve(ctx).Solutions, render.Marks{}
	if count == sudoku.One {
		return discord.Post{Content: req.Say(msg.ShareFull)}
	}
	var where string
	if count == sudoku.None && givens.Valid() {
		where, marks = req.DeadEnd(ctx, givens, sudoku.Cells{})
	}
	why := lines(req.Outlook(givens, count), where)
	return discord.Post{Content: req.withConflicts(bold(req.Say(msg.ShareRefused)), givens, why), Picture: req.picture(givens, marks)}
}

func (b *Bot) newPuzzle(ctx context.Context, req request) (reply, error) {
	grade := logic.Grade(cmp.Or(req.Option("difficulty"), string(logic.Medium)))
	if !slices.Contains(logic.GeneratedGrades(), grade) {
		return reply{}, errUnknown
	}
	var givens sudoku.Board
	if err := b.think(ctx, func(ctx context.Context) (err error) {
		givens, err = logic.Generate(ctx, grade, nil)
		return err
	}); err != nil {
		return reply{}, err
	}
	return postPuzzle(req, "", func() (game.Puzzle, error) { return b.games.Share(ctx, req.action(), givens, grade, "") })
}

func (b *Bot) daily(ctx context.Context, req request) (reply, error) {
	return postPuzzle(req, "", func() (game.Puzzle, error) { return b.games.Daily(ctx) })
}

func postPuzzle(req request, note string, store func() (game.Puzzle, error)) (reply, error) {
	puzzle, err := store()
	if err != nil {
		return reply{}, err
	}
	byline, id := msg.ShareBy, string(puzzle.ID)
	if puzzle.SharedBy == "" {
		byline = msg.ShareAnonymous
	}
	about := req.Say(byline, explain.Count(puzzle.Givens.Filled().Len()), explain.Args{"grade": req.Grade(puzzle.Grade), "user": req.name(puzzle.SharedBy, puzzle.SharerName)})
	return reply{post: discord.Post{
		Content: lines(bold(req.titleOf(puzzle)), about, note, inlineCode(puzzle.Givens.String()), req.privacyNote(req.ForcedPrivate())),
		Picture: req.picture(puzzle.Givens, render.Marks{}),
		Rows: append(row(
			primary(req.button(msg.ButtonPlay, playAction.with(id, alone))),
			req.button(msg.ButtonTogether, playAction.with(id, together)),
			req.button(msg.ButtonResults, resultsAction.with(id)),
		), row(siteLinks(puzzle.Givens)...)...),
	}}, nil
}

// privacyNote says so where a post that is meant for everyone is seen by one.
func (req request) privacyNote(seenByOne bool) string {
	if !seenByOne {
		return ""
	}
	return req.Say(msg.NoteForcedPrivate)
}

func (req request) titleOf(puzzle game.Puzzle) string {
	switch {
	case puzzle.Day != "":
		return req.Say(msg.TitleDaily, explain.Args{"day": string(puzzle.Day)})
	case puzzle.Title != "":
		return inlineCode(puzzle.Title)
	}
	return req.Say(msg.TitleUntitled)
}

// siteLinks are buttons that open a puzzle on other sites.
func siteLinks(givens sudoku.Board) (buttons []discordgo.MessageComponent) {
	digits := strings.ReplaceAll(givens.String(), ".", "0")
	for _, site := range [][2]string{
		{"SudokuPad", "https://sudokupad.app/scf" + digits},
		{"sudoku.coach", "https://sudoku.coach/en/play/" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
	} {
		buttons = append(buttons, discordgo.Button{Style: discordgo.LinkButton, Label: site[0], URL: site[1]})
	}
	return buttons
}
