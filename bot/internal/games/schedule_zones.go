package games

import (
	_ "embed"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// zoneNames are those in Go's lib/time/zoneinfo.zip, which package time cannot list.
//
//go:embed schedule_zones.txt
var zoneNames string

// cityNames gives zones the other names that people type. An abbreviation stands for
// a zone that changes its clocks, where IANA's own EST and MST do not.
//
//go:embed schedule_cities.txt
var cityNames string

// commonZones are offered before anything is typed.
var commonZones = []game.Zone{
	"UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "Europe/London", "Europe/Berlin",
	"Europe/Moscow", "Asia/Kolkata", "Asia/Shanghai", "Asia/Hong_Kong", "Asia/Taipei", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney",
}

// foldZone drops what people type in different ways: case, width, spaces and underscores.
func foldZone(name string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(width.Fold.String(name)), "_", " ")), "")
}

// A zoneAlias is a folded name for a zone. One that two zones share is only ever suggested.
type zoneAlias struct {
	name string
	zone game.Zone
}

// zoneAliases are cityNames, and then each IANA name and its city unless that is taken.
var zoneAliases = sync.OnceValue(func() (aliases []zoneAlias) {
	taken := map[string]bool{}
	add := func(name, zone string) {
		aliases, taken[foldZone(name)] = append(aliases, zoneAlias{foldZone(name), game.Zone(zone)}), true
	}
	for line := range strings.Lines(cityNames) {
		zone, names, _ := strings.Cut(line, ":")
		for name := range strings.SplitSeq(names, ",") {
			add(name, zone)
		}
	}
	endsInRegion := regexp.MustCompile(`^(Brazil|Canada|Chile|Etc|Mexico|US)/|/(North|South)$`)
	for zone := range strings.FieldsSeq(zoneNames) {
		if !taken[foldZone(zone)] {
			add(zone, zone)
		}
	}
	for zone := range strings.FieldsSeq(zoneNames) {
		if city := path.Base(zone); !taken[foldZone(city)] && !endsInRegion.MatchString(zone) {
			add(city, zone)
		}
	}
	return aliases
})

// offsetZones begins IANA's names for whole hours from UTC, whose sign is the opposite of what people mean.
const offsetZones = "Etc/GMT"

var (
	wholeHours   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:utc|gmt)?([+-]\d\d?)(?::?00)?$`) })
	oppositeSign = strings.NewReplacer("+", "-", "-", "+")
)

// zoneLabel is a zone as people write it. findZone takes it back.
func zoneLabel(zone game.Zone) string {
	if offset, ok := strings.CutPrefix(string(zone), offsetZones); ok {
		return "UTC" + oppositeSign.Replace(strings.TrimPrefix(offset, "0"))
	}
	return string(zone)
}

// spellOffset turns a folded "utc+8" into its folded IANA name, and leaves other text alone.
func spellOffset(folded string) string {
	m := wholeHours().FindStringSubmatch(folded)
	if m == nil {
		return folded
	}
	hours, _ := strconv.Atoi(m[1]) // the pattern has checked it
	return foldZone(fmt.Sprintf("%s%+d", offsetZones, -hours))
}

// findZone takes a zone's name, a city, an abbreviation with one meaning, or whole hours from UTC.
func findZone(typed string) (game.Zone, bool) {
	typed = spellOffset(foldZone(typed))
	zones := zonesNamed(func(name string) bool { return name == typed })
	if len(zones) != 1 {
		return "", false
	}
	return zones[0], true
}

func zonesNamed(matches func(name string) bool) (zones []game.Zone) {
	for _, alias := range zoneAliases() {
		if matches(alias.name) && !slices.Contains(zones, alias.zone) {
			zones = append(zones, alias.zone)
		}
	}
	return zones
}

// suggestZones puts first what the text names as it stands, and then what has it as a part.
func suggestZones(typed string) (choices []discord.Choice) {
	zones, typed := commonZones, foldZone(typed)
	if typed != "" {
		zones = slices.Concat(
			zonesNamed(func(name string) bool { return name == spellOffset(typed) }),
			zonesNamed(func(name string) bool { return strings.Contains(name, typed) && !strings.HasPrefix(name, "etc/") }))
	}
	offered := map[string]bool{}
	for _, zone := range zones {
		label := zoneLabel(zone)
		if !offered[label] && len(choices) < discord.MaxChoices {
			choices, offered[label] = append(choices, discord.Choice{Name: label, Value: label}), true
		}
	}
	return choices
}
