//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ADD adds a pixel's value at CX, times the weights in Y12 and Y13, to its sums.
#define ADD(in, low, high) \
	VBROADCASTSS (in)(CX*4), Y14; \
	VFMADD231PS  Y12, Y14, low;   \
	VFMADD231PS  Y13, Y14, high

// STORE writes a pixel's sums, no lower than Y14, and moves DI on to the next pixel.
#define STORE(low, high) \
	VMAXPS  Y14, low, low;   \
	VMAXPS  Y14, high, high; \
	VMOVUPS low, (DI);       \
	VMOVUPS high, 32(DI);    \
	LEAQ    (DI)(CX*4), DI

#define SLICE 24

// func multiplyPanel(t *tile)
TEXT ·multiplyPanel(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	MOVQ (tile_in+0*SLICE)(AX), R8
	MOVQ (tile_in+1*SLICE)(AX), R9
	MOVQ (tile_in+2*SLICE)(AX), R10
	MOVQ (tile_in+3*SLICE)(AX), R11
	MOVQ (tile_in+4*SLICE)(AX), R12
	MOVQ (tile_in+5*SLICE)(AX), R13

	MOVQ    tile_biases(AX), SI
	VMOVUPS (SI), Y0
	VMOVUPS 32(SI), Y1
	VMOVAPS Y0, Y2
	VMOVAPS Y1, Y3
	VMOVAPS Y0, Y4
	VMOVAPS Y1, Y5
	VMOVAPS Y0, Y6
	VMOVAPS Y1, Y7
	VMOVAPS Y0, Y8
	VMOVAPS Y1, Y9
	VMOVAPS Y0, Y10
	VMOVAPS Y1, Y11

	MOVQ (tile_weights+weights_halves)(AX), SI
	MOVQ tile_rows(AX), BX
	XORQ DI, DI               // where the row starts

row:
	MOVQ DI, CX
	MOVQ tile_run(AX), DX
	ADDQ DI, DX           // where it ends

value:
	VCVTPH2PS (SI), Y12
	VCVTPH2PS 16(SI), Y13
	ADD(R8, Y0, Y1)
	ADD(R9, Y2, Y3)
	ADD(R10, Y4, Y5)
	ADD(R11, Y6, Y7)
	ADD(R12, Y8, Y9)
	ADD(R13, Y10, Y11)
	ADDQ    $32, SI
	INCQ    CX
	CMPQ    CX, DX
	JLT     value

	ADDQ tile_inStride(AX), DI
	DECQ BX
	JNZ  row

	MOVQ         tile_out(AX), DI
	MOVQ         tile_outStride(AX), CX
	VBROADCASTSS tile_floor(AX), Y14
	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	STORE(Y8, Y9)
	STORE(Y10, Y11)
	VZEROUPPER
	RET
