<?xml version="1.0" encoding="us-ascii"?>
<TechTree>
	<Tech name="basic" type="Normal">
		<DBID>900</DBID>
		<Status>OBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Effects>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">wild_inf_drifter_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_basic" type="Normal">
		<DBID>901</DBID>
		<Status>UNOBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="GodPower" amount="1">Barrage</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">league_bldg_keep_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">league_bldg_barracks_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">league_bldg_foundry_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">league_bldg_mill_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_inf_ranger_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_inf_sapper_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_inf_medic_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_veh_skiff_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_veh_tank_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_veh_mortar_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_air_kite_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_basic" type="Normal">
		<DBID>902</DBID>
		<Status>UNOBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="GodPower" amount="1">Overgrowth</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">thorn_bldg_heart_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">thorn_bldg_nursery_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoUnit">thorn_bldg_hollow_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">thorn_inf_sprout_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">thorn_inf_stalker_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">thorn_veh_beetle_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">thorn_air_moth_01</Target>
			</Effect>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">thorn_veh_giant_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_leader_moreau" type="Normal">
		<DBID>903</DBID>
		<Status>UNOBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1" subtype="Enable" relativity="Absolute">
				<Target type="ProtoSquad">league_inf_warden_01</Target>
			</Effect>
			<Effect type="Data" amount="0" subtype="CommandEnable" commandType="TrainSquad" CommandData="league_inf_medic_01" relativity="Absolute">
				<Target type="ProtoUnit">league_bldg_barracks_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_leader_okafor" type="Normal">
		<DBID>904</DBID>
		<Status>UNOBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="GodPower" amount="1">SupplyDrop</Effect>
			<Effect type="Data" amount="1.1" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">Vehicle</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_leader_yew" type="Normal">
		<DBID>905</DBID>
		<Status>UNOBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">thorn_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.15" subtype="MaximumVelocity" relativity="Percent">
				<Target type="ProtoUnit">thorn_veh_giant_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_keep_upgrade1" type="Normal">
		<DBID>906</DBID>
		<DisplayNameID>1046</DisplayNameID>
		<RolloverTextID>1047</RolloverTextID>
		<ResearchPoints>52</ResearchPoints>
		<Cost ResourceType="Amber">520</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="TransformUnit">league_bldg_keep_02</Effect>
		</Effects>
	</Tech>
	<Tech name="league_ranger_upgrade1" type="Normal">
		<DBID>907</DBID>
		<DisplayNameID>1048</DisplayNameID>
		<RolloverTextID>1049</RolloverTextID>
		<ResearchPoints>18</ResearchPoints>
		<Cost ResourceType="Amber">180</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.2" subtype="MaximumRange" allactions="1" relativity="Percent">
				<Target type="ProtoUnit">league_inf_ranger_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_ranger_upgrade2" type="Normal">
		<DBID>908</DBID>
		<DisplayNameID>1050</DisplayNameID>
		<RolloverTextID>1051</RolloverTextID>
		<ResearchPoints>21</ResearchPoints>
		<Cost ResourceType="Amber">210</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_ranger_upgrade1</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.25" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">league_inf_ranger_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_sapper_upgrade1" type="Normal">
		<DBID>909</DBID>
		<DisplayNameID>1052</DisplayNameID>
		<RolloverTextID>1053</RolloverTextID>
		<ResearchPoints>24</ResearchPoints>
		<Cost ResourceType="Amber">240</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.3" subtype="Damage" allactions="1" relativity="Percent">
				<Target type="ProtoUnit">league_inf_sapper_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_medic_upgrade1" type="Normal">
		<DBID>910</DBID>
		<DisplayNameID>1054</DisplayNameID>
		<RolloverTextID>1055</RolloverTextID>
		<ResearchPoints>27</ResearchPoints>
		<Cost ResourceType="Amber">270</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.15" subtype="MaximumVelocity" relativity="Percent">
				<Target type="ProtoUnit">league_inf_medic_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_tank_upgrade1" type="Normal">
		<DBID>911</DBID>
		<DisplayNameID>1056</DisplayNameID>
		<RolloverTextID>1057</RolloverTextID>
		<ResearchPoints>30</ResearchPoints>
		<Cost ResourceType="Amber">300</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.2" subtype="MaximumVelocity" relativity="Percent">
				<Target type="ProtoUnit">league_veh_tank_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_skiff_upgrade1" type="Normal">
		<DBID>912</DBID>
		<DisplayNameID>1058</DisplayNameID>
		<RolloverTextID>1059</RolloverTextID>
		<ResearchPoints>33</ResearchPoints>
		<Cost ResourceType="Amber">330</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.4" subtype="LOS" relativity="Percent">
				<Target type="ProtoUnit">league_veh_skiff_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_kite_upgrade1" type="Normal">
		<DBID>913</DBID>
		<DisplayNameID>1060</DisplayNameID>
		<RolloverTextID>1061</RolloverTextID>
		<ResearchPoints>36</ResearchPoints>
		<Cost ResourceType="Amber">360</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.35" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">league_air_kite_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_sprout_upgrade1" type="Normal">
		<DBID>914</DBID>
		<DisplayNameID>1062</DisplayNameID>
		<RolloverTextID>1063</RolloverTextID>
		<ResearchPoints>39</ResearchPoints>
		<Cost ResourceType="Amber">390</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">thorn_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.25" subtype="Damage" allactions="1" relativity="Percent">
				<Target type="ProtoUnit">thorn_inf_sprout_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_stalker_upgrade1" type="Normal">
		<DBID>915</DBID>
		<DisplayNameID>1064</DisplayNameID>
		<RolloverTextID>1065</RolloverTextID>
		<ResearchPoints>42</ResearchPoints>
		<Cost ResourceType="Amber">420</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">thorn_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.2" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">thorn_inf_stalker_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_beetle_upgrade1" type="Normal">
		<DBID>916</DBID>
		<DisplayNameID>1066</DisplayNameID>
		<RolloverTextID>1067</RolloverTextID>
		<ResearchPoints>45</ResearchPoints>
		<Cost ResourceType="Amber">450</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">thorn_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.3" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">thorn_veh_beetle_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_tank_plating" type="Normal">
		<DBID>918</DBID>
		<Status>OBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.25" subtype="Hitpoints" relativity="Percent">
				<Target type="ProtoUnit">league_veh_tank_01</Target>
			</Effect>
			<Effect type="Data" amount="1.2" subtype="Damage" action="Cannon" relativity="Percent">
				<Target type="ProtoUnit">league_veh_tank_01</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="league_leader_okafor_thrift" type="Normal">
		<DBID>919</DBID>
		<Status>OBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">league_leader_okafor</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="0.5" subtype="Cost" Resource="Amber" relativity="Percent">
				<Target type="Tech">league_tank_upgrade1</Target>
				<Target type="Tech">league_skiff_upgrade1</Target>
			</Effect>
		</Effects>
	</Tech>
	<Tech name="thorn_sprout_upgrade2" type="Normal">
		<DBID>920</DBID>
		<DisplayNameID>1086</DisplayNameID>
		<RolloverTextID>1087</RolloverTextID>
		<ResearchPoints>48</ResearchPoints>
		<Cost ResourceType="Amber">480</Cost>
		<Cost ResourceType="Spark">2</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">thorn_sprout_upgrade1</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="TransformProtoUnit" FromType="thorn_inf_sprout_01" ToType="thorn_inf_thicket_01" />
			<Effect type="TransformProtoSquad" FromType="thorn_inf_sprout_01" ToType="thorn_inf_thicket_01" />
		</Effects>
	</Tech>
	<Tech name="thorn_thicket_sap" type="Normal">
		<DBID>921</DBID>
		<Status>OBTAINABLE</Status>
		<Flag>Shadow</Flag>
		<Prereqs>
			<TechStatus status="Active">thorn_sprout_upgrade1</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.25" subtype="Damage" allactions="1" relativity="Percent">
				<Target type="ProtoUnit">thorn_inf_thicket_01</Target>
			</Effect>
		</Effects>
	</Tech>
</TechTree>
