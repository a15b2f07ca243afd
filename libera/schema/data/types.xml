<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="WeaponTypes">How much each sort of weapon hurts each armour.
    <element name="WeaponType" key="Name" defines="weapon_type">One sort of weapon.
      <group label="Damage">
        <text name="Name" label="Internal name" show="internal">The name by which weapons refer to it.</text>
        <number name="DamageModifier" key="@type" label="Damage against" unit="×" default="1" show="main">The factor on its damage against one armour.
          <name name="@type" refers="damage_type" label="Armour">The armour.</name>
          <number name="@rating" default="1">How good the AI takes it to be against that armour.</number>
          <number name="@reflectDamageFactor" unit="×">The share of damage that comes back.</number>
          <bool name="@bowlable @rammable">Whether a ram can do that to such a target.</bool>
        </number>
        <text name="DeathAnimation">The animation of those that it kills.</text>
      </group>
    </element>
  </element>

  <element name="DamageTypes">The armours.
    <text name="DamageType *" key="." defines="damage_type" label="Armour">One armour, by its name.
      <bool name="@BaseType">Whether it is an armour of its own.</bool>
      <bool name="@AttackRating">Whether attacks are rated against it.</bool>
      <bool name="@Shielded">Whether it stands for a shield.</bool>
    </text>
  </element>

  <element name="ObjectTypes">The types that objects can belong to.
    <text name="ObjectType *" key="." defines="object_type">One type, by its name. The game is said to ignore a type that is not listed here.</text>
  </element>

  <element name="HPBarDefinition">The bars and portraits that are drawn above units.
    <element name="HPBar ColorStages VeterancyBar PieProgress BobbleHead BuildingStrength *" key="@name" defines="hp_bar" open="yes">One display.
      <text name="@name" label="Internal name" show="internal">The name by which objects and squads refer to it.</text>
      <text name="Texture MaskTexture BackgroundTexture PortraitTexture VetTexture TextureOn TextureOff">The picture for that part.</text>
      <number name="SizeX SizeY OffsetX OffsetY Padding BackgroundSizeX BackgroundSizeY BackgroundOffsetX
        BackgroundOffsetY PortraitSizeX PortraitSizeY PortraitOffsetX PortraitOffsetY VetOffsetX VetOffsetY
        VetRadius VetAngleRange VetScaleX VetScaleY VetSkewX VetSkewY">The size or place of that part.</number>
      <bool name="Clockwise Fill">A switch for how the pie fills.</bool>
      <element name="HitpointUV ShieldUV AmmoUV">The area of the texture that shows that bar.
        <number name="@u1 @u2 @v1 @v2">An edge of the area.</number>
      </element>
      <element name="Hitpoint Shield Ammo">The colours of that bar.
        <text name="Stage" key="@value">A colour, as red, green and blue.
          <number name="@value">How full the bar is.</number>
          <number name="@intensity">How bright the colour is.</number>
        </text>
      </element>
      <element name="VetAnchor">Where the stars are.
        <element name="Anchor" list="ordered">The place of one star.
          <number name="@offsetX @offsetY">Its offset.</number>
        </element>
      </element>
    </element>
  </element>

  <element name="StringTable">The texts that players see, in one file for each language.
    <integer name="@version" show="internal">The version of the table.</integer>
    <element name="Language">The texts.
      <text name="@name">The name of the language.</text>
      <text name="String" key="@_locID" defines="string" label="Text" show="main">One text. Keep placeholders such as %1!d! in it.
        <integer name="@_locID" label="Id" min="0" show="internal">The number by which records refer to it. The retail game's end at 26753.</integer>
        <name name="@_mouseKeyboard" refers="string" label="With a keyboard">The text to show in its place to a player with a keyboard.</name>
        <text name="@category @scenario @originally" show="internal">A note for translators.</text>
        <bool name="@subtitle">Whether it is a subtitle.</bool>
        <bool name="@Update" show="internal">A mark from the makers' tools.</bool>
      </text>
    </element>
  </element>
</schema>
