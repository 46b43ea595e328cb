package notation

import "strconv"

// Power writes a power with a raised exponent: "8¹⁰⁰".
func Power(base, exponent int) string {
	text := []rune(strconv.Itoa(base))
	for _, digit := range strconv.Itoa(exponent) {
		text = append(text, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return string(text)
}
