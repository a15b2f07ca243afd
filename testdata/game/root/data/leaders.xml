<?xml version="1.0" encoding="us-ascii"?>
<Leaders>
	<Leader Name="Moreau" LeaderPickerOrder="1">
		<Civ>League</Civ>
		<Tech>league_leader_moreau</Tech>
		<NameID>1070</NameID>
		<DescriptionID>1071</DescriptionID>
		<Resource Type="Amber">650</Resource>
		<StartingUnit Offset="0,0,0" BuildOther="league_bldg_keep_01">sys_plot_01</StartingUnit>
		<StartingSquad Offset="45,0,-15">league_veh_skiff_01</StartingSquad>
		<Pop Type="Unit" Max="55">35</Pop>
		<Pop Type="Hero" Max="2">2</Pop>
	</Leader>
	<Leader Name="Okafor" LeaderPickerOrder="2">
		<Civ>League</Civ>
		<Tech>league_leader_okafor</Tech>
		<NameID>1072</NameID>
		<DescriptionID>1073</DescriptionID>
		<Resource Type="Amber">650</Resource>
		<StartingUnit Offset="0,0,0" BuildOther="league_bldg_keep_01">sys_plot_01</StartingUnit>
		<StartingSquad Offset="45,0,-15">league_veh_skiff_01</StartingSquad>
		<Pop Type="Unit" Max="55">35</Pop>
		<Pop Type="Hero" Max="2">2</Pop>
	</Leader>
	<Leader Name="Yew" LeaderPickerOrder="3">
		<Civ>Thorn</Civ>
		<Tech>thorn_leader_yew</Tech>
		<NameID>1074</NameID>
		<DescriptionID>1075</DescriptionID>
		<Resource Type="Amber">650</Resource>
		<StartingUnit Offset="0,0,0" BuildOther="thorn_bldg_heart_01">sys_plot_01</StartingUnit>
		<StartingSquad Offset="45,0,-15">thorn_inf_sprout_01</StartingSquad>
		<Pop Type="Unit" Max="65">45</Pop>
		<Pop Type="Hero" Max="2">2</Pop>
	</Leader>
</Leaders>
