/* What the files of the reduction of structs and classes share. */
#ifndef TICKWISE_SCCHART_REDUCE_CLASSES_H
#define TICKWISE_SCCHART_REDUCE_CLASSES_H

#include "analysis/scchart/reduce/bodies.h"

/* A method of a class, copied for one instance. */
typedef struct {
    Var *method;
    Expr *self; /* the path of the instance; an index that is no literal is a parameter of the method */
} Specialisation;

/* Its rewriter gives members their full paths, and calls their specialised methods. */
typedef struct {
    Rewriter rewriter;
    Reduction *reduction;
    Expr *self; /* the instance whose members a lone name can mean, or NULL */
    /* By instance and member: its variable. By instance: the variable that stands in for it, to carry the
     * members' initial values. By class: the instance that `@UnpackClass` has taken. */
    Map unpacked;
    Map reactive_members;
    Map path_ids; /* of a path, by the id of its start and its last step */
    Map specialised;
    Vec(Specialisation) pending; /* their bodies are still to be rewritten */
    uint32_t work;
} Classes;

/* Counts a generated statement, and stops the analysis at the limit. */
void classes_spend(Classes *classes, Span span);

/* unpacking.c: lists in its scope the instance itself, or a variable for each of its members. */
void instance_unpack(Classes *classes, Var *instance);

/* class_members.c: gives it the assignments of all its members as its initial value. */
void instance_initialise(Classes *classes, Var *instance);

/* policies.c: orders the class's methods by schedule clauses. */
void class_apply_policy(Reduction *reduction, Class *class);

/* method_signals.c: a method's bare name in a trigger tells whether it was called in this tick. */
void reduce_method_signals(Reduction *reduction);

#endif
