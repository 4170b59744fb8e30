package bot

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// zoneNames are those in Go's lib/time/zoneinfo.zip, which package time cannot list.
//
//go:embed schedule_zones.txt
var zoneNames string

// commonZones are offered before anything is typed.
var commonZones = []string{
	"UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "Europe/London", "Europe/Berlin",
	"Europe/Moscow", "Asia/Kolkata", "Asia/Shanghai", "Asia/Hong_Kong", "Asia/Taipei", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney",
}

func foldZone(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(name), " ", "_"))
}

// findZone takes a zone's name in any case.
func findZone(typed string) (game.Zone, bool) {
	typed = foldZone(typed)
	for name := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(name, typed) {
			return game.Zone(name), true
		}
	}
	return "", false
}

// suggestZones leaves out Etc/GMT+8 and its kind, whose sign is the opposite of what people mean.
func suggestZones(typed string) (choices []discord.Choice) {
	names, typed := commonZones, foldZone(typed)
	if typed != "" {
		names = slices.DeleteFunc(strings.Fields(zoneNames), func(name string) bool {
			return strings.HasPrefix(name, "Etc/") || !strings.Contains(foldZone(name), typed)
		})
	}
	for _, name := range names[:min(len(names), discord.MaxChoices)] {
		choices = append(choices, discord.Choice{Name: name, Value: name})
	}
	return choices
}
