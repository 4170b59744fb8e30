package discord

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// rawInteraction is the name that discordgo gets interactions under. Under their own, it would decode each one too.
const rawInteraction = "RAW_INTERACTION"

// openDiscordgo starts a discordgo session whose socket is a pipe, and returns
// the pipe's other end. Closing that ends the session's goroutines.
func (s *shard) openDiscordgo() (*websocket.Conn, error) {
	session, err := discordgo.New(s.gateway.Client.token)
	if err != nil {
		return nil, err
	}
	theirs, ours := net.Pipe()
	session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return theirs, nil }}
	session.Client = &http.Client{Transport: pipeAddress{}}
	session.Identify.Intents = discordgo.IntentsNone
	session.Identify.LargeThreshold = 50
	session.Identify.Presence.Status = string(discordgo.StatusOnline)
	session.ShardID, session.ShardCount = s.id, s.count
	session.Compress, session.StateEnabled, session.ShouldReconnectOnError = false, false, false
	session.SyncEvents = true
	session.LogLevel = discordgo.LogError - 1 // its log lines can hold tokens
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type != rawInteraction {
			return
		}
		in, err := decodeInteraction(event.RawData)
		if err != nil {
			s.log.Error("cannot decode an interaction", "error", err)
		} else {
			s.gateway.Handle(in)
		}
	})
	go func() {
		err := session.Open()
		if err != nil { // the relay knows why, and says so
			theirs.Close()
		}
	}()
	return acceptWebSocket(ours)
}

// nudge gives discordgo an event that means nothing. The pipe holds nothing and
// handlers run in turn, so it returns only when all earlier events are handled.
func nudge(pipe *websocket.Conn, sequence int64) error {
	return pipe.WriteJSON(frame{Op: opDispatch, Event: "NUDGE", Sequence: sequence})
}

// pipeAddress answers the one REST call that discordgo makes here: for the gateway's address.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
}

func acceptWebSocket(conn net.Conn) (*websocket.Conn, error) {
	w := pipeWriter{conn: conn, buffer: bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))}
	request, err := http.ReadRequest(w.buffer.Reader)
	if err != nil {
		return nil, err
	}
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) { conn.Close() }}
	return upgrader.Upgrade(w, request, nil)
}

// A pipeWriter is as much of a ResponseWriter as an upgrade uses.
type pipeWriter struct {
	http.ResponseWriter
	conn   net.Conn
	buffer *bufio.ReadWriter
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.conn, w.buffer, nil }
