package ranks_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"marquee/internal/ranks"
)

func TestBucketsCoverEveryScoreInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		score := rapid.Int64Range(-5, math.MaxInt64/2).Draw(t, "score")
		number, highest := ranks.Bucket(score)
		last, _ := ranks.Bucket(highest)
		next, _ := ranks.Bucket(highest + 1)
		if highest < score || last != number || next != number+1 {
			t.Fatalf("%d is in bucket %d up to %d, which is in %d and followed by %d", score, number, highest, last, next)
		}
	})
}
