package parse

import "strings"

// isEmptyRow reports whether a line holds nothing but separators, the rule
// under a Markdown header, or a code fence.
func isEmptyRow(line string) bool {
	line = strings.TrimLeft(line, " \t")
	return strings.Trim(line, " \t,;|\"-+:=_") == "" ||
		(strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")) && !strings.ContainsAny(line, " =")
}

func startsWithDigit(line string) bool {
	line = strings.TrimLeft(line, " \t\"|-")
	return line != "" && isDigit(line[0])
}

// hasRowOfNumbers reports whether text starts with a digit and has the spaces
// or commas for a whole problem.
func hasRowOfNumbers(text string) bool {
	return startsWithDigit(text) && strings.Count(strings.TrimSpace(text), " ")+strings.Count(text, ",") >= perProblem-1
}

// withoutBullet takes off the mark of a list or a quotation: "- ", "> ", "2) ".
func withoutBullet(line string) string {
	mark, rest, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	switch after := strings.TrimLeft(mark, "0123456789"); {
	case mark == "-", mark == "*", mark == ">", mark == "•":
		return rest
	case after == ")", after == "." && hasRowOfNumbers(rest):
		return rest
	}
	return line
}

// isNumeric reports whether text looks like a number or a size. It need not be
// a good one, but a date or a version is not numeric.
func isNumeric(text string) bool {
	digits, points, slashes := 0, 0, 0
	for i, r := range text {
		switch {
		case '0' <= r && r <= '9':
			digits++
		case r == '.':
			points++
		case r == '/':
			slashes++
		case r == '-' || r == '+':
			if i > 0 && text[i-1]|' ' != 'e' {
				return false
			}
		case digits == 0 || !strings.ContainsRune(",eExX×%_'’ ", r):
			return false
		}
	}
	return digits > 0 && slashes < 2 && points < 2+slashes
}

// isSquareText reports whether text can only be a square: "e2" or "(6,4)".
func isSquareText(text string) bool {
	if !strings.HasPrefix(text, "(") {
		return isChessName(text)
	}
	row, column, ok := cutPair(text)
	return ok && isNumeric(row) && isNumeric(column)
}

// isValue reports whether text looks like a number, a size or a square.
func isValue(text string) bool { return isNumeric(text) || isSquareText(text) }

// delimiterOf returns what separates a line's cells; ' ' stands for any run of
// spaces and tabs. A comma separates unless spaces already do: in
// "3 2 0 0 0,0625" it is a decimal one.
func delimiterOf(line string) byte {
	line = strings.TrimSpace(line)
	var seen [128]int
	quoted, bracketed, gaps := false, false, 0
	for i := range len(line) {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted || c >= 128:
		case c == '(' || c == ')':
			bracketed = c == '('
		case bracketed:
		case c == ' ' && i > 0 && isDigit(line[i-1]) && i+1 < len(line) && line[i+1] != ',':
			gaps++
		default:
			seen[c]++
		}
	}
	switch {
	case seen['|'] > 0:
		return '|'
	case seen[';'] > 1 || seen[';'] == 1 && seen[','] < 2 && gaps < 2:
		return ';'
	case seen['\t'] > 0 && gaps == 0 && !strings.Contains(line, ",\t"), seen['\t'] > 2 && seen['\t'] > seen[',']:
		return '\t'
	case seen[','] > 0 && (gaps < 2 && seen[','] > gaps || seen[','] > 2 && seen[','] > gaps+1):
		return ','
	}
	return ' '
}

// splitRow appends to dst the cells of the row that text starts with, and
// returns the row's length. A cell in quotes may hold delimiters and line ends.
func splitRow(dst []string, text string, delimiter byte) (cells []string, length int) {
	at := 0
	for len(dst) <= maxNumbers {
		for at < len(text) && (text[at] == ' ' || text[at] == '\t' && delimiter != '\t') {
			at++
		}
		start := at
		at += enclosedLength(text[at:])
		for at < len(text) && text[at] != delimiter && text[at] != '\n' && (delimiter != ' ' || text[at] != '\t') {
			at++
		}
		dst = append(dst, bareCell(text[start:at], delimiter))
		if at == len(text) || text[at] == '\n' {
			break
		}
		at++
	}
	return dst, at
}

// enclosedLength measures a cell's opening part in quotes, or a pair in brackets.
func enclosedLength(text string) int {
	const longestPair = len("(2000 , 2000)")
	if strings.HasPrefix(text, "(") {
		line, _, _ := strings.Cut(text[:min(len(text), longestPair)], "\n")
		return strings.IndexByte(line, ')') + 1
	}
	at := 0
	for strings.HasPrefix(text[at:], `"`) { // "" stands for a quote
		end := strings.IndexByte(text[at+1:], '"')
		if end < 0 {
			break
		}
		at += end + 2
	}
	return at
}

// bareCell takes the quotes and Markdown's marks off a cell.
func bareCell(cell string, delimiter byte) string {
	if cell != "" && isDigit(cell[0]) && isDigit(cell[len(cell)-1]) {
		return cell
	}
	if delimiter == ' ' || delimiter == ',' {
		cell = strings.TrimRight(cell, ",; \t")
	}
	return strings.Trim(cell, " \t\"'“”‘’`*$")
}

// trimEmpty drops the empty cells at both ends of a row.
func trimEmpty(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// isStartText reports whether text can only be a start: a square, or a word for one.
func isStartText(text string) bool { return isSquareText(text) || isWordFor(keyStart, text) }
