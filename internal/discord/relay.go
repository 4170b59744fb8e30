package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"sync/atomic"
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
	shard          *shard
	remote, local  *websocket.Conn
	resume         session      // as it was when the connection opened
	ackTime        atomic.Int64 // between heartbeats, and how long one may go unanswered
	awaitingAck    atomic.Bool
	ready, talking bool // READY or RESUMED has come; any event has come
}

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opAck            opcode = 11
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int64           `json:"s,omitempty"`
	Event    string          `json:"t,omitempty"`
}

// patience is how long the gateway may take to connect, greet, or answer.
const patience = 5 * time.Second

// connect runs one connection to its end, and reports whether it became ready.
func (s *shard) connect(ctx context.Context, address string) (wasReady bool, err error) {
	identified := func() {}
	if s.identified != nil {
		identified, s.identified = s.identified, nil
	}
	defer identified()
	r := &relay{shard: s, resume: s.session}
	if r.remote, err = dialGateway(ctx, address); err != nil {
		return false, err
	}
	r.remote.SetCloseHandler(func(int, string) error { return nil }) // echoing a 1001 would end the session
	defer r.hangUp(ctx)
	defer context.AfterFunc(ctx, func() { r.hangUp(ctx) })()
	if r.local, err = s.openDiscordgo(); err != nil {
		return false, err
	}
	defer r.local.Close()
	go r.passUp(identified)
	err = r.passDown()
	if r.ready {
		s.gateway.connected.Add(-1)
	}
	return r.ready, err
}

func dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u.RawQuery = "v=10&encoding=json"
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, _, err := websocket.DefaultDialer.DialContext(ctx, u.String(), nil) //nolint:bodyclose // gorilla says not to
	return conn, err
}

// hangUp ends the session only when the bot is stopping: any code but 1000 and 1001 keeps it.
func (r *relay) hangUp(ctx context.Context) {
	code := 4000
	if ctx.Err() != nil {
		code = websocket.CloseNormalClosure
	}
	_ = r.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second/2))
	r.remote.Close()
}

// passDown passes Discord's frames to discordgo until the connection must end.
func (r *relay) passDown() error {
	for {
		if !r.ready {
			r.expectWithin(patience)
		}
		_, text, err := r.remote.ReadMessage()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			return errSilent
		} else if err != nil {
			return err
		}
		var f frame
		if err := json.Unmarshal(text, &f); err != nil {
			return fmt.Errorf("a frame is not JSON: %w", err)
		}
		pass, err := r.note(f)
		if f.Op == opHello { // Discord's interval would leave a dead connection unnoticed for most of a minute
			text = fmt.Appendf(nil, `{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, time.Duration(r.ackTime.Load()).Milliseconds())
		}
		if err == nil && pass {
			err = r.local.WriteMessage(websocket.TextMessage, text)
		}
		if err != nil {
			return err
		}
	}
}

// note keeps track of the session, and says whether discordgo should see the frame.
func (r *relay) note(f frame) (pass bool, err error) {
	switch f.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(f.Data) == "true" { // it may be resumed
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHello:
		var hello struct {
			Interval int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(f.Data, &hello) != nil || hello.Interval <= 0 { // discordgo would panic
			return false, errors.New("the gateway's hello has no heartbeat interval")
		}
		r.ackTime.Store(int64(min(patience, time.Duration(hello.Interval)*time.Millisecond)))
	case opAck:
		if r.awaitingAck.Store(false); r.ready {
			r.expectWithin(0)
		}
		return r.talking, nil // discordgo deadlocks on one that comes before the first event
	case opDispatch:
		return true, r.noteEvent(f)
	}
	return r.ackTime.Load() > 0, nil
}

func (r *relay) noteEvent(f frame) error {
	s := r.shard
	if f.Event == "READY" {
		if err := json.Unmarshal(f.Data, &s.session); err != nil {
			return err
		}
	}
	s.session.sequence, r.talking = max(s.session.sequence, f.Sequence), true
	if !r.ready && (f.Event == "READY" || f.Event == "RESUMED") {
		r.ready = true
		r.awaitingAck.Store(false)
		r.expectWithin(0)
		s.gateway.connected.Add(1)
		s.log.Info("gateway connected", "resumed", f.Event == "RESUMED")
	}
	return nil
}

// expectWithin ends the connection unless it is called again in time; 0 lifts the limit.
func (r *relay) expectWithin(d time.Duration) {
	var deadline time.Time
	if d > 0 {
		deadline = time.Now().Add(d)
	}
	_ = r.remote.NetConn().SetReadDeadline(deadline) // fails only on a closed connection, which the reader sees
}

// passUp passes discordgo's frames to Discord. Each connection has a new
// discordgo session, so its identify becomes a resume where there is a session to resume.
func (r *relay) passUp(identified func()) {
	defer r.local.Close()
	for {
		var f frame
		if r.local.ReadJSON(&f) != nil {
			return
		}
		if f.Op == opHeartbeat && !r.awaitingAck.Swap(true) {
			r.expectWithin(time.Duration(r.ackTime.Load()))
		}
		if f.Op == opIdentify && r.resume.ID != "" {
			f.Op = opResume
			f.Data, _ = json.Marshal(struct { // plain data cannot fail
				Token     string `json:"token"`
				SessionID string `json:"session_id"`
				Sequence  int64  `json:"seq"`
			}{r.shard.gateway.Client.token, r.resume.ID, r.resume.sequence})
		}
		// A failed write is left for the reader to find, so that it still sees the close code.
		_ = r.remote.SetWriteDeadline(time.Now().Add(patience))
		if r.remote.WriteJSON(f) == nil && f.Op == opIdentify {
			identified()
		}
	}
}
