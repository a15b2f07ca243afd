<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.erakit.Erakit</id>
  <name>erakit</name>
  <summary>Make, install and merge mods for Halo Wars</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      With erakit you can change a unit of Halo Wars or make a new one without seeing XML, and play
      any mods together. The game’s own files stay as they are.
    </p>
    <ul>
      <li>Edit units, buildings, techs and leaders in forms, and see their figures change</li>
      <li>Repaint a unit, or take its model to Blender and back</li>
      <li>Turn mods on and off, and choose who wins where they disagree</li>
      <li>Learn of a mistake before the game crashes on it</li>
      <li>Browse, extract and rebuild the game’s archives</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.erakit.Erakit.desktop</launchable>
  <provides>
    <binary>erakit-gui</binary>
    <binary>erakit</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-30"/>
  </releases>
</component>
