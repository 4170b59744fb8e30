package main

import (
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

// build puts the program as users build it, without the tests' weight, first on the PATH.
func build(b *testing.B) {
	directory := b.TempDir()
	cmd := exec.Command("go", "build", "-o", filepath.Join(directory, "bot"), ".")
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0")
	output, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	b.Setenv("PATH", directory+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// peakMB returns the most memory that a running process has had, or 0 where there is no /proc.
func peakMB(process *os.Process) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	if match := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); match != nil {
		kilobytes, _ := strconv.ParseFloat(string(match[1]), 64)
		return kilobytes / 1024
	}
	return 0
}

// BenchmarkLoad sends 100,000 checks from different users, 500 a second whether
// or not the bot keeps up. It takes 200 seconds.
func BenchmarkLoad(b *testing.B) {
	const perSecond, early, total = 500, 10_000, 100_000
	build(b)
	discord := discordtest.New(b, discordtest.Options{Forgetful: true})
	p := start(b, discord, anyPort, "LOG_LEVEL=info")
	latencies, boards := make([]time.Duration, total), []string{sample.Valid, sample.Invalid, sample.Rows(sample.DeadEnd)}
	send := func(from, to int, name string) {
		var waiting sync.WaitGroup
		for i, begin := from, time.Now(); i < to; i++ {
			due := begin.Add(time.Duration(i-from) * time.Second / perSecond)
			time.Sleep(time.Until(due))
			behind := time.Since(due) // counts too, or a stalled driver would flatter the bot
			x := discord.User(strconv.Itoa(1e6+i)).Slash("check", options{"board": boards[i%len(boards)]})
			waiting.Go(func() {
				latencies[i] = time.Hour
				if x.AnsweredWithin(4 * time.Second) {
					latencies[i] = behind + x.Latency
				}
			})
		}
		waiting.Wait()
		b.ReportMetric(p.metric("go_memstats_next_gc_bytes")/(1<<20), name+"-heap-goal-MB") // twice the live heap
		discord.CloseIdle()                                                                 // each has two goroutines, and their number follows the latest burst
		time.Sleep(time.Second)
		b.ReportMetric(p.metric("go_goroutines"), name+"-goroutines")
	}
	for b.Loop() {
		send(0, early, "early")
		send(early, total, "final")
	}
	slices.Sort(latencies)
	inTime, _ := slices.BinarySearch(latencies, 3*time.Second)
	b.ReportMetric(float64(total-inTime), "late")
	b.ReportMetric(p.metric(`sudokubot_interactions_total{command="check",outcome="ok"}`), "checked")
	b.ReportMetric(latencies[total/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(latencies[total*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(peakMB(p.cmd.Process), "peak-MB")
}

// sendChecks sends checks from different users at a pace, for a time.
func sendChecks(discord *discordtest.Server, perSecond int, lasting time.Duration, values options) (sent []*discordtest.Exchange) {
	pause := time.Second / time.Duration(perSecond)
	for due, begin := time.Duration(0), time.Now(); due < lasting; due += pause {
		time.Sleep(time.Until(begin.Add(due)))
		sent = append(sent, discord.User(fmt.Sprint(rand.Int64())).Slash("check", values))
	}
	return sent
}

// besideFlood compares typed checks, 100 a second, alone and while a flood goes on.
func besideFlood(b *testing.B, lasting time.Duration, flood func(*discordtest.Server)) {
	build(b)
	discord := discordtest.New(b, discordtest.Options{Forgetful: true})
	p := start(b, discord, "LOG_LEVEL=error")
	p99 := func() float64 {
		var latencies []time.Duration
		for _, x := range sendChecks(discord, 100, lasting, options{"board": sample.Valid}) {
			latencies = append(latencies, x.Wait().Latency)
		}
		slices.Sort(latencies)
		return latencies[len(latencies)*99/100].Seconds() * 1000
	}
	for b.Loop() {
		b.ReportMetric(p99(), "alone-p99-ms")
		var flooding sync.WaitGroup
		flooding.Go(func() { flood(discord) })
		b.ReportMetric(p99(), "beside-p99-ms")
		flooding.Wait()
	}
	b.ReportMetric(peakMB(p.cmd.Process), "peak-MB")
}

// BenchmarkBesideFiles floods the bot with 150 awkward files of 16 KB a second.
func BenchmarkBesideFiles(b *testing.B) {
	const lasting = 15 * time.Second
	besideFlood(b, lasting, func(discord *discordtest.Server) {
		sendChecks(discord, 150, lasting, options{"file": discord.Attach("awkward.txt", strings.Repeat("1,,,,,,,,\n\n", 1450))})
	})
}

// BenchmarkBesidePictures sends forty pictures at once: 36 JPEGs of 12 megapixels, and four PNGs of 64 padded to 24 MiB.
func BenchmarkBesidePictures(b *testing.B) {
	board, _ := png.Decode(strings.NewReader(drawn(b, sample.Valid)))
	enlarged := func(width, height int) image.Image {
		page := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
		draw.NearestNeighbor.Scale(page, image.Rect(0, 0, height, height), board, board.Bounds(), draw.Src, nil)
		return page
	}
	var photo strings.Builder
	_ = jpeg.Encode(&photo, enlarged(4000, 3000), nil) // into memory
	huge := encoded(enlarged(8000, 8000))
	huge += strings.Repeat("\x00", 24<<20-len(huge))
	besideFlood(b, 15*time.Second, func(discord *discordtest.Server) {
		var sent []*discordtest.Exchange
		for i := range 40 {
			file := photo.String()
			if i%10 == 0 {
				file = huge
			}
			sent = append(sent, discord.User(fmt.Sprint(i)).Slash("check", options{"file": discord.Attach("a", file)}))
		}
		read := 0.0
		for _, x := range sent {
			if strings.Contains(x.Message().Content, sample.Valid) {
				read++
			}
		}
		b.ReportMetric(read, "pictures-read")
	})
}
