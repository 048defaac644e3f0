<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom">
    <file>gschemas.compiled</file>
    <file alias="icons/scalable/apps/org.carom.Carom.svg">icons/hicolor/scalable/apps/org.carom.Carom.svg</file>
  </gresource>
</gresources>
