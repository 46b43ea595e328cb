package look

const (
	SidebarWidth   = 268
	InspectorWidth = 268
	TimelineHeight = 96
)
