<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/ui">
    <file>about.ui</file>
    <file>control-row.ui</file>
    <file>guide.ui</file>
    <file>lab-page.ui</file>
    <file>notes-view.ui</file>
    <file>scrubber.ui</file>
    <file>shortcuts.ui</file>
    <file>task-row.ui</file>
    <file>texts-editor.ui</file>
    <file>transport.ui</file>
    <file>value-row.ui</file>
    <file>window.ui</file>
    <file>zoom-buttons.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/carom/Carom/icons/scalable/actions">
    <file alias="carom-next-mark-symbolic.svg">icons/carom-next-mark-symbolic.svg</file>
    <file alias="carom-pause-symbolic.svg">icons/carom-pause-symbolic.svg</file>
    <file alias="carom-play-symbolic.svg">icons/carom-play-symbolic.svg</file>
    <file alias="carom-previous-mark-symbolic.svg">icons/carom-previous-mark-symbolic.svg</file>
    <file alias="carom-restart-symbolic.svg">icons/carom-restart-symbolic.svg</file>
    <file alias="carom-sidebar-symbolic.svg">icons/carom-sidebar-symbolic.svg</file>
    <file alias="carom-step-back-symbolic.svg">icons/carom-step-back-symbolic.svg</file>
    <file alias="carom-step-forward-symbolic.svg">icons/carom-step-forward-symbolic.svg</file>
    <file alias="carom-zoom-fit-symbolic.svg">icons/carom-zoom-fit-symbolic.svg</file>
    <file alias="carom-zoom-in-symbolic.svg">icons/carom-zoom-in-symbolic.svg</file>
    <file alias="carom-zoom-out-symbolic.svg">icons/carom-zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
