;;; tickwise-diagram.el --- A chart's diagram in a buffer  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Shows the server's SVG in `image-mode' and draws it again after edits.  A
;; frame without images gets a file for the browser instead.

;;; Code:

(require 'image-mode)
(require 'tickwise-client)

(defconst tickwise--redraw-seconds 0.2
  "How long after an edit the diagram is drawn again.")

(defvar-local tickwise--diagram nil
  "The buffer with the diagram of this one.")

(defvar-local tickwise--redraw-timer nil
  "The timer that will draw this buffer's diagram again.")

(defvar-local tickwise--source nil
  "The buffer that this diagram shows.")

(defvar-local tickwise--drawing nil
  "The server's answer that this diagram shows.")

(defun tickwise--element-at (drawing x y)
  "Return the innermost element of DRAWING at X and Y."
  (seq-find (lambda (element)
              (seq-let (left top width height) (plist-get element :bounds)
                (and left (<= left x (+ left width)) (<= top y (+ top height)))))
            (reverse (plist-get drawing :elements))))

(defun tickwise-diagram-visit (event)
  "Go to the text of what the mouse EVENT is on."
  (interactive "e")
  (pcase-let* ((place (event-start event))
               (`(,x . ,y) (posn-object-x-y place)))
    (with-current-buffer (window-buffer (posn-window place))
      (when-let* (((buffer-live-p tickwise--source))
                  ((posn-image place))
                  (scale (/ (float (plist-get tickwise--drawing :width))
                            (car (posn-object-width-height place))))
                  (element (tickwise--element-at tickwise--drawing (* x scale) (* y scale)))
                  (marker (with-current-buffer tickwise--source
                            (tickwise--marker (plist-get element :uri) (plist-get element :range)))))
        (pop-to-buffer (marker-buffer marker))
        (goto-char marker)))))

(defun tickwise--zoom (factor)
  "Enlarge the diagram by FACTOR.
Unlike the effect of `image-increase-size', this outlasts the next drawing."
  (image-transform-set-scale (/ (* factor (car (image-size (image-get-display-property) t)))
                                (plist-get tickwise--drawing :width))))

(defun tickwise-diagram-zoom-in ()
  "Enlarge the diagram."
  (interactive nil tickwise-diagram-mode)
  (tickwise--zoom 1.25))

(defun tickwise-diagram-zoom-out ()
  "Shrink the diagram."
  (interactive nil tickwise-diagram-mode)
  (tickwise--zoom 0.8))

(defvar-keymap tickwise-diagram-mode-map
  :doc "The keys of a diagram, beside those of `image-mode'."
  "+" #'tickwise-diagram-zoom-in
  "-" #'tickwise-diagram-zoom-out
  "<mouse-1>" #'tickwise-diagram-visit)

(define-minor-mode tickwise-diagram-mode
  "The minor mode of a diagram, in which a click goes to the text."
  :interactive nil)

(defun tickwise--show-image (source drawing)
  "Fill the current buffer with DRAWING, the diagram of the buffer SOURCE."
  (let ((inhibit-read-only t))
    (erase-buffer)
    (save-excursion (insert (plist-get drawing :svg))))
  (setq buffer-file-coding-system 'utf-8-unix)
  ;; Only the picture is replaced, so that zoom and scrolling stay.
  (if (derived-mode-p 'image-mode)
      (image-toggle-display-image)
    (image-mode)
    (tickwise-diagram-mode))
  (set-buffer-modified-p nil)
  (setq tickwise--source source
        tickwise--drawing drawing))

(defun tickwise--request-drawing (cycle on-drawing)
  "Call ON-DRAWING with this buffer's diagram, with the cycle at position CYCLE."
  (tickwise--request
   "tickwise/diagram"
   `(:textDocument ,(tickwise--document)
     :theme ,(if (eq (frame-parameter nil 'background-mode) 'dark) "dark" "light")
     ,@(and cycle (list :cycle cycle)))
   on-drawing))

(defun tickwise--update-diagram (drawing)
  "Put DRAWING into the diagram of the current buffer, if there are both."
  (when (and drawing (buffer-live-p tickwise--diagram))
    (let ((source (current-buffer)))
      (with-selected-window (or (get-buffer-window tickwise--diagram t) (selected-window))
        (with-current-buffer (buffer-local-value 'tickwise--diagram source)
          (tickwise--show-image source drawing))))))

(defun tickwise--redraw (source)
  "Draw the diagram of the buffer SOURCE again."
  (when (buffer-live-p source)
    (with-current-buffer source
      (setq tickwise--redraw-timer nil)
      (when (tickwise--active-client)
        (tickwise--request-drawing nil #'tickwise--update-diagram)))))

(defun tickwise--schedule-redraw (&rest _)
  "Have this buffer's diagram drawn again soon."
  (when (and (buffer-live-p tickwise--diagram) (not tickwise--redraw-timer))
    (setq tickwise--redraw-timer
          (run-with-timer tickwise--redraw-seconds nil #'tickwise--redraw (current-buffer)))))

(defun tickwise--open-drawing (drawing)
  "Show DRAWING, the diagram of the current buffer."
  (cond
   ((not drawing) (message "There is nothing to draw"))
   ((and (display-images-p) (image-type-available-p 'svg))
    (setq tickwise--diagram (get-buffer-create (format "*tickwise diagram %s*" (buffer-name)) t))
    (display-buffer tickwise--diagram)
    (tickwise--update-diagram drawing)
    (add-hook 'after-change-functions #'tickwise--schedule-redraw nil t))
   (t (let ((coding-system-for-write 'utf-8))
        (browse-url-of-file (make-temp-file "tickwise" nil ".svg" (plist-get drawing :svg))))))
  (when-let* ((notice (plist-get drawing :notice)))
    (message "Tickwise: %s" notice)))

(defun tickwise-diagram ()
  "Show the diagram of this buffer, with the cycle at point or else the first."
  (interactive nil tickwise-mode)
  (tickwise--request
   "tickwise/cycle" (tickwise--position-params)
   (lambda (cycle)
     (tickwise--request-drawing (plist-get (plist-get cycle :range) :start) #'tickwise--open-drawing))))

(provide 'tickwise-diagram)
;;; tickwise-diagram.el ends here
