package bot

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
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
		givens[c], note = sudoku.Blank, req.Paragraph(req.Notes(reading), req.Say("share.givens-only"))
	}
	var grade logic.Grade
	err := b.think(ctx, func(ctx context.Context) (err error) {
		grade, err = logic.GradeOf(ctx, givens)
		if errors.Is(err, logic.ErrNotOneSolution) || givens.Filled().Len() == len(givens) {
			return &refusal{post: withBoardDraft(req, j, whyNotShared(ctx, req, givens), editable(givens), 0)}
		}
		return err
	})
	if err != nil {
		return reply{}, err
	}
	return b.postPuzzle(ctx, req, note, func() (game.Puzzle, error) {
		return b.games.Share(ctx, req.action(), givens, grade, oneLine(j.title))
	})
}

func whyNotShared(ctx context.Context, req request, givens sudoku.Board) discord.Post {
	count, marks := givens.Solve(ctx).Solutions, render.Marks{}
	if count == sudoku.One {
		return discord.Post{Content: req.Say("share.full")}
	}
	why := req.Outlook(givens, count)
	if count == sudoku.None && givens.Valid() {
		if mistake, err := logic.FindMistake(ctx, givens, sudoku.Cells{}); err == nil {
			var where string
			where, marks = req.Mistake(mistake)
			why = lines(why, where)
		}
	}
	return discord.Post{Content: req.withConflicts(bold(req.Say("share.refused")), givens, why), Picture: req.picture(givens, marks)}
}

// oneLine keeps a title from breaking out of its line, or turning the text round it about.
func oneLine(title string) string {
	visible := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	if !strings.ContainsFunc(title, visible) {
		return ""
	}
	words := strings.FieldsFunc(title, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
	return discord.Cut(strings.Join(words, " "), maxTitle)
}

func (b *Bot) newPuzzle(ctx context.Context, req request) (reply, error) {
	grade := logic.Grade(cmp.Or(req.Option("difficulty"), string(logic.Medium)))
	if !slices.Contains(logic.Grades(), grade) {
		return reply{}, errUnknown
	}
	var givens sudoku.Board
	if err := b.think(ctx, func(ctx context.Context) (err error) {
		givens, err = logic.Generate(ctx, grade, rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return err
	}); err != nil {
		return reply{}, err
	}
	return b.postPuzzle(ctx, req, "", func() (game.Puzzle, error) { return b.games.Share(ctx, req.action(), givens, grade, "") })
}

func (b *Bot) daily(ctx context.Context, req request) (reply, error) {
	return b.postPuzzle(ctx, req, "", func() (game.Puzzle, error) { return b.games.Daily(ctx) })
}

func (b *Bot) postPuzzle(ctx context.Context, req request, note string, store func() (game.Puzzle, error)) (reply, error) {
	puzzle, err := stored(ctx, b, store)
	if err != nil {
		return reply{}, err
	}
	byline, id := explain.Key("share.by"), string(puzzle.ID)
	if puzzle.SharedBy == "" {
		byline = "share.anonymous"
	}
	about := req.Say(byline, explain.Count(puzzle.Givens.Filled().Len()), explain.Args{"grade": req.Grade(puzzle.Grade), "user": req.mention(puzzle.SharedBy)})
	return reply{post: discord.Post{
		Content: lines(bold(req.titleOf(puzzle)), about, note, inlineCode(puzzle.Givens.String())),
		Picture: req.picture(puzzle.Givens, render.Marks{}),
		Rows: append(row(
			primary(req.button("button.play", playAction.with(id, alone))),
			req.button("button.together", playAction.with(id, together)),
			req.button("button.results", resultsAction.with(id)),
		), row(siteLinks(puzzle.Givens)...)...),
	}}, nil
}

func (req request) titleOf(puzzle game.Puzzle) string {
	switch {
	case puzzle.Day != "":
		return req.Say("title.daily", explain.Args{"day": string(puzzle.Day)})
	case puzzle.Title != "":
		return inlineCode(puzzle.Title)
	}
	return req.Say("title.untitled")
}

// mention has Discord show a user's name, which we never learn. No post of ours pings.
func (req request) mention(user game.UserID) string {
	if user == "" {
		return req.Say("play.someone")
	}
	return "<@" + string(user) + ">"
}
