<?xml version="1.0" encoding="us-ascii"?>
<Objects>
	<Object name="cart">
		<Hitpoints>200</Hitpoints>
		<Velocity>5</Velocity>
	</Object>
</Objects>