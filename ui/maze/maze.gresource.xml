<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/maze">
    <file>bars.ui</file>
    <file>check-dialog.ui</file>
    <file>listing-card.ui</file>
    <file>maze-card.ui</file>
    <file>race-card.ui</file>
    <file>sentence-card.ui</file>
    <file>sidebar.ui</file>
    <file>stage.ui</file>
    <file>tabs-card.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
