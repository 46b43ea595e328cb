package window

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
)

// layout arranges the window's panels.
type layout struct {
	*fyne.Container
	sidebar, middle, inspector, timeline, toast fyne.CanvasObject
	panels
}

// panels says which of the window's panels are wanted.
type panels struct{ inspecting, presenting, timed bool }

func newLayout(sidebar, middle, inspector, timeline, toast fyne.CanvasObject) *layout {
	f := &layout{sidebar: sidebar, middle: middle, inspector: inspector, timeline: timeline, toast: toast}
	f.Container = container.New(f, sidebar, middle, inspector, timeline, toast)
	return f
}

func (f *layout) set(wanted panels) {
	if wanted != f.panels {
		f.panels = wanted
		f.Refresh()
	}
}

func (f *layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(860, 540) }

func (f *layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = control.Gap
	all := surface.Rect{W: float64(size.Width), H: float64(size.Height)}.Inset(gap, gap)
	swap := f.inspecting && size.Width < look.RoomForBoth
	control.SetVisible(f.sidebar, !f.presenting && !swap)
	control.SetVisible(f.inspector, f.inspecting)
	control.SetVisible(f.timeline, f.timed)

	middle, timeline := all.SplitTop(all.H - look.TimelineHeight)
	if middle.H -= gap; !f.timed {
		middle = all
	}
	if !f.presenting || swap {
		var left surface.Rect
		left, middle = middle.SplitLeft(look.SidebarWidth + gap)
		if left.W -= gap; size.Height < look.RoomAboveTimeline {
			left.H = all.H
			_, timeline = timeline.SplitLeft(look.SidebarWidth + gap)
		}
		if look.PlaceAt(f.sidebar, left); swap {
			look.PlaceAt(f.inspector, left)
		}
	}
	if f.inspecting && !swap {
		var right surface.Rect
		width := float64(look.InspectorWidth)
		if f.presenting {
			width *= math.Sqrt(look.PresentationType)
		}
		middle, right = middle.SplitLeft(middle.W - width)
		middle.W -= gap
		look.PlaceAt(f.inspector, right)
	}
	look.PlaceAt(f.middle, middle.Inset(8, 0))
	look.PlaceAt(f.timeline, timeline)
	look.PlaceAt(f.toast, middle)
}
