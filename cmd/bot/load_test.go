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
	"github.com/sudokubot/sudokubot/sudoku"
)

// build puts the program as users build it, without the tests' weight, first on the PATH.
func build(b *testing.B) {
	cmd := exec.Command("go", "build", "-o", firstOnPath(b), ".")
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0")
	output, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
}

// firstOnPath returns a free place for the program that "bot" then runs.
func firstOnPath(b *testing.B) string {
	directory := b.TempDir()
	b.Setenv("PATH", directory+string(os.PathListSeparator)+os.Getenv("PATH"))
	return filepath.Join(directory, "bot")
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

// A posted puzzle is one that players can open, and its solution.
type posted struct {
	message          discordtest.Message
	givens, solution sudoku.Board
}

func postClassic(tb testing.TB, user discordtest.User, givens string) posted {
	board := sample.Board(givens)
	return posted{user.Slash("share", options{"board": givens}).Message(), board, board.Solve(tb.Context()).Solution}
}

// A round gives its items in turn, and then again.
type round[Item any] struct {
	items []Item
	given atomic.Int64
}

func (r *round[Item]) add(items ...Item) { r.items = append(r.items, items...) }
func (r *round[Item]) next() Item        { return r.items[int(r.given.Add(1))%len(r.items)] }

// A stress is a load on the real program, and how long each kind of interaction waited for its answer.
type stress struct {
	*testing.B
	discord *discordtest.Server
	bot     *process

	checks, hints, screenshots round[options]
	games                      round[posted]
	// busySeconds is the bot's processor time under the load, which leaves out its start and the posting of the games.
	busySeconds float64

	running sync.WaitGroup
	users   atomic.Int64
	mutex   sync.Mutex
	waits   map[string][]time.Duration
}

// newStress starts the bot that is first on the PATH. What it gets is classic, and from puzzles of every rating.
func newStress(b *testing.B) *stress {
	const games = 70
	s := &stress{B: b, discord: discordtest.New(b, discordtest.Options{Forgetful: true}), waits: map[string][]time.Duration{}}
	rated := sample.Table(b, "data/puzzles/rated.tsv")
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(rated), reflect.Swapper(rated))
	for _, row := range sample.Table(b, "pictures/screens/labels.tsv") {
		s.screenshots.add(options{"file": s.discord.Attach(row[0], sample.Shared(b, "pictures/screens/"+row[0]))})
	}
	s.bot = start(b, s.discord, anyPort, "LOG_LEVEL=info")
	for _, row := range rated {
		duplicate, deadEnd := slips(b, sample.Board(row[0]))
		s.checks.add(options{"board": row[0]}, options{"board": duplicate.String()}, options{"board": sample.Rows(deadEnd.String())})
		s.hints.add(options{"board": row[0]})
		if len(s.games.items) < games && strings.Count(row[0], ".") > mostDigits {
			s.games.add(postClassic(b, s.newUser(), row[0]))
		}
	}
	return s
}

// slips returns a puzzle with a wrong digit that repeats another, and with one that does not.
func slips(tb testing.TB, board sudoku.Board) (duplicate, deadEnd sudoku.Board) {
	solution := board.Solve(tb.Context()).Solution
	for c := range solution.Filled().Minus(board.Filled()).All() {
		slipped := board
		slipped[c] = solution[c]%9 + 1
		if slipped.Valid() {
			deadEnd = slipped
		} else {
			duplicate = slipped
		}
	}
	return duplicate, deadEnd
}

// withKillers makes every tenth check, hint and game one of the shared killers.
func (s *stress) withKillers() *stress {
	const every = 10
	killers := sample.Table(s, "data/variants/killers.tsv")
	for _, sent := range [][]options{s.checks.items, s.hints.items} {
		for i := range len(sent) / every {
			sent[i*every] = options{"board": killers[i%len(killers)][0]}
		}
	}
	for i, killer := range killers[:len(s.games.items)/every] {
		reading, err := parse.First(killer[0])
		if err != nil {
			s.Fatal(err)
		}
		s.games.items[i*every] = posted{s.newUser().Slash("share", options{"board": killer[0]}).Message(), reading.Board, sample.Board(killer[1])}
	}
	return s
}

func (s *stress) newUser() discordtest.User { return s.discord.User(fmt.Sprint(1e6 + s.users.Add(1))) }

func (s *stress) record(kind string, waits ...time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waits[kind] = append(s.waits[kind], waits...)
}

