package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// A stream reads a long list of JSON values, and holds only one at a time.
type stream struct {
	decoder *json.Decoder
	// value limits the size of one value. Its limit is reset after each.
	value *cappedReader
}

func newStream(body io.Reader) stream {
	value := &cappedReader{body, maxValueBytes}
	return stream{json.NewDecoder(value), value}
}

// eachValue reads up to the end of the list or the text.
func eachValue[T any](s stream, use func(T)) error {
	for s.decoder.More() {
		var value T
		if err := s.decoder.Decode(&value); err != nil {
			return err
		}
		use(value)
		s.value.left = maxValueBytes
	}
	return nil
}

// eachLine reads a value from each line.
func eachLine[T any](body io.Reader, use func(T)) error {
	s := newStream(body)
	if err := eachValue(s, use); err != nil {
		return err
	}
	if _, err := s.decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.Join(errors.New("the list is broken off"), err)
	}
	return nil
}

// eachInList reads the list that an object has under a key.
func eachInList[T any](body io.Reader, key string, use func(T)) error {
	s := newStream(body)
	if err := s.findList(key); err != nil {
		return err
	}
	if err := eachValue(s, use); err != nil {
		return err
	}
	if err := s.expect(']'); err != nil {
		return err
	}
	// A request is not over, and its connection not free, until all of it has been read.
	_, err := io.Copy(io.Discard, s.value)
	return err
}

func (s stream) findList(key string) error {
	if err := s.expect('{'); err != nil {
		return err
	}
	for s.decoder.More() {
		name, err := s.decoder.Token()
		if err != nil {
			return err
		}
		if name == key {
			return s.expect('[')
		}
		if err := s.decoder.Decode(new(json.RawMessage)); err != nil {
			return err
		}
	}
	return fmt.Errorf("the answer has no %s", key)
}

func (s stream) expect(want json.Delim) error {
	got, err := s.decoder.Token()
	if err == nil && got != want {
		return fmt.Errorf("the answer lacks a %s", want)
	}
	return err
}
