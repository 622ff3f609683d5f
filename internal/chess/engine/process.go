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
)

// A process is a child that is spoken to in lines.
type process struct {
	child *exec.Cmd
	// The end of its input makes a UCI program exit, and it comes however the bot ends.
	input, output *os.File
	// lines is closed at the end of the output, or at a line too long to be UCI.
	lines chan string
	// stopped is closed when the child is no longer wanted, and gone when it has exited.
	stopped, gone chan struct{}
}

func startProcess(program string) (*process, error) {
	p := &process{child: exec.Command(program), lines: make(chan string), stopped: make(chan struct{}), gone: make(chan struct{})}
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
	// Linux kills the child when the thread that started it ends, so that thread must stay.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.gone)
	release, err := startTied(p.child)
	started <- err
	if err == nil {
		_ = p.child.Wait() // the end of its output has told the reader already
		release()
	}
}

func (p *process) read() {
	defer close(p.lines)
	for scanner := bufio.NewScanner(p.output); scanner.Scan(); {
		select {
		case p.lines <- scanner.Text():
		case <-p.stopped:
			return
		}
	}
}

// send does not wait, since a child that has stopped reading would block it for ever.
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

// kill returns when the child has gone.
func (p *process) kill() {
	close(p.stopped)
	_ = p.child.Process.Kill() // it may have exited already
	<-p.gone
	closeAll(p.input, p.output)
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close() // nothing is lost with a pipe
	}
}
