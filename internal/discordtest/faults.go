package discordtest

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Fault befalls the next REST request whose method and path contain Match.
type Fault struct {
	Match string
	// Hold keeps the request waiting until the channel is closed.
	Hold <-chan struct{}
	// Status is the answer; a 429 asks for RetryAfter. Break cuts the connection instead.
	Status     int
	Body       Object // further fields of the answer
	RetryAfter time.Duration
	Break      bool
	// TookEffect lets the request work, though its answer says otherwise.
	TookEffect bool
}

// Inject queues faults, each for one request.
func (s *Server) Inject(faults ...Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = append(s.faults, faults...)
}

// RefuseEmbedURLs sets whether a message is refused if an embed of it has a URL. Discord does not publish its rule for these.
func (s *Server) RefuseEmbedURLs(refuse bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.refusesURLs = refuse
}

func refuseEmbedURL(body []byte) *refusal {
	var sent struct {
		Embeds []Embed
		Data   struct{ Embeds []Embed } // in a callback
	}
	_ = json.Unmarshal(body, &sent) // the route judges what is malformed
	at := slices.IndexFunc(append(sent.Embeds, sent.Data.Embeds...), func(e Embed) bool { return e.URL != "" })
	if at < 0 {
		return nil
	}
	why := Object{"_errors": []Object{{"code": "URL_TYPE_INVALID_URL", "message": "Not a well formed URL."}}}
	blamed := Object{"embeds": Object{strconv.Itoa(at): Object{"url": why}}}
	if sent.Data.Embeds != nil {
		blamed = Object{"data": blamed}
	}
	return &refusal{status: http.StatusBadRequest, Code: 50035, Message: "Invalid Form Body", Errors: blamed, excused: true}
}

// CloseIdle closes the REST connections that a client keeps open, but not the gateway's.
func (s *Server) CloseIdle() { s.http.CloseClientConnections() }

// FaultsLeft counts the faults that no request has met yet.
func (s *Server) FaultsLeft() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.faults)
}

func (s *Server) takeFault(r *http.Request) (fault Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.faults, func(f Fault) bool { return strings.Contains(r.Method+" "+r.URL.Path, f.Match) }); i >= 0 {
		fault = s.faults[i]
		s.faults = slices.Delete(s.faults, i, i+1)
	}
	return fault
}

func (s *Server) withFaults(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		fault := s.takeFault(r)
		if fault.Hold != nil {
			select {
			case <-fault.Hold:
			case <-s.closed:
				return
			}
		}
		if fault.TookEffect {
			next(httptest.NewRecorder(), r)
		}
		switch {
		case fault.Break:
			panic(http.ErrAbortHandler)
		case fault.Status != 0:
			w.WriteHeader(fault.Status)
			body := Object{"message": "fault", "retry_after": fault.RetryAfter.Seconds()}
			maps.Copy(body, fault.Body)
			_, _ = w.Write(marshal(body))
		default:
			next(w, r)
		}
	}
}

// Host puts a file on the CDN and returns it as an attachment.
func (s *Server) Host(name string, size int, serve http.HandlerFunc) Object {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	id := s.newID()
	s.files[id] = serve
	return Object{"id": id, "filename": name, "size": size, "url": s.http.URL + "/attachments/" + id + "?ex=1&hm=2"}
}

// Attach is Host for a file that downloads as it should.
func (s *Server) Attach(name, content string) Object {
	return s.Host(name, len(content), func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, content) })
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	file := s.files[r.PathValue("id")]
	if r.Header.Get("Authorization") != "" {
		s.refusals = append(s.refusals, "a token was sent to the CDN")
	}
	s.mutex.Unlock()
	if file == nil || r.URL.Query().Get("hm") == "" {
		file = http.NotFoundHandler()
	}
	file.ServeHTTP(w, r)
}
