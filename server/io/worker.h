/* A thread that runs jobs one after the other, on a stack that is large enough for analysis.
 * All functions belong to the loop's thread. */
#ifndef TICKWISE_IO_WORKER_H
#define TICKWISE_IO_WORKER_H

#include <stdbool.h>
#include <uv.h>

/* Between the two calls the job's data passes from one thread to the other, so it needs no lock. */
typedef struct Job {
    void (*work)(void *data);   /* on the worker's thread */
    void (*finish)(void *data); /* afterwards, on the loop's */
    void *data;
    struct Job *next;
} Job;

typedef struct {
    Job *first, *last;
} JobQueue;

typedef struct {
    uv_thread_t thread;
    uv_async_t signal;
    uv_mutex_t lock; /* guards what follows */
    uv_cond_t wake;
    JobQueue waiting, done;
    bool stopping;
} Worker;

void worker_start(Worker *worker, uv_loop_t *loop);

/* The job must stay in place until it is finished. */
void worker_submit(Worker *worker, Job *job);

/* Waits for all jobs and finishes them; cancel them first. */
void worker_stop(Worker *worker);

#endif
