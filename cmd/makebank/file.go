package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// writeEntries writes one file of the bank.
func writeEntries(folder, name string, entries []string) error {
	log.Print(name, ": ", len(entries))
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	_, err := io.WriteString(w, strings.Join(entries, "\n")+"\n")
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name), packed.Bytes(), 0o644)
}
