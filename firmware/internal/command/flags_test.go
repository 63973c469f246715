package command

import (
	"fmt"
	"testing"
)

func FuzzASizeIsWithinItsLimitsAndReadsBackTheSame(f *testing.F) {
	for _, text := range []string{"800x480", "1920X1080", "800x480x2", "-1x-1", "99999999999999999999x1", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, again screenSize
		if size.UnmarshalText([]byte(text)) != nil {
			return
		}
		err := again.UnmarshalText(fmt.Appendf(nil, "%dx%d", size.X, size.Y))
		if err != nil || again != size || min(size.X, size.Y) < 160 || max(size.X, size.Y) > 4096 {
			t.Errorf("%q is %v, and then %v: %v", text, size, again, err)
		}
	})
}
