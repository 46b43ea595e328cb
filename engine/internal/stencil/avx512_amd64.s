//go:build !purego

#include "kernel_amd64.h"

// func sum8AVX512(dst, src []float64, cell int, offsets []int)
TEXT ·sum8AVX512(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ cell+48(FP), AX
	MOVQ offsets_base+56(FP), DX
	LEAQ (SI)(AX*8), SI
	TERM(0, R8)
	TERM(1, R9)
	TERM(2, R10)
	TERM(3, R11)
	TERM(4, R12)
	TERM(5, R13)
	TERM(6, BX)
	TERM(7, DX)
	SHLQ $3, CX
	XORQ AX, AX

	PCALIGN $32
loop:
	VMOVUPD (R8)(AX*1), Z0
	VADDPD  (R9)(AX*1), Z0, Z0
	VMOVUPD (R10)(AX*1), Z1
	VADDPD  (R11)(AX*1), Z1, Z1
	VMOVUPD (R12)(AX*1), Z2
	VADDPD  (R13)(AX*1), Z2, Z2
	VMOVUPD (BX)(AX*1), Z3
	VADDPD  (DX)(AX*1), Z3, Z3
	VADDPD  Z1, Z0, Z0
	VADDPD  Z3, Z2, Z2
	VADDPD  Z2, Z0, Z0
	VMOVUPD Z0, (DI)(AX*1)

	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// func sum4AVX512(dst, src []float64, cell int, offsets []int)
TEXT ·sum4AVX512(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ cell+48(FP), AX
	MOVQ offsets_base+56(FP), DX
	LEAQ (SI)(AX*8), SI
	TERM(0, R8)
	TERM(1, R9)
	TERM(2, R10)
	TERM(3, R11)
	SHLQ $3, CX
	XORQ AX, AX

	PCALIGN $32
loop:
	VMOVUPD (R8)(AX*1), Z0
	VADDPD  (R9)(AX*1), Z0, Z0
	VMOVUPD (R10)(AX*1), Z1
	VADDPD  (R11)(AX*1), Z1, Z1
	VADDPD  Z1, Z0, Z0
	VMOVUPD Z0, (DI)(AX*1)

	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// Z0 holds the sum of the rows one away, and Z1 of the rows two away. Each is
// joined to the next vector of its kind and shifted, in place of four more loads.
//
// func knightAVX512(dst, src []float64, cell int, offsets []int)
TEXT ·knightAVX512(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ cell+48(FP), AX
	MOVQ offsets_base+56(FP), DX
	LEAQ (SI)(AX*8), SI
	TERM(0, R8)
	TERM(1, R9)
	TERM(4, R10)
	TERM(5, R11)
	SHLQ $3, CX
	XORQ AX, AX

	VMOVUPD (R8)(AX*1), Z0
	VADDPD  (R9)(AX*1), Z0, Z0
	VMOVUPD (R10)(AX*1), Z1
	VADDPD  (R11)(AX*1), Z1, Z1

	PCALIGN $32
loop:
	VMOVUPD 64(R8)(AX*1), Z2
	VADDPD  64(R9)(AX*1), Z2, Z2
	VMOVUPD 64(R10)(AX*1), Z3
	VADDPD  64(R11)(AX*1), Z3, Z3
	VALIGNQ $2, Z0, Z2, Z4
	VALIGNQ $1, Z1, Z3, Z5
	VADDPD  Z0, Z4, Z4
	VADDPD  Z1, Z5, Z5
	VADDPD  Z5, Z4, Z4
	VMOVUPD Z4, (DI)(AX*1)
	VMOVAPD Z2, Z0
	VMOVAPD Z3, Z1

	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// func addAVX512(dst, src []float64)
TEXT ·addAVX512(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	SHLQ $3, CX
	XORQ AX, AX

	PCALIGN $32
loop:
	VMOVUPD (DI)(AX*1), Z0
	VADDPD  (SI)(AX*1), Z0, Z0
	VMOVUPD Z0, (DI)(AX*1)
	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// func totalAVX512(cells []float64) float64
TEXT ·totalAVX512(SB), NOSPLIT, $0-32
	MOVQ   cells_base+0(FP), SI
	MOVQ   cells_len+8(FP), CX
	VXORPD X0, X0, X0

	PCALIGN $32
loop:
	VMOVUPD (SI), Z2
	VADDPD  64(SI), Z2, Z2
	VMOVUPD 128(SI), Z3
	VADDPD  192(SI), Z3, Z3
	VADDPD  Z3, Z2, Z2
	VADDPD  Z2, Z0, Z0

	ADDQ    $256, SI
	SUBQ    $const_totalLanes, CX
	JA      loop

	VEXTRACTF64X4 $1, Z0, Y1
	VADDPD        Y1, Y0, Y0
	ADD_LANES
	VMOVSD        X0, ret+24(FP)
	VZEROUPPER
	RET

// func multiplyAVX512(dst []float64, ps []patch)
TEXT ·multiplyAVX512(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ ps_base+24(FP), DX
	MOVQ ps_len+32(FP), CX

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (DI)(AX*8), Z2
	VMULPD  patch_factors(DX), Z2, Z2
	VMOVUPD Z2, (DI)(AX*8)
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

// func addProductAVX512(dst, src []float64, ps []patch)
TEXT ·addProductAVX512(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ ps_base+48(FP), DX
	MOVQ ps_len+56(FP), CX

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (SI)(AX*8), Z2
	VMULPD  patch_factors(DX), Z2, Z2
	VADDPD  (DI)(AX*8), Z2, Z2
	VMOVUPD Z2, (DI)(AX*8)
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

// func dotAVX512(src []float64, ps []patch) float64
TEXT ·dotAVX512(SB), NOSPLIT, $0-56
	MOVQ   src_base+0(FP), SI
	MOVQ   ps_base+24(FP), DX
	MOVQ   ps_len+32(FP), CX
	VXORPD X0, X0, X0

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (SI)(AX*8), Z2
	VMULPD  patch_factors(DX), Z2, Z2
	VADDPD  Z2, Z0, Z0
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop

	VEXTRACTF64X4 $1, Z0, Y1
	VADDPD        Y1, Y0, Y0
	ADD_LANES
	VMOVSD        X0, ret+48(FP)
	VZEROUPPER
	RET
