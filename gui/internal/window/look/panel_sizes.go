package look

// The sizes of the window's panels.
const (
	SidebarWidth   = 268
	InspectorWidth = 268
	TimelineHeight = 96
)
