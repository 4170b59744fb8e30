package games

import (
	"context"
	"errors"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
)

// RunSchedules posts through client whatever falls due, until ctx ends.
func (s *Service) RunSchedules(ctx context.Context, client *discord.Client) {
	var dailies dailyPosts
	send := func(ctx context.Context, e game.Edition) game.Receipt {
		defer dispatch.Survive(s.log)
		err := client.PostTo(ctx, discord.ID(e.Channel), nonceOf(e), dailies.postOf(e))
		if _, answered := errors.AsType[*discord.APIError](err); err != nil && !answered {
			s.log.Warn("cannot reach Discord with a scheduled post", "error", err)
		}
		return receiptFor(err)
	}
	s.games.RunSchedules(ctx, send, func(err error) { s.log.Warn("scheduled posts wait for the database", "error", err) })
}

// nonceOf is the same on every replica: a server's ID of up to 20 digits, and the month and day.
func nonceOf(e game.Edition) discord.Nonce {
	return discord.Nonce(string(e.Place) + string(e.Owed[len("2006-"):]))
}

func receiptFor(err error) game.Receipt {
	wait, global := discord.Throttled(err)
	switch {
	case err == nil:
		return game.Receipt{Fate: game.Delivered}
	case global:
		return game.Receipt{Fate: game.Failed, Pause: wait}
	case errors.Is(err, discord.ErrUnanswered):
		return game.Receipt{Fate: game.Unanswered}
	case discord.ChannelGone(err):
		return game.Receipt{Fate: game.Undeliverable, Ending: game.ChannelGone}
	case discord.ChannelClosed(err):
		return game.Receipt{Fate: game.Undeliverable, Ending: game.ChannelClosed}
	case discord.UploadRefused(err):
		return game.Receipt{Fate: game.PictureRefused}
	case discord.Rejected(err):
		return game.Receipt{Fate: game.Rejected}
	}
	return game.Receipt{Fate: game.Failed, Wait: wait}
}

// dailyPosts keeps what is the same for every server, the picture above all.
type dailyPosts struct {
	mutex sync.Mutex
	posts map[dailyKey]discord.Post
}

type dailyKey struct {
	puzzle   game.PuzzleID
	language explain.Language
}

func (d *dailyPosts) common(req ui.Request, daily game.Puzzle) discord.Post {
	const daysKept = 3
	d.mutex.Lock()
	defer d.mutex.Unlock()
	key := dailyKey{daily.ID, req.Language}
	if post, ok := d.posts[key]; ok {
		return post
	}
	if d.posts == nil || len(d.posts) >= daysKept*len(explain.Languages) {
		d.posts = map[dailyKey]discord.Post{}
	}
	d.posts[key] = puzzlePost(req, daily)
	return d.posts[key]
}

func (d *dailyPosts) postOf(e game.Edition) discord.Post {
	req := ui.RequestOf(&discord.Interaction{Locale: string(e.Locale)})
	post := d.common(req, e.Puzzle)
	post.Content = ui.Lines(post.Content, podium(req, e.Yesterday), placeStreak(req, e.Streak))
	if e.Plain {
		post.Content, post.Picture = ui.Lines(post.Content, post.Picture.Excuse), nil
	}
	return post
}

var medals = []string{"🥇", "🥈", "🥉"}

func podium(req ui.Request, finishes []game.Finish) string {
	if len(finishes) == 0 {
		return ""
	}
	label := func(rank int) string { return medals[rank-1] }
	return ui.Lines(ui.Bold(req.Say(msg.ScheduleYesterday)), ranking(req, finishes, len(medals), label))
}
