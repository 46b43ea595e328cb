package export

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/playback"
)

// The limits on a GIF.
const (
	MinSpeed  = 0.1 // moves a second
	MaxSpeed  = 1_000_000
	maxFrames = 500
	maxPixels = 2.5e8 // in all frames together
)

// A GIF counts time in hundredths of a second.
const (
	quickest = 2 // viewers show a shorter frame for 10
	fadeStep = 5
	lastHold = 300
	// fadeFrames come between two moves of a slow animation.
	fadeFrames = 3
)

// A film is the plan of an animation.
type film struct {
	moves []int   // those that get a frame
	rate  float64 // moves a second
	blend bool    // show each move together with the next, so as not to strobe
	fade  bool
	width int
}

// planFilm keeps the pace of the window's player. Where the moves are too many
// or too quick for a frame each, it samples them.
func planFilm(job Job) (film, error) {
	span := job.At - job.From
	player := playback.Player{Speed: job.Speed}
	player.Load(span)
	player.Play()
	f := film{rate: player.Rate(), blend: player.Blends(), width: job.Width}
	f.moves = sample(job.From, job.At, min(maxFrames, 1+max(1, int(float64(span)/f.rate*100/quickest))))

	figure, frames := newFigure(job, 1), float64(len(f.moves))
	if w, h := figure.Size(); f.width == 0 {
		f.width = int(min(w, math.Sqrt(maxPixels/frames*w/h)-1))
	}
	size := figure.Bounds(f.width).Size()
	pixels := float64(size.X * size.Y)
	if frames*pixels > maxPixels {
		return film{}, notation.Refuse("a GIF is limited to 2.5e8 pixels in all, and %d frames of %d×%d have %s; choose a smaller width or fewer moves",
			len(f.moves), size.X, size.Y, notation.Grouped(int(frames*pixels)))
	}
	withFades := frames * (1 + fadeFrames)
	f.fade = !f.blend && withFades <= maxFrames && withFades*pixels <= maxPixels
	return f, nil
}

func checkGIF(job Job) error {
	if job.Speed != 0 && !(job.Speed >= MinSpeed && job.Speed <= MaxSpeed) {
		return notation.Refuse("the speed must be %v to %s moves a second, not %v", MinSpeed, notation.Grouped(MaxSpeed), job.Speed)
	}
	if err := checkLook(job); err != nil {
		return err
	}
	_, err := planFilm(job)
	return err
}

// time returns how long the frame of moves[i] is shown. It rounds the clock and
// not each frame, so that the speed is right over the whole run.
func (f film) time(i int) int {
	clock := func(i int) int { return int(math.Round(float64(f.moves[i]-f.moves[0]) * 100 / f.rate)) }
	return max(clock(i+1)-clock(i), quickest)
}

// paint draws the figure, and says under it if moves are left out.
func (f film) paint(figure *picture.Figure, img *image.RGBA) {
	figure.Paint(img)
	first, last := f.moves[0], f.moves[len(f.moves)-1]
	if len(f.moves) > last-first {
		return
	}
	w, h := figure.Size()
	note := fmt.Sprintf("Sampled: %d frames of moves %s to %s", len(f.moves), notation.Grouped(first), notation.Grouped(last))
	picture.NewPixels(img, float64(f.width)/w).Text(picture.Point{X: w / 2, Y: h - 14}, note,
		picture.Style{Size: 12, Align: picture.Center, Color: figure.Theme.Muted})
}

// writeGIF keeps the answer back until the last frame, which it holds.
func writeGIF(ctx context.Context, w io.Writer, job Job) error {
	f, err := planFilm(job)
	if err != nil {
		return err
	}
	figure := newFigure(job, 1)
	r, err := newReel(ctx, &job, figure)
	if err != nil {
		return err
	}
	img := image.NewRGBA(figure.Bounds(f.width))
	out, err := newGIFWriter(w, img.Rect.Size(), figure.Theme.Palette())
	if err != nil {
		return err
	}
	show := func(panel picture.Panel, hundredths int) error {
		figure.Panels[0] = panel
		f.paint(figure, img)
		return out.add(img, hundredths)
	}
	for i := range len(f.moves) - 1 {
		if err := f.showMove(ctx, job, r, i, show); err != nil {
			return err
		}
	}
	last, err := r.panel(ctx, job.At, job)
	if err != nil {
		return err
	}
	if figure.Answer, err = r.answer(ctx, job); err != nil {
		return err
	}
	return cmp.Or(show(last, max(lastHold, int(100/f.rate))), out.close())
}

// showMove shows the frames that lead from moves[i] to the next.
func (f film) showMove(ctx context.Context, job Job, r *reel, i int, show func(picture.Panel, int) error) error {
	panel, err := r.panel(ctx, f.moves[i], job)
	if err != nil {
		return err
	}
	if !f.blend && !f.fade {
		return show(panel, f.time(i))
	}
	if r.float, err = r.float.seek(ctx, f.moves[i]+1, job); err != nil {
		return err
	}
	if f.blend {
		panel.Next, panel.Blend = r.float.float, true
		return show(panel, f.time(i))
	}
	err = show(panel, f.time(i)-fadeFrames*fadeStep)
	for step := 1; step <= fadeFrames && err == nil; step++ {
		panel.Next, panel.Mix = r.float.float, float64(step)/(fadeFrames+1)
		err = show(panel, fadeStep)
	}
	return err
}
