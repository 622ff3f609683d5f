package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/lazy"
	"boardsight/internal/textfile"

	"github.com/joho/godotenv"
)

var (
	assignment = lazy.Compile(`^(?:(?i:export|set)\s+)?([A-Za-z_][\w.]*)\s*=\s*(.*)$`)
	plainText  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "“", `"`, "”", `"`, "‘", "'", "’", "'")
)

// A savedFile is what a .env file holds.
type savedFile struct {
	values map[string]string
	// warnings are about the lines that set nothing.
	warnings []string
}

// readFile reads one line at a time, because godotenv's errors quote the rest
// of the file, token and all.
func readFile(path string) (savedFile, error) {
	saved := savedFile{values: make(map[string]string)}
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return saved, nil
	}
	faults := []error{err}
	for i, line := range strings.Split(plainText.Replace(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		name, value, ok := parseLine(line)
		switch where := fmt.Sprintf("line %d of %s", i+1, path); {
		case !ok:
			faults = append(faults, errors.New(where+" is not of the form NAME=value in UTF-8, or has a quote that is never closed"))
		case !slices.Contains(names, name):
			saved.warnings = append(saved.warnings, where+" is ignored: "+unknownName(name))
		case textfile.IsGarbled(value):
			faults = append(faults, errors.New(where+" has letters that cannot be read: save the file as UTF-8"))
		case value != "":
			// An empty line left over from the example must not undo a filled one.
			saved.values[name] = value
		}
	}
	return saved, errors.Join(faults...)
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(textfile.Decode(file))
	return string(text), errors.Join(err, file.Close())
}

// plainName matches the names that are safe to print. Any other may be the start
// of a token or a password that happens to hold an equals sign.
var plainName = lazy.Compile(`^[A-Z_]{1,30}$`)

func unknownName(name string) string {
	if !plainName.MatchString(name) {
		return "it names no setting"
	}
	guess, ok := chat.Closest(name, names)
	if !ok {
		guess, ok = settingWithEndingOf(name)
	}
	if !ok {
		return name + " is not a setting"
	}
	return name + " is not a setting. Did you mean " + guess + "?"
}

// settingWithEndingOf returns the only setting that ends in the same words as name. It finds
// DISCORD_TOKEN for BOT_TOKEN, and nothing for DB_URL, since several settings end in URL.
func settingWithEndingOf(name string) (string, bool) {
	for ending := name; ending != ""; _, ending, _ = strings.Cut(ending, "_") {
		alike := slices.DeleteFunc(slices.Clone(names), func(known string) bool { return !strings.HasSuffix(known, "_"+ending) })
		if len(alike) == 1 {
			return alike[0], true
		}
	}
	return "", false
}

func parseLine(line string) (name, value string, ok bool) {
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return "", "", false
	}
	name, value = strings.ToUpper(match[1]), match[2]
	if value == "" || value[0] == '#' {
		return name, "", true
	}
	if value[0] != '\'' {
		// A $ in a password is a $, and a \ in a Windows path is a \.
		if value[0] == '"' {
			value = strings.ReplaceAll(value, `\`, `\\`)
		}
		value = strings.ReplaceAll(value, "$", `\$`)
	}
	parsed, err := godotenv.Unmarshal(name + "=" + value)
	return name, parsed[name], err == nil
}
