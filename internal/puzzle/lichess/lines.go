package lichess

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/klauspost/compress/zstd"

	"boardsight/internal/textfile"
)

// longestLine is far more than any row needs. The rest of a longer line is dropped, so that no file can fill the memory.
const longestLine = 64 << 10

// A line is one line of the file, without its line break. Its number counts from 1.
type line struct {
	number int
	text   string
}

// lines yields each line of a file, and stops after yielding an error.
func lines(file io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		content, err := unpack(bufio.NewReaderSize(file, longestLine))
		if err != nil {
			yield(line{}, fileFault(err))
			return
		}
		defer content.Close()
		text := bufio.NewReaderSize(textfile.Decode(content), longestLine)
		for number := 1; ; number++ {
			next, err := readLine(text)
			switch {
			case errors.Is(err, io.EOF) && isBlank(next):
			case err != nil:
				yield(line{}, fileFault(err))
			case yield(line{number, next}, nil):
				continue
			}
			return
		}
	}
}

func readLine(text *bufio.Reader) (string, error) {
	start, err := text.ReadSlice('\n')
	next := strings.TrimSpace(string(start))
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = text.ReadSlice('\n')
	}
	return next, err
}

func fileFault(err error) FileError {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errCutOff
	case errors.Is(err, io.EOF):
		return errUnfinished
	}
	return FileError(fmt.Sprintf("is damaged or cannot be read (%v)", err))
}

// unpack decompresses a file if need be. It goes by the first bytes, since a browser may unpack a file and keep its name.
func unpack(file *bufio.Reader) (io.ReadCloser, error) {
	start, _ := file.Peek(4) // a file that is shorter, or cannot be read, fails at its first line
	switch {
	// The second form is a frame to be skipped, with which a file begins if it was compressed in parallel.
	case bytes.Equal(start, []byte("\x28\xb5\x2f\xfd")), bytes.HasSuffix(start, []byte("\x2a\x4d\x18")):
		decoder, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return gzip.NewReader(file)
	case bytes.HasPrefix(start, []byte("BZh")):
		return io.NopCloser(bzip2.NewReader(file)), nil
	}
	return io.NopCloser(file), nil
}
