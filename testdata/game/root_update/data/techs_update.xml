<?xml version="1.0" encoding="us-ascii"?>
<TechTree>
	<Tech name="league_mortar_upgrade1" type="Normal">
		<DBID>917</DBID>
		<DisplayNameID>1084</DisplayNameID>
		<RolloverTextID>1085</RolloverTextID>
		<ResearchPoints>31</ResearchPoints>
		<Cost ResourceType="Amber">310</Cost>
		<Cost ResourceType="Spark">1</Cost>
		<Status>OBTAINABLE</Status>
		<Prereqs>
			<TechStatus status="Active">league_basic</TechStatus>
		</Prereqs>
		<Effects>
			<Effect type="Data" amount="1.5" subtype="LOS" relativity="Percent">
				<Target type="ProtoUnit">league_veh_mortar_01</Target>
			</Effect>
		</Effects>
	</Tech>
</TechTree>
