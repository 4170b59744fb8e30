package discordtest

import (
	"os"
	"path/filepath"
	"testing"
)

func TestBodiesAreHeldToTheOpenAPIDescription(t *testing.T) {
	openAPI().require(t)
	if openAPI().check(callbackSchemas[4], []byte(`{"type":4,"data":{"attachments":[{"id":0}]}}`)) == nil {
		t.Error("a numeric attachment ID passed")
	}
}

func TestAnUnknownSchemaFailsEvenWithoutTheDescription(t *testing.T) {
	missing := readDescription(filepath.Join(t.TempDir(), "openapi.json"))
	if !missing.absent() || missing.check(callbackSchemas[4], []byte("{}")) != nil {
		t.Errorf("a missing description is not excused: %v", missing.err)
	}
	if missing.check("Misspelt", []byte("{}")) == nil {
		t.Error("an unknown schema passed")
	}
}

func TestAnUnreadableDescriptionIsNotExcused(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"cut-short.json": `{"components":`, "no-schemas.json": "{}"} {
		err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"cut-short.json", "no-schemas.json", "."} {
		d := readDescription(filepath.Join(folder, name))
		if d.absent() || d.check(callbackSchemas[4], []byte("{}")) == nil {
			t.Errorf("%s: excused, with %v", name, d.err)
		}
	}
}
