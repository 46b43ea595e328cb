//go:build !purego

package stencil

import "golang.org/x/sys/cpu"

func vectorKernels() []*Kernel {
	var kernels []*Kernel
	if cpu.X86.HasAVX512F {
		kernels = append(kernels, &Kernel{
			"AVX-512", sum8AVX512, sum4AVX512, knightAVX512, addAVX512,
			totalAVX512, multiplyAVX512, addProductAVX512, dotAVX512,
		})
	}
	if cpu.X86.HasAVX2 {
		kernels = append(kernels, &Kernel{
			"AVX2", sum8AVX2, sum4AVX2, knightAVX2, addAVX2,
			totalAVX2, multiplyAVX2, addProductAVX2, dotAVX2,
		})
	}
	return kernels
}

func sum8AVX2(dst, src []float64, cell int, offsets []int)
func sum4AVX2(dst, src []float64, cell int, offsets []int)
func knightAVX2(dst, src []float64, cell int, offsets []int)
func addAVX2(dst, src []float64)
func totalAVX2(cells []float64) float64
func multiplyAVX2(dst []float64, ps []patch)
func addProductAVX2(dst, src []float64, ps []patch)
func dotAVX2(src []float64, ps []patch) float64

func sum8AVX512(dst, src []float64, cell int, offsets []int)
func sum4AVX512(dst, src []float64, cell int, offsets []int)
func knightAVX512(dst, src []float64, cell int, offsets []int)
func addAVX512(dst, src []float64)
func totalAVX512(cells []float64) float64
func multiplyAVX512(dst []float64, ps []patch)
func addProductAVX512(dst, src []float64, ps []patch)
func dotAVX512(src []float64, ps []patch) float64
