package engine

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"boardsight/internal/clock"
)

// exitTime is how long a program has to exit before it is told more firmly. Stockfish 18 must have
// that chance, or it leaves its network behind in shared memory.
const exitTime = 700 * time.Millisecond

// A process is a child process that reads and writes lines of text.
type process struct {
	child *exec.Cmd
	clock clock.Clock
	// A UCI program exits when its input is closed, and that happens however the bot ends.
	input, output *os.File
	// lines is closed at the end of the output, or at a line too long to be UCI.
	lines chan string
	// stopped is closed when the child is no longer wanted. gone is closed when it has exited.
	stopped, gone chan struct{}
	// silent is closed when nothing is left that could write to the output. ended is closed when all is cleared up.
	silent, ended chan struct{}
}

// A family is a child process together with all that it has started. The child may be only a script that runs the real engine.
type family struct {
	// interrupt sends a signal that can be caught, and kill one that cannot.
	interrupt, kill func()
}

func startProcess(program string, c clock.Clock) (*process, error) {
	p := &process{
		child: exec.Command(program), clock: c, lines: make(chan string),
		stopped: make(chan struct{}), gone: make(chan struct{}), silent: make(chan struct{}), ended: make(chan struct{}),
	}
	childInput, input, inputErr := os.Pipe()
	output, childOutput, outputErr := os.Pipe()
	defer closeAll(childInput, childOutput)
	p.input, p.output, p.child.Stdin, p.child.Stdout = input, output, childInput, childOutput
	p.child.Env = slices.DeleteFunc(os.Environ(), isSecret)
	err := errors.Join(inputErr, outputErr)
	if err == nil {
		started := make(chan error)
		go p.run(started)
		err = <-started
	}
	if err != nil {
		closeAll(input, output)
		return nil, err
	}
	go p.read()
	return p, nil
}

func isSecret(variable string) bool {
	return strings.HasPrefix(variable, "DISCORD_") || strings.HasPrefix(variable, "DATABASE_URL=") || strings.HasPrefix(variable, "PG")
}

func (p *process) run(started chan<- error) {
	// Linux signals the child when the thread that started it ends, so that thread must stay.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.ended)
	family, err := startTied(p.child)
	if started <- err; err != nil {
		return
	}
	go func() {
		_ = p.child.Wait() // the end of its output has told the reader already
		close(p.gone)
	}()
	select {
	case <-p.stopped:
	case <-p.gone:
	}
	p.end(family)
}

// end asks the child to quit. If it does not, end sends it a signal, and then kills whatever is still running.
func (p *process) end(f family) {
	go func() {
		_, _ = io.WriteString(p.input, "quit\n") // it may have exited already
		closeAll(p.input)
	}()
	if !p.exitsInTime() {
		f.interrupt()
		p.exitsInTime()
	}
	f.kill()
	<-p.gone
}

// exitsInTime reports whether the child exits within exitTime. It waits for the output to close too, since
// a script may exit before its engine does.
func (p *process) exitsInTime() bool {
	timeUp := p.clock.After(exitTime)
	for _, done := range []chan struct{}{p.gone, p.silent} {
		select {
		case <-done:
		case <-timeUp:
			return false
		}
	}
	return true
}

func (p *process) read() {
	p.passLines()
	close(p.lines)
	// The rest of the output is read and dropped, since a program that is blocked on writing would never exit.
	_, _ = io.Copy(io.Discard, p.output)
	close(p.silent)
}

func (p *process) passLines() {
	for scanner := bufio.NewScanner(p.output); scanner.Scan(); {
		select {
		case p.lines <- scanner.Text():
		case <-p.stopped:
			return
		}
	}
}

// send writes to the child without waiting, since a child that has stopped reading would block the write for ever.
func (p *process) send(text string) {
	go func() { _, _ = io.WriteString(p.input, text) }() // a failure shows as a missing answer
}

func (p *process) exited() bool {
	select {
	case <-p.gone:
		return true
	default:
		return false
	}
}

// close ends the child, and returns once it has exited.
func (p *process) close() {
	close(p.stopped)
	<-p.ended
	closeAll(p.input, p.output)
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close() // nothing is lost with a pipe
	}
}
