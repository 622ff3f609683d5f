package commandtest

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// dump appends all the words of a reply to a file in the folder DUMP, so that two builds can be compared.
func (m Member) dump(r chat.Reply, failure error) {
	folder := os.Getenv("DUMP")
	if folder == "" {
		return
	}
	words := say.English.Words([]say.Message{r.Caption, r.Title, r.Body, r.Footer, r.Prompt})
	if failure != nil {
		words = append(words, chat.Explain(failure).Message.English())
	}
	if p := r.Picture; p != nil {
		words = append(words, p.Alt.English(), p.Text(say.English), fmt.Sprint("picture ", crc32.ChecksumIEEE(p.Encode(say.English))))
	}
	if r.File != nil {
		words = append(words, fmt.Sprint(r.File.Name, " ", len(r.File.Content)))
	}
	for _, menu := range r.Menus {
		words = append(words, menu.Placeholder.English())
	}
	for _, b := range Buttons(r) {
		words = append(words, "["+b.Label.English()+"]")
	}
	for _, data := range []func(say.Language) any{r.Data, r.Puzzle} {
		if data != nil {
			text, _ := json.Marshal(data(say.English))
			words = append(words, string(text))
		}
	}
	if r.Aside != nil {
		m.dump(*r.Aside, nil)
	}
	dir, _ := os.Getwd()
	name, _, _ := strings.Cut(m.t.Name(), "/")
	if file, err := os.OpenFile(filepath.Join(folder, filepath.Base(dir)+"."+name), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_, _ = file.WriteString(strings.Join(words, "\n") + "\n")
		_ = file.Close()
	}
}
