<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="Abilities">The special abilities of units.
    <element name="Ability" key="@Name" defines="ability">One ability. A unit's tactics say which action it starts.
      <group label="Identity">
        <text name="@Name" label="Internal name" show="internal">The name by which other records refer to it.</text>
        <use part="name and description"/>
        <name name="DisplayName2ID" refers="string" label="Second name">A second name that players see.</name>
        <enum name="Type">What sort of order it is.
          <value name="Work ChangeMode Unload CommandMenu Power"/>
          <value name="Unpack" status="unused"/>
        </enum>
        <text name="Icon" status="unused">The name of an icon.</text>
      </group>
      <group label="Effect">
        <number name="Duration" unit="s" min="0" show="main">How long it lasts.</number>
        <enum name="SquadMode">The mode that it puts the squad in.<use part="squad modes"/></enum>
        <bool name="KeepSquadMode">Whether the squad stays in that mode.</bool>
        <number name="MovementSpeedModifier" label="Speed" unit="×" min="0">The factor on the squad's speed.</number>
        <enum name="MovementModifierType" default="Mode">Whether that factor goes with the mode or with the ability.
          <value name="Mode Ability"/>
        </enum>
        <number name="DamageTakenModifier" label="Damage taken" unit="×" min="0">The factor on the damage that the squad takes.</number>
        <number name="DodgeModifier" unit="×" status="unused">The factor on dodging.</number>
        <number name="AmmoCost" min="0" status="unused">The ammunition that it spends.</number>
        <bool name="DontInterruptAttack">Whether an attack goes on meanwhile.</bool>
        <bool name="Sprinting AttackSquadMode" status="unused">A switch of which no more is known than its name says.</bool>
        <name name="Object" refers="object" key="." status="unused">An object that it uses.</name>
      </group>
      <group label="Target">
        <enum name="TargetType" default="None">What it is aimed at.
          <value name="None Location Unit UnitOrLocation"/>
        </enum>
        <number name="SmartTargetRange" default="15" min="0">How far around the target it looks for others.</number>
        <bool name="NoAbilityReticle">Whether its own pointer is left out.</bool>
        <bool name="CanHeteroCommand" default="true">Whether a mixed selection can be given the order.</bool>
      </group>
      <group label="Cooldown">
        <number name="RecoverTime" label="Cooldown" unit="s" min="0" show="main">How long until it can be used again.</number>
        <enum name="RecoverStart" default="Move">What starts the cooldown.<value name="Move Attack Ability"/></enum>
        <enum name="RecoverType" default="Move">What has to recover.<value name="Move Attack Ability"/></enum>
        <text name="RecoverAnimAttachment">The part of the model that shows the cooldown.</text>
        <text name="RecoverStartAnim RecoverEndAnim">That part's animation as the cooldown starts or ends.</text>
      </group>
    </element>
  </element>
</schema>
