package main

import (
	"errors"
	"log"
	"math/rand/v2"
	"time"

	dt "boardsight/internal/testkit/discordtest"
)

// breakEvery is the number of interactions between breaks of the gateway.
const breakEvery = 4000

var restFaults = []struct {
	name  string
	fault dt.Fault
}{
	{"429", dt.Fault{Status: 429, Body: `{"retry_after":0.2}`}},
	{"global 429", dt.Fault{Status: 429, Body: `{"retry_after":0.2,"global":true}`}},
	{"429 page", dt.Fault{Status: 429, Body: "<html>", Header: map[string][]string{"Retry-After": {"1"}}}},
	{"500", dt.Fault{Status: 500}},
	{"502 after effect", dt.Fault{Status: 502, AfterEffect: true}},
	{"reset after effect", dt.Fault{Drop: true, AfterEffect: true}},
	{"time-out", dt.Fault{Hang: true}},
	{expiry, dt.Fault{Status: 404, Body: `{"code":10062}`}},
}

func (r *run) note(fault string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.injected[fault]++
}

// breakSomeRequests fails one call in a hundred.
func (r *run) breakSomeRequests(request dt.Request) *dt.Fault {
	if request.Count%100 != 0 || request.Route != dt.Callback && request.Route != dt.EditPost {
		return nil
	}
	chosen := restFaults[request.Count/100%len(restFaults)]
	r.note(chosen.name)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.losses.hits[request.InteractionID()] = hit{chosen.name, time.Now()}
	return &chosen.fault
}

func (r *run) sometimesRepeat(x *dt.Exchange, err error) error {
	if err != nil || !r.faults || rand.IntN(10) > 0 {
		return err
	}
	r.note("repeated delivery")
	return r.discord.Repeat(x, "")
}

// breakTheLink goes round the gateway's faults. Each round ends with two kills,
// which also keep the bot's backoff from growing to minutes.
func (r *run) breakTheLink(turn int) {
	link, o := r.awaitLink(), outage{from: time.Now()}
	switch turn % 6 {
	case 1:
		o.name = "dropped link"
		link.Drop()
	case 2:
		o.name = "op 7"
		link.Send(7, nil)
	case 3:
		o.name, o.voids = "op 9", true
		link.Send(9, false)
	case 4:
		o.name, o.voids = "close 4009", true
		link.Close(4009)
	default:
		o.name, o.voids, o.kills = "kill -9", true, true
		r.processMu.Lock()
		_, _ = r.process.Process.Kill(), r.process.Wait() // the error is the kill
		if err := r.startBot(); err != nil {
			log.Fatal(err)
		}
		r.processMu.Unlock()
	}
	r.note(o.name)
	r.mending.Go(func() {
		r.awaitLink()
		o.until = time.Now()
		r.mu.Lock()
		defer r.mu.Unlock()
		r.losses.outages = append(r.losses.outages, o)
	})
}

func (r *run) awaitLink() *dt.Link {
	link, err := r.discord.Link()
	if err != nil {
		log.Fatal(errors.Join(err, r.process.Process.Kill()))
	}
	return link
}
