<tileset name="t" tilewidth="8" tileheight="8" objectalignment="top"><tileoffset x="1" y="2"/><grid orientation="isometric" width="8" height="4"/>
<image source="a.png"/><terraintypes><terrain name="g" tile="0"/></terraintypes>
<tile id="1" terrain="0,,0,"><animation><frame tileid="0" duration="10"/></animation><objectgroup><object width="2"/></objectgroup></tile>
<wangsets><wangset type="edge"><wangcolor color="#00ff00"/><wangtile tileid="0" wangid="1,0,1,0,0,0,0,0"/></wangset>
<wangset><wangedgecolor/><wangcornercolor/><wangtile tileid="0" wangid="0x10101011"/></wangset></wangsets></tileset>
