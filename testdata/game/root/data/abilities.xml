<?xml version="1.0" encoding="us-ascii"?>
<Abilities>
	<Ability Name="Sprint">
		<DisplayNameID>1082</DisplayNameID>
		<Type>Work</Type>
		<RecoverTime>12</RecoverTime>
	</Ability>
	<Ability Name="Overdrive">
		<DisplayNameID>1083</DisplayNameID>
		<Type>Work</Type>
		<RecoverTime>25</RecoverTime>
	</Ability>
</Abilities>
