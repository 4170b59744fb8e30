package discord

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gorilla/websocket"
)

// ErrClosedForGood means that Discord will refuse the bot until its settings change.
var ErrClosedForGood = errors.New("the gateway closed for good")

var (
	errReconnect      = errors.New("the gateway asked for a reconnect")
	errInvalidSession = errors.New("the session is invalid")
	errSilent         = errors.New("the gateway fell silent")
	errNeverReady     = errors.New("the gateway did not answer the login")
)

// closeToResume keeps the session, as does any code but 1000 and 1001.
const closeToResume = 4000

const closeTokenRefused, closeShardingRequired = 4004, 4011

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// fatalClose returns the meaning of a close code after which no retry can help, or nil.
func fatalClose(err error, shards Shards) error {
	code := closeCode(err)
	if code == closeShardingRequired && shards.Count == 0 { // not for good: a new start asks how many are needed now
		return errors.New("the gateway closed with code 4011: sharding required; restart the bot to open more shards")
	}
	if code == closeTokenRefused {
		return fmt.Errorf("%w with code 4004: %w", ErrClosedForGood, ErrTokenRefused)
	}
	meaning, fatal := map[int]string{
		4010: "invalid shard; check SHARD_COUNT and SHARD_IDS",
		4011: "sharding required; raise SHARD_COUNT or leave it unset",
		4012: "invalid API version; upgrade the bot",
		4013: "invalid intents; upgrade the bot",
		4014: "disallowed intents; upgrade the bot",
	}[code]
	if fatal {
		return fmt.Errorf("%w with code %d: %s", ErrClosedForGood, code, meaning)
	}
	return nil
}

// endsSession reports whether the next connection must identify and not resume.
func endsSession(err error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	return errors.Is(err, errInvalidSession) || slices.Contains([]int{notAuthenticated, invalidSequence, timedOut}, closeCode(err))
}
