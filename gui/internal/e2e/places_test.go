//go:build linux

package e2e

import "image"

// Where things are in the window at its first size. When the layout changes,
// read the new places off the picture that a failed test leaves.
var (
	margin          = image.Pt(3, 300) // shows the window's background, or a dialog's shade
	nowhere         = image.Pt(1270, 5)
	moreRules       = image.Pt(80, 272)
	headlineEnd     = image.Rect(120, 415, 230, 440) // the last digits of the first answer
	caption         = image.Rect(300, 80, 590, 106)  // "After move 3: …"
	methodUnderline = image.Pt(571, 69)              // while that view is on show
	longRunTab      = image.Pt(654, 54)

	playButton = image.Pt(139, 725) // its middle, which the sign for pausing leaves clear
	loopBox    = image.Pt(203, 762)
	loopTick   = image.Rect(199, 758, 207, 766)
	transport  = image.Rect(30, 715, 56, 735) // the button for the first move

	// While More rules is unfolded:
	legalEdge  = image.Pt(146, 294)
	toolStrip  = image.Pt(360, 117) // its edge
	holeTool   = image.Pt(430, 129)
	targetTool = image.Pt(480, 129)

	// In the view Long run:
	longRunBoard    = image.Rect(600, 500, 900, 600)
	longRunFraction = image.Pt(340, 147)

	// There, with a target, and More rules unfolded:
	cardQuestion  = image.Pt(110, 555)
	cardMenu      = image.Pt(34, 716) // its corner
	expectedMoves = image.Pt(150, 706)
	cardCopy      = image.Pt(83, 641) // once the card shows the expected moves

	copyReply = image.Pt(1023, 199) // in Check my answer
)

// spot returns the pixel at a place.
func spot(at image.Point) image.Rectangle { return image.Rectangle{at, at.Add(image.Pt(1, 1))} }

// onChessboard returns the middle of a square of 8×8, under the tool strip.
func onChessboard(s square) image.Point { return image.Pt(543+53*s[1], 241+53*s[0]) }

// onTimeline returns the place that is a share of the way along the scrubber.
func onTimeline(share float64) image.Point { return image.Pt(284+int(share*716), 754) }
