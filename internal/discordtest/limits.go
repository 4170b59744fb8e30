package discordtest

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
)

// limits collects the limits that a body breaks.
type limits struct {
	broken    []error
	customIDs map[string]bool
}

func (l *limits) require(ok bool, what string) {
	if !ok {
		l.broken = append(l.broken, errors.New(what))
	}
}

func (l *limits) count(what string, n, least, most int) {
	if n < least || n > most {
		l.broken = append(l.broken, fmt.Errorf("%s: %d is not within %d to %d", what, n, least, most))
	}
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

func (l *limits) text(what, text string, least, most int) {
	l.count(what+" length", length(text), least, most)
}

func (l *limits) customID(id string) {
	l.text("custom_id", id, 1, 100)
	l.require(!l.customIDs[id], "custom_id "+id+" is used twice")
	if l.customIDs == nil {
		l.customIDs = map[string]bool{}
	}
	l.customIDs[id] = true
}

func (l *limits) err() error { return errors.Join(l.broken...) }

const (
	actionRow, button, selectMenu, textBox, label = 1, 2, 3, 4, 18
	fileUpload                                    = 19
	linkStyle                                     = 5
)

func (m *Message) check() error {
	var l limits
	l.require(strings.TrimSpace(m.Content) != "" || len(m.Embeds)+len(m.Attachments)+len(m.Components) > 0, "the message is empty")
	l.text("content", m.Content, 0, 2000)
	l.count("embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, embed := range m.Embeds {
		l.text("embed title", embed.Title, 0, 256)
		l.text("embed description", embed.Description, 0, 4096)
		l.text("embed URL", embed.URL, 0, 2048)
		l.require(embed.Title+embed.Description+embed.Footer.Text != "", "an embed is empty")
		l.text("embed footer", embed.Footer.Text, 0, 2048)
		total += length(embed.Title + embed.Description + embed.Footer.Text)
	}
	l.count("characters in embeds", total, 0, 6000)
	l.count("attachments", len(m.Attachments), 0, 10)
	for _, file := range m.Attachments {
		l.text("alt text", file.Description, 0, 1024)
		l.count("file size", len(file.Data), 1, 10<<20)
	}
	l.count("rows", len(m.Components), 0, 5)
	for _, row := range m.Components {
		l.require(row.Type == actionRow, "a component stands outside a row")
		l.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			l.control(c, len(row.Components))
		}
	}
	return l.err()
}

func (l *limits) control(c Component, inRow int) {
	switch {
	case c.Type == button && c.Style == linkStyle:
		l.text("button label", c.Label, 1, 80)
		l.text("button URL", c.URL, 1, 512)
		l.require(c.CustomID == "", "a link button has a custom_id")
	case c.Type == button:
		l.text("button label", c.Label, 1, 80)
		l.count("button style", c.Style, 1, 4)
		l.customID(c.CustomID)
	case c.Type == selectMenu:
		l.require(inRow == 1, "a select menu shares its row")
		l.customID(c.CustomID)
		l.text("placeholder", c.Placeholder, 0, 150)
		l.count("options", len(c.Options), 1, 25)
		values := map[string]bool{}
		for _, option := range c.Options {
			l.text("option label", option.Label, 1, 100)
			l.text("option value", option.Value, 1, 100)
			l.text("option description", option.Description, 0, 100)
			l.require(!values[option.Value], "an option's value is used twice")
			values[option.Value] = true
		}
	default:
		l.require(false, "a row holds neither a button nor a menu")
	}
}

// A Modal is a form that the bot opened.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// Value returns what the first text box is filled with.
func (m *Modal) Value() string { return m.Components[0].Component.Value }

func (m *Modal) check() error {
	var l limits
	l.text("custom_id", m.CustomID, 1, 100)
	l.text("title", m.Title, 1, 45)
	l.count("components", len(m.Components), 1, 5)
	for _, c := range m.Components {
		if c.Type != label || c.Component == nil || c.Component.Type != textBox && c.Component.Type != fileUpload {
			return errors.New("the stand-in knows only text boxes and file uploads in labels")
		}
		box := c.Component
		l.text("label", c.Label, 1, 45)
		l.require(box.Label == "", "a text box in a label has a label of its own")
		l.customID(box.CustomID)
		if box.Type == fileUpload {
			l.require(box.Style == 0 && box.MaxLength == 0, "a file upload has the fields of a text box")
			continue
		}
		l.count("text box style", box.Style, 1, 2)
		l.text("placeholder", box.Placeholder, 0, 100)
		l.count("max_length", box.MaxLength, 1, 4000)
		l.text("value", box.Value, 0, box.MaxLength)
	}
	return l.err()
}

func checkChoices(choices []Choice) error {
	var l limits
	l.require(choices != nil, "choices is missing")
	l.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		l.text("choice name", choice.Name, 1, 100)
		l.text("choice value", choice.Value, 1, 100)
	}
	return l.err()
}
