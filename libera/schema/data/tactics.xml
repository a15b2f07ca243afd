<?xml version="1.0" encoding="utf-8"?>
<!-- These names come mostly from the retail files, and the game may read more: hence `open`. -->
<schema>
  <part name="animation options">
    <bool name="@noInterrupt">Whether it plays to its end.</bool>
    <name name="@SoundCue" refers="cue">A sound that goes with it.</name>
  </part>

  <part name="merge types">
    <value name="Ground Air"/>
    <value name="None" status="unused"/>
  </part>

  <part name="seen in mods">
    <text status="none" open="yes" name="Slow Filter ProjectileLaunchDirY AlwaysReplaceTargetWithItsPosition
      CaptureRate DecaptureRate ForceAttachmentAnim FullBodyAttackAnim LoopAttackAnim MoveAnim
      OrientOwnerToTargetWhileNotMoving SpecificData" ignored="yes">Some mods have it, and no effect is known.</text>
  </part>

  <element name="TacticData" open="yes">An object's weapons and actions, and the rules that choose between them.
    <element name="Weapon" key="Name" defines="weapon" open="yes">One weapon. An action fires it.
      <group label="Damage">
        <text name="Name" label="Internal name" show="internal">The name by which actions and techs refer to it.</text>
        <number name="DamagePerSecond" show="main">One unit's damage each second, before armour. With UseDPSasDPA it is the damage of each attack.</number>
        <name name="WeaponType" refers="weapon_type" show="main">Decides how much each armour takes. One that is not defined is said to crash the game in combat.</name>
        <number name="MaxRange" label="Range" min="0" show="main">How far it reaches.</number>
        <number name="MinRange" label="Minimum range" min="0">How near is too near.</number>
        <mark name="UseDPSasDPA" label="Damage is for each attack">DamagePerSecond is then the damage of one attack.</mark>
        <mark name="UseGroupRange">Makes it use the range of its group.</mark>
        <mark name="AllowFriendlyFire">Lets it hurt friendly units.</mark>
        <mark name="EnableHeightBonusDamage">Gives it the bonus for firing from above.</mark>
        <mark name="OverridesRevive">Keeps its victims from reviving.</mark>
        <number name="TargetPriority" key="@type">How much it prefers a type of target. Higher is preferred.
          <name name="@type" refers="unit">The type.</name>
        </number>
        <number name="DamageRatingOverride" key="@type">A rating against one type, in place of the computed one.
          <text name="@type">The type. Most of those in the retail files are not defined.</text>
          <number name="@halfKillCutoffFactor">A factor of the rating.</number>
        </number>
        <element name="DPSRamp" label="Growing damage">Makes the damage grow during an attack.
          <number name="@startDPSPercent @finalDPSPercent" unit="%" min="0">The damage at that end.</number>
          <number name="@rampTime" unit="s" min="0">How long it grows.</number>
          <bool name="@shieldDrain">Whether it drains the shield.</bool>
        </element>
        <mark name="KeepDPSRamp" status="unused">Keeps the grown damage.</mark>
        <number name="DOTrate" label="Burning damage">The rate of damage while a victim burns.</number>
        <number name="DOTduration" label="Burning time" unit="s" min="0">How long a victim burns.</number>
        <number name="MaxDamagePerRam" min="0">The most damage of one ram.</number>
        <number name="ReflectDamageFactor" unit="×">The share of damage that is reflected.</number>
      </group>

      <group label="Aim">
        <number name="Accuracy" default="1" min="0" show="main">The chance of a shot without deviation; 1 is always.</number>
        <number name="MovingAccuracy" label="Accuracy while moving" default="1" min="0">The same chance on the move.</number>
        <number name="MaxDeviation" label="Spread" min="0">How far a shot can stray.</number>
        <number name="MovingMaxDeviation" label="Spread while moving" min="0">How far a shot can stray on the move.</number>
        <number name="AccuracyDistanceFactor AccuracyDeviationFactor" default="0.5">Shapes how stray shots are spread.</number>
        <number name="MaxVelocityLead" min="0">The highest speed of a target that it aims ahead for.</number>
        <name name="Hardpoint" refers="hardpoint" label="Turret">The object's turret that aims it.</name>
        <name name="AlternateHardPoint" refers="hardpoint" label="Second turret">Another turret of the object.</name>
        <mark name="TargetsFootOfUnit">Aims at the target's feet.</mark>
        <mark name="Dodgeable Deflectable SmallArmsDeflectable">Lets a target avoid its shots in that way.</mark>
      </group>

      <group label="Splash">
        <number name="AOERadius" label="Splash radius" min="0" show="main">How far the damage spreads.</number>
        <number name="AOEPrimaryTargetFactor" label="Share for the target" unit="×">The share of the damage that goes to the target itself.</number>
        <number name="AOEDistanceFactor AOEDamageFactor" unit="×">Shapes how the splash falls off with distance.</number>
        <mark name="AOELinearDamage">Makes the splash fall off evenly.</mark>
        <mark name="AOEIgnoresYAxis">Makes the splash ignore height.</mark>
        <mark name="AirBurst">Bursts in the air.</mark>
        <number name="AirBurstSpan" min="0">The span of that burst.</number>
        <integer name="Bounces" min="0">How often a shot bounces on.</integer>
        <number name="BounceRange" min="0">How far it bounces.</number>
      </group>

      <group label="Timing">
        <number name="AttackRate" min="0">A rate of attack. It is no part of the damage each second.</number>
        <number name="PreAttackCooldownMin PreAttackCooldownMax" unit="s" min="0">A bound on the pause before an attack.</number>
        <number name="PostAttackCooldownMin PostAttackCooldownMax" unit="s" min="0">A bound on the pause after an attack.</number>
        <integer name="VisualAmmo" label="Shots between reloads" min="0">How many shots it fires before it reloads.</integer>
        <text name="ReloadAnimation">The animation for reloading.</text>
        <mark name="UsesAmmo" status="unused">Makes it spend the object's ammunition.</mark>
      </group>

      <group label="Special effects">
        <number name="Daze" unit="s" min="0" open="yes">How long it dazes its victims.
          <name name="@TargetType" refers="unit">Who can be dazed.</name>
          <number name="@MovementModifier" unit="×">The factor on their speed.</number>
          <bool name="@SmartTargeting @AOEDaze">A switch for whom it reaches.</bool>
          <text name="@AffectsBuildings @AOEEffect" status="none">Some mods have it, and no effect is known.</text>
        </number>
        <mark name="Stasis">Holds its victim still.
          <bool name="@SmartTargeting">A switch for how it picks a target.</bool>
        </mark>
        <mark name="StasisDrain StasisBomb">A variant of the stasis.</mark>
        <number name="StasisHealToDrainRatio">How much it heals for what it drains.</number>
        <number name="Apply Reapply">A setting of a lasting effect. No more is known.</number>
        <mark name="PullUnits">Pulls its victims in.</mark>
        <number name="MaxPullRange" min="0">From how far it pulls.</number>
        <mark name="Tentacle">Marks it as a tentacle.</mark>
        <name name="TriggerScript" refers="script_file" label="Script">A trigger script that goes with it.</name>
        <name name="PulseObject" refers="object" status="unused">The object of its pulse.</name>
      </group>

      <group label="Physics">
        <mark name="ThrowUnits ThrowAliveUnits ThrowDamageParts FlailThrownUnits PhysicsLaunchAxial ApplyKnockback">A switch for what its hits throw about, and how.</mark>
        <number name="PhysicsForceMin PhysicsForceMax">A bound on the force of a hit.</number>
        <number name="PhysicsForceMaxAngle">A limit on the direction of that force.</number>
        <number name="PhysicsLaunchAngleMin PhysicsLaunchAngleMax" unit="°">A bound on the angle at which things are thrown.</number>
        <number name="ThrowVelocity">How fast victims are thrown.</number>
        <number name="ThrowOffsetAngle" unit="°">How far to the side they are thrown.</number>
        <element name="CausePhysicsExplosion">Makes some victims explode.
          <name name="@particle" refers="particle_file">The effect.</name>
          <name name="@victimType" refers="unit">Who explodes.</name>
        </element>
      </group>

      <group label="Look">
        <name name="Projectile" refers="object">The object that it fires.</name>
        <mark name="CarriedObjectAsProjectileVisual">Draws what the unit carries as the projectile.</mark>
        <name name="ImpactEffect" refers="impact_effect">What a hit looks like.
          <enum name="@size">The size of the effect.<value name="Small Medium Large"/></enum>
          <bool name="@doShockwaveAction">Whether a shock wave follows.</bool>
        </name>
        <name name="DOTEffect" refers="object" label="Burning effect">What burning looks like.
          <name name="@small @medium @large" refers="object">The effect for a victim of that size.</name>
        </name>
        <element name="ImpactCameraShake">How a hit shakes the camera.
          <number name="@strength" min="0">How strongly.</number>
          <number name="@duration" unit="s" min="0">How long.</number>
        </element>
        <number name="CameraRubleShakeScalarNotLocal" unit="×">The factor on shake and rumble for other players.</number>
        <element name="ImpactRumble">How a hit makes the controller rumble.<use part="rumble"/></element>
        <element name="ImpactCameraEffect">How a hit changes the picture.<use part="camera curves"/></element>
        <use part="seen in mods"/>
      </group>
    </element>

    <element name="Action" key="Name" defines="action" open="yes">One thing that the object can do.
      <group label="Action">
        <text name="Name" label="Internal name" show="internal">The name by which rules and techs refer to it.</text>
        <enum name="ActionType" open="yes">What it does.<use part="action types"/></enum>
        <enum name="PersistentActionType" open="yes">What it does when it always runs.<use part="action types"/></enum>
        <mark name="StartDisabled">Keeps it off until a tech's ActionEnable turns it on.</mark>
        <bool name="Default">Whether it is a default action.</bool>
        <name name="LinkedAction" refers="action">An action that goes with it.</name>
        <name name="NewTacticState" refers="state">The state that it changes to.</name>
        <enum name="SquadMode">The squad mode that it concerns.<use part="squad modes"/></enum>
        <enum name="NewSquadMode" status="unused">The squad mode that it changes to.<use part="squad modes"/></enum>
        <number name="Duration" unit="s">How long it lasts.
          <number name="@DurationSpread" unit="s">How much that varies.</number>
        </number>
        <number name="MinIdleDuration" unit="s" min="0">How long the unit must have been idle.</number>
        <number name="MaxNumUnitsPerformAction" min="0">How many of the squad do it.</number>
        <mark name="RequiresLockdown">Allows it only while locked down.</mark>
        <mark name="AlertWhenComplete">Alerts the player when it is done.</mark>
        <mark name="PersistBetweenOpps DontAutoRestart FindBetterAction">A switch for when it stops and starts.</mark>
      </group>

      <group label="Attack">
        <name name="Weapon" refers="weapon">The weapon that it fires.</name>
        <name name="BaseDPSWeapon" refers="weapon">A weapon on whose damage it is based.</name>
        <name name="SlaveAttackAction" refers="action">An attack that fires along with it.</name>
        <name name="InvalidTarget" refers="object" key=".">An object that it cannot be used on.</name>
        <mark name="MainAttack">Marks it as the main attack.</mark>
        <mark name="NoAutoTarget">Keeps it from picking targets by itself.</mark>
        <bool name="RestrictedAutoTarget">Limits the targets that it picks by itself.</bool>
        <bool name="CanOrientOwner" default="true">Whether it may turn the unit.</bool>
        <number name="ProjectileSpread">How far its projectiles spread.</number>
        <mark name="DisableAttackWaitTimer DontLoopAttackAnim DontCheckOrientTolerance DoShakeOnAttackTag InstantAttack
          KillSelfOnAttack MeleeRange Stationary Infection Overrun Shockwave TargetAir TargetOfTarget">A switch for the attack. No more is known than its name says.</mark>
        <mark name="StopAttackingWhenAmmoDepleted" status="unused">Stops it when the ammunition is gone.</mark>
        <element name="Strafing">Sweeps its fire over the ground.
          <number name="@maxDistance @turnRate @trackingSpeed @jitter">A setting of the sweep.</number>
        </element>
        <element name="Beam">Makes the attack a beam.
          <bool name="@collideWithUnits @collideWithTerrain">Whether that stops the beam.</bool>
        </element>
        <mark name="Chargable ChargeOnTaken ChargeOnDealt">A switch for how it is charged.</mark>
        <number name="DamageCharge">The charge that damage gives.</number>
        <bool name="DetonateWhenInRange">Whether it explodes once it is in range.</bool>
        <mark name="DetonateOnDeath">Makes it explode when the unit dies.</mark>
        <element name="DetonateThrow">How its explosion throws things.
          <number name="@HorizontalMax @VerticalMax">The most force in that direction.</number>
        </element>
        <element name="DetonateFromPhysics">Makes it explode when it is knocked.
          <number name="@PhysicsDetonationThreshold">How hard the knock must be.</number>
        </element>
        <name name="Fatality" refers="object" key=".">The finishing or boarding move against one victim.
          <text name="@attacker @target @attackerEnd @targetEnd">The animation of that side.</text>
          <bool name="@boarding @air @lastUnitOnly @noMove @toBoneRelative @transitionBeforeAnimating">A switch for the move.</bool>
          <number name="@cooldown @transitionDelay @transitionTime" unit="s" min="0">A time of the move.</number>
          <number name="@orientationOffset @offsetTolerance @airHeight @airApexPercent">A setting for where the two stand.</number>
        </name>
      </group>

      <group label="Work">
        <number name="WorkRate">How fast it works, such as gathering, healing or capturing.</number>
        <number name="WorkRateVariance">How much that rate varies.</number>
        <number name="WorkRange" min="0">From how far it works.</number>
        <name name="Resource" refers="resource">The resource that it gathers.</name>
        <name name="SquadType" refers="squad">The squad that it makes.</name>
        <name name="ProtoObject" refers="object" label="Object">The object that it makes or attaches.
          <case when="@Squad" refers="squad"/>
          <text name="@bone">The bone that it is attached to.</text>
          <mark name="@Squad">Says that a squad is named.</mark>
        </name>
        <integer name="Count">A count. A shield generator has the id of a text here.
          <case when="../ActionType=PlasmaShieldGen" refers="string"/>
        </integer>
        <element name="AutoRepair">Makes it repair without an order.
          <number name="@AutoRepairIdleTime" unit="ms" min="0">How long it must have been idle.</number>
          <number name="@AutoRepairThreshold">The share of health below which it repairs.</number>
          <number name="@AutoRepairSearchDistance" min="0">How far it looks.</number>
        </element>
        <number name="ReviveDelay HibernateReviveDelay" unit="s">How long it waits before it revives.</number>
        <number name="ReviveRate">How fast it revives.</number>
        <enum name="JoinType">How it joins another squad.
          <value name="Follow Merge Board FollowAttack"/>
          <number name="@boardTime" unit="s" min="0">How long boarding takes.</number>
          <text name="@boardAnim">The animation while it boards.</text>
          <integer name="@levels">The levels of veterancy that it brings.</integer>
          <number name="@revertDamagePct @unjoinMaxDist">A setting for when the two part again.</number>
          <bool name="@veterancyOverride">Whether its veterancy replaces the other's.</bool>
        </enum>
        <enum name="MergeType">The sort of squad that it joins.<use part="merge types"/></enum>
        <element name="DamageModifiers">What it does for the squad that it joins.
          <number name="@damage @damageTaken" unit="×">The factor on that figure.</number>
          <bool name="@byCombatValue">Whether the factors go by combat value.</bool>
        </element>
        <mark name="TeamShare DieOnBuilt AllowReinforce HealTarget AutoJoin HideSpawnUntilRelease PickupObject
          PickupObjectOnKill UseTeleporter">A switch for the work. No more is known than its name says.</mark>
      </group>

      <group label="Defence">
        <number name="DodgeChanceMin DodgeChanceMax DeflectChanceMin DeflectChanceMax" min="0">A bound on that chance.</number>
        <number name="DodgeMaxAngle DeflectMaxAngle" unit="°">The widest angle at which it works.</number>
        <number name="DodgeCooldown DeflectCooldown" unit="s" min="0">The pause before the next time.</number>
        <number name="DodgePercent DodgePhysicsImpulse">A setting of the dodge.</number>
        <number name="DeflectMaxDmg" min="0">The most damage that it deflects.</number>
        <number name="DeflectTimeout" unit="s" min="0">A time limit of the deflection.</number>
        <mark name="SmallArms MultiDeflect">A switch for what it deflects.</mark>
        <mark name="WaitForDodgeCooldown WaitForDeflectCooldown" status="unused">Makes it wait for that pause.</mark>
      </group>

      <group label="Movement">
        <number name="VelocityScalar" unit="×">A factor on its speed.</number>
        <number name="HoverAltitude HoverAltitudeOffset">A setting for how high it hovers.</number>
        <number name="MaxTgtDepressionAngle MaxPitch MaxRoll" unit="°">A limit on how far it tilts.</number>
        <number name="AttackRunDelayMin AttackRunDelayMax" unit="s" min="0">A bound on the pause between attack runs.</number>
        <mark name="AvoidOnly">Makes it only avoid others.</mark>
      </group>

      <group label="Look">
        <text name="Anim StartAnim EndAnim">The animation for that part of the action.<use part="animation options"/></text>
        <text name="AnimLowDetail">A cheaper animation for when many do it.
          <integer name="@actionCountThreshold" min="0">How many that takes.</integer>
        </text>
        <text name="ReloadAnim SupportAnim WalkForwardAnim WalkBackAnim WalkLeftAnim WalkRightAnim">The animation for that movement.</text>
        <name name="ParticleEffect" refers="particle_file">An effect that goes with it.</name>
        <use part="seen in mods"/>
      </group>
    </element>

    <element name="State" key="Name" defines="state" open="yes">A state with its own animations, which an action can change to.
      <text name="Name" label="Internal name" show="internal">The name by which actions refer to it.</text>
      <text name="WalkAnim JogAnim RunAnim">The animation for that pace.</text>
      <text name="IdleAnim DeathAnim" status="unused">The animation for that.</text>
      <name name="Action" refers="action" key="." status="unused">An action of this state.</name>
    </element>

    <element name="Tactic" open="yes">Says which action is used when.
      <name name="PersistentAction" refers="action" key=".">An action that always runs, for each unit.</name>
      <name name="PersistentSquadAction" refers="action" key=".">An action that always runs, for the squad.</name>
      <element name="TargetRule" list="ordered" open="yes">One rule. The first that fits a target, and whose action is on, is used.
        <name name="Action" refers="action">The action to use.</name>
        <enum name="Relation" default="Enemy">Whose the target must be.<use part="relations"/></enum>
        <enum name="SquadMode AutoTargetSquadMode">The mode that the squad must be in.<use part="squad modes"/></enum>
        <name name="Ability OptionalAbility" refers="ability">The ability that the order uses.
          <value name="Command">The object's own special ability.</value>
        </name>
        <enum name="MergeType">The sort of joining that it is for.<use part="merge types"/></enum>
        <name name="TargetType" refers="unit" key=".">A type that the target may have.</name>
        <name name="DamageType" refers="damage_type" key="." label="Armour" status="unused">An armour that the target may have.</name>
        <enum name="TargetState" key=".">A state that the target must be in.
          <value name="Damaged Capturable"/>
          <value name="Unbuilt" status="unused"/>
        </enum>
        <mark name="GaiaOwned ContainsUnits MeleeAttacker TargetsGround">A condition of the rule. No more is known than its name says.</mark>
        <mark name="MergeSquads" status="unused">A condition on joining squads.</mark>
      </element>
    </element>
  </element>
</schema>
