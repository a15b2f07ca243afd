<?xml version="1.0" encoding="us-ascii"?>
<HPBarDefinition>
	<HPBar name="League_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
	</HPBar>
	<HPBar name="Thorn_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
	</HPBar>
	<HPBar name="Plain_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
	</HPBar>
</HPBarDefinition>
