<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="Leaders">The leaders that players choose from.
    <element name="Leader" key="@Name" defines="leader">One leader: its civ, its own tech and what it starts with.
      <group label="Identity">
        <text name="@Name" label="Internal name" show="internal">The name by which scripts and maps refer to it.</text>
        <use part="alpha"/>
        <name name="NameID" refers="string" label="Name" show="main">The name that players see.</name>
        <name name="DescriptionID" refers="string" label="Description" show="main">The description in the leader picker.</name>
        <name name="Civ" refers="civ" label="Faction" show="main">The civ that it leads.</name>
        <name name="Tech" refers="tech" show="main">The tech that it starts with, which grants its powers and its own units.</name>
        <integer name="@StatsID" min="-128" max="127" show="internal">Its number on the leaderboards.</integer>
      </group>
      <group label="Start">
        <number name="Resource" key="@Type" label="Starting resource" min="0" show="main">How much of a resource it starts with.
          <name name="@Type" refers="resource" label="Resource">The resource.</name>
        </number>
        <number name="Pop" key="@Type" label="Population limit" min="0" show="main">A population limit at the start.
          <name name="@Type" refers="pop">The limit.</name>
          <number name="@Max" label="Highest" min="0">How far it can be raised.</number>
        </number>
        <name name="StartingUnit" refers="object" key=". @Offset">An object that it starts with.
          <vector name="@Offset">Where it stands, from the starting position.</vector>
          <name name="@BuildOther" refers="object" label="Built on it">The building that stands on it.</name>
          <bool name="@DoppleOnStart">Whether others see its image from the start.</bool>
        </name>
        <name name="StartingSquad" refers="squad" key=". @Offset" show="main">A squad that it starts with.
          <vector name="@Offset">Where it stands, from the starting position.</vector>
          <bool name="@FlyIn">Whether it is flown in.</bool>
        </name>
        <vector name="RallyPointOffset">Where the first rally point is.</vector>
      </group>
      <group label="Powers and repair">
        <name name="Power" refers="power" status="unused">A power of the leader.</name>
        <element name="SupportPower" key="@IconLocation" status="unused">The powers in one slot of the menu.
          <integer name="@IconLocation">The slot.</integer>
          <name name="Power" refers="power" key=".">A power.</name>
          <name name="TechPrereq" refers="tech">The tech that it needs.</name>
        </element>
        <number name="RepairRate">How fast repairs go.</number>
        <number name="RepairDelay RepairTime" unit="s" min="0">A time of its repairs.</number>
        <number name="RepairCost ReverseHotDropCost" key="@Type" min="0">What that costs of one resource.
          <name name="@Type" refers="resource" label="Resource">The resource.</name>
        </number>
      </group>
      <group label="Leader picker">
        <integer name="@LeaderPickerOrder" label="Place in the picker" min="-128" max="127">It is shown, in this order, if this is 0 or more. The retail picker has nine places.</integer>
        <bool name="@Random">Whether it stands for a random choice.</bool>
        <bool name="@Test" label="Hidden">Whether it is hidden.</bool>
        <text name="@DefaultPlayerSlotFlags">In hexadecimal: bits 0 to 5 make it the default AI of that slot, and bit 7 the default for a human.</text>
        <text name="@Icon">The name of an icon.</text>
        <name name="FlashPortrait" refers="picture_file" label="Portrait">Its portrait: img:// and the whole name of a texture.</name>
        <name name="UIControlBackground" refers="picture_file" label="Background">Its background: img:// and the whole name of a texture.</name>
        <text name="FlashImg">The name of a picture, which is not used.</text>
        <integer name="FlashCivID" label="Faction in the picker">0 for UNSC, 1 for Covenant and 2 for random.</integer>
      </group>
    </element>
  </element>

  <element name="Civs">The factions.
    <element name="Civ" key="Name" defines="civ" label="Faction">One faction.
      <group label="Identity">
        <text name="Name" label="Internal name" show="internal">The name by which leaders refer to it.</text>
        <use part="alpha"/>
        <name name="DisplayNameID" refers="string" label="Name" show="main">The name that players see.</name>
        <name name="LeaderMenuNameID" refers="string" label="Title of the power menu">The title of its leaders' menu.</name>
        <name name="CivTech" refers="tech" label="Tech" show="main">The tech that each of its players starts with, which enables its squads and buildings.</name>
        <bool name="PowerFromHero">Whether its powers come from a hero on the field.</bool>
      </group>
      <group label="Objects">
        <name name="Transport TransportTrigger" refers="object">The aircraft that carries its squads.</name>
        <name name="CommandAckObject" refers="object" label="Order marker">The marker that confirms an order.</name>
        <name name="RallyPointObject LocalRallyPointObject" refers="object">The marker of that rally point.</name>
        <number name="ExpandHull TerrainPushOff BuildingMagnetRange">A distance for placing its buildings.</number>
      </group>
      <group label="Look and sound">
        <text name="SoundBank">The sound bank of its menus.</text>
        <name name="UIControlBackground" refers="picture_file" label="Background">Its background: img:// and the whole name of a texture.</name>
      </group>
    </element>
  </element>
</schema>
