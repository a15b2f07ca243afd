<?xml version="1.0" encoding="us-ascii"?>
<FlashMovieDefinition>
	<Icon type="uniticon" name="league_inf_ranger_01" owner="league_inf_ranger_01">1</Icon>
	<Icon type="uniticon" name="league_inf_sapper_01" owner="league_inf_sapper_01">2</Icon>
	<Icon type="uniticon" name="league_inf_medic_01" owner="league_inf_medic_01">3</Icon>
	<Icon type="uniticon" name="league_inf_warden_01" owner="league_inf_warden_01">4</Icon>
	<Icon type="uniticon" name="league_veh_skiff_01" owner="league_veh_skiff_01">5</Icon>
	<Icon type="uniticon" name="league_veh_tank_01" owner="league_veh_tank_01">6</Icon>
	<Icon type="uniticon" name="league_veh_mortar_01" owner="league_veh_mortar_01">7</Icon>
	<Icon type="uniticon" name="league_air_kite_01" owner="league_air_kite_01">8</Icon>
	<Icon type="techicon" name="league_keep_upgrade1" owner="league_keep_upgrade1">9</Icon>
	<Icon type="techicon" name="league_ranger_upgrade1" owner="league_ranger_upgrade1">10</Icon>
	<Icon type="techicon" name="league_ranger_upgrade2" owner="league_ranger_upgrade2">11</Icon>
	<Icon type="techicon" name="league_sapper_upgrade1" owner="league_sapper_upgrade1">12</Icon>
	<Icon type="techicon" name="league_medic_upgrade1" owner="league_medic_upgrade1">13</Icon>
	<Icon type="techicon" name="league_tank_upgrade1" owner="league_tank_upgrade1">14</Icon>
	<Icon type="techicon" name="league_skiff_upgrade1" owner="league_skiff_upgrade1">15</Icon>
	<Icon type="techicon" name="league_kite_upgrade1" owner="league_kite_upgrade1">16</Icon>
</FlashMovieDefinition>
