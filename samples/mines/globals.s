# The game's published variables. Their addresses are released, so they are laid out by hand, and
# linked first.
.macro global name, offset, size=4
.org \offset
.globl _\name
_\name: .space \size
.endm

.bss
global seconds, 0x30
global opened, 0x38
global mines_left, 0x3c
global mines, 0x40
global height, 0x44
global width, 0x48
global board, 0x60, 864
