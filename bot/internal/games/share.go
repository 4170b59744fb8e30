package games

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Share posts a puzzle that a user sent.
func (s *Service) Share(ctx context.Context, req ui.Request, p puzzle.Position, title string) (ui.Reply, error) {
	var givens puzzle.Position
	var grade logic.Grade
	err := s.queues.Think(ctx, &p.Rules, func(ctx context.Context) (err error) {
		givens, grade, err = game.Shareable(ctx, &p)
		return whyNotShared(ctx, req, &givens, err)
	})
	if err != nil {
		return ui.Reply{}, err
	}
	shared, err := s.games.Share(ctx, actionOf(req), givens, grade, ui.OneLine(title))
	if err != nil {
		return ui.Reply{}, err
	}
	note := req.Language.Notes(&givens)
	if !p.Entered.Empty() || len(p.Notes) > 0 {
		note = req.Language.Paragraph(note, req.Say(msg.ShareGivensOnly))
	}
	return ui.Reply{Post: puzzlePost(req, shared, note)}, nil
}

// whyNotShared words the game's reasons as refusals, and returns any other error as it is.
func whyNotShared(ctx context.Context, req ui.Request, givens *puzzle.Position, err error) error {
	switch {
	case errors.Is(err, game.ErrUnplayable):
		return &ui.Refusal{Post: discord.Post{Content: req.Say(msg.ShareUnplayable)}}
	case errors.Is(err, game.ErrUnsure):
		asked := explain.Answer{Head: req.Say(msg.ShareUnsure), Scene: explain.Scene(new(report.Glance(*givens)))}
		return &ui.Refusal{Post: req.Post(asked, req.Language.Notes(givens)), Board: givens}
	case errors.Is(err, game.ErrNoBlanks):
		return &ui.Refusal{Post: discord.Post{Content: req.Say(msg.ShareFull)}, Board: givens}
	case errors.Is(err, game.ErrNotUnique):
		return &ui.Refusal{Post: notUniquePost(ctx, req, new(report.Of(ctx, *givens))), Board: givens}
	}
	return err
}

func notUniquePost(ctx context.Context, req ui.Request, r *report.Report) discord.Post {
	if r.HasHiddenMistake() {
		_ = r.FindMistake(ctx) // out of time, the rest is still worth saying
	}
	answer := explain.Answer{Scene: explain.Scene(r)}
	if r.Mistake != nil {
		answer = req.Language.Solve(r)
	}
	answer.Head, answer.Details = req.Say(msg.ShareRefused), slices.Insert(answer.Details, 0, req.Language.Outlook(r))
	return req.Post(answer)
}

// NewPuzzle is /sudoku new.
func (s *Service) NewPuzzle(ctx context.Context, req ui.Request) (ui.Reply, error) {
	side, _ := strconv.Atoi(cmp.Or(req.Option("size"), "9")) // what is no number is no size either
	size := puzzle.Size(side)
	grade, err := game.GradeFor(size, logic.Grade(req.Option("difficulty")))
	if errors.Is(err, game.ErrOnlyEasy) {
		return ui.Reply{}, &ui.Refusal{Post: discord.Post{Content: req.Say(msg.ShareOnlyEasy, explain.Args{"size": ui.Dimensions(size)})}}
	}
	if err != nil {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	var givens puzzle.Position
	err = s.queues.Think(ctx, &puzzle.Rules{Size: size}, func(ctx context.Context) (err error) {
		givens, err = game.Generate(ctx, size, grade, rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	shared, err := s.games.Share(ctx, actionOf(req), givens, grade, "")
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: puzzlePost(req, shared, "")}, nil
}

// Daily is /sudoku daily.
func (s *Service) Daily(ctx context.Context, req ui.Request) (ui.Reply, error) {
	daily, err := s.games.Daily(ctx)
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: puzzlePost(req, daily, "")}, nil
}

func puzzlePost(req ui.Request, shared game.Puzzle, note string) discord.Post {
	byline := msg.ShareBy
	if shared.SharedBy == "" {
		byline = msg.ShareAnonymous
	}
	about := req.Say(byline, explain.Count(shared.Givens.Filled().Len()), explain.Args{"grade": level(req, shared.Givens.Size, shared.Grade), "user": nameOf(req, shared.SharedBy, shared.SharerName)})
	post := req.Post(explain.Answer{Head: titleOf(req, shared), Scene: render.Scene{Position: shared.Givens}},
		about, note, ui.InlineCode(shared.Givens.String()), req.PrivacyNote(req.ForcedPrivate()))
	post.Rows = playRow(req, shared.ID)
	if shared.Givens.Classic() && !shared.Givens.Prose { // other sites get the digits alone
		post.Rows = append(post.Rows, ui.Row(siteLinks(&shared.Givens)...)...)
	}
	return post
}

func playRow(req ui.Request, id game.PuzzleID) []discordgo.ActionsRow {
	return ui.Row(
		ui.Primary(req.Button(msg.ButtonPlay, playAction.With(playID{id, alone}))),
		req.Button(msg.ButtonTogether, playAction.With(playID{id, together})),
		req.Button(msg.ButtonResults, resultsAction.With(resultsID{id})),
	)
}

// level gives a puzzle's grade, after its size if that is not the usual one.
func level(req ui.Request, size puzzle.Size, grade logic.Grade) string {
	if size == puzzle.ClassicSize {
		return req.Language.Grade(grade)
	}
	return ui.Dimensions(size) + " · " + req.Language.Grade(grade)
}

func titleOf(req ui.Request, shared game.Puzzle) string {
	switch {
	case shared.Day != "":
		return req.Say(msg.TitleDaily, explain.Args{"day": string(shared.Day)})
	case shared.Title != "":
		return ui.InlineCode(shared.Title)
	}
	return req.Say(msg.TitleUntitled)
}

// siteLinks are buttons that open a puzzle on other sites.
func siteLinks(givens *puzzle.Position) (buttons []discordgo.MessageComponent) {
	digits := strings.ReplaceAll(givens.String(), ".", "0")
	for _, site := range [][2]string{
		{"SudokuPad", "https://sudokupad.app/scf" + digits},
		{"sudoku.coach", "https://sudoku.coach/en/play/" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"SudokuWiki", ui.SudokuWiki + digits},
	} {
		buttons = append(buttons, discordgo.Button{Style: discordgo.LinkButton, Label: site[0], URL: site[1]})
	}
	return buttons
}
