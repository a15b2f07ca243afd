<?xml version="1.0" encoding="utf-8"?>
<schema>
  <part name="data">
    <text name="Data" key="@name" label="Setting">One setting. The powers of the same PowerType show which there are.
      <case when="@type=float" type="number"/>
      <case when="@type=int" type="integer"/>
      <case when="@type=bool" type="bool"/>
      <case when="@type=sound" refers="cue"/>
      <case when="@type=protoobject" refers="object"/>
      <case when="@type=objecttype" refers="unit"/>
      <case when="@type=protosquad" refers="squad"/>
      <case when="@type=tech" refers="tech"/>
      <text name="@name">The name of the setting.</text>
      <enum name="@type">The type of its value.
        <value name="float int bool sound texture protoobject objecttype"/>
        <value name="protosquad tech" status="unused"/>
      </enum>
    </text>
  </part>

  <element name="Powers">The powers of leaders and of some units.
    <element name="Power" key="@name" defines="power">One power.
      <group label="Identity">
        <text name="@name" label="Internal name" show="internal">The name by which other records refer to it.</text>
        <name name="TriggerScript" refers="script_file" label="Script">The script that does the work, if it has no PowerType.</name>
        <name name="CommandTriggerScript" refers="script_file" status="unused">A script for its command.</name>
      </group>
      <group label="Power">
        <element name="Attributes" show="main">All its other fields.
          <group label="Identity">
            <use part="texts"/>
            <name name="ChooseTextID" refers="string" status="unused">The text while a target is chosen.</name>
            <enum name="PowerType">The built-in power that it is. Without one, a script does the work.
              <value name="Cleansing Orbital CarpetBombing Cryo Rage Wave Disruption Transport ODST Repair"/>
            </enum>
            <mark name="LeaderPower UnitPower">Says whose power it is.</mark>
            <enum name="Action" status="unused">An action that it uses.<use part="action types"/></enum>
          </group>
          <group label="Cost and use">
            <element name="Cost" show="main">What it costs. Each attribute is named after a resource.
              <number name="@Supplies" names="resource" min="0" show="main">The supplies that it costs.</number>
              <number name="@Power" names="resource" label="Tech level" min="0" show="main">The tech level that it needs.</number>
              <number name="@*" names="resource" min="0" label="Other resource">What it costs of that resource.</number>
            </element>
            <number name="AutoRecharge" label="Recharge time" unit="ms" min="0" show="main">How long it takes to come back, in thousandths of a second.</number>
            <name name="TechPrereq" refers="tech" key="." label="Needs">A tech that it needs.</name>
            <number name="Pop" key="@type" label="Population" min="0">How much of a population limit it needs.
              <name name="@type" refers="pop">The limit.</name>
            </number>
            <number name="UseLimit" min="0" status="unused">How often it can be used.</number>
            <mark name="InfiniteUses">Lets it be used any number of times.</mark>
            <mark name="SequentialRecharge MultiRechargePower">A switch for how it recharges.</mark>
            <mark name="NotDisruptable">Keeps it from being disrupted.</mark>
            <number name="MinDistanceToSquad MaxDistanceToSquad" min="0">A bound on its distance from the squad that casts it.</number>
            <number name="DynamicCost TargetEffectiveness" key="@ObjectType" status="unused">That figure for one type of target.
              <name name="@ObjectType" refers="unit">The type.</name>
            </number>
            <element name="ChildObjects" status="unused">The objects that come with it.
              <name name="Object" refers="object" key=".">One such object.</name>
            </element>
          </group>
          <group label="Settings">
            <element name="BaseDataLevel" label="Settings" show="main">The settings that all levels share.<use part="data"/></element>
            <element name="DataLevel" key="@level" label="Level" show="main">The settings of one level. A tech's PowerLevel effect picks the level.
              <integer name="@level" min="0">The level, from 0.</integer>
              <use part="data"/>
            </element>
          </group>
          <group label="Menu and camera">
            <integer name="IconLocation" key="." label="Menu slot">Its slot in the menu.</integer>
            <text name="Icon">Mostly a placeholder. The menus take their pictures from their own icon rows.</text>
            <bool name="ShowInPowerMenu" default="true">Whether the menu shows it.</bool>
            <mark name="ShowLimit">Shows its limit.</mark>
            <bool name="ShowTransportArrows">Whether the arrows of a transport are shown.</bool>
            <number name="UIRadius" label="Radius shown" min="0">The radius of its pointer.</number>
            <element name="ShowTargetHighlight">Highlights what it can be used on.
              <name name="@ObjectType" refers="unit">The type of those targets.</name>
              <enum name="@Relation">Whose they are.<use part="relations"/></enum>
            </element>
            <enum name="Minigame">The button game that goes with it.
              <value name="TwoButtonPress"/>
              <value name="None OneButtonPress ThreeButtonPress" status="unused"/>
            </enum>
            <number name="CameraZoomMin CameraZoomMax CameraPitchMin CameraPitchMax">A bound on the camera while it is used.</number>
            <bool name="CameraEnableUserScroll CameraEnableUserYaw CameraEnableUserZoom" default="true">Whether the player may move the camera in that way meanwhile.</bool>
            <bool name="CameraEnableAutoZoom CameraEnableAutoZoomInstant" default="true" status="unused">Whether the camera zooms by itself.</bool>
            <name name="CameraEffectIn CameraEffectOut" refers="camera_effect">How the picture changes as it starts or ends.</name>
            <use part="menu frames"/>
          </group>
        </element>
      </group>
    </element>
  </element>
</schema>
