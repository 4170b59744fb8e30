package discord

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptrace"
	"slices"
	"sync/atomic"
	"time"
)

// ErrUnanswered means that a request went out and no answer came, so it may have had effect.
var ErrUnanswered = errors.New("no answer came from Discord")

// A Nonce has at most 25 characters. For some minutes, Discord answers a second post with the same one by the first.
type Nonce string

// PostTo posts in a channel as the bot. It makes exactly one request: these
// count towards the global rate limit, so the caller paces them and their retries.
func (c *Client) PostTo(ctx context.Context, channel ID, nonce Nonce, post Post) error {
	body := struct {
		postBody
		Nonce   Nonce `json:"nonce"`
		Enforce bool  `json:"enforce_nonce"`
	}{post.body(false), nonce, true}
	call, err := newCall(http.MethodPost, "/channels/"+string(channel)+"/messages", body, post.Picture)
	if err != nil {
		return err
	}
	call.asBot = true
	var wentOut atomic.Bool
	_, err = c.attempt(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { wentOut.Store(true) }}), call)
	refusal, answered := errors.AsType[*APIError](err)
	if answered {
		c.log.Warn("Discord refused a request", "route", "POST /channels/[channel]/messages", "status", refusal.Status,
			"code", refusal.Code, "message", refusal.Message, "errors", refusal.Errors)
	} else if err != nil && wentOut.Load() {
		return errors.Join(ErrUnanswered, err)
	}
	return err
}

const (
	unknownChannel  ErrorCode = 10003
	unknownServer   ErrorCode = 10004
	cloudflareBlock ErrorCode = 40333
	forumChannel    ErrorCode = 40058
	noAccess        ErrorCode = 50001
	notForText      ErrorCode = 50008
	threadArchived  ErrorCode = 50083
	threadLocked    ErrorCode = 160005
)

// ChannelGone reports whether a channel or its server no longer exists for the bot.
func ChannelGone(err error) bool { return hasCode(err, unknownChannel, unknownServer) }

// ChannelClosed reports whether the bot may not post in a channel.
func ChannelClosed(err error) bool {
	return hasCode(err, noAccess, noPermission, forumChannel, notForText, threadArchived, threadLocked)
}

// UploadRefused reports whether a channel takes posts, but not this picture.
func UploadRefused(err error) bool { return refusesPicture(err) && !ChannelClosed(err) }

// Throttled returns how long a refusal asks the bot to wait, and whether that holds for all its posts.
func Throttled(err error) (wait time.Duration, global bool) {
	const blockedTime = time.Minute
	refusal, ok := errors.AsType[*APIError](err)
	if !ok {
		return 0, false
	}
	// A refusal without a code is the token's or Cloudflare's, and no channel's.
	blocked := hasCode(err, 0, cloudflareBlock) && slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden}, refusal.Status)
	if blocked {
		return blockedTime, true
	}
	fromCloudflare := refusal.Status == http.StatusTooManyRequests && refusal.Message == ""
	return refusal.wait(), refusal.Global || fromCloudflare
}

// ManagesServer reports whether whoever acted may manage the server.
func (in *Interaction) ManagesServer() bool { return in.Member.Permissions.Has(manageServer) }

// InstalledInServer reports whether the interaction is from a server that has added the application.
func (in *Interaction) InstalledInServer() bool { return in.GuildID != "" && in.Installs.Server != "" }

// BotMayPost reports whether the bot may post pictures in a channel, and whether the
// interaction tells: it does of its own channel, and of one that an option names.
func (in *Interaction) BotMayPost(id ID) (may, known bool) {
	channel, named := in.Data.Resolved.Channels[id]
	if id == in.ChannelID {
		channel = Channel{Type: in.Channel.Type, AppPermissions: in.AppPermissions}
	} else if !named {
		return false, false
	}
	needed := toPost
	if slices.Contains(threads, channel.Type) {
		needed = toPost&^sendMessages | sendMessagesInThreads
	}
	return channel.AppPermissions.Has(needed), true
}
