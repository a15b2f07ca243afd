<?xml version="1.0" encoding="us-ascii"?>
<Powers>
	<Power name="Barrage">
		<Attributes>
			<DisplayNameID>1076</DisplayNameID>
			<RolloverTextID>1077</RolloverTextID>
			<Cost Amber="420" Spark="1" />
			<AutoRecharge>84000</AutoRecharge>
		</Attributes>
	</Power>
	<Power name="SupplyDrop">
		<Attributes>
			<DisplayNameID>1078</DisplayNameID>
			<RolloverTextID>1079</RolloverTextID>
			<Cost Amber="260" Spark="1" />
			<AutoRecharge>52000</AutoRecharge>
		</Attributes>
	</Power>
	<Power name="Overgrowth">
		<Attributes>
			<DisplayNameID>1080</DisplayNameID>
			<RolloverTextID>1081</RolloverTextID>
			<Cost Amber="330" Spark="1" />
			<AutoRecharge>66000</AutoRecharge>
		</Attributes>
	</Power>
</Powers>
