package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Permissions is a set of what someone may do in a channel.
type Permissions uint64

const (
	administrator         Permissions = 1 << 3
	manageServer          Permissions = 1 << 5
	viewChannel           Permissions = 1 << 10
	sendMessages          Permissions = 1 << 11
	embedLinks            Permissions = 1 << 14
	attachFiles           Permissions = 1 << 15
	sendMessagesInThreads Permissions = 1 << 38
	useExternalApps       Permissions = 1 << 50

	// toPost is what the bot needs to post a picture unasked.
	toPost = viewChannel | sendMessages | embedLinks | attachFiles
)

// Has reports whether p allows all of wanted.
func (p Permissions) Has(wanted Permissions) bool { return p&administrator != 0 || p&wanted == wanted }

// A Channel is where an interaction took place, or one that an option names.
type Channel struct {
	Type discordgo.ChannelType `json:"type"`
	// AppPermissions is set on a named channel, if the bot is in its server.
	AppPermissions Permissions `json:"app_permissions,string"`
}

var threads = []discordgo.ChannelType{discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread}

// Installs says through whose installation an interaction came.
type Installs struct {
	Server ID `json:"0"`
	User   ID `json:"1"`
}

// ForcedPrivate reports whether Discord will show every new reply to the user
// alone. It does where the app is only on the user's account, and the server
// does not let that user post with it.
func (in *Interaction) ForcedPrivate() bool {
	visiting := in.GuildID != "" && in.Installs.Server == "" && in.Installs.User != ""
	needed := useExternalApps | sendMessages
	if slices.Contains(threads, in.Channel.Type) {
		needed = useExternalApps | sendMessagesInThreads
	}
	return visiting && !in.Member.Permissions.Has(needed)
}
