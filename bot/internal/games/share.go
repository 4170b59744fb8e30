package games

import (
	"cmp"
	"context"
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

// playable is true of a plain board, in the usual symbols, of a size that games have.
func playable(p *puzzle.Position) bool {
	usual := puzzle.Rules{Size: p.Size}
	return slices.Contains(game.Sizes(), p.Size) && p.Plain() && p.Alphabet() == usual.Alphabet()
}

// Share posts a puzzle that a user sent.
func (s *Service) Share(ctx context.Context, req ui.Request, p puzzle.Position, title string) (ui.Reply, error) {
	if !playable(&p) {
		return ui.Reply{}, &ui.Refusal{Post: discord.Post{Content: req.Say(msg.ShareUnplayable)}}
	}
	givens := p.Givens()
	note := req.Language.Notes(&givens)
	if !p.Entered.Empty() || len(p.Notes) > 0 {
		note = req.Language.Paragraph(note, req.Say(msg.ShareGivensOnly))
	}
	grade := game.SmallGrade
	err := s.queues.Think(ctx, &p.Rules, func(ctx context.Context) (err error) {
		r := report.Of(ctx, givens)
		if r.Outcome() != report.Solvable || !givens.Unsure.Empty() {
			return &ui.Refusal{Post: whyNotShared(ctx, req, &r), Board: &givens}
		}
		if givens.Classic() {
			grade, err = logic.GradeOf(ctx, givens.Digits.Board())
		}
		return err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	shared, err := s.games.Share(ctx, actionOf(req), givens, grade, ui.OneLine(title))
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: puzzlePost(req, shared, note)}, nil
}

func whyNotShared(ctx context.Context, req ui.Request, r *report.Report) discord.Post {
	if !r.Unsure.Empty() {
		return req.Post(explain.Answer{Head: req.Say(msg.ShareUnsure), Scene: explain.Scene(r)}, req.Language.Notes(&r.Position))
	}
	if r.Outcome() == report.Solved {
		return discord.Post{Content: req.Say(msg.ShareFull)}
	}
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
	size, usualGrade := puzzle.Size(side), logic.Medium
	if size != puzzle.ClassicSize {
		usualGrade = game.SmallGrade
	}
	grade := cmp.Or(logic.Grade(req.Option("difficulty")), usualGrade)
	if !slices.Contains(game.Sizes(), size) || !slices.Contains(logic.GeneratedGrades(), grade) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	if size != puzzle.ClassicSize && grade != game.SmallGrade {
		return ui.Reply{}, &ui.Refusal{Post: discord.Post{Content: req.Say(msg.ShareOnlyEasy, explain.Args{"size": ui.Dimensions(size)})}}
	}
	var givens puzzle.Position
	err := s.queues.Think(ctx, &puzzle.Rules{Size: size}, func(ctx context.Context) (err error) {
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
