package ui

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
)

// A Handler answers a command.
type Handler func(context.Context, Request) (Reply, error)

// Dispatched returns h as the dispatcher calls it.
func (h Handler) Dispatched() dispatch.Handler {
	return func(ctx context.Context, in *discord.Interaction) (Reply, error) { return h(ctx, RequestOf(in)) }
}

// An actionHandler gets the arguments of its custom ID.
type actionHandler[Args any] func(context.Context, Request, Args) (Reply, error)

// On routes an action's buttons, menus and modals.
func On[Args any](router *dispatch.Router, action dispatch.Action[Args], handle actionHandler[Args]) {
	router.Action(string(action), RouteOf(action, handle))
}

// RouteOf returns the route of an action.
func RouteOf[Args any](action dispatch.Action[Args], handle actionHandler[Args]) dispatch.Route {
	return dispatch.Route{Name: string(action), Handle: func(ctx context.Context, in *discord.Interaction) (Reply, error) {
		args, ok := action.Read(in.Data.CustomID)
		if !ok {
			return Reply{}, dispatch.ErrUnknown
		}
		return handle(ctx, RequestOf(in), args)
	}}
}
