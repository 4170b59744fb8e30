package games

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

type (
	resultsID struct{ Puzzle game.PuzzleID }
	forgetID  struct{ Answer string }
)

const (
	resultsAction dispatch.Action[resultsID] = "results"
	publishAction dispatch.Action[resultsID] = "publish"
	forgetAction  dispatch.Action[forgetID]  = "erase"
)

// How many lines a list may have, so that a message fits with the longest names.
const privateRanks, publicRanks, pastedLines = 20, 10, 3

// results ranks the finishers of the place where it is asked.
func (s *Service) results(ctx context.Context, req ui.Request, id resultsID) (ui.Reply, error) {
	puzzle, finishes, err := s.games.Results(ctx, id.Puzzle, actionOf(req).Place)
	if err != nil {
		return ui.Reply{}, err
	}
	racers, err := s.games.Racers(ctx, id.Puzzle, actionOf(req).Place)
	if err != nil {
		return ui.Reply{}, err
	}
	post := discord.Post{Content: resultsText(req, puzzle, finishes, privateRanks), Private: true}
	if len(finishes) == 0 && len(racers) > 0 {
		post.Content = resultsTitle(req, puzzle)
	}
	post.Content = withRacers(req, post.Content, racers)
	if !req.ForcedPrivate() && len(finishes) > 0 {
		post.Rows = ui.Row(req.Button(msg.ButtonPost, publishAction.With(id)))
	}
	return ui.Reply{Post: post}, nil
}

// publishResults posts the results for all to see, with the week's table.
func (s *Service) publishResults(ctx context.Context, req ui.Request, id resultsID) (ui.Reply, error) {
	place := actionOf(req).Place
	puzzle, finishes, err := s.games.Results(ctx, id.Puzzle, place)
	if err != nil {
		return ui.Reply{}, err
	}
	week, err := s.games.Week(ctx, place)
	if err != nil {
		return ui.Reply{}, err
	}
	streak, err := s.games.PlaceStreak(ctx, place)
	content := ui.Lines(resultsText(req, puzzle, finishes, publicRanks), weekTable(req, week), placeStreak(req, streak), req.PrivacyNote(req.ForcedPrivate()))
	return ui.Reply{Post: discord.Post{Content: content, Rows: playAndResults(req, id.Puzzle)}}, err
}

func resultsButton(req ui.Request, id game.PuzzleID) discordgo.Button {
	return req.Button(msg.ButtonResults, resultsAction.With(resultsID{id}))
}

func playAndResults(req ui.Request, id game.PuzzleID) []discordgo.ActionsRow {
	return ui.Row(playButton(req, id), resultsButton(req, id))
}

func resultsTitle(req ui.Request, puzzle game.Puzzle) string {
	return ui.Bold(req.Say(msg.ResultsTitle, explain.Args{"title": titleOf(req, puzzle)})) + " · " + levelOf(req, &puzzle)
}

// withRacers adds a line for each play that is under way, while the message has room.
func withRacers(req ui.Request, text string, racers []game.Racer) string {
	for _, racer := range racers {
		says, args := msg.ResultsRacing, explain.Args{"user": nameOf(req, racer.User, racer.Name), "total": strconv.Itoa(racer.Blanks)}
		if racer.Together() {
			says = msg.ResultsRacingTogether
		}
		longer := ui.Lines(text, req.Say(says, args, explain.Count(racer.Filled)))
		if discord.Length(longer) <= discord.MaxContent {
			text = longer
		}
	}
	return text
}

func resultsText(req ui.Request, puzzle game.Puzzle, finishes []game.Finish, ranks int) string {
	return ui.Lines(resultsTitle(req, puzzle), cmp.Or(ranking(req, finishes, ranks, func(rank int) string { return rankLabel(req, rank) }), req.Say(msg.ResultsNone)))
}

// ranking lists the first ranks, the first few who pasted, whoever asks, and the shared board.
func ranking(req ui.Request, finishes []game.Finish, ranks int, label func(rank int) string) string {
	var ranked, pasted []string
	var shared, total string
	rank, unranked := 0, 0
	for _, f := range finishes {
		asks := f.User == actionOf(req).User
		switch {
		case f.Together() && f.Pasted:
			shared = req.Say(msg.ResultsTogetherPasted)
		case f.Together():
			shared = req.Say(msg.ResultsTogether, finishArgs(req, f))
		case f.Pasted:
			unranked++
			if unranked <= pastedLines || asks {
				pasted = append(pasted, req.Say(msg.ResultsPasted, finishArgs(req, f)))
			}
		default:
			rank++
			if rank <= ranks || asks {
				ranked = append(ranked, label(rank)+" "+req.Say(msg.ResultsEntry, finishArgs(req, f)))
			}
		}
	}
	if rank+unranked > len(ranked)+len(pasted) {
		total = req.Say(msg.ResultsCount, explain.Count(rank+unranked))
	}
	return ui.Lines(ui.Lines(ranked...), ui.Lines(pasted...), total, shared)
}

func rankLabel(req ui.Request, rank int) string {
	return req.Say(msg.ResultsRank, explain.Args{"rank": strconv.Itoa(rank)})
}

