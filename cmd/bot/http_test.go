package main

import (
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

func fetch(tb testing.TB, request *http.Request) (status int, body string) {
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		tb.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (p *process) get(path string) string {
	request, _ := http.NewRequest(http.MethodGet, p.url()+path, nil)
	_, body := fetch(p.tb, request)
	return body
}

// metric returns a sample's value, or 0 if there is none yet.
func (p *process) metric(name string) (value float64) {
	if match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (.*)$`).FindStringSubmatch(p.get("/metrics")); match != nil {
		value, _ = strconv.ParseFloat(match[1], 64)
	}
	return value
}

func TestHTTPMode(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	endpoint := launch(t, discord, anyPort, "DISCORD_PUBLIC_KEY="+discord.PublicKey()).url() + "/interactions"
	const ping = `{"type":1}`
	signed := func(body string, age time.Duration) *http.Request {
		return discord.Signed(endpoint, []byte(body), time.Now().Add(-age))
	}
	with := func(header, value string) *http.Request {
		request := signed(ping, 0)
		request.Header.Set(header, value)
		return request
	}
	if status, body := fetch(t, signed(ping, 0)); status != http.StatusOK || body != ping {
		t.Errorf("a ping: %d %s", status, body)
	}
	for name, request := range map[string]*http.Request{
		"stale":           signed(ping, time.Hour),
		"from the future": signed(ping, -time.Hour),
		"too large":       signed(ping+strings.Repeat(" ", 1<<20), 0),
		"another body's":  with("X-Signature-Ed25519", signed("{}", 0).Header.Get("X-Signature-Ed25519")),
		"short":           with("X-Signature-Ed25519", "abcd"),
		"unsigned":        with("X-Signature-Ed25519", ""),
		"no timestamp":    with("X-Signature-Timestamp", ""),
	} {
		if status, _ := fetch(t, request); status != http.StatusUnauthorized {
			t.Errorf("%s: %d", name, status)
		}
	}
	discord.UseEndpoints(endpoint)
	wantACheck(t, discord)
	if len(discord.Logins()) > 0 {
		t.Error("a gateway was opened")
	}
}

func TestProbesAndMetrics(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord, anyPort)
	healthy := func() bool {
		health := exec.Command("bot", "health")
		health.Env = append(health.Environ(), "GORACE=atexit_sleep_ms=0", "LISTEN_ADDR="+strings.TrimPrefix(p.url(), "http://"))
		return health.Run() == nil
	}
	discordtest.Until(t, "readiness", healthy)
	wantACheck(t, discord)
	discord.User("1").Slash("check", options{"board": sample.Valid[1:]}).Wait()
	for _, name := range []string{
		`sudokubot_interactions_total{command="check",outcome="ok"}`, `sudokubot_interactions_total{command="check",outcome="unreadable"}`,
		`sudokubot_unreadable_total{cause="too-few-cells"}`,
	} {
		discordtest.Until(t, name, func() bool { return p.metric(name) == 1 })
	}
	mute := discordtest.Trap{Spring: (*socket).Mute}
	discord.SetTraps(mute, mute, mute)
	discord.Drop()
	discordtest.Until(t, "the loss of readiness", func() bool { return !healthy() })
	wantText(t, p.get("/healthz"), "ok")
}
