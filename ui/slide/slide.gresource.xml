<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/slide">
    <file>collision-controls.ui</file>
    <file>controls.ui</file>
    <file>footer.ui</file>
    <file>maze-caption.ui</file>
    <file>maze-controls.ui</file>
    <file>slide.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
