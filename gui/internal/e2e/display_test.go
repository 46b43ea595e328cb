//go:build linux

package e2e

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// screen is the size of a display, and of the window at a first start.
var screen = image.Rect(0, 0, 1280, 800)

// A display is an X server of the test's own. Its window manager puts a window
// in the top left corner with no border, so that places in the window are
// places on the screen.
type display struct {
	t      testing.TB
	name   string // such as ":1"
	folder string
}

func newDisplay(t testing.TB) *display {
	t.Helper()
	d := &display{t: t, folder: t.TempDir()}
	// The server writes its number when it is ready. Keys do not repeat, since a
	// busy machine may be slow to release one.
	server := startProcess(t, exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", screen.Dx(), screen.Dy()),
		"-fbdir", d.folder, "-nolisten", "tcp", "-noreset", "-nocursor", "-r", "-s", "0"))
	eventually(func() bool {
		for line := range strings.Lines(server.output.String()) {
			if number, whole := strings.CutSuffix(line, "\n"); whole && number != "" && strings.Trim(number, "0123456789") == "" {
				d.name = ":" + number
			}
		}
		return d.name != "" || server.hasEnded()
	})
	if d.name == "" {
		t.Fatalf("Xvfb did not start:\n%s", &server.output)
	}

	config, err := filepath.Abs("testdata/openbox.xml") // openbox changes folder before it reads this
	if err != nil {
		t.Fatal(err)
	}
	ready := filepath.Join(d.folder, "ready")
	manager := startProcess(t, d.command(context.Background(), "openbox", "--sm-disable", "--config-file", config, "--startup", "touch '"+ready+"'"))
	if !eventually(func() bool { return exists(ready) || manager.hasEnded() }) || manager.hasEnded() {
		t.Fatalf("openbox did not start:\n%s", &manager.output)
	}
	d.mouse("mousemove %d %d", nowhere.X, nowhere.Y) // off the board and its read-out
	return d
}

func (d *display) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = []string{"DISPLAY=" + d.name, "HOME=" + d.folder, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	return cmd
}

// ask returns what a tool prints, or "" if it fails.
func (d *display) ask(name string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	out, _ := d.command(ctx, name, args...).Output() // callers ask again until they like the answer
	return strings.TrimSuffix(string(out), "\n")
}

func (d *display) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command(d.t.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v\n%s", args, err, out)
	}
}

// press presses keys in turn, such as "ctrl+e" and "Return".
func (d *display) press(keys ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"key"}, keys...)...)
}

// write types text, in which a tab is Tab and a new line is Enter.
func (d *display) write(text string) {
	d.t.Helper()
	d.xdotool("type", "--", strings.ReplaceAll(text, "\n", "\r"))
}

// mouse gives xdotool's commands for the mouse, such as "mousemove 1 2 click 1".
func (d *display) mouse(format string, args ...any) {
	d.t.Helper()
	d.xdotool(strings.Fields(fmt.Sprintf(format, args...))...)
}

func (d *display) click(at image.Point) {
	d.t.Helper()
	d.mouse("mousemove %d %d click 1", at.X, at.Y)
}

func (d *display) clipboard() string { return d.ask("xclip", "-selection", "clipboard", "-out") }

// copy puts text on the clipboard, as another program would.
func (d *display) copy(text string) {
	d.t.Helper()
	cmd := d.command(context.Background(), "xclip", "-quiet", "-selection", "clipboard", "-in")
	cmd.Stdin = strings.NewReader(text)
	owner := startProcess(d.t, cmd)
	if !eventually(func() bool { return d.clipboard() == strings.TrimSuffix(text, "\n") }) {
		d.t.Fatalf("xclip did not take the clipboard:\n%s", &owner.output)
	}
}

// look returns a part of the screen. The server keeps its pixels in a file in
// the XWD format: a header, a table of colours, and then rows of B, G, R, X.
func (d *display) look(part image.Rectangle) *image.RGBA {
	d.t.Helper()
	file, err := os.Open(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	defer file.Close()
	var header [25]uint32
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		d.t.Fatal(err)
	}
	first, stride := int(header[0]+12*header[19]), int(header[12])
	picture := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(part.Min.X, y):][:picture.Stride]
		if _, err := file.ReadAt(row, int64(first+y*stride+4*part.Min.X)); err != nil {
			d.t.Fatal(err)
		}
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xff
		}
	}
	return picture
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
