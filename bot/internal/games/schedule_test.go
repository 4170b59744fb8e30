package games

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// longestFinishes are as long as any can be written: ranked ones, pasted ones and a shared one.
func longestFinishes() (finishes []game.Finish) {
	for i := range 20_000 {
		finishes = append(finishes, game.Finish{
			Size: 9,
			Key:  game.Key{User: game.UserID(strconv.Itoa(i))}, Name: game.Name(strings.Repeat("W", ui.MaxName)), Grade: logic.Extreme,
			Finished: time.Time{}.Add(9999 * time.Hour), Hints: game.MaxEntries, Pasted: i > 15_000,
		})
	}
	finishes[1].Key = game.Key{Place: "1"}
	return finishes
}

func anEdition(language explain.Language, yesterday []game.Finish) game.Edition {
	return game.Edition{
		Schedule: game.Schedule{Place: "18446744073709551615", Owed: "2027-01-01", Settings: game.Settings{Locale: game.Locale(language)}},
		Puzzle:   game.Puzzle{ID: "d2027-01-01", Day: "2027-01-01", Givens: puzzle.Of(sample.Board(sample.Valid)), Grade: logic.Expert},
		Streak:   1000, Yesterday: yesterday,
	}
}

func TestTheLongestRecordsFit(t *testing.T) {
	finishes, puzzle := longestFinishes(), game.Puzzle{Title: strings.Repeat("W", ui.MaxTitle)}
	week := make([]game.Standing, 100)
	for i := range week {
		week[i] = game.Standing{Name: finishes[0].Name, Solved: 7, Took: finishes[0].Took()}
	}
	for _, language := range explain.Languages {
		req, edition := ui.RequestOf(&discord.Interaction{Locale: string(language), User: discord.User{ID: "15000"}}), anEdition(language, finishes)
		edition.Plain = true
		for _, content := range []string{
			resultsText(req, puzzle, finishes, privateRanks),
			ui.Lines(resultsText(req, puzzle, finishes, publicRanks), weekTable(req, week), placeStreak(req, 1000), req.PrivacyNote(true)),
			new(dailyPosts).postOf(edition).Content,
		} {
			if discord.Length(content) > discord.MaxContent {
				t.Errorf("%d characters:\n%s", discord.Length(content), content)
			}
		}
	}
}

func TestServersShareThePictureAndNothingElse(t *testing.T) {
	var dailies dailyPosts
	finishes := longestFinishes()[14_997:15_002]
	first, second := dailies.postOf(anEdition(explain.English, finishes)), dailies.postOf(anEdition(explain.English, nil))
	if first.Picture != second.Picture || strings.Contains(second.Content, "podium") {
		t.Errorf("drawn twice, or another server's podium:\n%s", second.Content)
	}
	for _, part := range []string{"Yesterday's podium", "🥇 `W", "🥉 `W", "W`: mostly pasted", "5 have finished", "streak here: 1000 days"} {
		if !strings.Contains(first.Content, part) {
			t.Errorf("no %q in:\n%s", part, first.Content)
		}
	}
}

func TestACardNeedsNoDatabase(t *testing.T) {
	b := &Service{games: game.NewService(brokenStore{}, time.Now), log: slog.New(slog.DiscardHandler)}
	play := game.Play{Key: game.Key{Puzzle: "1", User: "2"}, Puzzle: game.Puzzle{ID: "1", Givens: puzzle.Of(sample.Board(sample.Valid)), Grade: logic.Easy}, Finished: time.Time{}.Add(time.Minute)}
	card := b.finishCard(t.Context(), ui.RequestOf(new(discord.Interaction)), &play)
	if card.Content != "🎉 <@2> solved Sudoku (Easy) in 1:00 with no hints." || len(card.Rows) != 1 {
		t.Errorf("%+v", card)
	}
}

type brokenStore struct{ game.Store }

func (brokenStore) Puzzle(context.Context, game.PuzzleID) (game.Puzzle, error) {
	return game.Puzzle{}, game.ErrUnavailable
}

