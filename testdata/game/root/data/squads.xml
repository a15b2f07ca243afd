<?xml version="1.0" encoding="us-ascii"?>
<Squads>
	<Squad name="league_inf_ranger_01" dbid="700">
		<DisplayNameID>1000</DisplayNameID>
		<RolloverTextID>1001</RolloverTextID>
		<BuildPoints>10</BuildPoints>
		<Cost ResourceType="Amber">90</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="5" role="normal">league_inf_ranger_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_inf_sapper_01" dbid="701">
		<DisplayNameID>1002</DisplayNameID>
		<RolloverTextID>1003</RolloverTextID>
		<BuildPoints>13</BuildPoints>
		<Cost ResourceType="Amber">120</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="3" role="normal">league_inf_sapper_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_inf_medic_01" dbid="702">
		<DisplayNameID>1004</DisplayNameID>
		<RolloverTextID>1005</RolloverTextID>
		<BuildPoints>12</BuildPoints>
		<Cost ResourceType="Amber">110</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="2" role="normal">league_inf_medic_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_inf_warden_01" dbid="703">
		<DisplayNameID>1006</DisplayNameID>
		<RolloverTextID>1007</RolloverTextID>
		<BuildPoints>31</BuildPoints>
		<Cost ResourceType="Amber">340</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">league_inf_warden_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_veh_skiff_01" dbid="704">
		<DisplayNameID>1008</DisplayNameID>
		<RolloverTextID>1009</RolloverTextID>
		<BuildPoints>14</BuildPoints>
		<Cost ResourceType="Amber">140</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">league_veh_skiff_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_veh_tank_01" dbid="705">
		<DisplayNameID>1010</DisplayNameID>
		<RolloverTextID>1011</RolloverTextID>
		<BuildPoints>41</BuildPoints>
		<Cost ResourceType="Amber">460</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">league_veh_tank_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_veh_mortar_01" dbid="706">
		<DisplayNameID>1012</DisplayNameID>
		<RolloverTextID>1013</RolloverTextID>
		<BuildPoints>34</BuildPoints>
		<Cost ResourceType="Amber">380</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">league_veh_mortar_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="league_air_kite_01" dbid="707">
		<DisplayNameID>1014</DisplayNameID>
		<RolloverTextID>1015</RolloverTextID>
		<BuildPoints>25</BuildPoints>
		<Cost ResourceType="Amber">270</Cost>
		<HPBar offset="0,4,0">League_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">league_air_kite_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="thorn_inf_sprout_01" dbid="708">
		<DisplayNameID>1016</DisplayNameID>
		<RolloverTextID>1017</RolloverTextID>
		<BuildPoints>8</BuildPoints>
		<Cost ResourceType="Amber">60</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="8" role="normal">thorn_inf_sprout_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="thorn_inf_stalker_01" dbid="709">
		<DisplayNameID>1018</DisplayNameID>
		<RolloverTextID>1019</RolloverTextID>
		<BuildPoints>15</BuildPoints>
		<Cost ResourceType="Amber">150</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="3" role="normal">thorn_inf_stalker_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="thorn_veh_beetle_01" dbid="710">
		<DisplayNameID>1020</DisplayNameID>
		<RolloverTextID>1021</RolloverTextID>
		<BuildPoints>35</BuildPoints>
		<Cost ResourceType="Amber">390</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">thorn_veh_beetle_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="thorn_air_moth_01" dbid="711">
		<DisplayNameID>1022</DisplayNameID>
		<RolloverTextID>1023</RolloverTextID>
		<BuildPoints>23</BuildPoints>
		<Cost ResourceType="Amber">240</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">thorn_air_moth_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="thorn_veh_giant_01" dbid="712">
		<DisplayNameID>1024</DisplayNameID>
		<RolloverTextID>1025</RolloverTextID>
		<BuildPoints>228</BuildPoints>
		<Cost ResourceType="Amber">2700</Cost>
		<Cost ResourceType="Spark">6</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="1" role="normal">thorn_veh_giant_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<Squad name="wild_inf_drifter_01" dbid="713">
		<DisplayNameID>1026</DisplayNameID>
		<RolloverTextID>1027</RolloverTextID>
		<BuildPoints>9</BuildPoints>
		<Cost ResourceType="Amber">80</Cost>
		<HPBar offset="0,4,0">Plain_Health</HPBar>
		<Units>
			<Unit count="4" role="normal">wild_inf_drifter_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
	<MergedSquads>
		<MergedSquad>league_inf_ranger_01</MergedSquad>
		<MergedSquad>league_inf_sapper_01</MergedSquad>league_inf_warden_01</MergedSquads>
	<Squad name="thorn_inf_thicket_01" dbid="714">
		<DisplayNameID>1088</DisplayNameID>
		<RolloverTextID>1089</RolloverTextID>
		<BuildPoints>8</BuildPoints>
		<Cost ResourceType="Amber">60</Cost>
		<HPBar offset="0,4,0">Thorn_Health</HPBar>
		<Units>
			<Unit count="9" role="normal">thorn_inf_thicket_01</Unit>
		</Units>
		<Flag>Repairable</Flag>
	</Squad>
</Squads>
