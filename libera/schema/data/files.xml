<?xml version="1.0" encoding="utf-8"?>
<!-- Where the game's documents lie, and which file of this folder describes each. The first path
     that fits counts, and an update file follows the one that it is appended to.
     docs/programming/schema.md explains the form of all these files. -->
<files>
  <file path="data\objects.xml" schema="objects" root="Objects" holds="object" skips="update"/>
  <file path="data\objects_update.xml" schema="objects" root="Objects" holds="object"/>
  <file path="data\squads.xml" schema="squads" root="Squads" holds="squad" skips="update"/>
  <file path="data\squads_update.xml" schema="squads" root="Squads" holds="squad"/>
  <file path="data\techs.xml" schema="techs" root="TechTree" holds="tech"/>
  <file path="data\techs_update.xml" schema="techs" root="TechTree" holds="tech"/>
  <file path="data\powers.xml" schema="powers" root="Powers" holds="power"/>
  <file path="data\abilities.xml" schema="abilities" root="Abilities" holds="ability"/>
  <file path="data\leaders.xml" schema="leaders" root="Leaders" holds="leader"/>
  <file path="data\civs.xml" schema="leaders" root="Civs" holds="civ"/>
  <file path="data\weapontypes.xml" schema="types" root="WeaponTypes" holds="weapon_type"/>
  <file path="data\damagetypes.xml" schema="types" root="DamageTypes" holds="damage_type"/>
  <file path="data\objecttypes.xml" schema="types" root="ObjectTypes" holds="object_type"/>
  <file path="data\gamedata.xml" schema="gamedata" root="GameData" holds="resource pop rate"/>
  <file path="data\hpbars.xml" schema="types" root="HPBarDefinition" holds="hp_bar"/>
  <file path="data\stringtable-en.xml" schema="types" root="StringTable" holds="string"/>
  <file path="data\stringtable-*.xml" schema="types" root="StringTable" holds="string"/>
  <file path="data\tactics\*.tactics" schema="tactics" root="TacticData" holds="weapon action state"/>
  <file path="art\*.vis" schema="visuals" root="visual" holds="model"/>

  <file path="data\aidata\*.ai" schema="lists" root="Tables"/>
  <file path="data\userclasses.xml" schema="lists" root="UserClasses" holds="user_class"/>
  <file path="data\scenariodescriptions.xml" schema="lists" root="ScenarioDescriptions"/>
  <file path="data\gamemodes.xml" schema="lists" root="GameModes"/>
  <file path="data\soundtable.xml" schema="lists" root="Table" holds="cue"/>
  <file path="data\terraintiletypes.xml" schema="lists" root="TerrainTileTypes" holds="surface"/>
  <file path="data\impacteffects.xml" schema="lists" root="ImpactEffects" holds="impact_effect"/>
  <file path="data\cameraeffects.xml" schema="lists" root="CameraEffects" holds="camera_effect"/>

  <file path="art\ui\flash\hud\hud_menu\hud_menu_unsc.xml" schema="menus" root="FlashMovieDefinition" holds="icon"/>
  <file path="art\ui\flash\hud\hud_menu\hud_menu_cov.xml" schema="menus" root="FlashMovieDefinition" holds="icon"/>
  <file path="art\ui\flash\hud\hud_decal\hud_decal*.xml" schema="menus" root="FlashMovieDefinition"/>
  <file path="art\ui\flash\hud\hud_minimap\hud_minimap*.xml" schema="menus" root="FlashMovieDefinition"/>

  <file path="data\*.triggerscript" schema="scripts" root="TriggerSystem" holds="variable trigger"/>
  <file path="data\*.power" schema="scripts" root="TriggerSystem" holds="variable trigger"/>
  <file path="data\*.ability" schema="scripts" root="TriggerSystem" holds="variable trigger"/>
  <file path="scenario\*.scn" schema="scenarios" root="Scenario" holds="variable trigger placed"/>
  <file path="scenario\*.sc2" schema="scenarios" root="Scenario" holds="variable trigger placed"/>
  <file path="scenario\*.sc3" schema="scenarios" root="Scenario" holds="variable trigger placed"/>

  <file path="art\*.pfx" schema="effects" root="ParticleEffect"/>
  <file path="art\*.tfx" schema="effects" root="TerrainEffect"/>
  <file path="art\*.dmg" schema="effects" root="*"/>
  <file path="physics\*.physics" schema="effects" root="physics"/>
  <file path="physics\*.blueprint" schema="effects" root="blueprint"/>

  <!-- Any other table that lies directly in the folder. -->
  <other path="data\*.xml" schema="common" root="*"/>
</files>
