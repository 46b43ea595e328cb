package method

import (
	"errors"

	"knightwalk/gui/internal/export"
)

// Export returns the picture and the table of the part on show, with its words.
func (p *Page) Export() (export.View, error) {
	if p.why != "" {
		return export.View{}, errors.New(p.part().title() + " does not apply to this problem, so it shows nothing")
	}
	v, slide := p.part().export(), p.part().words()
	v.Title, v.Sentence = slide.Heading, slide.Sentence
	return v, nil
}
