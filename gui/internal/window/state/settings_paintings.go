package state

import (
	"slices"

	"knightwalk/engine"
)

// Paintings are painted problems that were replaced before they were saved, the
// newest first. There are at most as many as [Recent] holds files.
type Paintings []engine.Problem

func (all Paintings) with(p engine.Problem) Paintings {
	longer := append(Paintings{p}, all.without(p)...)
	return longer[:min(len(longer), len(Recent{}))]
}

func (all Paintings) without(p engine.Problem) Paintings {
	return slices.DeleteFunc(slices.Clone(all), func(other engine.Problem) bool { return sameRules(p, other) })
}

// isPainted reports whether p has something painted on its board, or a piece that was built.
func isPainted(p engine.Problem) bool {
	return len(p.Holes)+len(p.Targets)+len(p.Traps)+len(p.Walls) > 0 || p.Piece.Name() == ""
}

func sameRules(p, q engine.Problem) bool { return draftOf(p).Rules().Equal(draftOf(q).Rules()) }

func holds(all []engine.Problem, p engine.Problem) bool {
	return slices.ContainsFunc(all, func(other engine.Problem) bool { return sameRules(p, other) })
}

// Unsaved returns the paintings that were replaced before they were saved.
func (s *Session) Unsaved() Paintings { return s.unsaved }

// ForgetUnsaved empties that list.
func (s *Session) ForgetUnsaved() {
	s.unsaved = nil
	s.notify(SettingsChanged)
}

// MarkSaved records that the file at path now holds p.
func (s *Session) MarkSaved(p engine.Problem, path string) {
	s.unsaved = s.unsaved.without(p)
	s.markStored(p)
	s.ChangeSettings(func(all *Settings) { all.Recent.Add(path) })
}

func (s *Session) markStored(p engine.Problem) {
	if isPainted(p) && !holds(s.stored, p) && !holds(s.unsaved, p) {
		s.stored = append(s.stored, p)
	}
}

// loading keeps the painting on show, which next is about to replace.
func (s *Session) loading(next engine.Problem) {
	p := s.result.Problem
	if sameRules(p, next) {
		return
	}
	s.markStored(next)
	if isPainted(p) && !holds(s.stored, p) {
		s.unsaved = s.unsaved.with(p)
	}
}
