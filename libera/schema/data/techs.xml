<?xml version="1.0" encoding="utf-8"?>
<schema>
  <!-- The tags say which of an effect's attributes a subtype takes. -->
  <part name="subtypes">
    <value name="Hitpoints" label="Hit points" targets="ProtoUnit"/>
    <value name="Shieldpoints" label="Shield points" targets="ProtoUnit"/>
    <value name="LOS" label="Sight" targets="ProtoUnit"/>
    <value name="MaximumVelocity" label="Speed" targets="ProtoUnit"/>
    <value name="AmmoMax" label="Ammunition" targets="ProtoUnit"/>
    <value name="AmmoRegenRate" label="Ammunition regained" targets="ProtoUnit"/>
    <value name="Bounty" targets="ProtoUnit"/>
    <value name="MaxContained" label="Capacity" targets="ProtoUnit" status="unused"/>
    <value name="BuildPoints" label="Build time" targets="ProtoSquad ProtoUnit"/>
    <value name="Cost" targets="ProtoSquad ProtoUnit Tech" tags="resource"/>
    <value name="ResearchPoints" label="Research time" targets="Tech"/>
    <value name="TurretYawRate" label="Turret turning speed" targets="ProtoUnit" tags="turret"/>
    <value name="TurretPitchRate" label="Turret tilting speed" targets="ProtoUnit" tags="turret" status="unused"/>
    <value name="DeathSpawn" label="Squad left on death" targets="ProtoUnit" tags="naming"/>
    <value name="ShieldRegenRate" label="Shield recharge rate" targets="ProtoUnit Player"/>
    <value name="ShieldRegenDelay" label="Shield recharge delay" targets="ProtoUnit Player"/>

    <value name="Enable" label="Availability" targets="ProtoSquad ProtoUnit" tags="switch">Whether it can be trained or built.</value>
    <value name="AbilityDisabled" label="Special ability locked" targets="ProtoUnit" tags="switch">0 unlocks its special ability.</value>
    <value name="CommandEnable" label="Button shown" targets="ProtoUnit" tags="switch command"/>
    <value name="CommandSelectable" label="Button usable" targets="ProtoUnit" tags="switch command" status="unused"/>
    <value name="AutoCloak MoveWhileCloaked AttackWhileCloaked" targets="ProtoUnit" tags="switch" status="unused"/>

    <value name="Damage" targets="ProtoUnit" tags="weapon">A weapon's DamagePerSecond.</value>
    <value name="MaximumRange" label="Range" targets="ProtoUnit" tags="weapon">A weapon's MaxRange.</value>
    <value name="Projectile ImpactEffect" targets="ProtoUnit" tags="weapon naming"/>
    <value name="MaxDeviation" label="Spread" targets="ProtoUnit" tags="weapon"/>
    <value name="MovingMaxDeviation" label="Spread while moving" targets="ProtoUnit" tags="weapon"/>
    <value name="ReflectDamageFactor" label="Damage reflected" targets="ProtoUnit" tags="weapon"/>
    <value name="MinRange" label="Minimum range" targets="ProtoUnit" tags="weapon" status="unused"/>
    <value name="AOERadius" label="Splash radius" targets="ProtoUnit" tags="weapon" status="unused"/>
    <value name="MovingAccuracy" label="Accuracy while moving" targets="ProtoUnit" tags="weapon" status="unused"/>
    <value name="DOTrate BurnDOTrate" label="Burning damage" targets="ProtoUnit" tags="weapon" status="unused"/>
    <value name="DOTduration BurnDOTduration" label="Burning time" targets="ProtoUnit" tags="weapon" status="unused"/>
    <value name="AOEPrimaryTargetFactor AOEDistanceFactor AOEDamageFactor Accuracy DataAccuracyDistanceFactor
      AccuracyDeviationFactor MaxVelocityLead MaxDamagePerRam AirBurstSpan Stasis" targets="ProtoUnit" tags="weapon" status="unused"/>

    <value name="ActionEnable" label="Action available" targets="ProtoUnit" tags="action switch"/>
    <value name="WorkRate" targets="ProtoUnit" tags="action"/>
    <value name="BoardTime" label="Boarding time" targets="ProtoUnit" tags="action" status="unused"/>

    <value name="TechLevel" label="Upgrades shown" targets="ProtoSquad"/>
    <value name="Icon" targets="ProtoSquad" tags="icon naming"/>
    <value name="AltIcon" label="Second icon" targets="ProtoSquad" tags="icon naming" status="unused"/>
    <value name="HPBar" label="Health bar" targets="ProtoSquad" tags="naming"/>
    <value name="Level" label="Starting veterancy" targets="ProtoSquad" status="unused"/>

    <value name="PopCap" label="Population limit" targets="Player" tags="pop"/>
    <value name="PopMax" label="Highest population limit" targets="Player" tags="pop" status="unused"/>
    <value name="PowerLevel PowerRechargeTime" targets="Player" tags="power"/>
    <value name="PowerUseLimit" targets="Player" tags="power" status="unused"/>
    <value name="AbilityRecoverTime" label="Ability cooldown" targets="Player"/>
    <value name="WeaponPhysicsMultiplier" label="Force of weapons" targets="Player"/>
    <value name="DamageModifier" label="Damage against an armour" targets="Player" status="unused"/>

    <value name="Resource ResourceTrickleRate MaximumResourceTrickleRate BountyResource TributeCost RepairCost
      RepairTime" tags="resource" status="unused"/>
    <value name="RateAmount RateMultiplier" tags="rate" status="unused"/>
    <value name="UnitTrainLimit SquadTrainLimit" status="unused"/>
    <value name="DisplayNameID" label="Name" tags="naming" status="unused"/>
    <value name="WorkRange" tags="action" status="none"/>
  </part>

  <element name="TechTree">Upgrades, and the hidden techs that set up each civ and leader.
    <integer name="@version" show="internal">The version of the table.</integer>
    <text name="TechDataSubType TechDataSubTypeProtoSquad TechDataRelativity TechDataCommandType" key="." show="internal">A value for the makers' editor. It is no tech.</text>

    <element name="Tech" key="@name" defines="tech">One tech: what it costs, needs and does.
      <group label="Identity">
        <text name="@name" label="Internal name" show="internal">The name by which other records refer to it.</text>
        <use part="alpha"/>
        <text name="@type" status="none" show="internal">The retail techs have Normal here.</text>
        <integer name="DBID" show="internal">A number from the makers' tools. It may repeat.</integer>
        <use part="texts"/>
      </group>

      <group label="Research">
        <use part="cost"/>
        <number name="ResearchPoints" label="Research time" unit="s" min="0" show="main">How long it takes to research.</number>
        <enum name="Status">Whether it can be researched.
          <value name="OBTAINABLE" label="Obtainable">It can be researched, or activates itself if it is a shadow tech.</value>
          <value name="UNOBTAINABLE" label="Unobtainable">Only a civ, a leader or a script activates it.</value>
        </enum>
        <enum name="Flag" key=".">A switch for how it is researched.
          <value name="Shadow" label="Activates itself">It becomes active once its prerequisites are met.</value>
          <value name="UniqueProtoUnitInstance" label="Once for each building"/>
          <value name="HiddenFromStats" label="Hidden from statistics"/>
          <value name="OrPrereqs" label="One prerequisite suffices" status="unused"/>
          <value name="Instant Perpetual NoSound Unobtainable" status="unused"/>
        </enum>
        <element name="Prereqs" label="Needs" show="main">What must be there first.
          <name name="TechStatus" refers="tech" key="." label="Tech" show="main">A tech that must be active.
            <text name="@status" status="none" show="internal">The retail techs have Active here.</text>
          </name>
          <element name="TypeCount" key="@unit" label="Number of units" status="unused">A number of units that the player must have.
            <name name="@unit" refers="unit">What is counted.</name>
            <integer name="@count" min="0">The number.</integer>
            <text name="@operator">gt for more than that, and lt for fewer. Anything else means exactly that many.</text>
          </element>
        </element>
      </group>

      <group label="Effects">
        <element name="Effects" show="main">What it does, in order.
          <text name="Effect" list="ordered" per="Target" show="main" key=". @type @subtype @action @allactions
            @Resource @commandType @CommandData @FromType @ToType @unitType @squadType @squadName @Hardpoint
            @impactEffect @iconType @iconName @hpbar @popType @power @Ability @WeaponType @DamageType @Rate
            @StringID">One change, for each of its targets.
            <case when="@type=TransformUnit Build" refers="object"/>
            <case when="@type=GodPower" refers="power"/>
            <case when="@type=TechStatus" refers="tech"/>
            <case when="@type=Ability" refers="ability"/>
            <case when="@type=SetAge" type="enum"><value name="Age2 Age3 Age4"/></case>
            <case when="@type=Data TransformProtoUnit TransformProtoSquad SharedLOS AttachSquad" type="element"/>
            <enum name="@type" label="Kind of effect">What sort of change it is.
              <value name="Data" label="Change a value"/>
              <value name="TransformProtoUnit" label="Turn objects into others">All of them change, present and future.</value>
              <value name="TransformProtoSquad" label="Turn squads into others">All of them change, present and future.</value>
              <value name="TransformUnit" label="Upgrade this building">The building that researches it becomes another object.</value>
              <value name="GodPower" label="Grant a power"/>
              <value name="Build TechStatus Ability SetAge SharedLOS AttachSquad" status="unused"/>
            </enum>
            <enum name="@subtype" label="What" when="@type=Data" required="yes">The value that changes.<use part="subtypes"/></enum>
            <number name="@amount" when="@type=Data GodPower" unless="@subtype=#naming" required="yes">The number that is added, multiplied by or set.
              <case when="@subtype=#switch" label="On (1) or off (0)"/>
              <case when="@relativity=Percent BasePercent BasePercentAssign" unit="×"/>
            </number>
            <enum name="@relativity" label="How" when="@type=Data" unless="@subtype=#naming">How the amount is applied. Switches ignore it.
              <value name="Absolute" label="Add">The current value plus the amount.</value>
              <value name="Percent" label="Multiply">The current value times the amount: 1.25 is 25% more.</value>
              <value name="BasePercent" label="Add a share of the base" status="unused">The current value plus the file's value times (amount - 1).</value>
              <value name="Assign" label="Set" status="unused">The amount.</value>
              <value name="BasePercentAssign" label="Set to a share of the base" status="unused">The file's value times the amount.</value>
            </enum>
            <text name="@action" label="Weapon or action" when="@subtype=#weapon #action" required="yes">The target's weapon or action that changes.
              <case when="@allactions" type="text"/>
              <case when="@subtype=#weapon" refers="unit_weapon" label="Weapon"/>
              <case when="@subtype=#action" refers="unit_action" label="Action"/>
            </text>
            <mark name="@allactions" label="All weapons or actions" when="@subtype=#weapon #action">Changes all of the target's weapons or actions. It counts by being there, even as 0.</mark>
            <name name="@Resource" refers="resource" when="@subtype=#resource" required="yes">The resource.</name>
            <enum name="@commandType" label="Kind of button" when="@subtype=#command" required="yes">What the button does.
              <use part="command types"/>
              <value name="ProtoUnit" status="none"/>
            </enum>
            <text name="@CommandData" label="Button" when="@subtype=#command">What the button names.<use part="command targets"/></text>
            <text name="@FromType" label="From" when="@type=TransformProtoUnit TransformProtoSquad" required="yes">What is turned into something else.
              <case when="@type=TransformProtoUnit" refers="object"/>
              <case when="@type=TransformProtoSquad" refers="squad"/>
            </text>
            <text name="@ToType" label="Into" when="@type=TransformProtoUnit TransformProtoSquad" required="yes">What it becomes.
              <case when="@type=TransformProtoUnit" refers="object"/>
              <case when="@type=TransformProtoSquad" refers="squad"/>
            </text>
            <name name="@unitType" refers="unit" label="Object" when="@subtype=Projectile UnitTrainLimit" required="yes">The new projectile, or the unit that is limited.</name>
            <name name="@squadType" refers="squad" label="Squad" when="@subtype=SquadTrainLimit; @type=AttachSquad">The squad.</name>
            <name name="@squadName" refers="squad" label="Squad" when="@subtype=DeathSpawn" required="yes">The squad that appears when the target dies.</name>
            <name name="@Hardpoint" refers="hardpoint" label="Turret" when="@subtype=#turret">The target's turret.</name>
            <name name="@impactEffect" refers="impact_effect" when="@subtype=ImpactEffect" required="yes">The new effect of a hit.</name>
            <enum name="@iconType" when="@subtype=#icon">The sort of icon.
              <value name="unit"/>
              <value name="building misc tech" status="unused"/>
            </enum>
            <name name="@iconName" refers="icon" label="Icon" when="@subtype=#icon" required="yes">The new icon, by the name of its row in the menus.</name>
            <name name="@hpbar" refers="hp_bar" label="Health bar" when="@subtype=HPBar" required="yes">The new health bar.</name>
            <name name="@popType" refers="pop" label="Population" when="@subtype=#pop" required="yes">The limit that changes.</name>
            <name name="@power" refers="power" when="@subtype=#power" required="yes">The power that changes.</name>
            <name name="@Ability" refers="ability" when="@subtype=AbilityRecoverTime" required="yes">The ability that changes.</name>
            <name name="@WeaponType" refers="weapon_type" when="@subtype=DamageModifier" status="unused">The weapon type whose damage changes.</name>
            <name name="@DamageType" refers="damage_type" label="Armour" when="@subtype=DamageModifier" status="unused">The armour against which it changes.</name>
            <name name="@Rate" refers="rate" when="@subtype=#rate" status="unused">The rate that changes.</name>
            <name name="@StringID" refers="string" label="Name" when="@subtype=DisplayNameID" status="unused">The new name.</name>
            <text name="Target" key="@type ." when="@type=Data AttachSquad" label="Target">Who or what is changed.
              <case when="@type=ProtoUnit" refers="unit"/>
              <case when="@type=ProtoSquad" refers="squad"/>
              <case when="@type=Tech" refers="tech"/>
              <case when="@type=Player TechAll" type="element"/>
              <enum name="@type" label="Kind of target">What the target is.
                <value name="ProtoUnit" label="An object, or all of a type"/>
                <value name="ProtoSquad" label="A squad"/>
                <value name="Tech" label="A tech"/>
                <value name="Player" label="The player"/>
                <value name="Unit" label="A single unit" status="unused"/>
                <value name="TechAll" label="All techs" status="unused"/>
                <value name="BuildOther" status="none"/>
              </enum>
            </text>
          </text>
        </element>
      </group>

      <group label="Look and sound">
        <text name="Icon">Mostly a placeholder. The menus take their pictures from their own icon rows.</text>
        <name name="ResearchCompleteSound" refers="cue" label="Sound when done">What is heard when it is researched.</name>
        <text name="ResearchAnim" label="Animation">The building's animation during the research.</text>
        <name name="StatsObject" refers="object" status="unused">The object that it counts as in the statistics.</name>
      </group>
    </element>
  </element>
</schema>
