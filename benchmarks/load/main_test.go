package main

import (
	"runtime"
	"strings"
	"testing"

	"boardsight/benchmarks/internal/build"
)

func TestABrokenBotFailsTheRunAndASoundOnePasses(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark runs only on Linux")
	}
	program, err := build.BrokenBot("../..", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for breakage, wants := range map[string][]string{
		"fail":                     nil,
		"fail queen":               {"a refusal: \"Please try again. Something went wrong"},
		"fail answer queen knight": {"a refusal: \"Please try again. Something went wrong", "none could be audited", "no run could be audited"},
		"fail challenge":           {"a refusal: \"Please try again. Something went wrong"},
		"pretend knight":           {"/knight without a picture"},
		"pretend answer":           {"none could be audited", "scores or runs were lost"},
	} {
		t.Run(breakage, func(t *testing.T) {
			err := measure(plan{total: 300, atOnce: 2, clubs: racingClubs}, t.TempDir(), append([]string{program}, strings.Fields(breakage)...)...)
			if (err == nil) != (wants == nil) {
				t.Fatalf("got %v, want %q", err, wants)
			}
			for _, want := range wants {
				if !strings.Contains(err.Error(), want) {
					t.Errorf("%q is not in: %v", want, err)
				}
			}
		})
	}
}
