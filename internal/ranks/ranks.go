// Package ranks groups scores into buckets. A store keeps a count of players
// in each, so that a rank is a short sum and not a count of the whole board.
package ranks

import "math/bits"

// precision is how many leading bits of a score choose its bucket: a bucket is
// under 1% wide, and scores up to a million need about 1,800 of them.
const precision = 8

// Bucket returns the number of a score's bucket and the highest score in it.
// A higher score never has a lower number.
func Bucket(score int64) (number, highest int64) {
	if score < 0 {
		return -1, -1
	}
	shift := max(bits.Len64(uint64(score))-precision, 0)
	return int64(shift)<<(precision-1) + score>>shift, score | (1<<shift - 1)
}
