<?xml version="1.0" encoding="utf-8"?>
<StringTable version="1">
	<Language name="English">
		<String _locID="1000" category="Game">Waldläufer</String>
		<String _locID="1001" category="Game">Schnell gemustert und standhaft in Deckung.</String>
		<String _locID="1002" category="Game">Sappeure</String>
		<String _locID="1003" category="Game">Ladungen, die mit Mauern kurzen Prozess machen.</String>
		<String _locID="1004" category="Game">Feldärzte</String>
		<String _locID="1005" category="Game">Flicken die Infanterie zwischen den Gefechten.</String>
		<String _locID="1006" category="Game">Wächter</String>
		<String _locID="1007" category="Game">Kapitänin Moreaus treue Garde.</String>
		<String _locID="1008" category="Game">Sandsegler</String>
		<String _locID="1009" category="Game">Ein Späher, der flieht, wo er nicht siegen kann.</String>
		<String _locID="1010" category="Game">Bollwerkpanzer</String>
		<String _locID="1011" category="Game">Langsam, laut &amp; kaum aufzuhalten.</String>
		<String _locID="1012" category="Game">Reihermörser</String>
		<String _locID="1013" category="Game">Wirft Granaten über den nächsten Hügel.</String>
		<String _locID="1014" category="Game">Sturmdrachen</String>
		<String _locID="1015" category="Game">Ein leichter Flieger, der Fahrzeuge jagt.</String>
		<String _locID="1016" category="Game">Sprösslinge</String>
		<String _locID="1017" category="Game">Allein schwach, und nie allein.</String>
		<String _locID="1018" category="Game">Dornpirscher</String>
		<String _locID="1019" category="Game">Schlagen aus dem Unterholz zu.</String>
		<String _locID="1020" category="Game">Rammkäfer</String>
		<String _locID="1021" category="Game">Ein gepanzertes Tier, das Panzer umwirft.</String>
		<String _locID="1022" category="Game">Glutmotte</String>
		<String _locID="1023" category="Game">Streut brennenden Staub.</String>
		<String _locID="1024" category="Game">Urriese</String>
		<String _locID="1025" category="Game">Ein wandelnder Baum, höher als die Mauern.</String>
		<String _locID="1026" category="Game">Streuner</String>
		<String _locID="1027" category="Game">Treu, solange der Bernstein reicht.</String>
		<String _locID="1028" category="Game">Vorposten</String>
		<String _locID="1029" category="Game">Das Herz eines Stützpunkts der Liga.</String>
		<String _locID="1030" category="Game">Zitadelle</String>
		<String _locID="1031" category="Game">Ein Vorposten mit höheren Mauern.</String>
		<String _locID="1032" category="Game">Kaserne</String>
		<String _locID="1033" category="Game">Bildet die Infanterie der Liga aus.</String>
		<String _locID="1034" category="Game">Gießerei</String>
		<String _locID="1035" category="Game">Baut die schweren Maschinen der Liga.</String>
		<String _locID="1036" category="Game">Bernsteinmühle</String>
		<String _locID="1037" category="Game">Liefert stetig Bernstein.</String>
		<String _locID="1038" category="Game">Kernholz</String>
		<String _locID="1039" category="Game">Die Wurzel eines Hains.</String>
		<String _locID="1040" category="Game">Baumschule</String>
		<String _locID="1041" category="Game">Zieht Infanterie heran.</String>
		<String _locID="1042" category="Game">Tierhöhle</String>
		<String _locID="1043" category="Game">Züchtet Käfer und Motten.</String>
		<String _locID="1044" category="Game">Lager der Streuner</String>
		<String _locID="1045" category="Game">Vermietet Kämpfer an jeden, der es hält.</String>
		<String _locID="1046" category="Game">Zitadelle errichten</String>
		<String _locID="1047" category="Game">Macht diesen Vorposten zur Zitadelle.</String>
		<String _locID="1048" category="Game">Lange Läufe</String>
		<String _locID="1049" category="Game">Waldläufer schießen weiter.</String>
		<String _locID="1050" category="Game">Panzermäntel</String>
		<String _locID="1051" category="Game">Waldläufer halten mehr aus.</String>
		<String _locID="1052" category="Game">Hohlladungen</String>
		<String _locID="1053" category="Game">Sappeure treffen härter.</String>
		<String _locID="1054" category="Game">Leichte Tragen</String>
		<String _locID="1055" category="Game">Feldärzte halten Schritt.</String>
		<String _locID="1056" category="Game">Doppelkessel</String>
		<String _locID="1057" category="Game">Bollwerkpanzer rollen schneller.</String>
		<String _locID="1058" category="Game">Krähennest</String>
		<String _locID="1059" category="Game">Segler sehen weiter.</String>
		<String _locID="1060" category="Game">Seidenflügel</String>
		<String _locID="1061" category="Game">Sturmdrachen trotzen dem Beschuss.</String>
		<String _locID="1062" category="Game">Bitterer Saft</String>
		<String _locID="1063" category="Game">Die Dornen der Sprösslinge stechen mehr.</String>
		<String _locID="1064" category="Game">Moosmäntel</String>
		<String _locID="1065" category="Game">Pirscher halten länger durch.</String>
		<String _locID="1066" category="Game">Eisenholzschale</String>
		<String _locID="1067" category="Game">Rammkäfer bekommen eine dickere Haut.</String>
		<String _locID="1068" category="Game">Hafenliga</String>
		<String _locID="1069" category="Game">Dornwildnis</String>
		<String _locID="1070" category="Game">Kapitänin Inès Moreau</String>
		<String _locID="1071" category="Game">Führt von vorn, mit ihren Wächtern.</String>
		<String _locID="1072" category="Game">Ingenieur Okafor</String>
		<String _locID="1073" category="Game">Hält jede Maschine am Laufen.</String>
		<String _locID="1074" category="Game">Mutter Eibe</String>
		<String _locID="1075" category="Game">Älter als der Hafen, und geduldiger.</String>
		<String _locID="1076" category="Game">Hafensperrfeuer</String>
		<String _locID="1077" category="Game">Die Flotte beschießt ein Gebiet.</String>
		<String _locID="1078" category="Game">Nachschub</String>
		<String _locID="1079" category="Game">Repariert alles in der Nähe.</String>
		<String _locID="1080" category="Game">Wildwuchs</String>
		<String _locID="1081" category="Game">Wurzeln halten Feinde fest.</String>
		<String _locID="1082" category="Game">Spurt</String>
		<String _locID="1083" category="Game">Volldampf</String>
		<String _locID="1084" category="Game">Leuchtgranaten</String>
		<String _locID="1085" category="Game">Reihermörser erhellen ihre Ziele.</String>
		<String _locID="1086" category="Game">Zweiter Frühling</String>
		<String _locID="1087" category="Game">Sprösslinge wachsen zum Dickicht.</String>
		<String _locID="1088" category="Game">Dickicht</String>
		<String _locID="1089" category="Game">Sprösslinge, die Wurzeln geschlagen haben.</String>
	</Language>
</StringTable>
