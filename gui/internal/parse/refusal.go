package parse

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"knightwalk/engine"
)

func refuse(field engine.Field, format string, args ...any) *engine.InputError {
	return &engine.InputError{Field: field, Message: fmt.Sprintf(format, args...)}
}

// refuseLine refuses a text for what stands on one of its lines.
func refuseLine(line int, format string, args ...any) error {
	return atLine(line, refuse(engine.FieldOther, format, args...))
}

// atLine puts the line number before a refusal. Line 0 is a flag or a field of
// the form, which has none.
func atLine(line int, err error) *engine.InputError {
	refusal, ok := errors.AsType[*engine.InputError](err)
	if !ok {
		refusal = &engine.InputError{Message: err.Error()}
	}
	if line == 0 {
		return refusal
	}
	return refuse(refusal.Field, "line %d: %s", line, refusal.Message)
}

// shown makes a user's text fit into a message: short, and in quotes unless it
// is a number.
func shown(text string) string {
	const most = 30
	if text == "" {
		return "empty"
	}
	count := 0
	for i := range text {
		if count++; count > most {
			text = text[:i] + "…"
			break
		}
	}
	if strings.Trim(text, "0123456789+-.…") == "" {
		return text
	}
	return strconv.Quote(text)
}

// listed joins words as a sentence does: "a, b and c".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
