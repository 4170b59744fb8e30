package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// A Command is a registered command, or one of its options or choices.
type Command struct {
	Type             int               `json:"type"`
	Name             string            `json:"name"`
	Names            map[string]string `json:"name_localizations"`
	Description      string            `json:"description"`
	Descriptions     map[string]string `json:"description_localizations"`
	Options          []Command         `json:"options"`
	Choices          []Command         `json:"choices"`
	Value            string            `json:"value"`
	MaxLength        int               `json:"max_length"`
	Autocomplete     bool              `json:"autocomplete"`
	IntegrationTypes []int             `json:"integration_types"`
	Contexts         []int             `json:"contexts"`
}

// Commands returns what is registered, and how often it was written.
func (s *Server) Commands() (commands []Command, writes int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_ = json.Unmarshal(s.commands, &commands) // it was checked when it came
	return commands, s.commandWrites
}

func (s *Server) commandList(r *http.Request, u upload) ([]byte, *refusal) {
	if r.Method == http.MethodPut {
		commands, err := strictly[[]Command](u.json)
		for _, c := range commands {
			err = errors.Join(err, s.checkCommand(c, r.PathValue("guild") != ""), checkSchema("ApplicationCommandUpdateRequest", rawCommand(u.json, c.Name)))
		}
		if err != nil {
			return nil, invalid(err)
		}
		s.commands = u.json
		s.commandWrites++
	}
	// Discord answers in an order of its own, with fields of its own, and without localizations unless asked.
	var commands []Object
	_ = json.Unmarshal(s.commands, &commands)
	slices.Reverse(commands)
	for _, c := range commands {
		c["id"], c["version"], c["nsfw"], c["default_member_permissions"] = s.newID(), "1", false, nil
		if r.Method == http.MethodGet && r.URL.Query().Get("with_localizations") != "true" {
			delete(c, "description_localizations")
		}
	}
	return marshal(commands), nil
}

func rawCommand(list []byte, name string) []byte {
	var commands []Object
	_ = json.Unmarshal(list, &commands)
	return marshal(commands[slices.IndexFunc(commands, func(c Object) bool { return c["name"] == name })])
}

var slashName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

const locales = " id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko "

func (s *Server) checkCommand(c Command, inGuild bool) error {
	var l limits
	l.require(!inGuild || c.IntegrationTypes == nil && c.Contexts == nil, "a guild's command has contexts")
	l.require(!s.options.NoUserInstall || !slices.Contains(c.IntegrationTypes, 1), "user installs are switched off")
	if c.Type == 1 {
		l.count("characters in a command", l.slash(c), 1, 8000)
	} else {
		l.localized("name", c.Name, c.Names, 32)
		l.require(c.Description == "" && c.Options == nil, "a menu command has a description or options")
	}
	return l.err()
}

// slash checks a slash command or an option, and returns its size.
func (l *limits) slash(c Command) int {
	l.require(slashName.MatchString(c.Name) && c.Name == strings.ToLower(c.Name), "bad name "+c.Name)
	l.require(!c.Autocomplete || c.Choices == nil, "an option has both choices and autocomplete")
	l.count("options or choices", len(c.Options)+len(c.Choices), 0, 25)
	l.count("max_length", c.MaxLength, 0, 6000)
	size := l.localized("name", c.Name, c.Names, 32) + l.localized("description", c.Description, c.Descriptions, 100)
	for _, choice := range c.Choices {
		size += l.localized("choice", choice.Name, choice.Names, 100) + length(choice.Value)
	}
	for _, option := range c.Options {
		size += l.slash(option)
	}
	return size
}

// localized checks a text in each locale, and returns the greatest length.
func (l *limits) localized(what, text string, byLocale map[string]string, most int) int {
	l.text(what, text, 1, most)
	longest := length(text)
	for locale, text := range byLocale {
		l.require(strings.Contains(locales, " "+locale+" "), "unknown locale "+locale)
		l.text(what, text, 1, most)
		longest = max(longest, length(text))
	}
	return longest
}
