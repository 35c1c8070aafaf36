<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="32" tilecount="40" columns="10">
 <image source="things.png" width="160" height="128"/>
 <tile id="0" type="door">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="on_use" value="opening"/>
   <property name="state" value="closed"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1" type="door">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="next" value="open"/>
   <property name="state" value="opening"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="2" type="door">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="on_use" value="closing"/>
   <property name="state" value="open"/>
  </properties>
 </tile>
 <tile id="3" type="door">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="next" value="closed"/>
   <property name="state" value="closing"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="90"/>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
  </animation>
 </tile>
 <tile id="4" type="chest">
  <properties>
   <property name="on_use" value="opening"/>
   <property name="state" value="closed"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="19" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="5" type="chest">
  <properties>
   <property name="next" value="open"/>
   <property name="state" value="opening"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="19" width="14" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="120"/>
   <frame tileid="14" duration="120"/>
   <frame tileid="15" duration="120"/>
  </animation>
 </tile>
 <tile id="6" type="chest">
  <properties>
   <property name="state" value="open"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="19" width="14" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
  </animation>
 </tile>
 <tile id="7" type="lamp">
  <properties>
   <property name="on_use" value="lit"/>
   <property name="state" value="unlit"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="22" width="8" height="7"/>
  </objectgroup>
 </tile>
 <tile id="8" type="lamp">
  <properties>
   <property name="on_use" value="unlit"/>
   <property name="state" value="lit"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="22" width="8" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="400"/>
   <frame tileid="21" duration="400"/>
  </animation>
 </tile>
 <tile id="9" type="key">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="state" value="glinting"/>
  </properties>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="22" duration="110"/>
   <frame tileid="23" duration="110"/>
   <frame tileid="24" duration="110"/>
   <frame tileid="25" duration="110"/>
   <frame tileid="26" duration="110"/>
   <frame tileid="27" duration="110"/>
   <frame tileid="28" duration="110"/>
   <frame tileid="29" duration="110"/>
   <frame tileid="30" duration="110"/>
  </animation>
 </tile>
</tileset>
