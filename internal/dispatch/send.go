package dispatch

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A sender delivers the reply to one interaction, by whichever way is still open.
type sender struct {
	*Dispatcher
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

func (s *sender) send(r Reply) (err error) {
	defer recoverInto(&err)
	ctx, cancel := context.WithTimeout(context.Background(), sendTime)
	defer cancel()
	r.Update = r.Update && s.in.Message != nil
	at := placement{editor: s.in, message: s.in.ID}
	if r.Update {
		at.message = s.in.Message.ID
	}
	if s.in.UsedMenu() && !r.Update && r.Modal == nil {
		s.deferAnswer(true) // which resets the menu; the reply then follows
	}
	if r.BecomesOrigin {
		s.deferAnswer(true) // unlike a reply, this leaves the token pointing at the public message
		s.holdOrigin(s.in)
	}
	switch {
	case r.Origin != nil && s.editOrigin(ctx, r):
		at = placement{editor: r.Origin, message: r.Origin.Message.ID, shown: true}
		err = s.deliver(ctx, Reply{Post: s.notice(s.in, OriginUpdated), Update: s.in.Message != nil})
	case r.Live != nil && r.Update:
		at.shown, err = s.updateLive(ctx, r)
	default:
		at.shown, err = true, s.deliver(ctx, r)
	}
	if err != nil {
		return s.fail(r, err)
	}
	if r.Live != nil && r.Update && !s.in.Message.Private() {
		s.holdClick(s.in)
	}
	err = s.followUp(ctx, r)
	if r.Live != nil {
		err = errors.Join(err, s.keepFresh(ctx, at, r.Live))
	}
	if r.Mirror != nil {
		err = errors.Join(err, s.mirror(r.Mirror))
	}
	return err
}

// fail settles a reply that could not be sent, before the user is told and tries again.
func (s *sender) fail(r Reply, cause error) error {
	ctx, cancel := context.WithTimeout(context.Background(), sendTime) // sending may have used up its own
	defer cancel()
	err := cause
	if r.Undelivered != nil && !errors.Is(cause, discord.ErrAnswered) {
		err = errors.Join(err, r.Undelivered(ctx))
	}
	if discord.Rejected(cause) {
		err = errors.Join(err, s.deliver(ctx, Reply{Post: s.notice(s.in, Rejected)}))
	}
	return err
}

// updateLive shows a move that is already stored, and so must not be seen to fail.
// If that cannot be done at once, it only acknowledges, and leaves the rest to a mender.
func (s *sender) updateLive(ctx context.Context, r Reply) (shown bool, err error) {
	if !s.deferred {
		err = s.client.Update(ctx, s.in, r.Post)
		if err == nil || errors.Is(err, discord.ErrAnswered) {
			s.answered()
			return true, err
		}
	}
	s.deferAnswer(true)
	return false, s.deferralError
}

func (s *sender) deliver(ctx context.Context, r Reply) error {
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

func (s *sender) followUp(ctx context.Context, r Reply) error {
	if r.FollowUp == nil {
		return nil
	}
	post, err := r.FollowUp(ctx)
	if post == nil {
		return err
	}
	cause := s.client.FollowUp(ctx, s.in, *post)
	if discord.Refused(cause) && r.FollowUpRefused != nil {
		err = r.FollowUpRefused(ctx)
	}
	if discord.Rejected(cause) {
		err = errors.Join(err, s.client.FollowUp(ctx, s.in, s.notice(s.in, Rejected)))
	}
	return errors.Join(cause, err)
}

func (s *sender) editOrigin(ctx context.Context, r Reply) bool {
	s.deferAnswer(true) // the edit may take long
	return s.deferralError == nil && s.client.Edit(ctx, r.Origin, r.Post) == nil
}

func (s *sender) answer(ctx context.Context, r Reply) error {
	switch {
	case s.in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return s.client.Suggest(ctx, s.in, r.Choices)
	case r.Modal != nil:
		return s.client.OpenModal(ctx, s.in, *r.Modal)
	case r.Update:
		return s.client.Update(ctx, s.in, r.Post)
	}
	return s.client.Reply(ctx, s.in, r.Post)
}

// complete delivers a reply after a deferral.
func (s *sender) complete(ctx context.Context, r Reply) error {
	if r.Modal != nil { // a modal can only be a first answer
		r = Reply{Post: s.notice(s.in, TooLate)}
	}
	switch {
	case s.deferralError != nil:
		return s.deferralError
	case s.in.Message != nil && !r.Update:
		return s.client.FollowUp(ctx, s.in, r.Post)
	case r.Update || s.deferredPrivately || !r.Post.Private:
		return s.client.Edit(ctx, s.in, r.Post)
	}
	// A private reply after a public "thinking…". The first follow-up would take
	// that message's place, in public, so the message is settled first.
	err := s.client.Edit(ctx, s.in, discord.Post{Content: "…"})
	if err != nil {
		return err
	}
	return errors.Join(s.client.FollowUp(ctx, s.in, r.Post), s.client.Delete(ctx, s.in))
}
