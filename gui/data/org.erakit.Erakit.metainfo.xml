<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.erakit.Erakit</id>
  <name>erakit</name>
  <summary>Make, install and merge mods for Halo Wars</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      erakit opens the archives of Halo Wars and helps you change what is in them, without touching
      the game’s own files.
    </p>
    <ul>
      <li>Drop an archive, a document, a texture or a mod on the window to convert or install it</li>
      <li>Browse and search the whole game without extracting it</li>
      <li>Edit a mod’s files and see their problems and changes as you type</li>
      <li>Choose what each building trains and researches</li>
      <li>Order mods, turn them on and off, and merge those that clash</li>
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
</component>
