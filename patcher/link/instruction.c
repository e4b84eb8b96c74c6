// An instruction is prefixes, an opcode, perhaps a ModRM operand, and perhaps an immediate.
#include "patcher/link/instruction.h"

#include <string.h>

// What follows each opcode, sixteen opcodes to a row:
//   -  nothing                    m  ModRM                 j  a distance of one byte
//   b  one byte                   B  ModRM and one byte    J  a distance of four bytes
//   w  two bytes                  a  an address            t  B for `test`, and otherwise m
//   e  three bytes                Z  ModRM and z           T  Z for `test`, and otherwise m
//   z  four bytes, or two         p  it is a prefix        .  unknown here
//   v  z, or eight with REX.W
static const char one_byte_forms[16][17] = {
    "mmmmbz--mmmmbz-.", // 00
    "mmmmbz--mmmmbz--", // 10
    "mmmmbzp-mmmmbzp-", // 20
    "mmmmbzp-mmmmbzp-", // 30
    "----------------", // 40
    "----------------", // 50
    "--mmppp.zZbB----", // 60
    "jjjjjjjjjjjjjjjj", // 70
    "BZ.Bmmmmmmmmmmmm", // 80
    "----------.-----", // 90
    "aaaa----bz------", // a0
    "bbbbbbbbvvvvvvvv", // b0
    "BBw-mmBZe-..-b..", // c0
    "mmmmbb.-mmmmmmmm", // d0
    "jjjjbbbbJJ.j----", // e0
    "p.pp--tT------mm", // f0
};

// The same for the opcodes that follow 0f.
static const char two_byte_forms[16][17] = {
    "mmmm.-.....-.m..", // 00
    "mmmmmmmmmmmmmmmm", // 10
    "........mmmmmmmm", // 20
    "----............", // 30
    "mmmmmmmmmmmmmmmm", // 40
    "mmmmmmmmmmmmmmmm", // 50
    "mmmmmmmmmmmmmmmm", // 60
    "BBBBmmm-....mmmm", // 70
    "JJJJJJJJJJJJJJJJ", // 80
    "mmmmmmmmmmmmmmmm", // 90
    "---mBm..--.mBmmm", // a0
    "mmmmmmmmm.Bmmmmm", // b0
    "mmBmBBBm--------", // c0
    "mmmmmmmmmmmmmmmm", // d0
    "mmmmmmmmmmmmmmmm", // e0
    "mmmmmmmmmmmmmmm.", // f0
};

enum { PREFIX_16_BITS = 0x66, PREFIX_REX = 0x40, REX_64_BITS = 8, LONGEST = 15 };
enum { OP_ESCAPE = 0x0f, OP_EVEX = 0x62, OP_VEX_3 = 0xc4, OP_VEX_2 = 0xc5 };
enum { OP_RETURN_POPPING = 0xc2, OP_RETURN = 0xc3, OP_HALT = 0xf4 };
enum { OP_POP = 0x8f, OP_MOVE = 0xc7, OP_GROUP_5 = 0xff, OP_UNDEFINED = 0x0b };

enum { CALL_NEAR = 2, JUMP_NEAR = 4, JUMP_FAR = 5 }; // The register field, within group 5.

// The opcode maps. VEX and EVEX prefixes give one by this number; others by escape bytes.
typedef enum { MAP_PLAIN, MAP_0F, MAP_0F_38, MAP_0F_3A } Map;

typedef struct {
    unsigned map;
    uint8_t value;
    size_t size;  // With its prefixes.
    size_t width; // Of its operands, in bytes.
} Opcode;

// ModRM is a mode in two bits, a register in three and a base in three.
static unsigned mode_of(uint8_t modrm) {
    return modrm >> 6;
}

static unsigned register_of(uint8_t modrm) {
    return modrm >> 3 & 7;
}

// Base 5 in mode 0 means no base: an address on x86, and a distance on x64.
static bool has_no_base(uint8_t modrm) {
    return (modrm & 0xc7) == 5;
}

// Base 4 means that a second byte has the base.
static size_t modrm_size(Bytes operand) {
    unsigned mode = mode_of(bytes_u8(operand, 0));
    size_t size = mode != 3 && (bytes_u8(operand, 0) & 7) == 4 ? 2 : 1;
    unsigned base = bytes_u8(operand, size - 1) & 7;
    if (mode == 2 || (mode == 0 && base == 5)) {
        return size + 4;
    }
    return mode == 1 ? size + 1 : size;
}

// Reads what stands between the prefixes and the opcode, and returns its size.
static size_t read_map(Bytes code, bool is_x64, unsigned *map) {
    uint8_t first = bytes_u8(code, 0);
    uint8_t second = bytes_u8(code, 1);
    // On x86 the vector prefixes are old opcodes, with a register where those need memory.
    bool may_be_vector = is_x64 || mode_of(second) == 3;
    if (first == OP_ESCAPE && (second == 0x38 || second == 0x3a)) {
        *map = second == 0x38 ? MAP_0F_38 : MAP_0F_3A;
        return 2;
    }
    if (first == OP_ESCAPE || (may_be_vector && first == OP_VEX_2)) {
        *map = MAP_0F;
        return first == OP_ESCAPE ? 1 : 2;
    }
    if (may_be_vector && (first == OP_VEX_3 || first == OP_EVEX)) {
        *map = second & (first == OP_VEX_3 ? 31 : 7);
        if (*map == MAP_PLAIN) {
            *map = UINT8_MAX; // A vector prefix cannot name the plain map, so this one is unknown.
        }
        return first == OP_VEX_3 ? 3 : 4;
    }
    *map = MAP_PLAIN;
    return 0;
}