// send has new users send a command at a pace, whether or not the bot keeps up, with some options in turn.
func (s *stress) send(kind string, perSecond int, lasting time.Duration, command string, values *round[options]) {
	s.running.Go(func() {
		begin := time.Now()
		for i := range perSecond * int(lasting/time.Second) {
			due := begin.Add(time.Duration(i) * time.Second / time.Duration(perSecond))
			time.Sleep(time.Until(due))
			behind := time.Since(due) // counts too, or a stalled driver would flatter the bot
			x := s.newUser().Slash(command, values.next())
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

// A player gives way to a new one after mostDigits, which take half a minute.
const mostDigits, digitTime = 50, 3 * time.Second / tapsPerSecond

// play keeps so many players at their pads.
func (s *stress) play(players int, lasting time.Duration) {
	for i := range players {
		s.running.Go(func() {
			time.Sleep(time.Duration(i) * time.Second / time.Duration(players)) // so that they are out of step
			for left := int(lasting / digitTime); left > 0; left -= mostDigits {
				s.record("tap", playByTaps(s, s.newUser(), s.games.next(), min(left, mostDigits))...)
			}
		})
	}
}

// run sends the mix: of each hundred interactions, 60 are typed checks, 30 are taps, 9 are hints and one is a screenshot.
func (s *stress) run(perSecond int, lasting time.Duration) {
	const processorSeconds = "process_cpu_seconds_total"
	before := s.bot.metric(processorSeconds)
	s.send("check", perSecond*60/100, lasting, "check", &s.checks)
	s.play(perSecond*30/100/tapsPerSecond, lasting)
	s.send("hint", perSecond*9/100, lasting, "hint", &s.hints)
	s.send("screenshot", perSecond/100, lasting, "check", &s.screenshots)
	s.running.Wait()
	s.busySeconds += s.bot.metric(processorSeconds) - before
}

// percentile returns a wait of some kind.
func (s *stress) percentile(kind string, percent int) time.Duration {
	return slices.Sorted(slices.Values(s.waits[kind]))[len(s.waits[kind])*percent/100]
}

// count returns how many interactions were sent, and how many of them had no answer in Discord's time.
func (s *stress) count() (sent, late float64) {
	for _, waits := range s.waits {
		for _, wait := range waits {
			sent++
			if wait >= 3*time.Second {
				late++
			}
		}
	}
	return sent, late
}

// processorTime returns the bot's, in nanoseconds for each interaction.
func (s *stress) processorTime() float64 {
	sent, _ := s.count()
	return s.busySeconds * float64(time.Second) / sent
}

var (
	rate     = flag.Int("rate", 500, "the interactions a second of BenchmarkLoad: a multiple of 100")
	loadTime = flag.Duration("lasting", 3*time.Minute, "how long BenchmarkLoad loads the bot")
)

// BenchmarkLoad sends the mix with its killers, 500 a second for three minutes. Its time is the bot's processor time for an
// interaction. The baseline is the released program, if .ci/bench has built it, on the mix without killers, before and after.
func BenchmarkLoad(b *testing.B) {
	var released *stress
	program, err := exec.LookPath("released-bot")
	if err == nil {
		err = os.Symlink(program, firstOnPath(b))
		if err != nil {
			b.Fatal(err)
		}
		released = newStress(b)
	}
	baseline := func() {
		if released != nil {
			released.run(*rate, *loadTime/3)
		}
	}
	build(b)
	s := newStress(b).withKillers()
	measure := func(name string, lasting time.Duration) {
		s.run(*rate, lasting)
		s.discord.CloseIdle() // each has two goroutines, and their number follows the latest burst
		time.Sleep(time.Second)
		b.ReportMetric(s.bot.metric("go_goroutines"), name+"-goroutines")
		b.ReportMetric(s.bot.metric("go_memstats_next_gc_bytes")/(1<<20), name+"-heap-goal-MB")
	}
	for b.Loop() {
		baseline()
		measure("early", *loadTime/6)
		measure("final", *loadTime*5/6)
		baseline()
	}
	for kind := range s.waits {
		b.ReportMetric(s.percentile(kind, 50).Seconds()*1000, kind+"-p50-ms")
		b.ReportMetric(s.percentile(kind, 99).Seconds()*1000, kind+"-p99-ms")
	}
	sent, late := s.count()
	b.ReportMetric(sent, "sent")
	b.ReportMetric(late, "late")
	for _, command := range []string{"check", "hint", "pad"} {
		b.ReportMetric(s.bot.metric(`sudokubot_interactions_total{command="`+command+`",outcome="ok"}`), command+"-ok")
	}
	b.ReportMetric(peakMB(s.bot.cmd.Process), "peak-MB")
	b.ReportMetric(s.processorTime(), "ns/op")
	if released != nil {
		b.ReportMetric(released.processorTime(), "baseline-ns")
		b.ReportMetric(released.processorTime()/s.processorTime(), "ratio")
	}
}

// BenchmarkRate raises the rate of the mix in steps, until a typed check's 99th percentile is 50 ms or more.
func BenchmarkRate(b *testing.B) {
	const step, stepTime, quick = 100, 12 * time.Second, 50 * time.Millisecond
	build(b)
	s := newStress(b).withKillers()
	keepsUp := func(perSecond int) bool {
		clear(s.waits)
		s.run(perSecond, stepTime)
		return s.percentile("check", 99) < quick
	}
	for b.Loop() {
		highest := 0
		for keepsUp(highest + step) {
			highest += step
			b.ReportMetric(float64(s.percentile("check", 99)), "ns/op")
		}
		b.ReportMetric(float64(highest), "a-second")
	}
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
func playByTaps(tb testing.TB, user discordtest.User, game posted, digits int) (latencies []time.Duration) {
	const pace = time.Second / tapsPerSecond
	pad, due := user.Click(game.message, "Play").Message(), time.Now()
	for _, c := range slices.Collect(game.solution.Filled().Minus(game.givens.Filled()).All())[:digits] {
		for _, number := range keysFor(c, game.solution[c]) {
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
				game, each := postClassic(b, discord.User("1"), sample.Valid), make([][]time.Duration, players)
				var playing sync.WaitGroup
				for i := range each {
					playing.Go(func() { each[i] = playByTaps(b, discord.User(fmt.Sprint(100+i)), game, digits) })
				}
				playing.Wait()
				all := slices.Sorted(slices.Values(slices.Concat(each...)))
				b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
				b.ReportMetric(all[len(all)-1].Seconds()*1000, "worst-ms")
			}
		})
	}
}
