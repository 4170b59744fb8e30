package discord

import (
	"iter"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// A Message is one that Discord shows us.
type Message struct {
	ID          ID                        `json:"id"`
	Author      User                      `json:"author"`
	Content     string                    `json:"content"`
	Flags       discordgo.MessageFlags    `json:"flags"`
	Embeds      []*discordgo.MessageEmbed `json:"embeds"`
	Attachments []Attachment              `json:"attachments"`
	Components  []Component               `json:"components"`
	// Snapshots hold what a forwarded message says.
	Snapshots []struct{ Message Message } `json:"message_snapshots"`
}

// A Component is a received component of any type, known or not.
type Component struct {
	CustomID    string                       `json:"custom_id"`
	Value       string                       `json:"value"`
	Content     string                       `json:"content"`
	URL         string                       `json:"url"`
	Placeholder string                       `json:"placeholder"`
	Options     []discordgo.SelectMenuOption `json:"options"`
	Values      []ID                         `json:"values"`
	Media       *Attachment                  `json:"media"`
	File        *Attachment                  `json:"file"`
	Items       []struct{ Media Attachment } `json:"items"`
	Components  []Component                  `json:"components"`
	Component   *Component                   `json:"component"`
	Accessory   *Component                   `json:"accessory"`
}

func walk(components []Component) iter.Seq[Component] {
	var all []Component
	for _, c := range components {
		inner := slices.Clip(c.Components)
		for _, single := range []*Component{c.Component, c.Accessory} {
			if single != nil {
				inner = append(inner, *single)
			}
		}
		all = slices.AppendSeq(append(all, c), walk(inner))
	}
	return slices.Values(all)
}

// Private reports whether only one user sees m.
func (m *Message) Private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

// AllComponents yields m's components, however deep they are nested.
func (m *Message) AllComponents() iter.Seq[Component] { return walk(m.Components) }

// Texts returns every piece of text that m shows, forwarded ones included.
func (m *Message) Texts() []string {
	texts := []string{m.Content}
	for _, embed := range m.Embeds {
		if isPreview(embed) {
			continue
		}
		texts = append(texts, embed.Title, embed.Description, embed.URL)
		for _, field := range embed.Fields {
			texts = append(texts, field.Name, field.Value)
		}
		if embed.Footer != nil {
			texts = append(texts, embed.Footer.Text)
		}
	}
	for c := range m.AllComponents() {
		texts = append(texts, c.Content)
	}
	for _, snapshot := range m.Snapshots {
		texts = append(texts, snapshot.Message.Texts()...)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// isPreview reports whether Discord made an embed of a link to a page in the content.
func isPreview(embed *discordgo.MessageEmbed) bool {
	return embed.Type == discordgo.EmbedTypeLink || embed.Type == discordgo.EmbedTypeArticle
}

// Files returns every file that m shows, forwarded ones included.
func (m *Message) Files() []Attachment {
	files := slices.Clone(m.Attachments)
	show := func(url, proxy string) {
		files = append(files, Attachment{URL: url, ProxyURL: proxy, ContentType: "image/"})
	}
	for _, embed := range m.Embeds { // a link to a picture, or to a page about one, has it as its thumbnail
		if embed.Image != nil {
			show(embed.Image.URL, embed.Image.ProxyURL)
		} else if embed.Thumbnail != nil {
			show(embed.Thumbnail.URL, embed.Thumbnail.ProxyURL)
		}
	}
	for c := range m.AllComponents() {
		if c.File != nil && len(m.Attachments) == 0 {
			files = append(files, *c.File)
		}
		if c.Media != nil {
			show(c.Media.URL, c.Media.ProxyURL)
		}
		for _, item := range c.Items {
			show(item.Media.URL, item.Media.ProxyURL)
		}
	}
	for _, snapshot := range m.Snapshots {
		files = append(files, snapshot.Message.Files()...)
	}
	return files
}
