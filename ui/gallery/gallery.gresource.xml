<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui/gallery">
    <file>door.ui</file>
    <file>doors.ui</file>
    <file>gallery.ui</file>
    <file>lesson-card.ui</file>
    <file>period.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
