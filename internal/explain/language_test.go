package explain

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func placeholders(sentence string) (found []string) {
	os.Expand(sentence, func(name string) string {
		found = append(found, name)
		return ""
	})
	slices.Sort(found)
	return slices.Compact(found)
}

func TestCataloguesAgree(t *testing.T) {
	english := catalogs[English]()
	for _, l := range Languages {
		sentences := catalogs[l]()
		if got, want := slices.Sorted(maps.Keys(sentences)), slices.Sorted(maps.Keys(english)); !slices.Equal(got, want) {
			t.Errorf("%s has other keys than English:\n%v\n%v", l, got, want)
		}
		for key, sentence := range sentences {
			if got, want := placeholders(sentence), placeholders(english[key]); !slices.Equal(got, want) {
				t.Errorf("%s %s has %v, English %v", l, key, got, want)
			}
		}
	}
}

func TestEveryKeyInTheCodeIsInTheCatalogue(t *testing.T) {
	use := regexp.MustCompile(`(?:Say|notice|refuse|button|Key)\("([a-z.-]+[a-z])"[,)]`)
	uses := 0
	for _, pattern := range []string{"*.go", "../../bot/*.go", "../../cmd/bot/*.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range use.FindAllStringSubmatch(string(source), -1) {
				if _, ok := catalogs[English]()[Key(match[1])]; !ok {
					t.Errorf("%s uses %s", path, match[1])
				}
				uses++
			}
		}
	}
	if uses < 30 {
		t.Errorf("found only %d uses; has the way to say things changed?", uses)
	}
}

func TestMatch(t *testing.T) {
	for want, locales := range map[Language]string{
		English: "en-US en_GB.UTF-8 fr C", SimplifiedChinese: "zh zh-CN zh_SG zh-Hans-HK", TraditionalChinese: "zh-TW zh_HK.UTF-8 zh-Hant",
	} {
		for locale := range strings.FieldsSeq(locales) {
			if got, _ := Match(locale); got != want {
				t.Errorf("%s gives %s, want %s", locale, got, want)
			}
		}
	}
}
