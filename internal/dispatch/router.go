package dispatch

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A Handler works out the answer to an interaction. It never sends.
type Handler func(context.Context, *discord.Interaction) (Reply, error)

// A Route is a handler and what the dispatcher must know before it returns.
type Route struct {
	// Name is what the interaction is counted and logged under.
	Name   string
	Handle Handler
	// Private says whether "thinking…" should be; nil is public.
	Private func(*discord.Interaction) bool
}

// A Router finds an interaction's Route. The zero Router has none. Adding a second route for one thing panics.
type Router struct{ routes map[address]Route }

// An address is what an interaction asks for.
type address struct{ subcommand, messageCommand, action string }

// Subcommand routes a subcommand of the slash command, and its autocomplete.
func (r *Router) Subcommand(route Route) { r.add(address{subcommand: route.Name}, route) }

// MessageCommand routes the command that has a name in a message's menu.
func (r *Router) MessageCommand(name string, route Route) {
	r.add(address{messageCommand: name}, route)
}

// Action routes the buttons, menus and modals whose custom IDs name an action.
func (r *Router) Action(action string, route Route) { r.add(address{action: action}, route) }

func (r *Router) add(at address, route Route) {
	if _, taken := r.routes[at]; taken {
		panic("dispatch: a second route for " + route.Name)
	}
	if r.routes == nil {
		r.routes = map[address]Route{}
	}
	r.routes[at] = route
}

var unknown = Route{Name: "unknown", Handle: func(context.Context, *discord.Interaction) (Reply, error) { return Reply{}, ErrUnknown }}

func (r *Router) find(in *discord.Interaction) Route {
	var at address
	switch {
	case in.Data.CustomID != "":
		at.action, _ = CustomID(in.Data.CustomID).split()
	case in.Data.TargetID != "":
		at.messageCommand = in.Data.Name
	default:
		at.subcommand = in.Subcommand()
	}
	if route, ok := r.routes[at]; ok {
		return route
	}
	return unknown
}
