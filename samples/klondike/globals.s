# Room for the globals that patches publish, and after them the data cave. This section is linked
# at a fixed address, so that the globals stay where they are as the game changes.
.section .globals, "bw"
.globl _room_for_patches
_room_for_patches: .space 1024
