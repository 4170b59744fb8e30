package main

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

const (
	migrationTime  = 10 * time.Minute
	checkInterval  = 10 * time.Second
	expiryInterval = time.Hour
)

// keepUp migrates the database, watches it and expires abandoned games and ended schedules until
// ctx ends. The bot does not wait for it: checks work without a database.
func keepUp(ctx context.Context, database *store.Store, games *game.Service, log *slog.Logger) {
	var expired time.Time
	for available := false; ; {
		err := checkDatabase(ctx, database)
		if err == nil && time.Since(expired) >= expiryInterval {
			err = errors.Join(games.Expire(ctx), games.ExpireSchedules(ctx))
			if err == nil {
				expired = time.Now()
			}
		}
		switch {
		case ctx.Err() != nil, errors.Is(err, game.ErrBusy):
		case err != nil:
			log.Error("games are unavailable; everything else works", "error", err)
			available = false
		case !available:
			log.Info("games are available")
			available = true
		}
		select {
		case <-time.After(checkInterval):
		case <-ctx.Done():
			return
		}
	}
}

func checkDatabase(ctx context.Context, database *store.Store) error {
	ctx, cancel := context.WithTimeout(ctx, migrationTime)
	defer cancel()
	err := database.Prepare(ctx)
	if err != nil {
		return err
	}
	return database.Check(ctx)
}
