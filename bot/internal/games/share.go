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
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Share posts a puzzle that a user sent: to be played, or else as a card.
func (s *Service) Share(ctx context.Context, req ui.Request, sent parse.Found) (ui.Reply, error) {
	shared := game.Puzzle{Title: sent.Title, SharedBy: actionOf(req).User, SharerName: actionOf(req).Name}
	var link *siteLink
	err := s.queues.Think(ctx, &sent.Rules, func(ctx context.Context) (err error) {
		shared.Givens, shared.Grade, err = game.Shareable(ctx, &sent.Position)
		link = linkTo(&shared, sent.Link)
		return whyNotShared(ctx, req, &shared.Givens, err)
	})
	var notes []string
	why, isCard := whyNoPlay[err]
	switch {
	case isCard:
		notes, err = append(notes, req.Say(why)), nil
	case err == nil:
		shared, err = s.games.Share(ctx, actionOf(req), shared.Givens, shared.Grade, shared.Title)
	}
	if err != nil {
		return ui.Reply{}, err
	}
	if !sent.Entered.Empty() || len(sent.Notes) > 0 {
		notes = append(notes, req.Say(msg.ShareGivensOnly))
	}
	if isCard && link == nil {
		notes = append(notes, req.Say(msg.ShareNoLink))
	}
	return ui.Reply{Post: sharedPost(req, shared, link, req.Language.Paragraph(notes...))}, nil
}

var whyNoPlay = map[error]msg.Key{
	game.ErrNeedsProse: msg.ShareProse, game.ErrTooLarge: msg.ShareTooLarge, game.ErrUnchecked: msg.ShareUnchecked, game.ErrUnproven: msg.ShareUnproven,
}

// whyNotShared words the game's reasons as refusals, and returns any other error as it is.
func whyNotShared(ctx context.Context, req ui.Request, givens *puzzle.Position, err error) error {
	switch {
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
	size, kind := puzzle.Size(side), logic.Kind(req.Option("kind"))
	if kind != "" && size != puzzle.ClassicSize {
		return ui.Reply{}, req.Refuse(msg.ShareOnlyNine)
	}
	grade, err := game.GradeFor(size, logic.Grade(req.Option("difficulty")))
	if errors.Is(err, game.ErrOnlyEasy) {
		return ui.Reply{}, req.Refuse(msg.ShareOnlyEasy, explain.Args{"size": ui.Dimensions(size)})
	}
	if err != nil || kind != "" && !slices.Contains(logic.Kinds(), kind) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	var givens puzzle.Position
	lane := puzzle.Rules{Size: size}
	if kind != "" {
		lane = puzzle.Rules{} // not classic, so it waits with the general solver's work
	}
	err = s.queues.Think(ctx, &lane, func(ctx context.Context) (err error) {
		source := rand.NewPCG(rand.Uint64(), rand.Uint64())
		if kind == "" {
			givens, err = game.Generate(ctx, size, grade, source)
		} else {
			givens, err = logic.Make(ctx, kind, grade, source)
		}
		return err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	shared, err := s.games.Share(ctx, actionOf(req), givens, grade, "")
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: puzzlePost(req, shared)}, nil
}

// Daily is /sudoku daily.
func (s *Service) Daily(ctx context.Context, req ui.Request) (ui.Reply, error) {
	daily, err := s.games.Daily(ctx)
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: puzzlePost(req, daily)}, nil
}

// puzzlePost is that of a puzzle that we made.
func puzzlePost(req ui.Request, made game.Puzzle) discord.Post {
	made.SharedBy = "" // who asked for it did not share it
	return sharedPost(req, made, linkTo(&made, ""), "")
}

// sharedPost offers to play a puzzle that is stored. Any other is only a card.
func sharedPost(req ui.Request, shared game.Puzzle, link *siteLink, note string) discord.Post {
	about := []string{levelOf(req, &shared)}
	if clues := shared.Givens.Filled().Len(); clues > 0 {
		about = append(about, req.Say(msg.ShareClues, explain.Count(clues)))
	}
	if shared.SharedBy != "" {
		about = append(about, req.Say(msg.ShareBy, explain.Args{"user": nameOf(req, shared.SharedBy, shared.SharerName)}))
	}
	post := req.Post(explain.Answer{Head: titleOf(req, shared), Scene: render.Scene{Position: shared.Givens}},
		strings.TrimPrefix(strings.Join(about, " · "), " · "), note, rulesLine(req, shared.Givens.Rules),
		ui.BoardLine(&shared.Givens), req.PrivacyNote(req.ForcedPrivate()))
	if shared.Givens.Filled().Empty() {
		post.Picture = ui.KeepDigits(post.Picture, &shared.Givens)
	}
	if shared.ID != "" {
		post.Rows = ui.Row(playButton(req, shared.ID), req.Button(msg.ButtonTogether, playAction.With(playID{shared.ID, together})), resultsButton(req, shared.ID))
	}
	if link != nil {
		link.addTo(&post)
	}
	return withRules(req, post, &shared.Givens)
}

func playButton(req ui.Request, id game.PuzzleID) discordgo.Button {
	return ui.Primary(req.Button(msg.ButtonPlay, playAction.With(playID{id, alone})))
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
