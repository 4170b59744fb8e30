package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// A Client calls Discord's REST API. It stands in for discordgo's, whose rate
// limiter keeps a bucket for every interaction for ever and whose errors quote
// tokens. No error of a Client holds a token.
type Client struct {
	base    *url.URL
	token   string
	http    *http.Client
	sockets websocket.Dialer // for the gateway
	log     *slog.Logger
}

// NewClient returns a client for the API at base, such as https://discord.com/api/v10.
func NewClient(base *url.URL, token string, log *slog.Logger) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 128, 128
	transport.WriteBufferSize = 48 << 10 // a reply and its picture in one write
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second}
	c := &Client{base: base, token: token, sockets: *websocket.DefaultDialer, log: log}
	c.http = &http.Client{Transport: transport, CheckRedirect: c.checkRedirect}
	return c
}

// DialWith makes a new Client, and any Gateway that has it, open every connection with dial.
func (c *Client) DialWith(dial func(ctx context.Context, network, address string) (net.Conn, error)) {
	c.http.Transport.(*http.Transport).DialContext, c.sockets.NetDialContext = dial, dial
}

// ErrTokenRefused means that Discord does not know the bot's token.
var ErrTokenRefused = errors.New("the token was refused")

// A call is one request, which may be sent several times.
type call struct {
	method, path string
	body         []byte
	contentType  string
	asBot        bool
	token        string // an interaction's routes carry its token in the path
	// once is set where a second delivery would post a second message. Such a
	// call is retried only when it surely had no effect.
	once bool
	// urgent is set on a first answer, which cannot wait for an old message to take edits again.
	urgent bool
}

// route is the call as the log shows it.
func (c call) route() string {
	if c.token == "" {
		return c.method + " " + c.path
	}
	return c.method + " " + strings.ReplaceAll(c.path, c.token, "[token]")
}

// editPause is the pace of three edits in six seconds, for when Discord names no other.
const editPause = 2 * time.Second

// do sends a call until it succeeds, is refused for good, or ctx ends. It also
// reports whether an attempt may have taken effect unseen.
func (c *Client) do(ctx context.Context, call call) (body []byte, unseen bool, err error) {
	for attempt := 0; ; attempt++ {
		body, err = c.attempt(ctx, call)
		if err == nil {
			return body, unseen, nil
		}
		refusal, refused := errors.AsType[*APIError](err)
		if refused && refusal.Status == http.StatusUnauthorized && call.asBot {
			return nil, unseen, fmt.Errorf("%w (%w)", ErrTokenRefused, refusal) // the process ends with this line
		}
		if refused {
			c.log.Warn("Discord refused a request", "route", call.route(), "status", refusal.Status,
				"code", refusal.Code, "message", refusal.Message, "errors", refusal.Errors)
		}
		wait := backoff(100*time.Millisecond, attempt)
		failure, failed := errors.AsType[*net.OpError](err)
		switch {
		case TooManyEdits(err) && call.urgent:
			return nil, unseen, err
		case TooManyEdits(err):
			wait = cmp.Or(refusal.wait(), editPause)
		case refused && refusal.Status == http.StatusTooManyRequests:
			wait = max(wait/4, refusal.wait())
		case Refused(err):
			return nil, unseen, err
		case failed && failure.Op == "dial": // nothing was sent
		case call.once:
			return nil, true, err
		default:
			unseen = true
		}
		deadline, limited := ctx.Deadline()
		tooLate := limited && time.Until(deadline) < wait
		if tooLate || ctx.Err() != nil {
			return nil, unseen, err
		}
		if call.asBot {
			c.log.Warn("cannot reach Discord; trying again", "error", err, "in", wait.Round(time.Millisecond))
		}
		interrupted := sleep(ctx, wait)
		if interrupted != nil {
			return nil, unseen, err
		}
	}
}

const attemptTime = 8 * time.Second

func (c *Client) attempt(ctx context.Context, call call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTime)
	defer cancel()
	request, err := newRequest(ctx, call.method, strings.TrimSuffix(c.base.String(), "/")+call.path, call.body)
	if err != nil {
		return nil, err
	}
	if call.body != nil {
		request.Header.Set("Content-Type", call.contentType)
	}
	if call.asBot {
		request.Header.Set("Authorization", "Bot "+c.token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 4<<20))
	if response.StatusCode < http.StatusMultipleChoices {
		return body, err
	}
	return nil, readRefusal(response, body, c.token, call.token)
}

func newRequest(ctx context.Context, method, address string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, withoutURL(err)
	}
	request.Header.Set("User-Agent", "DiscordBot (https://github.com/sudokubot/sudokubot, 1)")
	return request, nil
}

// get asks for something as the bot.
func get[T any](ctx context.Context, c *Client, path string) (result T, err error) {
	body, _, err := c.do(ctx, call{method: http.MethodGet, path: path, asBot: true})
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal(body, &result)
}

// withoutURL drops the address from an error, since it may hold a token.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

// backoff doubles with each failure up to half a minute; the second half of it is random.
func backoff(first time.Duration, failures int) time.Duration {
	limit := min(first<<min(failures, 16), 30*time.Second)
	return limit/2 + rand.N(limit/2)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
