[
  (chart) (dataflow) (method) (policy) (class_declaration) (enum_declaration)
  (if_statement) (else_clause) (for_statement) (while_statement) (comment) (doc_comment)
] @fold
(region (body)) @fold

; In the tree, a state's transitions are its siblings, and so are the contents of `region R:`.
; A fold reaches from the first node of a match to the last.
((state) @fold . ([(annotation) (comment) (doc_comment) (line_doc_comment)]* . (transition) @fold)*)

; Capturing every member, and not just the last, would take quadratic time.
((region ":") @fold
  . [
    (state) (transition) (action) (method) (ERROR)
    (annotation) (comment) (doc_comment) (line_doc_comment)
    (variable_declaration) (ref_declaration) (extern_declaration) (schedule_declaration)
    (class_declaration) (enum_declaration)
  ]*
  . [(state) (transition)] @fold
  . [(annotation) (comment) (doc_comment) (line_doc_comment)]*
  . [(region) (dataflow) "}"])
