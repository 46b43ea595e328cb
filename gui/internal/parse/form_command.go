package parse

import (
	"regexp"
	"slices"
	"strings"

	"knightwalk/engine"
)

// shellWord matches one word of a command line, which may have quotes in it.
var shellWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)

// startsSquare matches a further square, rectangle or wall after a flag's first.
var startsSquare = regexp.MustCompile(`^(-?\d+,-?\d+|[a-z]\d+)($|[:/])`)

// command reads a command line such as [Command] writes, if the two words start
// one, and reports whether they did.
func (s *scanner) command(program, job token) bool {
	if !strings.EqualFold(program.text, "knightwalk") {
		return false
	}
	after := s.cursor
	if after.take(".") && after.next().text == "exe" {
		job = after.peek()
	}
	if !isAmong(job.text, "solve", "export", "analyze", "simulate") {
		return false
	}
	s.at = job.end
	s.arguments()
	return true
}

// flagsLine reads a command's flags without the command, if the line starts
// with one, and reports whether it did.
func (s *scanner) flagsLine(line string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(line, " \t"), " ")
	if first, _, _ = strings.Cut(first, "="); !strings.HasPrefix(first, "-") || flagKey(first) == keyNone {
		return false
	}
	s.endRun()
	s.arguments()
	return true
}

// arguments makes a problem of the rest of a command.
func (s *scanner) arguments() {
	s.finish()
	s.labelled, s.runLength, s.boundary = true, 0, beforeProblem
	s.draft.line, s.draft.kind = s.line, kindCommand
	if s.flags(s.commandWords()); !s.draft.started() {
		s.fail(refuseLine(s.draft.line, "this command states no problem: it needs --size, --moves and --start"))
	}
}

// commandWords reads the rest of a command, which a mark at the end of a line
// carries on to the next.
func (s *scanner) commandWords() []entry {
	const most = 3 * (engine.MaxAreas + engine.MaxWalls) // enough for every hole and wall that a problem can have
	var words []entry
	for {
		line := strings.TrimRight(s.restOfLine(), " \t")
		continues := strings.HasSuffix(line, `\`) || strings.HasSuffix(line, " ^") || strings.HasSuffix(line, " `")
		for _, text := range shellWord.FindAllString(strings.TrimRight(line, "\\^`"), most) {
			if strings.ContainsAny(text[:1], "|>#&;") {
				break
			}
			words = append(words, entry{text: strings.Trim(text, "\"'`"), line: s.line})
		}
		if len(words) >= most {
			s.fail(refuseLine(s.line, "holes, targets and traps are limited to 10,000 entries and walls to 100,000, and this command is longer than that needs"))
		}
		if !continues || s.err != nil {
			s.at += len(s.restOfLine())
			return words
		}
		s.skipLine()
	}
}

// flags reads those of a command's flags that state a problem.
func (s *scanner) flags(words []entry) {
	for i := 0; i < len(words); i++ {
		flag, value := strings.Replace(words[i].text, "—", "--", 1), entry{line: words[i].line}
		if !strings.HasPrefix(flag, "-") {
			continue
		}
		flag, attached, isAttached := strings.Cut(flag, "=")
		if len(flag) > 2 && flagKey("-"+flag) != keyNone { // a word processor makes one dash of two
			flag = "-" + flag
		} else if len(flag) > 2 && flag[1] != '-' { // -n8
			flag, attached, isAttached = flag[:2], flag[2:], true
		}
		k := flagKey(flag)
		if k == keyNone {
			s.account.passOver(flag)
			s.fail(refuseMisspelt(flag, value.line))
			continue
		}
		if value.text = strings.Trim(attached, `"'`); !isAttached && i+1 < len(words) {
			i++
			value = words[i]
		}
		if s.draft.set(k, value); k.isList() {
			s.draft.addToList(k, value)
			for ; i+1 < len(words) && startsSquare.MatchString(words[i+1].text); i++ {
				s.draft.addToList(k, words[i+1])
			}
		}
	}
}

func flagKey(flag string) key {
	if k := keyOf(flag); strings.HasPrefix(flag, "--") && k.isRule() || slices.Contains([]string{"--size", "-n", "--moves", "-k", "--start"}, flag) {
		return k
	}
	return keyNone
}
