package bot

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
)

func startEndpoint(t *testing.T) (r *rig, url string) {
	r = newRig(t, dt.Options{})
	r.config.InteractionsAddr = "127.0.0.1:0"
	r.pupil.Endpoint = r.launch().log.Listening(t, "INTERACTIONS_ADDR") + "/interactions"
	return r, r.pupil.Endpoint
}

func fetch(request *http.Request) (int, string) {
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestTheEndpointServesTheSameCommandsWithoutTheGateway(t *testing.T) {
	r, url := startEndpoint(t)
	if status, body := fetch(must(r.discord.Sign(url, []byte(`{"type":1}`)))); status != http.StatusOK || body != `{"type":1}` {
		t.Errorf("a ping got %d %s", status, body)
	}
	if got := r.pupil.Tap(r.pupil.Command("echo").Message, "Again"); got.Response != dt.Update || r.discord.State().Connections != 0 {
		t.Errorf("got %+v after %d gateway connections", got, r.discord.State().Connections)
	}
}

func TestTheEndpointTrustsOnlyWhatDiscordSignedLately(t *testing.T) {
	slow.Test(t)
	r, url := startEndpoint(t)
	ping := []byte(`{"type":1}`)
	for name, c := range map[string]struct {
		spoil func(*http.Request)
		want  int
	}{
		"no signature":    {func(q *http.Request) { q.Header.Del("X-Signature-Ed25519") }, 401},
		"short signature": {func(q *http.Request) { q.Header.Set("X-Signature-Ed25519", "abcd") }, 401},
		"no timestamp":    {func(q *http.Request) { q.Header.Del("X-Signature-Timestamp") }, 401},
		"another body":    {func(q *http.Request) { q.Body = io.NopCloser(strings.NewReader(`{"type":2}`)) }, 401},
		"stale":           {func(*http.Request) { r.clock.Advance(5*time.Minute + time.Second) }, 401},
		"from the future": {func(*http.Request) { r.clock.Advance(-5*time.Minute - time.Second) }, 401},
		"a little late":   {func(*http.Request) { r.clock.Advance(5 * time.Minute) }, 200},
		"too large":       {func(q *http.Request) { *q = *must(r.discord.Sign(url, make([]byte, maxInteractionSize+1))) }, 413},
		"not JSON":        {func(q *http.Request) { *q = *must(r.discord.Sign(url, []byte("hello"))) }, 400},
	} {
		request := must(r.discord.Sign(url, ping))
		c.spoil(request)
		if status, _ := fetch(request); status != c.want {
			t.Errorf("%s: got %d, want %d", name, status, c.want)
		}
	}
}

func TestTheEndpointHangsUpOnASlowClient(t *testing.T) {
	usual := requestReadTime
	t.Cleanup(func() { requestReadTime = usual })
	requestReadTime = 50 * time.Millisecond
	r, _ := startEndpoint(t)
	conn := must(net.Dial("tcp", strings.TrimPrefix(r.log.Listening(t, "INTERACTIONS_ADDR"), "http://")))
	defer conn.Close()
	must(io.WriteString(conn, "POST /interactions HTTP/1.1\r\nHost: x\r\n"))
	if err := conn.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(conn); err != nil {
		t.Errorf("the connection stayed open: %v", err)
	}
}

func TestTheEndpointDoesNotStartWithoutAValidKey(t *testing.T) {
	for _, key := range []string{"abcd", strings.Repeat("z", 64)} {
		r := newRig(t, dt.Options{PublicKey: key})
		r.config.InteractionsAddr = "127.0.0.1:0"
		if err := r.launch().result(); err == nil || !strings.Contains(err.Error(), "public key") || strings.Contains(r.log.String(), "listening") {
			t.Errorf("key %q: %v", key, err)
		}
	}
}

func TestHealthAndMetricsTellTheTruth(t *testing.T) {
	r := newRig(t, dt.Options{})
	var databaseDown atomic.Bool
	r.config.MetricsAddr = "127.0.0.1:0"
	r.config.App.Check = func(context.Context) error {
		return map[bool]error{true: errors.New("down")}[databaseDown.Load()]
	}
	r.start().pupil.Command("boom")
	r.log.Await(t, "outcome=internal")
	r.log.Await(t, "connected to the gateway")
	expect := func(path string, wantStatus int, want string) {
		t.Helper()
		status, body := fetch(must(http.NewRequest(http.MethodGet, r.log.Listening(t, "METRICS_ADDR")+path, nil)))
		if status != wantStatus || !strings.Contains(body, want) {
			t.Errorf("%s: got %d %s, want %d %s", path, status, body, wantStatus, want)
		}
	}
	expect("/healthz", 200, `{"discord":true,"database":true}`)
	databaseDown.Store(true)
	expect("/healthz", 503, `{"discord":true,"database":false}`)
	databaseDown.Store(false)

	r.clock.Hurry(nil)
	r.link().Close(4009)
	r.log.Await(t, "lost the gateway")
	expect("/healthz", 503, `{"discord":false,"database":true}`)
	expect("/metrics", 200, `boardsight_interactions_total{command="boom",outcome="internal"} 1`)
	expect("/metrics", 200, `boardsight_interaction_seconds_count{command="boom"} 1`)
	expect("/metrics", 200, "boardsight_gateway_reconnects_total 1")
}

func TestAnUnusableDatabaseStopsTheStartButAnAbsentOneDoesNot(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.config.App.Check = func(context.Context) error { return chat.Refuse(say.Text("not a database")) }
	if err := r.launch().result(); err == nil || err.Error() != "not a database" {
		t.Errorf("got %v", err)
	}
	r = newRig(t, dt.Options{})
	r.config.App.Check = func(context.Context) error { return errors.New("connection refused") }
	r.start().expectEcho()
}
