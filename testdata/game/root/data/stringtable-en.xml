<?xml version="1.0" encoding="utf-8"?>
<StringTable version="1">
	<Language name="English">
		<String _locID="1000" category="Game">Rangers</String>
		<String _locID="1001" category="Game">Quick to muster and steady in cover.</String>
		<String _locID="1002" category="Game">Sappers</String>
		<String _locID="1003" category="Game">Charges that make short work of walls.</String>
		<String _locID="1004" category="Game">Field Surgeons</String>
		<String _locID="1005" category="Game">Patch up infantry between fights.</String>
		<String _locID="1006" category="Game">Warden</String>
		<String _locID="1007" category="Game">Captain Moreau’s sworn guard.</String>
		<String _locID="1008" category="Game">Sand Skiff</String>
		<String _locID="1009" category="Game">A scout that outruns what it cannot outfight.</String>
		<String _locID="1010" category="Game">Bulwark Tank</String>
		<String _locID="1011" category="Game">Slow, loud &amp; very hard to stop.</String>
		<String _locID="1012" category="Game">Heron Mortar</String>
		<String _locID="1013" category="Game">Lobs shells over the next hill.</String>
		<String _locID="1014" category="Game">Storm Kite</String>
		<String _locID="1015" category="Game">A light flyer that hunts vehicles.</String>
		<String _locID="1016" category="Game">Sproutlings</String>
		<String _locID="1017" category="Game">Weak alone, and never alone.</String>
		<String _locID="1018" category="Game">Briar Stalkers</String>
		<String _locID="1019" category="Game">Ambushers that strike from the undergrowth.</String>
		<String _locID="1020" category="Game">Ram Beetle</String>
		<String _locID="1021" category="Game">An armoured beast that overturns tanks.</String>
		<String _locID="1022" category="Game">Ember Moth</String>
		<String _locID="1023" category="Game">Scatters burning dust on all below.</String>
		<String _locID="1024" category="Game">Elder Giant</String>
		<String _locID="1025" category="Game">A walking tree, taller than the walls.</String>
		<String _locID="1026" category="Game">Drifters</String>
		<String _locID="1027" category="Game">Loyal for as long as the amber lasts.</String>
		<String _locID="1028" category="Game">Outpost</String>
		<String _locID="1029" category="Game">The heart of a League base.</String>
		<String _locID="1030" category="Game">Citadel</String>
		<String _locID="1031" category="Game">An Outpost with higher walls and a mooring mast.</String>
		<String _locID="1032" category="Game">Barracks</String>
		<String _locID="1033" category="Game">Trains and equips League infantry.</String>
		<String _locID="1034" category="Game">Foundry</String>
		<String _locID="1035" category="Game">Builds the League’s heavy machines.</String>
		<String _locID="1036" category="Game">Amber Mill</String>
		<String _locID="1037" category="Game">Grinds out a steady supply of amber.</String>
		<String _locID="1038" category="Game">Heartwood</String>
		<String _locID="1039" category="Game">The root of a Thornwild grove.</String>
		<String _locID="1040" category="Game">Nursery</String>
		<String _locID="1041" category="Game">Grows Thornwild infantry.</String>
		<String _locID="1042" category="Game">Beast Hollow</String>
		<String _locID="1043" category="Game">Rears beetles and moths.</String>
		<String _locID="1044" category="Game">Drifters’ Camp</String>
		<String _locID="1045" category="Game">Hires out fighters to whoever holds it.</String>
		<String _locID="1046" category="Game">Raise Citadel</String>
		<String _locID="1047" category="Game">Turns this Outpost into a Citadel.</String>
		<String _locID="1048" category="Game">Long Barrels</String>
		<String _locID="1049" category="Game">Rangers shoot farther.</String>
		<String _locID="1050" category="Game">Plated Coats</String>
		<String _locID="1051" category="Game">Rangers take more punishment.</String>
		<String _locID="1052" category="Game">Shaped Charges</String>
		<String _locID="1053" category="Game">Sappers hit harder.</String>
		<String _locID="1054" category="Game">Light Stretchers</String>
		<String _locID="1055" category="Game">Surgeons keep up with the line.</String>
		<String _locID="1056" category="Game">Twin Boilers</String>
		<String _locID="1057" category="Game">Bulwark Tanks roll faster.</String>
		<String _locID="1058" category="Game">Crow’s Nest</String>
		<String _locID="1059" category="Game">Skiffs see farther.</String>
		<String _locID="1060" category="Game">Silk Wings</String>
		<String _locID="1061" category="Game">Storm Kites shrug off flak.</String>
		<String _locID="1062" category="Game">Bitter Sap</String>
		<String _locID="1063" category="Game">Sproutlings’ barbs sting more.</String>
		<String _locID="1064" category="Game">Moss Cloaks</String>
		<String _locID="1065" category="Game">Stalkers last longer.</String>
		<String _locID="1066" category="Game">Ironwood Shell</String>
		<String _locID="1067" category="Game">Ram Beetles grow a thicker hide.</String>
		<String _locID="1068" category="Game">Harbour League</String>
		<String _locID="1069" category="Game">Thornwild</String>
		<String _locID="1070" category="Game">Captain Inès Moreau</String>
		<String _locID="1071" category="Game">Leads from the front, with her Wardens.</String>
		<String _locID="1072" category="Game">Engineer Okafor</String>
		<String _locID="1073" category="Game">Keeps every machine running.</String>
		<String _locID="1074" category="Game">Mother Yew</String>
		<String _locID="1075" category="Game">Older than the harbour, and more patient.</String>
		<String _locID="1076" category="Game">Harbour Barrage</String>
		<String _locID="1077" category="Game">The fleet shells an area.</String>
		<String _locID="1078" category="Game">Supply Drop</String>
		<String _locID="1079" category="Game">Repairs everything nearby.</String>
		<String _locID="1080" category="Game">Overgrowth</String>
		<String _locID="1081" category="Game">Roots hold enemies in place.</String>
		<String _locID="1082" category="Game">Sprint</String>
		<String _locID="1083" category="Game">Overdrive</String>
		<String _locID="1084" category="Game">Star Shells</String>
		<String _locID="1085" category="Game">Heron Mortars light up their targets.</String>
		<String _locID="1086" category="Game">Second Spring</String>
		<String _locID="1087" category="Game">Sproutlings grow into a Thicket.</String>
		<String _locID="1088" category="Game">Thicket</String>
		<String _locID="1089" category="Game">Sproutlings that have put down roots.</String>
	</Language>
</StringTable>
