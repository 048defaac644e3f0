<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/drawer">
    <file>drawer.ui</file>
    <file>graphs-tab.ui</file>
    <file>panel-column.ui</file>
    <file>sentence.ui</file>
    <file>values-tab.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
