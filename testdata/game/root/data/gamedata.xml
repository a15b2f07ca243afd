<?xml version="1.0" encoding="us-ascii"?>
<GameData>
	<Resources>
		<Resource Deductable="true">Amber</Resource>
		<Resource Deductable="false">Spark</Resource>
	</Resources>
	<Pops>
		<Pop>Unit</Pop>
		<Pop>Hero</Pop>
	</Pops>
	<DifficultyEasy>0.25</DifficultyEasy>
	<DifficultyNormal>0.5</DifficultyNormal>
	<DifficultyHard>0.9</DifficultyHard>
	<GarrisonDamageMultiplier>0.6</GarrisonDamageMultiplier>
	<ProjectileGravity>31.5</ProjectileGravity>
	<TransportMax>3</TransportMax>
</GameData>
