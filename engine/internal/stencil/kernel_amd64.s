//go:build !purego

// The kernel for AVX2. kernel.go says what each loop does.

#include "go_asm.h"
#include "textflag.h"

// TERM points reg at the cells that offset n leads to, given the address of the
// first cell in SI and of the offsets in DX.
#define TERM(n, reg) \
	MOVQ (8*n)(DX), reg; \
	LEAQ (SI)(reg*8), reg

// ADD_LANES adds the four lanes of Y0 into the lowest.
#define ADD_LANES \
	VEXTRACTF128 $1, Y0, X1; \
	VADDPD       X1, X0, X0; \
	VUNPCKHPD    X0, X0, X1; \
	VADDSD       X1, X0, X0

// func sum8AVX2(dst, src []float64, cell int, offsets []int)
TEXT ·sum8AVX2(SB), NOSPLIT, $0-80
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
	VMOVUPD (R8)(AX*1), Y0
	VADDPD  (R9)(AX*1), Y0, Y0
	VMOVUPD (R10)(AX*1), Y1
	VADDPD  (R11)(AX*1), Y1, Y1
	VMOVUPD (R12)(AX*1), Y2
	VADDPD  (R13)(AX*1), Y2, Y2
	VMOVUPD (BX)(AX*1), Y3
	VADDPD  (DX)(AX*1), Y3, Y3
	VADDPD  Y1, Y0, Y0
	VADDPD  Y3, Y2, Y2
	VADDPD  Y2, Y0, Y0
	VMOVUPD Y0, (DI)(AX*1)

	VMOVUPD 32(R8)(AX*1), Y0
	VADDPD  32(R9)(AX*1), Y0, Y0
	VMOVUPD 32(R10)(AX*1), Y1
	VADDPD  32(R11)(AX*1), Y1, Y1
	VMOVUPD 32(R12)(AX*1), Y2
	VADDPD  32(R13)(AX*1), Y2, Y2
	VMOVUPD 32(BX)(AX*1), Y3
	VADDPD  32(DX)(AX*1), Y3, Y3
	VADDPD  Y1, Y0, Y0
	VADDPD  Y3, Y2, Y2
	VADDPD  Y2, Y0, Y0
	VMOVUPD Y0, 32(DI)(AX*1)

	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// func sum4AVX2(dst, src []float64, cell int, offsets []int)
TEXT ·sum4AVX2(SB), NOSPLIT, $0-80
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
	VMOVUPD (R8)(AX*1), Y0
	VADDPD  (R9)(AX*1), Y0, Y0
	VMOVUPD (R10)(AX*1), Y1
	VADDPD  (R11)(AX*1), Y1, Y1
	VADDPD  Y1, Y0, Y0
	VMOVUPD Y0, (DI)(AX*1)

	VMOVUPD 32(R8)(AX*1), Y0
	VADDPD  32(R9)(AX*1), Y0, Y0
	VMOVUPD 32(R10)(AX*1), Y1
	VADDPD  32(R11)(AX*1), Y1, Y1
	VADDPD  Y1, Y0, Y0
	VMOVUPD Y0, 32(DI)(AX*1)

	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// Y0 holds the sum of the rows one away, and Y1 of the rows two away. Each is
// joined to the next vector of its kind and shifted, in place of four more loads.
//
// func knightAVX2(dst, src []float64, cell int, offsets []int)
TEXT ·knightAVX2(SB), NOSPLIT, $0-80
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

	VMOVUPD (R8)(AX*1), Y0
	VADDPD  (R9)(AX*1), Y0, Y0
	VMOVUPD (R10)(AX*1), Y1
	VADDPD  (R11)(AX*1), Y1, Y1

	PCALIGN $32
loop:
	VMOVUPD    32(R8)(AX*1), Y2
	VADDPD     32(R9)(AX*1), Y2, Y2
	VMOVUPD    32(R10)(AX*1), Y3
	VADDPD     32(R11)(AX*1), Y3, Y3
	VPERM2F128 $0x21, Y2, Y0, Y4
	VPERM2F128 $0x21, Y3, Y1, Y5
	VSHUFPD    $5, Y5, Y1, Y5
	VADDPD     Y0, Y4, Y4
	VADDPD     Y1, Y5, Y5
	VADDPD     Y5, Y4, Y4
	VMOVUPD    Y4, (DI)(AX*1)

	VMOVUPD    64(R8)(AX*1), Y0
	VADDPD     64(R9)(AX*1), Y0, Y0
	VMOVUPD    64(R10)(AX*1), Y1
	VADDPD     64(R11)(AX*1), Y1, Y1
	VPERM2F128 $0x21, Y0, Y2, Y4
	VPERM2F128 $0x21, Y1, Y3, Y5
	VSHUFPD    $5, Y5, Y3, Y5
	VADDPD     Y2, Y4, Y4
	VADDPD     Y3, Y5, Y5
	VADDPD     Y5, Y4, Y4
	VMOVUPD    Y4, 32(DI)(AX*1)

	ADDQ       $64, AX
	CMPQ       AX, CX
	JB         loop
	VZEROUPPER
	RET

