<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.11" tiledversion="1.12.2" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="tiles.png" width="144" height="16"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="costly">
  <properties>
   <property name="cost" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="4" type="door">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="on_use" propertytype="DoorState" value="open"/>
   <property name="solid" type="bool" value="true"/>
   <property name="state" propertytype="DoorState" value="closed"/>
  </properties>
 </tile>
 <tile id="5" type="door">
  <properties>
   <property name="state" propertytype="DoorState" value="open"/>
  </properties>
 </tile>
 <tile id="6" type="key"/>
 <tile id="7" type="character">
  <properties>
   <property name="state" propertytype="Pose" value="walk_east"/>
  </properties>
 </tile>
 <tile id="8" type="character">
  <properties>
   <property name="state" propertytype="Pose" value="walk_west"/>
  </properties>
 </tile>
</tileset>
