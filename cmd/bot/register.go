package main

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/internal/discord"
)

// advise logs the invite links, and whatever in the developer portal does not fit the settings.
func advise(app discord.Application, s settings, log *slog.Logger) {
	log.Info("starting", "version", version())
	if app.GuildInstallable() {
		log.Info("add the bot to a server", "link", app.InviteLink())
	} else {
		log.Warn("guild installs are off: switch them on under Installation in the developer portal, and restart")
	}
	if app.UserInstallable() {
		log.Info("add the bot to your account", "link", app.UserInstallLink())
	} else if app.InstallsKnown() {
		log.Warn("user installs are off: switch them on under Installation in the developer portal, and restart")
	}
	switch byHTTP := s.publicKey != nil; {
	case !byHTTP && app.Endpoint != "":
		log.Error("no interactions will come over the gateway: clear the Interactions Endpoint URL in the developer portal and restart, or set DISCORD_PUBLIC_KEY")
	case byHTTP && app.PublicKey != "" && !strings.EqualFold(app.PublicKey, hex.EncodeToString(s.publicKey)):
		log.Error("DISCORD_PUBLIC_KEY is not this application's: copy it from General Information in the developer portal")
	case byHTTP && app.Endpoint == "":
		log.Warn("no interactions will come until the Interactions Endpoint URL is set in the developer portal")
	}
}

func register(ctx context.Context, client *discord.Client, app discord.Application, guild discord.ID, log *slog.Logger) error {
	written, err := client.SyncCommands(ctx, app, guild, bot.Commands())
	refusal, refused := errors.AsType[*discord.APIError](err)
	notInGuild := guild != "" && refused && refusal.Status == http.StatusForbidden
	switch {
	case notInGuild && !app.GuildInstallable():
		return fmt.Errorf("DISCORD_GUILD_ID needs Guild Install: unset it, or switch that on under Installation in the developer portal (%w)", err)
	case notInGuild:
		return fmt.Errorf("the bot is not in the server of DISCORD_GUILD_ID (%w); add it with %s", err, app.InviteLink())
	case err != nil:
		return fmt.Errorf("registering the commands: %w", err)
	}
	log.Info("commands are registered", "rewritten", written)
	return nil
}
