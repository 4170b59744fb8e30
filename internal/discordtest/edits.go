package discordtest

import (
	"net/http"
	"slices"
	"time"
)

// A message over an hour old takes oldEdits edits in any oldEditTime.
const (
	oldEdits    = 3
	oldEditTime = 6 * time.Second
)

// Age makes m over an hour old.
func (s *Server) Age(m Message) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.find(m.ID).old = true
}

// Edits counts how often m was changed, by a first answer or afterwards.
func (s *Server) Edits(m Message) int { return len(s.Latest(m).edits) }

// choose reports whether a user's client would send this choice.
func (s *Server) choose(m Message, user string, option int) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	kept := s.find(m.ID)
	before, ok := kept.chosen[user]
	if kept.chosen == nil {
		kept.chosen = map[string]int{}
	}
	kept.chosen[user] = option
	return !ok || before != option
}

// countEdit notes an edit, unless Discord would refuse it.
func (m *Message) countEdit() *refusal {
	if m.old && len(m.edits) >= oldEdits {
		wait := oldEditTime - time.Since(m.edits[len(m.edits)-oldEdits])
		if wait > 0 {
			return &refusal{
				status: http.StatusTooManyRequests, Code: 30046, RetryAfter: wait.Seconds(), excused: true,
				Message: "Maximum number of edits to messages older than 1 hour reached.",
			}
		}
	}
	m.edits, m.chosen = append(m.edits, time.Now()), nil
	return nil
}

// editMessage is the bot's own edit, which cannot reach a private message.
func (s *Server) editMessage(r *http.Request, u upload) ([]byte, *refusal) {
	at := slices.IndexFunc(s.messages, func(m *Message) bool { return m.ID == r.PathValue("id") && !m.Private() && !m.deleted })
	if at < 0 {
		return nil, &refusal{status: http.StatusNotFound, Code: 10008, Message: "Unknown Message"}
	}
	m := s.messages[at]
	refused := m.countEdit()
	if refused != nil {
		return nil, refused
	}
	err := m.apply(u.json, u.files)
	return marshal(m), invalid(err)
}
