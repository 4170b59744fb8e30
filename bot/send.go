package bot

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// A sender delivers the reply to one interaction, by whichever way is still open.
type sender struct {
	*Bot
	in       *discord.Interaction
	answered func()

	deferred, deferredPrivately bool
	deferralError               error
}

func (s *sender) deferAnswer(private bool) {
	defer s.answered()
	switch {
	case s.deferred, s.in.Type == discordgo.InteractionApplicationCommandAutocomplete: // which cannot be deferred
		return
	case s.in.UsedMenu():
		s.deferralError = s.client.ResetMenu(context.Background(), s.in)
		if discord.Refused(s.deferralError) { // an old message may take no edit just now
			s.deferralError = s.client.DeferUpdate(context.Background(), s.in)
		}
	case s.in.Message != nil: // this leaves open whether to update the message or to post another
		s.deferralError = s.client.DeferUpdate(context.Background(), s.in)
	default:
		s.deferralError = s.client.DeferReply(context.Background(), s.in, private)
	}
	if !discord.Refused(s.deferralError) && !errors.Is(s.deferralError, discord.ErrAnswered) {
		s.deferralError = nil // it may have arrived, and then the token is good
	}
	s.deferred, s.deferredPrivately = true, private
}

func (s *sender) send(r reply) (err error) {
	defer recoverInto(&err)
	ctx, cancel := context.WithTimeout(context.Background(), sendTime)
	defer cancel()
	r.update = r.update && s.in.Message != nil
	at := placement{editor: s.in, message: s.in.ID}
	if r.update {
		at.message = s.in.Message.ID
	}
	if s.in.UsedMenu() && !r.update && r.modal == nil {
		s.deferAnswer(true) // which resets the menu; the reply then follows
	}
	if r.becomesOrigin {
		s.deferAnswer(true) // unlike a reply, this leaves the token pointing at the public message
		s.holdOrigin(s.in)
	}
	switch {
	case r.origin != nil && s.editOrigin(ctx, r):
		at = placement{editor: r.origin, message: r.origin.Message.ID, shown: true}
		err = s.deliver(ctx, reply{post: s.notice(msg.OriginUpdated), update: s.in.Message != nil})
	case r.live != nil && r.update:
		at.shown, err = s.updateLive(ctx, r)
	default:
		at.shown, err = true, s.deliver(ctx, r)
	}
	if discord.Rejected(err) {
		return errors.Join(err, s.deliver(ctx, reply{post: s.notice(msg.ErrorRejected)}))
	} else if err != nil {
		return err
	}
	err = s.followUp(ctx, r)
	if r.live != nil {
		err = errors.Join(err, s.keepFresh(ctx, at, r.live))
	}
	return err
}

// updateLive shows a move that is already stored, and so must not be seen to fail.
// If that cannot be done at once, it only acknowledges, and leaves the rest to a mender.
func (s *sender) updateLive(ctx context.Context, r reply) (shown bool, err error) {
	if !s.deferred {
		err = s.client.Update(ctx, s.in, r.post)
		if err == nil || errors.Is(err, discord.ErrAnswered) {
			s.answered()
			return true, err
		}
	}
	s.deferAnswer(true)
	return false, s.deferralError
}

func (s *sender) notice(key msg.Key) discord.Post {
	return discord.Post{Content: languageOf(s.in).Say(key), Private: true}
}

func (s *sender) deliver(ctx context.Context, r reply) error {
	if !s.deferred {
		err := s.answer(ctx, r)
		if !discord.TooManyEdits(err) {
			s.answered()
			return err
		}
		s.deferAnswer(true) // an edit can wait its turn, which a first answer cannot
	}
	return s.complete(ctx, r)
}

func (s *sender) followUp(ctx context.Context, r reply) error {
	if r.followUp == nil {
		return nil
	}
	post, err := r.followUp(ctx)
	if post == nil {
		return err
	}
	return s.client.FollowUp(ctx, s.in, *post)
}

func (s *sender) editOrigin(ctx context.Context, r reply) bool {
	s.deferAnswer(true) // the edit may take long
	return s.deferralError == nil && s.client.Edit(ctx, r.origin, r.post) == nil
}

func (s *sender) answer(ctx context.Context, r reply) error {
	switch {
	case s.in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return s.client.Suggest(ctx, s.in, r.choices)
	case r.modal != nil:
		return s.client.OpenModal(ctx, s.in, *r.modal)
	case r.update:
		return s.client.Update(ctx, s.in, r.post)
	}
	return s.client.Reply(ctx, s.in, r.post)
}

// complete delivers a reply after a deferral.
func (s *sender) complete(ctx context.Context, r reply) error {
	if r.modal != nil { // a modal can only be a first answer
		r = reply{post: s.notice(msg.ErrorBusy)}
	}
	switch {
	case s.deferralError != nil:
		return s.deferralError
	case s.in.Message != nil && !r.update:
		return s.client.FollowUp(ctx, s.in, r.post)
	case r.update || s.deferredPrivately || !r.post.Private:
		return s.client.Edit(ctx, s.in, r.post)
	}
	// A private reply after a public "thinking…". The first follow-up would take
	// that message's place, in public, so the message is settled first.
	if err := s.client.Edit(ctx, s.in, discord.Post{Content: "…"}); err != nil {
		return err
	}
	return errors.Join(s.client.FollowUp(ctx, s.in, r.post), s.client.Delete(ctx, s.in))
}
