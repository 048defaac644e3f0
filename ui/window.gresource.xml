<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui">
    <file>about.ui</file>
    <file>class-dialog.ui</file>
    <file>control-row.ui</file>
    <file>guide.ui</file>
    <file>lab-page.ui</file>
    <file>notes.ui</file>
    <file>scrubber.ui</file>
    <file>shortcuts.ui</file>
    <file>task-row.ui</file>
    <file>text-box.ui</file>
    <file>texts-editor.ui</file>
    <file>toast.ui</file>
    <file>transport.ui</file>
    <file>value-row.ui</file>
    <file>window.ui</file>
    <file>zoom-buttons.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