func (brokenStore) Finishes(context.Context, game.UserID) ([]game.Finish, error) {
	return nil, game.ErrUnavailable
}

func TestReceipts(t *testing.T) {
	for err, want := range map[error]game.Receipt{
		errors.New("no route"):                                                       {Fate: game.Failed},
		discord.ErrUnanswered:                                                        {Fate: game.Unanswered},
		&discord.APIError{Status: 503}:                                               {Fate: game.Failed},
		&discord.APIError{Status: 401}:                                               {Pause: time.Minute},
		&discord.APIError{Status: 403}:                                               {Pause: time.Minute},
		&discord.APIError{Status: 403, Code: 40333}:                                  {Pause: time.Minute},
		&discord.APIError{Status: 400, Code: 200000}:                                 {Fate: game.Rejected},
		&discord.APIError{Status: 429, RetryAfter: 9}:                                {Pause: 9 * time.Second},
		&discord.APIError{Status: 429, RetryAfter: 9, Message: "slow", Global: true}: {Pause: 9 * time.Second},
		&discord.APIError{Status: 429, RetryAfter: 9, Message: "slow", Code: 20016}:  {Wait: 9 * time.Second},
	} {
		if got := receiptFor(err); got != want {
			t.Errorf("%v: got %+v", err, got)
		}
	}
}

func TestEveryZoneLoads(t *testing.T) {
	for _, zone := range append(zonesNamed(func(string) bool { return true }), commonZones...) {
		_, err := time.LoadLocation(string(zone))
		again, _ := findZone(zoneLabel(zone))
		isUTC := slices.Contains([]string{"UTC", "GMT"}, strings.Trim(zoneLabel(zone), "+-0")) // which has several names
		if err != nil || again != zone && !isUTC {
			t.Errorf("%s is %q: %v", zone, again, err)
		}
	}
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[game.Zone][]string{
		"America/New_York": {"new york", " NEW  York", "EST"}, "America/Los_Angeles": {"Seattle", "San Fran", "pst"}, "Europe/Berlin": {"CET", "berlin"},
		"Asia/Kolkata": {"Mumbai", "Delhi"}, "Asia/Shanghai": {"Beijing", "北京"}, "Asia/Taipei": {"台北", "臺北"},
		"Etc/GMT-8": {"UTC+8", "gmt +08:00", "ＵＴＣ＋８"}, "Etc/GMT+5": {"UTC-5"}, "UTC": {"utc"},
		"": {"CST", "IST", "Pacific", "UTC+5:30", "UTC+15", "Local", " "},
	} {
		for _, typed := range texts {
			zone, found := findZone(typed)
			if zone != want || found != (want != "") || found && suggestZones(typed)[0].Value != zoneLabel(want) {
				t.Errorf("%q is %q, and suggests %v", typed, zone, suggestZones(typed))
			}
		}
	}
	for typed, want := range map[string]string{"cst": "America/Chicago Asia/Shanghai ", "san franc": "America/Los_Angeles ", "mumb": "Asia/Kolkata "} {
		var got string
		for _, choice := range suggestZones(typed) {
			got += choice.Value + " "
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q suggests %s", typed, got)
		}
	}
}

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{"8": "08:00", "20": "20:00", "8am": "08:00", "8 PM": "20:00", "7:30pm": "19:30", "12am": "00:00", "12pm": "12:00", "１９：３０": "19:30",
		"8点": "08:00", "20點30分": "20:30", "下午3点": "15:00", "早上7点半": "07:30",
	} {
		at, ok := parseClockTime(typed)
		if !ok || at.String() != want {
			t.Errorf("%q is %v", typed, at)
		}
	}
}

// BenchmarkScheduledPost compares a day's first post, which draws the picture, with each further one.
func BenchmarkScheduledPost(b *testing.B) {
	edition := anEdition(explain.English, longestFinishes()[:10])
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			new(dailyPosts).postOf(edition)
		}
	})
	b.Run("further", func(b *testing.B) {
		var dailies dailyPosts
		for b.Loop() {
			dailies.postOf(edition)
		}
	})
}
