package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

type gateway struct {
	started    time.Time
	sessions   map[int]*session // by shard
	sockets    []*Socket
	logins     []Login
	traps      []Trap
	sent       []*Exchange
	beats      []Beat
	loginDelay time.Duration
}

type session struct {
	id       string
	socket   *Socket // nil between connections
	sequence int
	events   [][]byte // to replay
}

// A Login is an identify or a resume that the gateway accepted.
type Login struct {
	Resumed bool
	Shard   int
	At      time.Time
}

// A Beat is a heartbeat that the gateway received.
type Beat struct {
	At time.Time
	// Sequence is the last event that the bot had seen, or nil.
	Sequence *int
	// Waiting is set while the connection had no READY or RESUMED yet.
	Waiting bool
}

// A Socket is a connection to the gateway, as a fault sees it.
type Socket struct {
	conn     *websocket.Conn
	muted    bool
	ready    bool
	closeLag time.Duration
}

// A Trap springs on the next connection that reaches a stage of the handshake.
type Trap struct {
	BeforeHello bool // otherwise after the identify or resume, before its answer
	Spring      func(*Socket)
	// Proceed lets the handshake go on afterwards.
	Proceed bool
}

// Send sends a frame with an opcode and JSON data.
func (c *Socket) Send(op int, data string) {
	c.write(marshal(Object{"op": op, "d": json.RawMessage(data)}))
}

// Close closes the socket with a code.
func (c *Socket) Close(code int) {
	_ = c.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	c.muted = true
}

// Drop cuts the connection without a word.
func (c *Socket) Drop() { c.conn.Close() }

// Mute leaves the socket open and sends nothing more.
func (c *Socket) Mute() { c.muted = true }

// Lag makes the bot's close take so long to reach Discord, which sends on meanwhile.
func (c *Socket) Lag(d time.Duration) { c.closeLag = d }

// write reports whether the frame went out. One that did not is replayed on resume.
func (c *Socket) write(frame []byte) bool {
	return c != nil && !c.muted && c.conn.WriteMessage(websocket.TextMessage, frame) == nil
}

// DelayLogins makes READY and RESUMED take so long. Heartbeats are acknowledged meanwhile.
func (s *Server) DelayLogins(d time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.gateway.loginDelay = d
}

// Beats returns the heartbeats so far.
func (s *Server) Beats() []Beat {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.gateway.beats)
}

// Sent returns the interactions that went out at once on a socket which Discord took for open.
func (s *Server) Sent() []*Exchange {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.gateway.sent)
}

// Disturb applies a fault to every open socket.
func (s *Server) Disturb(fault func(*Socket)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, socket := range s.gateway.sockets {
		fault(socket)
	}
}

// Drop cuts every gateway connection.
func (s *Server) Drop() { s.Disturb((*Socket).Drop) }

// SetTraps queues traps, each for one connection.
func (s *Server) SetTraps(traps ...Trap) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.gateway.traps = append(s.gateway.traps, traps...)
}

// Logins returns the accepted identifies and resumes so far.
func (s *Server) Logins() []Login {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.gateway.logins)
}

// AwaitLogins waits until there have been n.
func (s *Server) AwaitLogins(n int) []Login {
	s.tb.Helper()
	Until(s.tb, "login "+strconv.Itoa(n), func() bool { return len(s.Logins()) >= n })
	return s.Logins()
}

// ForgetLogins lets a test start the bot again without the five seconds between identifies.
func (s *Server) ForgetLogins() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.gateway.logins = nil
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + path
}

func (s *Server) spentFor() time.Duration { return s.options.SpentFor - time.Since(s.gateway.started) }

func (s *Server) gatewayInfo(*http.Request, upload) ([]byte, *refusal) {
	limit := Object{"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": max(1, s.options.MaxConcurrency)}
	if spent := s.spentFor(); spent > 0 {
		limit["remaining"], limit["reset_after"] = 1, spent.Milliseconds()+1
	}
	return marshal(Object{"url": s.socketURL("/gateway"), "shards": max(1, s.options.Shards), "session_start_limit": limit}), nil
}

// The opcodes that a bot sends.
const opHeartbeat, opIdentify, opResume = 1, 2, 6

func (s *Server) dispatch(x *Exchange) {
	const timestampShift = 22 // within an ID
	guild, _ := strconv.Atoi(x.user.Guild)
	if session := s.gateway.sessions[guild>>timestampShift%max(1, s.options.Shards)]; session != nil {
		sent := session.send("INTERACTION_CREATE", x.payload)
		if s.options.Forgetful {
			session.events = nil
		} else if sent {
			s.gateway.sent = append(s.gateway.sent, x)
		}
	}
}

func (n *session) send(event string, data json.RawMessage) bool {
	n.sequence++
	n.events = append(n.events, marshal(Object{"op": 0, "t": event, "s": n.sequence, "d": data}))
	return n.socket.write(n.events[len(n.events)-1])
}

// trapped springs the next trap if it is for this stage, and reports whether the handshake stops.
func (s *Server) trapped(socket *Socket, beforeHello bool) bool {
	if len(s.gateway.traps) == 0 || s.gateway.traps[0].BeforeHello != beforeHello {
		return false
	}
	trap := s.gateway.traps[0]
	s.gateway.traps = s.gateway.traps[1:]
	trap.Spring(socket)
	return !trap.Proceed
}

