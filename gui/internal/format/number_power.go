package format

import (
	"strconv"
	"strings"
)

// Power writes a power with a raised exponent: "8¹⁰⁰".
func Power(base, exponent int) string {
	return strconv.Itoa(base) + strings.Map(func(r rune) rune {
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")[strings.IndexRune("0123456789-", r)]
	}, strconv.Itoa(exponent))
}
