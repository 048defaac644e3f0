<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/lessons">
    <file>moving-target.carom</file>
    <file>post-maze.carom</file>
  </gresource>
</gresources>
