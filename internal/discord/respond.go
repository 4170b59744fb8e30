package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

// AnswerTime is how long Discord waits for the first answer to an interaction.
const AnswerTime = 3 * time.Second

// ErrAnswered means that the interaction already has its first answer, as
// happens when Discord delivers it to two replicas.
var ErrAnswered = errors.New("the interaction is already answered")

type callback[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

// Reply answers with a new message.
func (c *Client) Reply(ctx context.Context, in *Interaction, post Post) error {
	return asMuchAsTaken(post, func(post Post) error {
		return answer(ctx, c, in, discordgo.InteractionResponseChannelMessageWithSource, post.body(true), post.Picture)
	})
}

// Update answers by replacing the message whose component was used.
func (c *Client) Update(ctx context.Context, in *Interaction, post Post) error {
	return asMuchAsTaken(post, func(post Post) error {
		return answer(ctx, c, in, discordgo.InteractionResponseUpdateMessage, post.body(false), post.Picture)
	})
}

// asMuchAsTaken sends a post, and again without whatever Discord will not take: an embed's URL, or the picture.
func asMuchAsTaken(post Post, send func(Post) error) error {
	err := send(post)
	switch {
	case post.WithoutURL != nil && refusesURL(err):
		plain := *post.WithoutURL
		plain.Private = post.Private
		return asMuchAsTaken(plain, send)
	case post.Picture != nil && refusesPicture(err):
		return asMuchAsTaken(post.withoutPicture(), send)
	}
	return err
}

func (p Post) withoutPicture() Post {
	excused := p.Content + "\n" + p.Picture.Excuse
	if Length(excused) <= MaxContent {
		p.Content = excused
	}
	p.Picture = nil
	return p
}

// DeferReply answers with "thinking…", which Edit then replaces.
func (c *Client) DeferReply(ctx context.Context, in *Interaction, private bool) error {
	data := struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}{flagsFor(private)}
	return answer(ctx, c, in, discordgo.InteractionResponseDeferredChannelMessageWithSource, data, nil)
}

// DeferUpdate answers unseen; Edit then replaces the message whose component was used.
func (c *Client) DeferUpdate(ctx context.Context, in *Interaction) error {
	return answer(ctx, c, in, discordgo.InteractionResponseDeferredMessageUpdate, struct{}{}, nil)
}

// ResetMenu answers a choice by updating its message to what it is. Until then,
// a client sends nothing when the same option is chosen again. An update
// that leaves the embeds out may clear them.
func (c *Client) ResetMenu(ctx context.Context, in *Interaction) error {
	data := struct {
		Embeds          []*discordgo.MessageEmbed `json:"embeds"`
		Components      json.RawMessage           `json:"components"`
		AllowedMentions noMentions                `json:"allowed_mentions"`
	}{Embeds: orEmpty(in.Message.Embeds), Components: in.rows}
	return answer(ctx, c, in, discordgo.InteractionResponseUpdateMessage, data, nil)
}

// OpenModal answers with a form.
func (c *Client) OpenModal(ctx context.Context, in *Interaction, modal Modal) error {
	return answer(ctx, c, in, discordgo.InteractionResponseModal, modal.body(), nil)
}

// Suggest answers an autocomplete request.
func (c *Client) Suggest(ctx context.Context, in *Interaction, choices []Choice) error {
	data := struct {
		Choices []Choice `json:"choices"`
	}{orEmpty(choices)}
	return answer(ctx, c, in, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

// answer may be retried freely: Discord takes one first answer and refuses the rest.
func answer[Data any](ctx context.Context, c *Client, in *Interaction, kind discordgo.InteractionResponseType, data Data, picture *Picture) error {
	ctx, cancel := context.WithDeadline(ctx, in.Received.Add(AnswerTime))
	defer cancel()
	call, err := newCall(http.MethodPost, "/interactions/"+string(in.ID)+"/"+in.Token+"/callback", callback[Data]{kind, data}, picture)
	if err != nil {
		return err
	}
	call.token, call.urgent = in.Token, true
	_, unseen, err := c.do(ctx, call)
	if hasCode(err, alreadyAnswered) {
		if unseen {
			return nil // by our own earlier attempt
		}
		return ErrAnswered
	}
	return err
}

func (in *Interaction) webhook() string {
	return "/webhooks/" + string(in.ApplicationID) + "/" + in.Token
}

// Edit replaces the message of the first answer.
func (c *Client) Edit(ctx context.Context, in *Interaction, post Post) error {
	return asMuchAsTaken(post, func(post Post) error {
		call, err := newCall(http.MethodPatch, in.webhook()+"/messages/@original", post.body(false), post.Picture)
		if err != nil {
			return err
		}
		call.token = in.Token
		_, _, err = c.do(ctx, call)
		return err
	})
}

// EditMessage replaces one of the bot's messages, in a channel that the bot itself can see.
func (c *Client) EditMessage(ctx context.Context, channel, message ID, post Post) error {
	return asMuchAsTaken(post, func(post Post) error {
		call, err := newCall(http.MethodPatch, "/channels/"+url.PathEscape(string(channel))+"/messages/"+url.PathEscape(string(message)), post.body(false), post.Picture)
		if err != nil {
			return err
		}
		call.asBot = true
		_, _, err = c.do(ctx, call)
		return err
	})
}

// Delete removes the message of the first answer.
func (c *Client) Delete(ctx context.Context, in *Interaction) error {
	_, _, err := c.do(ctx, call{method: http.MethodDelete, path: in.webhook() + "/messages/@original", token: in.Token})
	return err
}

// FollowUp posts a further message. Discord cannot tell a retry of it from a
// second message, so it is not retried once it may have arrived.
func (c *Client) FollowUp(ctx context.Context, in *Interaction, post Post) error {
	return asMuchAsTaken(post, func(post Post) error {
		call, err := newCall(http.MethodPost, in.webhook(), post.body(true), post.Picture)
		if err != nil {
			return err
		}
		call.token, call.once = in.Token, true
		_, _, err = c.do(ctx, call)
		return err
	})
}

func newCall[Body any](method, path string, body Body, picture *Picture) (call, error) {
	payload, err := json.Marshal(body)
	c := call{method: method, path: path, body: payload, contentType: "application/json"}
	if err == nil && picture != nil {
		c.body, c.contentType, err = picture.attachTo(payload)
	}
	return c, err
}
