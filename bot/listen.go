package bot

import (
	"log/slog"
	"net"
	"net/http"
	"time"
)

// requestReadTime is how long a client may take over its request. Discord's own
// deadline is three seconds.
var requestReadTime = 5 * time.Second

// listen serves routes at the address that a setting gives.
func (b *bot) listen(setting, address string, routes http.Handler) (server *http.Server, failed <-chan error, err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, nil, misconfigured(setting + ": " + err.Error())
	}
	server = &http.Server{
		Handler:     routes,
		ReadTimeout: requestReadTime, WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(b.Log.Handler(), slog.LevelDebug),
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	b.Log.Info("listening", "for", setting, "address", listener.Addr().String())
	return server, stopped, nil
}
