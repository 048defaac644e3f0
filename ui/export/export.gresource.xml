<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/export">
    <file>export-dialog.ui</file>
    <file>export-menu.ui</file>
    <file>lab-report.ui</file>
    <file>style.css</file>
    <file>worksheet-form.ui</file>
  </gresource>
</gresources>
