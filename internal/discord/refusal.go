package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An APIError is Discord's refusal of a request, in Discord's own words.
type APIError struct {
	Status     int             `json:"-"`
	Code       ErrorCode       `json:"code"`
	Message    string          `json:"message"`
	Errors     json.RawMessage `json:"errors"`      // what is wrong with which field
	RetryAfter float64         `json:"retry_after"` // seconds
	Global     bool            `json:"global"`      // whether the wait holds for every route
}

// An ErrorCode is one of Discord's numbers for a kind of refusal.
type ErrorCode int

const (
	alreadyAnswered ErrorCode = discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
	tooManyEdits    ErrorCode = 30046 // of a message that is over an hour old
	requestTooLarge ErrorCode = 40005
	noPermission    ErrorCode = 50013
	invalidBody     ErrorCode = 50035
	fileTooLarge    ErrorCode = 50045
	uploadsLimited  ErrorCode = 400001
)

func (e *APIError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("Discord answered HTTP %d with error code %d %s", e.Status, e.Code, e.Message))
}

func (e *APIError) wait() time.Duration { return time.Duration(e.RetryAfter * float64(time.Second)) }

// readRefusal leaves the secrets out, should Discord or a proxy quote one.
func readRefusal(response *http.Response, body []byte, secrets ...string) *APIError {
	text := string(body)
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	refusal := &APIError{Status: response.StatusCode}
	refusal.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	_ = json.Unmarshal([]byte(text), refusal) // a proxy's error page is not JSON; the status will do
	return refusal
}

func hasCode(err error, codes ...ErrorCode) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// Refused reports whether err is Discord's last word, so that the request surely had no effect.
func Refused(err error) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && refusal.Status < http.StatusInternalServerError
}

// Rejected reports whether Discord objects to a message's content, as AutoMod may.
func Rejected(err error) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && (refusal.Status == http.StatusBadRequest || refusal.Status == http.StatusForbidden)
}

// TooManyEdits reports whether an old message has had all the edits that Discord allows it for now.
func TooManyEdits(err error) bool { return hasCode(err, tooManyEdits) }

// refusesURL reports whether the same post might be taken without its embeds' URLs.
// It does not ask which field is blamed, since Discord promises no shape for that.
func refusesURL(err error) bool { return hasCode(err, invalidBody) }

// refusesPicture reports whether the same post might be taken without its picture.
func refusesPicture(err error) bool {
	return hasCode(err, uploadsLimited, requestTooLarge, fileTooLarge, noPermission)
}
