package main

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionNamesTheCommitOnce(t *testing.T) {
	for module, want := range map[string]string{
		"v1.2.0":                             "v1.2.0 0123456789ab go1.26",
		"v0.0.0-20261225212544-0123456789ab": "v0.0.0-20261225212544-0123456789ab go1.26",
	} {
		settings := []debug.BuildSetting{{Key: "vcs", Value: "git"}, {Key: "vcs.revision", Value: "0123456789abcdef"}}
		got := versionOf(&debug.BuildInfo{GoVersion: "go1.26", Main: debug.Module{Version: module}, Settings: settings})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
