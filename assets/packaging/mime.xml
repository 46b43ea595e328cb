<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-knightwalk">
    <comment>@NAME@ problem</comment>
    <sub-class-of type="application/json"/>
    <icon name="@ID@"/>
    <glob pattern="*.knightwalk"/>
  </mime-type>
</mime-info>
