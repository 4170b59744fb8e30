package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// The types of interaction.
const (
	command      = 2
	component    = 3
	autocomplete = 4
	modalSubmit  = 5
)

// An Exchange is one interaction and what the bot made of it. Read its fields after Wait.
type Exchange struct {
	// Callback is the type of the first answer, and Latency how long that took.
	Callback int
	Latency  time.Duration
	Modal    *Modal
	Choices  []Choice

	server    *Server
	id, token string
	kind      int
	user      User
	payload   []byte
	sent      time.Time
	answered  chan struct{}
	source    *Message // whose component was used
	original  *Message
	followUps []*Message
	requests  int
	edited    bool
	unchanged bool // the first answer was an update without content, as resets a menu
}

// Wait waits for the first answer.
func (x *Exchange) Wait() *Exchange {
	x.server.tb.Helper()
	if !x.AnsweredWithin(40 * time.Second) {
		x.server.tb.Fatalf("no answer came; refused: %v", x.server.TakeRefusals())
	}
	return x
}

// AnsweredWithin reports whether the first answer comes in time.
func (x *Exchange) AnsweredWithin(d time.Duration) bool {
	select {
	case <-x.answered:
		return true
	case <-time.After(d):
		return false
	}
}

// Message waits for the message that answers x, through any deferral.
func (x *Exchange) Message() (m Message) {
	x.server.tb.Helper()
	x.Wait()
	if x.Modal != nil || x.Choices != nil {
		x.server.tb.Fatalf("the answer is of type %d, not a message", x.Callback)
	}
	Until(x.server.tb, "a deferred answer", func() bool {
		x.server.mutex.Lock()
		defer x.server.mutex.Unlock()
		acknowledged := x.Callback == deferredUpdate || x.unchanged
		originalSaysNothing := x.original.deleted || acknowledged && !x.edited
		if len(x.followUps) > 0 && originalSaysNothing {
			m = *x.followUps[0]
			return true
		}
		m = *x.original
		updated := x.Callback == updateMessage && !x.unchanged
		edited := x.edited && m.Content != "…" // a placeholder, about to be deleted
		return x.Callback == newMessage || updated || edited
	})
	return m
}

// FollowUps returns the further messages so far.
func (x *Exchange) FollowUps() (messages []Message) {
	x.server.mutex.Lock()
	defer x.server.mutex.Unlock()
	for _, m := range x.followUps {
		messages = append(messages, *m)
	}
	return messages
}

// Requests counts the REST requests that have reached Discord for x.
func (x *Exchange) Requests() int {
	x.server.mutex.Lock()
	defer x.server.mutex.Unlock()
	return x.requests
}

func (x *Exchange) allowedCallbacks() []int {
	switch {
	case x.kind == autocomplete:
		return []int{8}
	case x.kind == component:
		return []int{4, 5, 6, 7, 9}
	case x.kind == modalSubmit && x.source != nil:
		return []int{4, 5, 6, 7}
	case x.kind == modalSubmit:
		return []int{4, 5}
	}
	return []int{4, 5, 9}
}

// Some of the types of callback.
const newMessage, deferredUpdate, updateMessage = 4, 6, 7

const (
	answerWithin  = 3 * time.Second
	mostFollowUps = 5
)

func (s *Server) callback(r *http.Request, u upload) ([]byte, *refusal) {
	x := s.exchanges[r.PathValue("token")]
	if x == nil || x.id != r.PathValue("id") {
		return nil, &refusal{status: http.StatusNotFound, Code: 10062, Message: "Unknown interaction"}
	}
	x.requests++
	if x.Callback != 0 {
		return nil, &refusal{status: http.StatusBadRequest, Code: 40060, Message: "Interaction has already been acknowledged.", excused: true}
	}
	if time.Since(x.sent) > answerWithin {
		return nil, &refusal{status: http.StatusNotFound, Code: 10062, Message: "Unknown interaction: the 3 seconds are over"}
	}
	body, err := strictly[struct {
		Type int
		Data json.RawMessage
	}](u.json)
	if err == nil && !slices.Contains(x.allowedCallbacks(), body.Type) {
		err = fmt.Errorf("callback %d cannot answer interaction %d", body.Type, x.kind)
	}
	if err == nil {
		err = s.checkSchema(callbackSchemas[body.Type], u.json)
	}
	if err == nil && body.Type == updateMessage {
		refused := x.source.countEdit()
		if refused != nil {
			return nil, refused
		}
	}
	if err == nil {
		err = x.answer(body.Type, body.Data, u.files)
	}
	if err != nil {
		return nil, invalid(err)
	}
	x.Callback, x.Latency = body.Type, time.Since(x.sent)
	close(x.answered)
	if s.options.Forgetful && (x.Callback == newMessage || x.Callback == updateMessage) {
		time.AfterFunc(followUpTime, func() { s.forget(x) })
	}
	return nil, nil
}

