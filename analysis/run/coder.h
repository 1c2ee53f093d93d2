/* What the files that make bytecode share. */
#ifndef TICKWISE_RUN_CODER_H
#define TICKWISE_RUN_CODER_H

#include "analysis/run/bytecode.h"

typedef uint32_t Label;

typedef struct {
    Label entry;
    uint32_t return_address, result; /* cells */
    uint32_t first_local, local_size;
} Routine;

typedef struct {
    Arena *arena;
    Bytecode *bytecode;
    Indices label_addresses; /* NO_INDEX until the label is placed */
    Indices jumps;           /* the instructions whose `c` is still a label */
    uint32_t last_label;     /* its address */
    Map constants;
    Map routines; /* of functions */
    Map labels;   /* of a function and a number */
    /* Temporaries last for one statement. Each function has its own, since its caller's are in use. */
    Indices temporaries;
    uint32_t temporaries_used;
    const NetFunction *function; /* being compiled, or NULL */
} Coder;

typedef struct {
    uint32_t cell;
    Type type; /* TYPE_BOOL only if the value fits a char */
} Operand;

typedef struct {
    Slice slice;
    uint32_t shift; /* the cell that holds a further offset, or NO_INDEX */
} Place;

/* ---- coder.c ---- */

uint32_t coder_cells(Coder *coder, uint32_t count);
void coder_place_var(Coder *coder, const NetVar *var);
uint32_t coder_temporary(Coder *coder);
Operand coder_constant(Coder *coder, Type type, Cell value);
Operand coder_int(Coder *coder, int64_t value);

void emit(Coder *coder, Opcode opcode, uint32_t a, uint32_t b, uint32_t c);
/* Into a new temporary. */
Operand emit_result(Coder *coder, Opcode opcode, Type type, uint32_t b, uint32_t c);
void emit_move(Coder *coder, uint32_t to, Operand from);
/* Describes the next instruction. */
void emit_site(Coder *coder, Site site);

Label coder_label(Coder *coder);
void emit_label(Coder *coder, Label label);
void emit_jump(Coder *coder, Instruction jump);
void emit_goto(Coder *coder, Label label);

/* ---- code_terms.c ---- */

Operand code_term(Coder *coder, const NetTerm *term);
/* Operands are evaluated from left to right, so one is copied if a later term could change it. */
Operand code_kept_across(Coder *coder, Operand operand, const NetTerm *later);
/* Jumps if the truth of the term is `sense`. */
void code_branch(Coder *coder, const NetTerm *term, bool sense, Label label);
Operand code_conversion(Coder *coder, Operand operand, Type type);
Operand code_arithmetic(Coder *coder, Operator op, Operand left, Operand right, Span span);
/* Marks the program as one that needs its host. */
Operand code_host(Coder *coder, Span span);

/* ---- code_places.c ---- */

Operand code_read(Coder *coder, const NetTerm *term);
void code_assignment(Coder *coder, const NetStmt *stmt);
Operand code_call(Coder *coder, const NetTerm *call);

/* ---- code_statements.c ---- */

void code_stmt(Coder *coder, const NetStmt *stmt);
void code_stmts(Coder *coder, NetStmts stmts);
void code_function(Coder *coder, const NetFunction *function);

/* ---- code_nodes.c ---- */

void code_nodes(Coder *coder, const Netlist *netlist);

#endif
