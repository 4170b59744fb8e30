package main

import (
	"os"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestAnEnvFileIsReadAsWindowsSavesIt(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, savedAs := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		saved, _ := savedAs.NewEncoder().Bytes([]byte("DISCORD_TOKEN=abc\r\nLOG_LEVEL=debug\r\n"))
		err := os.WriteFile(".env", saved, 0o600)
		if err != nil {
			t.Fatal(err)
		}
		file, err := readEnvFile()
		if err != nil || file["DISCORD_TOKEN"] != "abc" || file["LOG_LEVEL"] != "debug" {
			t.Errorf("%v: %q, %v", savedAs, file, err)
		}
	}
}
