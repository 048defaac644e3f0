<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/import">
    <file>import-dialog.ui</file>
    <file>legend-row.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
