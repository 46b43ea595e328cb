//go:build !amd64 || purego

package stencil

func vectorKernels() []*Kernel { return nil }
