package assets

import "strings"

// Help returns a page of the built-in explanation, by its name in help/.
func Help(page string) string { return strings.TrimSpace(string(builtIn("help/" + page + ".txt"))) }
