/* The command that generates code. Its arguments are a document's URI and a target's name. */
#ifndef TICKWISE_LSP_GENERATE_H
#define TICKWISE_LSP_GENERATE_H

#define GENERATE_COMMAND "tickwise.generate"

#endif
