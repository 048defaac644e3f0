<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/guide">
    <file>en.ui</file>
    <file>students-en.ui</file>
    <file>students-zh_CN.ui</file>
    <file>students-zh_TW.ui</file>
    <file>zh_CN.ui</file>
    <file>zh_TW.ui</file>
    <file>collisions-en.png</file>
    <file>collisions-zh_CN.png</file>
    <file>collisions-zh_TW.png</file>
    <file>lessons-en.png</file>
    <file>lessons-zh_CN.png</file>
    <file>lessons-zh_TW.png</file>
    <file>maze-en.png</file>
    <file>maze-zh_CN.png</file>
    <file>maze-zh_TW.png</file>
    <file>presenting-en.png</file>
    <file>presenting-zh_CN.png</file>
    <file>presenting-zh_TW.png</file>
  </gresource>
</gresources>
