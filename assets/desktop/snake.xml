<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snake-replay">
    <comment>Snake replay</comment>
    <icon name="snake"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="snake replay "/>
    </magic>
  </mime-type>
  <mime-type type="text/x-snake-level">
    <comment>Snake level</comment>
    <icon name="snake"/>
    <sub-class-of type="text/plain"/>
    <!-- A level is a text file, so only the name that the editor gives it tells it from others. -->
    <glob pattern="snake-level-*.txt" weight="60"/>
  </mime-type>
</mime-info>
