// Package discord is the wire: it receives interactions from a supervised
// discordgo gateway or a signed HTTP endpoint, and answers them over REST. It
// knows nothing of Sudoku.
//
// Interactions are decoded here, not by discordgo, which cannot read newer
// components or forwarded messages.
package discord

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An ID is a snowflake.
type ID string

// A Handler takes an interaction and returns a channel that is closed once it
// has had its first answer or been given up. It must not block.
type Handler func(*Interaction) (answered <-chan struct{})

// An Interaction is a command, a click, a submitted modal or a keystroke in an option.
type Interaction struct {
	ID            ID                        `json:"id"`
	ApplicationID ID                        `json:"application_id"`
	Type          discordgo.InteractionType `json:"type"`
	Token         string                    `json:"token"`
	Locale        string                    `json:"locale"`
	GuildID       ID                        `json:"guild_id"`
	ChannelID     ID                        `json:"channel_id"`
	Channel       Channel                   `json:"channel"`
	Installs      Installs                  `json:"authorizing_integration_owners"`
	Member        Member                    `json:"member"`
	User          User                      `json:"user"`
	// AppPermissions is what the bot may do in the channel.
	AppPermissions Permissions `json:"app_permissions,string"`
	// Message holds the component that was used; it is nil for a command.
	Message  *Message  `json:"message"`
	Data     Data      `json:"data"`
	Received time.Time `json:"-"`

	rows json.RawMessage // of a message whose menu was used, as Discord sent them
}

// A User is someone's account.
type User struct {
	ID         ID     `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

// A Member is a user in a server.
type Member struct {
	User        User        `json:"user"`
	Nick        string      `json:"nick"`
	Permissions Permissions `json:"permissions,string"`
}

// Data is the part of an interaction that depends on its type.
type Data struct {
	Name     string   `json:"name"`
	Options  []Option `json:"options"`
	TargetID ID       `json:"target_id"`
	Resolved struct {
		Messages    map[ID]Message    `json:"messages"`
		Attachments map[ID]Attachment `json:"attachments"`
		Channels    map[ID]Channel    `json:"channels"`
	} `json:"resolved"`
	CustomID   string      `json:"custom_id"`
	Values     []string    `json:"values"`
	Components []Component `json:"components"`
}

// An Option is a subcommand or one of its values.
type Option struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Options []Option        `json:"options"`
}

// An Attachment is a file that a message holds or shows.
type Attachment struct {
	URL string `json:"url"`
	// ProxyURL is Discord's own copy of a picture, which may be from anywhere.
	ProxyURL string `json:"proxy_url"`
	Size     int    `json:"size"` // 0 where unknown
	// ContentType and Width are hints: only the bytes tell what a file is.
	ContentType string `json:"content_type"`
	Width       int    `json:"width"`
	// Description is a picture's alt text.
	Description string `json:"description"`
}

// LooksLikePicture reports whether Discord takes the file for one.
func (a Attachment) LooksLikePicture() bool {
	return a.Width > 0 || strings.HasPrefix(a.ContentType, "image/")
}

func decodeInteraction(data []byte) (*Interaction, error) {
	in := &Interaction{Received: time.Now()}
	err := json.Unmarshal(data, in)
	if in.Type == discordgo.InteractionModalSubmit {
		in.Data.CustomID, _, _ = strings.Cut(in.Data.CustomID, openingMark)
	}
	if err == nil && in.UsedMenu() {
		var raw struct {
			Message struct{ Components json.RawMessage }
		}
		err = json.Unmarshal(data, &raw)
		in.rows = raw.Message.Components
	}
	return in, err
}

// UsedMenu reports whether the interaction is a choice from a message's menu.
func (in *Interaction) UsedMenu() bool {
	return in.Type == discordgo.InteractionMessageComponent && in.Message != nil && len(in.Data.Values) > 0
}

// UserID returns who acted, in a server or outside one.
func (in *Interaction) UserID() ID {
	if in.Member.User.ID != "" {
		return in.Member.User.ID
	}
	return in.User.ID
}

// DisplayName returns the name that others see for whoever acted, there.
func (in *Interaction) DisplayName() string {
	return cmp.Or(in.Member.Nick, in.Member.User.GlobalName, in.Member.User.Username, in.User.GlobalName, in.User.Username)
}

// Subcommand returns the subcommand's name, or "".
func (in *Interaction) Subcommand() string {
	if len(in.Data.Options) == 0 {
		return ""
	}
	return in.Data.Options[0].Name
}

// Option returns a subcommand's option as text ("true" for a boolean), or "" if it is absent.
func (in *Interaction) Option(name string) string {
	for _, subcommand := range in.Data.Options {
		for _, option := range subcommand.Options {
			if option.Name == name {
				text := string(option.Value)
				_ = json.Unmarshal(option.Value, &text) // what is not a string stays as it is written
				return text
			}
		}
	}
	return ""
}

// Field returns what was typed into a modal's text box.
func (in *Interaction) Field(customID string) string {
	for c := range walk(in.Data.Components) {
		if c.CustomID == customID {
			return c.Value
		}
	}
	return ""
}

// Uploads returns the files that were put into a modal.
func (in *Interaction) Uploads() (files []Attachment) {
	for c := range walk(in.Data.Components) {
		for _, id := range c.Values {
			if file, ok := in.Data.Resolved.Attachments[id]; ok {
				files = append(files, file)
			}
		}
	}
	return files
}
