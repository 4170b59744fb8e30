package discord

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"mime/multipart"
	"net/textproto"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits, in the units of Length.
const (
	MaxContent    = 2000
	MaxAltText    = 1024
	MaxTextBox    = 4000
	MaxChoices    = 25
	MaxOptionText = 100
)

// Length counts UTF-16 units, which is safe whichever way Discord counts characters.
func Length(text string) (n int) {
	for _, r := range text {
		n += max(1, utf16.RuneLen(r))
	}
	return n
}

// Cut returns as much of the start of text as fits in limit.
func Cut(text string, limit int) string {
	for i, r := range text {
		limit -= max(1, utf16.RuneLen(r))
		if limit < 0 {
			return text[:i]
		}
	}
	return text
}

// A Post is the whole of a message that we send. It never pings anyone.
type Post struct {
	Content string
	Embeds  []*discordgo.MessageEmbed
	Rows    []discordgo.ActionsRow
	Picture *Picture
	Private bool
	// WithoutURL is sent in this post's place, and as privately, if Discord refuses the URL of an embed.
	WithoutURL *Post
}

// A Picture is a PNG file.
type Picture struct {
	PNG     []byte
	AltText string
	Spoiler bool
	// Excuse is a line to add to the post where Discord refuses the picture.
	Excuse string
}

// postBody always carries every field, so that an edit leaves nothing of the old message.
type postBody struct {
	Content         string                    `json:"content"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds"`
	Components      []rowBody                 `json:"components"`
	Attachments     []attachmentBody          `json:"attachments"`
	Flags           discordgo.MessageFlags    `json:"flags,omitempty"`
	AllowedMentions noMentions                `json:"allowed_mentions"`
}

// A rowBody encodes as discordgo's row does, but sooner: there, each button is encoded apart, and then checked twice.
type rowBody struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []any                   `json:"components"`
}

type buttonBody struct {
	Type discordgo.ComponentType `json:"type"`
	plainButton
}

// plainButton lacks the MarshalJSON of a Button.
type plainButton discordgo.Button

func rowBodies(rows []discordgo.ActionsRow) []rowBody {
	bodies := make([]rowBody, len(rows))
	for i, row := range rows {
		bodies[i] = rowBody{row.Type(), make([]any, len(row.Components))}
		for j, control := range row.Components {
			bodies[i].Components[j] = control
			if button, ok := control.(discordgo.Button); ok {
				button.Style = cmp.Or(button.Style, discordgo.PrimaryButton)
				bodies[i].Components[j] = buttonBody{button.Type(), plainButton(button)}
			}
		}
	}
	return bodies
}

type noMentions struct {
	Parse [0]string `json:"parse"`
}

type attachmentBody struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

// body sets who sees the post only if it is new: that can never change afterwards.
func (p Post) body(isNew bool) postBody {
	body := postBody{
		Content: p.Content, Embeds: orEmpty(p.Embeds), Components: rowBodies(p.Rows),
		Attachments: []attachmentBody{}, Flags: flagsFor(isNew && p.Private),
	}
	if p.Picture != nil {
		body.Attachments = []attachmentBody{{"0", p.Picture.filename(), p.Picture.AltText}}
	}
	return body
}

func flagsFor(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// orEmpty makes JSON's [] of nil, because Discord does not always take null to mean none.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func (p *Picture) filename() string {
	if p.Spoiler {
		return "SPOILER_board.png"
	}
	return "board.png"
}

func (p *Picture) attachTo(payload []byte) (body []byte, contentType string, err error) {
	buffer := bytes.NewBuffer(make([]byte, 0, len(payload)+len(p.PNG)+512))
	form := multipart.NewWriter(buffer)
	for _, part := range []struct {
		disposition, contentType string
		data                     []byte
	}{
		{`form-data; name="payload_json"`, "application/json", payload},
		{multipart.FileContentDisposition("files[0]", p.filename()), "image/png", p.PNG},
	} {
		w, err := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {part.disposition}, "Content-Type": {part.contentType}})
		if err == nil {
			_, err = w.Write(part.data)
		}
		if err != nil {
			return nil, "", err
		}
	}
	err = form.Close()
	return buffer.Bytes(), form.FormDataContentType(), err
}

// Phones go on showing a modal's first content for as long as its custom_id is
// the same. So each opening's ends in a random part, which is cut off again when
// the modal comes back.
const (
	openingMark   = "#"
	openingLength = 6
)

// A Modal is a form of text boxes. Its CustomID has at most 93 characters, and no "#".
type Modal struct {
	CustomID, Title string
	Boxes           []TextBox
	// Upload, if set, is the label of an optional field for a file, below the boxes.
	Upload string
}

// A TextBox is a field of a Modal.
type TextBox struct {
	CustomID, Label, Placeholder, Value string
	MaxLength                           int
	Large, Optional                     bool
}

type modalBody struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []labelBody `json:"components"`
}

// labelBody is the Label component, which discordgo lacks; text boxes in action rows are deprecated.
type labelBody struct {
	Type      discordgo.ComponentType `json:"type"`
	Label     string                  `json:"label"`
	Component fieldBody               `json:"component"`
}

// fieldBody is a text box or a file upload.
type fieldBody struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
	Required    bool                     `json:"required"`
}

func (m Modal) body() modalBody {
	const labelComponent, uploadComponent = 18, 19
	body := modalBody{CustomID: m.CustomID + openingMark + rand.Text()[:openingLength], Title: m.Title}
	for _, box := range m.Boxes {
		style := discordgo.TextInputShort
		if box.Large {
			style = discordgo.TextInputParagraph
		}
		body.Components = append(body.Components, labelBody{labelComponent, box.Label, fieldBody{
			discordgo.TextInputComponent, box.CustomID, style, box.Placeholder, Cut(box.Value, box.MaxLength), box.MaxLength, !box.Optional,
		}})
	}
	if m.Upload != "" {
		body.Components = append(body.Components, labelBody{labelComponent, m.Upload, fieldBody{Type: uploadComponent, CustomID: "upload"}})
	}
	return body
}
