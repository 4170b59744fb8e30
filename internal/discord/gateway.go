package discord

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// Shards says which shards a process opens. The zero value is all that Discord recommends.
type Shards struct {
	Count int   // across all processes
	IDs   []int // of this process; none means all
}

// A Gateway keeps discordgo's sessions alive, one for each shard.
type Gateway struct {
	Client      *Client
	Shards      Shards
	Handle      Handler
	Log         *slog.Logger
	OnReconnect func()

	wanted, connected atomic.Int32
}

// Ready reports whether every shard can receive interactions.
func (g *Gateway) Ready() bool {
	wanted := g.wanted.Load()
	return wanted > 0 && g.connected.Load() == wanted
}

// Run connects and reconnects until ctx ends, when it returns nil, or until
// Discord refuses the bot for good. By then, Handle has had every interaction
// that Discord sent before it learnt of the close.
func (g *Gateway) Run(parent context.Context) error {
	ctx, stop := context.WithCancelCause(parent)
	var running sync.WaitGroup
	err := g.start(ctx, stop, &running)
	if err != nil {
		stop(err)
	}
	<-ctx.Done()
	running.Wait()
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

func (g *Gateway) start(ctx context.Context, stop context.CancelCauseFunc, running *sync.WaitGroup) error {
	info, err := g.Client.gatewayInfo(ctx)
	if err != nil {
		return err
	}
	count, ids := g.Shards.Count, g.Shards.IDs
	if count == 0 {
		count = max(1, info.Shards)
	}
	if len(ids) == 0 {
		for id := range count {
			ids = append(ids, id)
		}
	}
	g.wanted.Store(int32(len(ids)))
	gate := newIdentifyGate(g.Client, info, g.Log)
	for _, id := range ids {
		s := &shard{gateway: g, gate: gate, id: id, count: count, url: info.URL, log: g.Log.With("shard", id)}
		// Waiting here, not in the shard, opens the shards in the order that Discord asks for.
		s.identified, err = gate.wait(ctx, id, false)
		if err != nil {
			return err
		}
		running.Go(func() { stop(s.run(ctx)) })
	}
	return nil
}

// A shard is one session and the connections that carry it, one after another.
type shard struct {
	gateway   *Gateway
	gate      *identifyGate
	id, count int
	url       string
	log       *slog.Logger

	identified func() // ends this shard's turn to identify; nil while it has no turn
	session    session
}

// A session is what a resume needs. Without an ID there is nothing to resume.
type session struct {
	ID       string `json:"session_id"`
	URL      string `json:"resume_gateway_url"`
	sequence int64
}

func (s *shard) run(ctx context.Context) error {
	const stable, maxResumes = 30 * time.Second, 5
	for failures := 0; ; failures++ {
		if s.session.ID == "" && s.identified == nil {
			var err error
			s.identified, err = s.gate.wait(ctx, s.id, true)
			if err != nil {
				return err
			}
		}
		address, start := s.url, time.Now()
		if s.session.URL != "" {
			address = s.session.URL
		}
		wasReady, err := s.connect(ctx, address)
		fatal := fatalClose(err, s.gateway.Shards)
		if fatal != nil {
			return fatal
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if endsSession(err) || !wasReady && failures >= maxResumes { // the session, or its host, is gone
			s.session = session{}
		}
		if wasReady && time.Since(start) > stable {
			failures = 0
		} else if wasReady {
			failures = min(failures, 2)
		}
		wait := backoff(250*time.Millisecond, failures)
		s.log.Warn("gateway connection lost", "reason", err, "resuming", s.session.ID != "", "in", wait.Round(time.Millisecond))
		s.gateway.OnReconnect()
		err = sleep(ctx, wait)
		if err != nil {
			return err
		}
	}
}
