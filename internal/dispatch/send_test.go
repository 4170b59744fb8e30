package dispatch

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/discordtest"
)

// A puppet is a bot that answers each interaction with what the test hands it.
type puppet struct {
	*discordtest.Server
	ann     discordtest.User
	asked   chan *discord.Interaction
	replies chan Reply
}

func newPuppet(t *testing.T, options discordtest.Options) *puppet {
	p, router := &puppet{asked: make(chan *discord.Interaction, 1), replies: make(chan Reply)}, new(Router)
	route := Route{Name: "any", Handle: func(_ context.Context, in *discord.Interaction) (Reply, error) {
		p.asked <- in
		return <-p.replies, nil
	}}
	router.Subcommand(route)
	router.Action("any", route)
	_, p.Server = connectRouter(t, router, options)
	p.ann = p.User("1")
	return p
}

// answer returns the interaction that it answered.
func (p *puppet) answer(r Reply) *discord.Interaction {
	p.replies <- r
	return <-p.asked
}

func (p *puppet) post(post discord.Post) discordtest.Message {
	x := p.ann.Slash("any", nil)
	p.answer(Reply{Post: post})
	return x.Message()
}

func rowOf(control discordgo.MessageComponent) []discordgo.ActionsRow {
	return []discordgo.ActionsRow{{Components: []discordgo.MessageComponent{control}}}
}

// linked is a post whose button needs the URL of its embed.
func linked() discord.Post {
	return discord.Post{
		Content: "linked", Embeds: []*discordgo.MessageEmbed{{Title: "data", URL: "https://data.invalid/1"}},
		Rows:       rowOf(discordgo.Button{Label: "Use it", CustomID: "1/any", Style: discordgo.PrimaryButton}),
		WithoutURL: &discord.Post{Content: "plain"},
	}
}

func TestAPostWhoseURLIsRefusedGoesWithoutIt(t *testing.T) {
	const inPlace, anew = 1, 2 // how many messages there are then
	for way, c := range map[string]struct {
		send     func(*puppet, discordtest.Message)
		messages int
	}{
		"callback": {func(p *puppet, _ discordtest.Message) { p.post(linked()) }, anew},
		"deferred reply": {func(p *puppet, _ discordtest.Message) {
			p.ann.Slash("any", nil).Wait()
			p.answer(Reply{Post: linked()})
		}, anew},
		"update": {func(p *puppet, m discordtest.Message) {
			p.ann.Click(m, "Use it")
			p.answer(Reply{Post: linked(), Update: true})
		}, inPlace},
		"deferred update": {func(p *puppet, m discordtest.Message) {
			p.ann.Click(m, "Use it").Wait()
			p.answer(Reply{Post: linked(), Update: true})
		}, inPlace},
		"follow-up": {func(p *puppet, m discordtest.Message) {
			p.ann.Click(m, "Use it").Wait()
			p.answer(Reply{Post: linked()})
		}, anew},
		"origin": {func(p *puppet, m discordtest.Message) {
			slip := p.ann.Click(m, "Use it")
			origin := p.answer(Reply{Post: discord.Post{Content: "refused", Private: true}, BecomesOrigin: true})
			p.ann.Press(slip.Message(), "1/any")
			p.answer(Reply{Post: linked(), Origin: origin})
		}, inPlace + 1}, // the refusal
	} {
		t.Run(way, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newPuppet(t, discordtest.Options{})
				first := p.post(linked())
				if first.Content != "linked" || len(first.Embeds) != 1 {
					t.Fatalf("before any refusal: %+v", first)
				}
				p.RefuseEmbedURLs(true)
				c.send(p, first)
				isPlain := func(m discordtest.Message) bool { return m.Content == "plain" }
				discordtest.Until(t, "the plain post", func() bool { return slices.ContainsFunc(p.Messages(), isPlain) })
				all := p.Messages()
				if m := all[slices.IndexFunc(all, isPlain)]; len(all) != c.messages || len(m.Embeds)+len(m.Components) > 0 || m.Private() {
					t.Errorf("the messages are %+v", all)
				}
			})
		})
	}
}

func TestAPostCanLoseBothURLAndPictureAndStaysPrivate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, post := newPuppet(t, discordtest.Options{NoUploads: true}), linked()
		p.RefuseEmbedURLs(true)
		picture := &discord.Picture{PNG: []byte("png"), Excuse: "no picture"}
		post.Private, post.Picture, post.WithoutURL.Picture = true, picture, picture
		if m := p.post(post); m.Content != "plain\nno picture" || !m.Private() {
			t.Errorf("%+v", m)
		}
	})
}

func TestAChoiceLeavesItsMessageAsItWas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, post := newPuppet(t, discordtest.Options{}), linked()
		post.Private, post.Rows = true, rowOf(discordgo.SelectMenu{CustomID: "1/any", Options: []discordgo.SelectMenuOption{{Label: "One", Value: "1"}}})
		m := p.post(post)
		for _, refused := range []bool{false, true} { // the stand-in sends the same choice again only if the menu was reset
			p.RefuseEmbedURLs(refused)
			x := p.ann.Choose(m, 0)
			p.answer(Reply{Post: discord.Post{Content: "chosen"}})
			want(t, x, false, "chosen")
			if after := p.Latest(m); after.Content != m.Content || len(after.Embeds) != 1 || after.Embeds[0] != m.Embeds[0] {
				t.Fatalf("with URLs refused (%v), it became %+v", refused, after)
			}
		}
	})
}
