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
	Type         discordgo.ApplicationCommandType `json:"type"`
	Name         string                           `json:"name"`
	Names        Localized                        `json:"name_localizations,omitempty"`
	Description  string                           `json:"description,omitempty"`
	Descriptions Localized                        `json:"description_localizations,omitempty"`
	Options      []CommandOption                  `json:"options,omitempty"`
	Reach
}

// A CommandOption is a subcommand or one of its options.
type CommandOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions Localized                              `json:"description_localizations,omitempty"`
	Options      []CommandOption                        `json:"options,omitempty"`
	Choices      []Choice                               `json:"choices,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
	MaxLength    int                                    `json:"max_length,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
}

// A Choice is a value that an option offers.
type Choice struct {
	Name  string    `json:"name"`
	Names Localized `json:"name_localizations,omitempty"`
	Value string    `json:"value"`
}

// SyncCommands registers the commands, everywhere or in one guild, unless
// Discord has them already. It reports whether it wrote them.
func (c *Client) SyncCommands(ctx context.Context, app Application, guild ID, commands []Command) (written bool, err error) {
	path, reach := "/applications/"+string(app.ID), app.reach()
	if guild != "" {
		path, reach = path+"/guilds/"+string(guild), Reach{} // only global commands have one
	}
	commands = withReach(commands, reach)
	listed, err := get[[]json.RawMessage](ctx, c, path+"/commands?with_localizations=true")
	if errors.Is(err, ErrTokenRefused) {
		return false, err
	}
	known, entryPoints := splitCommands(listed)
	if reach.IntegrationTypes == nil { // what we leave to Discord is no difference
		known = withReach(known, reach)
	}
	if err == nil && bytes.Equal(canonical(known), canonical(commands)) {
		return false, nil
	}
	var all []json.RawMessage
	for _, command := range commands {
		text, _ := json.Marshal(command) // plain data cannot fail
		all = append(all, text)
	}
	call, err := newCall(http.MethodPut, path+"/commands", append(all, entryPoints...), nil)
	if err != nil {
		return false, err
	}
	call.asBot = true
	_, _, err = c.do(ctx, call)
	return err == nil, err
}

// entryPoint is the type of the command that launches an application's
// Activity. It is not ours, and Discord refuses an overwrite that lacks it.
const entryPoint discordgo.ApplicationCommandType = 4

// splitCommands decodes Discord's list, but leaves Entry Points as they came, so that they lose no field.
func splitCommands(listed []json.RawMessage) (ours []Command, entryPoints []json.RawMessage) {
	for _, text := range listed {
		var command Command
		_ = json.Unmarshal(text, &command) // what does not fit a Command differs from ours, and is overwritten
		if command.Type == entryPoint {
			entryPoints = append(entryPoints, text)
		} else {
			ours = append(ours, command)
		}
	}
	return ours, entryPoints
}

func withReach(commands []Command, reach Reach) []Command {
	commands = slices.Clone(commands)
	for i := range commands {
		commands[i].Reach = reach
	}
	return commands
}

func canonical(commands []Command) []byte {
	commands = slices.SortedFunc(slices.Values(commands), func(a, b Command) int { return strings.Compare(a.Name, b.Name) })
	text, _ := json.Marshal(commands) // plain data cannot fail
	return text
}
