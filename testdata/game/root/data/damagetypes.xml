<?xml version="1.0" encoding="us-ascii"?>
<DamageTypes>
	<DamageType BaseType="true">Light</DamageType>
	<DamageType BaseType="true">Heavy</DamageType>
	<DamageType BaseType="true">Masonry</DamageType>
</DamageTypes>