func weekTable(req ui.Request, week []game.Standing) string {
	if len(week) == 0 {
		return ""
	}
	text := ui.Bold(req.Say(msg.ResultsWeek))
	for i, s := range week[:min(len(week), publicRanks)] {
		entry := req.Say(msg.ResultsWeekEntry, explain.Count(s.Solved), explain.Args{"user": nameOf(req, s.User, s.Name), "time": clock(s.Took)})
		text = ui.Lines(text, rankLabel(req, i+1)+" "+entry)
	}
	return text
}

func placeStreak(req ui.Request, days int) string {
	if days == 0 {
		return ""
	}
	return req.Say(msg.ResultsStreak, explain.Count(days))
}

// finishCard announces a finish. It is public, so it holds no board. A finish is
// announced only once, so the card does without a rank or a streak that cannot be read.
func (s *Service) finishCard(ctx context.Context, req ui.Request, play *game.Play) discord.Post {
	const readTime = 5 * time.Second // which leaves time to send it
	ctx, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	finish, _ := play.Finish()
	rank, rankErr := s.rankOf(ctx, req, finish)
	streak, streakErr := s.streakOf(ctx, req, finish)
	err := errors.Join(rankErr, streakErr)
	if err != nil {
		s.log.Warn("a finish is announced without its rank or streak", "error", err)
	}
	headline := req.Say(finishSentence(finish), finishArgs(req, finish), explain.Args{"title": titleOf(req, play.Puzzle)})
	return discord.Post{Content: ui.Lines(headline, rank, streak), Rows: playAndResults(req, play.Puzzle.ID)}
}

func finishSentence(f game.Finish) msg.Key {
	switch {
	case f.Together() && f.Pasted:
		return msg.FinishTogetherPasted
	case f.Together():
		return msg.FinishTogether
	case f.Pasted:
		return msg.FinishPasted
	}
	return msg.FinishAlone
}

func (s *Service) rankOf(ctx context.Context, req ui.Request, finish game.Finish) (string, error) {
	if !finish.Ranked() {
		return "", nil
	}
	_, finishes, err := s.games.Results(ctx, finish.Puzzle, actionOf(req).Place)
	finishes = slices.DeleteFunc(finishes, func(f game.Finish) bool { return !f.Ranked() })
	at := slices.IndexFunc(finishes, func(f game.Finish) bool { return f.User == finish.User })
	if err != nil || at < 0 {
		return "", err
	}
	return req.Say(msg.FinishRank, explain.Count(len(finishes)), explain.Args{"rank": rankLabel(req, at+1)}), nil
}

// streakOf gives the player's streak or, for a shared board, the place's.
func (s *Service) streakOf(ctx context.Context, req ui.Request, finish game.Finish) (string, error) {
	if finish.Together() {
		days, err := s.games.PlaceStreak(ctx, finish.Place)
		return placeStreak(req, days), err
	}
	stats, err := s.games.Stats(ctx, finish.User)
	if err != nil || stats.Streak == 0 {
		return "", err
	}
	return "🔥 " + req.Say(msg.StatsStreak, explain.Count(stats.Streak)), nil
}

// Stats is /sudoku stats.
func (s *Service) Stats(ctx context.Context, req ui.Request) (ui.Reply, error) {
	stats, err := s.games.Stats(ctx, actionOf(req).User)
	if stats.Solved == 0 {
		return ui.Reply{Post: discord.Post{Content: req.Say(msg.StatsNone), Private: true}}, err
	}
	head := req.Say(msg.StatsSolved, explain.Count(stats.Solved))
	if stats.Together > 0 {
		head = req.Say(msg.StatsTogether, explain.Count(stats.Solved), explain.Args{"together": strconv.Itoa(stats.Together)})
	}
	var grades []string
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		of, says := stats.ByGrade[grade], msg.StatsGrade
		if of.Timed == 0 { // all were pasted, or solved together
			says = msg.StatsGradeUntimed
		}
		if of.Solved > 0 {
			grades = append(grades, req.Say(says, explain.Count(of.Solved), explain.Args{"grade": req.Language.Grade(grade), "time": clock(of.Best)}))
		}
	}
	content := ui.Lines(ui.Bold(head), ui.Bullets(grades), req.Say(msg.StatsStreak, explain.Count(stats.Streak)))
	return ui.Reply{Post: discord.Post{Content: content, Private: true}}, err
}

const confirmed, declined = "yes", "no"

// AskToForget is /sudoku forget.
func (*Service) AskToForget(_ context.Context, req ui.Request) (ui.Reply, error) {
	confirm := req.Button(msg.ButtonForget, forgetAction.With(forgetID{confirmed}))
	confirm.Style = discordgo.DangerButton
	return ui.Reply{Post: discord.Post{
		Content: req.Say(msg.ForgetAsk), Rows: ui.Row(confirm, req.Button(msg.ButtonKeep, forgetAction.With(forgetID{declined}))), Private: true,
	}}, nil
}

func (s *Service) forget(ctx context.Context, req ui.Request, id forgetID) (ui.Reply, error) {
	if id.Answer != confirmed {
		return ui.Reply{Post: discord.Post{Content: req.Say(msg.ForgetKept), Private: true}, Update: true}, nil
	}
	err := s.games.Forget(ctx, actionOf(req).User)
	return ui.Reply{Post: discord.Post{Content: req.Say(msg.ForgetDone), Private: true}, Update: true}, err
}
