package main

import (
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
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

// A stress is a load on the real program, and how long each kind of interaction waited for its answer.
type stress struct {
	*testing.B
	discord *discordtest.Server
	lasting time.Duration
	running sync.WaitGroup
	users   atomic.Int64

	mutex sync.Mutex
	waits map[string][]time.Duration
}

func (s *stress) newUser() discordtest.User { return s.discord.User(fmt.Sprint(1e6 + s.users.Add(1))) }

func (s *stress) record(kind string, waits ...time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waits[kind] = append(s.waits[kind], waits...)
}

// send has new users send a command at a pace, whether or not the bot keeps up, with some options in turn.
func (s *stress) send(kind string, perSecond int, command string, values []options) {
	s.running.Go(func() {
		begin := time.Now()
		for i := range perSecond * int(s.lasting/time.Second) {
			due := begin.Add(time.Duration(i) * time.Second / time.Duration(perSecond))
			time.Sleep(time.Until(due))
			behind := time.Since(due) // counts too, or a stalled driver would flatter the bot
			x := s.newUser().Slash(command, values[i%len(values)])
			s.running.Go(func() {
				wait := time.Hour
				if x.AnsweredWithin(4 * time.Second) {
					wait = behind + x.Latency
				}
				s.record(kind, wait)
			})
		}
	})
}

// play keeps so many players at their pads, each of whom gives way to a new one after half a minute.
func (s *stress) play(players int, puzzle discordtest.Message) {
	const digits, turn = 50, 30 * time.Second
	for i := range players {
		s.running.Go(func() {
			time.Sleep(time.Duration(i) * time.Second / time.Duration(players)) // so that they are out of step
			for range s.lasting / turn {
				s.record("tap", playByTaps(s, s.newUser(), puzzle, digits)...)
			}
		})
	}
}

var rate = flag.Int("rate", 500, "the interactions a second of BenchmarkLoad: a multiple of 100")

// BenchmarkLoad sends 500 interactions a second for three minutes. Of each hundred, 60 are typed
// checks, 30 are taps, 9 are hints on puzzles of every rating, and one is a shared screenshot.
func BenchmarkLoad(b *testing.B) {
	s := &stress{B: b, discord: discordtest.New(b, discordtest.Options{Forgetful: true}), waits: map[string][]time.Duration{}}
	typed := []options{{"board": sample.Valid}, {"board": sample.Invalid}, {"board": sample.Rows(sample.DeadEnd)}}
	var puzzles, screenshots []options
	for _, row := range sample.Table(b, "data/puzzles/rated.tsv") {
		puzzles = append(puzzles, options{"board": row[0]})
	}
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(puzzles), reflect.Swapper(puzzles))
	for _, row := range sample.Table(b, "pictures/screens/labels.tsv") {
		screenshots = append(screenshots, options{"file": s.discord.Attach(row[0], sample.Shared(b, "pictures/screens/"+row[0]))})
	}
	build(b)
	p := start(b, s.discord, anyPort, "LOG_LEVEL=info")
	puzzle := share(s.newUser())
	run := func(name string, lasting time.Duration) {
		s.lasting = lasting
		s.send("check", *rate*60/100, "check", typed)
		s.play(*rate*30/100/tapsPerSecond, puzzle)
		s.send("hint", *rate*9/100, "hint", puzzles)
		s.send("screenshot", *rate/100, "check", screenshots)
		s.running.Wait()
		s.discord.CloseIdle() // each has two goroutines, and their number follows the latest burst
		time.Sleep(time.Second)
		b.ReportMetric(p.metric("go_goroutines"), name+"-goroutines")
		b.ReportMetric(p.metric("go_memstats_next_gc_bytes")/(1<<20), name+"-heap-goal-MB") // twice the live heap
	}
	for b.Loop() {
		run("early", 30*time.Second)
		run("final", 150*time.Second)
	}
	var sent, late float64
	for kind, waits := range s.waits {
		slices.Sort(waits)
		inTime, _ := slices.BinarySearch(waits, 3*time.Second)
		sent, late = sent+float64(len(waits)), late+float64(len(waits)-inTime)
		b.ReportMetric(waits[len(waits)/2].Seconds()*1000, kind+"-p50-ms")
		b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, kind+"-p99-ms")
	}
	b.ReportMetric(sent, "sent")
	b.ReportMetric(p.metric("process_cpu_seconds_total")/b.Elapsed().Seconds(), "cores")
	b.ReportMetric(late, "late")
	for _, command := range []string{"check", "hint", "pad"} {
		b.ReportMetric(p.metric(`sudokubot_interactions_total{command="`+command+`",outcome="ok"}`), command+"-ok")
	}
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

const tapsPerSecond = 5

// playByTaps solves a puzzle as fast as a player may, and returns how long each tap took.
func playByTaps(tb testing.TB, user discordtest.User, puzzle discordtest.Message, digits int) (latencies []time.Duration) {
	const pace = time.Second / tapsPerSecond
	reading, _ := parse.First(puzzle.Content)
	solution := reading.Board.Solve(tb.Context()).Solution
	pad, due := user.Click(puzzle, "Play").Message(), time.Now()
	for _, c := range slices.Collect(solution.Filled().Minus(reading.Board.Filled()).All())[:digits] {
		for _, number := range keysFor(c, solution[c]) {
			due = due.Add(pace)
			time.Sleep(time.Until(due))
			x := user.Press(pad, key(pad, number).CustomID)
			pad, latencies = x.Message(), append(latencies, x.Latency)
			if x.Callback == 4 {
				tb.Errorf("a tap was refused: %s", pad.Content)
				return latencies
			}
		}
	}
	return latencies
}

// BenchmarkTaps is one quick player for 50 digits, and 200 of them at once for 15.
func BenchmarkTaps(b *testing.B) {
	build(b)
	for players, digits := range map[int]int{1: 50, 200: 15} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				discord := discordtest.New(b, discordtest.Options{Unchecked: true})
				start(b, discord, "LOG_LEVEL=error")
				puzzle, each := share(discord.User("1")), make([][]time.Duration, players)
				var playing sync.WaitGroup
				for i := range each {
					playing.Go(func() { each[i] = playByTaps(b, discord.User(fmt.Sprint(100+i)), puzzle, digits) })
				}
				playing.Wait()
				all := slices.Sorted(slices.Values(slices.Concat(each...)))
				b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
				b.ReportMetric(all[len(all)-1].Seconds()*1000, "worst-ms")
			}
		})
	}
}
