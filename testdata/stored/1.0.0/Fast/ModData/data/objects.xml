<?xml version="1.0" encoding="us-ascii"?>
<Objects>
	<Object name="cart">
		<Hitpoints>150</Hitpoints>
		<Velocity>9</Velocity>
	</Object>
</Objects>