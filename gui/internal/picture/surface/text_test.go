package surface

import "testing"

func TestFontHasTheSigns(t *testing.T) {
	for _, face := range []*typeface{regular(), bold()} {
		for _, r := range "≈×≤≥÷−→←…·∞⁰¹²³⁴⁵⁶⁷⁸⁹⁻éλж" {
			if face.known(r) != r || len(face.outline(r, 12).segments) == 0 {
				t.Errorf("no %c", r)
			}
		}
		if face.advance('1') != face.advance('0') {
			t.Error("digits differ in width")
		}
	}
}
