// Package review finds where a game went wrong.
//
// It uses no engine, only package terms and the moves that were played next. So it
// is quick and can give a reason for each mistake, but it misses deeper ideas, and
// may list a good sacrifice.
package review
