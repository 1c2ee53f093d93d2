#include "server/io/worker.h"

#include "analysis/analysis.h"
#include "server/io/memory.h"

static void enqueue(JobQueue *queue, Job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static Job *dequeue(JobQueue *queue)
{
    Job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

/* NULL when it is time to stop. */
static Job *await_job(Worker *worker)
{
    uv_mutex_lock(&worker->lock);
    while (!worker->waiting.first && !worker->stopping)
        uv_cond_wait(&worker->wake, &worker->lock);
    Job *job = dequeue(&worker->waiting);
    uv_mutex_unlock(&worker->lock);
    return job;
}

static void work(void *data)
{
    Worker *worker = data;
    for (Job *job = NULL; (job = await_job(worker));) {
        job->work(job->data);
        uv_mutex_lock(&worker->lock);
        enqueue(&worker->done, job);
        uv_mutex_unlock(&worker->lock);
        uv_async_send(&worker->signal);
    }
}

static void finish_done(uv_async_t *signal)
{
    Worker *worker = signal->data;
    uv_mutex_lock(&worker->lock);
    JobQueue done = worker->done;
    worker->done = (JobQueue){0};
    uv_mutex_unlock(&worker->lock);
    for (Job *job = NULL; (job = dequeue(&done));)
        job->finish(job->data);
}

void worker_start(Worker *worker, uv_loop_t *loop)
{
    uv_thread_options_t options = {UV_THREAD_HAS_STACK_SIZE, ANALYSIS_STACK_BYTES};
    worker->signal.data = worker;
    if (uv_mutex_init(&worker->lock) || uv_cond_init(&worker->wake) ||
        uv_async_init(loop, &worker->signal, finish_done) ||
        uv_thread_create_ex(&worker->thread, &options, work, worker))
        heap_exhausted();
}

void worker_submit(Worker *worker, Job *job)
{
    uv_mutex_lock(&worker->lock);
    enqueue(&worker->waiting, job);
    uv_mutex_unlock(&worker->lock);
    uv_cond_signal(&worker->wake);
}

void worker_stop(Worker *worker)
{
    uv_mutex_lock(&worker->lock);
    worker->stopping = true;
    uv_mutex_unlock(&worker->lock);
    uv_cond_signal(&worker->wake);
    uv_thread_join(&worker->thread);
    finish_done(&worker->signal);
    uv_close((uv_handle_t *)&worker->signal, NULL);
    uv_cond_destroy(&worker->wake);
    uv_mutex_destroy(&worker->lock);
}
