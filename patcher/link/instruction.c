// An instruction is prefixes, an opcode, perhaps a ModRM operand, and perhaps an immediate.
#include "patcher/link/instruction.h"

// What follows each opcode, sixteen opcodes to a row:
//   -  nothing                    m  ModRM                 j  a distance to jump or call
//   b  one byte                   B  ModRM and one byte    t  B for `test`, and otherwise m
//   w  two bytes                  a  an address            T  Z for `test`, and otherwise m
//   z  four bytes, or two         Z  ModRM and z           p  it is a prefix
//   v  z, or eight with REX.W     .  unknown here
static const char one_byte_forms[16][17] = {
    "mmmmbz--mmmmbz-.", // 00
    "mmmmbz--mmmmbz--", // 10
    "mmmmbzp-mmmmbzp-", // 20
    "mmmmbzp-mmmmbzp-", // 30
    "----------------", // 40
    "----------------", // 50
    "--.mppp.zZbB----", // 60
    "jjjjjjjjjjjjjjjj", // 70
    "BZ.Bmmmmmmmmmmm.", // 80
    "----------.-----", // 90
    "aaaa----bz------", // a0
    "bbbbbbbbvvvvvvvv", // b0
    "BBw-..BZ.-w--b.-", // c0
    "mmmm...-mmmmmmmm", // d0
    "jjjj....jj.j....", // e0
    "p.pp--tT------mm", // f0
};

// The same for the opcodes that follow 0f.
static const char two_byte_forms[16][17] = {
    "...........-.m..", // 00
    "mmmmmmmmmmmmmmmm", // 10
    "........mmmmmmmm", // 20
    ".-..............", // 30
    "mmmmmmmmmmmmmmmm", // 40
    "mmmmmmmmmmmmmmmm", // 50
    "mmmmmmmmmmmmmmmm", // 60
    "BBBBmmm-....mmmm", // 70
    "jjjjjjjjjjjjjjjj", // 80
    "mmmmmmmmmmmmmmmm", // 90
    "---mBm..--.mBmmm", // a0
    "mm.m..mm..Bmmmmm", // b0
    "mmBmBBBm--------", // c0
    "mmmmmmmmmmmmmmmm", // d0
    "mmmmmmmmmmmmmmmm", // e0
    "mmmmmmmmmmmmmmm.", // f0
};

enum { PREFIX_16_BITS = 0x66, PREFIX_REX = 0x40, REX_64_BITS = 8, OP_ESCAPE = 0x0f };

typedef struct {
    char form;
    size_t size;  // With its prefixes.
    size_t width; // Of its operands, in bytes.
} Opcode;

static char form_of(const char forms[16][17], uint8_t opcode) {
    return forms[opcode >> 4][opcode & 15];
}

static Opcode read_opcode(Bytes code, bool is_x64) {
    size_t at = 0;
    size_t width = 4;
    for (; form_of(one_byte_forms, bytes_u8(code, at)) == 'p'; at++) {
        width = bytes_u8(code, at) == PREFIX_16_BITS ? 2 : width;
    }
    if (is_x64 && (bytes_u8(code, at) & 0xf0) == PREFIX_REX) {
        width = bytes_u8(code, at) & REX_64_BITS ? 8 : width;
        at++;
    }
    return bytes_u8(code, at) == OP_ESCAPE
               ? (Opcode){form_of(two_byte_forms, bytes_u8(code, at + 1)), at + 2, width}
               : (Opcode){form_of(one_byte_forms, bytes_u8(code, at)), at + 1, width};
}

static bool has_modrm(char form) {
    return form == 'm' || form == 'B' || form == 'Z' || form == 't' || form == 'T';
}

// ModRM is a mode in two bits, a register in three and a base in three. Base 4 means that a second
// byte has the base, and base 5 in mode 0 that there is only a displacement.
static size_t modrm_size(Bytes operand) {
    unsigned mode = bytes_u8(operand, 0) >> 6;
    size_t size = mode != 3 && (bytes_u8(operand, 0) & 7) == 4 ? 2 : 1;
    unsigned base = bytes_u8(operand, size - 1) & 7;
    if (mode == 2 || (mode == 0 && base == 5)) {
        return size + 4;
    }
    return mode == 1 ? size + 1 : size;
}

static size_t immediate_size(Opcode opcode, uint8_t modrm, bool is_x64) {
    size_t word = opcode.width == 2 ? 2 : 4;
    bool is_test = (modrm & 0x30) == 0;
    switch (opcode.form) {
    case 'b':
    case 'B':
        return 1;
    case 'w':
        return 2;
    case 'z':
    case 'Z':
        return word;
    case 'v':
        return opcode.width;
    case 'a':
        return is_x64 ? 8 : 4;
    case 't':
        return is_test ? 1 : 0;
    case 'T':
        return is_test ? word : 0;
    default:
        return 0;
    }
}

Instruction instruction_at(Bytes code, bool is_x64) {
    Opcode opcode = read_opcode(code, is_x64);
    if (opcode.form == 'j') {
        return (Instruction){INSTRUCTION_BRANCH, 0};
    }
    if (opcode.form == '.' || opcode.form == 'p') {
        return (Instruction){INSTRUCTION_UNKNOWN, 0};
    }
    Bytes operand = bytes_from(code, opcode.size);
    uint8_t modrm = bytes_u8(operand, 0);
    if (is_x64 && has_modrm(opcode.form) && (modrm & 0xc7) == 5) {
        return (Instruction){INSTRUCTION_RIP_RELATIVE, 0};
    }
    size_t size = opcode.size + (has_modrm(opcode.form) ? modrm_size(operand) : 0);
    return (Instruction){INSTRUCTION_MOVABLE, size + immediate_size(opcode, modrm, is_x64)};
}
