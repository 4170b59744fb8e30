package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/url"
	"time"

	"github.com/gorilla/websocket"
)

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

func resumeFrame(token string, s session) frame {
	data, _ := json.Marshal(struct { // plain data cannot fail
		Token     string `json:"token"`
		SessionID string `json:"session_id"`
		Sequence  int64  `json:"seq"`
	}{token, s.ID, s.sequence})
	return frame{Op: opResume, Data: data}
}

func (c *Client) dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u.RawQuery = "v=10&encoding=json"
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, _, err := c.sockets.DialContext(ctx, u.String(), nil) //nolint:bodyclose // gorilla says not to
	if err != nil {
		return nil, err
	}
	conn.SetCloseHandler(func(int, string) error { return nil }) // echoing a 1001 would end the session
	return conn, nil
}

func readFrame(conn *websocket.Conn) (f frame, err error) {
	err = conn.ReadJSON(&f)
	failure, ok := errors.AsType[net.Error](err)
	if ok && failure.Timeout() {
		return f, errSilent
	}
	return f, err
}

// expectWithin ends the reading unless it is called again in time.
func expectWithin(conn *websocket.Conn, d time.Duration) {
	_ = conn.SetReadDeadline(time.Now().Add(d)) // fails only on a closed connection, which the reader sees
}

func sendClose(conn *websocket.Conn, code int) {
	_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second/2))
}
