package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Short: "Run the Discord bot, with the settings of the environment or .env", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := readSettings()
			log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: s.logLevel}))
			for _, slip := range s.unknown {
				log.Warn("a key in .env is not a setting, and is ignored", "key", slip.key, "nearest", slip.nearest)
			}
			if err == nil && s.token == "" {
				err = errors.New("DISCORD_TOKEN is not set: " + tokenAdvice)
			}
			if err != nil {
				return badSettings.because(err)
			}
			if os.Getenv("GOMEMLIMIT") == "" {
				debug.SetMemoryLimit(memoryLimit)
			}
			if os.Getenv("GOMAXPROCS") == "" {
				dispatch.MakeRoomForBackground()
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends the process at once
			err = serve(ctx, s, log)
			switch {
			case ctx.Err() != nil:
				return nil
			case errors.Is(err, discord.ErrTokenRefused):
				return badSettings.because(errors.New("the token was refused by Discord: " + tokenAdvice))
			case errors.Is(err, discord.ErrClosedForGood):
				return badSettings.because(err)
			}
			return foundFault.because(err)
		},
	}
}

// memoryLimit keeps garbage from doubling the heap while a large picture is in it.
const memoryLimit = 440 << 20

// drainTime lets a load balancer see /readyz fail before the port closes.
const drainTime = 3 * time.Second

// serve runs the bot until ctx ends or Discord refuses it, and lets replies in flight finish.
func serve(parent context.Context, s settings, log *slog.Logger) error {
	ctx, fail := context.WithCancelCause(parent)
	defer fail(nil)
	client, metrics := discord.NewClient(s.api, s.token, log), monitor.New()
	games := game.NewService(s.database, time.Now)
	defer s.database.Close()
	b := bot.New(client, games, metrics, log)
	defer b.Stop()
	gateway := &discord.Gateway{Client: client, Shards: s.shards, Handle: b.Handle, Log: log, OnReconnect: metrics.Reconnect}
	var bypassed atomic.Bool // Discord sends interactions to an endpoint, and so not over the gateway
	ready := func() bool { return ctx.Err() == nil && (s.publicKey != nil || gateway.Ready() && !bypassed.Load()) }
	routes := metrics.Routes(ready)
	if s.publicKey != nil {
		routes.Handle("POST /interactions", discord.Endpoint(s.publicKey, b.Handle))
	}
	if s.listenAddr != "" {
		stop, err := listen(ctx, s.listenAddr, routes, log, fail)
		if err != nil {
			return fmt.Errorf("cannot serve on LISTEN_ADDR: %w", err)
		}
		defer stop()
	}
	// This also runs after a signal during the start, when an endpoint is ready already.
	defer func() {
		if parent.Err() != nil && s.publicKey != nil {
			time.Sleep(drainTime)
		}
	}()
	defer context.AfterFunc(parent, func() { log.Info("stopping") })()
	app, err := client.Application(ctx)
	if err != nil {
		return err
	}
	advise(app, s, log)
	bypassed.Store(app.Endpoint != "")
	err = register(ctx, client, app, s.guild, log)
	if err != nil {
		return err
	}
	go greet(ctx, app, ready)
	go keepUp(ctx, s.database, games, log)
	var posting sync.WaitGroup
	posting.Go(func() { b.RunSchedules(ctx) })
	defer posting.Wait() // before the database closes
	if s.publicKey == nil {
		fail(gateway.Run(ctx))
	}
	<-ctx.Done()
	return context.Cause(ctx)
}

// greet ends the start with one plain line. It goes to standard output, since the log is JSON.
func greet(ctx context.Context, app discord.Application, ready func() bool) {
	const pause = 100 * time.Millisecond
	for ctx.Err() == nil {
		time.Sleep(pause)
		if ready() {
			fmt.Printf("Ready as %s. In Discord, try /sudoku check.\n", cmp.Or(app.Name, string(app.ID)))
			return
		}
	}
}

// listen serves routes until stop is called, which waits for the requests in flight.
func listen(ctx context.Context, address string, routes http.Handler, log *slog.Logger, fail func(error)) (stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	server := &http.Server{
		Handler: routes, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	go func() { fail(server.Serve(listener)) }()
	log.Info("listening", "address", listener.Addr().String())
	return func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*discord.AnswerTime)
		defer cancel()
		_ = server.Shutdown(ctx) // what is still open then is no interaction
	}, nil
}
