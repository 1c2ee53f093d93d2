/* A file that is open in the editor. Only the loop's thread touches it; other threads get snapshots. */
#ifndef TICKWISE_LSP_DOCUMENT_H
#define TICKWISE_LSP_DOCUMENT_H

#include "server/io/program.h"

typedef struct {
    Arena arena;
    const char *uri, *path;
    const Language *language;
    double version;
    Lines lines; /* the text as the editor has it */

    Snapshot *snapshot;    /* of that text, once someone has asked for it */
    struct TSTree *edited; /* the latest tree that was ready in time, told of the changes since */

    /* The latest finished analysis, or NULL. It is of an older text while `stale` is set. */
    Program *checked;
    bool stale;
    bool is_pulled;              /* the editor has fetched diagnostics for this text */
    uint64_t touched, due, cost; /* in ms: when it went stale, when to analyse it, how long that last took */

    /* The last answer of document_change_since. */
    Snapshot *compared;
    Change difference;
} Document;

Document *document_new(const char *uri, const Language *language);
void document_free(Document *document);

void document_replace(Document *document, uint32_t start, uint32_t end, const char *text);
void document_set_text(Document *document, const char *text);

/* The present text, made on demand, so that a burst of edits costs one parse. For its tree, call
 * snapshot_parse. */
Snapshot *document_snapshot(Document *document);

/* One change that covers all edits since an earlier state of the file. */
Change document_change_since(Document *document, const Snapshot *earlier);

#endif
