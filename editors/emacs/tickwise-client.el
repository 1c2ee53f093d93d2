;;; tickwise-client.el --- Reach the Tickwise server  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Registers the language server with Eglot and lsp-mode, and hides which of
;; the two a buffer uses.

;;; Code:

(require 'eglot)

(defvar lsp-language-id-configuration)
(defvar lsp-managed-mode)
(declare-function lsp-deferred "ext:lsp-mode")
(declare-function lsp-register-client "ext:lsp-mode")
(declare-function lsp-request-async "ext:lsp-mode")
(declare-function lsp-stdio-connection "ext:lsp-mode")
(declare-function lsp--text-document-position-params "ext:lsp-mode")
(declare-function lsp--uri-to-path "ext:lsp-mode")
(declare-function make-lsp-client "ext:lsp-mode")

(defgroup tickwise nil
  "Check, draw, simulate and compile SCCharts."
  :group 'languages)

(defconst tickwise--checkout
  (expand-file-name "../../" (file-name-directory (file-truename (macroexp-file-name))))
  "The Tickwise checkout that holds this package.")

(defcustom tickwise-program nil
  "The program to run.
If nil, it is tickwise on the variable `exec-path', or else build/tickwise
in the checkout."
  :type '(choice (const :tag "Find it" nil) file))

(defcustom tickwise-settings nil
  "The server's settings, such as (:compiler \"priority\").
They take effect when it starts."
  :type 'plist
  :risky t)

(defcustom tickwise-client 'eglot
  "The client that starts the language server when a file is opened."
  :type '(choice (const eglot) (const lsp-mode) (const :tag "None" nil)))

(defun tickwise--command (&rest arguments)
  "Return the command that gives ARGUMENTS to Tickwise."
  (cons (or (and tickwise-program (executable-find tickwise-program))
            (and tickwise-program (user-error "There is no program %s" tickwise-program))
            (executable-find "tickwise")
            (executable-find (expand-file-name "build/tickwise" tickwise--checkout))
            (user-error "Run scripts/try in %s, or set `tickwise-program'" tickwise--checkout))
        arguments))

;;;; Registration

(defvar tickwise--eglot-entry (cons nil #'tickwise--eglot-contact)
  "The entry of `eglot-server-programs'; one server has all the modes.")

(defclass tickwise-eglot-server (eglot-lsp-server) ()
  :documentation "The Tickwise server, as Eglot knows it.")

(defun tickwise--unescape-letters (uri)
  "Return URI with its characters outside ASCII spelt out.
Eglot 1.17 reads their escapes as bytes, and then finds no buffer for it."
  (replace-regexp-in-string "\\(?:%[89A-Fa-f][[:xdigit:]]\\)+"
                            (lambda (escapes)
                              (save-match-data (decode-coding-string (url-unhex-string escapes) 'utf-8)))
                            uri t t))

(cl-defmethod eglot-handle-notification :around
  ((server tickwise-eglot-server) (method (eql textDocument/publishDiagnostics)) &rest params)
  "Let the diagnostics in PARAMS of METHOD from SERVER reach files with accents."
  (apply #'cl-call-next-method server method
         (plist-put params :uri (tickwise--unescape-letters (plist-get params :uri)))))

(defun tickwise--eglot-contact (&rest _)
  "Return how Eglot is to start the server."
  (append '(tickwise-eglot-server)
          (tickwise--command "lsp")
          (and tickwise-settings (list :initializationOptions tickwise-settings))))

(defun tickwise--register-mode (mode language-id)
  "Have both clients serve MODE, and call its language LANGUAGE-ID."
  (cl-pushnew (list mode :language-id language-id) (car tickwise--eglot-entry) :test #'equal)
  (add-to-list 'eglot-server-programs tickwise--eglot-entry)
  (with-eval-after-load 'lsp-mode
    (add-to-list 'lsp-language-id-configuration (cons mode language-id))))

(with-eval-after-load 'lsp-mode
  (lsp-register-client
   (make-lsp-client
    :server-id 'tickwise
    :new-connection (lsp-stdio-connection (lambda () (tickwise--command "lsp")))
    :activation-fn (lambda (&rest _) (derived-mode-p 'tickwise-mode))
    :initialization-options (lambda () tickwise-settings))))

(defun tickwise--start-client ()
  "Start `tickwise-client' for the current buffer, if it has a file."
  (pcase (and buffer-file-name tickwise-client)
    ('eglot (eglot-ensure))
    ('lsp-mode (require 'lsp-mode) (lsp-deferred))))

;;;; Requests

(defun tickwise--active-client ()
  "Return the client that manages the current buffer, or nil."
  (cond ((eglot-managed-p) 'eglot)
        ((bound-and-true-p lsp-managed-mode) 'lsp-mode)))

(defun tickwise--position-params ()
  "Return the document and the position of point, as the server takes them."
  (pcase (tickwise--active-client)
    ('eglot (eglot--TextDocumentPositionParams))
    ('lsp-mode (lsp--text-document-position-params))
    (_ (user-error "The Tickwise server is not running here; try M-x eglot"))))

(defun tickwise--document ()
  "Return the current buffer's document, as the server takes it."
  (plist-get (tickwise--position-params) :textDocument))

(defun tickwise--as-plist (value)
  "Return the JSON VALUE with plists where lsp-mode may have hash tables."
  ;; It also turns an outermost array into a list.
  (when (and (consp value) (not (keywordp (car value))))
    (setq value (vconcat value)))
  (and value (json-parse-string (json-serialize value :null-object nil :false-object :json-false)
                                :object-type 'plist :null-object nil :false-object nil)))

(defun tickwise--request (method params on-result)
  "Send METHOD with PARAMS, and call ON-RESULT in this buffer with the answer.
A failure is shown, unless it is only that the text has changed since."
  (let* ((buffer (current-buffer))
         (succeed (lambda (result)
                    (when (buffer-live-p buffer)
                      (with-current-buffer buffer (funcall on-result result)))))
         (fail (lambda (failure)
                 (unless (memq (plist-get failure :code) '(-32800 -32801))
                   (message "Tickwise: %s" (plist-get failure :message))))))
    (if (eq (tickwise--active-client) 'lsp-mode)
        (lsp-request-async method params
                           (lambda (result) (funcall succeed (tickwise--as-plist result)))
                           :error-handler (lambda (failure) (funcall fail (tickwise--as-plist failure))))
      (eglot--signal-textDocument/didChange)
      (jsonrpc-async-request (eglot-current-server) (intern method) params
                             :success-fn succeed :error-fn fail :timeout 120))))

(defun tickwise--uri-file (uri)
  "Return the name of the file at URI."
  (if (eq (tickwise--active-client) 'lsp-mode)
      (lsp--uri-to-path uri)
    (funcall (if (fboundp 'eglot-uri-to-path) 'eglot-uri-to-path 'eglot--uri-to-path)
             (tickwise--unescape-letters uri))))

(defun tickwise--marker (uri range)
  "Return a marker at the start of RANGE in URI, or in this buffer if that is nil."
  (let ((start (plist-get range :start))
        (move (if (eglot-managed-p) eglot-move-to-linepos-function #'forward-char)))
    (with-current-buffer (if uri (find-file-noselect (tickwise--uri-file uri)) (current-buffer))
      (save-excursion
        (without-restriction
          (goto-char (point-min))
          (forward-line (plist-get start :line))
          (ignore-error end-of-buffer (funcall move (plist-get start :character)))
          (point-marker))))))

(provide 'tickwise-client)
;;; tickwise-client.el ends here