type clientFrame struct {
	Op int
	D  json.RawMessage
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	conn.SetReadLimit(4096)
	socket := &Socket{conn: conn}
	conn.SetCloseHandler(func(code int, _ string) error {
		s.answerClose(socket, code)
		return nil
	})
	s.mutex.Lock()
	s.gateway.sockets = append(s.gateway.sockets, socket)
	s.greet(socket, r.URL.Query().Get("v"))
	s.mutex.Unlock()
	for err == nil {
		var f clientFrame
		err = conn.ReadJSON(&f)
		s.mutex.Lock()
		switch {
		case err != nil:
			s.hungUp(socket, err)
		case f.Op == opHeartbeat:
			beat := Beat{At: time.Now(), Waiting: !socket.ready}
			_ = json.Unmarshal(f.D, &beat.Sequence) // anything but a number counts as none
			s.gateway.beats = append(s.gateway.beats, beat)
			socket.Send(11, "null")
		case f.Op == opIdentify || f.Op == opResume:
			s.takeLogin(socket, f, r.URL.Path)
		}
		s.mutex.Unlock()
	}
}

func (s *Server) greet(socket *Socket, version string) {
	if version != "10" {
		socket.Close(4012)
		return
	}
	stopped := s.trapped(socket, true)
	if !stopped {
		socket.Send(10, string(marshal(Object{"heartbeat_interval": cmp.Or(s.options.Heartbeat, 41250*time.Millisecond).Milliseconds()})))
	}
}

// answerClose ends the closing handshake, unless the socket is mute.
func (s *Server) answerClose(socket *Socket, code int) {
	s.mutex.Lock()
	lag := socket.closeLag
	s.mutex.Unlock()
	select {
	case <-time.After(lag):
	case <-s.closed:
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !socket.muted {
		socket.Close(code)
	}
}

// takeLogin answers an identify or a resume, once any trap and any delay allow.
func (s *Server) takeLogin(socket *Socket, f clientFrame, path string) {
	stopped := s.trapped(socket, false)
	switch {
	case stopped:
	case s.gateway.loginDelay == 0:
		s.logIn(socket, f, path)
	default:
		time.AfterFunc(s.gateway.loginDelay, func() {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			if slices.Contains(s.gateway.sockets, socket) {
				s.logIn(socket, f, path)
			}
		})
	}
}

func (s *Server) hungUp(socket *Socket, err error) {
	s.gateway.sockets = slices.DeleteFunc(s.gateway.sockets, func(c *Socket) bool { return c == socket })
	closed, _ := errors.AsType[*websocket.CloseError](err)
	for shard, session := range s.gateway.sessions {
		if session.socket == socket {
			session.socket = nil
			if closed != nil && closed.Code <= websocket.CloseGoingAway {
				delete(s.gateway.sessions, shard)
			}
		}
	}
}

func (s *Server) logIn(socket *Socket, f clientFrame, path string) {
	var login struct {
		Token     string
		Intents   *int
		Shard     [2]int
		SessionID string `json:"session_id"`
		Seq       int
	}
	err := json.Unmarshal(f.D, &login)
	if err != nil || login.Token != Token {
		socket.Close(4004)
		return
	}
	if f.Op == opResume {
		s.resume(socket, login.SessionID, login.Seq, path)
		return
	}
	shard, buckets := login.Shard[0], max(1, s.options.MaxConcurrency)
	tooSoon := slices.ContainsFunc(s.gateway.logins, func(l Login) bool {
		return !l.Resumed && l.Shard%buckets == shard%buckets && time.Since(l.At) < 5*time.Second
	})
	switch {
	case login.Intents == nil || *login.Intents != 0:
		socket.Close(4014)
	case max(1, login.Shard[1]) != max(1, s.options.Shards):
		socket.Close(4010)
	case tooSoon || s.spentFor() > 0:
		s.refusals = append(s.refusals, "an identify came too soon, or beyond the day's budget")
		socket.Send(9, "false")
	default:
		session := &session{id: s.newID(), socket: socket}
		s.gateway.sessions[shard], socket.ready = session, true
		s.gateway.logins = append(s.gateway.logins, Login{Shard: shard, At: time.Now()})
		session.send("READY", marshal(Object{
			"v": 10, "session_id": session.id, "resume_gateway_url": s.socketURL("/resume"),
			"user": Object{"id": ApplicationID}, "application": Object{"id": ApplicationID}, "guilds": []Object{},
		}))
	}
}

// resume replays from one event too early, as Discord may deliver an event twice.
func (s *Server) resume(socket *Socket, id string, sequence int, path string) {
	for shard, session := range s.gateway.sessions {
		if session.id != id {
			continue
		}
		if path != "/resume" {
			s.refusals = append(s.refusals, "a resume did not use resume_gateway_url")
		}
		if sequence > session.sequence {
			socket.Close(4007)
			return
		}
		session.socket, socket.ready = socket, true
		for _, event := range session.events[min(max(0, sequence-1), len(session.events)):] {
			if strings.Contains(string(event), "INTERACTION_CREATE") {
				socket.write(event)
			}
		}
		s.gateway.logins = append(s.gateway.logins, Login{Resumed: true, Shard: shard, At: time.Now()})
		session.send("RESUMED", []byte("{}"))
		return
	}
	socket.Send(9, "false")
}
