<?xml version="1.0" encoding="us-ascii"?>
<WeaponTypes>
	<WeaponType>
		<Name>Piercing</Name>
		<DamageModifier type="Light">1.2</DamageModifier>
		<DamageModifier type="Heavy">0.55</DamageModifier>
		<DamageModifier type="Masonry">0.3</DamageModifier>
	</WeaponType>
	<WeaponType>
		<Name>Blast</Name>
		<DamageModifier type="Light">0.8</DamageModifier>
		<DamageModifier type="Heavy">1.25</DamageModifier>
		<DamageModifier type="Masonry">1.6</DamageModifier>
	</WeaponType>
</WeaponTypes>
