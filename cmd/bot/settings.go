package main

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/store"
)

// settings are described in .env.example.
type settings struct {
	token      string
	guild      discord.ID
	api        *url.URL
	publicKey  ed25519.PublicKey
	listenAddr string
	database   *store.Store // not yet connected
	shards     discord.Shards
	logLevel   slog.Level
	unknown    []unknownKey
}

// An unknownKey is one in .env that is no setting, and the setting that it is most like.
type unknownKey struct{ key, nearest string }

const tokenAdvice = "copy the token from your application's Bot page at https://discord.com/developers/applications into DISCORD_TOKEN, in the environment or in .env"

// readSettings reads the environment, and then .env. Its errors name the
// setting and never quote a value, which might be a secret in the wrong place.
func readSettings() (s settings, err error) {
	file, err := readEnvFile()
	if err != nil {
		return s, err
	}
	known := []struct {
		name, fallback, rule string
		set                  func(value string) bool
	}{
		{"DISCORD_TOKEN", "", "a single word", s.setToken},
		{"DISCORD_GUILD_ID", "", "a server's ID, in digits", s.setGuild},
		{"DISCORD_API_URL", "https://discord.com/api/v10", "an http or https URL", s.setAPI},
		{"DISCORD_PUBLIC_KEY", "", "the 64 hexadecimal digits of the application's public key", s.setPublicKey},
		{"LISTEN_ADDR", "", "an address such as :8080", s.setListenAddr},
		{"DATABASE_URL", "sudokubot.db", "a postgres:// URL or the path of an SQLite file", s.setDatabase},
		{"SHARD_COUNT", "", "a number from 1", s.setShardCount},
		{"SHARD_IDS", "", "a list such as 0-3,8 of distinct shards below SHARD_COUNT", s.setShardIDs},
		{"LOG_LEVEL", "info", "debug, info, warn or error", func(value string) bool { return s.logLevel.UnmarshalText([]byte(value)) == nil }},
	}
	var names []string
	for _, setting := range known {
		names = append(names, setting.name)
	}
	s.unknown = unknownKeys(file, names)
	for _, setting := range known {
		for _, value := range []string{os.Getenv(setting.name), file[setting.name], setting.fallback} {
			value = strings.TrimSpace(value)
			if value == "" {
				continue
			}
			if !setting.set(value) {
				return s, fmt.Errorf("%s must be %s", setting.name, setting.rule)
			}
			break
		}
	}
	if s.publicKey != nil && s.listenAddr == "" {
		s.listenAddr = ":8080"
	}
	return s, nil
}

// readEnvFile reads .env, if there is one, also as Notepad and PowerShell save it.
func readEnvFile() (map[string]string, error) {
	saved, err := os.ReadFile(".env")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	file, err := godotenv.Parse(transform.NewReader(bytes.NewReader(saved), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, errors.New(".env is malformed: each line must be NAME=value, with its quotes closed")
	}
	return file, nil
}

func unknownKeys(file map[string]string, names []string) (unknown []unknownKey) {
	const longestKey = 24 // a longer one may be a secret in the wrong place
	for _, key := range slices.Sorted(maps.Keys(file)) {
		if slices.Contains(names, key) {
			continue
		}
		nearest := slices.MaxFunc(names, func(a, b string) int { return cmp.Or(sharedPairs(key, a)-sharedPairs(key, b), len(b)-len(a)) })
		if len(key) > longestKey {
			key = "(too long to show)"
		}
		unknown = append(unknown, unknownKey{key, nearest})
	}
	return unknown
}

// sharedPairs counts the pairs of neighbouring letters in key that name has too.
func sharedPairs(key, name string) (n int) {
	key = strings.ToUpper(key)
	for i := range len(key) - 1 {
		if strings.Contains(name, key[i:i+2]) {
			n++
		}
	}
	return n
}

func (s *settings) setToken(value string) bool {
	s.token = strings.TrimPrefix(value, "Bot ")
	return !strings.ContainsFunc(s.token, func(r rune) bool { return r <= ' ' || r > '~' })
}

func (s *settings) setGuild(value string) bool {
	s.guild = discord.ID(value)
	_, err := strconv.ParseUint(value, 10, 64)
	return err == nil
}

func (s *settings) setAPI(value string) bool {
	var err error
	s.api, err = url.Parse(value)
	return err == nil && s.api.Host != "" && (s.api.Scheme == "http" || s.api.Scheme == "https")
}

func (s *settings) setPublicKey(value string) bool {
	var err error
	s.publicKey, err = hex.DecodeString(value)
	return err == nil && len(s.publicKey) == ed25519.PublicKeySize
}

func (s *settings) setListenAddr(value string) bool {
	s.listenAddr = value
	_, _, err := net.SplitHostPort(value)
	return err == nil
}

func (s *settings) setDatabase(value string) bool {
	var err error
	s.database, err = store.New(value)
	return err == nil
}

func (s *settings) setShardCount(value string) bool {
	count, err := strconv.ParseUint(value, 10, 16)
	s.shards.Count = int(count)
	return err == nil && count > 0
}

func (s *settings) setShardIDs(value string) bool {
	for part := range strings.SplitSeq(value, ",") {
		ends := strings.SplitN(strings.TrimSpace(part), "-", 2)
		first, err1 := strconv.Atoi(ends[0])
		last, err2 := strconv.Atoi(ends[len(ends)-1])
		if err1 != nil || err2 != nil || first > last || last >= s.shards.Count {
			return false
		}
		for id := first; id <= last; id++ {
			s.shards.IDs = append(s.shards.IDs, id)
		}
	}
	slices.Sort(s.shards.IDs)
	return len(slices.Compact(slices.Clone(s.shards.IDs))) == len(s.shards.IDs)
}
