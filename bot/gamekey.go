package bot

import (
	"cmp"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// A game's custom IDs hold the puzzle and one of these modes. Whose play it is,
// and where, comes from the interaction alone.
const alone, together, togetherAgain = "a", "t", "r"

func (req request) action() game.Action {
	name := cmp.Or(oneLine(req.DisplayName()), req.Member.User.Username, req.User.Username) // a nickname can be invisible
	return game.Action{
		ID: game.ActionID(req.ID), User: game.UserID(req.UserID()), Name: game.Name(discord.Cut(name, maxName)),
		Place: game.PlaceID(cmp.Or(req.GuildID, req.ChannelID, req.UserID())),
	}
}

func (req request) gameKey() game.Key {
	if req.arg(1) == alone {
		return game.Key{Puzzle: game.PuzzleID(req.arg(0)), User: req.action().User}
	}
	return game.Key{Puzzle: game.PuzzleID(req.arg(0)), Place: req.action().Place}
}

func (a action) on(key game.Key, more ...string) customID {
	mode := alone
	if key.Together() {
		mode = together
	}
	return a.with(append([]string{string(key.Puzzle), mode}, more...)...)
}