// followUpTime is how long a forgetful Server still takes further messages after an answer.
const followUpTime = 3 * time.Second

func (s *Server) forget(x *Exchange) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.exchanges, x.token)
}

func (x *Exchange) answer(callback int, data []byte, files map[string]File) error {
	switch callback {
	case 4:
		m := new(Message)
		err := m.apply(data, files)
		if err != nil {
			return err
		}
		x.original = x.post(m)
	case 5:
		deferral, err := strictly[struct{ Flags int }](data)
		if len(data) > 0 && err != nil || deferral.Flags&^ephemeral != 0 {
			return errors.New("a deferral takes no more than the ephemeral flag")
		}
		x.original = x.post(&Message{Flags: deferral.Flags, thinking: true})
	case 6:
		x.original = x.source
	case 7:
		x.original, x.unchanged = x.source, !bytes.Contains(data, []byte(`"content":`))
		return x.source.update(data, files)
	case 8:
		result, err := strictly[struct{ Choices []Choice }](data)
		x.Choices = result.Choices
		return errors.Join(err, checkChoices(result.Choices))
	case 9:
		modal, err := strictly[Modal](data)
		x.Modal = &modal
		if x.server.modalIDs[modal.CustomID] {
			return errors.New("a phone would show what the modal " + modal.CustomID + " held the first time")
		}
		x.server.modalIDs[modal.CustomID] = true
		return errors.Join(err, modal.check())
	}
	return nil
}

func (s *Server) afterAnswer(handle func(*Exchange, upload) error) route {
	return func(r *http.Request, u upload) ([]byte, *refusal) {
		x := s.exchanges[r.PathValue("token")]
		if x == nil || x.original == nil || r.PathValue("app") != ApplicationID {
			return nil, &refusal{status: http.StatusNotFound, Code: 10015, Message: "Unknown Webhook"}
		}
		x.requests++
		if x.original.deleted && (x.original.thinking || r.Method != http.MethodPost) {
			return nil, &refusal{status: http.StatusNotFound, Code: 10008, Message: "Unknown Message"}
		}
		if r.Method == http.MethodPatch {
			refused := x.original.countEdit()
			if refused != nil {
				return nil, refused
			}
		}
		err := handle(x, u)
		if err != nil || r.Method == http.MethodDelete {
			return nil, invalid(err)
		}
		return marshal(x.original), nil
	}
}

func (s *Server) editOriginal(x *Exchange, u upload) error {
	x.edited = true
	return errors.Join(s.checkSchema("IncomingWebhookUpdateRequestPartial", u.json), x.original.apply(u.json, u.files))
}

func (s *Server) deleteOriginal(x *Exchange, _ upload) error {
	x.original.deleted = true
	return nil
}

func (s *Server) followUp(x *Exchange, u upload) error {
	if x.original.thinking { // Discord edits the "thinking" message then, whoever was meant to see it
		return s.editOriginal(x, u)
	}
	if len(x.followUps) == mostFollowUps {
		return errors.New("a user-installed app may follow up five times")
	}
	m := new(Message)
	err := errors.Join(s.checkSchema("IncomingWebhookRequestPartial", u.json), m.apply(u.json, u.files))
	if err != nil {
		return err
	}
	x.followUps = append(x.followUps, x.post(m))
	return nil
}

// post keeps a new message.
func (x *Exchange) post(m *Message) *Message {
	if x.user.Visiting {
		m.Flags |= ephemeral
	}
	return x.server.keep(m)
}
