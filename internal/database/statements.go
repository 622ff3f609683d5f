package database

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"

	"modernc.org/sqlite"
)

// A keepingConnector opens SQLite connections that keep their prepared statements, as PostgreSQL's driver does by itself.
// Without it, parsing the same SQL again is a third of the work of storing an answer.
type keepingConnector struct{ address string }

func (keepingConnector) Driver() driver.Driver { return new(sqlite.Driver) }

func (k keepingConnector) Connect(context.Context) (driver.Conn, error) {
	conn, err := k.Driver().Open(k.address)
	if err != nil {
		return nil, err
	}
	return &keepingConn{conn.(sqliteConn), make(map[string]sqliteStatement)}, nil
}

// A sqliteConn is the driver's connection without the methods that run a query directly. So database/sql has to prepare
// every query.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type keepingConn struct {
	sqliteConn
	kept map[string]sqliteStatement
}

// PrepareContext keeps a statement only if it has parameters or is a SELECT. There are few such queries. A PRAGMA is
// neither, and must not be kept, because it may take effect while it is parsed.
func (c *keepingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if !strings.Contains(query, "$1") && !strings.HasPrefix(query, "SELECT") {
		return c.sqliteConn.PrepareContext(ctx, query)
	}
	if c.kept[query] == nil {
		statement, err := c.sqliteConn.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		c.kept[query] = statement.(sqliteStatement)
	}
	return keptStatement{c.kept[query]}, nil
}

func (c *keepingConn) Close() (err error) {
	for _, statement := range c.kept {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}

// A keptStatement ignores Close. It is closed when its connection is.
type keptStatement struct{ sqliteStatement }

func (keptStatement) Close() error { return nil }
