<?xml version="1.0" encoding="utf-8"?>
<schema>
  <part name="asset">
    <enum name="@type">The sort of file.<value name="Model Anim Particle Light"/></enum>
    <text name="file">The file, below the folder art and without its ending.
      <case when="../@type=Model" refers="model_file"/>
      <case when="../@type=Anim" refers="animation_file"/>
      <case when="../@type=Particle" refers="particle_file"/>
      <case when="../@type=Light" refers="light_file"/>
    </text>
    <name name="damagefile" refers="damage_file" label="Damage file">The file that says how the model breaks.</name>
    <element name="uvOffset" key="@channel">Shifts the model's textures.
      <integer name="@channel" min="0">The set of texture coordinates.</integer>
      <number name="@uOfs @vOfs">The shift.</number>
    </element>
  </part>

  <part name="attach">
    <element name="attach" key="@type @name @tobone" repeats="yes">Something that is attached to the model.
      <enum name="@type">What it is.<value name="ModelRef ModelFile ParticleFile LightFile TerrainEffect"/></enum>
      <text name="@name">Another model of this file, or a file. A model that contains itself is said to crash the game.
        <case when="@type=ModelRef" refers="model"/>
        <case when="@type=ModelFile" refers="model_file"/>
        <case when="@type=ParticleFile" refers="particle_file"/>
        <case when="@type=LightFile" refers="light_file"/>
        <case when="@type=TerrainEffect" refers="terrain_effect_file"/>
      </text>
      <text name="@frombone" label="Its bone">The bone of what is attached.</text>
      <text name="@tobone" label="To bone">The bone that it is attached to.</text>
      <bool name="@syncanims" label="Same animations">Whether it plays the same animations.</bool>
      <bool name="@disregardorient" label="Keeps its direction">Whether it ignores how the bone is turned.</bool>
    </element>
  </part>

  <part name="logic type">
    <enum name="@type" open="yes">What the choice goes by.
      <value name="Variation Tech SquadMode BuildingCompletion ImpactSize"/>
    </enum>
  </part>

  <part name="choice">
    <text name="@value">When it is chosen.<case when="../@type=Tech" refers="tech"/></text>
    <name name="@modelref" refers="model" label="Model">The model of this file to use.</name>
    <number name="@weight" min="0">How likely it is among variations.</number>
    <element name="asset">The file to use.<use part="asset"/></element>
  </part>

  <part name="logic">
    <element name="logic">Chooses between several looks.
      <use part="logic type"/>
      <element name="logicdata" list="ordered" label="Choice">One look.
        <use part="choice"/>
        <element name="logic">A further choice.
          <use part="logic type"/>
          <element name="logicdata" list="ordered" label="Choice" open="yes">One look.<use part="choice"/></element>
        </element>
      </element>
    </element>
  </part>

  <element name="visual">An object's look: its models, what is attached to them, and their animations.
    <name name="@defaultmodel" refers="model" label="Default model">The model that is shown unless a choice says otherwise.</name>
    <use part="logic"/>
    <element name="model" key="@name" defines="model">One model.
      <text name="@name">The name by which this file refers to it.</text>
      <element name="component">What the model is made of.
        <element name="asset">Its file.<use part="asset"/></element>
        <use part="logic"/>
        <use part="attach"/>
        <element name="point" key="@pointType @bone" repeats="yes">A place on the model with a purpose.
          <enum name="@pointType" open="yes">The purpose.<value name="Impact Launch Board Pickup Carry Cover HitpointBar"/></enum>
          <text name="@bone">The bone.</text>
          <text name="@pointData">What it is made of.</text>
        </element>
      </element>
      <element name="anim" key="@type" label="Animation">One animation.
        <text name="@type">The name by which the game and the tactics ask for it.</text>
        <enum name="@exitAction">What happens at its end.<value name="Loop Freeze Transition"/></enum>
        <number name="@tweenTime" min="0">How long it blends into the next.</number>
        <text name="@tweenToAnimation">The animation that follows.</text>
        <text name="meshEnable" key=".">An optional mesh that shows meanwhile.</text>
        <use part="attach"/>
        <element name="asset" key="file" repeats="yes">One variant of the animation.
          <use part="asset"/>
          <number name="weight" min="0">How likely this variant is.</number>
          <text name="meshEnable" key=".">An optional mesh that shows meanwhile.</text>
          <element name="progression">A value that changes during the animation.
            <number name="Cycles">How often it repeats.</number>
            <bool name="Loop">Whether it repeats.</bool>
            <element name="Stages">Its course.
              <element name="FloatProgressionStage" list="ordered">One point of the course.
                <number name="Alpha Value ValueVariance">The point's place, value or variance.</number>
              </element>
            </element>
          </element>
          <element name="tag" list="yes" open="yes">Something that happens at one moment of the animation.
            <enum name="@type" open="yes">What happens.
              <value name="Attack Sound Particle Light TerrainEffect TerrainAlpha KillAndThrow CameraShake
                PhysicsImpulse Rumble GroundIK AttachTarget SweetSpot"/>
            </enum>
            <text name="@name">The sound or the effect.
              <case when="@type=Sound" refers="cue"/>
              <case when="@type=Particle" refers="particle_file"/>
              <case when="@type=Light" refers="light_file"/>
              <case when="@type=TerrainEffect" refers="terrain_effect_file"/>
            </text>
            <number name="@position">The moment, from 0 at the start to 1 at the end.</number>
            <text name="@tobone" label="To bone">The bone at which it happens.</text>
            <number name="@lifespan" unit="s">How long it lasts.</number>
            <number name="@start @end @force @force2">A setting whose meaning depends on the type.</number>
            <bool name="@attach @checkFOW @checkSelected @checkvisible @disregardorient @lockToGround @loop">A switch of the tag.</bool>
            <enum name="@leftRumbleType @rightRumbleType">The pattern of that motor.<use part="rumble types"/></enum>
            <text name="@userData">More settings, as text.</text>
          </element>
        </element>
      </element>
    </element>
  </element>
</schema>
