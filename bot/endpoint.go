package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/clock"
)

const (
	maxClockSkew       = 5 * time.Minute
	maxInteractionSize = 256 << 10
)

// An endpoint receives interactions over HTTP.
type endpoint struct {
	key    ed25519.PublicKey
	clock  clock.Clock
	accept func([]byte) <-chan struct{}
}

func (b *bot) serveEndpoint(ctx context.Context, publicKey string, answers *responder) error {
	key, err := hex.DecodeString(publicKey)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("the application has no valid public key, and without one no request can be trusted: not serving INTERACTIONS_ADDR")
	}
	routes := http.NewServeMux()
	routes.Handle("POST /interactions", endpoint{key, b.Clock, answers.accept})
	server, failed, err := b.listen("INTERACTIONS_ADDR", b.InteractionsAddr, routes)
	if err != nil {
		return err
	}
	b.metrics.connected.Store(true)
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	b.metrics.connected.Store(false)

	// A request stays open only until its interaction has had a first response, so the wait is short.
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), callbackTime)
	defer cancel()
	if server.Shutdown(closing) != nil {
		return errors.Join(err, server.Close())
	}
	return err
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, status := e.verified(w, r)
	if status != http.StatusOK {
		http.Error(w, http.StatusText(status), status)
		return
	}
	var kind struct {
		Type discordgo.InteractionType `json:"type"`
	}
	switch {
	case json.Unmarshal(body, &kind) != nil:
		http.Error(w, "not an interaction", http.StatusBadRequest)
	case kind.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(encode(callback{Type: discordgo.InteractionResponsePong}, nil).Content) // Discord asks again if this is lost
	default:
		select {
		case <-e.accept(body):
			w.WriteHeader(http.StatusAccepted)
		case <-r.Context().Done():
		}
	}
}

// verified returns the body only if Discord signed it, and did so lately.
func (e endpoint) verified(w http.ResponseWriter, r *http.Request) ([]byte, int) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	signature, signatureErr := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	seconds, timeErr := strconv.ParseInt(timestamp, 10, 64)
	if signatureErr != nil || len(signature) != ed25519.SignatureSize || timeErr != nil ||
		e.clock.Now().Sub(time.Unix(seconds, 0)).Abs() > maxClockSkew {
		return nil, http.StatusUnauthorized
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteractionSize))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge
	} else if err != nil {
		return nil, http.StatusRequestTimeout
	}
	if !ed25519.Verify(e.key, append([]byte(timestamp), body...), signature) {
		return nil, http.StatusUnauthorized
	}
	return body, http.StatusOK
}
