package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	assignment = regexp.MustCompile(`^(?:(?i:export|set)\s+)?([A-Za-z_][\w.]*)\s*=\s*(.*)$`)
	plainText  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "“", `"`, "”", `"`, "‘", "'", "’", "'")
)

// readFile reads one line at a time, because godotenv's errors quote the rest
// of the file, token and all.
func readFile(path string) (map[string]string, error) {
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	values := make(map[string]string)
	var faults []error
	for i, line := range strings.Split(plainText.Replace(decode(raw)), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		parsed, ok := parseLine(line)
		if !ok {
			faults = append(faults, fmt.Errorf("line %d of %s is not of the form NAME=value, or has a quote that is never closed", i+1, path))
		}
		for name, value := range parsed {
			// An empty line left over from the example must not undo a filled one.
			if value != "" {
				values[name] = value
			}
		}
	}
	return values, errors.Join(faults...)
}

func parseLine(line string) (map[string]string, bool) {
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return nil, false
	}
	value := match[2]
	if value == "" || value[0] == '#' {
		return nil, true
	}
	if value[0] != '\'' {
		// A $ in a password is a $, and a \ in a Windows path is a \.
		if value[0] == '"' {
			value = strings.ReplaceAll(value, `\`, `\\`)
		}
		value = strings.ReplaceAll(value, "$", `\$`)
	}
	parsed, err := godotenv.Unmarshal(strings.ToUpper(match[1]) + "=" + value)
	return parsed, err == nil
}

// decode reads UTF-8 or UTF-16, with or without a byte-order mark.
func decode(raw []byte) string {
	encoding := unicode.UTF8
	if zero := bytes.IndexByte(raw, 0); zero == 0 {
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	} else if zero == 1 {
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), raw)
	if err != nil {
		return string(raw)
	}
	return string(text)
}
