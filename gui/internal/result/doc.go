// Package result holds what was computed: a frame with its exact twin, and the
// answers to one problem or many, with the limits on asking for them.
package result
