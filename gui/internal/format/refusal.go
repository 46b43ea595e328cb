package format

import (
	"fmt"

	"knightwalk/engine"
)

// Refuse returns an [*engine.InputError] that is about no one part of a problem.
func Refuse(format string, args ...any) error {
	return &engine.InputError{Message: fmt.Sprintf(format, args...)}
}
