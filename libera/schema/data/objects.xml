<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="Objects">Everything that can stand in the world: single units, buildings, projectiles and props.
    <element name="Object" key="@name" defines="object">One kind of object. Players train squads, whose members are objects.
      <group label="Identity">
        <text name="@name" label="Internal name" show="internal">The name by which other records refer to it. A name that is used twice crashes the game.</text>
        <integer name="@dbid @id @is" show="internal">A number from the makers' tools. It may repeat.</integer>
        <bool name="@update" show="internal">In objects.xml, the game skips this record and takes the one in objects_update.xml.</bool>
        <use part="unit texts"/>
        <name name="EnemyRolloverTextID" refers="string" label="Description for enemies" status="unused">The description that enemies see.</name>
        <name name="GaiaRolloverTextID" refers="string" key="@civ" label="Description while neutral" status="unused">The description while nobody owns it.
          <name name="@civ" refers="civ">The civ that sees it.</name>
        </name>
        <enum name="ObjectClass" default="Object" label="Class">What sort of thing it is.
          <value name="Object Squad Building Unit Projectile"/>
        </enum>
        <name name="ObjectType" refers="unit" key="." label="Type">A type that it belongs to. Techs, weapons and scripts that name the type include it.
          <value name="Icon" status="none"/>
        </name>
        <enum name="Flag" key=".">A switch for its behaviour. No more is known of a flag than its name says.
          <value name="AirMovement AppearsBelowDecals AttackWhileCloaked AutoCloak AutoExplorationGroup Beam
            BlockLOS BlockMovement Build CanSetAsRallyPoint Capturable CheckLOSAgainstBase
            ChildForDamageTakenScalar CommandableByAnyPlayer DamageGarrisoned DamagedDeathReplacement
            Destructible DieAtZeroResources DieLast DoNotFilterOrient DontAttackWhileMoving DontAutoAttackMe
            DontRotateObstruction Doppled ExpireOnTimer ExplodeOnTimer ExternalShield FadeOnDeath
            ForceAnimRate ForceCreateObstruction ForceToGaiaPlayer ForceUpdateContainedUnits GrayMapDoppled
            HasHPBar HasPivotingEngines HasTrackMask HideOnImpact HighArc IKTransitionToIdle IgnoreSquadAI
            Immoveable Invulnerable IsAffectedByGravity IsFlameEffect IsSticky KBAware KBCreatesBase
            KillChildObjectsOnDeath KillGarrisoned KillOnDetach LinearCostEscalation LockdownMenu ManualBuild
            MoveWhileCloaked MustOwnToSelect Neutral NoActionOverrideMove NoCorpse NoGrayMapDoppledInCampaign
            NoRandomMoveAnimStart NoRender NoStickyCam NoTieToGround NonCollideable NonRotatable
            NotSelectableWhenChildObject Obscurable ObstructsAir OneSquadContainment OrientUnitWithGround
            PassiveGarrisoned PermanentSocket PhysicsDetonateOnDeath PlayerOwnsObstruction
            ProjectileObstructable ProjectileTumbles RegularAttacksMeleeOnly Repairable RocketOnDeath
            ScaleBuildAnimRate SecondaryBuildingQueue SelectedRect SelectionDontConformToTerrain SelfDamage
            SelfParkingLot ShatterDeathReplacement ShowRange ShowRescuedCount SingleSocketBuilding
            SoundBehindFOW StartAtMaxAmmo SyncAnimRateToPhysics TargetsFootOfUnit Teleporter Tracking
            TriggersBattleMusicWhenAttacked TurnInPlace UngarrisonToGaia UnlimitedResources Update
            UseAutoParkingLot UseBuildRotation UseRelaxedSpeedGroup VisibleForOwnerOnly VisibleToAll"/>
          <value status="unused" name="AbilityAttacksMeleeOnly AbilityDisabled AlwaysAttackReviveUnits
            AlwaysVisibleOnMinimap AutoRepair CarryNoRenderToChildren DamageLinkedSocketsFirst FlattenTerrain
            InvulnerableWhenGaia IsNeedler NoBuildUnderAttack NoCull NoRenderForOwner OverridesRevive
            SingleStick UIDecal UseBuildingAction VisibleForTeamOnly WalkToTurn"/>
          <value status="none" name="NonSolid RenderBelowDecals NonCollidable FastRangedAttack ShowInMinimap
            DontInstantTurnOnMove CanCower UseNameForAudio IsBeam"/>
        </enum>
      </group>

      <group label="Combat">
        <number name="Hitpoints" label="Hit points" min="0" show="main">How much damage it takes before it dies.</number>
        <number name="Shieldpoints" label="Shield points" min="0" show="main">How much damage its shield takes first.</number>
        <name name="DamageType" refers="damage_type" key="@direction @mode .=Shielded" label="Armour" show="main">The armour that weapon types are rated against. Shielded is no armour: it says from where the shield protects.
          <enum name="@direction" default="Full">The side that it covers.
            <value name="Full FrontHalf"/>
            <value name="BackHalf Front Back Left Right" status="unused"/>
          </enum>
          <enum name="@mode" default="Normal">The squad mode in which it counts.<use part="squad modes"/></enum>
        </name>
        <number name="LOS" label="Sight" min="0" show="main">How far it sees.</number>
        <number name="TrueLOSHeight" label="Sight height" default="3">The height from which lines of sight are traced.</number>
        <number name="RevealRadius" min="0">The radius that it reveals.</number>
        <name name="Tactics" refers="tactics_file">The file with its weapons and actions.</name>
        <name name="AbilityCommand" refers="ability" label="Special ability">Its special ability.</name>
        <name name="Ability" refers="script_file" key="." label="Script">A trigger script that belongs to it. This is not a record of abilities.xml.</name>
        <name name="Power" refers="power">The power that it casts.</name>
        <number name="AmmoMax" label="Ammunition" min="0">The most ammunition that it holds.</number>
        <number name="AmmoRegenRate" label="Ammunition regained" min="0">How fast its ammunition comes back.</number>
        <number name="Bounty" min="0">The experience that its killer gets.</number>
        <number name="CombatValue" min="0">Its worth, for the score and the AI.</number>
        <number name="AttackGradeDPS" label="Attack rating">A rating written by hand. It does not change the damage.</number>
        <number name="AIAssetValueAdjust">Changes what the AI takes it to be worth.</number>
        <number name="RamDodgeFactor">A factor for dodging when it is rammed.</number>
        <number name="ChildObjectDamageTakenScalar">A factor on damage taken that goes with its child objects.</number>
        <integer name="NumStasisFieldsToStop" default="1" min="0">How many stasis fields stop it.</integer>
        <name name="ShieldType" refers="object" label="Shield object">The object that is its shield.</name>
        <element name="Veterancy" key="@Level">One level of veterancy. The factors multiply, level upon level.
          <integer name="@Level" min="1" max="5">The level.</integer>
          <number name="@XP" label="Experience" min="0">The experience that it takes. With 0 the level is never reached.</number>
          <number name="@Damage @DamageTaken @Accuracy @Velocity @WorkRate @WeaponRange" default="1" min="0" unit="×">The factor on that figure.</number>
        </element>
        <integer name="Level" min="0" status="unused">Its level.</integer>
        <element name="Hardpoint" key="@name" label="Turret">A part that turns to aim a weapon.
          <text name="@name">The name by which weapons refer to it.</text>
          <text name="@yawattachment" label="Part that turns">The model or bone that turns sideways.</text>
          <text name="@pitchattachment" label="Part that tilts">The model or bone that tilts.</text>
          <number name="@yawrate" label="Turning speed" default="15" unit="°/s" min="0">How fast it turns sideways.</number>
          <number name="@pitchrate" label="Tilting speed" default="15" unit="°/s" min="0">How fast it tilts.</number>
          <number name="@yawMaxAngle @pitchMinAngle @pitchMaxAngle" unit="°">A limit of its movement.</number>
          <number name="@YawLeftMaxAngle @YawRightMaxAngle" unit="°" status="unused">How far it turns to that side.</number>
          <number name="@yawMinAngle" unit="°" status="none">Some mods have it.</number>
          <bool name="@autocenter" label="Returns to centre" default="true">Whether it turns back by itself.</bool>
          <bool name="@singleboneik @combined @relativeToUnit @useYawAndPitchAsTolerance @infiniteRateWhenHasTarget">A switch for how it aims.</bool>
          <bool name="@hardpitchlimits" status="unused">A switch for the limits of its tilt.</bool>
          <name name="@StartYawSound @StopYawSound" refers="cue">The sound as it starts or stops turning.</name>
          <name name="@StartPitchSound @StopPitchSound" refers="cue" status="unused">The sound as it starts or stops tilting.</name>
        </element>
        <text name="HitZone" key="." status="unused">A part that takes damage by itself.
          <number name="Hitpoints Shieldpoints" min="0">How much damage the part takes.</number>
        </text>
        <number name="DazeResist" status="none">The game reads this from the squad.</number>
      </group>

      <group label="Cost and building">
        <use part="cost"/>
        <number name="BuildPoints" label="Build time" unit="s" min="0" show="main">How long it takes to build. A trained unit takes its squad's time.</number>
        <number name="Pop" key="@Type" label="Population" min="0" show="main">How much of a population limit it takes up.
          <name name="@Type" refers="pop">The limit.</name>
        </number>
        <number name="PopCapAddition" key="@Type" label="Population added">How much it raises a population limit.
          <name name="@Type" refers="pop">The limit.</name>
        </number>
        <number name="CostEscalation" default="1">How its cost grows with each one that is built. The formula is not known.</number>
        <name name="CostEscalationObject" refers="object" key=".">An object that counts towards the growing cost.</name>
        <number name="CaptureCost" key="@Civ @ResourceType" min="0" status="unused">What capturing it costs.
          <name name="@Civ" refers="civ">The civ that pays this.</name>
          <name name="@ResourceType" refers="resource" label="Resource">The resource.</name>
        </number>
        <number name="RepairPoints" min="0">The work that repairing it takes.</number>
        <number name="ResourceAmount" min="0">How much of a resource it holds.</number>
        <integer name="GathererLimit" default="-1" min="-1">How many can gather from it at once.</integer>
        <number name="Rate">What it adds to one of the player's rates.
          <name name="@Rate" refers="rate">The rate.</name>
        </number>
        <name name="AddResource" refers="resource" label="Resource added">A resource that it gives its owner, as a reactor gives Power.
          <number name="@Amount">How much.</number>
        </name>
        <name name="GatherLink" refers="unit" status="unused">A type of object that its gathering is linked to.
          <number name="@Radius" min="0">How far the link reaches.</number>
          <text name="@Target @Self">A setting of the link.</text>
        </name>
        <name name="PlacementRules" refers="placement_file" status="unused">The rules for where it may be built.</name>
        <name name="BuildStatsObject" refers="object" status="unused">The object that it counts as in the statistics.</name>
        <vector name="BuildOffset">How far it is moved when it is built.</vector>
        <number name="BuildRotation" unit="°">How far it is turned when it is built.</number>
        <name name="Socket" refers="unit">The type of socket that it is built on.
          <enum name="@Player">Whose socket that may be.
            <value name="Player Any"/>
            <value name="Team Enemy Gaia" status="unused"/>
          </enum>
          <bool name="@AutoSocket" status="unused">Whether a socket is chosen for it.</bool>
        </name>
        <element name="ChildObjects">The objects that come with it.
          <name name="Object" refers="object" key=". @Offset">One such object.
            <case when="@Type=OneTimeSpawnSquad" refers="squad"/>
            <enum name="@Type" default="Object">Its role.
              <value name="Object Socket Rally OneTimeSpawnSquad Unit Foundation"/>
              <value name="ParkingLot" status="unused"/>
            </enum>
            <vector name="@Offset">Where it stands, from its parent.</vector>
            <number name="@Rotation" unit="°">How far it is turned.</number>
            <text name="@AttachBone">The bone that it is attached to.</text>
            <name name="@UserCiv" refers="civ" status="unused">The civ that it is for.</name>
          </name>
        </element>
      </group>

      <group label="Menu and training">
        <text name="Command" key="@Type .">A button of its menu, and what the button names.
          <use part="command targets"/>
          <enum name="@Type">What the button does.<use part="command types"/></enum>
          <integer name="@Position" min="0" max="7">The slot, from the top and clockwise. Several commands may share one.</integer>
          <bool name="@AutoClose" label="Closes the menu">Whether the menu closes afterwards.</bool>
        </text>
        <integer name="TrainerType" default="-1" min="-1">Picks which of a squad's birth animations plays when this trains it.
          <bool name="@ApplyFormation">Whether the new squad takes its formation.</bool>
        </integer>
        <integer name="ExitFromDirection" min="0" max="5">Where units leave it: 0 front, 1 front right, 2 front left, 3 right, 4 left, 5 back.</integer>
        <enum name="RallyPoint">The kind of rally point that it has.<value name="Military Civilian"/></enum>
        <name name="AutoParkingLot" refers="object">The object on which new units appear.
          <vector name="@Offset">Where it is, from the building.</vector>
          <number name="@Rotation" unit="°">How far it is turned.</number>
        </name>
        <number name="ParkingMinX ParkingMaxX ParkingMinZ ParkingMaxZ" status="unused">An edge of its parking area.</number>
        <name name="AutoTrainOnBuilt" refers="squad" status="unused">A squad that it trains once it is built.</name>
        <name name="TrainLimit" refers="object" key="." status="unused">Something of which it trains only so many.
          <case when="@Type=Squad" refers="squad"/>
          <enum name="@Type">Whether an object or a squad is named.<value name="Unit Squad"/></enum>
          <integer name="@Count" min="0" max="254">How many.</integer>
          <integer name="@Bucket">A number that limits can share.</integer>
        </name>
        <name name="Contain" refers="unit" key="." label="Can carry">What may enter it.</name>
        <integer name="MaxContained" label="Capacity" min="0">How much it can carry.</integer>
        <number name="GarrisonTime" unit="s" min="0">How long entering takes.</number>
        <enum name="GarrisonSquadMode" status="unused">The mode of squads inside it.<use part="squad modes"/></enum>
        <enum name="AutoLockDown" status="unused">Whether it locks down by itself.
          <value name="None LockAndUnlock LockOnly UnlockOnly"/>
        </enum>
        <integer name="NumConversions" status="unused">A count of conversions.</integer>
      </group>

      <group label="Movement">
        <number name="Velocity" label="Speed" min="0" show="main">How fast it moves.</number>
        <number name="MaxVelocity" label="Top speed" min="0">The fastest that it moves.</number>
        <number name="Acceleration" min="0">How quickly it gains speed.</number>
        <number name="TurnRate" label="Turning speed" unit="°/s" min="0">How fast it turns.</number>
        <number name="ReverseSpeed" default="1">How fast it moves backwards.</number>
        <enum name="MovementType" default="None">What it moves over.
          <value name="None Land Air Flood Scarab"/>
          <value name="Hover" status="unused"/>
        </enum>
        <number name="FlightLevel" label="Flying height" default="10">How high it flies.</number>
        <name name="PhysicsInfo" refers="physics_file" label="Physics">The file with its physical body.</name>
        <number name="ObstructionRadiusX ObstructionRadiusY ObstructionRadiusZ" min="0">Half the room that it takes up along that axis.</number>
        <number name="TerrainHeightTolerance" default="10">How uneven the ground below it may be.</number>
        <name name="BlockMovementObject" refers="object" status="unused">An object that goes with blocking movement.</name>
        <number name="FlattenMinX0 FlattenMaxX0 FlattenMinZ0 FlattenMaxZ0 FlattenMinX1 FlattenMaxX1 FlattenMinZ1 FlattenMaxZ1" status="unused">An edge of the ground that it flattens.</number>
      </group>

      <group label="Projectile">
        <number name="StartingVelocity" label="Starting speed" min="0">Its speed as it is fired.</number>
        <number name="Fuel" min="0">Its fuel.</number>
        <number name="TrackingDelay" unit="s" min="0">How long it flies before it follows its target.</number>
        <number name="MaxProjectileHeight" label="Highest arc">The greatest height of its flight.</number>
        <number name="PerturbanceChance" min="0">The chance that it swerves.</number>
        <number name="PerturbanceVelocity">How fast it swerves.</number>
        <number name="PerturbanceMinTime PerturbanceMaxTime" unit="s" min="0">A bound on how long it swerves.</number>
        <number name="PerturbInitialVelocity">How fast it swerves at the start.
          <number name="@minTime @maxTime" unit="s" min="0">A bound on how long that lasts.</number>
        </number>
        <number name="ActiveScanChance" status="unused">The chance that it looks for a target.
          <number name="@radiusScale" unit="×">A factor on how far it looks.</number>
        </number>
        <name name="BeamHead BeamTail" refers="object">The object at that end of the beam.</name>
        <name name="TargetBeam KillBeam" refers="object">The object that is drawn as that beam.</name>
        <text name="ImpactDecal">The mark that it leaves on the ground.
          <number name="@sizeX @sizeZ" default="2" min="0">The size of the mark.</number>
          <number name="@timeFullyOpaque" default="5" unit="s" min="0">How long the mark stays before it fades.</number>
          <number name="@fadeOutTime" default="10" unit="s" min="0">How long it takes to fade.</number>
          <enum name="@orientation">Which way it lies.
            <value name="Random"/>
            <value name="Forward" status="unused"/>
          </enum>
        </text>
        <number name="TrackInterceptDistance" status="none">The game takes this from gamedata.xml.</number>
      </group>

      <group label="Death">
        <number name="Lifespan" unit="s" min="0">How long it lasts, if it is one that expires.</number>
        <name name="DeathReplacement" refers="object">The object that takes its place when it dies.</name>
        <name name="DeathSpawnSquad" refers="squad">The squad that appears when it dies.
          <integer name="@MaxPopCount" min="0">A limit on how many such squads there are.</integer>
          <mark name="@checkPos">Has the place checked first.</mark>
        </name>
        <name name="PhysicsReplacementInfo" refers="physics_file" label="Physics when dead">The file with the physical body that replaces it.</name>
        <number name="DeathFadeDelayTime" unit="s" min="0">How long it lies before it fades.</number>
        <number name="DeathFadeTime" default="1" unit="s" min="0">How long it takes to fade.</number>
        <name name="CorpseDeath" refers="visual_file" status="unused">The visual of its corpse.</name>
      </group>

      <group label="Look and sound">
        <name name="Visual" refers="visual_file">The file with its models and animations.</name>
        <enum name="VisualDisplayPriority" default="Normal">How important it is to draw.
          <value name="Normal High"/>
          <value name="Combat" status="unused"/>
        </enum>
        <name name="SurfaceType" refers="surface">What it is made of, for the effects of hits.</name>
        <name name="LevelUpEffect" refers="object">The effect when it gains a level.</name>
        <name name="RecoveringEffect" refers="object" status="unused">The effect while it recovers.</name>
        <integer name="MaxFlameEffects" default="-1" min="-1" status="unused">The most flames that show on it.</integer>
        <text name="TrainAnim" status="unused">An animation for training.</text>
        <text name="SquadModeAnim" key="@Mode">The animation for a squad mode.
          <enum name="@Mode">The mode.<use part="squad modes"/></enum>
        </text>
        <text name="SingleBoneIK" key=".">A bone that turns by itself to aim.</text>
        <text name="GroundIK" key=".">A bone that is kept on the ground.
          <integer name="@linkCount" min="0">How many bones move with it.</integer>
          <number name="@ikRange @x @z">A setting for its reach and place.</number>
        </text>
        <text name="GroundIKTilt" status="unused">A bone that tilts with the ground.
          <number name="@factor" unit="×">How much.</number>
        </text>
        <text name="SweetSpotIK" key=".">A bone that is steered to where it should hit.
          <integer name="@linkCount" min="0">How many bones move with it.</integer>
        </text>
        <name name="Sound" refers="cue" key="@Type @Squad @Action">The sound for one event.
          <enum name="@Type">The event.
            <value name="Create Death Select Work Attack CaptureComplete Ability AbilityJacked Exist StopExist
              SkidOn SkidOff RocketStart RocketEnd StartMove StopMove Jump Land LandHard ImpactDeath
              PieceThrownOff Pain Cloak UnCloak ShieldLow ShieldDepleted ShieldRegen"/>
            <value name="StepDown StepUp CorpseDeath SelectDowned" status="unused"/>
            <value name="Birth StartMoving_XXX" status="none"/>
          </enum>
          <name name="@Squad" refers="squad">The squad that the event concerns.</name>
          <text name="@Action">The action that the event concerns.</text>
        </name>
        <text name="ExistSound" status="unused">Says where its constant sound comes from.
          <text name="@bone">The bone.</text>
        </text>
        <text name="ExtendedSoundBank" label="Voice">The sound bank with its voice.</text>
        <element name="HoveringRumble" status="unused">How the controller rumbles while the pointer is over it.<use part="rumble"/></element>
        <text name="UIVisual" status="none" show="internal">A visual for an older menu.</text>
      </group>

      <group label="Selection and map">
        <enum name="SelectType" default="None">How it can be selected.
          <value name="None Unit Command Target SingleUnit"/>
          <value name="SingleType" status="unused"/>
        </enum>
        <enum name="GotoType" default="None">Which of the buttons that jump to units includes it.
          <value name="None Base Infantry Vehicle Air Hero"/>
          <value name="Military Civilian Scout Node Alert Army" status="unused"/>
        </enum>
        <integer name="SubSelectSort" label="Selection group">Units with the same number are grouped in a selection.</integer>
        <number name="SelectedRadiusX SelectedRadiusZ" min="0">The size of its selection ring.</number>
        <number name="PickRadius" min="0">How near the pointer must be to pick it.</number>
        <number name="PickOffset">How far that area is moved.</number>
        <enum name="PickPriority" default="None">Its rank where the pointer could pick several things.
          <value name="None Building Resource Unit Rally"/>
        </enum>
        <use part="health bar"/>
        <name name="BuildingStrengthDisplay" refers="hp_bar">The display of a base's strength.</name>
        <text name="PortraitIcon">Mostly a placeholder. The menus take their pictures from their own icon rows.</text>
        <enum name="MinimapIcon">Its shape on the minimap.
          <value name="Circle Square Triangle Building Command Flag"/>
          <number name="@size" default="1" min="0">The size of the shape.</number>
        </enum>
        <element name="MinimapColor">Its colour on the minimap.
          <number name="@Red @Green @Blue" min="0" max="1">That part of the colour.</number>
        </element>
        <text name="MinimapIconName" status="none" show="internal">The name of an icon.</text>
        <use part="menu frames"/>
      </group>
    </element>
  </element>
</schema>
