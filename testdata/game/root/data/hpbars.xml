<?xml version="1.0" encoding="us-ascii"?>
<HPBarDefinition>
	<HPBar name="League_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
		<Color>70 140 230</Color>
	</HPBar>
	<HPBar name="Thorn_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
		<Color>90 190 80</Color>
	</HPBar>
	<HPBar name="Plain_Health">
		<SizeX>7</SizeX>
		<SizeY>1.5</SizeY>
		<Color>200 200 200</Color>
	</HPBar>
</HPBarDefinition>