// func addAVX2(dst, src []float64)
TEXT ·addAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	SHLQ $3, CX
	XORQ AX, AX

	PCALIGN $32
loop:
	VMOVUPD (DI)(AX*1), Y0
	VADDPD  (SI)(AX*1), Y0, Y0
	VMOVUPD Y0, (DI)(AX*1)
	VMOVUPD 32(DI)(AX*1), Y0
	VADDPD  32(SI)(AX*1), Y0, Y0
	VMOVUPD Y0, 32(DI)(AX*1)
	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      loop
	VZEROUPPER
	RET

// func totalAVX2(cells []float64) float64
TEXT ·totalAVX2(SB), NOSPLIT, $0-32
	MOVQ   cells_base+0(FP), SI
	MOVQ   cells_len+8(FP), CX
	VXORPD X0, X0, X0
	VXORPD X1, X1, X1

	PCALIGN $32
loop:
	VMOVUPD (SI), Y2
	VADDPD  64(SI), Y2, Y2
	VMOVUPD 128(SI), Y3
	VADDPD  192(SI), Y3, Y3
	VADDPD  Y3, Y2, Y2
	VADDPD  Y2, Y0, Y0

	VMOVUPD 32(SI), Y2
	VADDPD  96(SI), Y2, Y2
	VMOVUPD 160(SI), Y3
	VADDPD  224(SI), Y3, Y3
	VADDPD  Y3, Y2, Y2
	VADDPD  Y2, Y1, Y1

	ADDQ    $256, SI
	SUBQ    $const_totalLanes, CX
	JA      loop

	VADDPD    Y1, Y0, Y0
	ADD_LANES
	VMOVSD    X0, ret+24(FP)
	VZEROUPPER
	RET

// func multiplyAVX2(dst []float64, ps []patch)
TEXT ·multiplyAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ ps_base+24(FP), DX
	MOVQ ps_len+32(FP), CX

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (DI)(AX*8), Y2
	VMULPD  patch_factors(DX), Y2, Y2
	VMOVUPD Y2, (DI)(AX*8)
	VMOVUPD 32(DI)(AX*8), Y2
	VMULPD  patch_factors+32(DX), Y2, Y2
	VMOVUPD Y2, 32(DI)(AX*8)
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

