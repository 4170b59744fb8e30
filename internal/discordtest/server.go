// Package discordtest is a stand-in for Discord's REST API, CDN and gateway on
// loopback or in memory. It keeps the messages that a bot posts, refuses what Discord's
// documentation says Discord refuses, and fails the test when it has to.
package discordtest

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// The application that the stand-in knows.
const (
	Token         = "stand-in.bot.token"
	ApplicationID = "900000000000000001"
)

// A Server is one Discord.
type Server struct {
	tb      testing.TB
	options Options
	http    *httptest.Server
	key     ed25519.PrivateKey
	closed  chan struct{}

	mutex         sync.Mutex
	lastID        int64
	exchanges     map[string]*Exchange // by token
	messages      []*Message
	modalIDs      map[string]bool
	files         map[string]http.Handler
	commands      []byte
	commandWrites int
	faults        []Fault
	refusesURLs   bool
	refusals      []string
	endpoints     []string
	gateway       gateway
	channels      channels
}

// Options set a Server up. The zero value is an ordinary Discord.
type Options struct {
	Shards, MaxConcurrency int
	Heartbeat              time.Duration
	// SpentFor says that the day's identifies are down to the last, which resets the token, for so long.
	SpentFor time.Duration
	// Forgetful keeps no messages and skips the slow OpenAPI check, for load tests.
	Forgetful bool
	// Unchecked skips the OpenAPI check alone.
	Unchecked bool
	// InMemory is for a test in a synctest bubble. The Server opens no port, and is reached by Dial.
	InMemory bool
	// NoUploads is a server whose uploads Discord has limited.
	NoUploads bool
	// RoundTrip is how long each REST request takes, of which a random part comes before it has effect.
	RoundTrip time.Duration
	// NoUserInstall is an application on which user installs are switched off.
	NoUserInstall bool
	// NoGuildInstall is one that cannot be added to servers.
	NoGuildInstall bool
	// InstallsUnstated leaves out of the application how it can be installed.
	InstallsUnstated bool
}

// New starts a Server, which stops with the test.
func New(tb testing.TB, options Options) *Server {
	s := &Server{
		tb: tb, options: options, key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), closed: make(chan struct{}),
		lastID: 1 << 60, exchanges: map[string]*Exchange{}, files: map[string]http.Handler{}, modalIDs: map[string]bool{}, commands: []byte("[]"),
		gateway:  gateway{started: time.Now(), sessions: map[int]*session{}},
		channels: channels{byID: map[Channel]*channel{}, nonces: map[string]noncedPost{}},
	}
	if !options.Forgetful && !options.InMemory { // a bubble can have no subtest
		openAPI().announce(tb) // slow the first time, so not while an answer is due
	}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]route{
		"GET /applications/@me":                             s.asBot(s.application),
		"GET /gateway/bot":                                  s.asBot(s.gatewayInfo),
		"/applications/{app}/commands":                      s.asBot(s.commandList),
		"/applications/{app}/guilds/{guild}/commands":       s.asBot(s.commandList),
		"PATCH /channels/{channel}/messages/{id}":           s.asBot(s.editMessage),
		"POST /channels/{channel}/messages":                 s.asBot(s.createMessage),
		"POST /interactions/{id}/{token}/callback":          s.callback,
		"POST /webhooks/{app}/{token}":                      s.afterAnswer(s.followUp),
		"PATCH /webhooks/{app}/{token}/messages/@original":  s.afterAnswer(s.editOriginal),
		"DELETE /webhooks/{app}/{token}/messages/@original": s.afterAnswer(s.deleteOriginal),
	} {
		mux.Handle(strings.Replace(pattern, "/", "/api/v10/", 1), s.serve(handle))
	}
	mux.HandleFunc("/gateway", s.serveGateway)
	mux.HandleFunc("/resume", s.serveGateway)
	mux.HandleFunc("/attachments/{id}", s.serveFile)
	if options.InMemory {
		s.http = &httptest.Server{Listener: memoryListener{make(chan net.Conn), s.closed}, Config: &http.Server{Handler: mux}}
		s.http.Start()
		tb.Cleanup(func() { time.Sleep(time.Minute) }) // the bubble takes whatever still runs after this for a leak
	} else {
		s.http = httptest.NewServer(mux)
	}
	tb.Cleanup(func() {
		close(s.closed)
		s.Drop()
		s.http.Close()
		for _, refusal := range s.TakeRefusals() {
			tb.Errorf("Discord would refuse: %s", refusal)
		}
	})
	return s
}

