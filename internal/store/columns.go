package store

import (
	"database/sql"
	"fmt"
	"time"
)

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

// millisOf and timeOf convert between a time and its stored form, Unix milliseconds. The zero time is stored as 0.
func millisOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

// An intColumn is a destination for Scan that passes a column's number to a function.
type intColumn func(int64)

func (set intColumn) Scan(value any) error {
	number, ok := value.(int64)
	if !ok {
		return fmt.Errorf("got a %T instead of a whole number", value)
	}
	set(number)
	return nil
}

// A textColumn is a destination for Scan that passes a column's text to a function.
type textColumn func(string)

func (set textColumn) Scan(value any) error {
	var text sql.NullString
	err := text.Scan(value)
	set(text.String)
	return err
}

// timeColumn scans a column that was written with millisOf.
func timeColumn(t *time.Time) intColumn { return func(millis int64) { *t = timeOf(millis) } }
