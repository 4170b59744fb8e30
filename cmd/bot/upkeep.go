package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// keepUp migrates the database and expires abandoned games until ctx ends. The
// bot does not wait for it: checks work without a database.
func keepUp(ctx context.Context, database *store.Store, games *game.Service, log *slog.Logger) {
	const migrationTime, retryTime, expiryInterval = 10 * time.Minute, 30 * time.Second, time.Hour
	for available := false; ; {
		migrating, cancel := context.WithTimeout(ctx, migrationTime)
		err := database.Prepare(migrating)
		if cancel(); err == nil {
			err = games.Expire(ctx)
		}
		wait := expiryInterval
		switch {
		case ctx.Err() != nil:
		case err != nil:
			log.Error("games are unavailable; everything else works", "error", err)
			wait = retryTime
		case !available:
			log.Info("games are available")
		}
		available = err == nil
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}
