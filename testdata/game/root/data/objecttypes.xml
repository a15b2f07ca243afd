<?xml version="1.0" encoding="us-ascii"?>
<ObjectTypes>
	<ObjectType>Infantry</ObjectType>
	<ObjectType>Vehicle</ObjectType>
	<ObjectType>Flyer</ObjectType>
	<ObjectType>Building</ObjectType>
	<ObjectType>Military</ObjectType>
</ObjectTypes>
