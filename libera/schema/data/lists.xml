<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="Tables">The lists by which the AI builds, trains and researches.
    <element name="Table" key="@Name">One list.
      <text name="@Name">The name by which scripts ask for it.</text>
      <name name="@Type" refers="user_class">The class in userclasses.xml that says what the cells are.</name>
      <element name="Row" list="ordered">One step of the list.
        <text name="c" list="ordered" label="Cell">One cell.
          <case when="../../@Type=SquadBuildList" position="1" refers="squad" label="Squad"/>
          <case when="../../@Type=BuildingBuildList" position="1" refers="unit" label="Building"/>
          <case when="../../@Type=TechUpgradeTable TechBuildList" position="1" refers="tech" label="Tech"/>
          <case when="../../@Type=TechUpgradeTable" position="2" refers="unit" label="Unit"/>
          <case when="../../@Type=SquadBuildList BuildingBuildList" position="2" type="integer" label="Count"/>
          <case when="../../@Type=TechUpgradeTable" position="3" type="integer" label="Number needed"/>
          <case when="../../@Type=BuildingBuildList" position="3" type="integer" label="Priority"/>
          <case when="../../@Type=TechBuildList" position="2" type="integer" label="Priority"/>
        </text>
      </element>
    </element>
  </element>

  <element name="UserClasses">The kinds of rows in the AI's lists.
    <element name="UserClass" key="@Name" defines="user_class">One kind of row.
      <text name="@Name">The name by which lists refer to it.</text>
      <integer name="@DBID" show="internal">Its number.</integer>
      <element name="Fields" key="@Name" list="ordered">One cell of the row.
        <text name="@Name">The cell's name.</text>
        <text name="@Type">The cell's type, as for a script's variable.</text>
      </element>
    </element>
  </element>

  <element name="ScenarioDescriptions">The maps that the menus offer.
    <element name="ScenarioInfo" key="@File" open="yes" label="Map">One map.
      <name name="@File" refers="scenario_file">Its scenario, below the folder scenario.</name>
      <name name="@NameStringID" refers="string" label="Name">The name that players see.<value name="0">None.</value></name>
      <name name="@InfoStringID" refers="string" label="Description">Its description.<value name="0">None.</value></name>
      <enum name="@Type" open="yes">Where it is offered.<value name="Final Campaign DLC Development Test"/></enum>
      <integer name="@MaxPlayers" min="0">How many can play it.</integer>
      <name name="@MapName" refers="picture_file" label="Picture">Its picture: img:// and the whole name of a texture.</name>
      <text name="@LoadingScreen">Its loading screen.</text>
      <bool name="@Locked">Whether it is locked.</bool>
      <integer name="@ChunkID" show="internal">A number of the download that it is in.</integer>
    </element>
  </element>

  <element name="GameModes">The modes of a skirmish.
    <element name="GameMode" key="Name" open="yes">One mode.
      <text name="Name" label="Internal name">Its name in the data.</text>
      <bool name="@dlc @Locked">A switch for whether it is offered.</bool>
      <name name="DisplayNameID DescriptionID LongDescriptionID" refers="string">A text that players see.</name>
      <name name="WorldScript" refers="script_file">The script that runs once for the match.</name>
      <name name="PlayerScript" refers="script_file">The script that runs for each player.</name>
      <name name="Tech" refers="tech">A tech of the mode.</name>
      <text name="NPC">It is empty in the retail game.</text>
    </element>
  </element>

  <element name="Table">The names of the sounds in the sound banks.
    <element name="Sound" key="CueName" defines="cue">One sound.
      <text name="CueName">The name by which other files refer to it.</text>
      <integer name="CueIndex">The 32-bit FNV-1 hash of that name in lower case.</integer>
    </element>
  </element>

  <element name="TerrainTileTypes">What the ground and objects can be made of.
    <element name="TerrainTileType" key="@name" defines="surface" open="yes">One surface.
      <text name="@name">The name by which objects refer to it.</text>
      <text name="@EditorColor" show="internal">Its colour in the makers' editor.</text>
    </element>
  </element>

  <element name="ImpactEffects">What hits look like.
    <name name="TerrainEffect" refers="terrain_effect_file" key="@name" defines="impact_effect" open="yes">One effect, and its file.
      <text name="@name">The name by which weapons refer to it.</text>
      <number name="@lifespan" unit="s" min="0">How long it lasts.</number>
      <integer name="@limit" min="0">A limit on how many show.</integer>
    </name>
  </element>

  <element name="CameraEffects">Changes of the whole picture.
    <element name="CameraEffect" key="Name" defines="camera_effect" open="yes">One effect.
      <text name="Name">The name by which powers refer to it.</text>
      <use part="camera curves"/>
      <element name="Zoom Pitch">How that property of the camera changes over time.
        <number name="Value" key="@time">The value at one time.
          <number name="@time" unit="s">The time.</number>
        </number>
      </element>
    </element>
  </element>
</schema>
