<?xml version="1.0" encoding="UTF-8"?>
<!-- The colours of the drawn listings, in src/render/listing-picture.c. -->
<style-scheme id="carom-dark" name="Carom" version="1.0">
  <style name="line-numbers" foreground="#aeb0b8"/>
  <style name="bracket-match" background="#rgba(255,255,255,0.18)"/>
  <style name="def:comment" foreground="#aeb0b8"/>
  <style name="def:constant" foreground="#ffa659"/>
  <style name="def:keyword" foreground="#e0b0ff" bold="true"/>
  <style name="def:type" foreground="#e0b0ff" bold="true"/>
</style-scheme>
