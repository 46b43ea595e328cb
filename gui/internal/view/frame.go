package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/window/control"
)

const (
	sidebarWidth   = 268
	inspectorWidth = 268
	timelineHeight = 96
	// In a narrower window the inspector takes the sidebar's place.
	roomForBoth = 1090
	// In a lower window the sidebar runs down beside the timeline.
	roomAboveTimeline = 720
)

// frame arranges the window's panels.
type frame struct {
	*fyne.Container
	sidebar, middle, inspector, timeline, toast fyne.CanvasObject
	panels
}

// panels says which of the window's panels are wanted.
type panels struct{ inspecting, presenting, timed bool }

func newFrame(sidebar, middle, inspector, timeline, toast fyne.CanvasObject) *frame {
	f := &frame{sidebar: sidebar, middle: middle, inspector: inspector, timeline: timeline, toast: toast}
	f.Container = container.New(f, sidebar, middle, inspector, timeline, toast)
	return f
}

func (f *frame) set(wanted panels) {
	if wanted != f.panels {
		f.panels = wanted
		f.Refresh()
	}
}

func (f *frame) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(860, 540) }

func (f *frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = control.Gap
	all := picture.Rect{W: float64(size.Width), H: float64(size.Height)}.Inset(gap, gap)
	swap := f.inspecting && size.Width < roomForBoth
	control.SetVisible(f.sidebar, !f.presenting && !swap)
	control.SetVisible(f.inspector, f.inspecting)
	control.SetVisible(f.timeline, f.timed)

	middle, timeline := all.SplitTop(all.H - timelineHeight)
	if middle.H -= gap; !f.timed {
		middle = all
	}
	if !f.presenting || swap {
		var left picture.Rect
		left, middle = middle.SplitLeft(sidebarWidth + gap)
		if left.W -= gap; size.Height < roomAboveTimeline {
			left.H = all.H
			_, timeline = timeline.SplitLeft(sidebarWidth + gap)
		}
		if placeAt(f.sidebar, left); swap {
			placeAt(f.inspector, left)
		}
	}
	if f.inspecting && !swap {
		var right picture.Rect
		width := float64(inspectorWidth)
		if f.presenting {
			width *= math.Sqrt(presentationType)
		}
		middle, right = middle.SplitLeft(middle.W - width)
		middle.W -= gap
		placeAt(f.inspector, right)
	}
	placeAt(f.middle, middle.Inset(8, 0))
	placeAt(f.timeline, timeline)
	placeAt(f.toast, middle)
}
