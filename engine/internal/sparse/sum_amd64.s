//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// KAHAN adds the terms at R10, times the weight, to the sums at R8, whose excess
// is at R9. AX is the index in all three.
#define KAHAN(MOVE, MULTIPLY, ADD, SUBTRACT, weight, term, old, sum) \
	MULTIPLY (R10)(AX*8), weight, term; \
	SUBTRACT (R9)(AX*8), term, term; \
	MOVE     (R8)(AX*8), old; \
	ADD      term, old, sum; \
	MOVE     sum, (R8)(AX*8); \
	SUBTRACT old, sum, sum; \
	SUBTRACT term, sum, sum; \
	MOVE     sum, (R9)(AX*8)

// func addStretchesAVX2(sums, excess, src []float64, stretches []stretch)
TEXT ·addStretchesAVX2(SB), NOSPLIT, $0-96
	MOVQ sums_base+0(FP), DI
	MOVQ excess_base+24(FP), DX
	MOVQ src_base+48(FP), SI
	MOVQ stretches_base+72(FP), BX
	MOVQ stretches_len+80(FP), R11

next:
	DECQ         R11
	JL           done
	MOVLQSX      stretch_from(BX), AX
	LEAQ         (SI)(AX*8), R10
	MOVWQZX      stretch_to(BX), AX
	LEAQ         (DI)(AX*8), R8
	LEAQ         (DX)(AX*8), R9
	MOVWQZX      stretch_length(BX), CX
	VBROADCASTSD stretch_weight(BX), Y0
	ADDQ         $stretch__size, BX
	XORQ         AX, AX
	MOVQ         CX, R12
	ANDQ         $~3, R12
	JZ           ones

	PCALIGN $32
fours:
	KAHAN(VMOVUPD, VMULPD, VADDPD, VSUBPD, Y0, Y1, Y2, Y3)
	ADDQ $4, AX
	CMPQ AX, R12
	JL   fours
	CMPQ AX, CX
	JGE  next

ones:
	KAHAN(VMOVSD, VMULSD, VADDSD, VSUBSD, X0, X1, X2, X3)
	INCQ AX
	CMPQ AX, CX
	JL   ones
	JMP  next

done:
	VZEROUPPER
	RET
