<?xml version="1.0" encoding="utf-8"?>
<!-- These names come from the retail file, and the game may read more: hence `open`. -->
<schema>
  <element name="GameData" open="yes">The resources, the population limits, and settings for the whole game.
    <group label="Economy">
      <element name="Resources">The resources.
        <text name="Resource" key="." defines="resource">One resource, by its name.
          <bool name="@Deductable">Whether a cost spends it. If not, it only has to be there.</bool>
        </text>
      </element>
      <element name="Pops" label="Population limits">The population limits.
        <text name="Pop" key="." defines="pop">One limit, by its name.</text>
      </element>
      <element name="Rates">The rates that buildings add to.
        <text name="Rate" key="." defines="rate">One rate, by its name.</text>
      </element>
      <number name="UnscSupplyPadBonus UnscSupplyPadBreakEvenPoint CovSupplyPadBonus CovSupplyPadBreakEvenPoint">A setting for the income from several supply pads.</number>
      <number name="TributeAmount TributeCost" min="0">A setting for sending supplies to an ally.</number>
      <number name="RecyleRefundRate" label="Recycling refund" unit="×" min="0">The share of a building's cost that recycling gives back.</number>
      <number name="CoopResourceSplitRate" unit="×" min="0">The share of income in co-operative play.</number>
      <number name="BaseRebuildTimer BuildingSelfDestructTime GameOverDelay" unit="s" min="0">That time.</number>
      <text name="LeaderPowerChargeResource LeaderPowerChargeRate">The resource or rate that charges leaders' powers.</text>
    </group>
    <group label="Combat">
      <number name="GarrisonDamageMultiplier ConstructionDamageMultiplier FreezingDamageModifier FrozenDamageModifier" unit="×" min="0">The factor on damage in that state.</number>
      <number name="HeightBonusDamage">The bonus for firing from above.</number>
      <number name="DamageReceivedXPFactor" unit="×">The factor for experience from damage taken.</number>
      <number name="ShieldRegenDelay ShieldRegenTime" unit="s" min="0">How long shields wait before they recharge, or take to recharge.</number>
      <number name="DamageBankTimer MaxDamageBankPctAdjust">A setting for damage that is carried over.</number>
      <number name="CaptureDecayRate">How fast an unfinished capture is lost.</number>
      <number name="CloakingDelay ReCloakDelay CloakDetectFrequency" unit="s" min="0">A time of cloaking.</number>
      <number name="DefaultCryoPoints DefaultThawSpeed FreezingSpeedModifier TimeFreezingToThaw TimeFrozenToThaw">A setting for freezing.</number>
      <number name="HeroDownedLOS HeroHPRegenTime HeroPercentHPRevivalThreshhold HeroRevivalDistance MaxDeadHeroTransportDist">A setting for fallen heroes.</number>
      <number name="AttackRevealerLOS AttackRevealerLifespan AttackedRevealerLOS AttackedRevealerLifespan MinimumRevealerSize">A setting for what an attack reveals.</number>
      <number name="StationaryTargetAttackToleranceAngle MovingTargetAttackToleranceAngle MovingTargetTrackingAttackToleranceAngle" unit="°">How far off the aim may be.</number>
      <number name="MovingTargetRangeMultiplier" unit="×">A factor on the range against moving targets.</number>
      <number name="ProjectileGravity ProjectileTumbleRate TrackInterceptDistance">A setting for all projectiles.</number>
      <number name="OverrunDistance OverrunJumpForce OverrunMinVel">A setting for running units over.</number>
      <number name="FatalityCooldown FatalityExclusionRange FatalityMaxTransitionTime FatalityOrientationOffsetTolerance
        FatalityPositionOffsetTolerance FatalityTransitionScale">A setting for finishing moves.</number>
      <number name="OpportunityBeingAttackedPriBonus OpportunityDistPriFactor UnitLeashLength">A setting for how units pick and chase targets.</number>
      <number name="AirStrikeLoiterTime" unit="s" min="0">How long an air strike stays.</number>
      <number name="HitchOffset">The distance at which something is towed.</number>
      <element name="InfectionMap">What the Flood turns units into.
        <element name="InfectionMapEntry" key="@base">The infected form of one object.
          <name name="@base" refers="object">The victim.</name>
          <name name="@infected" refers="object">The object that it becomes.</name>
          <name name="@infectedSquad" refers="squad">The squad that it becomes.</name>
        </element>
      </element>
    </group>
    <group label="Transport and wildlife">
      <number name="TransportMax TransportBlockTime TransportLoadBlockTime TransportClearRadiusScale TransportMaxBlockAttempts
        TransportMaxSearchLocations TransportMaxSearchRadiusScale TransportIncomingHeight TransportIncomingOffset
        TransportOutgoingHeight TransportOutgoingOffset TransportPickupHeight TransportDropoffHeight">A setting for the aircraft that carry squads.</number>
      <number name="ALFleeDistance ALFleeMovementModifier ALMinWanderDistance ALMaxWanderDistance ALMaxWanderFrequency
        ALOppCheckRadius ALPredatorCheckFrequency ALPreyCheckFrequency ALSpawnerCheckFrequency">A setting for the wildlife.</number>
    </group>
    <group label="Difficulty">
      <number name="DifficultyEasy DifficultyNormal DifficultyHard DifficultyLegendary DifficultyDefault DifficultySPCAIDefault">The number that stands for that difficulty.</number>
    </group>
    <group label="Display">
      <number name="AttackRatingMultiplier DefenseRatingMultiplier GoodAgainstMinAttackRating">A setting for the ratings that are shown.</number>
      <element name="GoodAgainstReticle">The grades of the pointer over a target.
        <integer name="NoEffect Weak Fair Good Extreme">The number of that grade.</integer>
      </element>
      <text name="AmmoBarColor ShieldBarColor">The colour, as red, green and blue.</text>
      <number name="ObjectiveArrowMaxIndex ObjectiveArrowRadialOffset ObjectiveArrowSwitchOffset ObjectiveArrowYOffset">A setting for the arrows that point to objectives.</number>
      <number name="MaxNumCorpses MaxCorpseDisposalCount InfantryCorpseDecayTime CorpseSinkingSpacing">A setting for corpses.</number>
      <number name="ChanceToRocket" min="0">The chance that a unit which can shoots off as it dies.</number>
      <element name="Dot">The sizes that choose a burning effect.
        <number name="@small @medium">The bound of that size.</number>
      </element>
      <element name="BurningEffectLimits">How many flames show on a unit.
        <integer name="@DefaultLimit" min="0">The limit for other types.</integer>
        <name name="BurningEffectLimitEntry" refers="unit" key=".">A type with its own limit.
          <integer name="@Limit" min="0">The limit.</integer>
        </name>
      </element>
    </group>
    <group label="Engine">
      <integer name="MaxSquadPathsPerFrame MaxPlatoonPathsPerFrame" min="0">How many paths are worked out at a time.</integer>
      <element name="CodeProtoObjects">The objects that the engine itself uses.
        <name name="CodeProtoObject" refers="object" key="@Type">The object for one purpose.
          <text name="@Type">The purpose.</text>
        </name>
      </element>
      <element name="CodeObjectTypes">The object types that the engine itself uses.
        <name name="CodeObjectType" refers="unit" key="@Type">The type for one purpose.
          <text name="@Type">The purpose.</text>
        </name>
      </element>
      <element name="RefCounts">Counters that scripts can name.<text name="RefCount" key=".">One name.</text></element>
      <element name="PlayerStates">The states of a player.<text name="PlayerState" key=".">One name.</text></element>
      <element name="HUDItems">Parts of the screen that scripts can name.<text name="HUDItem" key=".">One name.</text></element>
      <element name="FlashableItems">Parts of the screen that can flash.<text name="Item" key=".">One name.</text></element>
      <element name="UnitFlags">Flags of units that scripts can name.<text name="UnitFlag" key=".">One name.</text></element>
      <element name="SquadFlags">Flags of squads that scripts can name.<text name="SquadFlag" key=".">One name.</text></element>
    </group>
  </element>
</schema>
