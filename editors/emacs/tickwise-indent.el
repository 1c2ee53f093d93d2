;;; tickwise-indent.el --- Indent by a grammar's query  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Indents by a grammar's indents.scm; docs/editors/languages.md has the
;; captures.  A line is placed relative to one above it, and not by its
;; ancestors in the tree, which an unclosed bracket upsets.

;;; Code:

(require 'cl-lib)
(require 'treesit)

(defcustom tickwise-indent-offset 2
  "The columns of one level of indentation."
  :type 'natnum
  :safe #'natnump
  :group 'tickwise)

(defvar-local tickwise--indent-query nil
  "The compiled indents.scm of this buffer's language.")

(cl-defstruct (tickwise--line (:constructor tickwise--make-line) (:copier nil))
  (brackets nil :documentation "Its captures open, close and section, with their starts, last first.")
  (role nil :documentation "The capture that it starts with, after any prefixes.")
  (verbatim nil :documentation "Whether it starts within a comment or a string."))

(defun tickwise--after-blanks (position)
  "Return the place after the blanks at POSITION."
  (save-excursion (goto-char position) (skip-chars-forward " \t") (point)))

(defun tickwise--read-line ()
  "Return the captures of the indent query in the line at point."
  (let ((line (tickwise--make-line))
        (start (tickwise--after-blanks (pos-bol))))
    (pcase-dolist (`(,capture . ,node)
                   (cl-stable-sort (treesit-query-capture (treesit-buffer-root-node) tickwise--indent-query
                                                          (pos-bol) (pos-bol 2))
                                   #'< :key (lambda (found) (treesit-node-start (cdr found)))))
      (let ((from (treesit-node-start node))
            (to (treesit-node-end node)))
        (cond
         ((< from (pos-bol) to)
          (when (eq capture 'indent.verbatim)
            (setf (tickwise--line-verbatim line) t)))
         ((and (<= (pos-bol) from (pos-eol)) (< from to))
          (when (memq capture '(indent.open indent.close indent.section))
            (push (cons capture from) (tickwise--line-brackets line)))
          (when (and (eql from start)
                     (memq capture '(indent.item indent.hang indent.heading indent.close indent.prefix
                                                 indent.bar)))
            (setf (tickwise--line-role line) capture)
            (setq start (and (eq capture 'indent.prefix) (tickwise--after-blanks to))))))))
    line))

(defun tickwise--blank-line-p ()
  "Return whether the line at point is blank."
  (= (tickwise--after-blanks (pos-bol)) (pos-eol)))

(defun tickwise--role (line)
  "Return the role of LINE, the one at point.
A line of prefixes takes the role of what they precede."
  (cond
   ((tickwise--blank-line-p) 'blank)
   ((not (eq (tickwise--line-role line) 'indent.prefix)) (tickwise--line-role line))
   (t (save-excursion
        (while (and (or (eq (tickwise--line-role line) 'indent.prefix)
                        (tickwise--line-verbatim line)
                        (tickwise--blank-line-p))
                    (zerop (forward-line)))
          (setq line (tickwise--read-line)))
        (cond ((eobp) 'indent.item)
              ((eq (tickwise--line-role line) 'indent.close) 'blank)
              (t (tickwise--line-role line)))))))

(defun tickwise--levels-from (role earlier)
  "Return how many levels a line with ROLE lies further in than one with EARLIER.
Both are of one block.  Return nil if the earlier one cannot tell."
  (cond ((memq role '(indent.close indent.bar)) nil)
        ((eq role 'indent.heading) (and (eq earlier role) 0))
        ((not (memq earlier '(indent.item indent.hang indent.heading indent.bar))) nil)
        ((eq role 'blank) 0)
        ((not role) 1)
        (t (- (if (eq role 'indent.hang) 1 0) (if (eq earlier 'indent.hang) 1 0)))))

(defun tickwise--go-to-anchor (role)
  "Go up to the line by which one with ROLE is placed, and return the levels.
Return nil if there is none.  For a bar, go to the opening token itself."
  (let ((depth 0))
    (catch 'levels
      (while (zerop (forward-line -1))
        (let ((line (tickwise--read-line)))
          (pcase-dolist (`(,bracket . ,start) (tickwise--line-brackets line))
            (cl-incf depth (pcase bracket ('indent.close 1) ('indent.open -1) (_ 0)))
            (when (or (< depth 0)
                      (and (zerop depth) (eq bracket 'indent.section)
                           (not (memq role '(indent.heading indent.close)))))
              (goto-char start)
              (throw 'levels (pcase role ('indent.close 0) ('indent.hang 2) (_ 1)))))
          (when-let* ((levels (and (zerop depth) (tickwise--levels-from role (tickwise--line-role line)))))
            (throw 'levels levels)))))))

(defun tickwise-indent-line ()
  "Indent the current line."
  (let ((line (tickwise--read-line)))
    (if (tickwise--line-verbatim line)
        'noindent
      (let ((column (save-excursion
                      (let* ((role (tickwise--role line))
                             (levels (tickwise--go-to-anchor role)))
                        (cond ((not levels) 0)
                              ((eq role 'indent.bar) (1+ (current-column)))
                              (t (max 0 (+ (current-indentation) (* levels tickwise-indent-offset)))))))))
        (if (<= (current-column) (current-indentation))
            (indent-line-to column)
          (save-excursion (indent-line-to column)))))))

(defun tickwise--use-indents (query)
  "Indent the current buffer by QUERY."
  (setq-local tickwise--indent-query query
              indent-line-function #'tickwise-indent-line
              electric-indent-chars (append "})]|" electric-indent-chars)))

(provide 'tickwise-indent)
;;; tickwise-indent.el ends here
