package discordtest

import (
	"crypto/tls"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
)

// A network is the server's connections, which can die without a word.
type network struct {
	net.Listener
	// conns has the open ones as keys.
	conns sync.Map
}

type conn struct {
	net.Conn
	network *network
	dead    atomic.Bool
}

func (n *network) Accept() (net.Conn, error) {
	accepted, err := n.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: accepted, network: n}
	n.conns.Store(c, nil)
	return c, nil
}

func (c *conn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.dead.Load() {
			return n, err
		}
	}
}

func (c *conn) Close() error {
	c.network.conns.Delete(c)
	return c.Conn.Close()
}

// spare leaves the gateway's connections out of KillConnections.
func (n *network) spare(c net.Conn, state http.ConnState) {
	if state != http.StateHijacked {
		return
	}
	if secure, ok := c.(interface{ NetConn() net.Conn }); ok {
		c = secure.NetConn()
	}
	n.conns.Delete(c)
}

// KillConnections makes every open REST connection swallow what it is sent, as
// when a router forgets them. New ones work.
func (s *Server) KillConnections() {
	for c := range s.network.conns.Range {
		c.(*conn).dead.Store(true)
	}
}

func (s *Server) listen(routes http.Handler) error {
	s.http = httptest.NewUnstartedServer(routes)
	s.network.Listener = s.http.Listener
	s.http.Listener, s.http.Config.ConnState = &s.network, s.network.spare
	if !s.options.TLS {
		s.http.Start()
		return nil
	}
	s.http.EnableHTTP2 = true
	s.http.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	s.http.StartTLS()
	folder, err := os.MkdirTemp("", "discordtest")
	if err != nil {
		return err
	}
	s.CertificateFile = filepath.Join(folder, "certificate.pem")
	return os.WriteFile(s.CertificateFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.http.Certificate().Raw}), 0o644)
}
