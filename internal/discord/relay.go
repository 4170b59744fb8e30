package discord

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/gorilla/websocket"
)

// A relay stands between Discord and a discordgo session for one connection.
//
// discordgo identifies, keeps the heartbeat and hands out events. It also
// ignores close codes and the resume address, ends the session that it means to
// resume, waits without a deadline, and deadlocks on a reconnect request during
// the handshake. So it never gets the real socket: the relay passes it what it
// handles well, and ends the connection on the rest.
type relay struct {
	shard         *shard
	remote, local *websocket.Conn
	opened        time.Time
	interval      time.Duration // between heartbeats; 0 until Discord's hello
	ready         bool          // READY or RESUMED has come
}

const (
	// patience is how long the gateway may take to connect, to greet, or to take a frame.
	patience = 5 * time.Second
	// loginTime is how long READY or RESUMED may take on a live connection. Giving up may cost an identify.
	loginTime = 5 * time.Minute
)

// connect runs one connection to its end, and reports whether it became ready.
// Every interaction that was read has been handed over when it returns.
func (s *shard) connect(ctx context.Context, address string) (wasReady bool, err error) {
	identified := func() {}
	if s.identified != nil {
		identified, s.identified = s.identified, nil
	}
	defer identified()
	r := &relay{shard: s, opened: time.Now()}
	r.remote, err = s.gateway.Client.dialGateway(ctx, address)
	if err != nil {
		return false, err
	}
	defer r.remote.Close()
	r.local, err = s.openDiscordgo()
	if err != nil {
		return false, err
	}
	defer r.local.Close()
	defer context.AfterFunc(ctx, r.leave)()
	go r.passUp(s.session, identified)
	err = r.passDown(ctx)
	if r.ready {
		s.gateway.connected.Add(-1)
	}
	if ctx.Err() == nil {
		sendClose(r.remote, closeToResume)
	}
	_ = nudge(r.local, s.session.sequence) // a discordgo that has gone holds nothing
	return r.ready, err
}

// leave ends the session. Discord sends on until it learns of that, so passDown
// reads on until Discord closes too, or until an answer would be too late.
func (r *relay) leave() {
	sendClose(r.remote, websocket.CloseNormalClosure)
	time.AfterFunc(AnswerTime, func() { r.remote.Close() })
}

// passDown passes Discord's frames to discordgo until the connection must end.
func (r *relay) passDown(ctx context.Context) error {
	expectWithin(r.remote, patience)
	for {
		f, err := readFrame(r.remote)
		if err != nil {
			return err
		}
		err = r.take(f)
		if err != nil && ctx.Err() == nil { // after a stop, no resume will fetch what is left unread
			return err
		}
	}
}

// take keeps track of the session, and passes on what discordgo handles well.
func (r *relay) take(f frame) error {
	switch {
	case f.Op == opReconnect, f.Op == opInvalidSession && string(f.Data) == "true": // it may be resumed
		return errReconnect
	case f.Op == opInvalidSession:
		return errInvalidSession
	case f.Op == opHello:
		return r.greet(f)
	case r.interval == 0: // discordgo takes nothing before the hello
		return nil
	case !r.ready && time.Since(r.opened) > loginTime:
		return errNeverReady
	case f.Op == opAck:
		r.expectAck()
	case f.Op == opDispatch:
		if f.Event == "INTERACTION_CREATE" {
			f.Event = rawInteraction
		}
		return errors.Join(r.noteEvent(f), r.local.WriteJSON(f))
	}
	return r.local.WriteJSON(f)
}

// greet passes the hello on. The nudge starts discordgo's heartbeat, which would wait for READY.
func (r *relay) greet(f frame) error {
	var hello struct {
		Interval int64 `json:"heartbeat_interval"`
	}
	err := json.Unmarshal(f.Data, &hello)
	if err != nil || hello.Interval <= 0 { // discordgo would panic
		return errors.New("the gateway's hello has no heartbeat interval")
	}
	r.interval = time.Duration(hello.Interval) * time.Millisecond
	r.expectAck()
	return errors.Join(r.local.WriteJSON(f), nudge(r.local, r.shard.session.sequence))
}

// expectAck allows an interval until the next beat, and one for its answer.
func (r *relay) expectAck() { expectWithin(r.remote, 2*r.interval) }

func (r *relay) noteEvent(f frame) error {
	s := r.shard
	s.session.sequence = max(s.session.sequence, f.Sequence)
	if !r.ready && (f.Event == "READY" || f.Event == "RESUMED") {
		r.ready = true
		s.gateway.connected.Add(1)
		s.log.Info("gateway connected", "resumed", f.Event == "RESUMED")
	}
	if f.Event == "READY" {
		return json.Unmarshal(f.Data, &s.session)
	}
	return nil
}

// passUp passes discordgo's frames to Discord. Each connection has a new
// discordgo session, so its identify becomes a resume where there is a session to resume.
func (r *relay) passUp(resume session, identified func()) {
	defer r.local.Close()
	for {
		f, err := readFrame(r.local)
		if err != nil {
			return
		}
		if f.Op == opIdentify && resume.ID != "" {
			f = resumeFrame(r.shard.gateway.Client.token, resume)
		}
		if f.Op == opHeartbeat && string(f.Data) == "0" { // Discord's word for "no event yet" is null
			f.Data = nil
		}
		_ = r.remote.SetWriteDeadline(time.Now().Add(patience))
		err = r.remote.WriteJSON(f) // a failure is left for the reader to find, so that it still sees the close code
		if err == nil && f.Op == opIdentify {
			identified()
		}
	}
}
