package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"time"
)

// IDFor returns a short name that depends only on text.
func IDFor(text string) string {
	sum := sha256.Sum256([]byte(text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15]))
}

// NewID begins with the day, so that rows which are written or deleted together lie together
// in the indexes. The rest is random, so that it says nothing about the puzzle.
func NewID(now time.Time) string {
	const digits = "234567abcdefghijklmnopqrstuvwxyz"
	day := dayNumber(now)
	return string([]byte{digits[day/1024%32], digits[day/32%32], digits[day%32]}) + strings.ToLower(rand.Text()[:13])
}
