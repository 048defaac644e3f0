<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.carom.Carom" path="/org/carom/Carom/">
    <!-- A language's id, such as zh_CN; empty for the system's. -->
    <key name="language" type="s">
      <default>''</default>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="window-width" type="i">
      <default>1366</default>
    </key>
    <key name="window-height" type="i">
      <default>768</default>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
    </key>
    <!-- The language of a maze's listing, by its id in a scene's file. -->
    <key name="listing" type="s">
      <default>'pseudocode'</default>
    </key>
    <!-- Where the user was: what opens each lab's scene (none before the first start), the lab in
         view, and the sequence of scenes with the position in it. -->
    <key name="sources" type="as">
      <default>[]</default>
    </key>
    <key name="lab" type="i">
      <default>0</default>
    </key>
    <key name="sequence" type="as">
      <default>[]</default>
    </key>
    <key name="position" type="i">
      <default>0</default>
    </key>
    <!-- Newest first. -->
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
  </schema>
</schemalist>
