<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-ulmod">
    <comment>Mod manifest</comment>
    <comment xml:lang="de">Mod-Manifest</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ulmod"/>
  </mime-type>
  <mime-type type="text/x-ulservice">
    <comment>Service contract</comment>
    <comment xml:lang="de">Dienstvertrag</comment>
    <sub-class-of type="text/x-lua"/>
    <glob pattern="*.ulservice"/>
  </mime-type>
</mime-info>
