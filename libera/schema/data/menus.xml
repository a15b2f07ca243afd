<?xml version="1.0" encoding="utf-8"?>
<schema>
  <element name="FlashMovieDefinition" open="yes">The pictures of a menu, the selection rings or the markers of the minimap.
    <integer name="Icon" key="@type @owner" named="@name" defines="icon" open="yes">The picture for one record. Its value is a frame of the menu's movie, or -1.
      <enum name="@type" open="yes">What it is a picture of, and where it shows.
        <value name="uniticon unitselection buildingicon techicon abilityicon powericon miscicon staticon
          notification InputFunction clumpdecal staticdecal objectIcon"/>
      </enum>
      <text name="@owner">The record that it is for.
        <case when="@type=uniticon unitselection clumpdecal staticdecal objectIcon buildingicon" refers="object_or_squad"/>
        <case when="@type=techicon" refers="tech"/>
        <case when="@type=abilityicon" refers="ability"/>
        <case when="@type=powericon" refers="power"/>
      </text>
      <text name="@name">The name by which a tech's Icon effect refers to it.</text>
      <text name="@name2">The name of a second picture.</text>
      <name name="@texture" refers="menu_texture_file">Its texture, from the folder art on and without the ending.</name>
      <number name="@SizeX @SizeY @SizeZ">Its size.</number>
      <vector name="@Offset">How far it is moved.</vector>
      <number name="@Intensity1 @Intensity2 @Intensity3">How bright it is.</number>
      <text name="@Color">Its colour, as red, green and blue.</text>
      <bool name="@allowPlayerColor">Whether it takes the player's colour.</bool>
      <integer name="@priority">Its rank among markers that overlap.</integer>
      <text name="@mode">A mode that it is for.</text>
    </integer>
    <text name="ASFunction KeyFrame" key=".">A name inside the menu's movie.</text>
    <text name="Control" key="@name">The path of a control inside the menu's movie.
      <text name="@name">The name by which the game asks for it.</text>
    </text>
    <element name="Properties" open="yes">The settings of the menu.
      <text name="Data" key="@name">One setting.
        <case when="@type=StringID" refers="string"/>
        <text name="@name @type">The setting's name or type.</text>
      </text>
      <element name="Position">Where the movie is.<number name="@X @Y">Its place.</number></element>
      <element name="Size">How large the movie is.
        <number name="@Width @Height @SafeAreaWidth @SafeAreaHeight">That size.</number>
      </element>
    </element>
    <element name="Resolution" open="yes">Where controls are on the screen.
      <text name="Control" key="." open="yes">One control.
        <number name="@x @y @AnchorLeft @AnchorRight @AnchorTop @AnchorBottom @AnchorOffsetX @AnchorOffsetY">Its place.</number>
      </text>
    </element>
  </element>
</schema>
