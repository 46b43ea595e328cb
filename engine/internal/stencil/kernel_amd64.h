// What the AVX2 and AVX-512 kernels share. kernel.go says what each one does.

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