static char form_in(const char forms[16][17], uint8_t opcode) {
    return forms[opcode >> 4][opcode & 15];
}

static Opcode read_opcode(Bytes code, bool is_x64) {
    Opcode opcode = {.width = 4};
    size_t at = 0;
    for (; at < LONGEST && form_in(one_byte_forms, bytes_u8(code, at)) == 'p'; at++) {
        if (bytes_u8(code, at) == PREFIX_16_BITS) {
            opcode.width = 2;
        }
    }
    if (is_x64 && (bytes_u8(code, at) & 0xf0) == PREFIX_REX) {
        if (bytes_u8(code, at) & REX_64_BITS) {
            opcode.width = 8;
        }
        at++;
    }
    at += read_map(bytes_from(code, at), is_x64, &opcode.map);
    opcode.value = bytes_u8(code, at);
    opcode.size = at + 1;
    return opcode;
}

static char form_of(Opcode opcode, uint8_t modrm, bool is_x64) {
    static const uint8_t gone_on_x64[] = {0x06, 0x07, 0x0e, 0x16, 0x17, 0x1e, 0x1f, 0x27,
                                          0x2f, 0x37, 0x3f, 0x60, 0x61, 0xd4, 0xd5};
    switch (opcode.map) {
    case MAP_PLAIN:
        break;
    case MAP_0F:
        return form_in(two_byte_forms, opcode.value);
    case MAP_0F_38:
        return 'm';
    case MAP_0F_3A:
        return 'B';
    default:
        return '.';
    }
    // With another register field these two start quite different instructions.
    bool is_other = (opcode.value == OP_POP || opcode.value == OP_MOVE) && register_of(modrm);
    bool is_gone = is_x64 && (memchr(gone_on_x64, opcode.value, sizeof gone_on_x64) ||
                              (opcode.value & 0xf0) == PREFIX_REX);
    if (is_other || is_gone) {
        return '.';
    }
    return form_in(one_byte_forms, opcode.value);
}

static bool has_modrm(char form) {
    return form == 'm' || form == 'B' || form == 'Z' || form == 't' || form == 'T';
}

static size_t immediate_size(char form, size_t width, uint8_t modrm, bool is_x64) {
    size_t word = width == 2 ? 2 : 4;
    bool is_test = register_of(modrm) < 2;
    switch (form) {
    case 'b':
    case 'B':
    case 'j':
        return 1;
    case 'w':
        return 2;
    case 'e':
        return 3;
    case 'J':
        return 4;
    case 'z':
    case 'Z':
        return word;
    case 'v':
        return width;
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

static InstructionKind kind_of(Opcode opcode, char form, uint8_t modrm) {
    InstructionKind usual = form == 'j' || form == 'J' ? INSTRUCTION_BRANCH : INSTRUCTION_PLAIN;
    if (opcode.map != MAP_PLAIN) {
        return opcode.map == MAP_0F && opcode.value == OP_UNDEFINED ? INSTRUCTION_EXIT : usual;
    }
    switch (opcode.value) {
    case OP_CALL:
        return INSTRUCTION_CALL;
    case OP_JUMP:
    case OP_JUMP_SHORT:
        return INSTRUCTION_JUMP;
    case OP_RETURN:
    case OP_RETURN_POPPING:
        return INSTRUCTION_RETURN;
    case OP_BREAK:
    case OP_HALT:
        return INSTRUCTION_EXIT;
    case OP_GROUP_5:
        if (register_of(modrm) == JUMP_NEAR || register_of(modrm) == JUMP_FAR) {
            return has_no_base(modrm) ? INSTRUCTION_EXIT : INSTRUCTION_SWITCH;
        }
        return usual;
    default:
        return usual;
    }
}

static void read_distance(Instruction *instruction, Bytes code, size_t at, size_t size) {
    int64_t sign = size == 1 ? 0x80 : 0x80000000;
    instruction->distance_at = at;
    instruction->distance_size = size;
    instruction->distance = ((int64_t)bytes_number(code, at, size) ^ sign) - sign;
}

Instruction instruction_at(Bytes code, bool is_x64) {
    Opcode opcode = read_opcode(code, is_x64);
    Bytes operand = bytes_from(code, opcode.size);
    uint8_t modrm = bytes_u8(operand, 0);
    char form = form_of(opcode, modrm, is_x64);
    // Processors disagree about a distance of 16 bits.
    if (form == '.' || form == 'p' || ((form == 'j' || form == 'J') && opcode.width == 2)) {
        return (Instruction){.kind = INSTRUCTION_UNKNOWN};
    }
    size_t immediate = immediate_size(form, opcode.width, modrm, is_x64);
    Instruction instruction = {
        .kind = kind_of(opcode, form, modrm),
        .is_call = opcode.map == MAP_PLAIN &&
                   (opcode.value == OP_CALL ||
                    (opcode.value == OP_GROUP_5 && register_of(modrm) == CALL_NEAR)),
        .is_rip_relative = is_x64 && has_modrm(form) && has_no_base(modrm),
        .size = opcode.size + (has_modrm(form) ? modrm_size(operand) : 0) + immediate,
    };
    if (form == 'j' || form == 'J') {
        read_distance(&instruction, code, opcode.size, immediate);
    } else if (instruction.is_rip_relative) {
        read_distance(&instruction, code, opcode.size + 1, 4);
    } else if (instruction.kind == INSTRUCTION_RETURN && immediate) {
        instruction.popped = bytes_u16(operand, 0);
    }
    return instruction;
}

bool runs_on(Instruction instruction) {
    return instruction.kind == INSTRUCTION_PLAIN || instruction.kind == INSTRUCTION_CALL ||
           instruction.kind == INSTRUCTION_BRANCH;
}
