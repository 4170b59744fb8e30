package discord

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"
)

type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Total          int `json:"total"`
		Remaining      int `json:"remaining"`
		ResetAfter     int `json:"reset_after"` // milliseconds
		MaxConcurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// gatewayInfo outlasts every failure but a refused token: a firewall's 403 must not end the other shards.
func (c *Client) gatewayInfo(ctx context.Context) (gatewayInfo, error) {
	for failures := 0; ; failures++ {
		info, err := get[gatewayInfo](ctx, c, "/gateway/bot")
		if err == nil || errors.Is(err, ErrTokenRefused) || ctx.Err() != nil {
			return info, err
		}
		c.log.Warn("cannot get the gateway's address; trying again", "error", err)
		err = sleep(ctx, backoff(time.Second, failures))
		if err != nil {
			return info, err
		}
	}
}

// identifyPace is Discord's five seconds, and a little for the network's jitter.
const identifyPace = 5*time.Second + 100*time.Millisecond

// An identifyGate holds new sessions to Discord's pace and daily budget.
// Overspending the budget would end every session and reset the token.
type identifyGate struct {
	client  *Client
	log     *slog.Logger
	buckets []chan time.Time // each holds when it is next free, while nobody has the turn

	mutex sync.Mutex
	info  gatewayInfo
}

func newIdentifyGate(client *Client, info gatewayInfo, log *slog.Logger) *identifyGate {
	gate := &identifyGate{client: client, log: log, info: info}
	for range max(1, info.Limit.MaxConcurrency) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		gate.buckets = append(gate.buckets, bucket)
	}
	return gate
}

// wait blocks until a shard may identify. It calls done once it has, or has
// failed to. With recount, Discord is asked for the budget anew, since other
// processes spend it too.
func (g *identifyGate) wait(ctx context.Context, shard int, recount bool) (done func(), err error) {
	bucket := g.buckets[shard%len(g.buckets)]
	select {
	case free := <-bucket:
		done = sync.OnceFunc(func() { bucket <- time.Now().Add(identifyPace) })
		err = sleep(ctx, time.Until(free))
		if err == nil {
			err = g.spend(ctx, recount)
		}
		return done, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (g *identifyGate) spend(ctx context.Context, recount bool) (err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for ; ; recount = true {
		if recount {
			g.info, err = g.client.gatewayInfo(ctx)
			if err != nil {
				return err
			}
		}
		// The last is never spent, nor what shards that are under way may spend unseen.
		limit := &g.info.Limit
		unlimited := limit.Total == 0 // a proxy may state no limit
		if unlimited || limit.Remaining > len(g.buckets) {
			limit.Remaining--
			return nil
		}
		wait := max(time.Second, time.Duration(g.info.Limit.ResetAfter)*time.Millisecond)
		g.log.Warn("the day's gateway logins are used up; waiting for more", "in", wait)
		err = sleep(ctx, wait)
		if err != nil {
			return err
		}
	}
}
