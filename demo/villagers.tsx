<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="villagers" tilewidth="24" tileheight="32" tilecount="240" columns="12">
 <tileoffset x="0" y="4"/>
 <image source="villagers.png" width="288" height="640"/>
 <tile id="0" type="fisher">
  <properties>
   <property name="state" value="stand_south"/>
  </properties>
  <animation>
   <frame tileid="0" duration="900"/>
   <frame tileid="1" duration="600"/>
   <frame tileid="2" duration="700"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="600"/>
  </animation>
 </tile>
 <tile id="6" type="fisher">
  <properties>
   <property name="state" value="walk_south"/>
  </properties>
  <animation>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="12" type="fisher">
  <properties>
   <property name="state" value="stand_west"/>
  </properties>
  <animation>
   <frame tileid="12" duration="900"/>
   <frame tileid="13" duration="600"/>
   <frame tileid="14" duration="700"/>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="200"/>
   <frame tileid="17" duration="600"/>
  </animation>
 </tile>
 <tile id="18" type="fisher">
  <properties>
   <property name="state" value="walk_west"/>
  </properties>
  <animation>
   <frame tileid="18" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="23" duration="90"/>
  </animation>
 </tile>
 <tile id="24" type="fisher">
  <properties>
   <property name="state" value="stand_north"/>
  </properties>
  <animation>
   <frame tileid="24" duration="900"/>
   <frame tileid="25" duration="600"/>
   <frame tileid="26" duration="700"/>
   <frame tileid="27" duration="130"/>
   <frame tileid="28" duration="200"/>
   <frame tileid="29" duration="600"/>
  </animation>
 </tile>
 <tile id="30" type="fisher">
  <properties>
   <property name="state" value="walk_north"/>
  </properties>
  <animation>
   <frame tileid="30" duration="90"/>
   <frame tileid="31" duration="90"/>
   <frame tileid="32" duration="90"/>
   <frame tileid="33" duration="90"/>
   <frame tileid="34" duration="90"/>
   <frame tileid="35" duration="90"/>
  </animation>
 </tile>
 <tile id="36" type="fisher">
  <properties>
   <property name="state" value="stand_east"/>
  </properties>
  <animation>
   <frame tileid="36" duration="900"/>
   <frame tileid="37" duration="600"/>
   <frame tileid="38" duration="700"/>
   <frame tileid="39" duration="130"/>
   <frame tileid="40" duration="200"/>
   <frame tileid="41" duration="600"/>
  </animation>
 </tile>
 <tile id="42" type="fisher">
  <properties>
   <property name="state" value="walk_east"/>
  </properties>
  <animation>
   <frame tileid="42" duration="90"/>
   <frame tileid="43" duration="90"/>
   <frame tileid="44" duration="90"/>
   <frame tileid="45" duration="90"/>
   <frame tileid="46" duration="90"/>
   <frame tileid="47" duration="90"/>
  </animation>
 </tile>
 <tile id="48" type="gardener">
  <properties>
   <property name="state" value="stand_south"/>
  </properties>
  <animation>
   <frame tileid="48" duration="900"/>
   <frame tileid="49" duration="600"/>
   <frame tileid="50" duration="700"/>
   <frame tileid="51" duration="130"/>
   <frame tileid="52" duration="200"/>
   <frame tileid="53" duration="600"/>
  </animation>
 </tile>
 <tile id="54" type="gardener">
  <properties>
   <property name="state" value="walk_south"/>
  </properties>
  <animation>
   <frame tileid="54" duration="90"/>
   <frame tileid="55" duration="90"/>
   <frame tileid="56" duration="90"/>
   <frame tileid="57" duration="90"/>
   <frame tileid="58" duration="90"/>
   <frame tileid="59" duration="90"/>
  </animation>
 </tile>
 <tile id="60" type="gardener">
  <properties>
   <property name="state" value="stand_west"/>
  </properties>
  <animation>
   <frame tileid="60" duration="900"/>
   <frame tileid="61" duration="600"/>
   <frame tileid="62" duration="700"/>
   <frame tileid="63" duration="130"/>
   <frame tileid="64" duration="200"/>
   <frame tileid="65" duration="600"/>
  </animation>
 </tile>
 <tile id="66" type="gardener">
  <properties>
   <property name="state" value="walk_west"/>
  </properties>
  <animation>
   <frame tileid="66" duration="90"/>
   <frame tileid="67" duration="90"/>
   <frame tileid="68" duration="90"/>
   <frame tileid="69" duration="90"/>
   <frame tileid="70" duration="90"/>
   <frame tileid="71" duration="90"/>
  </animation>
 </tile>
 <tile id="72" type="gardener">
  <properties>
   <property name="state" value="stand_north"/>
  </properties>
  <animation>
   <frame tileid="72" duration="900"/>
   <frame tileid="73" duration="600"/>
   <frame tileid="74" duration="700"/>
   <frame tileid="75" duration="130"/>
   <frame tileid="76" duration="200"/>
   <frame tileid="77" duration="600"/>
  </animation>
 </tile>
 <tile id="78" type="gardener">
  <properties>
   <property name="state" value="walk_north"/>
  </properties>
  <animation>
   <frame tileid="78" duration="90"/>
   <frame tileid="79" duration="90"/>
   <frame tileid="80" duration="90"/>
   <frame tileid="81" duration="90"/>
   <frame tileid="82" duration="90"/>
   <frame tileid="83" duration="90"/>
  </animation>
 </tile>
 <tile id="84" type="gardener">
  <properties>
   <property name="state" value="stand_east"/>
  </properties>
  <animation>
   <frame tileid="84" duration="900"/>
   <frame tileid="85" duration="600"/>
   <frame tileid="86" duration="700"/>
   <frame tileid="87" duration="130"/>
   <frame tileid="88" duration="200"/>
   <frame tileid="89" duration="600"/>
  </animation>
 </tile>
 <tile id="90" type="gardener">
  <properties>
   <property name="state" value="walk_east"/>
  </properties>
  <animation>
   <frame tileid="90" duration="90"/>
   <frame tileid="91" duration="90"/>
   <frame tileid="92" duration="90"/>
   <frame tileid="93" duration="90"/>
   <frame tileid="94" duration="90"/>
   <frame tileid="95" duration="90"/>
  </animation>
 </tile>
 <tile id="96" type="child">
  <properties>
   <property name="state" value="stand_south"/>
  </properties>
  <animation>
   <frame tileid="96" duration="900"/>
   <frame tileid="97" duration="600"/>
   <frame tileid="98" duration="700"/>
   <frame tileid="99" duration="130"/>
   <frame tileid="100" duration="200"/>
   <frame tileid="101" duration="600"/>
  </animation>
 </tile>
 <tile id="102" type="child">
  <properties>
   <property name="state" value="walk_south"/>
  </properties>
  <animation>
   <frame tileid="102" duration="90"/>
   <frame tileid="103" duration="90"/>
   <frame tileid="104" duration="90"/>
   <frame tileid="105" duration="90"/>
   <frame tileid="106" duration="90"/>
   <frame tileid="107" duration="90"/>
  </animation>
 </tile>
 <tile id="108" type="child">
  <properties>
   <property name="state" value="stand_west"/>
  </properties>
  <animation>
   <frame tileid="108" duration="900"/>
   <frame tileid="109" duration="600"/>
   <frame tileid="110" duration="700"/>
   <frame tileid="111" duration="130"/>
   <frame tileid="112" duration="200"/>
   <frame tileid="113" duration="600"/>
  </animation>
 </tile>
 <tile id="114" type="child">
  <properties>
   <property name="state" value="walk_west"/>
  </properties>
  <animation>
   <frame tileid="114" duration="90"/>
   <frame tileid="115" duration="90"/>
   <frame tileid="116" duration="90"/>
   <frame tileid="117" duration="90"/>
   <frame tileid="118" duration="90"/>
   <frame tileid="119" duration="90"/>
  </animation>
 </tile>
 <tile id="120" type="child">
  <properties>
   <property name="state" value="stand_north"/>
  </properties>
  <animation>
   <frame tileid="120" duration="900"/>
   <frame tileid="121" duration="600"/>
   <frame tileid="122" duration="700"/>
   <frame tileid="123" duration="130"/>
   <frame tileid="124" duration="200"/>
   <frame tileid="125" duration="600"/>
  </animation>
 </tile>
 <tile id="126" type="child">
  <properties>
   <property name="state" value="walk_north"/>
  </properties>
  <animation>
   <frame tileid="126" duration="90"/>
   <frame tileid="127" duration="90"/>
   <frame tileid="128" duration="90"/>
   <frame tileid="129" duration="90"/>
   <frame tileid="130" duration="90"/>
   <frame tileid="131" duration="90"/>
  </animation>
 </tile>
 <tile id="132" type="child">
  <properties>
   <property name="state" value="stand_east"/>
  </properties>
  <animation>
   <frame tileid="132" duration="900"/>
   <frame tileid="133" duration="600"/>
   <frame tileid="134" duration="700"/>
   <frame tileid="135" duration="130"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="137" duration="600"/>
  </animation>
 </tile>
 <tile id="138" type="child">
  <properties>
   <property name="state" value="walk_east"/>
  </properties>
  <animation>
   <frame tileid="138" duration="90"/>
   <frame tileid="139" duration="90"/>
   <frame tileid="140" duration="90"/>
   <frame tileid="141" duration="90"/>
   <frame tileid="142" duration="90"/>
   <frame tileid="143" duration="90"/>
  </animation>
 </tile>
 <tile id="144" type="grandmother">
  <properties>
   <property name="state" value="stand_south"/>
  </properties>
  <animation>
   <frame tileid="144" duration="900"/>
   <frame tileid="145" duration="600"/>
   <frame tileid="146" duration="700"/>
   <frame tileid="147" duration="130"/>
   <frame tileid="148" duration="200"/>
   <frame tileid="149" duration="600"/>
  </animation>
 </tile>
 <tile id="150" type="grandmother">
  <properties>
   <property name="state" value="walk_south"/>
  </properties>
  <animation>
   <frame tileid="150" duration="90"/>
   <frame tileid="151" duration="90"/>
   <frame tileid="152" duration="90"/>
   <frame tileid="153" duration="90"/>
   <frame tileid="154" duration="90"/>
   <frame tileid="155" duration="90"/>
  </animation>
 </tile>
 <tile id="156" type="grandmother">
  <properties>
   <property name="state" value="stand_west"/>
  </properties>
  <animation>
   <frame tileid="156" duration="900"/>
   <frame tileid="157" duration="600"/>
   <frame tileid="158" duration="700"/>
   <frame tileid="159" duration="130"/>
   <frame tileid="160" duration="200"/>
   <frame tileid="161" duration="600"/>
  </animation>
 </tile>
 <tile id="162" type="grandmother">
  <properties>
   <property name="state" value="walk_west"/>
  </properties>
  <animation>
   <frame tileid="162" duration="90"/>
   <frame tileid="163" duration="90"/>
   <frame tileid="164" duration="90"/>
   <frame tileid="165" duration="90"/>
   <frame tileid="166" duration="90"/>
   <frame tileid="167" duration="90"/>
  </animation>
 </tile>
 <tile id="168" type="grandmother">
  <properties>
   <property name="state" value="stand_north"/>
  </properties>
  <animation>
   <frame tileid="168" duration="900"/>
   <frame tileid="169" duration="600"/>
   <frame tileid="170" duration="700"/>
   <frame tileid="171" duration="130"/>
   <frame tileid="172" duration="200"/>
   <frame tileid="173" duration="600"/>
  </animation>
 </tile>
 <tile id="174" type="grandmother">
  <properties>
   <property name="state" value="walk_north"/>
  </properties>
  <animation>
   <frame tileid="174" duration="90"/>
   <frame tileid="175" duration="90"/>
   <frame tileid="176" duration="90"/>
   <frame tileid="177" duration="90"/>
   <frame tileid="178" duration="90"/>
   <frame tileid="179" duration="90"/>
  </animation>
 </tile>
 <tile id="180" type="grandmother">
  <properties>
   <property name="state" value="stand_east"/>
  </properties>
  <animation>
   <frame tileid="180" duration="900"/>
   <frame tileid="181" duration="600"/>
   <frame tileid="182" duration="700"/>
   <frame tileid="183" duration="130"/>
   <frame tileid="184" duration="200"/>
   <frame tileid="185" duration="600"/>
  </animation>
 </tile>
 <tile id="186" type="grandmother">
  <properties>
   <property name="state" value="walk_east"/>
  </properties>
  <animation>
   <frame tileid="186" duration="90"/>
   <frame tileid="187" duration="90"/>
   <frame tileid="188" duration="90"/>
   <frame tileid="189" duration="90"/>
   <frame tileid="190" duration="90"/>
   <frame tileid="191" duration="90"/>
  </animation>
 </tile>
 <tile id="192" type="cat">
  <properties>
   <property name="state" value="stand_south"/>
  </properties>
  <animation>
   <frame tileid="192" duration="900"/>
   <frame tileid="193" duration="600"/>
   <frame tileid="194" duration="700"/>
   <frame tileid="195" duration="130"/>
   <frame tileid="196" duration="200"/>
   <frame tileid="197" duration="600"/>
  </animation>
 </tile>
 <tile id="198" type="cat">
  <properties>
   <property name="state" value="walk_south"/>
  </properties>
  <animation>
   <frame tileid="198" duration="90"/>
   <frame tileid="199" duration="90"/>
   <frame tileid="200" duration="90"/>
   <frame tileid="201" duration="90"/>
   <frame tileid="202" duration="90"/>
   <frame tileid="203" duration="90"/>
  </animation>
 </tile>
 <tile id="204" type="cat">
  <properties>
   <property name="state" value="stand_west"/>
  </properties>
  <animation>
   <frame tileid="204" duration="900"/>
   <frame tileid="205" duration="600"/>
   <frame tileid="206" duration="700"/>
   <frame tileid="207" duration="130"/>
   <frame tileid="208" duration="200"/>
   <frame tileid="209" duration="600"/>
  </animation>
 </tile>
 <tile id="210" type="cat">
  <properties>
   <property name="state" value="walk_west"/>
  </properties>
  <animation>
   <frame tileid="210" duration="90"/>
   <frame tileid="211" duration="90"/>
   <frame tileid="212" duration="90"/>
   <frame tileid="213" duration="90"/>
   <frame tileid="214" duration="90"/>
   <frame tileid="215" duration="90"/>
  </animation>
 </tile>
 <tile id="216" type="cat">
  <properties>
   <property name="state" value="stand_north"/>
  </properties>
  <animation>
   <frame tileid="216" duration="900"/>
   <frame tileid="217" duration="600"/>
   <frame tileid="218" duration="700"/>
   <frame tileid="219" duration="130"/>
   <frame tileid="220" duration="200"/>
   <frame tileid="221" duration="600"/>
  </animation>
 </tile>
 <tile id="222" type="cat">
  <properties>
   <property name="state" value="walk_north"/>
  </properties>
  <animation>
   <frame tileid="222" duration="90"/>
   <frame tileid="223" duration="90"/>
   <frame tileid="224" duration="90"/>
   <frame tileid="225" duration="90"/>
   <frame tileid="226" duration="90"/>
   <frame tileid="227" duration="90"/>
  </animation>
 </tile>
 <tile id="228" type="cat">
  <properties>
   <property name="state" value="stand_east"/>
  </properties>
  <animation>
   <frame tileid="228" duration="900"/>
   <frame tileid="229" duration="600"/>
   <frame tileid="230" duration="700"/>
   <frame tileid="231" duration="130"/>
   <frame tileid="232" duration="200"/>
   <frame tileid="233" duration="600"/>
  </animation>
 </tile>
 <tile id="234" type="cat">
  <properties>
   <property name="state" value="walk_east"/>
  </properties>
  <animation>
   <frame tileid="234" duration="90"/>
   <frame tileid="235" duration="90"/>
   <frame tileid="236" duration="90"/>
   <frame tileid="237" duration="90"/>
   <frame tileid="238" duration="90"/>
   <frame tileid="239" duration="90"/>
  </animation>
 </tile>
</tileset>
