//go:build linux

package e2e

import "image"

// Where things are in the window at its first size. When the layout changes,
// read the new places off the picture that a failed test leaves.
var (
	margin      = image.Pt(3, 300) // shows the window's background, or a dialog's shade
	moreRules   = image.Pt(80, 272)
	longRunTab  = image.Pt(654, 54)
	headlineEnd = image.Rect(120, 415, 230, 440) // the last digits of the first answer

	// While More rules is unfolded:
	legalEdge  = image.Pt(146, 330)
	holeTool   = image.Pt(430, 129)
	targetTool = image.Pt(480, 129)
	toolStrip  = image.Rect(300, 114, 510, 146)

	playButton = image.Pt(139, 725)
	caption    = image.Rect(300, 80, 590, 106) // "After move 3: …"
	tabs       = image.Rect(300, 66, 700, 72)  // the line under the chosen one
	readout    = image.Rect(1030, 704, 1256, 780)
)

// onChessboard returns the middle of a square of 8×8, under the tool strip.
func onChessboard(row, column int) image.Point { return image.Pt(543+53*column, 241+53*row) }

// onTimeline returns the place that is a share of the way along the scrubber.
func onTimeline(share float64) image.Point { return image.Pt(284+int(share*716), 754) }
