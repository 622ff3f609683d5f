package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// writeEntries writes one file of the bank. It refuses to write an empty one, from which the bot could deal nothing.
func writeEntries(folder, name string, entries []string) error {
	if len(entries) == 0 {
		return fmt.Errorf("nothing was found for %s, so that file and the later ones were left as they are", name)
	}
	log.Print(name, ": ", len(entries))
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	_, err := io.WriteString(w, strings.Join(entries, "\n")+"\n")
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name), packed.Bytes(), 0o644)
}
