<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/maze">
    <file>check-dialog.ui</file>
    <file>marking.ui</file>
    <file>details-card.ui</file>
    <file>listing-chooser.ui</file>
    <file>narration-card.ui</file>
    <file>panel-card.ui</file>
    <file>sidebar.ui</file>
    <file>race-figures.ui</file>
    <file>solver-chooser.ui</file>
    <file>tabs.ui</file>
    <file>tools.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
