package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"
)

// Permissions is a set of what someone may do in a channel.
type Permissions uint64

// Some permissions. ToPost is what a bot needs to post a picture, and has unless a test says otherwise.
const (
	Administrator Permissions = 1 << 3
	ManageServer  Permissions = 1 << 5
	ViewChannel   Permissions = 1 << 10
	SendMessages  Permissions = 1 << 11
	EmbedLinks    Permissions = 1 << 14
	AttachFiles   Permissions = 1 << 15
	ToPost                    = ViewChannel | SendMessages | EmbedLinks | AttachFiles
)

// A Channel is the value of a channel option.
type Channel string

// A Closure is Discord's code for why a channel takes no posts.
type Closure int

// The closures.
const (
	UnknownChannel Closure = 10003
	UnknownServer  Closure = 10004
	Forum          Closure = 40058
	NoAccess       Closure = 50001
	NoPermission   Closure = 50013
	LockedThread   Closure = 160005
)

var closureStatus = map[Closure]int{
	UnknownChannel: http.StatusNotFound, UnknownServer: http.StatusNotFound, Forum: http.StatusBadRequest,
	NoAccess: http.StatusForbidden, NoPermission: http.StatusForbidden, LockedThread: http.StatusForbidden,
}

const (
	requestsPerSecond = 50
	nonceTime         = 3 * time.Minute
)

type channels struct {
	byID     map[Channel]*channel
	nonces   map[string]noncedPost
	requests []time.Time // of the last second
}

type channel struct {
	granted Permissions
	closure Closure
	posts   []*Message
}

type noncedPost struct {
	message *Message
	at      time.Time
}

func (s *Server) channel(id Channel) *channel {
	if s.channels.byID[id] == nil {
		s.channels.byID[id] = &channel{granted: ToPost}
	}
	return s.channels.byID[id]
}

// Grant sets all that the bot may do in a channel.
func (s *Server) Grant(id Channel, permissions Permissions) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.channel(id).granted = permissions
}

// Shut makes a channel refuse posts, though its permissions look as they did.
func (s *Server) Shut(id Channel, why Closure) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.channel(id).closure = why
}

// Posts returns what the bot has posted in a channel unasked.
func (s *Server) Posts(id Channel) (posts []Message) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, m := range s.channel(id).posts {
		posts = append(posts, *m)
	}
	return posts
}

// countRequest applies the global rate limit. Meeting it fails the test.
func (s *Server) countRequest() *refusal {
	recent := slices.DeleteFunc(s.channels.requests, func(at time.Time) bool { return time.Since(at) >= time.Second })
	s.channels.requests = recent
	if len(recent) >= requestsPerSecond {
		wait := time.Second - time.Since(recent[0])
		return &refusal{status: http.StatusTooManyRequests, Message: "You are being rate limited.", RetryAfter: wait.Seconds(), Global: true}
	}
	s.channels.requests = append(s.channels.requests, time.Now())
	return nil
}

func (c *channel) closureFor(u upload) Closure {
	switch {
	case c.closure != 0, c.granted&Administrator != 0:
		return c.closure
	case c.granted&ViewChannel == 0:
		return NoAccess
	case c.granted&SendMessages == 0, len(u.files) > 0 && c.granted&AttachFiles == 0:
		return NoPermission
	}
	return 0
}

func (s *Server) createMessage(r *http.Request, u upload) ([]byte, *refusal) {
	c := s.channel(Channel(r.PathValue("channel")))
	if why := c.closureFor(u); why != 0 {
		return nil, &refusal{status: closureStatus[why], Code: int(why), Message: "The channel takes no post", excused: true}
	}
	var fields map[string]json.RawMessage
	var once struct {
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}
	err := errors.Join(json.Unmarshal(u.json, &fields), json.Unmarshal(u.json, &once), s.checkSchema("MessageCreateRequest", u.json))
	delete(fields, "nonce")
	delete(fields, "enforce_nonce")
	var l limits
	m := new(Message)
	err = errors.Join(err, m.apply(marshal(fields), u.files))
	l.text("nonce", once.Nonce, 0, 25)
	l.require(!m.Private(), "only an answer can be private")
	refused := invalid(errors.Join(err, l.err()))
	if refused != nil {
		return nil, refused
	}
	earlier := s.channels.nonces[once.Nonce]
	if once.Enforce && once.Nonce != "" && time.Since(earlier.at) < nonceTime {
		return marshal(earlier.message), nil
	}
	c.posts, s.channels.nonces[once.Nonce] = append(c.posts, s.keep(m)), noncedPost{m, time.Now()}
	return marshal(m), nil
}
