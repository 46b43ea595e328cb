//go:build !linux

package main

import "os"

// peakMB returns 0: peak memory is measured on Linux alone.
func peakMB(*os.ProcessState) float64 { return 0 }
