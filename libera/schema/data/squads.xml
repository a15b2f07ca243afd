<?xml version="1.0" encoding="utf-8"?>
<schema>
  <part name="small bar">
    <name name="@Centered" refers="hp_bar">The bar to use when it is centred.</name>
    <number name="@sizeX @sizeY @offsetX @offsetY" status="unused">The size or place of the bar.</number>
  </part>

  <element name="Squads">What players train and give orders to.
    <element name="Squad" key="@name" defines="squad">One kind of squad: its cost, its members and its voice.
      <group label="Identity">
        <text name="@name" label="Internal name" show="internal">The name by which other records refer to it.</text>
        <integer name="@dbid" show="internal">A number from the makers' tools. It may repeat.</integer>
        <bool name="@update" show="internal">In squads.xml, the game skips this record and takes the one in squads_update.xml.</bool>
        <use part="unit texts"/>
        <enum name="Flag" key=".">A switch for its behaviour. No more is known of a flag than its name says.
          <value name="KBAware AlwaysAttackReviveUnits InstantTrainWithRecharge ForceToGaiaPlayer
            CreateAudioReactions Chatter Repairable Rebel Forerunner Flood FlyingFlood DiesWhenFrozen
            OnlyShowBobbleHeadWhenContained ScaredByRoar AlwaysShowHPBar NoPlatoonMerge"/>
          <value name="AlwaysRenderSelectionDecal OneTimeSpawnUsed" status="unused"/>
          <value name="JoinAll Wraith Scarab" status="none"/>
        </enum>
      </group>

      <group label="Cost and training">
        <use part="cost"/>
        <number name="BuildPoints" label="Training time" unit="s" min="0" show="main">How long it takes to train.</number>
        <enum name="Birth" label="Arrival">How it comes into the world.
          <value name="Trained" label="Leaves the building"/>
          <value name="FlyIn" label="Is flown in"/>
          <value name="OrbitalLanding Deploy Incoming" status="none"/>
          <text name="@anim0 @anim1 @anim2 @anim3">Its animation as it leaves a trainer of that TrainerType. They are said to be the base, the small base, the airlock and the Elephant.</text>
          <text name="@trainerAnim">The building's animation meanwhile.</text>
          <text name="@spawnpoint @endPoint">The building's bone at which it starts or stops.</text>
        </enum>
        <integer name="Level" label="Starting veterancy" min="0" status="unused">The veterancy that it starts with.</integer>
        <integer name="TechLevel" min="0" status="unused">The number of upgrades that is shown for it.</integer>
        <text name="TrainAnim" status="unused">An animation for training.</text>
      </group>

      <group label="Members">
        <element name="Units" label="Members" show="main">The objects that it is made of.
          <name name="Unit" refers="object" key="." label="Member" show="main">One kind of member. Several vehicles in one squad are said not to work.
            <integer name="@count" min="0" show="main">How many there are.</integer>
            <enum name="@role" default="Normal">Its role in the squad.
              <value name="Normal"/>
              <value name="Leader Support" status="unused"/>
            </enum>
          </name>
        </element>
        <enum name="@formationType" label="Formation" default="Standard">How the members stand and move together.
          <value name="Standard Flock Gaggle Line"/>
        </enum>
      </group>

      <group label="Behaviour">
        <number name="AggroDistance" min="0">Said to be how far off it picks a fight.</number>
        <number name="LeashDistance" min="0">How far it strays from its place.</number>
        <number name="LeashDeadzone" default="10" min="0">The tolerance around its place.</number>
        <integer name="LeashRecallDelay" default="2000" unit="ms" min="0">How long it waits before it goes back.</integer>
        <bool name="CanAttackWhileMoving" default="true">Whether it fires on the move.</bool>
        <number name="DazeResist" default="1" min="0">A factor for being dazed.</number>
        <number name="CryoPoints" min="0">How much cold it takes to freeze.</number>
        <enum name="Stance" default="Defensive" status="unused">How readily it attacks.
          <value name="Defensive Passive Aggressive"/>
        </enum>
        <number name="TurnRadius">How tightly it turns.
          <number name="@min @max" min="0">A bound on the radius.</number>
        </number>
        <text name="Hitpoints Shieldpoints LOS CombatValue" status="none">The game reads this from the members.</text>
        <text name="ObjectType" key="." status="none">The game reads this from the members.</text>
      </group>

      <group label="Look and sound">
        <use part="health bar"/>
        <name name="VeterancyBar" refers="hp_bar">The display of its stars.<use part="small bar"/></name>
        <name name="AbilityRecoveryBar" refers="hp_bar">The display of its ability's cooldown.<use part="small bar"/></name>
        <name name="BobbleHead" refers="hp_bar">The portrait above it.</name>
        <name name="BuildingStrengthDisplay" refers="hp_bar" status="unused">The display of a base's strength.</name>
        <name name="RecoveringEffect" refers="object" status="unused">The effect while it recovers.</name>
        <text name="PortraitIcon">Mostly a placeholder. The menus take their pictures from their own icon rows.</text>
        <text name="AltIcon" status="unused">A second icon.</text>
        <number name="MinimapScale" min="0">Its size on the minimap.</number>
        <text name="MinimapIcon" status="none" show="internal">The game reads this from objects.
          <number name="@size">The size of the shape.</number>
        </text>
        <integer name="SubSelectSort" label="Selection group">Squads with the same number are grouped in a selection.</integer>
        <element name="Selection">Its selection ring.
          <bool name="ConformToTerrain">Whether the ring follows the ground.</bool>
          <bool name="AllowOrientation" default="true">Whether the ring turns with it.</bool>
          <number name="RadiusX RadiusZ YOffset ZOffset" status="unused">The size or place of the ring.</number>
        </element>
        <name name="Sound" refers="cue" key="@Type @Squad @World">What it says, or how it sounds, at one event.
          <enum name="@Type">The event.
            <value name="StopExist StartMove StopMove StartJump StopJump Kamikaze MoveChatter AttackChatter
              MoveAttackChatter IdleChatter AllyKilled KilledEnemy Cheer ReactBirth ReactDeath ReactJoinBattle
              ReactPowCarpetBomb ReactPowOrbital ReactPowCleansing ReactPowCryo ReactPowRage ReactPowWave
              ReactFatalityUNSC ReactFatalityCOV ReactJacking ReactCommandeer ReactHotDrop"/>
            <value name="Exist LevelUp ReactPowDisruption" status="unused"/>
            <value name="KillEnemy" status="none"/>
          </enum>
          <name name="@Squad" refers="squad">The other squad that the event concerns, or a whole faction.
            <value name="Flood FlyingFlood Forerunner Rebel"/>
          </name>
          <enum name="@World">The world in which it is heard.<value name="Harvest Arcadia SWI SWE"/></enum>
          <bool name="@CastingUnitOnly">Whether only the unit that casts a power says it.</bool>
        </name>
      </group>
    </element>

    <name name="MergedSquads" refers="squad" key=".">A squad that can join others. It is read only from squads.xml.
      <name name="MergedSquad" refers="squad" key=".">A squad that it may join.</name>
    </name>
    <name name="ShieldBubbleTypes" refers="squad">The usual shield bubble.
      <name name="ShieldBubble" refers="squad" key="@target">The bubble for one squad.
        <name name="@target" refers="squad">The squad that gets it.</name>
      </name>
    </name>
  </element>
</schema>