// func addProductAVX2(dst, src []float64, ps []patch)
TEXT ·addProductAVX2(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ ps_base+48(FP), DX
	MOVQ ps_len+56(FP), CX

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (SI)(AX*8), Y2
	VMULPD  patch_factors(DX), Y2, Y2
	VADDPD  (DI)(AX*8), Y2, Y2
	VMOVUPD Y2, (DI)(AX*8)
	VMOVUPD 32(SI)(AX*8), Y2
	VMULPD  patch_factors+32(DX), Y2, Y2
	VADDPD  32(DI)(AX*8), Y2, Y2
	VMOVUPD Y2, 32(DI)(AX*8)
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

// func dotAVX2(src []float64, ps []patch) float64
TEXT ·dotAVX2(SB), NOSPLIT, $0-56
	MOVQ   src_base+0(FP), SI
	MOVQ   ps_base+24(FP), DX
	MOVQ   ps_len+32(FP), CX
	VXORPD X0, X0, X0
	VXORPD X1, X1, X1

	PCALIGN $32
loop:
	MOVQ    patch_cell(DX), AX
	VMOVUPD (SI)(AX*8), Y2
	VMULPD  patch_factors(DX), Y2, Y2
	VADDPD  Y2, Y0, Y0
	VMOVUPD 32(SI)(AX*8), Y2
	VMULPD  patch_factors+32(DX), Y2, Y2
	VADDPD  Y2, Y1, Y1
	ADDQ    $patch__size, DX
	DECQ    CX
	JNZ     loop

	VADDPD    Y1, Y0, Y0
	ADD_LANES
	VMOVSD    X0, ret+48(FP)
	VZEROUPPER
	RET

// SCALE turns the sums in y, which began at 2^63 and so have no sign, into the
// new cells for n bytes past DI. Each half of a sum is multiplied on its own.
#define SCALE(y, n) \
	VPSRLQ   $32, y, Y4;  \
	VPMULUDQ Y8, y, y;    \
	VPMULUDQ Y8, Y4, Y4;  \
	VPADDQ   Y10, y, y;   \
	VPSRLQ   $32, y, y;   \
	VPSUBQ   Y11, Y4, Y4; \
	VPADDQ   Y4, y, y;    \
	VPSUBQ   n(DI), y, y

// KNIGHT_ROWS adds the rows one away into a, and those two away into b, for the
// cells n bytes past SI. R10 is the bytes in a row, and R11 their negative.
#define KNIGHT_ROWS(a, b, n) \
	VMOVDQU (n-16)(SI)(R10*1), a;    \
	VPADDQ  (n-16)(SI)(R11*1), a, a; \
	VMOVDQU (n-8)(SI)(R10*2), b;     \
	VPADDQ  (n-8)(SI)(R11*2), b, b

// KNIGHT_SUM finishes the sums in y, which has the rows one away, from the rows
// two away in b and from the next vector of each.
#define KNIGHT_SUM(y, b, nextA, nextB) \
	VPERM2I128 $0x21, nextB, b, Y4; \
	VPADDQ     nextA, y, y;         \
	VPADDQ     b, Y4, Y4;           \
	VPADDQ     Y9, y, y;            \
	VPADDQ     Y4, y, y

// STORE writes y, and notes in Y13 the bits that show a cell past the limit.
#define STORE(y, n) \
	VMOVDQU y, n(DI);  \
	VPADDQ  Y12, y, y; \
	VPOR    y, Y13, Y13

// STORE_SOME is STORE for the lanes that are 0 at n bytes past AX.
#define STORE_SOME(y, n) \
	VMOVDQU   n(AX), Y4;       \
	VPBLENDVB Y4, n(DI), y, y; \
	VMOVDQU   y, n(DI);        \
	VPADDQ    Y12, y, y;       \
	VPANDN    y, Y4, y;        \
	VPOR      y, Y13, Y13

// beyond holds recurLanes words of zeros, and then as many of ones.
#define ONES(n) \
	DATA beyond<>+n(SB)/8, $-1;      \
	DATA beyond<>+(n+8)(SB)/8, $-1;  \
	DATA beyond<>+(n+16)(SB)/8, $-1; \
	DATA beyond<>+(n+24)(SB)/8, $-1

ONES(128)
ONES(160)
ONES(192)
ONES(224)
GLOBL beyond<>(SB), RODATA|NOPTR, $256

// func recurAVX2(dst, src []int64, cell int, step *recurrence) bool
TEXT ·recurAVX2(SB), NOSPLIT, $0-65
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ cell+48(FP), AX
	MOVQ step+56(FP), DX
	LEAQ (SI)(AX*8), SI
	MOVQ recurrence_offsets(DX), R8
	MOVQ (recurrence_offsets+8)(DX), R9
	MOVQ recurrence_knightWidth(DX), R10
	SHLQ $3, R10
	MOVQ R10, R11
	NEGQ R11

	VPBROADCASTQ recurrence_factor(DX), Y8
	VPBROADCASTQ recurrence_limit(DX), Y12
	VPCMPEQQ     Y14, Y14, Y14
	VPSLLQ       $63, Y14, Y9              // where sums begin
	VPSRLQ       $32, Y9, Y10              // a half, for rounding
	VPSLLQ       $31, Y8, Y11              // the factor times 2^63
	VPXOR        Y13, Y13, Y13

	PCALIGN $32
cells:
	TESTQ R10, R10
	JZ    other
	KNIGHT_ROWS(Y0, Y5, 0)
	KNIGHT_ROWS(Y1, Y6, 32)
	KNIGHT_SUM(Y0, Y5, Y1, Y6)
	KNIGHT_ROWS(Y2, Y5, 64)
	KNIGHT_SUM(Y1, Y6, Y2, Y5)
	KNIGHT_ROWS(Y3, Y6, 96)
	KNIGHT_SUM(Y2, Y5, Y3, Y6)
	KNIGHT_ROWS(Y7, Y5, 128)
	KNIGHT_SUM(Y3, Y6, Y7, Y5)
	JMP   scale

other:
	VMOVDQA Y9, Y0
	VMOVDQA Y9, Y1
	VMOVDQA Y9, Y2
	VMOVDQA Y9, Y3
	MOVQ    R9, BX

	PCALIGN $16
leaps:
	MOVQ   -8(R8)(BX*8), AX
	LEAQ   (SI)(AX*8), AX
	VPADDQ (AX), Y0, Y0
	VPADDQ 32(AX), Y1, Y1
	VPADDQ 64(AX), Y2, Y2
	VPADDQ 96(AX), Y3, Y3
	DECQ   BX
	JNZ    leaps

scale:
	SCALE(Y0, 0)
	SCALE(Y1, 32)
	SCALE(Y2, 64)
	SCALE(Y3, 96)
	CMPQ CX, $const_recurLanes
	JBE  last
	STORE(Y0, 0)
	STORE(Y1, 32)
	STORE(Y2, 64)
	STORE(Y3, 96)
	ADDQ $128, SI
	ADDQ $128, DI
	SUBQ $const_recurLanes, CX
	JMP  cells

last:
	LEAQ beyond<>+128(SB), AX
	SHLQ $3, CX
	SUBQ CX, AX
	STORE_SOME(Y0, 0)
	STORE_SOME(Y1, 32)
	STORE_SOME(Y2, 64)
	STORE_SOME(Y3, 96)

	VPADDQ Y12, Y12, Y12
	VPADDQ Y14, Y12, Y12 // the bits that may be set
	VPTEST Y13, Y12
	SETCS  ret+64(FP)
	VZEROUPPER
	RET
