;;; tickwise-syntax.el --- Build a grammar, and highlight by it  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Builds a tree-sitter grammar of the checkout, and turns its query files,
;; which other editors read too, into font-lock rules and indentation.

;;; Code:

(require 'tickwise-client)
(require 'tickwise-indent)
(require 'treesit)

(defconst tickwise--faces
  '(("comment.documentation" 1 font-lock-doc-face)
    ("comment" 1 font-lock-comment-face)
    ("string" 2 font-lock-string-face)
    ("keyword.directive" 2 font-lock-preprocessor-face)
    ("keyword" 2 font-lock-keyword-face)
    ("type" 2 font-lock-type-face)
    ("module" 2 font-lock-variable-name-face)
    ("label" 2 font-lock-function-name-face)
    ("attribute" 3 font-lock-preprocessor-face)
    ("boolean" 3 font-lock-constant-face)
    ("constant" 3 font-lock-constant-face)
    ("number" 3 font-lock-number-face)
    ("function.builtin" 3 font-lock-builtin-face)
    ("function.call" 4 font-lock-function-call-face)
    ("function" 3 font-lock-function-name-face)
    ("variable.builtin" 3 font-lock-builtin-face)
    ("variable.member" 4 font-lock-property-use-face)
    ("variable" 4 font-lock-variable-use-face)
    ("operator" 4 font-lock-operator-face)
    ("punctuation.bracket" 4 font-lock-bracket-face)
    ("punctuation" 4 font-lock-delimiter-face))
  "The start of a capture's name, its `treesit-font-lock-level', and its face.
The first entry that fits counts.")

(defvar tickwise--queries nil
  "For each language that has been used, its font-lock rules and indent query.")

(defun tickwise--grammar-file (language name)
  "Return the file NAME in the grammar of LANGUAGE."
  (expand-file-name (format "grammar-tree-sitter/%s/%s" language name) tickwise--checkout))

(defun tickwise--compile-parser (sources library)
  "Compile SOURCES into LIBRARY."
  (make-directory (file-name-directory library) t)
  ;; Another Emacs may have the old library loaded, so it is replaced and never written over.
  (let ((draft (make-temp-name library))
        (compiler (split-string (or (getenv "CC") "cc")))
        (default-directory (file-name-directory (car sources))))
    (with-temp-buffer
      (unless (eql 0 (apply #'call-process (car compiler) nil t nil
                            `(,@(cdr compiler) "-shared" "-fPIC" "-O1" "-I." "-o" ,draft ,@sources)))
        (error "%s failed: %s" (car compiler) (buffer-string))))
    (rename-file draft library t)))

(defun tickwise--install-parser (language)
  "Build the parser of LANGUAGE, if it is missing or older than its source."
  (let ((sources (directory-files (tickwise--grammar-file language "src") t "\\.c\\'"))
        (library (expand-file-name (format "tree-sitter/libtree-sitter-%s%s"
                                           language (car dynamic-library-suffixes))
                                   user-emacs-directory)))
    (when (seq-some (lambda (source) (file-newer-than-file-p source library)) sources)
      (with-temp-message (format "Building the parser for %s..." language)
        (tickwise--compile-parser sources library)))))

(defun tickwise--query-text (language name)
  "Return the text of the query NAME of LANGUAGE."
  (with-temp-buffer
    (insert-file-contents (tickwise--grammar-file language (format "queries/%s.scm" name)))
    (buffer-string)))

(defun tickwise--face-capture (capture)
  "Return CAPTURE, such as \"@type\", as that of its face, if it is to have one."
  (pcase (seq-find (lambda (entry) (string-prefix-p (car entry) (substring capture 1))) tickwise--faces)
    ((and `(,_ ,level ,face) (guard (<= level (if (natnump treesit-font-lock-level) treesit-font-lock-level 3))))
     (format "@%s" face))
    (_ "@_")))

(defun tickwise--font-lock-rules (language)
  "Return the rules that highlight LANGUAGE.
Within one query Emacs does not let later patterns win, so each paragraph
of the file becomes a rule."
  (let ((text (replace-regexp-in-string "@[a-z][a-z.]*" #'tickwise--face-capture
                                        (tickwise--query-text language "highlights") t t)))
    (mapcan (lambda (paragraph)
              (and (string-search "@font-lock-" paragraph)
                   (treesit-font-lock-rules :language language :feature 'tickwise :override t paragraph)))
            (split-string text "\n\n"))))

(defun tickwise--load-queries (language)
  "Return the font-lock rules and the indent query of LANGUAGE.
Warn, once, and return nil for both if it can have no parser."
  (with-memoization (alist-get language tickwise--queries)
    (condition-case problem
        (progn
          (unless (treesit-available-p)
            (error "This Emacs was built without tree-sitter"))
          (tickwise--install-parser language)
          (list (tickwise--font-lock-rules language)
                (treesit-query-compile language (tickwise--query-text language "indents") t)))
      (error (lwarn 'tickwise :warning "No parser for %s: %s" language (error-message-string problem))
             '(nil nil)))))

(defun tickwise--use-grammar (language)
  "Highlight and indent the current buffer as LANGUAGE, if it has a parser."
  (pcase-let ((`(,rules ,indents) (tickwise--load-queries language)))
    (when indents
      (treesit-parser-create language)
      (setq-local treesit-font-lock-settings rules
                  treesit-font-lock-feature-list '((tickwise)))
      (treesit-major-mode-setup)
      (tickwise--use-indents indents))))

(provide 'tickwise-syntax)
;;; tickwise-syntax.el ends here
