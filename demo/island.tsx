<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island" tilewidth="16" tileheight="16" tilecount="2080" columns="32">
 <image source="island.png" width="512" height="1040"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="768" duration="180"/>
   <frame tileid="769" duration="180"/>
   <frame tileid="770" duration="180"/>
   <frame tileid="771" duration="180"/>
   <frame tileid="772" duration="180"/>
   <frame tileid="773" duration="180"/>
   <frame tileid="774" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="775" duration="180"/>
   <frame tileid="776" duration="180"/>
   <frame tileid="777" duration="180"/>
   <frame tileid="778" duration="180"/>
   <frame tileid="779" duration="180"/>
   <frame tileid="780" duration="180"/>
   <frame tileid="781" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="782" duration="180"/>
   <frame tileid="783" duration="180"/>
   <frame tileid="784" duration="180"/>
   <frame tileid="785" duration="180"/>
   <frame tileid="786" duration="180"/>
   <frame tileid="787" duration="180"/>
   <frame tileid="788" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="789" duration="180"/>
   <frame tileid="790" duration="180"/>
   <frame tileid="791" duration="180"/>
   <frame tileid="792" duration="180"/>
   <frame tileid="793" duration="180"/>
   <frame tileid="794" duration="180"/>
   <frame tileid="795" duration="180"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="4" duration="180"/>
   <frame tileid="796" duration="180"/>
   <frame tileid="797" duration="180"/>
   <frame tileid="798" duration="180"/>
   <frame tileid="799" duration="180"/>
   <frame tileid="800" duration="180"/>
   <frame tileid="801" duration="180"/>
   <frame tileid="802" duration="180"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="5" duration="180"/>
   <frame tileid="803" duration="180"/>
   <frame tileid="804" duration="180"/>
   <frame tileid="805" duration="180"/>
   <frame tileid="806" duration="180"/>
   <frame tileid="807" duration="180"/>
   <frame tileid="808" duration="180"/>
   <frame tileid="809" duration="180"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="6" duration="180"/>
   <frame tileid="810" duration="180"/>
   <frame tileid="811" duration="180"/>
   <frame tileid="812" duration="180"/>
   <frame tileid="813" duration="180"/>
   <frame tileid="814" duration="180"/>
   <frame tileid="815" duration="180"/>
   <frame tileid="816" duration="180"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="7" duration="180"/>
   <frame tileid="817" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="819" duration="180"/>
   <frame tileid="820" duration="180"/>
   <frame tileid="821" duration="180"/>
   <frame tileid="822" duration="180"/>
   <frame tileid="823" duration="180"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="824" duration="180"/>
   <frame tileid="825" duration="180"/>
   <frame tileid="826" duration="180"/>
   <frame tileid="827" duration="180"/>
   <frame tileid="828" duration="180"/>
   <frame tileid="829" duration="180"/>
   <frame tileid="830" duration="180"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="831" duration="180"/>
   <frame tileid="832" duration="180"/>
   <frame tileid="833" duration="180"/>
   <frame tileid="834" duration="180"/>
   <frame tileid="835" duration="180"/>
   <frame tileid="836" duration="180"/>
   <frame tileid="837" duration="180"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="180"/>
   <frame tileid="838" duration="180"/>
   <frame tileid="839" duration="180"/>
   <frame tileid="840" duration="180"/>
   <frame tileid="841" duration="180"/>
   <frame tileid="842" duration="180"/>
   <frame tileid="843" duration="180"/>
   <frame tileid="844" duration="180"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="845" duration="180"/>
   <frame tileid="846" duration="180"/>
   <frame tileid="847" duration="180"/>
   <frame tileid="848" duration="180"/>
   <frame tileid="849" duration="180"/>
   <frame tileid="850" duration="180"/>
   <frame tileid="851" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="14" duration="180"/>
   <frame tileid="1062" duration="180"/>
   <frame tileid="1063" duration="180"/>
   <frame tileid="1064" duration="180"/>
   <frame tileid="1065" duration="180"/>
   <frame tileid="1066" duration="180"/>
   <frame tileid="1067" duration="180"/>
   <frame tileid="1068" duration="180"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="15" duration="180"/>
   <frame tileid="1069" duration="180"/>
   <frame tileid="1070" duration="180"/>
   <frame tileid="1071" duration="180"/>
   <frame tileid="1072" duration="180"/>
   <frame tileid="1073" duration="180"/>
   <frame tileid="1074" duration="180"/>
   <frame tileid="1075" duration="180"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="1076" duration="180"/>
   <frame tileid="1077" duration="180"/>
   <frame tileid="1078" duration="180"/>
   <frame tileid="1079" duration="180"/>
   <frame tileid="1080" duration="180"/>
   <frame tileid="1081" duration="180"/>
   <frame tileid="1082" duration="180"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="1083" duration="180"/>
   <frame tileid="1084" duration="180"/>
   <frame tileid="1085" duration="180"/>
   <frame tileid="1086" duration="180"/>
   <frame tileid="1087" duration="180"/>
   <frame tileid="1088" duration="180"/>
   <frame tileid="1089" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="18" duration="180"/>
   <frame tileid="1090" duration="180"/>
   <frame tileid="1091" duration="180"/>
   <frame tileid="1092" duration="180"/>
   <frame tileid="1093" duration="180"/>
   <frame tileid="1094" duration="180"/>
   <frame tileid="1095" duration="180"/>
   <frame tileid="1096" duration="180"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="19" duration="180"/>
   <frame tileid="1097" duration="180"/>
   <frame tileid="1098" duration="180"/>
   <frame tileid="1099" duration="180"/>
   <frame tileid="1100" duration="180"/>
   <frame tileid="1101" duration="180"/>
   <frame tileid="1102" duration="180"/>
   <frame tileid="1103" duration="180"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="1104" duration="180"/>
   <frame tileid="1105" duration="180"/>
   <frame tileid="1106" duration="180"/>
   <frame tileid="1107" duration="180"/>
   <frame tileid="1108" duration="180"/>
   <frame tileid="1109" duration="180"/>
   <frame tileid="1110" duration="180"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="21" duration="180"/>
   <frame tileid="1111" duration="180"/>
   <frame tileid="1112" duration="180"/>
   <frame tileid="1113" duration="180"/>
   <frame tileid="1114" duration="180"/>
   <frame tileid="1115" duration="180"/>
   <frame tileid="1116" duration="180"/>
   <frame tileid="1117" duration="180"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="23" duration="180"/>
   <frame tileid="1118" duration="180"/>
   <frame tileid="1119" duration="180"/>
   <frame tileid="1120" duration="180"/>
   <frame tileid="1121" duration="180"/>
   <frame tileid="1122" duration="180"/>
   <frame tileid="1123" duration="180"/>
   <frame tileid="1124" duration="180"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="852" duration="180"/>
   <frame tileid="853" duration="180"/>
   <frame tileid="854" duration="180"/>
   <frame tileid="855" duration="180"/>
   <frame tileid="856" duration="180"/>
   <frame tileid="857" duration="180"/>
   <frame tileid="858" duration="180"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="33" duration="180"/>
   <frame tileid="859" duration="180"/>
   <frame tileid="860" duration="180"/>
   <frame tileid="861" duration="180"/>
   <frame tileid="862" duration="180"/>
   <frame tileid="863" duration="180"/>
   <frame tileid="864" duration="180"/>
   <frame tileid="865" duration="180"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="35" duration="180"/>
   <frame tileid="866" duration="180"/>
   <frame tileid="867" duration="180"/>
   <frame tileid="868" duration="180"/>
   <frame tileid="869" duration="180"/>
   <frame tileid="870" duration="180"/>
   <frame tileid="871" duration="180"/>
   <frame tileid="872" duration="180"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="36" duration="180"/>
   <frame tileid="873" duration="180"/>
   <frame tileid="874" duration="180"/>
   <frame tileid="875" duration="180"/>
   <frame tileid="876" duration="180"/>
   <frame tileid="877" duration="180"/>
   <frame tileid="878" duration="180"/>
   <frame tileid="879" duration="180"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="37" duration="180"/>
   <frame tileid="880" duration="180"/>
   <frame tileid="881" duration="180"/>
   <frame tileid="882" duration="180"/>
   <frame tileid="883" duration="180"/>
   <frame tileid="884" duration="180"/>
   <frame tileid="885" duration="180"/>
   <frame tileid="886" duration="180"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="39" duration="180"/>
   <frame tileid="887" duration="180"/>
   <frame tileid="888" duration="180"/>
   <frame tileid="889" duration="180"/>
   <frame tileid="890" duration="180"/>
   <frame tileid="891" duration="180"/>
   <frame tileid="892" duration="180"/>
   <frame tileid="893" duration="180"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="40" duration="180"/>
   <frame tileid="894" duration="180"/>
   <frame tileid="895" duration="180"/>
   <frame tileid="896" duration="180"/>
   <frame tileid="897" duration="180"/>
   <frame tileid="898" duration="180"/>
   <frame tileid="899" duration="180"/>
   <frame tileid="900" duration="180"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="41" duration="180"/>
   <frame tileid="901" duration="180"/>
   <frame tileid="902" duration="180"/>
   <frame tileid="903" duration="180"/>
   <frame tileid="904" duration="180"/>
   <frame tileid="905" duration="180"/>
   <frame tileid="906" duration="180"/>
   <frame tileid="907" duration="180"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="43" duration="180"/>
   <frame tileid="908" duration="180"/>
   <frame tileid="909" duration="180"/>
   <frame tileid="910" duration="180"/>
   <frame tileid="911" duration="180"/>
   <frame tileid="912" duration="180"/>
   <frame tileid="913" duration="180"/>
   <frame tileid="914" duration="180"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="46" duration="180"/>
   <frame tileid="1125" duration="180"/>
   <frame tileid="1126" duration="180"/>
   <frame tileid="1127" duration="180"/>
   <frame tileid="1128" duration="180"/>
   <frame tileid="1129" duration="180"/>
   <frame tileid="1130" duration="180"/>
   <frame tileid="1131" duration="180"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="47" duration="180"/>
   <frame tileid="1132" duration="180"/>
   <frame tileid="1133" duration="180"/>
   <frame tileid="1134" duration="180"/>
   <frame tileid="1135" duration="180"/>
   <frame tileid="1136" duration="180"/>
   <frame tileid="1137" duration="180"/>
   <frame tileid="1138" duration="180"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="49" duration="180"/>
   <frame tileid="1139" duration="180"/>
   <frame tileid="1140" duration="180"/>
   <frame tileid="1141" duration="180"/>
   <frame tileid="1142" duration="180"/>
   <frame tileid="1143" duration="180"/>
   <frame tileid="1144" duration="180"/>
   <frame tileid="1145" duration="180"/>
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="50" duration="180"/>
   <frame tileid="1146" duration="180"/>
   <frame tileid="1147" duration="180"/>
   <frame tileid="1148" duration="180"/>
   <frame tileid="1149" duration="180"/>
   <frame tileid="1150" duration="180"/>
   <frame tileid="1151" duration="180"/>
   <frame tileid="1152" duration="180"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="51" duration="180"/>
   <frame tileid="1153" duration="180"/>
   <frame tileid="1154" duration="180"/>
   <frame tileid="1155" duration="180"/>
   <frame tileid="1156" duration="180"/>
   <frame tileid="1157" duration="180"/>
   <frame tileid="1158" duration="180"/>
   <frame tileid="1159" duration="180"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="53" duration="180"/>
   <frame tileid="1160" duration="180"/>
   <frame tileid="1161" duration="180"/>
   <frame tileid="1162" duration="180"/>
   <frame tileid="1163" duration="180"/>
   <frame tileid="1164" duration="180"/>
   <frame tileid="1165" duration="180"/>
   <frame tileid="1166" duration="180"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="55" duration="180"/>
   <frame tileid="1167" duration="180"/>
   <frame tileid="1168" duration="180"/>
   <frame tileid="1169" duration="180"/>
   <frame tileid="1170" duration="180"/>
   <frame tileid="1171" duration="180"/>
   <frame tileid="1172" duration="180"/>
   <frame tileid="1173" duration="180"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="64" duration="180"/>
   <frame tileid="915" duration="180"/>
   <frame tileid="916" duration="180"/>
   <frame tileid="917" duration="180"/>
   <frame tileid="918" duration="180"/>
   <frame tileid="919" duration="180"/>
   <frame tileid="920" duration="180"/>
   <frame tileid="921" duration="180"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="65" duration="180"/>
   <frame tileid="922" duration="180"/>
   <frame tileid="923" duration="180"/>
   <frame tileid="924" duration="180"/>
   <frame tileid="925" duration="180"/>
   <frame tileid="926" duration="180"/>
   <frame tileid="927" duration="180"/>
   <frame tileid="928" duration="180"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="180"/>
   <frame tileid="929" duration="180"/>
   <frame tileid="930" duration="180"/>
   <frame tileid="931" duration="180"/>
   <frame tileid="932" duration="180"/>
   <frame tileid="933" duration="180"/>
   <frame tileid="934" duration="180"/>
   <frame tileid="935" duration="180"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="67" duration="180"/>
   <frame tileid="936" duration="180"/>
   <frame tileid="937" duration="180"/>
   <frame tileid="938" duration="180"/>
   <frame tileid="939" duration="180"/>
   <frame tileid="940" duration="180"/>
   <frame tileid="941" duration="180"/>
   <frame tileid="942" duration="180"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="68" duration="180"/>
   <frame tileid="943" duration="180"/>
   <frame tileid="944" duration="180"/>
   <frame tileid="945" duration="180"/>
   <frame tileid="946" duration="180"/>
   <frame tileid="947" duration="180"/>
   <frame tileid="948" duration="180"/>
   <frame tileid="949" duration="180"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="69" duration="180"/>
   <frame tileid="950" duration="180"/>
   <frame tileid="951" duration="180"/>
   <frame tileid="952" duration="180"/>
   <frame tileid="953" duration="180"/>
   <frame tileid="954" duration="180"/>
   <frame tileid="955" duration="180"/>
   <frame tileid="956" duration="180"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="70" duration="180"/>
   <frame tileid="957" duration="180"/>
   <frame tileid="958" duration="180"/>
   <frame tileid="959" duration="180"/>
   <frame tileid="960" duration="180"/>
   <frame tileid="961" duration="180"/>
   <frame tileid="962" duration="180"/>
   <frame tileid="963" duration="180"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="71" duration="180"/>
   <frame tileid="964" duration="180"/>
   <frame tileid="965" duration="180"/>
   <frame tileid="966" duration="180"/>
   <frame tileid="967" duration="180"/>
   <frame tileid="968" duration="180"/>
   <frame tileid="969" duration="180"/>
   <frame tileid="970" duration="180"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="72" duration="180"/>
   <frame tileid="971" duration="180"/>
   <frame tileid="972" duration="180"/>
   <frame tileid="973" duration="180"/>
   <frame tileid="974" duration="180"/>
   <frame tileid="975" duration="180"/>
   <frame tileid="976" duration="180"/>
   <frame tileid="977" duration="180"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="73" duration="180"/>
   <frame tileid="978" duration="180"/>
   <frame tileid="979" duration="180"/>
   <frame tileid="980" duration="180"/>
   <frame tileid="981" duration="180"/>
   <frame tileid="982" duration="180"/>
   <frame tileid="983" duration="180"/>
   <frame tileid="984" duration="180"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="74" duration="180"/>
   <frame tileid="985" duration="180"/>
   <frame tileid="986" duration="180"/>
   <frame tileid="987" duration="180"/>
   <frame tileid="988" duration="180"/>
   <frame tileid="989" duration="180"/>
   <frame tileid="990" duration="180"/>
   <frame tileid="991" duration="180"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="75" duration="180"/>
   <frame tileid="992" duration="180"/>
   <frame tileid="993" duration="180"/>
   <frame tileid="994" duration="180"/>
   <frame tileid="995" duration="180"/>
   <frame tileid="996" duration="180"/>
   <frame tileid="997" duration="180"/>
   <frame tileid="998" duration="180"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="78" duration="180"/>
   <frame tileid="1174" duration="180"/>
   <frame tileid="1175" duration="180"/>
   <frame tileid="1176" duration="180"/>
   <frame tileid="1177" duration="180"/>
   <frame tileid="1178" duration="180"/>
   <frame tileid="1179" duration="180"/>
   <frame tileid="1180" duration="180"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="79" duration="180"/>
   <frame tileid="1181" duration="180"/>
   <frame tileid="1182" duration="180"/>
   <frame tileid="1183" duration="180"/>
   <frame tileid="1184" duration="180"/>
   <frame tileid="1185" duration="180"/>
   <frame tileid="1186" duration="180"/>
   <frame tileid="1187" duration="180"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="80" duration="180"/>
   <frame tileid="1188" duration="180"/>
   <frame tileid="1189" duration="180"/>
   <frame tileid="1190" duration="180"/>
   <frame tileid="1191" duration="180"/>
   <frame tileid="1192" duration="180"/>
   <frame tileid="1193" duration="180"/>
   <frame tileid="1194" duration="180"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="81" duration="180"/>
   <frame tileid="1195" duration="180"/>
   <frame tileid="1196" duration="180"/>
   <frame tileid="1197" duration="180"/>
   <frame tileid="1198" duration="180"/>
   <frame tileid="1199" duration="180"/>
   <frame tileid="1200" duration="180"/>
   <frame tileid="1201" duration="180"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="82" duration="180"/>
   <frame tileid="1202" duration="180"/>
   <frame tileid="1203" duration="180"/>
   <frame tileid="1204" duration="180"/>
   <frame tileid="1205" duration="180"/>
   <frame tileid="1206" duration="180"/>
   <frame tileid="1207" duration="180"/>
   <frame tileid="1208" duration="180"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="83" duration="180"/>
   <frame tileid="1209" duration="180"/>
   <frame tileid="1210" duration="180"/>
   <frame tileid="1211" duration="180"/>
   <frame tileid="1212" duration="180"/>
   <frame tileid="1213" duration="180"/>
   <frame tileid="1214" duration="180"/>
   <frame tileid="1215" duration="180"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="84" duration="180"/>
   <frame tileid="1216" duration="180"/>
   <frame tileid="1217" duration="180"/>
   <frame tileid="1218" duration="180"/>
   <frame tileid="1219" duration="180"/>
   <frame tileid="1220" duration="180"/>
   <frame tileid="1221" duration="180"/>
   <frame tileid="1222" duration="180"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="85" duration="180"/>
   <frame tileid="1223" duration="180"/>
   <frame tileid="1224" duration="180"/>
   <frame tileid="1225" duration="180"/>
   <frame tileid="1226" duration="180"/>
   <frame tileid="1227" duration="180"/>
   <frame tileid="1228" duration="180"/>
   <frame tileid="1229" duration="180"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="87" duration="180"/>
   <frame tileid="1230" duration="180"/>
   <frame tileid="1231" duration="180"/>
   <frame tileid="1232" duration="180"/>
   <frame tileid="1233" duration="180"/>
   <frame tileid="1234" duration="180"/>
   <frame tileid="1235" duration="180"/>
   <frame tileid="1236" duration="180"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="97" duration="180"/>
   <frame tileid="999" duration="180"/>
   <frame tileid="1000" duration="180"/>
   <frame tileid="1001" duration="180"/>
   <frame tileid="1002" duration="180"/>
   <frame tileid="1003" duration="180"/>
   <frame tileid="1004" duration="180"/>
   <frame tileid="1005" duration="180"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="98" duration="180"/>
   <frame tileid="1006" duration="180"/>
   <frame tileid="1007" duration="180"/>
   <frame tileid="1008" duration="180"/>
   <frame tileid="1009" duration="180"/>
   <frame tileid="1010" duration="180"/>
   <frame tileid="1011" duration="180"/>
   <frame tileid="1012" duration="180"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="99" duration="180"/>
   <frame tileid="1013" duration="180"/>
   <frame tileid="1014" duration="180"/>
   <frame tileid="1015" duration="180"/>
   <frame tileid="1016" duration="180"/>
   <frame tileid="1017" duration="180"/>
   <frame tileid="1018" duration="180"/>
   <frame tileid="1019" duration="180"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="101" duration="180"/>
   <frame tileid="1020" duration="180"/>
   <frame tileid="1021" duration="180"/>
   <frame tileid="1022" duration="180"/>
   <frame tileid="1023" duration="180"/>
   <frame tileid="1024" duration="180"/>
   <frame tileid="1025" duration="180"/>
   <frame tileid="1026" duration="180"/>
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="102" duration="180"/>
   <frame tileid="1027" duration="180"/>
   <frame tileid="1028" duration="180"/>
   <frame tileid="1029" duration="180"/>
   <frame tileid="1030" duration="180"/>
   <frame tileid="1031" duration="180"/>
   <frame tileid="1032" duration="180"/>
   <frame tileid="1033" duration="180"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="103" duration="180"/>
   <frame tileid="1034" duration="180"/>
   <frame tileid="1035" duration="180"/>
   <frame tileid="1036" duration="180"/>
   <frame tileid="1037" duration="180"/>
   <frame tileid="1038" duration="180"/>
   <frame tileid="1039" duration="180"/>
   <frame tileid="1040" duration="180"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="105" duration="180"/>
   <frame tileid="1041" duration="180"/>
   <frame tileid="1042" duration="180"/>
   <frame tileid="1043" duration="180"/>
   <frame tileid="1044" duration="180"/>
   <frame tileid="1045" duration="180"/>
   <frame tileid="1046" duration="180"/>
   <frame tileid="1047" duration="180"/>
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="106" duration="180"/>
   <frame tileid="1048" duration="180"/>
   <frame tileid="1049" duration="180"/>
   <frame tileid="1050" duration="180"/>
   <frame tileid="1051" duration="180"/>
   <frame tileid="1052" duration="180"/>
   <frame tileid="1053" duration="180"/>
   <frame tileid="1054" duration="180"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="107" duration="180"/>
   <frame tileid="1055" duration="180"/>
   <frame tileid="1056" duration="180"/>
   <frame tileid="1057" duration="180"/>
   <frame tileid="1058" duration="180"/>
   <frame tileid="1059" duration="180"/>
   <frame tileid="1060" duration="180"/>
   <frame tileid="1061" duration="180"/>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="111" duration="180"/>
   <frame tileid="1237" duration="180"/>
   <frame tileid="1238" duration="180"/>
   <frame tileid="1239" duration="180"/>
   <frame tileid="1240" duration="180"/>
   <frame tileid="1241" duration="180"/>
   <frame tileid="1242" duration="180"/>
   <frame tileid="1243" duration="180"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="112" duration="180"/>
   <frame tileid="1244" duration="180"/>
   <frame tileid="1245" duration="180"/>
   <frame tileid="1246" duration="180"/>
   <frame tileid="1247" duration="180"/>
   <frame tileid="1248" duration="180"/>
   <frame tileid="1249" duration="180"/>
   <frame tileid="1250" duration="180"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="113" duration="180"/>
   <frame tileid="1251" duration="180"/>
   <frame tileid="1252" duration="180"/>
   <frame tileid="1253" duration="180"/>
   <frame tileid="1254" duration="180"/>
   <frame tileid="1255" duration="180"/>
   <frame tileid="1256" duration="180"/>
   <frame tileid="1257" duration="180"/>
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="115" duration="180"/>
   <frame tileid="1258" duration="180"/>
   <frame tileid="1259" duration="180"/>
   <frame tileid="1260" duration="180"/>
   <frame tileid="1261" duration="180"/>
   <frame tileid="1262" duration="180"/>
   <frame tileid="1263" duration="180"/>
   <frame tileid="1264" duration="180"/>
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="116" duration="180"/>
   <frame tileid="1265" duration="180"/>
   <frame tileid="1266" duration="180"/>
   <frame tileid="1267" duration="180"/>
   <frame tileid="1268" duration="180"/>
   <frame tileid="1269" duration="180"/>
   <frame tileid="1270" duration="180"/>
   <frame tileid="1271" duration="180"/>
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="117" duration="180"/>
   <frame tileid="1272" duration="180"/>
   <frame tileid="1273" duration="180"/>
   <frame tileid="1274" duration="180"/>
   <frame tileid="1275" duration="180"/>
   <frame tileid="1276" duration="180"/>
   <frame tileid="1277" duration="180"/>
   <frame tileid="1278" duration="180"/>
  </animation>
 </tile>
 <tile id="118">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="118" duration="180"/>
   <frame tileid="1279" duration="180"/>
   <frame tileid="1280" duration="180"/>
   <frame tileid="1281" duration="180"/>
   <frame tileid="1282" duration="180"/>
   <frame tileid="1283" duration="180"/>
   <frame tileid="1284" duration="180"/>
   <frame tileid="1285" duration="180"/>
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="119" duration="180"/>
   <frame tileid="1286" duration="180"/>
   <frame tileid="1287" duration="180"/>
   <frame tileid="1288" duration="180"/>
   <frame tileid="1289" duration="180"/>
   <frame tileid="1290" duration="180"/>
   <frame tileid="1291" duration="180"/>
   <frame tileid="1292" duration="180"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="128" duration="180"/>
   <frame tileid="1293" duration="180"/>
   <frame tileid="1294" duration="180"/>
   <frame tileid="1295" duration="180"/>
   <frame tileid="1296" duration="180"/>
   <frame tileid="1297" duration="180"/>
   <frame tileid="1298" duration="180"/>
   <frame tileid="1299" duration="180"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="129" duration="180"/>
   <frame tileid="1300" duration="180"/>
   <frame tileid="1301" duration="180"/>
   <frame tileid="1302" duration="180"/>
   <frame tileid="1303" duration="180"/>
   <frame tileid="1304" duration="180"/>
   <frame tileid="1305" duration="180"/>
   <frame tileid="1306" duration="180"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="130" duration="180"/>
   <frame tileid="1307" duration="180"/>
   <frame tileid="1308" duration="180"/>
   <frame tileid="1309" duration="180"/>
   <frame tileid="1310" duration="180"/>
   <frame tileid="1311" duration="180"/>
   <frame tileid="1312" duration="180"/>
   <frame tileid="1313" duration="180"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="131" duration="180"/>
   <frame tileid="1314" duration="180"/>
   <frame tileid="1315" duration="180"/>
   <frame tileid="1316" duration="180"/>
   <frame tileid="1317" duration="180"/>
   <frame tileid="1318" duration="180"/>
   <frame tileid="1319" duration="180"/>
   <frame tileid="1320" duration="180"/>
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="132" duration="180"/>
   <frame tileid="1321" duration="180"/>
   <frame tileid="1322" duration="180"/>
   <frame tileid="1323" duration="180"/>
   <frame tileid="1324" duration="180"/>
   <frame tileid="1325" duration="180"/>
   <frame tileid="1326" duration="180"/>
   <frame tileid="1327" duration="180"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="133" duration="180"/>
   <frame tileid="1328" duration="180"/>
   <frame tileid="1329" duration="180"/>
   <frame tileid="1330" duration="180"/>
   <frame tileid="1331" duration="180"/>
   <frame tileid="1332" duration="180"/>
   <frame tileid="1333" duration="180"/>
   <frame tileid="1334" duration="180"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="134" duration="180"/>
   <frame tileid="1335" duration="180"/>
   <frame tileid="1336" duration="180"/>
   <frame tileid="1337" duration="180"/>
   <frame tileid="1338" duration="180"/>
   <frame tileid="1339" duration="180"/>
   <frame tileid="1340" duration="180"/>
   <frame tileid="1341" duration="180"/>
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="135" duration="180"/>
   <frame tileid="1342" duration="180"/>
   <frame tileid="1343" duration="180"/>
   <frame tileid="1344" duration="180"/>
   <frame tileid="1345" duration="180"/>
   <frame tileid="1346" duration="180"/>
   <frame tileid="1347" duration="180"/>
   <frame tileid="1348" duration="180"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="137" duration="180"/>
   <frame tileid="1349" duration="180"/>
   <frame tileid="1350" duration="180"/>
   <frame tileid="1351" duration="180"/>
   <frame tileid="1352" duration="180"/>
   <frame tileid="1353" duration="180"/>
   <frame tileid="1354" duration="180"/>
   <frame tileid="1355" duration="180"/>
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="138" duration="180"/>
   <frame tileid="1524" duration="180"/>
   <frame tileid="1525" duration="180"/>
   <frame tileid="1526" duration="180"/>
   <frame tileid="1527" duration="180"/>
   <frame tileid="1528" duration="180"/>
   <frame tileid="1529" duration="180"/>
   <frame tileid="1530" duration="180"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="139" duration="180"/>
   <frame tileid="1531" duration="180"/>
   <frame tileid="1532" duration="180"/>
   <frame tileid="1533" duration="180"/>
   <frame tileid="1534" duration="180"/>
   <frame tileid="1535" duration="180"/>
   <frame tileid="1536" duration="180"/>
   <frame tileid="1537" duration="180"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="140" duration="180"/>
   <frame tileid="1538" duration="180"/>
   <frame tileid="1539" duration="180"/>
   <frame tileid="1540" duration="180"/>
   <frame tileid="1541" duration="180"/>
   <frame tileid="1542" duration="180"/>
   <frame tileid="1543" duration="180"/>
   <frame tileid="1544" duration="180"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="141" duration="180"/>
   <frame tileid="1545" duration="180"/>
   <frame tileid="1546" duration="180"/>
   <frame tileid="1547" duration="180"/>
   <frame tileid="1548" duration="180"/>
   <frame tileid="1549" duration="180"/>
   <frame tileid="1550" duration="180"/>
   <frame tileid="1551" duration="180"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="142" duration="180"/>
   <frame tileid="1552" duration="180"/>
   <frame tileid="1553" duration="180"/>
   <frame tileid="1554" duration="180"/>
   <frame tileid="1555" duration="180"/>
   <frame tileid="1556" duration="180"/>
   <frame tileid="1557" duration="180"/>
   <frame tileid="1558" duration="180"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="143" duration="180"/>
   <frame tileid="1559" duration="180"/>
   <frame tileid="1560" duration="180"/>
   <frame tileid="1561" duration="180"/>
   <frame tileid="1562" duration="180"/>
   <frame tileid="1563" duration="180"/>
   <frame tileid="1564" duration="180"/>
   <frame tileid="1565" duration="180"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="144" duration="180"/>
   <frame tileid="1566" duration="180"/>
   <frame tileid="1567" duration="180"/>
   <frame tileid="1568" duration="180"/>
   <frame tileid="1569" duration="180"/>
   <frame tileid="1570" duration="180"/>
   <frame tileid="1571" duration="180"/>
   <frame tileid="1572" duration="180"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="145" duration="180"/>
   <frame tileid="1573" duration="180"/>
   <frame tileid="1574" duration="180"/>
   <frame tileid="1575" duration="180"/>
   <frame tileid="1576" duration="180"/>
   <frame tileid="1577" duration="180"/>
   <frame tileid="1578" duration="180"/>
   <frame tileid="1579" duration="180"/>
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="147" duration="180"/>
   <frame tileid="1580" duration="180"/>
   <frame tileid="1581" duration="180"/>
   <frame tileid="1582" duration="180"/>
   <frame tileid="1583" duration="180"/>
   <frame tileid="1584" duration="180"/>
   <frame tileid="1585" duration="180"/>
   <frame tileid="1586" duration="180"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="160" duration="180"/>
   <frame tileid="1356" duration="180"/>
   <frame tileid="1357" duration="180"/>
   <frame tileid="1358" duration="180"/>
   <frame tileid="1359" duration="180"/>
   <frame tileid="1360" duration="180"/>
   <frame tileid="1361" duration="180"/>
   <frame tileid="1362" duration="180"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="161" duration="180"/>
   <frame tileid="1363" duration="180"/>
   <frame tileid="1364" duration="180"/>
   <frame tileid="1365" duration="180"/>
   <frame tileid="1366" duration="180"/>
   <frame tileid="1367" duration="180"/>
   <frame tileid="1368" duration="180"/>
   <frame tileid="1369" duration="180"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="163" duration="180"/>
   <frame tileid="1370" duration="180"/>
   <frame tileid="1371" duration="180"/>
   <frame tileid="1372" duration="180"/>
   <frame tileid="1373" duration="180"/>
   <frame tileid="1374" duration="180"/>
   <frame tileid="1375" duration="180"/>
   <frame tileid="1376" duration="180"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="164" duration="180"/>
   <frame tileid="1377" duration="180"/>
   <frame tileid="1378" duration="180"/>
   <frame tileid="1379" duration="180"/>
   <frame tileid="1380" duration="180"/>
   <frame tileid="1381" duration="180"/>
   <frame tileid="1382" duration="180"/>
   <frame tileid="1383" duration="180"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="165" duration="180"/>
   <frame tileid="1384" duration="180"/>
   <frame tileid="1385" duration="180"/>
   <frame tileid="1386" duration="180"/>
   <frame tileid="1387" duration="180"/>
   <frame tileid="1388" duration="180"/>
   <frame tileid="1389" duration="180"/>
   <frame tileid="1390" duration="180"/>
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="167" duration="180"/>
   <frame tileid="1391" duration="180"/>
   <frame tileid="1392" duration="180"/>
   <frame tileid="1393" duration="180"/>
   <frame tileid="1394" duration="180"/>
   <frame tileid="1395" duration="180"/>
   <frame tileid="1396" duration="180"/>
   <frame tileid="1397" duration="180"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="169" duration="180"/>
   <frame tileid="1398" duration="180"/>
   <frame tileid="1399" duration="180"/>
   <frame tileid="1400" duration="180"/>
   <frame tileid="1401" duration="180"/>
   <frame tileid="1402" duration="180"/>
   <frame tileid="1403" duration="180"/>
   <frame tileid="1404" duration="180"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="170" duration="180"/>
   <frame tileid="1587" duration="180"/>
   <frame tileid="1588" duration="180"/>
   <frame tileid="1589" duration="180"/>
   <frame tileid="1590" duration="180"/>
   <frame tileid="1591" duration="180"/>
   <frame tileid="1592" duration="180"/>
   <frame tileid="1593" duration="180"/>
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="171" duration="180"/>
   <frame tileid="1594" duration="180"/>
   <frame tileid="1595" duration="180"/>
   <frame tileid="1596" duration="180"/>
   <frame tileid="1597" duration="180"/>
   <frame tileid="1598" duration="180"/>
   <frame tileid="1599" duration="180"/>
   <frame tileid="1600" duration="180"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="173" duration="180"/>
   <frame tileid="1601" duration="180"/>
   <frame tileid="1602" duration="180"/>
   <frame tileid="1603" duration="180"/>
   <frame tileid="1604" duration="180"/>
   <frame tileid="1605" duration="180"/>
   <frame tileid="1606" duration="180"/>
   <frame tileid="1607" duration="180"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="174" duration="180"/>
   <frame tileid="1608" duration="180"/>
   <frame tileid="1609" duration="180"/>
   <frame tileid="1610" duration="180"/>
   <frame tileid="1611" duration="180"/>
   <frame tileid="1612" duration="180"/>
   <frame tileid="1613" duration="180"/>
   <frame tileid="1614" duration="180"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="175" duration="180"/>
   <frame tileid="1615" duration="180"/>
   <frame tileid="1616" duration="180"/>
   <frame tileid="1617" duration="180"/>
   <frame tileid="1618" duration="180"/>
   <frame tileid="1619" duration="180"/>
   <frame tileid="1620" duration="180"/>
   <frame tileid="1621" duration="180"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="177" duration="180"/>
   <frame tileid="1622" duration="180"/>
   <frame tileid="1623" duration="180"/>
   <frame tileid="1624" duration="180"/>
   <frame tileid="1625" duration="180"/>
   <frame tileid="1626" duration="180"/>
   <frame tileid="1627" duration="180"/>
   <frame tileid="1628" duration="180"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="179" duration="180"/>
   <frame tileid="1629" duration="180"/>
   <frame tileid="1630" duration="180"/>
   <frame tileid="1631" duration="180"/>
   <frame tileid="1632" duration="180"/>
   <frame tileid="1633" duration="180"/>
   <frame tileid="1634" duration="180"/>
   <frame tileid="1635" duration="180"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="192" duration="180"/>
   <frame tileid="1405" duration="180"/>
   <frame tileid="1406" duration="180"/>
   <frame tileid="1407" duration="180"/>
   <frame tileid="1408" duration="180"/>
   <frame tileid="1409" duration="180"/>
   <frame tileid="1410" duration="180"/>
   <frame tileid="1411" duration="180"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="193" duration="180"/>
   <frame tileid="1412" duration="180"/>
   <frame tileid="1413" duration="180"/>
   <frame tileid="1414" duration="180"/>
   <frame tileid="1415" duration="180"/>
   <frame tileid="1416" duration="180"/>
   <frame tileid="1417" duration="180"/>
   <frame tileid="1418" duration="180"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="194" duration="180"/>
   <frame tileid="1419" duration="180"/>
   <frame tileid="1420" duration="180"/>
   <frame tileid="1421" duration="180"/>
   <frame tileid="1422" duration="180"/>
   <frame tileid="1423" duration="180"/>
   <frame tileid="1424" duration="180"/>
   <frame tileid="1425" duration="180"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="195" duration="180"/>
   <frame tileid="1426" duration="180"/>
   <frame tileid="1427" duration="180"/>
   <frame tileid="1428" duration="180"/>
   <frame tileid="1429" duration="180"/>
   <frame tileid="1430" duration="180"/>
   <frame tileid="1431" duration="180"/>
   <frame tileid="1432" duration="180"/>
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="196" duration="180"/>
   <frame tileid="1433" duration="180"/>
   <frame tileid="1434" duration="180"/>
   <frame tileid="1435" duration="180"/>
   <frame tileid="1436" duration="180"/>
   <frame tileid="1437" duration="180"/>
   <frame tileid="1438" duration="180"/>
   <frame tileid="1439" duration="180"/>
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="197" duration="180"/>
   <frame tileid="1440" duration="180"/>
   <frame tileid="1441" duration="180"/>
   <frame tileid="1442" duration="180"/>
   <frame tileid="1443" duration="180"/>
   <frame tileid="1444" duration="180"/>
   <frame tileid="1445" duration="180"/>
   <frame tileid="1446" duration="180"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="198" duration="180"/>
   <frame tileid="1447" duration="180"/>
   <frame tileid="1448" duration="180"/>
   <frame tileid="1449" duration="180"/>
   <frame tileid="1450" duration="180"/>
   <frame tileid="1451" duration="180"/>
   <frame tileid="1452" duration="180"/>
   <frame tileid="1453" duration="180"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="199" duration="180"/>
   <frame tileid="1454" duration="180"/>
   <frame tileid="1455" duration="180"/>
   <frame tileid="1456" duration="180"/>
   <frame tileid="1457" duration="180"/>
   <frame tileid="1458" duration="180"/>
   <frame tileid="1459" duration="180"/>
   <frame tileid="1460" duration="180"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="201" duration="180"/>
   <frame tileid="1461" duration="180"/>
   <frame tileid="1462" duration="180"/>
   <frame tileid="1463" duration="180"/>
   <frame tileid="1464" duration="180"/>
   <frame tileid="1465" duration="180"/>
   <frame tileid="1466" duration="180"/>
   <frame tileid="1467" duration="180"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="202" duration="180"/>
   <frame tileid="1636" duration="180"/>
   <frame tileid="1637" duration="180"/>
   <frame tileid="1638" duration="180"/>
   <frame tileid="1639" duration="180"/>
   <frame tileid="1640" duration="180"/>
   <frame tileid="1641" duration="180"/>
   <frame tileid="1642" duration="180"/>
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="203" duration="180"/>
   <frame tileid="1643" duration="180"/>
   <frame tileid="1644" duration="180"/>
   <frame tileid="1645" duration="180"/>
   <frame tileid="1646" duration="180"/>
   <frame tileid="1647" duration="180"/>
   <frame tileid="1648" duration="180"/>
   <frame tileid="1649" duration="180"/>
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="204" duration="180"/>
   <frame tileid="1650" duration="180"/>
   <frame tileid="1651" duration="180"/>
   <frame tileid="1652" duration="180"/>
   <frame tileid="1653" duration="180"/>
   <frame tileid="1654" duration="180"/>
   <frame tileid="1655" duration="180"/>
   <frame tileid="1656" duration="180"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="205" duration="180"/>
   <frame tileid="1657" duration="180"/>
   <frame tileid="1658" duration="180"/>
   <frame tileid="1659" duration="180"/>
   <frame tileid="1660" duration="180"/>
   <frame tileid="1661" duration="180"/>
   <frame tileid="1662" duration="180"/>
   <frame tileid="1663" duration="180"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="206" duration="180"/>
   <frame tileid="1664" duration="180"/>
   <frame tileid="1665" duration="180"/>
   <frame tileid="1666" duration="180"/>
   <frame tileid="1667" duration="180"/>
   <frame tileid="1668" duration="180"/>
   <frame tileid="1669" duration="180"/>
   <frame tileid="1670" duration="180"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="207" duration="180"/>
   <frame tileid="1671" duration="180"/>
   <frame tileid="1672" duration="180"/>
   <frame tileid="1673" duration="180"/>
   <frame tileid="1674" duration="180"/>
   <frame tileid="1675" duration="180"/>
   <frame tileid="1676" duration="180"/>
   <frame tileid="1677" duration="180"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="208" duration="180"/>
   <frame tileid="1678" duration="180"/>
   <frame tileid="1679" duration="180"/>
   <frame tileid="1680" duration="180"/>
   <frame tileid="1681" duration="180"/>
   <frame tileid="1682" duration="180"/>
   <frame tileid="1683" duration="180"/>
   <frame tileid="1684" duration="180"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="209" duration="180"/>
   <frame tileid="1685" duration="180"/>
   <frame tileid="1686" duration="180"/>
   <frame tileid="1687" duration="180"/>
   <frame tileid="1688" duration="180"/>
   <frame tileid="1689" duration="180"/>
   <frame tileid="1690" duration="180"/>
   <frame tileid="1691" duration="180"/>
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="211" duration="180"/>
   <frame tileid="1692" duration="180"/>
   <frame tileid="1693" duration="180"/>
   <frame tileid="1694" duration="180"/>
   <frame tileid="1695" duration="180"/>
   <frame tileid="1696" duration="180"/>
   <frame tileid="1697" duration="180"/>
   <frame tileid="1698" duration="180"/>
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="225" duration="180"/>
   <frame tileid="1468" duration="180"/>
   <frame tileid="1469" duration="180"/>
   <frame tileid="1470" duration="180"/>
   <frame tileid="1471" duration="180"/>
   <frame tileid="1472" duration="180"/>
   <frame tileid="1473" duration="180"/>
   <frame tileid="1474" duration="180"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="226" duration="180"/>
   <frame tileid="1475" duration="180"/>
   <frame tileid="1476" duration="180"/>
   <frame tileid="1477" duration="180"/>
   <frame tileid="1478" duration="180"/>
   <frame tileid="1479" duration="180"/>
   <frame tileid="1480" duration="180"/>
   <frame tileid="1481" duration="180"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="227" duration="180"/>
   <frame tileid="1482" duration="180"/>
   <frame tileid="1483" duration="180"/>
   <frame tileid="1484" duration="180"/>
   <frame tileid="1485" duration="180"/>
   <frame tileid="1486" duration="180"/>
   <frame tileid="1487" duration="180"/>
   <frame tileid="1488" duration="180"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="229" duration="180"/>
   <frame tileid="1489" duration="180"/>
   <frame tileid="1490" duration="180"/>
   <frame tileid="1491" duration="180"/>
   <frame tileid="1492" duration="180"/>
   <frame tileid="1493" duration="180"/>
   <frame tileid="1494" duration="180"/>
   <frame tileid="1495" duration="180"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="230" duration="180"/>
   <frame tileid="1496" duration="180"/>
   <frame tileid="1497" duration="180"/>
   <frame tileid="1498" duration="180"/>
   <frame tileid="1499" duration="180"/>
   <frame tileid="1500" duration="180"/>
   <frame tileid="1501" duration="180"/>
   <frame tileid="1502" duration="180"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="231" duration="180"/>
   <frame tileid="1503" duration="180"/>
   <frame tileid="1504" duration="180"/>
   <frame tileid="1505" duration="180"/>
   <frame tileid="1506" duration="180"/>
   <frame tileid="1507" duration="180"/>
   <frame tileid="1508" duration="180"/>
   <frame tileid="1509" duration="180"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="232" duration="180"/>
   <frame tileid="1510" duration="180"/>
   <frame tileid="1511" duration="180"/>
   <frame tileid="1512" duration="180"/>
   <frame tileid="1513" duration="180"/>
   <frame tileid="1514" duration="180"/>
   <frame tileid="1515" duration="180"/>
   <frame tileid="1516" duration="180"/>
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="233" duration="180"/>
   <frame tileid="1517" duration="180"/>
   <frame tileid="1518" duration="180"/>
   <frame tileid="1519" duration="180"/>
   <frame tileid="1520" duration="180"/>
   <frame tileid="1521" duration="180"/>
   <frame tileid="1522" duration="180"/>
   <frame tileid="1523" duration="180"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="235" duration="180"/>
   <frame tileid="1699" duration="180"/>
   <frame tileid="1700" duration="180"/>
   <frame tileid="1701" duration="180"/>
   <frame tileid="1702" duration="180"/>
   <frame tileid="1703" duration="180"/>
   <frame tileid="1704" duration="180"/>
   <frame tileid="1705" duration="180"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="236" duration="180"/>
   <frame tileid="1706" duration="180"/>
   <frame tileid="1707" duration="180"/>
   <frame tileid="1708" duration="180"/>
   <frame tileid="1709" duration="180"/>
   <frame tileid="1710" duration="180"/>
   <frame tileid="1711" duration="180"/>
   <frame tileid="1712" duration="180"/>
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="237" duration="180"/>
   <frame tileid="1713" duration="180"/>
   <frame tileid="1714" duration="180"/>
   <frame tileid="1715" duration="180"/>
   <frame tileid="1716" duration="180"/>
   <frame tileid="1717" duration="180"/>
   <frame tileid="1718" duration="180"/>
   <frame tileid="1719" duration="180"/>
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="239" duration="180"/>
   <frame tileid="1720" duration="180"/>
   <frame tileid="1721" duration="180"/>
   <frame tileid="1722" duration="180"/>
   <frame tileid="1723" duration="180"/>
   <frame tileid="1724" duration="180"/>
   <frame tileid="1725" duration="180"/>
   <frame tileid="1726" duration="180"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="240" duration="180"/>
   <frame tileid="1727" duration="180"/>
   <frame tileid="1728" duration="180"/>
   <frame tileid="1729" duration="180"/>
   <frame tileid="1730" duration="180"/>
   <frame tileid="1731" duration="180"/>
   <frame tileid="1732" duration="180"/>
   <frame tileid="1733" duration="180"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="241" duration="180"/>
   <frame tileid="1734" duration="180"/>
   <frame tileid="1735" duration="180"/>
   <frame tileid="1736" duration="180"/>
   <frame tileid="1737" duration="180"/>
   <frame tileid="1738" duration="180"/>
   <frame tileid="1739" duration="180"/>
   <frame tileid="1740" duration="180"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="242" duration="180"/>
   <frame tileid="1741" duration="180"/>
   <frame tileid="1742" duration="180"/>
   <frame tileid="1743" duration="180"/>
   <frame tileid="1744" duration="180"/>
   <frame tileid="1745" duration="180"/>
   <frame tileid="1746" duration="180"/>
   <frame tileid="1747" duration="180"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="243" duration="180"/>
   <frame tileid="1748" duration="180"/>
   <frame tileid="1749" duration="180"/>
   <frame tileid="1750" duration="180"/>
   <frame tileid="1751" duration="180"/>
   <frame tileid="1752" duration="180"/>
   <frame tileid="1753" duration="180"/>
   <frame tileid="1754" duration="180"/>
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="350"/>
   <frame tileid="1755" duration="350"/>
   <frame tileid="1756" duration="350"/>
   <frame tileid="1757" duration="350"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="350"/>
   <frame tileid="1758" duration="350"/>
   <frame tileid="1759" duration="350"/>
   <frame tileid="1760" duration="350"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="350"/>
   <frame tileid="1761" duration="350"/>
   <frame tileid="1762" duration="350"/>
   <frame tileid="1763" duration="350"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="220"/>
   <frame tileid="1782" duration="220"/>
   <frame tileid="1783" duration="220"/>
   <frame tileid="1784" duration="220"/>
   <frame tileid="1785" duration="220"/>
   <frame tileid="1786" duration="220"/>
   <frame tileid="1787" duration="220"/>
   <frame tileid="1788" duration="220"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="220"/>
   <frame tileid="1789" duration="220"/>
   <frame tileid="1790" duration="220"/>
   <frame tileid="1791" duration="220"/>
   <frame tileid="1792" duration="220"/>
   <frame tileid="1793" duration="220"/>
   <frame tileid="1794" duration="220"/>
   <frame tileid="1795" duration="220"/>
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="525" duration="100"/>
   <frame tileid="1803" duration="100"/>
   <frame tileid="1804" duration="100"/>
   <frame tileid="1805" duration="100"/>
   <frame tileid="1806" duration="100"/>
   <frame tileid="1807" duration="100"/>
   <frame tileid="1808" duration="100"/>
   <frame tileid="1809" duration="100"/>
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="526" duration="100"/>
   <frame tileid="1810" duration="100"/>
   <frame tileid="1811" duration="100"/>
   <frame tileid="1812" duration="100"/>
   <frame tileid="1813" duration="100"/>
   <frame tileid="1814" duration="100"/>
   <frame tileid="1815" duration="100"/>
   <frame tileid="1816" duration="100"/>
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="400"/>
   <frame tileid="1915" duration="400"/>
   <frame tileid="1916" duration="400"/>
   <frame tileid="1917" duration="400"/>
  </animation>
 </tile>
 <tile id="530">
  <animation>
   <frame tileid="530" duration="400"/>
   <frame tileid="1918" duration="400"/>
   <frame tileid="1919" duration="400"/>
   <frame tileid="1920" duration="400"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="400"/>
   <frame tileid="1957" duration="400"/>
   <frame tileid="1958" duration="400"/>
   <frame tileid="1959" duration="400"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="400"/>
   <frame tileid="1960" duration="400"/>
   <frame tileid="1961" duration="400"/>
   <frame tileid="1962" duration="400"/>
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="400"/>
   <frame tileid="1963" duration="400"/>
   <frame tileid="1964" duration="400"/>
   <frame tileid="1965" duration="400"/>
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="110"/>
   <frame tileid="1975" duration="110"/>
   <frame tileid="1976" duration="110"/>
   <frame tileid="1977" duration="110"/>
   <frame tileid="1978" duration="110"/>
   <frame tileid="1979" duration="110"/>
   <frame tileid="1980" duration="110"/>
   <frame tileid="1981" duration="110"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="350"/>
   <frame tileid="1764" duration="350"/>
   <frame tileid="1765" duration="350"/>
   <frame tileid="1766" duration="350"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="350"/>
   <frame tileid="1767" duration="350"/>
   <frame tileid="1768" duration="350"/>
   <frame tileid="1769" duration="350"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="350"/>
   <frame tileid="1770" duration="350"/>
   <frame tileid="1771" duration="350"/>
   <frame tileid="1772" duration="350"/>
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="220"/>
   <frame tileid="1796" duration="220"/>
   <frame tileid="1797" duration="220"/>
   <frame tileid="1798" duration="220"/>
   <frame tileid="1799" duration="220"/>
   <frame tileid="1800" duration="220"/>
   <frame tileid="1801" duration="220"/>
   <frame tileid="1802" duration="220"/>
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="557" duration="100"/>
   <frame tileid="1817" duration="100"/>
   <frame tileid="1818" duration="100"/>
   <frame tileid="1819" duration="100"/>
   <frame tileid="1820" duration="100"/>
   <frame tileid="1821" duration="100"/>
   <frame tileid="1822" duration="100"/>
   <frame tileid="1823" duration="100"/>
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="558" duration="100"/>
   <frame tileid="1824" duration="100"/>
   <frame tileid="1825" duration="100"/>
   <frame tileid="1826" duration="100"/>
   <frame tileid="1827" duration="100"/>
   <frame tileid="1828" duration="100"/>
   <frame tileid="1829" duration="100"/>
   <frame tileid="1830" duration="100"/>
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="400"/>
   <frame tileid="1921" duration="400"/>
   <frame tileid="1922" duration="400"/>
   <frame tileid="1923" duration="400"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="400"/>
   <frame tileid="1924" duration="400"/>
   <frame tileid="1925" duration="400"/>
   <frame tileid="1926" duration="400"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="400"/>
   <frame tileid="1927" duration="400"/>
   <frame tileid="1928" duration="400"/>
   <frame tileid="1929" duration="400"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="400"/>
   <frame tileid="1930" duration="400"/>
   <frame tileid="1931" duration="400"/>
   <frame tileid="1932" duration="400"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="400"/>
   <frame tileid="1966" duration="400"/>
   <frame tileid="1967" duration="400"/>
   <frame tileid="1968" duration="400"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="400"/>
   <frame tileid="1969" duration="400"/>
   <frame tileid="1970" duration="400"/>
   <frame tileid="1971" duration="400"/>
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="400"/>
   <frame tileid="1972" duration="400"/>
   <frame tileid="1973" duration="400"/>
   <frame tileid="1974" duration="400"/>
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="575" duration="110"/>
   <frame tileid="1982" duration="110"/>
   <frame tileid="1983" duration="110"/>
   <frame tileid="1984" duration="110"/>
   <frame tileid="1985" duration="110"/>
   <frame tileid="1986" duration="110"/>
   <frame tileid="1987" duration="110"/>
   <frame tileid="1988" duration="110"/>
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="350"/>
   <frame tileid="1773" duration="350"/>
   <frame tileid="1774" duration="350"/>
   <frame tileid="1775" duration="350"/>
  </animation>
 </tile>
 <tile id="577">
  <animation>
   <frame tileid="577" duration="350"/>
   <frame tileid="1776" duration="350"/>
   <frame tileid="1777" duration="350"/>
   <frame tileid="1778" duration="350"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="350"/>
   <frame tileid="1779" duration="350"/>
   <frame tileid="1780" duration="350"/>
   <frame tileid="1781" duration="350"/>
  </animation>
 </tile>
 <tile id="586">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="589" duration="100"/>
   <frame tileid="1831" duration="100"/>
   <frame tileid="1832" duration="100"/>
   <frame tileid="1833" duration="100"/>
   <frame tileid="1834" duration="100"/>
   <frame tileid="1835" duration="100"/>
   <frame tileid="1836" duration="100"/>
   <frame tileid="1837" duration="100"/>
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="590" duration="100"/>
   <frame tileid="1838" duration="100"/>
   <frame tileid="1839" duration="100"/>
   <frame tileid="1840" duration="100"/>
   <frame tileid="1841" duration="100"/>
   <frame tileid="1842" duration="100"/>
   <frame tileid="1843" duration="100"/>
   <frame tileid="1844" duration="100"/>
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="400"/>
   <frame tileid="1933" duration="400"/>
   <frame tileid="1934" duration="400"/>
   <frame tileid="1935" duration="400"/>
  </animation>
 </tile>
 <tile id="593">
  <animation>
   <frame tileid="593" duration="400"/>
   <frame tileid="1936" duration="400"/>
   <frame tileid="1937" duration="400"/>
   <frame tileid="1938" duration="400"/>
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="400"/>
   <frame tileid="1939" duration="400"/>
   <frame tileid="1940" duration="400"/>
   <frame tileid="1941" duration="400"/>
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="400"/>
   <frame tileid="1942" duration="400"/>
   <frame tileid="1943" duration="400"/>
   <frame tileid="1944" duration="400"/>
  </animation>
 </tile>
 <tile id="596">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="621" duration="100"/>
   <frame tileid="1845" duration="100"/>
   <frame tileid="1846" duration="100"/>
   <frame tileid="1847" duration="100"/>
   <frame tileid="1848" duration="100"/>
   <frame tileid="1849" duration="100"/>
   <frame tileid="1850" duration="100"/>
   <frame tileid="1851" duration="100"/>
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="622" duration="100"/>
   <frame tileid="1852" duration="100"/>
   <frame tileid="1853" duration="100"/>
   <frame tileid="1854" duration="100"/>
   <frame tileid="1855" duration="100"/>
   <frame tileid="1856" duration="100"/>
   <frame tileid="1857" duration="100"/>
   <frame tileid="1858" duration="100"/>
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="624" duration="400"/>
   <frame tileid="1945" duration="400"/>
   <frame tileid="1946" duration="400"/>
   <frame tileid="1947" duration="400"/>
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="625" duration="400"/>
   <frame tileid="1948" duration="400"/>
   <frame tileid="1949" duration="400"/>
   <frame tileid="1950" duration="400"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="400"/>
   <frame tileid="1951" duration="400"/>
   <frame tileid="1952" duration="400"/>
   <frame tileid="1953" duration="400"/>
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="400"/>
   <frame tileid="1954" duration="400"/>
   <frame tileid="1955" duration="400"/>
   <frame tileid="1956" duration="400"/>
  </animation>
 </tile>
 <tile id="628">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="638" duration="1700"/>
   <frame tileid="1989" duration="1700"/>
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="639" duration="600"/>
   <frame tileid="1990" duration="600"/>
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="140"/>
   <frame tileid="1991" duration="140"/>
   <frame tileid="1992" duration="140"/>
   <frame tileid="1993" duration="140"/>
   <frame tileid="1994" duration="140"/>
   <frame tileid="1995" duration="140"/>
   <frame tileid="1996" duration="140"/>
   <frame tileid="1997" duration="140"/>
   <frame tileid="1998" duration="140"/>
   <frame tileid="1999" duration="140"/>
   <frame tileid="2000" duration="140"/>
   <frame tileid="2001" duration="140"/>
   <frame tileid="2002" duration="140"/>
   <frame tileid="2003" duration="140"/>
   <frame tileid="2004" duration="140"/>
   <frame tileid="2005" duration="140"/>
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="652" duration="100"/>
   <frame tileid="1859" duration="100"/>
   <frame tileid="1860" duration="100"/>
   <frame tileid="1861" duration="100"/>
   <frame tileid="1862" duration="100"/>
   <frame tileid="1863" duration="100"/>
   <frame tileid="1864" duration="100"/>
   <frame tileid="1865" duration="100"/>
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="653" duration="100"/>
   <frame tileid="1866" duration="100"/>
   <frame tileid="1867" duration="100"/>
   <frame tileid="1868" duration="100"/>
   <frame tileid="1869" duration="100"/>
   <frame tileid="1870" duration="100"/>
   <frame tileid="1871" duration="100"/>
   <frame tileid="1872" duration="100"/>
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="654" duration="100"/>
   <frame tileid="1873" duration="100"/>
   <frame tileid="1874" duration="100"/>
   <frame tileid="1875" duration="100"/>
   <frame tileid="1876" duration="100"/>
   <frame tileid="1877" duration="100"/>
   <frame tileid="1878" duration="100"/>
   <frame tileid="1879" duration="100"/>
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="655" duration="100"/>
   <frame tileid="1880" duration="100"/>
   <frame tileid="1881" duration="100"/>
   <frame tileid="1882" duration="100"/>
   <frame tileid="1883" duration="100"/>
   <frame tileid="1884" duration="100"/>
   <frame tileid="1885" duration="100"/>
   <frame tileid="1886" duration="100"/>
  </animation>
 </tile>
 <tile id="664">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="666" duration="450"/>
   <frame tileid="2006" duration="450"/>
  </animation>
 </tile>
 <tile id="667" probability="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="100"/>
   <frame tileid="1887" duration="100"/>
   <frame tileid="1888" duration="100"/>
   <frame tileid="1889" duration="100"/>
   <frame tileid="1890" duration="100"/>
   <frame tileid="1891" duration="100"/>
   <frame tileid="1892" duration="100"/>
   <frame tileid="1893" duration="100"/>
  </animation>
 </tile>
 <tile id="685">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="685" duration="100"/>
   <frame tileid="1894" duration="100"/>
   <frame tileid="1895" duration="100"/>
   <frame tileid="1896" duration="100"/>
   <frame tileid="1897" duration="100"/>
   <frame tileid="1898" duration="100"/>
   <frame tileid="1899" duration="100"/>
   <frame tileid="1900" duration="100"/>
  </animation>
 </tile>
 <tile id="686">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="686" duration="100"/>
   <frame tileid="1901" duration="100"/>
   <frame tileid="1902" duration="100"/>
   <frame tileid="1903" duration="100"/>
   <frame tileid="1904" duration="100"/>
   <frame tileid="1905" duration="100"/>
   <frame tileid="1906" duration="100"/>
   <frame tileid="1907" duration="100"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="100"/>
   <frame tileid="1908" duration="100"/>
   <frame tileid="1909" duration="100"/>
   <frame tileid="1910" duration="100"/>
   <frame tileid="1911" duration="100"/>
   <frame tileid="1912" duration="100"/>
   <frame tileid="1913" duration="100"/>
   <frame tileid="1914" duration="100"/>
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="260"/>
   <frame tileid="2007" duration="260"/>
   <frame tileid="2008" duration="260"/>
   <frame tileid="2009" duration="260"/>
   <frame tileid="2010" duration="260"/>
   <frame tileid="2011" duration="260"/>
   <frame tileid="2012" duration="260"/>
   <frame tileid="2013" duration="260"/>
  </animation>
 </tile>
 <tile id="706">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="706" duration="180"/>
   <frame tileid="2014" duration="180"/>
   <frame tileid="2015" duration="180"/>
   <frame tileid="2016" duration="180"/>
   <frame tileid="2017" duration="180"/>
   <frame tileid="2018" duration="180"/>
   <frame tileid="2019" duration="180"/>
   <frame tileid="2020" duration="180"/>
  </animation>
 </tile>
 <tile id="707">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="713" duration="180"/>
   <frame tileid="2021" duration="180"/>
   <frame tileid="2022" duration="180"/>
   <frame tileid="2023" duration="180"/>
   <frame tileid="2024" duration="180"/>
   <frame tileid="2025" duration="180"/>
   <frame tileid="2026" duration="180"/>
   <frame tileid="2027" duration="180"/>
  </animation>
 </tile>
 <tile id="714">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="714" duration="180"/>
   <frame tileid="2028" duration="180"/>
   <frame tileid="2029" duration="180"/>
   <frame tileid="2030" duration="180"/>
   <frame tileid="2031" duration="180"/>
   <frame tileid="2032" duration="180"/>
   <frame tileid="2033" duration="180"/>
   <frame tileid="2034" duration="180"/>
  </animation>
 </tile>
 <tile id="715">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="715" duration="180"/>
   <frame tileid="2035" duration="180"/>
   <frame tileid="2036" duration="180"/>
   <frame tileid="2037" duration="180"/>
   <frame tileid="2038" duration="180"/>
   <frame tileid="2039" duration="180"/>
   <frame tileid="2040" duration="180"/>
   <frame tileid="2041" duration="180"/>
  </animation>
 </tile>
 <tile id="716">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="716" duration="180"/>
   <frame tileid="2042" duration="180"/>
   <frame tileid="2043" duration="180"/>
   <frame tileid="2044" duration="180"/>
   <frame tileid="2045" duration="180"/>
   <frame tileid="2046" duration="180"/>
   <frame tileid="2047" duration="180"/>
   <frame tileid="2048" duration="180"/>
  </animation>
 </tile>
 <tile id="717">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="717" duration="180"/>
   <frame tileid="2049" duration="180"/>
   <frame tileid="2050" duration="180"/>
   <frame tileid="2051" duration="180"/>
   <frame tileid="2052" duration="180"/>
   <frame tileid="2053" duration="180"/>
   <frame tileid="2054" duration="180"/>
   <frame tileid="2055" duration="180"/>
  </animation>
 </tile>
 <tile id="718">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="736" duration="360"/>
   <frame tileid="2056" duration="360"/>
   <frame tileid="2057" duration="360"/>
   <frame tileid="2058" duration="360"/>
  </animation>
 </tile>
 <tile id="737">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="737" duration="360"/>
   <frame tileid="2059" duration="360"/>
   <frame tileid="2060" duration="360"/>
   <frame tileid="2061" duration="360"/>
  </animation>
 </tile>
 <tile id="738">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="738" duration="360"/>
   <frame tileid="2062" duration="360"/>
   <frame tileid="2063" duration="360"/>
   <frame tileid="2064" duration="360"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Sand" type="corner" tile="12">
   <wangcolor name="Sand" color="#f7e4ae" tile="12" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shallows" type="corner" tile="22">
   <wangcolor name="Shallows" color="#43bcd3" tile="22" probability="1"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Reef" type="corner" tile="136">
   <wangcolor name="Reef" color="#319bcc" tile="136" probability="1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="229" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="231" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shelf" type="corner" tile="146">
   <wangcolor name="Shelf" color="#2a7fbf" tile="146" probability="1"/>
   <wangtile tileid="138" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="144" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="173" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="203" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="207" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="209" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="239" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="240" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="241" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Grass" type="corner" tile="156">
   <wangcolor name="Grass" color="#77bf52" tile="156" probability="1"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="155" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="213" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="214" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="245" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="247" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="250" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="251" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Dark grass" type="corner" tile="264">
   <wangcolor name="Dark grass" color="#5fab4e" tile="264" probability="1"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="263" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="290" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="294" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="295" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="325" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="326" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="327" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="355" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="357" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="359" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="361" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Light grass" type="corner" tile="274">
   <wangcolor name="Light grass" color="#93d05b" tile="274" probability="1"/>
   <wangtile tileid="266" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="298" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="302" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="305" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="330" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="331" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="333" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="335" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="336" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="337" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="338" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="339" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="363" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="364" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="365" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="367" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="369" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Tall grass" type="corner" tile="58">
   <wangcolor name="Tall grass" color="#44924e" tile="58" probability="1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Path" type="corner" tile="396">
   <wangcolor name="Path" color="#dfba7a" tile="396" probability="1"/>
   <wangtile tileid="384" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="385" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="387" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="389" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="390" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="391" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="392" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="393" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="394" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="395" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="416" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="417" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="418" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="419" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="420" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="421" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="422" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="423" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="426" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="427" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="428" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="448" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="449" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="450" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="451" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="452" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="453" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="454" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="455" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="456" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="457" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="458" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="459" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="460" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="461" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="481" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="483" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="485" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="486" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="487" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="489" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="490" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="491" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="492" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="493" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Rock" type="corner" tile="310">
   <wangcolor name="Rock" color="#b8937f" tile="310" probability="1"/>
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="278" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="280" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="281" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="283" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="284" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="285" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="286" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="287" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="310" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="311" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="313" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="314" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="315" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="316" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="319" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="340" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="341" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="342" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="343" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="345" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="347" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="348" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="349" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="350" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="351" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="373" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="374" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="375" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="377" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="378" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="379" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="381" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="382" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="383" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Plateau" type="corner" tile="410">
   <wangcolor name="Plateau" color="#93d05b" tile="410" probability="1"/>
   <wangtile tileid="398" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="400" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="401" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="402" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="403" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="404" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="405" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="406" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="407" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="408" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="409" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="410" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="411" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="430" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="432" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="433" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="434" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="437" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="438" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="441" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="443" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="462" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="463" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="464" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="465" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="466" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="467" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="468" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="469" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="470" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="471" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="472" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="473" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="474" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="495" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="496" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="497" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="499" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="500" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="501" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="503" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="504" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="505" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="506" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="507" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
