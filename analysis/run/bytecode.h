/* A netlist as instructions over one array of cells, which holds all that changes in a run.
 *
 * Functions are never recursive, so their locals and return addresses have fixed cells too. The nodes are
 * numbered by their place in the schedule. A bit set holds those that are active and have not run yet, and
 * control always moves to the first of them, so that a tick costs what is active. */
#ifndef TICKWISE_RUN_BYTECODE_H
#define TICKWISE_RUN_BYTECODE_H

#include "analysis/base/map.h"
#include "analysis/run/cell.h"
#include "analysis/run/fault.h"
#include "analysis/run/slice.h"

/* Operands are cells, but for those in capitals, which are numbers. A jump's target is always C. */
typedef enum {
    DO_MOVE,  /* a = b */
    DO_LOAD,  /* a = the cell numbered B + c */
    DO_STORE, /* the cell numbered A + c = b */
    DO_CLEAR, /* B cells from a */
    DO_CHECK, /* a must be an index below B */

    DO_TO_BOOL, /* a = b, converted from an int */
    DO_TO_FLOAT,
    DO_TO_SINGLE, /* from a float */
    DO_TO_INT,    /* from a float */

    DO_ADD, /* a = b op c, on ints */
    DO_SUBTRACT,
    DO_MULTIPLY,
    DO_DIVIDE,
    DO_MODULO,
    DO_MIN,
    DO_MAX,
    DO_BIT_OR,
    DO_BIT_XOR,
    DO_BIT_AND,
    DO_SHIFT_LEFT,
    DO_SHIFT_RIGHT,
    DO_SHIFT_RIGHT_UNSIGNED,
    DO_FLOAT_ADD,
    DO_FLOAT_SUBTRACT,
    DO_FLOAT_MULTIPLY,
    DO_FLOAT_DIVIDE,
    DO_FLOAT_MODULO,
    DO_FLOAT_MIN,
    DO_FLOAT_MAX,

    DO_JUMP,
    DO_IF_EQUAL, /* jumps if the truth of `a op b` is `sense` */
    DO_IF_LESS,
    DO_IF_FLOAT_EQUAL,
    DO_IF_FLOAT_LESS,
    DO_IF_FLOAT_LESS_EQUAL,
    DO_IF_STRING_EQUAL,
    DO_SWITCH, /* skips a instructions, but at most B */
    DO_CALL,   /* keeps the return address in a */
    DO_RETURN, /* to a */

    DO_ACTIVATE,        /* the later node A */
    DO_ACTIVATE_BEHIND, /* the node A, for the next round of a loop */
    DO_GO,              /* activates the later node A, which starts at C, and goes on as DO_NEXT */
    DO_NEXT,            /* goes to the first active node, or else ends the tick */
    DO_REWIND,          /* looks for active nodes from A on again */

    DO_ROUND, /* a loop goes round once more */
    DO_SPEND, /* counts work that is worth A rounds */
    DO_RANDOM,
    DO_SEED,
    DO_PRINT, /* a, of the type B */
    DO_MARK,  /* the element A */
    DO_STOP   /* with the fault of its site */
} Opcode;

typedef struct {
    uint8_t opcode; /* Opcode */
    bool sense;
    uint32_t a, b, c;
} Instruction;

typedef struct {
    uint32_t address;
    Site site;
} Hazard;

typedef struct {
    uint32_t cell;
    Cell value;
} Constant;

typedef struct {
    Vec(Instruction) code;
    uint32_t reset_address, tick_address;
    uint32_t node_count;    /* the places in the schedule, and the ends of loops between them */
    uint32_t *node_address; /* of each of these */
    Vec(Hazard) hazards;    /* the instructions that can stop a run */

    uint32_t cell_count; /* LIMIT_RUN_CELLS if the program is too large to run */
    Vec(Constant) constants;
    Map first_cells; /* of variables */

    Vec(Scalar) compared; /* the constants that the program compares something with */
    bool needs_host;
} Bytecode;

const Bytecode *bytecode_compile(Arena *arena, const Netlist *netlist);

Slice bytecode_var(const Bytecode *bytecode, const NetVar *var);

#endif