// APIURL is the value for DISCORD_API_URL.
func (s *Server) APIURL() string { return s.http.URL + "/api/v10" }

// PublicKey is the value for DISCORD_PUBLIC_KEY.
func (s *Server) PublicKey() string { return hex.EncodeToString(s.key[ed25519.SeedSize:]) }

// TakeRefusals returns what was refused so far, which then no longer fails the test.
func (s *Server) TakeRefusals() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	refusals := s.refusals
	s.refusals = nil
	return refusals
}

// Until waits for something to become true, and fails the test if it does not.
func Until(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("waited in vain for %s", what)
		}
	}
}

func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatInt(s.lastID, 10)
}

// A refusal is an error of Discord's API.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
	Errors  Object `json:"errors,omitempty"`
	// excused is set where a correct bot can meet it.
	excused    bool
	RetryAfter float64 `json:"retry_after,omitempty"`
	Global     bool    `json:"global,omitempty"`
}

func invalid(err error) *refusal {
	if err == nil {
		return nil
	}
	return &refusal{status: http.StatusBadRequest, Code: 50035, Message: err.Error()}
}

// A route handles a request under the server's lock and returns JSON, or nothing for 204.
type route func(r *http.Request, u upload) ([]byte, *refusal)

func (s *Server) serve(handle route) http.Handler {
	return s.withFaults(func(w http.ResponseWriter, r *http.Request) {
		u, err := readUpload(r)
		if err == nil && !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			err = fmt.Errorf("the User-Agent is %q", r.UserAgent())
		}
		way := rand.N(s.options.RoundTrip + 1)
		time.Sleep(way)
		defer time.Sleep(s.options.RoundTrip - way)
		s.mutex.Lock()
		defer s.mutex.Unlock()
		var body []byte
		refused := invalid(err)
		if s.options.NoUploads && len(u.files) > 0 {
			refused = &refusal{status: http.StatusBadRequest, Code: 400001, Message: "Access to file uploads has been limited for this guild", excused: true}
		}
		if refused == nil && s.refusesURLs {
			refused = refuseEmbedURL(u.json)
		}
		if refused == nil {
			body, refused = handle(r, u)
		}
		w.Header().Set("Content-Type", "application/json")
		switch {
		case refused != nil:
			if !refused.excused {
				s.refusals = append(s.refusals, r.Pattern+": "+refused.Message)
			}
			w.WriteHeader(refused.status)
			_, _ = w.Write(marshal(refused))
		case body == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			_, _ = w.Write(body)
		}
	})
}

func (s *Server) asBot(handle route) route {
	return func(r *http.Request, u upload) ([]byte, *refusal) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			return nil, &refusal{status: http.StatusUnauthorized, Code: 0, Message: "401: Unauthorized", excused: true}
		}
		refused := s.countRequest()
		if refused != nil {
			return nil, refused
		}
		return handle(r, u)
	}
}

func (s *Server) application(*http.Request, upload) ([]byte, *refusal) {
	installs := Object{"0": Object{}, "1": Object{}}
	if s.options.NoUserInstall {
		delete(installs, "1")
	}
	if s.options.NoGuildInstall {
		delete(installs, "0")
	}
	if s.options.InstallsUnstated {
		return marshal(Object{"id": ApplicationID}), nil
	}
	return marshal(Object{"id": ApplicationID, "name": "Stand-in", "integration_types_config": installs}), nil
}

// An Object is wire JSON of any shape.
type Object map[string]any

func marshal[T any](value T) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

// An upload is a request's JSON and its files, by their index.
type upload struct {
	json  []byte
	files map[string]File
}

func readUpload(r *http.Request) (u upload, err error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		u.json, err = io.ReadAll(r.Body)
		if len(u.json) > 0 && r.Header.Get("Content-Type") != "application/json" {
			err = fmt.Errorf("the content type is %q", r.Header.Get("Content-Type"))
		}
		return u, err
	}
	parts, err := r.MultipartReader()
	u.files = map[string]File{}
	for err == nil {
		part, partErr := parts.NextPart()
		if partErr == io.EOF {
			break
		} else if partErr != nil {
			return u, partErr
		}
		var data []byte
		data, err = io.ReadAll(part)
		if part.FormName() == "payload_json" {
			u.json = data
		} else {
			u.files[strings.Trim(strings.TrimPrefix(part.FormName(), "files"), "[]")] = File{Filename: part.FileName(), Data: data}
		}
	}
	return u, err
}
