<?xml version="1.0" encoding="us-ascii"?>
<FlashMovieDefinition>
	<Icon type="uniticon" name="thorn_inf_sprout_01" owner="thorn_inf_sprout_01">1</Icon>
	<Icon type="uniticon" name="thorn_inf_stalker_01" owner="thorn_inf_stalker_01">2</Icon>
	<Icon type="uniticon" name="thorn_veh_beetle_01" owner="thorn_veh_beetle_01">3</Icon>
	<Icon type="uniticon" name="thorn_air_moth_01" owner="thorn_air_moth_01">4</Icon>
	<Icon type="uniticon" name="thorn_veh_giant_01" owner="thorn_veh_giant_01">5</Icon>
	<Icon type="uniticon" name="thorn_inf_thicket_01" owner="thorn_inf_thicket_01">6</Icon>
	<Icon type="techicon" name="thorn_sprout_upgrade1" owner="thorn_sprout_upgrade1">7</Icon>
	<Icon type="techicon" name="thorn_stalker_upgrade1" owner="thorn_stalker_upgrade1">8</Icon>
	<Icon type="techicon" name="thorn_beetle_upgrade1" owner="thorn_beetle_upgrade1">9</Icon>
	<Icon type="techicon" name="thorn_sprout_upgrade2" owner="thorn_sprout_upgrade2">10</Icon>
</FlashMovieDefinition>
