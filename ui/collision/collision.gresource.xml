<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/collision">
    <file>ball-looks.ui</file>
    <file>ball-section.ui</file>
    <file>form.ui</file>
    <file>lab.ui</file>
    <file>live-bar.ui</file>
    <file>menus.ui</file>
    <file>panel-bar.ui</file>
    <file>panel-card.ui</file>
    <file>panel-options.ui</file>
    <file>stage.ui</file>
    <file>table-section.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
