package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// A User acts in a channel: of a server, or a DM if Guild is empty. Each action
// returns at once; the Exchange waits for the answer.
type User struct {
	ID, Guild, Channel, Locale string
	// Nick is the user's name in the server, in place of "name-of-" and the ID.
	Nick string
	// Visiting is a user with the app on their own account, in a server that has
	// neither added it nor allows external apps. Discord makes every reply private there.
	Visiting bool
	// Permissions are what the user may do besides sending messages.
	Permissions Permissions
	server      *Server
}

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// User returns someone in a server who reads English.
func (s *Server) User(id string) User {
	return User{ID: id, Guild: "800000000000000001", Channel: "700000000000000001", Locale: "en-US", server: s}
}

// Slash runs a subcommand of /sudoku. An option is a string, a bool, a Channel or an attachment.
func (u User) Slash(subcommand string, options Object) *Exchange {
	return u.slash(command, subcommand, options)
}

// Type asks for suggestions for an option.
func (u User) Type(subcommand, option, text string) *Exchange {
	return u.slash(autocomplete, subcommand, Object{option: text})
}

func (u User) slash(kind int, subcommand string, options Object) *Exchange {
	values, attachments, channels := []Object{}, Object{}, Object{}
	for name, value := range options {
		option := Object{"name": name, "type": 3, "value": value, "focused": kind == autocomplete}
		switch value := value.(type) {
		case bool:
			option["type"] = 5
		case Channel:
			option["type"], channels[string(value)] = channelOption, u.resolve(value)
		case Object:
			option["type"], option["value"], attachments["1"] = 11, "1", value
		}
		values = append(values, option)
	}
	return u.send(kind, nil, Object{
		"type": 1, "name": "sudoku", "resolved": Object{"attachments": attachments, "channels": channels},
		"options": []Object{{"type": 1, "name": subcommand, "options": values}},
	})
}

// resolve describes a channel that an option names. It has the bot's permissions only where the bot is.
func (u User) resolve(id Channel) Object {
	u.server.mutex.Lock()
	defer u.server.mutex.Unlock()
	resolved := Object{"id": id, "type": 0, "permissions": (u.Permissions | SendMessages).String()}
	if !u.Visiting {
		resolved["app_permissions"] = u.server.channel(id).granted.String()
	}
	return resolved
}

// Menu runs a message command on a Message, or on any message given as an Object.
func Menu[M Message | Object](u User, name string, target M) *Exchange {
	return u.send(command, nil, Object{"type": 3, "name": name, "target_id": "1", "resolved": Object{"messages": Object{"1": target}}})
}

// Click presses the button with a label.
func (u User) Click(m Message, label string) *Exchange {
	u.server.tb.Helper()
	at := slices.IndexFunc(m.Controls(), func(c Component) bool { return c.Label == label })
	if at < 0 {
		u.server.tb.Fatalf("no button %q among %q under\n%s", label, m.Labels(), m.Content)
	}
	return u.Press(m, m.Controls()[at].CustomID)
}

// Press presses a button by its custom_id, as if m had one.
func (u User) Press(m Message, customID string) *Exchange {
	return u.send(component, &m, Object{"component_type": button, "custom_id": customID})
}

// Choose picks an option, counted from 0, of m's menu.
func (u User) Choose(m Message, option int) *Exchange {
	u.server.tb.Helper()
	sent := u.server.choose(m, u.ID, option)
	if !sent {
		u.server.tb.Fatal("a client sends nothing for the same choice, until the message is updated")
	}
	menu := m.Controls()[slices.IndexFunc(m.Controls(), func(c Component) bool { return c.Type == selectMenu })]
	return u.send(component, &m, Object{"component_type": selectMenu, "custom_id": menu.CustomID, "values": []string{menu.Options[option].Value}})
}

// Submit fills in the modal that answers x, box by box; further boxes stay as they are.
func (u User) Submit(x *Exchange, texts ...string) *Exchange {
	u.server.tb.Helper()
	return u.submit(x, texts, nil)
}

// Upload submits the modal that answers x with a file, and its boxes as they are.
func (u User) Upload(x *Exchange, file Object) *Exchange {
	u.server.tb.Helper()
	return u.submit(x, nil, file)
}

func (u User) submit(x *Exchange, texts []string, file Object) *Exchange {
	u.server.tb.Helper()
	if x.Wait().Modal == nil {
		u.server.tb.Fatalf("no modal opened, but: %s", x.Message().Content)
	}
	var fields []Object
	attachments := Object{}
	for i, c := range x.Modal.Components {
		field, text := Object{"type": c.Component.Type, "custom_id": c.Component.CustomID}, c.Component.Value
		if i < len(texts) {
			text = texts[i]
		}
		switch {
		case c.Component.Type == fileUpload && file != nil:
			field["values"], attachments["1"] = []string{"1"}, file
		case c.Component.Required && text == "":
			u.server.tb.Fatalf("a client does not send a modal without %q", c.Label)
		case c.Component.Type == fileUpload:
			field["values"] = []string{}
		default:
			field["value"] = text
		}
		fields = append(fields, Object{"type": label, "id": 2*i + 1, "component": field})
	}
	return u.send(modalSubmit, x.source, Object{"custom_id": x.Modal.CustomID, "components": fields, "resolved": Object{"attachments": attachments}})
}

func (u User) send(kind int, source *Message, data Object) *Exchange {
	s := u.server
	s.mutex.Lock()
	x := &Exchange{server: s, id: s.newID(), kind: kind, user: u, answered: make(chan struct{}), sent: time.Now()}
	x.token = "interaction-token-" + x.id
	payload := Object{
		"id": x.id, "application_id": ApplicationID, "type": kind, "token": x.token, "version": 1,
		"locale": u.Locale, "channel_id": u.Channel, "data": data, "app_permissions": s.channel(Channel(u.Channel)).granted.String(),
	}
	if user := (Object{"id": u.ID, "username": "name-of-" + u.ID}); u.Guild == "" {
		payload["user"], payload["context"], payload["authorizing_integration_owners"] = user, 2, Object{"1": u.ID}
	} else {
		payload["member"], payload["guild_id"], payload["context"] = Object{"user": user, "nick": u.Nick, "permissions": (u.Permissions | SendMessages).String()}, u.Guild, 0
		payload["authorizing_integration_owners"] = Object{"0": u.Guild}
		if u.Visiting {
			payload["authorizing_integration_owners"] = Object{"1": u.ID}
		}
	}
	if source != nil {
		x.source = source
		if !s.options.Forgetful {
			x.source = s.find(source.ID)
		}
		payload["message"] = x.source
	}
	x.payload, s.exchanges[x.token] = marshal(payload), x
	s.mutex.Unlock()
	x.Deliver()
	return x
}

// Deliver sends the interaction to the bot; called by a test, a second time.
func (x *Exchange) Deliver() {
	s := x.server
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.endpoints) == 0 {
		s.dispatch(x)
		return
	}
	endpoint := s.endpoints[0]
	s.endpoints = append(s.endpoints[1:], endpoint)
	go func() {
		response, err := http.DefaultClient.Do(s.Signed(endpoint, x.payload, time.Now()))
		if err == nil {
			response.Body.Close()
		}
	}()
}

// UseEndpoints delivers interactions by HTTP, to each address in turn.
func (s *Server) UseEndpoints(urls ...string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.endpoints = urls
}

// Signed returns a request as Discord would sign it at a time.
func (s *Server) Signed(url string, body []byte, at time.Time) *http.Request {
	request, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		panic(err)
	}
	timestamp := strconv.FormatInt(at.Unix(), 10)
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...))))
	return request
}
