package discord

import (
	"context"
	"strconv"
)

// An Application is the bot as the developer portal knows it.
type Application struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// Installs is empty where Discord does not say.
	Installs map[InstallType]struct{} `json:"integration_types_config"`
	// Endpoint is set if Discord sends interactions by HTTP and not over the gateway.
	Endpoint  string `json:"interactions_endpoint_url"`
	PublicKey string `json:"verify_key"`
}

// An InstallType is what an application can be added to.
type InstallType int

const (
	guildInstall InstallType = 0
	userInstall  InstallType = 1
)

// A Place is a kind of channel in which a command can be used.
type Place int

const (
	inGuilds   Place = 0
	inBotDM    Place = 1
	inOtherDMs Place = 2
)

// A Reach is where a global command is offered. The zero value leaves that to Discord.
type Reach struct {
	IntegrationTypes []InstallType `json:"integration_types,omitempty"`
	Contexts         []Place       `json:"contexts,omitempty"`
}

// Application asks Discord whose token we hold.
func (c *Client) Application(ctx context.Context) (Application, error) {
	return get[Application](ctx, c, "/applications/@me")
}

// InstallsKnown reports whether Discord said what the application can be added to.
func (a Application) InstallsKnown() bool { return len(a.Installs) > 0 }

// GuildInstallable reports whether the application can be added to servers, which is Discord's default.
func (a Application) GuildInstallable() bool {
	_, allowed := a.Installs[guildInstall]
	return allowed || !a.InstallsKnown()
}

// UserInstallable reports whether users are known to be able to add the application to their accounts.
func (a Application) UserInstallable() bool {
	_, allowed := a.Installs[userInstall]
	return allowed
}

// reach is the widest that the application allows. Discord refuses an install type that is switched off.
func (a Application) reach() (r Reach) {
	if !a.InstallsKnown() {
		return r
	}
	r.Contexts = []Place{inGuilds, inBotDM}
	if a.GuildInstallable() {
		r.IntegrationTypes = append(r.IntegrationTypes, guildInstall)
	}
	if a.UserInstallable() {
		r.IntegrationTypes, r.Contexts = append(r.IntegrationTypes, userInstall), append(r.Contexts, inOtherDMs)
	}
	return r
}

// InviteLink adds the bot to a server, with leave to post the daily puzzle.
func (a Application) InviteLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + string(a.ID) + "&scope=bot+applications.commands&permissions=" + strconv.Itoa(int(toPost))
}

// UserInstallLink adds the commands to a user's account.
func (a Application) UserInstallLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + string(a.ID) + "&scope=applications.commands&integration_type=1"
}
