<?xml version="1.0" encoding="utf-8"?>
<!-- Parts that several files use. -->
<schema>
  <part name="squad modes">
    <value name="Normal Lockdown Sniper HitAndRun Passive Cover CarryingObject Power ScarabScan"/>
    <value name="StandGround Ability ScarabTarget ScarabKill" status="unused"/>
  </part>

  <part name="relations">
    <value name="Any Self Ally Enemy Neutral"/>
  </part>

  <part name="command types">
    <value name="TrainSquad" label="Train a squad"/>
    <value name="Research" label="Research an upgrade"/>
    <value name="BuildOther" label="Construct a building"/>
    <value name="Power" label="Use a power"/>
    <value name="ChangeMode" label="Change mode"/>
    <value name="Unload" label="Unload passengers"/>
    <value name="Kill" label="Recycle the building"/>
    <value name="DestroyBase" label="Destroy the base"/>
    <value name="TrainLock" label="Lock the base"/>
    <value name="RallyPoint" label="Set the rally point"/>
    <value name="Tribute" label="Send supplies to an ally"/>
    <value name="ReverseHotDrop" label="Recall the leader"/>
    <value name="TrainUnit" label="Train a single unit" status="unused"/>
    <value name="Build" label="Place a building" status="unused"/>
    <value name="Reinforce" label="Reinforce" status="unused"/>
    <value name="Ability" label="Use an ability" status="unused"/>
    <value name="CancelKill" label="Stop recycling" status="unused"/>
    <value name="CustomCommand" label="A script's command" status="unused"/>
    <value name="TrainUnlock" label="Unlock the base" status="unused"/>
    <value name="ClearRallyPoint" label="Clear the rally point" status="unused"/>
    <value name="CancelDestroyBase" label="Stop destroying the base" status="unused"/>
  </part>

  <!-- What a command names. An object's command has `Type`, and an effect has `commandType`. -->
  <part name="command targets">
    <case when="@Type=Research; @commandType=Research" refers="tech"/>
    <case when="@Type=TrainSquad; @commandType=TrainSquad" refers="squad"/>
    <case when="@Type=TrainUnit Build BuildOther; @commandType=TrainUnit Build BuildOther" refers="object"/>
    <case when="@Type=Ability; @commandType=Ability" refers="ability"/>
    <case when="@Type=Power; @commandType=Power" refers="power"/>
    <case when="@Type=ChangeMode; @commandType=ChangeMode" type="enum"><use part="squad modes"/></case>
  </part>

  <part name="action types">
    <value name="RangedAttack HandAttack SecondaryTurretAttack SlaveTurretAttack CollisionAttack
      PointBlankAttack Move GaggleMove MoveAir AvoidCollisionAir AirTrafficControl Garrison Ungarrison
      Transport HotDrop Gather Capture Join ChangeOwner ChangeMode SpawnSquad Detonate Bomb Hitch
      Unhitch Dodge Deflect ReflectDamage Heal AoeHeal RepairOther Revive Infect TentacleDormant
      BubbleShield PlasmaShieldGen EnergyShield InfantryEnergyShield Dome TowerWall Jump JumpGather
      JumpGarrison JumpAttack Roar Charge Rage SpiritBond Cloak CloakDetector Wander AmbientLife
      AmbientLifeSpawner CoreSlide"/>
    <value name="Honk Physics Mines AreaAttack UnderAttack RevealToTeam Thrown Buff Stasis CarpetBomb
      AirStrike Daze Cryo" status="unused"/>
  </part>

  <part name="rumble types">
    <value name="Fixed RandomNoise IntervalBurst"/>
    <value name="None SineWave Incline Decline" status="unused"/>
  </part>

  <part name="rumble">
    <enum name="@leftRumbleType @rightRumbleType">The pattern of that motor.<use part="rumble types"/></enum>
    <number name="@leftStrength @rightStrength" min="0">How strongly that motor runs.</number>
    <number name="@duration" unit="s" min="0">How long it rumbles.</number>
  </part>

  <part name="name and description">
    <name name="DisplayNameID" refers="string" label="Name" show="main">The name that players see.</name>
    <name name="RolloverTextID" refers="string" label="Description" show="main">The description in the menu.</name>
  </part>

  <part name="texts">
    <use part="name and description"/>
    <name name="PrereqTextID" refers="string" label="Requirement text">The text that says what it needs first.</name>
  </part>

  <part name="unit texts">
    <use part="texts"/>
    <name name="RoleTextID" refers="string" label="Role text">The short line that says what it is for.</name>
    <name name="StatsNameID" refers="string" label="Name in statistics">Its name in the statistics of a match.</name>
  </part>

  <part name="cost">
    <number name="Cost" key="@ResourceType" min="0" show="main">What it costs of one resource. Power is not spent: it is the tech level that is needed.
      <name name="@ResourceType" refers="resource" label="Resource">The resource.</name>
    </number>
  </part>

  <part name="health bar">
    <name name="HPBar" refers="hp_bar" label="Health bar">The bar that shows its health.
      <vector name="@offset">Where the bar is, from the unit.</vector>
      <number name="@sizeX @sizeY">The size of the bar.</number>
    </name>
  </part>

  <part name="menu frames">
    <element name="FlashUI" status="none" show="internal" open="yes">Frames of an older menu.
      <integer name="CircleMenuFrameIDNormal CircleMenuFrameIDHighlight">A frame's number.</integer>
    </element>
  </part>

  <part name="alpha">
    <integer name="@Alpha" show="internal">1 if it was only in the game's alpha test, and 0 if it was not there.</integer>
  </part>

  <part name="camera curves">
    <element name="ColorTransformR ColorTransformG ColorTransformB ColorTransformFactor BlurFactor BlurXY FOV">How that property of the picture changes over time.
      <number name="Value" key="@time" several="yes">The value at one time.
        <number name="@time" unit="s">The time.</number>
      </number>
    </element>
    <element name="RadialBlurFactor">How the blur around a point changes over time.
      <bool name="@use3DPos @useHoverPointAs3DPos">Chooses the point that the blur is around.</bool>
      <number name="Value" key="@time" several="yes">The value at one time.
        <number name="@time" unit="s">The time.</number>
      </number>
    </element>
  </part>

  <!-- A table that is not described. Only the ids of its texts are known. -->
  <element name="*" partial="yes">A table of the game.
    <element name="*" list="yes" nests="yes">An entry, or a part of one.
      <name refers="string" name="DisplayNameID RolloverTextID PrereqTextID RoleTextID StatsNameID NameID
        DescriptionID LongDescriptionID LeaderMenuNameID LoadTextID DisplayNameStringID IntroTextStringID
        CompletedTextStringID RolloverStringID @_locID @DetailStringID @ItemStringID @ReceivedStringID">A text that players see.</name>
    </element>
  </element>
</schema>
