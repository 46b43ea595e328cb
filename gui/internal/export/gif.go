package export

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A GIF counts time in hundredths of a second.
const (
	quickest = 2 // viewers show a shorter frame for 10
	fadeStep = 7
	lastHold = 300
	// fadeFrames come between two moves of a slow animation. They mix the moves
	// in thirds, for which a theme's palette has the colours.
	fadeFrames = 2
)

// An animation is the moves that a GIF shows, and their pace.
type animation struct {
	moves []int   // those that get a frame
	rate  float64 // moves a second
	blend bool    // show each move together with the next, so as not to strobe
	fade  bool
	width int
}

// newAnimation keeps the pace of the window's player. Where the moves are too many
// or too quick for a frame each, it samples them.
func newAnimation(job Job) (animation, error) {
	span := job.At - job.From
	rate := heatmap.Rate(job.Speed, span)
	a := animation{rate: rate, blend: span > 0 && heatmap.Blends(rate), width: job.Width}
	a.moves = sample(job.From, job.At, min(maxFrames, 1+max(1, int(float64(span)/a.rate*100/quickest))))

	figure, frames := newFigure(job, 1), float64(len(a.moves))
	if w, h := figure.Size(); a.width == 0 {
		a.width = int(min(w, math.Sqrt(maxPixels/frames*w/h)-1))
	}
	size := figure.Bounds(a.width).Size()
	if err := checkPixels(len(a.moves), size); err != nil {
		return animation{}, err
	}
	withFades := frames * (1 + fadeFrames)
	a.fade = !a.blend && withFades <= maxFrames && withFades*float64(size.X*size.Y) <= maxPixels
	return a, nil
}

// time returns how long the frame of moves[i] is shown. It rounds the clock and
// not each frame, so that the speed is right over the whole run.
func (a animation) time(i int) int {
	clock := func(i int) int { return int(math.Round(float64(a.moves[i]-a.moves[0]) * 100 / a.rate)) }
	return max(clock(i+1)-clock(i), quickest)
}

// paint draws the figure, and says under it if moves are left out.
func (a animation) paint(figure *figure.Figure, img *image.RGBA) {
	figure.Paint(img)
	first, last := a.moves[0], a.moves[len(a.moves)-1]
	if len(a.moves) > last-first {
		return
	}
	w, h := figure.Size()
	note := fmt.Sprintf("Sampled: %d frames of moves %s to %s", len(a.moves), format.Grouped(first), format.Grouped(last))
	surface.NewPixels(img, float64(a.width)/w).Text(surface.Point{X: w / 2, Y: h - 14}, note,
		surface.Style{Size: 12, Align: surface.Center, Color: figure.Theme.Muted})
}

// writeGIF keeps the answer back until the last frame, which it holds.
func writeGIF(ctx context.Context, w io.Writer, job Job) error {
	a, err := newAnimation(job)
	if err != nil {
		return err
	}
	job.Worksheet = false
	figure := newFigure(job, 1)
	frame, err := firstPanel(ctx, &job, figure)
	if err != nil {
		return err
	}
	img := image.NewRGBA(figure.Bounds(a.width))
	out, err := newGIFWriter(w, img.Rect.Size(), figure.Theme.Palette())
	if err != nil {
		return err
	}
	show := func(hundredths int) error {
		a.paint(figure, img)
		return out.add(img, hundredths)
	}
	last := len(a.moves) - 1
	for i, move := range a.moves {
		if frame, err = job.seek(ctx, frame, move); err != nil {
			return err
		}
		figure.Panels[0], figure.Next, figure.Mix, figure.Blend = frame, nil, 0, false
		if i < last {
			if frame, err = a.showMove(ctx, job, figure, a.time(i), show); err != nil {
				return err
			}
		}
	}
	if figure.Answer, err = finalAnswer(ctx, job, frame); err != nil {
		return err
	}
	return cmp.Or(show(max(lastHold, int(100/a.rate))), out.close())
}

// showMove shows the figure's move for so many hundredths, leading into the next.
// It returns the frame to go on from.
func (a animation) showMove(ctx context.Context, job Job, figure *figure.Figure, hundredths int, show func(int) error) (result.Frame, error) {
	frame := figure.Panels[0]
	if !a.blend && !a.fade {
		return frame, show(hundredths)
	}
	next, err := job.seek(ctx, frame, frame.Move()+1)
	if err != nil {
		return frame, err
	}
	if a.blend {
		figure.Next, figure.Blend = next.Frame, true
		return next, show(hundredths)
	}
	err = show(hundredths - fadeFrames*fadeStep)
	// The stronger move is the panel, so caption, legend and values are all its own.
	for _, pair := range [fadeFrames][2]result.Frame{{frame, next}, {next, frame}} {
		figure.Panels[0], figure.Next, figure.Mix = pair[0], pair[1].Frame, 1.0/3
		err = cmp.Or(err, show(fadeStep))
	}
	return next, err
}
