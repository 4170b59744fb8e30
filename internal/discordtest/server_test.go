package discordtest

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

// The stand-in is worth only as much as it refuses.
func TestRefusesWhatDiscordRefuses(t *testing.T) {
	s := New(t, Options{})
	answer := func(x *Exchange, body string) int {
		request, _ := http.NewRequest(http.MethodPost, s.APIURL()+"/interactions/"+x.id+"/"+x.token+"/callback", strings.NewReader(body))
		request.Header = http.Header{"User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode
	}
	message := func(fields string) string {
		return `{"type":4,"data":{"allowed_mentions":{"parse":[]},` + fields + `}}`
	}
	const good, aButton = `"content":"a"`, `{"type":2,"style":1,"label":"a","custom_id":"a"}`
	for name, body := range map[string]string{
		"long content":      message(`"content":"` + strings.Repeat("😀", 1001) + `"`),
		"empty message":     message(`"content":""`),
		"misspelt field":    message(good + `,"embed":[]`),
		"equal custom_ids":  message(good + `,"components":[{"type":1,"components":[` + aButton + `,` + aButton + `]}]`),
		"missing upload":    message(good + `,"attachments":[{"id":"0","filename":"a.png"}]`),
		"pings":             `{"type":4,"data":{` + good + `}}`,
		"update of nothing": strings.Replace(message(good), "4", "7", 1),
		"empty modal":       `{"type":9,"data":{"custom_id":"a","title":"a","components":[]}}`,
	} {
		status := answer(s.User("1").Slash("check", nil), body)
		if status != http.StatusBadRequest || len(s.TakeRefusals()) != 1 {
			t.Errorf("%s: status %d", name, status)
		}
	}
	x := s.User("1").Slash("check", nil)
	first, second := answer(x, message(good)), answer(x, message(good))
	if first != http.StatusNoContent || second != http.StatusBadRequest {
		t.Errorf("two answers: %d and %d", first, second)
	}
	late := s.User("1").Slash("check", nil)
	late.sent = late.sent.Add(-3 * time.Second)
	status := answer(late, message(good))
	if status != http.StatusNotFound || len(s.TakeRefusals()) != 1 {
		t.Errorf("a late answer: %d", status)
	}
}
