<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/icons">
    <file alias="scalable/apps/org.carom.Carom.svg">hicolor/scalable/apps/org.carom.Carom.svg</file>
  </gresource>
</gresources>
