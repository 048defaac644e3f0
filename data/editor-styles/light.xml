<?xml version="1.0" encoding="UTF-8"?>
<!-- The colours of the drawn listings, in src/render/listing-picture.c. -->
<style-scheme id="carom-light" name="Carom" version="1.0">
  <style name="line-numbers" foreground="#63636e"/>
  <style name="bracket-match" background="#rgba(0,0,0,0.12)"/>
  <style name="def:comment" foreground="#63636e"/>
  <style name="def:constant" foreground="#b04a00"/>
  <style name="def:keyword" foreground="#781c9e" bold="true"/>
  <style name="def:type" foreground="#781c9e" bold="true"/>
</style-scheme>
