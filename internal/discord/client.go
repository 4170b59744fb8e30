package discord

import (
	"bytes"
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
	"strconv"
	"strings"
	"time"
)

// A Client calls Discord's REST API. It stands in for discordgo's, whose rate
// limiter keeps a bucket for every interaction for ever and whose errors quote
// tokens. No error of a Client holds a token.
type Client struct {
	base  *url.URL
	token string
	http  *http.Client
	log   *slog.Logger
}

// NewClient returns a client for the API at base, such as https://discord.com/api/v10.
func NewClient(base *url.URL, token string, log *slog.Logger) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 128, 128
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second}
	c := &Client{base: base, token: token, log: log}
	c.http = &http.Client{Transport: transport, CheckRedirect: c.checkRedirect}
	return c
}

// ErrTokenRefused means that Discord does not know the bot's token.
var ErrTokenRefused = errors.New("the token was refused")

// An APIError is Discord's refusal of a request.
type APIError struct {
	Status     int     `json:"-"`
	Code       int     `json:"code"`
	RetryAfter float64 `json:"retry_after"` // seconds
}

func (e *APIError) Error() string {
	return fmt.Sprintf("Discord answered HTTP %d with error code %d", e.Status, e.Code)
}

// Refused reports whether err is Discord's last word, so that the request surely had no effect.
func Refused(err error) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && refusal.Status < http.StatusInternalServerError
}

// Rejected reports whether Discord objects to a message's content, as AutoMod may.
func Rejected(err error) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && (refusal.Status == http.StatusBadRequest || refusal.Status == http.StatusForbidden)
}

// A call is one request, which may be sent several times.
type call struct {
	method, path string
	body         []byte
	contentType  string
	asBot        bool // interaction routes carry their own token in the path
	// once is set where a second delivery would post a second message. Such a
	// call is retried only when it surely had no effect.
	once bool
}

// do sends a call until it succeeds, is refused for good, or ctx ends. It also
// reports whether an attempt may have taken effect unseen.
func (c *Client) do(ctx context.Context, call call) (body []byte, unseen bool, err error) {
	for attempt := 0; ; attempt++ {
		if body, err = c.attempt(ctx, call); err == nil {
			return body, unseen, nil
		}
		wait := backoff(100*time.Millisecond, attempt)
		refusal, refused := errors.AsType[*APIError](err)
		failure, failed := errors.AsType[*net.OpError](err)
		switch {
		case refused && refusal.Status == http.StatusTooManyRequests:
			wait = max(wait/4, time.Duration(refusal.RetryAfter*float64(time.Second)))
		case refused && refusal.Status == http.StatusUnauthorized && call.asBot:
			return nil, unseen, ErrTokenRefused
		case refused && refusal.Status < http.StatusInternalServerError:
			return nil, unseen, err
		case failed && failure.Op == "dial": // nothing was sent
		case call.once:
			return nil, true, err
		default:
			unseen = true
		}
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait || ctx.Err() != nil {
			return nil, unseen, err
		}
		if call.asBot {
			c.log.Warn("cannot reach Discord; trying again", "error", err, "in", wait.Round(time.Millisecond))
		}
		if sleep(ctx, wait) != nil {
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
	refusal := &APIError{Status: response.StatusCode}
	refusal.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	_ = json.Unmarshal(body, refusal) // a proxy's error page is not JSON; the status will do
	return nil, refusal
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
