package gateway

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/gorilla/websocket"
)

// This is just enough of RFC 6455 to see where a server's messages begin and
// end. What goes on to gorilla/websocket is checked there.

const maxMessageBytes = 16 << 20

var errMessageTooLarge = errors.New("the gateway sent a message that is too large")

// copyUpgrade copies the HTTP response that comes before the frames.
func copyUpgrade(to *bytes.Buffer, from *bufio.Reader) error {
	for first := true; to.Len() < maxMessageBytes; first = false {
		line, err := from.ReadSlice('\n')
		if err != nil {
			return err
		}
		to.Write(line)
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			return nil
		}
		if first && !bytes.Contains(line, []byte(" 101")) {
			return fmt.Errorf("the gateway answered %q", line)
		}
	}
	return errMessageTooLarge
}

// copyMessage copies the frames of one message, and returns its kind and content.
func copyMessage(to *bytes.Buffer, from io.Reader) (kind int, payload []byte, err error) {
	take := func(n uint64) []byte {
		if err == nil && n > uint64(maxMessageBytes-to.Len()) {
			err = errMessageTooLarge
		}
		if err == nil {
			_, err = io.CopyN(to, from, int64(n))
		}
		if err != nil {
			return make([]byte, 8)
		}
		return to.Bytes()[to.Len()-int(n):]
	}
	for {
		header := take(2)
		final, opcode, length := header[0]&0x80 != 0, int(header[0]&0x0f), uint64(header[1]&0x7f)
		switch length {
		case 126:
			length = uint64(binary.BigEndian.Uint16(take(2)))
		case 127:
			length = binary.BigEndian.Uint64(take(8))
		}
		content := take(length)
		switch {
		case err != nil:
			return 0, nil, err
		case opcode == websocket.CloseMessage:
			return opcode, content, nil
		case opcode > websocket.CloseMessage && kind != 0:
			continue // a ping or a pong between the parts of a message
		}
		kind, payload = cmp.Or(kind, opcode), append(payload, content...)
		if final {
			return kind, payload, nil
		}
	}
}

// writeShortText writes a server's message as one frame. The text must be shorter than 126 bytes.
func writeShortText(to *bytes.Buffer, text string) {
	to.Write([]byte{0x80 | websocket.TextMessage, byte(len(text))})
	to.WriteString(text)
}

// isCloseFrame relies on gorilla/websocket writing one frame at a time.
func isCloseFrame(frame []byte) bool {
	return len(frame) > 0 && frame[0] == 0x80|websocket.CloseMessage
}

func closeCode(payload []byte) int {
	if len(payload) < 2 {
		return websocket.CloseNoStatusReceived
	}
	return int(binary.BigEndian.Uint16(payload))
}
