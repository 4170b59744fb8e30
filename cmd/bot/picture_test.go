package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/render"
)

// drawn returns a board as a picture of the bot's own.
func drawn(tb testing.TB, board string) string {
	var file bytes.Buffer
	err := render.PNG(&file, sample.Board(board), render.Marks{})
	if err != nil {
		tb.Fatal(err)
	}
	return file.String()
}

func encoded(picture image.Image) string {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // into memory
	return file.String()
}

func TestAPictureComesThroughEveryDoor(t *testing.T) {
	discord, ann, bob := running(t)
	file := discord.Attach("misnamed.txt", drawn(t, sample.Invalid))
	outside := options{"url": "https://elsewhere.invalid/a.png", "proxy_url": file["url"]}
	for _, x := range []*discordtest.Exchange{
		ann.Slash("check", options{"file": file}),
		ann.Slash("check", options{"file": discord.Attach("padded.png", drawn(t, sample.Invalid)+strings.Repeat("\x00", 2<<20))}),
		ann.Upload(ann.Slash("check", nil), file),
		discordtest.Menu(ann, menu, options{"content": "is this right?", "attachments": []options{file}}),
		discordtest.Menu(ann, menu, options{"content": sample.Invalid, "attachments": []options{file}}),
		discordtest.Menu(ann, menu, options{"embeds": []options{{"type": "rich", "image": outside}}}),
		discordtest.Menu(ann, menu, options{"embeds": []options{{"type": "image", "thumbnail": outside}}}),
		discordtest.Menu(ann, menu, options{"components": []options{{"type": 12, "items": []options{{"media": outside}}}}}),
		discordtest.Menu(ann, menu, options{"message_snapshots": []options{{"message": options{"attachments": []options{file}}}}}),
	} {
		if m := wantPublic(t, x, "8 appears twice in column 1", sample.Invalid); strings.Contains(m.Content, "others") {
			t.Errorf("more than one board:\n%s", m.Content)
		}
	}
	wantPublic(t, bob.Submit(bob.Click(bob.Slash("check", options{"file": file}).Message(), fix), sample.Valid), "Valid: no duplicates")
	for command, want := range map[string]string{"hint": "Look at", "solve": sample.Solution, "share": "30 clues"} {
		wantText(t, bob.Slash(command, options{"file": discord.Attach("a", drawn(t, sample.Valid))}).Message().Content, want)
	}
	attempt := bob.Slash("check", options{"board": sample.Valid, "file": discord.Attach("a", drawn(t, sample.DeadEnd))}).Message()
	wantPrivate(t, bob.Click(attempt, "Show the mistake"), "r1c3 is wrong")
}

const heic = "\x00\x00\x00\x18ftypheic and so on"

func TestDiscordConvertsWhatWeCannotDecode(t *testing.T) {
	discord, ann, _ := running(t)
	file := discord.Attach("photo.heic", heic)
	wantPrivate(t, ann.Slash("check", options{"file": file}), "PNG, JPEG, WebP or GIF")
	file["proxy_url"] = discord.Host("proxy", 0, http.NotFound)["url"]
	wantPrivate(t, ann.Slash("check", options{"file": file}), "PNG, JPEG, WebP or GIF")
	file["proxy_url"] = discord.Host("proxy", 0, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("format") == "png" {
			_, _ = io.WriteString(w, drawn(t, sample.Valid))
		}
	})["url"]
	wantPublic(t, ann.Slash("check", options{"file": file}), sample.Valid)
}

// claiming returns the start of a PNG whose header claims a size.
func claiming(width, height uint32) string {
	header := []byte(encoded(image.NewGray(image.Rect(0, 0, 1, 1)))[:29])
	binary.BigEndian.PutUint32(header[16:], width)
	binary.BigEndian.PutUint32(header[20:], height)
	return string(binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header[12:])))
}

func TestAPictureWithoutABoardSaysWhatToSend(t *testing.T) {
	discord, ann, _ := running(t)
	for _, c := range []struct{ file, cause, says string }{
		{encoded(image.NewGray(image.Rect(0, 0, 300, 200))), "no-board", "whole board"},
		{drawn(t, sample.Valid)[:2000], "not-text", "damaged"},
		{claiming(9000, 9000), "too-large", "64 megapixels"},
		{claiming(10, 10) + strings.Repeat("\x00", 25<<20), "too-large", "25 MiB"},
		{heic, "not-text", "a screenshot of it"},
	} {
		file := discord.Attach("a", c.file)
		file["content_type"] = "image/png"
		wantPrivate(t, ann.Slash("check", options{"file": file}), c.says)
		output, _ := exec.Command("bot", "check", "--json", writeInput(t, c.file)).Output()
		wantText(t, string(output), `"cause":"`+c.cause, c.says)
	}
}

func TestAPictureOnStandardInput(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"check", "solve", "hint"} {
		cmd := exec.Command("bot", command, "--json")
		cmd.Stdin = strings.NewReader(drawn(t, sample.Valid))
		output, _ := cmd.Output()
		wantText(t, string(output), `{"board":"`+sample.Valid, `"unsure":[]`)
	}
}

func TestAPictureOutOfTimeInATerminalIsRefused(t *testing.T) {
	_, err := readInTime([]byte(drawn(t, sample.Valid)), 0)
	refusal, ok := errors.AsType[*parse.Error](err)
	if !ok || refusal.Detail != picture.TooSlow {
		t.Errorf("got %v", err)
	}
}

func TestEveryBoardOfAPictureIsChecked(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 1500, 750))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, board := range []string{sample.Valid, sample.Invalid} {
		part, err := png.Decode(strings.NewReader(drawn(t, board)))
		if err != nil {
			t.Fatal(err)
		}
		draw.Draw(sheet, part.Bounds().Add(image.Pt(750*i, 0)), part, image.Point{}, draw.Src)
	}
	file := encoded(sheet)
	discord, ann, _ := running(t)
	wantPublic(t, ann.Slash("check", options{"file": discord.Attach("sheet.png", file)}), sample.Valid, "Board 2: ")
	output, _ := exec.Command("bot", "check", writeInput(t, file)).Output()
	wantText(t, string(output), "Board 1: Valid: no duplicates", "Board 2: Not valid", sample.Invalid)
}
