package discordtest

import (
	"encoding/json"
	"errors"
	"maps"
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
	ChannelTypes     []int             `json:"channel_types"`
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

const entryPoint, channelOption = 4, 7

// AddEntryPoint gives the application an Entry Point command, as enabling Activities does.
func (s *Server) AddEntryPoint(fields Object) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	command := Object{"type": entryPoint, "id": s.newID(), "application_id": ApplicationID, "version": "1"}
	maps.Copy(command, fields)
	s.commands = marshal(append(objects(s.commands), command))
}

// EntryPoint returns the Entry Point command with all its fields, or nil.
func (s *Server) EntryPoint() Object {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return findEntryPoint(s.commands)
}

func findEntryPoint(list []byte) Object {
	for _, c := range objects(list) {
		if isEntryPoint(c) {
			return c
		}
	}
	return nil
}

func isEntryPoint(c Object) bool { return c["type"] == float64(entryPoint) }

func objects(list []byte) (commands []Object) {
	_ = json.Unmarshal(list, &commands) // it was checked when it came
	return commands
}

// installTypes are those that the application has.
func (s *Server) installTypes() (types []int) {
	if !s.options.NoGuildInstall {
		types = append(types, 0)
	}
	if !s.options.NoUserInstall {
		types = append(types, 1)
	}
	return types
}

func (s *Server) commandList(r *http.Request, u upload) ([]byte, *refusal) {
	inGuild := r.PathValue("guild") != ""
	if inGuild && s.options.NoGuildInstall {
		return nil, &refusal{status: http.StatusForbidden, Code: 50001, Message: "Missing Access", excused: true}
	}
	if r.Method == http.MethodPut {
		refused := s.overwriteCommands(u.json, inGuild)
		if refused != nil {
			return nil, refused
		}
	}
	// Discord answers in an order of its own, with fields of its own, and without localizations unless asked.
	commands := objects(s.commands)
	slices.Reverse(commands)
	for i, c := range commands {
		filled := Object{"id": s.newID(), "version": "1", "nsfw": false, "default_member_permissions": nil}
		if !inGuild {
			filled["integration_types"], filled["contexts"] = s.installTypes(), []int{0, 1, 2}
		}
		maps.Copy(filled, c)
		if r.Method == http.MethodGet && r.URL.Query().Get("with_localizations") != "true" {
			delete(filled, "description_localizations")
		}
		commands[i] = filled
	}
	return marshal(commands), nil
}

func (s *Server) overwriteCommands(list []byte, inGuild bool) *refusal {
	var commands []Object
	err := json.Unmarshal(list, &commands)
	for _, fields := range slices.DeleteFunc(commands, isEntryPoint) { // that one is Discord's own making
		c, malformed := strictly[Command](marshal(fields))
		err = errors.Join(err, malformed, s.checkCommand(c, inGuild), openAPI().check("ApplicationCommandUpdateRequest", marshal(fields)))
	}
	if err != nil {
		return invalid(err)
	}
	removesEntryPoint := !inGuild && findEntryPoint(s.commands) != nil && findEntryPoint(list) == nil
	if removesEntryPoint {
		return &refusal{status: http.StatusBadRequest, Code: 50240, Message: "You cannot remove this app's Entry Point command in a bulk update operation."}
	}
	s.commands = list
	s.commandWrites++
	return nil
}

var slashName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

const locales = " id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko "

func (s *Server) checkCommand(c Command, inGuild bool) error {
	var l limits
	l.require(!inGuild || c.IntegrationTypes == nil && c.Contexts == nil, "a guild's command has contexts")
	for _, install := range c.IntegrationTypes {
		l.require(slices.Contains(s.installTypes(), install), "an install type is switched off")
	}
	l.require(!s.options.NoUserInstall || !slices.Contains(c.Contexts, 2), "other DMs need user installs")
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
	l.require(c.ChannelTypes == nil || c.Type == channelOption, "only a channel option has channel types")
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
