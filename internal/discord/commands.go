package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Localized is a text by Discord's name for each locale.
type Localized map[string]string

// A Command holds just the fields that we set, so that Discord's copy, decoded
// into one, can be compared with ours.
type Command struct {
	Type             discordgo.ApplicationCommandType `json:"type"`
	Name             string                           `json:"name"`
	Names            Localized                        `json:"name_localizations,omitempty"`
	Description      string                           `json:"description,omitempty"`
	Descriptions     Localized                        `json:"description_localizations,omitempty"`
	Options          []CommandOption                  `json:"options,omitempty"`
	IntegrationTypes []int                            `json:"integration_types,omitempty"`
	Contexts         []int                            `json:"contexts,omitempty"`
}

// A CommandOption is a subcommand or one of its options.
type CommandOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions Localized                              `json:"description_localizations,omitempty"`
	Options      []CommandOption                        `json:"options,omitempty"`
	Choices      []Choice                               `json:"choices,omitempty"`
	MaxLength    int                                    `json:"max_length,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
}

// A Choice is a value that an option offers.
type Choice struct {
	Name  string    `json:"name"`
	Names Localized `json:"name_localizations,omitempty"`
	Value string    `json:"value"`
}

// An Application is the bot as the developer portal knows it.
type Application struct {
	ID       ID                  `json:"id"`
	Installs map[string]struct{} `json:"integration_types_config"`
	// Endpoint is set if Discord sends interactions by HTTP and not over the gateway.
	Endpoint  string `json:"interactions_endpoint_url"`
	PublicKey string `json:"verify_key"`
}

// Application asks Discord whose token we hold.
func (c *Client) Application(ctx context.Context) (Application, error) {
	return get[Application](ctx, c, "/applications/@me")
}

// UserInstallable reports whether users may add the application to their accounts.
func (a Application) UserInstallable() bool {
	_, allowed := a.Installs["1"]
	return allowed || a.Installs == nil
}

// InviteLink adds the bot to a server, with leave to attach files and embed links.
func (a Application) InviteLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + string(a.ID) + "&scope=bot+applications.commands&permissions=49152"
}

// UserInstallLink adds the commands to a user's account.
func (a Application) UserInstallLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + string(a.ID) + "&scope=applications.commands&integration_type=1"
}

// SyncCommands registers the commands, everywhere or in one guild, unless
// Discord has them already. It reports whether it wrote them.
func (c *Client) SyncCommands(ctx context.Context, app Application, guild ID, commands []Command) (written bool, err error) {
	path, commands := "/applications/"+string(app.ID), slices.Clone(commands)
	if guild != "" {
		path += "/guilds/" + string(guild)
	}
	for i := range commands {
		switch {
		case guild != "": // these fields are for global commands only
		case app.UserInstallable():
			commands[i].IntegrationTypes, commands[i].Contexts = []int{0, 1}, []int{0, 1, 2} // servers and users; servers, the bot's DM, other DMs
		default:
			commands[i].IntegrationTypes, commands[i].Contexts = []int{0}, []int{0, 1}
		}
	}
	known, err := get[[]Command](ctx, c, path+"/commands?with_localizations=true")
	if errors.Is(err, ErrTokenRefused) {
		return false, err
	}
	if err == nil && bytes.Equal(canonical(known, guild), canonical(commands, guild)) {
		return false, nil
	}
	call, err := newCall(http.MethodPut, path+"/commands", commands, nil)
	if call.asBot = true; err == nil {
		_, _, err = c.do(ctx, call)
	}
	return err == nil, err
}

func canonical(commands []Command, guild ID) []byte {
	commands = slices.SortedFunc(slices.Values(commands), func(a, b Command) int { return strings.Compare(a.Name, b.Name) })
	for i := range commands {
		if guild != "" {
			commands[i].IntegrationTypes, commands[i].Contexts = nil, nil
		}
	}
	text, _ := json.Marshal(commands) // plain data cannot fail
	return text
}
