package settings_test

import (
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"marquee/firmware/internal/settings"
)

func TestTheManualListsEveryKeyWithItsDefaultAndNoOther(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/reference/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	documented, actual := map[string]string{}, map[string]string{}
	rows := regexp.MustCompile(`(?m)^\| (\w+) \| ([\w ]+) \| (\S*) ?\| [A-Za-z0-9].+\. \|$`)
	for _, row := range rows.FindAllStringSubmatch(strings.ReplaceAll(string(manual), "`", ""), -1) {
		for name := range strings.FieldsSeq(row[2]) {
			documented[row[1]+"."+name] = row[3]
		}
	}
	for _, key := range settings.Keys {
		actual[key.ID()] = key.Default
	}
	if !maps.Equal(documented, actual) {
		t.Errorf("the manual has\n%v\nbut the keys are\n%v", documented, actual)
	}
}
