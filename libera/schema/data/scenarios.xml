<?xml version="1.0" encoding="utf-8"?>
<!-- These names come from a few maps, and others have more: hence `open`. -->
<schema>
  <part name="any text">
    <text name="@*" refers="string" before="$$" after="$$" label="Other attribute">A setting. A text is written as its id between $$ and $$.</text>
    <text name="*" refers="string" before="$$" after="$$" list="yes" open="yes" label="Other element">A setting. A text is written as its id between $$ and $$.</text>
  </part>

  <element name="Scenario" open="yes">A map: its players, objects and scripts. The .sc2 and .sc3 files beside it hold more objects.
    <text name="Terrain">The name of the terrain's files beside it.
      <bool name="@LoadVisRep">Whether the terrain's look is loaded.</bool>
    </text>
    <text name="Lightset Pathing">The name of that file beside it.</text>
    <name name="Sky" refers="visual_stem">The visual of its sky.</name>
    <text name="TerrainEnv ScenarioWorld SoundBank EnvironmentReverbPreset">A setting for its look or sound.</text>
    <integer name="BuildingTextureIndexUNSC BuildingTextureIndexCOVN">Which variant of the buildings' textures is used.</integer>
    <number name="SimBoundsMinX SimBoundsMinZ SimBoundsMaxX SimBoundsMaxZ">An edge of the area that is played on.</number>
    <bool name="AllowVeterancy">Whether units gain veterancy.</bool>
    <integer name="NextID" show="internal">The next id that the editor gives out.</integer>
    <element name="Minimap" open="yes">Its minimap.<text name="MinimapTexture">The picture.</text></element>
    <element name="Lights Lightsets Cinematics" open="yes">The map's own things of that sort.</element>
    <element name="EditorOnlyData" ignored="yes" open="yes" show="internal">What only the editor uses.</element>
    <element name="PlayerPlacement" open="yes">How players get their starting positions.
      <text name="@Type">The method.</text>
      <number name="@Spacing">The spacing.</number>
    </element>
    <element name="Positions">The starting positions.
      <element name="Position" key="@Number" open="yes">One position.
        <integer name="@Number @Player">Its number, or its player's.</integer>
        <vector name="@Position @Forward">Where it is, or which way it faces.</vector>
        <bool name="@DefaultCamera">Whether the camera starts as usual.</bool>
        <number name="@CameraYaw @CameraPitch @CameraZoom">Otherwise, how it starts.</number>
        <name name="@UnitStartObject1 @UnitStartObject2 @UnitStartObject3 @UnitStartObject4 @RallyStartObject" refers="placed">The object that marks that place.
          <value name="-1">None.</value>
        </name>
      </element>
    </element>
    <element name="Players">The players.
      <element name="Player" list="ordered" open="yes">One player.
        <text name="@Name">Its name.</text>
        <name name="@Civ" refers="civ">Its civ.<value name="FreeForAll">The player's choice.</value></name>
        <name name="@Leader1" refers="leader" label="Leader">Its leader.<value name="FreeForAll">The player's choice.</value></name>
        <integer name="@Team @Color">The number of its team or colour.</integer>
        <bool name="@Controllable @DefaultResources @UsePlayerSettings @UseStartingUnits">A switch for how it starts.</bool>
        <number name="@Supplies @Power @Favor @Honor @Relics">What it starts with of that resource.</number>
        <element name="ForbidObjects">The objects that it may not build.<name name="*" refers="object" key="." label="Object">One object.</name></element>
        <element name="ForbidSquads">The squads that it may not train.<name name="*" refers="squad" key="." label="Squad">One squad.</name></element>
        <element name="ForbidTechs">The techs that it may not research.<name name="*" refers="tech" key="." label="Tech">One tech.</name></element>
        <element name="Pops" open="yes">Its population limits.</element>
      </element>
    </element>
    <element name="Diplomacies">Who is whose enemy.
      <element name="Diplomacy" key="@Team">The relations of one team.
        <integer name="@Team">The team.</integer>
        <enum name="Team" key="@ID">Its relation to another.
          <use part="relations"/>
          <integer name="@ID">The other team.</integer>
        </enum>
      </element>
    </element>
    <element name="Objects">What stands on the map.
      <name name="Object" refers="object" key="@ID" defines="placed" open="yes">One object or squad.
        <case when="@IsSquad=true" refers="squad"/>
        <integer name="@ID">The number by which scripts refer to it.</integer>
        <bool name="@IsSquad">Whether a squad is named.</bool>
        <integer name="@Player">The number of its owner.</integer>
        <integer name="@Group">The number of its group, or -1.</integer>
        <vector name="@Position @Forward @Right">Where it is, or which way that side faces.</vector>
        <text name="@EditorName" show="internal">Its name in the editor.</text>
        <number name="@TintValue">Its tint.</number>
        <integer name="@VisualVariationIndex">Which variation of its look is shown.</integer>
        <text name="Flag" key=".">A switch for this one object.</text>
      </name>
    </element>
    <element name="ObjectGroups">Groups of objects.
      <element name="ObjectGroup" key="@ID" open="yes">One group.
        <integer name="@ID">Its number.</integer>
        <text name="@Name">Its name.</text>
        <bool name="@Visible @Locked @BB @ExploreGroup">A switch of the group.</bool>
      </element>
    </element>
    <element name="Objectives" open="yes">The objectives.
      <integer name="MaxObjectiveID" show="internal">The highest id.</integer>
      <element name="Objective" key="@id">One objective.<use part="any text"/></element>
    </element>
    <element name="TalkingHeads" open="yes">The portraits of those who speak.
      <text name="TalkingHead" key="@ID">One portrait.<use part="any text"/></text>
    </element>
    <element name="DesignObjects" open="yes">Shapes that mark places, such as the camera's bounds.
      <element name="Spheres" open="yes">The spheres.</element>
      <element name="Lines" open="yes">The lines.
        <element name="Lines" key="@ID" open="yes">One line.
          <integer name="@ID">Its number.</integer>
          <text name="@Name">Its name.</text>
          <vector name="@Position">Where it is.</vector>
          <text name="Points">Its points, with | between them.</text>
          <element name="Data">What it is for.<text name="*" label="Setting">One setting.</text></element>
        </element>
      </element>
    </element>
    <element name="TriggerSystem" key="@Name">One of its scripts.<use part="script" from="scripts"/></element>
  </element>
</schema>
