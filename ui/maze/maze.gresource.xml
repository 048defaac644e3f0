<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/maze">
    <file>check-dialog.ui</file>
    <file>marking.ui</file>
    <file>listing-card.ui</file>
    <file>narration-card.ui</file>
    <file>panel-card.ui</file>
    <file>sidebar.ui</file>
    <file>stage.ui</file>
    <file>tabs-card.ui</file>
    <file>tools.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
