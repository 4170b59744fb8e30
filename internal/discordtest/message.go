package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

const ephemeral = 1 << 6

// A Message is one that the bot has posted, as it stands now.
type Message struct {
	ID          string      `json:"id"`
	Content     string      `json:"content"`
	Flags       int         `json:"flags"`
	Embeds      []Embed     `json:"embeds"`
	Components  []Component `json:"components"`
	Attachments []File      `json:"attachments"`
	Author      Object      `json:"author"`

	thinking, deleted bool
	// chosen is the option that each user's client shows as chosen, until the next edit.
	chosen map[string]int
	old    bool
	edits  []time.Time
}

// An Embed is as much of one as the limits need.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	URL         string `json:"url,omitempty"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
}

// A Component is a row, a button, a select menu, a label or a text box.
type Component struct {
	Type        int         `json:"type"`
	Style       int         `json:"style,omitempty"`
	Label       string      `json:"label,omitempty"`
	CustomID    string      `json:"custom_id,omitempty"`
	URL         string      `json:"url,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Value       string      `json:"value,omitempty"`
	Required    bool        `json:"required,omitempty"`
	MaxLength   int         `json:"max_length,omitempty"`
	Options     []Choice    `json:"options,omitempty"`
	Components  []Component `json:"components,omitempty"`
	Component   *Component  `json:"component,omitempty"`
}

// A Choice is an option of a select menu, or a suggestion.
type Choice struct {
	Name        string `json:"name,omitempty"`
	Label       string `json:"label,omitempty"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// A File is an attachment that the bot uploaded.
type File struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
	Data        []byte `json:"-"`
}

// Private reports whether only one user sees m.
func (m Message) Private() bool { return m.Flags&ephemeral != 0 }

// Controls returns m's buttons and menus.
func (m Message) Controls() (controls []Component) {
	for _, row := range m.Components {
		controls = append(controls, row.Components...)
	}
	return controls
}

// Labels returns the labels of m's buttons.
func (m Message) Labels() (labels []string) {
	for _, control := range m.Controls() {
		if control.Label != "" {
			labels = append(labels, control.Label)
		}
	}
	return labels
}

// Messages returns every message that stands, oldest first.
func (s *Server) Messages() (messages []Message) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, m := range s.messages {
		if !m.deleted && !m.thinking {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Latest returns m as it stands now.
func (s *Server) Latest(m Message) Message {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return *s.find(m.ID)
}

func (s *Server) find(id string) *Message {
	return s.messages[slices.IndexFunc(s.messages, func(m *Message) bool { return m.ID == id })]
}

func (s *Server) keep(m *Message) *Message {
	m.ID, m.Author = s.newID(), Object{"id": ApplicationID, "bot": true}
	if !s.options.Forgetful {
		s.messages = append(s.messages, m)
	}
	return m
}

// A change is a request's body: what it leaves out stays as it was.
type change struct {
	Content         *string      `json:"content"`
	Flags           int          `json:"flags"`
	Embeds          *[]Embed     `json:"embeds"`
	Components      *[]Component `json:"components"`
	Attachments     *[]File      `json:"attachments"`
	AllowedMentions *struct {
		Parse []string `json:"parse"`
	} `json:"allowed_mentions"`
}

// strictly also catches misspelt fields, which Discord would pass over in silence.
func strictly[T any](text []byte) (value T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return value, decoder.Decode(&value)
}

// apply changes m, unless the result breaks a limit.
func (m *Message) apply(body []byte, files map[string]File) error {
	c, err := strictly[change](body)
	if err != nil {
		return err
	}
	if c.AllowedMentions == nil || c.AllowedMentions.Parse == nil || len(c.AllowedMentions.Parse) > 0 {
		return errors.New("the message could ping") // Discord allows it; we never want it
	}
	next := *m
	if m.ID == "" {
		next.Flags = c.Flags
	} else if c.Flags&ephemeral != 0 && !m.Private() {
		return errors.New("a message cannot be made private afterwards")
	}
	set(&next.Content, c.Content)
	set(&next.Embeds, c.Embeds)
	set(&next.Components, c.Components)
	next.Attachments, err = attachmentsAfter(m.Attachments, c.Attachments, files)
	if err != nil {
		return err
	}
	err = next.check()
	if err != nil {
		return err
	}
	next.thinking = false
	*m = next
	return nil
}

// update is apply for a first answer, which has been seen to clear the embeds of a private message unless it repeats them.
func (m *Message) update(body []byte, files map[string]File) error {
	next := *m
	if m.Private() {
		next.Embeds = nil
	}
	err := next.apply(body, files)
	if err == nil {
		*m = next
	}
	return err
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// attachmentsAfter appends new files to the old ones, unless a list says which to keep.
func attachmentsAfter(old []File, list *[]File, files map[string]File) (after []File, err error) {
	if list == nil {
		after = slices.Clone(old)
		for _, file := range files {
			after = append(after, file)
		}
		return after, nil
	}
	for _, listed := range *list {
		file, ok := files[listed.ID]
		if !ok || file.Filename != listed.Filename {
			return nil, fmt.Errorf("attachment %q was not uploaded", listed.ID)
		}
		after = append(after, File{"77" + listed.ID, file.Filename, listed.Description, file.Data})
	}
	return after, nil
}
