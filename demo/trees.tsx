<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="64" tileheight="72" tilecount="32" columns="8">
 <tileoffset x="-24" y="8"/>
 <image source="trees.png" width="512" height="288"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="420"/>
   <frame tileid="1" duration="420"/>
   <frame tileid="2" duration="420"/>
   <frame tileid="3" duration="420"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="420"/>
   <frame tileid="5" duration="420"/>
   <frame tileid="6" duration="420"/>
   <frame tileid="7" duration="420"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="420"/>
   <frame tileid="9" duration="420"/>
   <frame tileid="10" duration="420"/>
   <frame tileid="11" duration="420"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="22" duration="360"/>
   <frame tileid="23" duration="360"/>
   <frame tileid="24" duration="360"/>
   <frame tileid="25" duration="360"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
