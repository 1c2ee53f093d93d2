;;; lint.el --- Byte-compile and checkdoc one file  -*- lexical-binding: t -*-

;;; Commentary:

;; Run by scripts/lint.  Any warning fails, and no compiled file is left.

;;; Code:

(require 'bytecomp)
(require 'checkdoc)

(let* ((file (pop command-line-args-left))
       (compiled (make-temp-file "lint" nil ".elc"))
       (byte-compile-dest-file-function (lambda (_) compiled))
       (byte-compile-error-on-warn t)
       (compiles (byte-compile-file file)))
  (delete-file compiled)
  (checkdoc-file file)
  (kill-emacs (if (and compiles (not (get-buffer "*Warnings*"))) 0 1)))

;;; lint.el ends here
