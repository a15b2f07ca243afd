<?xml version="1.0" encoding="us-ascii"?>
<Objects>
	<Object name="sys_marker_order_01" id="0" dbid="200">
		<ObjectClass>Object</ObjectClass>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="sys_marker_rally_01" id="1" dbid="203">
		<ObjectClass>Object</ObjectClass>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="sys_plot_01" id="2" dbid="206">
		<ObjectClass>Object</ObjectClass>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="fx_proj_bullet_01" id="3" dbid="209">
		<ObjectClass>Projectile</ObjectClass>
		<Velocity>140</Velocity>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="fx_proj_shell_01" id="4" dbid="212">
		<ObjectClass>Projectile</ObjectClass>
		<Velocity>140</Velocity>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="fx_proj_seed_01" id="5" dbid="215">
		<ObjectClass>Projectile</ObjectClass>
		<Velocity>140</Velocity>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="fx_rubble_01" id="6" dbid="218">
		<ObjectClass>Object</ObjectClass>
		<Flag>Invulnerable</Flag>
	</Object>
	<Object name="league_inf_ranger_01" id="7" dbid="221">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\infantry\ranger_01.vis</Visual>
		<DisplayNameID>1000</DisplayNameID>
		<RolloverTextID>1001</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>420</Hitpoints>
		<Velocity>9</Velocity>
		<LOS>49</LOS>
		<Bounty>1.12</Bounty>
		<Tactics>league_inf_ranger_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="league_inf_sapper_01" id="8" dbid="224">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\infantry\sapper_01.vis</Visual>
		<DisplayNameID>1002</DisplayNameID>
		<RolloverTextID>1003</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>380</Hitpoints>
		<Velocity>8</Velocity>
		<LOS>48</LOS>
		<Bounty>2.5</Bounty>
		<Tactics>league_inf_sapper_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="league_inf_medic_01" id="9" dbid="227">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\infantry\medic_01.vis</Visual>
		<DisplayNameID>1004</DisplayNameID>
		<RolloverTextID>1005</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>300</Hitpoints>
		<Velocity>9</Velocity>
		<LOS>49</LOS>
		<Bounty>3.44</Bounty>
		<Tactics>league_inf_medic_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="league_inf_warden_01" id="10" dbid="230">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\infantry\warden_01.vis</Visual>
		<DisplayNameID>1006</DisplayNameID>
		<RolloverTextID>1007</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>1900</Hitpoints>
		<Velocity>11</Velocity>
		<LOS>51</LOS>
		<Bounty>21.25</Bounty>
		<Tactics>league_inf_warden_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="league_veh_skiff_01" id="11" dbid="233">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\vehicle\skiff_01.vis</Visual>
		<PhysicsInfo>tracked</PhysicsInfo>
		<DisplayNameID>1008</DisplayNameID>
		<RolloverTextID>1009</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>1250</Hitpoints>
		<Velocity>27</Velocity>
		<LOS>67</LOS>
		<Bounty>8.75</Bounty>
		<Tactics>league_veh_skiff_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Heavy</DamageType>
		<ObjectType>Vehicle</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">3</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="league_veh_tank_01" id="12" dbid="236">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\vehicle\tank_01.vis</Visual>
		<PhysicsInfo>tracked</PhysicsInfo>
		<DisplayNameID>1010</DisplayNameID>
		<RolloverTextID>1011</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>5200</Hitpoints>
		<Velocity>13</Velocity>
		<LOS>53</LOS>
		<Bounty>28.75</Bounty>
		<Tactics>league_veh_tank_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Heavy</DamageType>
		<ObjectType>Vehicle</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">3</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="league_veh_mortar_01" id="13" dbid="239">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\vehicle\mortar_01.vis</Visual>
		<PhysicsInfo>tracked</PhysicsInfo>
		<DisplayNameID>1012</DisplayNameID>
		<RolloverTextID>1013</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>2100</Hitpoints>
		<Velocity>11</Velocity>
		<LOS>51</LOS>
		<Bounty>23.75</Bounty>
		<Tactics>league_veh_mortar_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Heavy</DamageType>
		<ObjectType>Vehicle</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">3</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="league_air_kite_01" id="14" dbid="242">
		<ObjectClass>Unit</ObjectClass>
		<Visual>league\air\kite_01.vis</Visual>
		<DisplayNameID>1014</DisplayNameID>
		<RolloverTextID>1015</RolloverTextID>
		<MovementType>Air</MovementType>
		<Hitpoints>1650</Hitpoints>
		<Velocity>31</Velocity>
		<LOS>71</LOS>
		<Bounty>16.88</Bounty>
		<Tactics>league_air_kite_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Flyer</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">2</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="thorn_inf_sprout_01" id="15" dbid="245">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\infantry\sprout_01.vis</Visual>
		<DisplayNameID>1016</DisplayNameID>
		<RolloverTextID>1017</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>210</Hitpoints>
		<Velocity>10</Velocity>
		<LOS>50</LOS>
		<Bounty>0.47</Bounty>
		<Tactics>thorn_inf_sprout_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="thorn_inf_stalker_01" id="16" dbid="248">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\infantry\stalker_01.vis</Visual>
		<DisplayNameID>1018</DisplayNameID>
		<RolloverTextID>1019</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>560</Hitpoints>
		<Velocity>13</Velocity>
		<LOS>53</LOS>
		<Bounty>3.12</Bounty>
		<Tactics>thorn_inf_stalker_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="thorn_veh_beetle_01" id="17" dbid="251">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\vehicle\beetle_01.vis</Visual>
		<PhysicsInfo>tracked</PhysicsInfo>
		<DisplayNameID>1020</DisplayNameID>
		<RolloverTextID>1021</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>3900</Hitpoints>
		<Velocity>16</Velocity>
		<LOS>56</LOS>
		<Bounty>24.38</Bounty>
		<Tactics>thorn_veh_beetle_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Heavy</DamageType>
		<ObjectType>Vehicle</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">3</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="thorn_air_moth_01" id="18" dbid="254">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\air\moth_01.vis</Visual>
		<DisplayNameID>1022</DisplayNameID>
		<RolloverTextID>1023</RolloverTextID>
		<MovementType>Air</MovementType>
		<Hitpoints>1400</Hitpoints>
		<Velocity>28</Velocity>
		<LOS>68</LOS>
		<Bounty>15</Bounty>
		<Tactics>thorn_air_moth_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Flyer</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">2</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="thorn_veh_giant_01" id="19" dbid="257">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\vehicle\giant_01.vis</Visual>
		<PhysicsInfo>tracked</PhysicsInfo>
		<DisplayNameID>1024</DisplayNameID>
		<RolloverTextID>1025</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>48000</Hitpoints>
		<Velocity>6</Velocity>
		<LOS>46</LOS>
		<Bounty>168.75</Bounty>
		<Tactics>thorn_veh_giant_01.tactics</Tactics>
		<AbilityCommand>Overdrive</AbilityCommand>
		<DamageType>Heavy</DamageType>
		<ObjectType>Vehicle</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">18</Pop>
		<Flag>HasHPBar</Flag>
		<Flag>Repairable</Flag>
	</Object>
	<Object name="wild_inf_drifter_01" id="20" dbid="260">
		<ObjectClass>Unit</ObjectClass>
		<Visual>wild\infantry\drifter_01.vis</Visual>
		<DisplayNameID>1026</DisplayNameID>
		<RolloverTextID>1027</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>350</Hitpoints>
		<Velocity>10</Velocity>
		<LOS>50</LOS>
		<Bounty>1.25</Bounty>
		<Tactics>wild_inf_drifter_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
	<Object name="league_bldg_keep_01" id="21" dbid="263">
		<ObjectClass>Building</ObjectClass>
		<Visual>league\building\keep_01.vis</Visual>
		<DisplayNameID>1028</DisplayNameID>
		<RolloverTextID>1029</RolloverTextID>
		<Hitpoints>21000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>62</BuildPoints>
		<Cost ResourceType="Amber">450</Cost>
		<Command Type="RallyPoint" Position="0" />
		<Command Type="TrainSquad" Position="1">league_veh_skiff_01</Command>
		<Command Type="BuildOther" Position="2">league_bldg_barracks_01</Command>
		<Command Type="BuildOther" Position="3">league_bldg_foundry_01</Command>
		<Command Type="Kill" Position="4" />
		<Command Type="BuildOther" Position="5">league_bldg_mill_01</Command>
		<Command Type="Research" Position="6">league_skiff_upgrade1</Command>
		<Command Type="Research" Position="7">league_keep_upgrade1</Command>
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>League_Health</HPBar>
		<ChildObjects>
			<Object Type="Socket" Offset="-32,0,0">sys_plot_01</Object>
			<Object Type="Socket" Offset="32,0,0">sys_plot_01</Object>
		</ChildObjects>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="league_bldg_keep_02" id="22" dbid="266">
		<ObjectClass>Building</ObjectClass>
		<Visual>league\building\keep_02.vis</Visual>
		<DisplayNameID>1030</DisplayNameID>
		<RolloverTextID>1031</RolloverTextID>
		<Hitpoints>34000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>62</BuildPoints>
		<Cost ResourceType="Amber">450</Cost>
		<Command Type="RallyPoint" Position="0" />
		<Command Type="TrainSquad" Position="1">league_veh_skiff_01</Command>
		<Command Type="BuildOther" Position="2">league_bldg_barracks_01</Command>
		<Command Type="BuildOther" Position="3">league_bldg_foundry_01</Command>
		<Command Type="Kill" Position="4" />
		<Command Type="BuildOther" Position="5">league_bldg_mill_01</Command>
		<Command Type="Research" Position="6">league_kite_upgrade1</Command>
		<Command Type="TrainSquad" Position="7">league_air_kite_01</Command>
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>League_Health</HPBar>
		<ChildObjects>
			<Object Type="Socket" Offset="-32,0,0">sys_plot_01</Object>
			<Object Type="Socket" Offset="32,0,0">sys_plot_01</Object>
		</ChildObjects>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="league_bldg_barracks_01" id="23" dbid="269">
		<ObjectClass>Building</ObjectClass>
		<Visual>league\building\barracks_01.vis</Visual>
		<DisplayNameID>1032</DisplayNameID>
		<RolloverTextID>1033</RolloverTextID>
		<Hitpoints>12500</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>27</BuildPoints>
		<Cost ResourceType="Amber">170</Cost>
		<Command Type="TrainSquad" Position="1">league_inf_ranger_01</Command>
		<Command Type="TrainSquad" Position="2">league_inf_sapper_01</Command>
		<Command Type="TrainSquad" Position="3">league_inf_medic_01</Command>
		<Command Type="TrainSquad" Position="3">league_inf_warden_01</Command>
		<Command Type="Research" Position="7">league_ranger_upgrade1</Command>
		<Command Type="Research" Position="7">league_ranger_upgrade2</Command>
		<Command Type="Research" Position="6">league_sapper_upgrade1</Command>
		<Command Type="Research" Position="5">league_medic_upgrade1</Command>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>League_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="league_bldg_foundry_01" id="24" dbid="272">
		<ObjectClass>Building</ObjectClass>
		<Visual>league\building\foundry_01.vis</Visual>
		<DisplayNameID>1034</DisplayNameID>
		<RolloverTextID>1035</RolloverTextID>
		<Hitpoints>14000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>33</BuildPoints>
		<Cost ResourceType="Amber">220</Cost>
		<Command Type="TrainSquad" Position="1">league_veh_tank_01</Command>
		<Command Type="TrainSquad" Position="2">league_veh_mortar_01</Command>
		<Command Type="Research" Position="7">league_tank_upgrade1</Command>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>League_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="league_bldg_mill_01" id="25" dbid="275">
		<ObjectClass>Building</ObjectClass>
		<Visual>league\building\mill_01.vis</Visual>
		<DisplayNameID>1036</DisplayNameID>
		<RolloverTextID>1037</RolloverTextID>
		<Hitpoints>7000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>19</BuildPoints>
		<Cost ResourceType="Amber">110</Cost>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>League_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="thorn_bldg_heart_01" id="26" dbid="278">
		<ObjectClass>Building</ObjectClass>
		<Visual>thorn\building\heart_01.vis</Visual>
		<DisplayNameID>1038</DisplayNameID>
		<RolloverTextID>1039</RolloverTextID>
		<Hitpoints>26000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>66</BuildPoints>
		<Cost ResourceType="Amber">480</Cost>
		<Command Type="RallyPoint" Position="0" />
		<Command Type="TrainSquad" Position="1">thorn_veh_giant_01</Command>
		<Command Type="BuildOther" Position="2">thorn_bldg_nursery_01</Command>
		<Command Type="BuildOther" Position="3">thorn_bldg_hollow_01</Command>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>Thorn_Health</HPBar>
		<ChildObjects>
			<Object Type="Socket" Offset="-32,0,0">sys_plot_01</Object>
			<Object Type="Socket" Offset="32,0,0">sys_plot_01</Object>
		</ChildObjects>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="thorn_bldg_nursery_01" id="27" dbid="281">
		<ObjectClass>Building</ObjectClass>
		<Visual>thorn\building\nursery_01.vis</Visual>
		<DisplayNameID>1040</DisplayNameID>
		<RolloverTextID>1041</RolloverTextID>
		<Hitpoints>9500</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>23</BuildPoints>
		<Cost ResourceType="Amber">140</Cost>
		<Command Type="TrainSquad" Position="1">thorn_inf_sprout_01</Command>
		<Command Type="TrainSquad" Position="2">thorn_inf_stalker_01</Command>
		<Command Type="Research" Position="7">thorn_sprout_upgrade1</Command>
		<Command Type="Research" Position="7">thorn_sprout_upgrade2</Command>
		<Command Type="Research" Position="6">thorn_stalker_upgrade1</Command>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>Thorn_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="thorn_bldg_hollow_01" id="28" dbid="284">
		<ObjectClass>Building</ObjectClass>
		<Visual>thorn\building\hollow_01.vis</Visual>
		<DisplayNameID>1042</DisplayNameID>
		<RolloverTextID>1043</RolloverTextID>
		<Hitpoints>13000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>32</BuildPoints>
		<Cost ResourceType="Amber">210</Cost>
		<Command Type="TrainSquad" Position="1">thorn_veh_beetle_01</Command>
		<Command Type="TrainSquad" Position="2">thorn_air_moth_01</Command>
		<Command Type="Research" Position="7">thorn_beetle_upgrade1</Command>
		<Command Type="Kill" Position="4" />
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>Thorn_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="wild_bldg_camp_01" id="29" dbid="287">
		<ObjectClass>Building</ObjectClass>
		<Visual>wild\building\camp_01.vis</Visual>
		<DisplayNameID>1044</DisplayNameID>
		<RolloverTextID>1045</RolloverTextID>
		<Hitpoints>6000</Hitpoints>
		<LOS>62</LOS>
		<BuildPoints>6</BuildPoints>
		<Command Type="TrainSquad" Position="1">wild_inf_drifter_01</Command>
		<DeathReplacement>fx_rubble_01</DeathReplacement>
		<DamageType>Masonry</DamageType>
		<ObjectType>Building</ObjectType>
		<HPBar>Plain_Health</HPBar>
		<Flag>HasHPBar</Flag>
		<Flag>Immoveable</Flag>
	</Object>
	<Object name="thorn_inf_thicket_01" id="30" dbid="290">
		<ObjectClass>Unit</ObjectClass>
		<Visual>thorn\infantry\sprout_01.vis</Visual>
		<DisplayNameID>1088</DisplayNameID>
		<RolloverTextID>1089</RolloverTextID>
		<MovementType>Land</MovementType>
		<Hitpoints>300</Hitpoints>
		<Velocity>10</Velocity>
		<LOS>50</LOS>
		<Bounty>0.47</Bounty>
		<Tactics>thorn_inf_sprout_01.tactics</Tactics>
		<AbilityCommand>Sprint</AbilityCommand>
		<DamageType>Light</DamageType>
		<ObjectType>Infantry</ObjectType>
		<ObjectType>Military</ObjectType>
		<Pop Type="Unit">1</Pop>
		<Flag>HasHPBar</Flag>
	</Object>
</Objects>
