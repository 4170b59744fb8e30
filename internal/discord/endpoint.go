package discord

import (
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxInteractionBytes = 1 << 20
	// maxAge bounds how long a captured request can be replayed, and allows for clocks that differ.
	maxAge = 2 * time.Minute
)

// Endpoint serves the interactions that Discord signs with key and posts to us.
// Answers go by REST, as with the gateway, because pictures in an inline answer
// are not dependable.
func Endpoint(key ed25519.PublicKey, handle Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteractionBytes))
		if err != nil || !signed(key, r.Header, body) { // a body over the cap cannot be verified
			http.Error(w, "invalid request signature", http.StatusUnauthorized)
			return
		}
		in, err := decodeInteraction(body)
		switch {
		case err != nil:
			http.Error(w, "not an interaction", http.StatusBadRequest)
		case in.Type == discordgo.InteractionPing:
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, `{"type":1}`)
		default:
			select { // Discord wants the answer before the 202
			case <-handle(in):
			case <-r.Context().Done():
			}
			w.WriteHeader(http.StatusAccepted)
		}
	})
}

func signed(key ed25519.PublicKey, header http.Header, body []byte) bool {
	timestamp := header.Get("X-Signature-Timestamp")
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || time.Since(time.Unix(seconds, 0)).Abs() > maxAge {
		return false
	}
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && ed25519.Verify(key, append([]byte(timestamp), body...), signature)
}
