;;; tickwise.el --- Check, draw, simulate and compile SCCharts  -*- lexical-binding: t -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "29.1"))
;; Keywords: languages
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; A major mode for each language of Tickwise, such as `tickwise-sctx-mode'.
;; It starts the language server, and has the commands of `tickwise-mode-map'.
;; The grammars are found beside this folder, so load it from a checkout:
;;
;;   (add-to-list 'load-path "~/tickwise/editors/emacs")
;;   (require 'tickwise)

;;; Code:

(require 'tickwise-client)
(require 'tickwise-commands)
(require 'tickwise-diagram)
(require 'tickwise-syntax)

(eval-and-compile
  (defconst tickwise--languages
    '((argos :title "Argos" :extension "argos" :comment "// "
             :syntax ((?/ . ". 124b") (?* . ". 23") (?\n . "> b")))
      (esterel :title "Esterel" :extension "strl" :comment "% "
               :syntax ((?% . "< 14") (?{ . "(}2b") (?} . "){3b") (?\n . ">") (?\\ . ".")))
      (sctx :title "SCCharts" :extension "sctx" :comment "// "
            :syntax ((?/ . ". 124b") (?* . ". 23") (?\n . "> b") (?` . "\"")))
      (signal :title "Signal" :extension "sig" :comment "% " :comment-end " %"
              :syntax ((?% . "!") (?$ . ".") (?| . "."))))
    "The languages, by the names of their folders in grammar-tree-sitter.
:comment is the `comment-start', :comment-end any `comment-end', and :syntax
has the entries of the syntax table that delimit comments and strings."))

(defvar-keymap tickwise-mode-map
  :doc "The keys of all Tickwise modes."
  "C-c C-c" #'tickwise-check
  "C-c C-d" #'tickwise-diagram
  "C-c C-e" #'tickwise-generate
  "C-c C-j" #'tickwise-hardware
  "C-c C-l" #'tickwise-list-cycle
  "C-c C-s" #'tickwise-simulate)

(easy-menu-define nil tickwise-mode-map nil
  '("Tickwise"
    ["Check" tickwise-check]
    ["List the Cycle's Steps" tickwise-list-cycle]
    ["Show Diagram" tickwise-diagram]
    ["Simulate" tickwise-simulate]
    ["Go to Hardware" tickwise-hardware]
    ["Generate Code..." tickwise-generate]))

(define-derived-mode tickwise-mode prog-mode "Tickwise"
  "The parent of the major modes for the languages of Tickwise."
  :interactive nil
  :after-hook (tickwise--start-client)
  (setq-local indent-tabs-mode nil))

(defmacro tickwise--define-mode (language)
  "Define and register the mode for LANGUAGE, an entry of `tickwise--languages'."
  (let* ((name (car language))
         (properties (cdr language))
         (title (plist-get properties :title))
         (extension (plist-get properties :extension))
         (mode (intern (format "tickwise-%s-mode" name))))
    `(progn
       (define-derived-mode ,mode tickwise-mode ,title
         ,(format "Major mode for %s.\n\n\\{tickwise-mode-map}" title)
         (setq-local comment-start ,(plist-get properties :comment)
                     comment-end ,(or (plist-get properties :comment-end) ""))
         (pcase-dolist (`(,character . ,syntax) ',(plist-get properties :syntax))
           (modify-syntax-entry character syntax))
         (tickwise--use-grammar ',name))
       (add-to-list 'auto-mode-alist '(,(format "\\.%s\\'" extension) . ,mode))
       (tickwise--register-mode ',mode ,extension))))

(defmacro tickwise--define-modes ()
  "Define the modes for all of `tickwise--languages'."
  (macroexp-progn (mapcar (lambda (language) `(tickwise--define-mode ,language))
                          tickwise--languages)))

(tickwise--define-modes)

(provide 'tickwise)
;;; tickwise.el ends here
