<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mortise.Mortise</id>
  <name>Mortise</name>
  <summary>Draw, check, run and manage game mods</summary>
  <summary xml:lang="de">Mods für Spiele darstellen, prüfen, ausführen und verwalten</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Mortise is a mod manager and dependency IDE. It draws which mods provide and require which services, checks their
      code as you type, runs them without the game, and lets a player pick providers and undo every change.
    </p>
  </description>
  <launchable type="desktop-id">org.mortise.Mortise.desktop</launchable>
  <provides>
    <binary>mortise</binary>
    <binary>mortise-studio</binary>
    <mediatype>text/x-ulmod</mediatype>
    <mediatype>text/x-ulservice</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-05"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
