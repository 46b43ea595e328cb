package board

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/window/state"
)

// inspectorArrows returns the arrows to draw on the heatmap.
func inspectorArrows(s *state.Session) []heatmap.Arrow {
	if s.Selected() == nil || s.Playback.Blends() || s.Inspector.Predicting() {
		return nil
	}
	var arrows []heatmap.Arrow
	add := func(from, to engine.Square, blocked bool) {
		if s.View() == state.StartsView { // an arrow is a leap, and answers are passed against the leaps
			from, to = to, from
		}
		if p := s.Playback.Scene().Now.Board().Given(); from != to {
			arrows = append(arrows, heatmap.Arrow{From: p.ToFinite(from), To: p.ToFinite(to), Blocked: blocked})
		}
	}
	now := s.Inspector.Inspection()
	if s.Inspector.Onward() {
		for _, share := range now.Spread.Shares {
			add(now.Square, share.To, share.AtWall)
		}
		return arrows
	}
	for _, term := range now.Working.Terms {
		add(term.Square, now.Square, false)
	}
	return arrows
}
