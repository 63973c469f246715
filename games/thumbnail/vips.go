package thumbnail

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// The markers that start and end a JPEG file.
const jpegStart, jpegEnd = "\xFF\xD8", "\xFF\xD9"

// environment replaces the cabinet's own.
var environment = []string{
	"VIPS_BLOCK_UNTRUSTED=1", // no PDF, SVG or ImageMagick
	"VIPS_CONCURRENCY=1",
	"VIPS_NOVECTOR=1", // its code generator wants a file to write to
	"MALLOC_ARENA_MAX=1",
	"LC_ALL=C",
}

// result is what a program of libvips had to say.
type result struct {
	output []byte
	log    string
	failed bool
}

// runVips gives a program of libvips a picture on standard input, because it would read options out of a file's name.
// The program is the first that the kernel ends when memory runs out, yields to the frame loop, and can write no file.
func runVips(ctx context.Context, folder fs.FS, file, program string, arguments ...string) (result, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return result{}, ErrNoDecoder
	}
	memory, err := memoryLimit()
	if err != nil {
		return result{}, err
	}
	picture, err := folder.Open(file)
	if err != nil {
		return result{}, err
	}
	defer picture.Close()

	var output bytes.Buffer // the size of a thumbnail bounds it
	var log firstBytes
	command := exec.CommandContext(ctx, "choom", slices.Concat(
		[]string{"-n", "1000", "--"},
		[]string{"nice", "-n", "5"},
		[]string{"prlimit", fmt.Sprint("--data=", memory), fmt.Sprint("--cpu=", int(2*timeLimit.Seconds())+1), "--fsize=0", "--core=0"},
		[]string{fmt.Sprint("--stack=", 2<<20)}, // each thread's counts as data
		[]string{path}, arguments)...)
	command.Env = append(slices.Clone(environment), "PATH="+os.Getenv("PATH"))
	command.Stdin, command.Stdout, command.Stderr = withEndMarker(picture), &output, &log
	command.WaitDelay = time.Second
	err = command.Run()
	if ctx.Err() != nil {
		return result{}, context.Cause(ctx)
	}
	exit, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case !failed && err != nil:
		return result{}, err
	case failed && exit.String() == "signal: killed": // by the kernel, since the context has not ended
		return result{}, errNoMemory
	}
	return result{output.Bytes(), string(log), failed}, nil
}

// withEndMarker ends every JPEG, since some cameras leave that out and a second marker does no harm.
func withEndMarker(file io.Reader) io.Reader {
	buffered := bufio.NewReader(file)
	if start, _ := buffered.Peek(len(jpegStart)); string(start) == jpegStart {
		return io.MultiReader(buffered, strings.NewReader(jpegEnd))
	}
	return buffered
}

// memoryLimit is what the decoder may allocate on this machine.
var memoryLimit = func() (int64, error) {
	file, err := os.ReadFile("/proc/meminfo")
	if err != nil {
		return 0, err
	}
	var kibibytes int64
	_, err = fmt.Fscanf(bytes.NewReader(file), "MemTotal: %d kB", &kibibytes)
	return memoryShare(kibibytes << 10), err
}

// memoryShare leaves the cabinet and the system their room on a board of 512 MB.
func memoryShare(total int64) int64 { return min(total*2/5, 384<<20) }

// mentions reports whether the log has any of some phrases, which are in lower case.
func (r result) mentions(phrases ...string) bool {
	log := strings.ToLower(r.log)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(log, phrase) })
}

// cause picks the loader's own message out of the log.
func (r result) cause() string {
	for line := range strings.Lines(r.log) {
		if part, message, found := strings.Cut(line, ": "); found && !strings.HasPrefix(part, "(") && part != "source" {
			return strings.TrimSpace(message)
		}
	}
	return "the decoder gave up"
}

// firstBytes keeps the start of what is written to it. A damaged picture can draw a warning for every row.
type firstBytes []byte

func (b *firstBytes) Write(more []byte) (int, error) {
	const limit = 1 << 20
	*b = append(*b, more[:min(len(more), limit-len(*b))]...)
	return len(more), nil
}
