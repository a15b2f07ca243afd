<?xml version="1.0" encoding="utf-8"?>
<!-- Of these files only the references are described: hence `partial`. -->
<schema>
  <element name="ParticleEffect" partial="yes">A particle effect.
    <element name="ParticleEmitter" key="@Name">One source of particles.
      <text name="@Name">Its name.</text>
      <element name="EmitterData">How it emits.
        <name name="PFXFilePath" refers="particle_file">Another effect that it emits.</name>
      </element>
      <element name="TextureData">The textures of its particles.
        <element name="*" label="Layer">One layer, such as Diffuse.
          <element name="Textures">The layer's textures.
            <element name="Stage" list="yes">One texture.
              <name name="file" refers="texture_file">The texture. The game reads .ddx in place of the ending .tga.</name>
            </element>
          </element>
        </element>
      </element>
    </element>
  </element>

  <element name="TerrainEffect" partial="yes">What a hit or a track looks like on each surface.
    <element name="*" list="yes" label="Surface">The effect on the surface of this name, or the default.
      <name name="particlefile" refers="particle_file" list="yes">The particles.</name>
      <name name="light" refers="light_file" list="yes">The light.</name>
      <name name="vis" refers="visual_stem" list="yes">The visual.</name>
      <name name="sound" refers="cue" list="yes">The sound.</name>
    </element>
  </element>

  <element name="*" partial="yes">How a model breaks.
    <element name="*" list="yes" nests="yes" label="Part">A part of the file.
      <element name="action" list="ordered">Something that happens as the model breaks.
        <name name="@effect @streamereffect @releaseeffect" refers="particle_file">The particles.</name>
        <name name="@blueprint" refers="blueprint_file">The physical body of a piece.</name>
      </element>
    </element>
  </element>

  <element name="physics" partial="yes">An object's physical behaviour.
    <name name="blueprint" refers="blueprint_file">Its body.</name>
    <element name="clamshell">A body in several parts.
      <name name="*" refers="blueprint_file" label="Part">The body of one part.</name>
    </element>
    <name name="TerrainEffects" refers="terrain_effect_file">What it stirs up from the ground.</name>
  </element>

  <element name="blueprint" partial="yes">A physical body.
    <name name="shape" refers="shape_file">Its shape.</name>
  </element>
</schema>
