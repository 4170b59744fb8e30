// Package explain turns findings, steps and errors into sentences and marks,
// for Discord and the terminal alike. Every sentence is in catalog/, a folder
// for each language; the Chinese ones are model-translated.
package explain

import (
	"cmp"
	"embed"
	"encoding/json"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// A Language is named as Discord names its locale.
type Language string

// The languages that have a catalogue.
const (
	English            Language = "en"
	SimplifiedChinese  Language = "zh-CN"
	TraditionalChinese Language = "zh-TW"
)

// Languages lists them all.
var Languages = []Language{English, SimplifiedChinese, TraditionalChinese}

// Match finds the language of a locale such as "zh-TW" or "zh_HK.UTF-8".
// For a language that we lack, it returns English and false.
func Match(locale string) (Language, bool) {
	if end := strings.IndexAny(locale, ".@"); end >= 0 { // POSIX adds an encoding and a modifier
		locale = locale[:end]
	}
	tag := language.Make(locale)
	base, _, _ := tag.Raw()
	if base.String() != "zh" {
		return English, base.String() == "en"
	}
	if script, _ := tag.Script(); script.String() == "Hant" {
		return TraditionalChinese, true
	}
	return SimplifiedChinese, true
}

// Args fill a sentence's $placeholders.
type Args map[string]string

// Count is the Args of a sentence about a number of things.
func Count(n int) Args { return Args{"count": strconv.Itoa(n)} }

//go:embed catalog
var catalogFiles embed.FS

// A catalog holds a language's sentences by their names.
type catalog map[string]string

// catalogs are read on first use. A check in a terminal reads only the basics, which are a tenth of the whole.
var basics, catalogs = loaders("common", "check"), loaders("*")

func loaders(areas ...string) map[Language]func() catalog {
	byLanguage := map[Language]func() catalog{}
	for _, l := range Languages {
		byLanguage[l] = sync.OnceValue(func() catalog { return l.load(areas) })
	}
	return byLanguage
}

// load panics on any fault, since the files are compiled in, and tested.
func (l Language) load(areas []string) catalog {
	sentences := catalog{}
	for _, area := range areas {
		paths, _ := fs.Glob(catalogFiles, "catalog/"+string(l)+"/"+area+".json")
		for _, path := range paths {
			text, _ := catalogFiles.ReadFile(path)
			err := json.Unmarshal(text, &sentences)
			if err != nil {
				panic(err)
			}
		}
	}
	return sentences
}

// Say returns a sentence; for a $count of 1, the one with ".one" after its name if
// there is one. A missing argument is a bug, and panics.
func (l Language) Say(key msg.Key, args ...Args) string {
	sentences := basics[l]()
	if _, isBasic := sentences[key.String()]; !isBasic {
		sentences = catalogs[l]()
	}
	lookUp := func(name string) (string, bool) {
		for _, a := range args {
			if value, ok := a[name]; ok {
				return value, true
			}
		}
		return "", false
	}
	sentence := sentences[key.String()]
	if count, _ := lookUp("count"); count == "1" {
		sentence = cmp.Or(sentences[key.String()+".one"], sentence)
	}
	return os.Expand(sentence, func(name string) string {
		value, ok := lookUp(name)
		if !ok {
			panic("explain: no $" + name + " for " + key.String())
		}
		return value
	})
}

// Paragraph joins sentences, leaving out empty ones.
func (l Language) Paragraph(sentences ...string) string {
	var text strings.Builder
	for _, sentence := range sentences {
		if sentence != "" && text.Len() > 0 {
			text.WriteString(l.Say(msg.SentenceSpace))
		}
		text.WriteString(sentence)
	}
	return text.String()
}
