package look

const (
	SidebarWidth   = 268
	InspectorWidth = 268
	TimelineHeight = 96
	// In a narrower window the inspector takes the sidebar's place.
	RoomForBoth = 1090
	// In a lower window the sidebar runs down beside the timeline.
	RoomAboveTimeline = 720
)
