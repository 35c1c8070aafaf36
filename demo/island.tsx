<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island" tilewidth="16" tileheight="16" tilecount="2272" columns="32">
 <image source="island.png" width="512" height="1136"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="8" duration="180"/>
   <frame tileid="12" duration="180"/>
   <frame tileid="16" duration="180"/>
   <frame tileid="20" duration="180"/>
   <frame tileid="24" duration="180"/>
   <frame tileid="28" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="17" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="29" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="6" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="30" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="7" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="15" duration="180"/>
   <frame tileid="19" duration="180"/>
   <frame tileid="23" duration="180"/>
   <frame tileid="27" duration="180"/>
   <frame tileid="31" duration="180"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="36" duration="180"/>
   <frame tileid="40" duration="180"/>
   <frame tileid="44" duration="180"/>
   <frame tileid="48" duration="180"/>
   <frame tileid="52" duration="180"/>
   <frame tileid="56" duration="180"/>
   <frame tileid="60" duration="180"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="33" duration="180"/>
   <frame tileid="37" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="53" duration="180"/>
   <frame tileid="57" duration="180"/>
   <frame tileid="61" duration="180"/>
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
   <frame tileid="39" duration="180"/>
   <frame tileid="43" duration="180"/>
   <frame tileid="47" duration="180"/>
   <frame tileid="51" duration="180"/>
   <frame tileid="55" duration="180"/>
   <frame tileid="59" duration="180"/>
   <frame tileid="63" duration="180"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="180"/>
   <frame tileid="68" duration="180"/>
   <frame tileid="72" duration="180"/>
   <frame tileid="76" duration="180"/>
   <frame tileid="80" duration="180"/>
   <frame tileid="84" duration="180"/>
   <frame tileid="88" duration="180"/>
   <frame tileid="92" duration="180"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="65" duration="180"/>
   <frame tileid="69" duration="180"/>
   <frame tileid="73" duration="180"/>
   <frame tileid="77" duration="180"/>
   <frame tileid="81" duration="180"/>
   <frame tileid="85" duration="180"/>
   <frame tileid="89" duration="180"/>
   <frame tileid="93" duration="180"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="180"/>
   <frame tileid="70" duration="180"/>
   <frame tileid="74" duration="180"/>
   <frame tileid="78" duration="180"/>
   <frame tileid="82" duration="180"/>
   <frame tileid="86" duration="180"/>
   <frame tileid="90" duration="180"/>
   <frame tileid="94" duration="180"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="67" duration="180"/>
   <frame tileid="71" duration="180"/>
   <frame tileid="75" duration="180"/>
   <frame tileid="79" duration="180"/>
   <frame tileid="83" duration="180"/>
   <frame tileid="87" duration="180"/>
   <frame tileid="91" duration="180"/>
   <frame tileid="95" duration="180"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="180"/>
   <frame tileid="101" duration="180"/>
   <frame tileid="105" duration="180"/>
   <frame tileid="109" duration="180"/>
   <frame tileid="113" duration="180"/>
   <frame tileid="117" duration="180"/>
   <frame tileid="121" duration="180"/>
   <frame tileid="125" duration="180"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="98" duration="180"/>
   <frame tileid="102" duration="180"/>
   <frame tileid="106" duration="180"/>
   <frame tileid="110" duration="180"/>
   <frame tileid="114" duration="180"/>
   <frame tileid="118" duration="180"/>
   <frame tileid="122" duration="180"/>
   <frame tileid="126" duration="180"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="99" duration="180"/>
   <frame tileid="103" duration="180"/>
   <frame tileid="107" duration="180"/>
   <frame tileid="111" duration="180"/>
   <frame tileid="115" duration="180"/>
   <frame tileid="119" duration="180"/>
   <frame tileid="123" duration="180"/>
   <frame tileid="127" duration="180"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="128" duration="180"/>
   <frame tileid="132" duration="180"/>
   <frame tileid="136" duration="180"/>
   <frame tileid="140" duration="180"/>
   <frame tileid="144" duration="180"/>
   <frame tileid="148" duration="180"/>
   <frame tileid="152" duration="180"/>
   <frame tileid="156" duration="180"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="129" duration="180"/>
   <frame tileid="133" duration="180"/>
   <frame tileid="137" duration="180"/>
   <frame tileid="141" duration="180"/>
   <frame tileid="145" duration="180"/>
   <frame tileid="149" duration="180"/>
   <frame tileid="153" duration="180"/>
   <frame tileid="157" duration="180"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="130" duration="180"/>
   <frame tileid="134" duration="180"/>
   <frame tileid="138" duration="180"/>
   <frame tileid="142" duration="180"/>
   <frame tileid="146" duration="180"/>
   <frame tileid="150" duration="180"/>
   <frame tileid="154" duration="180"/>
   <frame tileid="158" duration="180"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="131" duration="180"/>
   <frame tileid="135" duration="180"/>
   <frame tileid="139" duration="180"/>
   <frame tileid="143" duration="180"/>
   <frame tileid="147" duration="180"/>
   <frame tileid="151" duration="180"/>
   <frame tileid="155" duration="180"/>
   <frame tileid="159" duration="180"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="160" duration="180"/>
   <frame tileid="164" duration="180"/>
   <frame tileid="168" duration="180"/>
   <frame tileid="172" duration="180"/>
   <frame tileid="176" duration="180"/>
   <frame tileid="180" duration="180"/>
   <frame tileid="184" duration="180"/>
   <frame tileid="188" duration="180"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="161" duration="180"/>
   <frame tileid="165" duration="180"/>
   <frame tileid="169" duration="180"/>
   <frame tileid="173" duration="180"/>
   <frame tileid="177" duration="180"/>
   <frame tileid="181" duration="180"/>
   <frame tileid="185" duration="180"/>
   <frame tileid="189" duration="180"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="163" duration="180"/>
   <frame tileid="167" duration="180"/>
   <frame tileid="171" duration="180"/>
   <frame tileid="175" duration="180"/>
   <frame tileid="179" duration="180"/>
   <frame tileid="183" duration="180"/>
   <frame tileid="187" duration="180"/>
   <frame tileid="191" duration="180"/>
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="192" duration="180"/>
   <frame tileid="196" duration="180"/>
   <frame tileid="200" duration="180"/>
   <frame tileid="204" duration="180"/>
   <frame tileid="208" duration="180"/>
   <frame tileid="212" duration="180"/>
   <frame tileid="216" duration="180"/>
   <frame tileid="220" duration="180"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="193" duration="180"/>
   <frame tileid="197" duration="180"/>
   <frame tileid="201" duration="180"/>
   <frame tileid="205" duration="180"/>
   <frame tileid="209" duration="180"/>
   <frame tileid="213" duration="180"/>
   <frame tileid="217" duration="180"/>
   <frame tileid="221" duration="180"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="194" duration="180"/>
   <frame tileid="198" duration="180"/>
   <frame tileid="202" duration="180"/>
   <frame tileid="206" duration="180"/>
   <frame tileid="210" duration="180"/>
   <frame tileid="214" duration="180"/>
   <frame tileid="218" duration="180"/>
   <frame tileid="222" duration="180"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="195" duration="180"/>
   <frame tileid="199" duration="180"/>
   <frame tileid="203" duration="180"/>
   <frame tileid="207" duration="180"/>
   <frame tileid="211" duration="180"/>
   <frame tileid="215" duration="180"/>
   <frame tileid="219" duration="180"/>
   <frame tileid="223" duration="180"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="225" duration="180"/>
   <frame tileid="229" duration="180"/>
   <frame tileid="233" duration="180"/>
   <frame tileid="237" duration="180"/>
   <frame tileid="241" duration="180"/>
   <frame tileid="245" duration="180"/>
   <frame tileid="249" duration="180"/>
   <frame tileid="253" duration="180"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="180"/>
   <frame tileid="230" duration="180"/>
   <frame tileid="234" duration="180"/>
   <frame tileid="238" duration="180"/>
   <frame tileid="242" duration="180"/>
   <frame tileid="246" duration="180"/>
   <frame tileid="250" duration="180"/>
   <frame tileid="254" duration="180"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="227" duration="180"/>
   <frame tileid="231" duration="180"/>
   <frame tileid="235" duration="180"/>
   <frame tileid="239" duration="180"/>
   <frame tileid="243" duration="180"/>
   <frame tileid="247" duration="180"/>
   <frame tileid="251" duration="180"/>
   <frame tileid="255" duration="180"/>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="256" duration="180"/>
   <frame tileid="260" duration="180"/>
   <frame tileid="264" duration="180"/>
   <frame tileid="268" duration="180"/>
   <frame tileid="272" duration="180"/>
   <frame tileid="276" duration="180"/>
   <frame tileid="280" duration="180"/>
   <frame tileid="284" duration="180"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="257" duration="180"/>
   <frame tileid="261" duration="180"/>
   <frame tileid="265" duration="180"/>
   <frame tileid="269" duration="180"/>
   <frame tileid="273" duration="180"/>
   <frame tileid="277" duration="180"/>
   <frame tileid="281" duration="180"/>
   <frame tileid="285" duration="180"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="258" duration="180"/>
   <frame tileid="262" duration="180"/>
   <frame tileid="266" duration="180"/>
   <frame tileid="270" duration="180"/>
   <frame tileid="274" duration="180"/>
   <frame tileid="278" duration="180"/>
   <frame tileid="282" duration="180"/>
   <frame tileid="286" duration="180"/>
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="259" duration="180"/>
   <frame tileid="263" duration="180"/>
   <frame tileid="267" duration="180"/>
   <frame tileid="271" duration="180"/>
   <frame tileid="275" duration="180"/>
   <frame tileid="279" duration="180"/>
   <frame tileid="283" duration="180"/>
   <frame tileid="287" duration="180"/>
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="288" duration="180"/>
   <frame tileid="292" duration="180"/>
   <frame tileid="296" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="304" duration="180"/>
   <frame tileid="308" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="316" duration="180"/>
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="289" duration="180"/>
   <frame tileid="293" duration="180"/>
   <frame tileid="297" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="305" duration="180"/>
   <frame tileid="309" duration="180"/>
   <frame tileid="313" duration="180"/>
   <frame tileid="317" duration="180"/>
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="291" duration="180"/>
   <frame tileid="295" duration="180"/>
   <frame tileid="299" duration="180"/>
   <frame tileid="303" duration="180"/>
   <frame tileid="307" duration="180"/>
   <frame tileid="311" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="319" duration="180"/>
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="320" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="328" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="336" duration="180"/>
   <frame tileid="340" duration="180"/>
   <frame tileid="344" duration="180"/>
   <frame tileid="348" duration="180"/>
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="321" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="329" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="337" duration="180"/>
   <frame tileid="341" duration="180"/>
   <frame tileid="345" duration="180"/>
   <frame tileid="349" duration="180"/>
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="322" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="330" duration="180"/>
   <frame tileid="334" duration="180"/>
   <frame tileid="338" duration="180"/>
   <frame tileid="342" duration="180"/>
   <frame tileid="346" duration="180"/>
   <frame tileid="350" duration="180"/>
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="323" duration="180"/>
   <frame tileid="327" duration="180"/>
   <frame tileid="331" duration="180"/>
   <frame tileid="335" duration="180"/>
   <frame tileid="339" duration="180"/>
   <frame tileid="343" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="351" duration="180"/>
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="353" duration="180"/>
   <frame tileid="357" duration="180"/>
   <frame tileid="361" duration="180"/>
   <frame tileid="365" duration="180"/>
   <frame tileid="369" duration="180"/>
   <frame tileid="373" duration="180"/>
   <frame tileid="377" duration="180"/>
   <frame tileid="381" duration="180"/>
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="354" duration="180"/>
   <frame tileid="358" duration="180"/>
   <frame tileid="362" duration="180"/>
   <frame tileid="366" duration="180"/>
   <frame tileid="370" duration="180"/>
   <frame tileid="374" duration="180"/>
   <frame tileid="378" duration="180"/>
   <frame tileid="382" duration="180"/>
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="355" duration="180"/>
   <frame tileid="359" duration="180"/>
   <frame tileid="363" duration="180"/>
   <frame tileid="367" duration="180"/>
   <frame tileid="371" duration="180"/>
   <frame tileid="375" duration="180"/>
   <frame tileid="379" duration="180"/>
   <frame tileid="383" duration="180"/>
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="392" duration="180"/>
   <frame tileid="396" duration="180"/>
   <frame tileid="400" duration="180"/>
   <frame tileid="404" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="412" duration="180"/>
   <frame tileid="416" duration="180"/>
   <frame tileid="420" duration="180"/>
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="393" duration="180"/>
   <frame tileid="397" duration="180"/>
   <frame tileid="401" duration="180"/>
   <frame tileid="405" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="417" duration="180"/>
   <frame tileid="421" duration="180"/>
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="394" duration="180"/>
   <frame tileid="398" duration="180"/>
   <frame tileid="402" duration="180"/>
   <frame tileid="406" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="414" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="422" duration="180"/>
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="395" duration="180"/>
   <frame tileid="399" duration="180"/>
   <frame tileid="403" duration="180"/>
   <frame tileid="407" duration="180"/>
   <frame tileid="411" duration="180"/>
   <frame tileid="415" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="423" duration="180"/>
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="424" duration="180"/>
   <frame tileid="428" duration="180"/>
   <frame tileid="432" duration="180"/>
   <frame tileid="436" duration="180"/>
   <frame tileid="440" duration="180"/>
   <frame tileid="444" duration="180"/>
   <frame tileid="448" duration="180"/>
   <frame tileid="452" duration="180"/>
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="425" duration="180"/>
   <frame tileid="429" duration="180"/>
   <frame tileid="433" duration="180"/>
   <frame tileid="437" duration="180"/>
   <frame tileid="441" duration="180"/>
   <frame tileid="445" duration="180"/>
   <frame tileid="449" duration="180"/>
   <frame tileid="453" duration="180"/>
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="427" duration="180"/>
   <frame tileid="431" duration="180"/>
   <frame tileid="435" duration="180"/>
   <frame tileid="439" duration="180"/>
   <frame tileid="443" duration="180"/>
   <frame tileid="447" duration="180"/>
   <frame tileid="451" duration="180"/>
   <frame tileid="455" duration="180"/>
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="456" duration="180"/>
   <frame tileid="460" duration="180"/>
   <frame tileid="464" duration="180"/>
   <frame tileid="468" duration="180"/>
   <frame tileid="472" duration="180"/>
   <frame tileid="476" duration="180"/>
   <frame tileid="480" duration="180"/>
   <frame tileid="484" duration="180"/>
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="457" duration="180"/>
   <frame tileid="461" duration="180"/>
   <frame tileid="465" duration="180"/>
   <frame tileid="469" duration="180"/>
   <frame tileid="473" duration="180"/>
   <frame tileid="477" duration="180"/>
   <frame tileid="481" duration="180"/>
   <frame tileid="485" duration="180"/>
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="458" duration="180"/>
   <frame tileid="462" duration="180"/>
   <frame tileid="466" duration="180"/>
   <frame tileid="470" duration="180"/>
   <frame tileid="474" duration="180"/>
   <frame tileid="478" duration="180"/>
   <frame tileid="482" duration="180"/>
   <frame tileid="486" duration="180"/>
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="459" duration="180"/>
   <frame tileid="463" duration="180"/>
   <frame tileid="467" duration="180"/>
   <frame tileid="471" duration="180"/>
   <frame tileid="475" duration="180"/>
   <frame tileid="479" duration="180"/>
   <frame tileid="483" duration="180"/>
   <frame tileid="487" duration="180"/>
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="489" duration="180"/>
   <frame tileid="493" duration="180"/>
   <frame tileid="497" duration="180"/>
   <frame tileid="501" duration="180"/>
   <frame tileid="505" duration="180"/>
   <frame tileid="509" duration="180"/>
   <frame tileid="513" duration="180"/>
   <frame tileid="517" duration="180"/>
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="490" duration="180"/>
   <frame tileid="494" duration="180"/>
   <frame tileid="498" duration="180"/>
   <frame tileid="502" duration="180"/>
   <frame tileid="506" duration="180"/>
   <frame tileid="510" duration="180"/>
   <frame tileid="514" duration="180"/>
   <frame tileid="518" duration="180"/>
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="491" duration="180"/>
   <frame tileid="495" duration="180"/>
   <frame tileid="499" duration="180"/>
   <frame tileid="503" duration="180"/>
   <frame tileid="507" duration="180"/>
   <frame tileid="511" duration="180"/>
   <frame tileid="515" duration="180"/>
   <frame tileid="519" duration="180"/>
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="520" duration="180"/>
   <frame tileid="524" duration="180"/>
   <frame tileid="528" duration="180"/>
   <frame tileid="532" duration="180"/>
   <frame tileid="536" duration="180"/>
   <frame tileid="540" duration="180"/>
   <frame tileid="544" duration="180"/>
   <frame tileid="548" duration="180"/>
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="521" duration="180"/>
   <frame tileid="525" duration="180"/>
   <frame tileid="529" duration="180"/>
   <frame tileid="533" duration="180"/>
   <frame tileid="537" duration="180"/>
   <frame tileid="541" duration="180"/>
   <frame tileid="545" duration="180"/>
   <frame tileid="549" duration="180"/>
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="522" duration="180"/>
   <frame tileid="526" duration="180"/>
   <frame tileid="530" duration="180"/>
   <frame tileid="534" duration="180"/>
   <frame tileid="538" duration="180"/>
   <frame tileid="542" duration="180"/>
   <frame tileid="546" duration="180"/>
   <frame tileid="550" duration="180"/>
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="523" duration="180"/>
   <frame tileid="527" duration="180"/>
   <frame tileid="531" duration="180"/>
   <frame tileid="535" duration="180"/>
   <frame tileid="539" duration="180"/>
   <frame tileid="543" duration="180"/>
   <frame tileid="547" duration="180"/>
   <frame tileid="551" duration="180"/>
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="552" duration="180"/>
   <frame tileid="556" duration="180"/>
   <frame tileid="560" duration="180"/>
   <frame tileid="564" duration="180"/>
   <frame tileid="568" duration="180"/>
   <frame tileid="572" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="580" duration="180"/>
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="553" duration="180"/>
   <frame tileid="557" duration="180"/>
   <frame tileid="561" duration="180"/>
   <frame tileid="565" duration="180"/>
   <frame tileid="569" duration="180"/>
   <frame tileid="573" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="581" duration="180"/>
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="555" duration="180"/>
   <frame tileid="559" duration="180"/>
   <frame tileid="563" duration="180"/>
   <frame tileid="567" duration="180"/>
   <frame tileid="571" duration="180"/>
   <frame tileid="575" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="583" duration="180"/>
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="584" duration="180"/>
   <frame tileid="588" duration="180"/>
   <frame tileid="592" duration="180"/>
   <frame tileid="596" duration="180"/>
   <frame tileid="600" duration="180"/>
   <frame tileid="604" duration="180"/>
   <frame tileid="608" duration="180"/>
   <frame tileid="612" duration="180"/>
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="585" duration="180"/>
   <frame tileid="589" duration="180"/>
   <frame tileid="593" duration="180"/>
   <frame tileid="597" duration="180"/>
   <frame tileid="601" duration="180"/>
   <frame tileid="605" duration="180"/>
   <frame tileid="609" duration="180"/>
   <frame tileid="613" duration="180"/>
  </animation>
 </tile>
 <tile id="586">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="586" duration="180"/>
   <frame tileid="590" duration="180"/>
   <frame tileid="594" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="602" duration="180"/>
   <frame tileid="606" duration="180"/>
   <frame tileid="610" duration="180"/>
   <frame tileid="614" duration="180"/>
  </animation>
 </tile>
 <tile id="587">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="587" duration="180"/>
   <frame tileid="591" duration="180"/>
   <frame tileid="595" duration="180"/>
   <frame tileid="599" duration="180"/>
   <frame tileid="603" duration="180"/>
   <frame tileid="607" duration="180"/>
   <frame tileid="611" duration="180"/>
   <frame tileid="615" duration="180"/>
  </animation>
 </tile>
 <tile id="617">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="617" duration="180"/>
   <frame tileid="621" duration="180"/>
   <frame tileid="625" duration="180"/>
   <frame tileid="629" duration="180"/>
   <frame tileid="633" duration="180"/>
   <frame tileid="637" duration="180"/>
   <frame tileid="641" duration="180"/>
   <frame tileid="645" duration="180"/>
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="618" duration="180"/>
   <frame tileid="622" duration="180"/>
   <frame tileid="626" duration="180"/>
   <frame tileid="630" duration="180"/>
   <frame tileid="634" duration="180"/>
   <frame tileid="638" duration="180"/>
   <frame tileid="642" duration="180"/>
   <frame tileid="646" duration="180"/>
  </animation>
 </tile>
 <tile id="619">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="619" duration="180"/>
   <frame tileid="623" duration="180"/>
   <frame tileid="627" duration="180"/>
   <frame tileid="631" duration="180"/>
   <frame tileid="635" duration="180"/>
   <frame tileid="639" duration="180"/>
   <frame tileid="643" duration="180"/>
   <frame tileid="647" duration="180"/>
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="680" duration="180"/>
   <frame tileid="681" duration="180"/>
   <frame tileid="682" duration="180"/>
   <frame tileid="683" duration="180"/>
   <frame tileid="684" duration="180"/>
   <frame tileid="685" duration="180"/>
   <frame tileid="686" duration="180"/>
   <frame tileid="687" duration="180"/>
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="688" duration="180"/>
   <frame tileid="689" duration="180"/>
   <frame tileid="690" duration="180"/>
   <frame tileid="691" duration="180"/>
   <frame tileid="692" duration="180"/>
   <frame tileid="693" duration="180"/>
   <frame tileid="694" duration="180"/>
   <frame tileid="695" duration="180"/>
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="696" duration="180"/>
   <frame tileid="697" duration="180"/>
   <frame tileid="698" duration="180"/>
   <frame tileid="699" duration="180"/>
   <frame tileid="700" duration="180"/>
   <frame tileid="701" duration="180"/>
   <frame tileid="702" duration="180"/>
   <frame tileid="703" duration="180"/>
  </animation>
 </tile>
 <tile id="704">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="704" duration="180"/>
   <frame tileid="705" duration="180"/>
   <frame tileid="706" duration="180"/>
   <frame tileid="707" duration="180"/>
   <frame tileid="708" duration="180"/>
   <frame tileid="709" duration="180"/>
   <frame tileid="710" duration="180"/>
   <frame tileid="711" duration="180"/>
  </animation>
 </tile>
 <tile id="712">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="712" duration="180"/>
   <frame tileid="713" duration="180"/>
   <frame tileid="714" duration="180"/>
   <frame tileid="715" duration="180"/>
   <frame tileid="716" duration="180"/>
   <frame tileid="717" duration="180"/>
   <frame tileid="718" duration="180"/>
   <frame tileid="719" duration="180"/>
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="720" duration="180"/>
   <frame tileid="721" duration="180"/>
   <frame tileid="722" duration="180"/>
   <frame tileid="723" duration="180"/>
   <frame tileid="724" duration="180"/>
   <frame tileid="725" duration="180"/>
   <frame tileid="726" duration="180"/>
   <frame tileid="727" duration="180"/>
  </animation>
 </tile>
 <tile id="728">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="728" duration="180"/>
   <frame tileid="732" duration="180"/>
   <frame tileid="736" duration="180"/>
   <frame tileid="740" duration="180"/>
   <frame tileid="744" duration="180"/>
   <frame tileid="748" duration="180"/>
   <frame tileid="752" duration="180"/>
   <frame tileid="756" duration="180"/>
  </animation>
 </tile>
 <tile id="729">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="729" duration="180"/>
   <frame tileid="733" duration="180"/>
   <frame tileid="737" duration="180"/>
   <frame tileid="741" duration="180"/>
   <frame tileid="745" duration="180"/>
   <frame tileid="749" duration="180"/>
   <frame tileid="753" duration="180"/>
   <frame tileid="757" duration="180"/>
  </animation>
 </tile>
 <tile id="730">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="730" duration="180"/>
   <frame tileid="734" duration="180"/>
   <frame tileid="738" duration="180"/>
   <frame tileid="742" duration="180"/>
   <frame tileid="746" duration="180"/>
   <frame tileid="750" duration="180"/>
   <frame tileid="754" duration="180"/>
   <frame tileid="758" duration="180"/>
  </animation>
 </tile>
 <tile id="731">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="731" duration="180"/>
   <frame tileid="735" duration="180"/>
   <frame tileid="739" duration="180"/>
   <frame tileid="743" duration="180"/>
   <frame tileid="747" duration="180"/>
   <frame tileid="751" duration="180"/>
   <frame tileid="755" duration="180"/>
   <frame tileid="759" duration="180"/>
  </animation>
 </tile>
 <tile id="760">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="760" duration="180"/>
   <frame tileid="764" duration="180"/>
   <frame tileid="768" duration="180"/>
   <frame tileid="772" duration="180"/>
   <frame tileid="776" duration="180"/>
   <frame tileid="780" duration="180"/>
   <frame tileid="784" duration="180"/>
   <frame tileid="788" duration="180"/>
  </animation>
 </tile>
 <tile id="761">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="761" duration="180"/>
   <frame tileid="765" duration="180"/>
   <frame tileid="769" duration="180"/>
   <frame tileid="773" duration="180"/>
   <frame tileid="777" duration="180"/>
   <frame tileid="781" duration="180"/>
   <frame tileid="785" duration="180"/>
   <frame tileid="789" duration="180"/>
  </animation>
 </tile>
 <tile id="762">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="763" duration="180"/>
   <frame tileid="767" duration="180"/>
   <frame tileid="771" duration="180"/>
   <frame tileid="775" duration="180"/>
   <frame tileid="779" duration="180"/>
   <frame tileid="783" duration="180"/>
   <frame tileid="787" duration="180"/>
   <frame tileid="791" duration="180"/>
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="792" duration="180"/>
   <frame tileid="796" duration="180"/>
   <frame tileid="800" duration="180"/>
   <frame tileid="804" duration="180"/>
   <frame tileid="808" duration="180"/>
   <frame tileid="812" duration="180"/>
   <frame tileid="816" duration="180"/>
   <frame tileid="820" duration="180"/>
  </animation>
 </tile>
 <tile id="793">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="793" duration="180"/>
   <frame tileid="797" duration="180"/>
   <frame tileid="801" duration="180"/>
   <frame tileid="805" duration="180"/>
   <frame tileid="809" duration="180"/>
   <frame tileid="813" duration="180"/>
   <frame tileid="817" duration="180"/>
   <frame tileid="821" duration="180"/>
  </animation>
 </tile>
 <tile id="794">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="794" duration="180"/>
   <frame tileid="798" duration="180"/>
   <frame tileid="802" duration="180"/>
   <frame tileid="806" duration="180"/>
   <frame tileid="810" duration="180"/>
   <frame tileid="814" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="822" duration="180"/>
  </animation>
 </tile>
 <tile id="795">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="795" duration="180"/>
   <frame tileid="799" duration="180"/>
   <frame tileid="803" duration="180"/>
   <frame tileid="807" duration="180"/>
   <frame tileid="811" duration="180"/>
   <frame tileid="815" duration="180"/>
   <frame tileid="819" duration="180"/>
   <frame tileid="823" duration="180"/>
  </animation>
 </tile>
 <tile id="825">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="825" duration="180"/>
   <frame tileid="829" duration="180"/>
   <frame tileid="833" duration="180"/>
   <frame tileid="837" duration="180"/>
   <frame tileid="841" duration="180"/>
   <frame tileid="845" duration="180"/>
   <frame tileid="849" duration="180"/>
   <frame tileid="853" duration="180"/>
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="826" duration="180"/>
   <frame tileid="830" duration="180"/>
   <frame tileid="834" duration="180"/>
   <frame tileid="838" duration="180"/>
   <frame tileid="842" duration="180"/>
   <frame tileid="846" duration="180"/>
   <frame tileid="850" duration="180"/>
   <frame tileid="854" duration="180"/>
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="827" duration="180"/>
   <frame tileid="831" duration="180"/>
   <frame tileid="835" duration="180"/>
   <frame tileid="839" duration="180"/>
   <frame tileid="843" duration="180"/>
   <frame tileid="847" duration="180"/>
   <frame tileid="851" duration="180"/>
   <frame tileid="855" duration="180"/>
  </animation>
 </tile>
 <tile id="856">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="856" duration="180"/>
   <frame tileid="860" duration="180"/>
   <frame tileid="864" duration="180"/>
   <frame tileid="868" duration="180"/>
   <frame tileid="872" duration="180"/>
   <frame tileid="876" duration="180"/>
   <frame tileid="880" duration="180"/>
   <frame tileid="884" duration="180"/>
  </animation>
 </tile>
 <tile id="857">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="857" duration="180"/>
   <frame tileid="861" duration="180"/>
   <frame tileid="865" duration="180"/>
   <frame tileid="869" duration="180"/>
   <frame tileid="873" duration="180"/>
   <frame tileid="877" duration="180"/>
   <frame tileid="881" duration="180"/>
   <frame tileid="885" duration="180"/>
  </animation>
 </tile>
 <tile id="858">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="858" duration="180"/>
   <frame tileid="862" duration="180"/>
   <frame tileid="866" duration="180"/>
   <frame tileid="870" duration="180"/>
   <frame tileid="874" duration="180"/>
   <frame tileid="878" duration="180"/>
   <frame tileid="882" duration="180"/>
   <frame tileid="886" duration="180"/>
  </animation>
 </tile>
 <tile id="859">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="859" duration="180"/>
   <frame tileid="863" duration="180"/>
   <frame tileid="867" duration="180"/>
   <frame tileid="871" duration="180"/>
   <frame tileid="875" duration="180"/>
   <frame tileid="879" duration="180"/>
   <frame tileid="883" duration="180"/>
   <frame tileid="887" duration="180"/>
  </animation>
 </tile>
 <tile id="888">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="888" duration="180"/>
   <frame tileid="892" duration="180"/>
   <frame tileid="896" duration="180"/>
   <frame tileid="900" duration="180"/>
   <frame tileid="904" duration="180"/>
   <frame tileid="908" duration="180"/>
   <frame tileid="912" duration="180"/>
   <frame tileid="916" duration="180"/>
  </animation>
 </tile>
 <tile id="889">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="889" duration="180"/>
   <frame tileid="893" duration="180"/>
   <frame tileid="897" duration="180"/>
   <frame tileid="901" duration="180"/>
   <frame tileid="905" duration="180"/>
   <frame tileid="909" duration="180"/>
   <frame tileid="913" duration="180"/>
   <frame tileid="917" duration="180"/>
  </animation>
 </tile>
 <tile id="890">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="891" duration="180"/>
   <frame tileid="895" duration="180"/>
   <frame tileid="899" duration="180"/>
   <frame tileid="903" duration="180"/>
   <frame tileid="907" duration="180"/>
   <frame tileid="911" duration="180"/>
   <frame tileid="915" duration="180"/>
   <frame tileid="919" duration="180"/>
  </animation>
 </tile>
 <tile id="920">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="920" duration="180"/>
   <frame tileid="924" duration="180"/>
   <frame tileid="928" duration="180"/>
   <frame tileid="932" duration="180"/>
   <frame tileid="936" duration="180"/>
   <frame tileid="940" duration="180"/>
   <frame tileid="944" duration="180"/>
   <frame tileid="948" duration="180"/>
  </animation>
 </tile>
 <tile id="921">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="921" duration="180"/>
   <frame tileid="925" duration="180"/>
   <frame tileid="929" duration="180"/>
   <frame tileid="933" duration="180"/>
   <frame tileid="937" duration="180"/>
   <frame tileid="941" duration="180"/>
   <frame tileid="945" duration="180"/>
   <frame tileid="949" duration="180"/>
  </animation>
 </tile>
 <tile id="922">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="922" duration="180"/>
   <frame tileid="926" duration="180"/>
   <frame tileid="930" duration="180"/>
   <frame tileid="934" duration="180"/>
   <frame tileid="938" duration="180"/>
   <frame tileid="942" duration="180"/>
   <frame tileid="946" duration="180"/>
   <frame tileid="950" duration="180"/>
  </animation>
 </tile>
 <tile id="923">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="923" duration="180"/>
   <frame tileid="927" duration="180"/>
   <frame tileid="931" duration="180"/>
   <frame tileid="935" duration="180"/>
   <frame tileid="939" duration="180"/>
   <frame tileid="943" duration="180"/>
   <frame tileid="947" duration="180"/>
   <frame tileid="951" duration="180"/>
  </animation>
 </tile>
 <tile id="953">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="953" duration="180"/>
   <frame tileid="957" duration="180"/>
   <frame tileid="961" duration="180"/>
   <frame tileid="965" duration="180"/>
   <frame tileid="969" duration="180"/>
   <frame tileid="973" duration="180"/>
   <frame tileid="977" duration="180"/>
   <frame tileid="981" duration="180"/>
  </animation>
 </tile>
 <tile id="954">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="954" duration="180"/>
   <frame tileid="958" duration="180"/>
   <frame tileid="962" duration="180"/>
   <frame tileid="966" duration="180"/>
   <frame tileid="970" duration="180"/>
   <frame tileid="974" duration="180"/>
   <frame tileid="978" duration="180"/>
   <frame tileid="982" duration="180"/>
  </animation>
 </tile>
 <tile id="955">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="955" duration="180"/>
   <frame tileid="959" duration="180"/>
   <frame tileid="963" duration="180"/>
   <frame tileid="967" duration="180"/>
   <frame tileid="971" duration="180"/>
   <frame tileid="975" duration="180"/>
   <frame tileid="979" duration="180"/>
   <frame tileid="983" duration="180"/>
  </animation>
 </tile>
 <tile id="984">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1016" duration="180"/>
   <frame tileid="1017" duration="180"/>
   <frame tileid="1018" duration="180"/>
   <frame tileid="1019" duration="180"/>
   <frame tileid="1020" duration="180"/>
   <frame tileid="1021" duration="180"/>
   <frame tileid="1022" duration="180"/>
   <frame tileid="1023" duration="180"/>
  </animation>
 </tile>
 <tile id="1024">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1024" duration="180"/>
   <frame tileid="1025" duration="180"/>
   <frame tileid="1026" duration="180"/>
   <frame tileid="1027" duration="180"/>
   <frame tileid="1028" duration="180"/>
   <frame tileid="1029" duration="180"/>
   <frame tileid="1030" duration="180"/>
   <frame tileid="1031" duration="180"/>
  </animation>
 </tile>
 <tile id="1032">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1032" duration="180"/>
   <frame tileid="1033" duration="180"/>
   <frame tileid="1034" duration="180"/>
   <frame tileid="1035" duration="180"/>
   <frame tileid="1036" duration="180"/>
   <frame tileid="1037" duration="180"/>
   <frame tileid="1038" duration="180"/>
   <frame tileid="1039" duration="180"/>
  </animation>
 </tile>
 <tile id="1040">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1040" duration="180"/>
   <frame tileid="1041" duration="180"/>
   <frame tileid="1042" duration="180"/>
   <frame tileid="1043" duration="180"/>
   <frame tileid="1044" duration="180"/>
   <frame tileid="1045" duration="180"/>
   <frame tileid="1046" duration="180"/>
   <frame tileid="1047" duration="180"/>
  </animation>
 </tile>
 <tile id="1048">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1048" duration="180"/>
   <frame tileid="1049" duration="180"/>
   <frame tileid="1050" duration="180"/>
   <frame tileid="1051" duration="180"/>
   <frame tileid="1052" duration="180"/>
   <frame tileid="1053" duration="180"/>
   <frame tileid="1054" duration="180"/>
   <frame tileid="1055" duration="180"/>
  </animation>
 </tile>
 <tile id="1056">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1056" duration="180"/>
   <frame tileid="1057" duration="180"/>
   <frame tileid="1058" duration="180"/>
   <frame tileid="1059" duration="180"/>
   <frame tileid="1060" duration="180"/>
   <frame tileid="1061" duration="180"/>
   <frame tileid="1062" duration="180"/>
   <frame tileid="1063" duration="180"/>
  </animation>
 </tile>
 <tile id="1064">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1064" duration="180"/>
   <frame tileid="1068" duration="180"/>
   <frame tileid="1072" duration="180"/>
   <frame tileid="1076" duration="180"/>
   <frame tileid="1080" duration="180"/>
   <frame tileid="1084" duration="180"/>
   <frame tileid="1088" duration="180"/>
   <frame tileid="1092" duration="180"/>
  </animation>
 </tile>
 <tile id="1065">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1065" duration="180"/>
   <frame tileid="1069" duration="180"/>
   <frame tileid="1073" duration="180"/>
   <frame tileid="1077" duration="180"/>
   <frame tileid="1081" duration="180"/>
   <frame tileid="1085" duration="180"/>
   <frame tileid="1089" duration="180"/>
   <frame tileid="1093" duration="180"/>
  </animation>
 </tile>
 <tile id="1066">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1066" duration="180"/>
   <frame tileid="1070" duration="180"/>
   <frame tileid="1074" duration="180"/>
   <frame tileid="1078" duration="180"/>
   <frame tileid="1082" duration="180"/>
   <frame tileid="1086" duration="180"/>
   <frame tileid="1090" duration="180"/>
   <frame tileid="1094" duration="180"/>
  </animation>
 </tile>
 <tile id="1067">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1067" duration="180"/>
   <frame tileid="1071" duration="180"/>
   <frame tileid="1075" duration="180"/>
   <frame tileid="1079" duration="180"/>
   <frame tileid="1083" duration="180"/>
   <frame tileid="1087" duration="180"/>
   <frame tileid="1091" duration="180"/>
   <frame tileid="1095" duration="180"/>
  </animation>
 </tile>
 <tile id="1096">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1096" duration="180"/>
   <frame tileid="1100" duration="180"/>
   <frame tileid="1104" duration="180"/>
   <frame tileid="1108" duration="180"/>
   <frame tileid="1112" duration="180"/>
   <frame tileid="1116" duration="180"/>
   <frame tileid="1120" duration="180"/>
   <frame tileid="1124" duration="180"/>
  </animation>
 </tile>
 <tile id="1097">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1097" duration="180"/>
   <frame tileid="1101" duration="180"/>
   <frame tileid="1105" duration="180"/>
   <frame tileid="1109" duration="180"/>
   <frame tileid="1113" duration="180"/>
   <frame tileid="1117" duration="180"/>
   <frame tileid="1121" duration="180"/>
   <frame tileid="1125" duration="180"/>
  </animation>
 </tile>
 <tile id="1098">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1099" duration="180"/>
   <frame tileid="1103" duration="180"/>
   <frame tileid="1107" duration="180"/>
   <frame tileid="1111" duration="180"/>
   <frame tileid="1115" duration="180"/>
   <frame tileid="1119" duration="180"/>
   <frame tileid="1123" duration="180"/>
   <frame tileid="1127" duration="180"/>
  </animation>
 </tile>
 <tile id="1128">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1128" duration="180"/>
   <frame tileid="1132" duration="180"/>
   <frame tileid="1136" duration="180"/>
   <frame tileid="1140" duration="180"/>
   <frame tileid="1144" duration="180"/>
   <frame tileid="1148" duration="180"/>
   <frame tileid="1152" duration="180"/>
   <frame tileid="1156" duration="180"/>
  </animation>
 </tile>
 <tile id="1129">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1129" duration="180"/>
   <frame tileid="1133" duration="180"/>
   <frame tileid="1137" duration="180"/>
   <frame tileid="1141" duration="180"/>
   <frame tileid="1145" duration="180"/>
   <frame tileid="1149" duration="180"/>
   <frame tileid="1153" duration="180"/>
   <frame tileid="1157" duration="180"/>
  </animation>
 </tile>
 <tile id="1130">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1130" duration="180"/>
   <frame tileid="1134" duration="180"/>
   <frame tileid="1138" duration="180"/>
   <frame tileid="1142" duration="180"/>
   <frame tileid="1146" duration="180"/>
   <frame tileid="1150" duration="180"/>
   <frame tileid="1154" duration="180"/>
   <frame tileid="1158" duration="180"/>
  </animation>
 </tile>
 <tile id="1131">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1131" duration="180"/>
   <frame tileid="1135" duration="180"/>
   <frame tileid="1139" duration="180"/>
   <frame tileid="1143" duration="180"/>
   <frame tileid="1147" duration="180"/>
   <frame tileid="1151" duration="180"/>
   <frame tileid="1155" duration="180"/>
   <frame tileid="1159" duration="180"/>
  </animation>
 </tile>
 <tile id="1161">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1161" duration="180"/>
   <frame tileid="1165" duration="180"/>
   <frame tileid="1169" duration="180"/>
   <frame tileid="1173" duration="180"/>
   <frame tileid="1177" duration="180"/>
   <frame tileid="1181" duration="180"/>
   <frame tileid="1185" duration="180"/>
   <frame tileid="1189" duration="180"/>
  </animation>
 </tile>
 <tile id="1162">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1162" duration="180"/>
   <frame tileid="1166" duration="180"/>
   <frame tileid="1170" duration="180"/>
   <frame tileid="1174" duration="180"/>
   <frame tileid="1178" duration="180"/>
   <frame tileid="1182" duration="180"/>
   <frame tileid="1186" duration="180"/>
   <frame tileid="1190" duration="180"/>
  </animation>
 </tile>
 <tile id="1163">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1163" duration="180"/>
   <frame tileid="1167" duration="180"/>
   <frame tileid="1171" duration="180"/>
   <frame tileid="1175" duration="180"/>
   <frame tileid="1179" duration="180"/>
   <frame tileid="1183" duration="180"/>
   <frame tileid="1187" duration="180"/>
   <frame tileid="1191" duration="180"/>
  </animation>
 </tile>
 <tile id="1192">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1192" duration="180"/>
   <frame tileid="1196" duration="180"/>
   <frame tileid="1200" duration="180"/>
   <frame tileid="1204" duration="180"/>
   <frame tileid="1208" duration="180"/>
   <frame tileid="1212" duration="180"/>
   <frame tileid="1216" duration="180"/>
   <frame tileid="1220" duration="180"/>
  </animation>
 </tile>
 <tile id="1193">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1193" duration="180"/>
   <frame tileid="1197" duration="180"/>
   <frame tileid="1201" duration="180"/>
   <frame tileid="1205" duration="180"/>
   <frame tileid="1209" duration="180"/>
   <frame tileid="1213" duration="180"/>
   <frame tileid="1217" duration="180"/>
   <frame tileid="1221" duration="180"/>
  </animation>
 </tile>
 <tile id="1194">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1194" duration="180"/>
   <frame tileid="1198" duration="180"/>
   <frame tileid="1202" duration="180"/>
   <frame tileid="1206" duration="180"/>
   <frame tileid="1210" duration="180"/>
   <frame tileid="1214" duration="180"/>
   <frame tileid="1218" duration="180"/>
   <frame tileid="1222" duration="180"/>
  </animation>
 </tile>
 <tile id="1195">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1195" duration="180"/>
   <frame tileid="1199" duration="180"/>
   <frame tileid="1203" duration="180"/>
   <frame tileid="1207" duration="180"/>
   <frame tileid="1211" duration="180"/>
   <frame tileid="1215" duration="180"/>
   <frame tileid="1219" duration="180"/>
   <frame tileid="1223" duration="180"/>
  </animation>
 </tile>
 <tile id="1224">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1224" duration="180"/>
   <frame tileid="1228" duration="180"/>
   <frame tileid="1232" duration="180"/>
   <frame tileid="1236" duration="180"/>
   <frame tileid="1240" duration="180"/>
   <frame tileid="1244" duration="180"/>
   <frame tileid="1248" duration="180"/>
   <frame tileid="1252" duration="180"/>
  </animation>
 </tile>
 <tile id="1225">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1225" duration="180"/>
   <frame tileid="1229" duration="180"/>
   <frame tileid="1233" duration="180"/>
   <frame tileid="1237" duration="180"/>
   <frame tileid="1241" duration="180"/>
   <frame tileid="1245" duration="180"/>
   <frame tileid="1249" duration="180"/>
   <frame tileid="1253" duration="180"/>
  </animation>
 </tile>
 <tile id="1226">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1227" duration="180"/>
   <frame tileid="1231" duration="180"/>
   <frame tileid="1235" duration="180"/>
   <frame tileid="1239" duration="180"/>
   <frame tileid="1243" duration="180"/>
   <frame tileid="1247" duration="180"/>
   <frame tileid="1251" duration="180"/>
   <frame tileid="1255" duration="180"/>
  </animation>
 </tile>
 <tile id="1256">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1256" duration="180"/>
   <frame tileid="1260" duration="180"/>
   <frame tileid="1264" duration="180"/>
   <frame tileid="1268" duration="180"/>
   <frame tileid="1272" duration="180"/>
   <frame tileid="1276" duration="180"/>
   <frame tileid="1280" duration="180"/>
   <frame tileid="1284" duration="180"/>
  </animation>
 </tile>
 <tile id="1257">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1257" duration="180"/>
   <frame tileid="1261" duration="180"/>
   <frame tileid="1265" duration="180"/>
   <frame tileid="1269" duration="180"/>
   <frame tileid="1273" duration="180"/>
   <frame tileid="1277" duration="180"/>
   <frame tileid="1281" duration="180"/>
   <frame tileid="1285" duration="180"/>
  </animation>
 </tile>
 <tile id="1258">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1258" duration="180"/>
   <frame tileid="1262" duration="180"/>
   <frame tileid="1266" duration="180"/>
   <frame tileid="1270" duration="180"/>
   <frame tileid="1274" duration="180"/>
   <frame tileid="1278" duration="180"/>
   <frame tileid="1282" duration="180"/>
   <frame tileid="1286" duration="180"/>
  </animation>
 </tile>
 <tile id="1259">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1259" duration="180"/>
   <frame tileid="1263" duration="180"/>
   <frame tileid="1267" duration="180"/>
   <frame tileid="1271" duration="180"/>
   <frame tileid="1275" duration="180"/>
   <frame tileid="1279" duration="180"/>
   <frame tileid="1283" duration="180"/>
   <frame tileid="1287" duration="180"/>
  </animation>
 </tile>
 <tile id="1289">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1289" duration="180"/>
   <frame tileid="1293" duration="180"/>
   <frame tileid="1297" duration="180"/>
   <frame tileid="1301" duration="180"/>
   <frame tileid="1305" duration="180"/>
   <frame tileid="1309" duration="180"/>
   <frame tileid="1313" duration="180"/>
   <frame tileid="1317" duration="180"/>
  </animation>
 </tile>
 <tile id="1290">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1290" duration="180"/>
   <frame tileid="1294" duration="180"/>
   <frame tileid="1298" duration="180"/>
   <frame tileid="1302" duration="180"/>
   <frame tileid="1306" duration="180"/>
   <frame tileid="1310" duration="180"/>
   <frame tileid="1314" duration="180"/>
   <frame tileid="1318" duration="180"/>
  </animation>
 </tile>
 <tile id="1291">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1291" duration="180"/>
   <frame tileid="1295" duration="180"/>
   <frame tileid="1299" duration="180"/>
   <frame tileid="1303" duration="180"/>
   <frame tileid="1307" duration="180"/>
   <frame tileid="1311" duration="180"/>
   <frame tileid="1315" duration="180"/>
   <frame tileid="1319" duration="180"/>
  </animation>
 </tile>
 <tile id="1320">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1352" duration="180"/>
   <frame tileid="1353" duration="180"/>
   <frame tileid="1354" duration="180"/>
   <frame tileid="1355" duration="180"/>
   <frame tileid="1356" duration="180"/>
   <frame tileid="1357" duration="180"/>
   <frame tileid="1358" duration="180"/>
   <frame tileid="1359" duration="180"/>
  </animation>
 </tile>
 <tile id="1360">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1360" duration="180"/>
   <frame tileid="1361" duration="180"/>
   <frame tileid="1362" duration="180"/>
   <frame tileid="1363" duration="180"/>
   <frame tileid="1364" duration="180"/>
   <frame tileid="1365" duration="180"/>
   <frame tileid="1366" duration="180"/>
   <frame tileid="1367" duration="180"/>
  </animation>
 </tile>
 <tile id="1368">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1368" duration="180"/>
   <frame tileid="1369" duration="180"/>
   <frame tileid="1370" duration="180"/>
   <frame tileid="1371" duration="180"/>
   <frame tileid="1372" duration="180"/>
   <frame tileid="1373" duration="180"/>
   <frame tileid="1374" duration="180"/>
   <frame tileid="1375" duration="180"/>
  </animation>
 </tile>
 <tile id="1376">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1376" duration="180"/>
   <frame tileid="1377" duration="180"/>
   <frame tileid="1378" duration="180"/>
   <frame tileid="1379" duration="180"/>
   <frame tileid="1380" duration="180"/>
   <frame tileid="1381" duration="180"/>
   <frame tileid="1382" duration="180"/>
   <frame tileid="1383" duration="180"/>
  </animation>
 </tile>
 <tile id="1384">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1384" duration="180"/>
   <frame tileid="1385" duration="180"/>
   <frame tileid="1386" duration="180"/>
   <frame tileid="1387" duration="180"/>
   <frame tileid="1388" duration="180"/>
   <frame tileid="1389" duration="180"/>
   <frame tileid="1390" duration="180"/>
   <frame tileid="1391" duration="180"/>
  </animation>
 </tile>
 <tile id="1392">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1392" duration="180"/>
   <frame tileid="1393" duration="180"/>
   <frame tileid="1394" duration="180"/>
   <frame tileid="1395" duration="180"/>
   <frame tileid="1396" duration="180"/>
   <frame tileid="1397" duration="180"/>
   <frame tileid="1398" duration="180"/>
   <frame tileid="1399" duration="180"/>
  </animation>
 </tile>
 <tile id="1402">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1532">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1534">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1535">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1540">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1541">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1554">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1557">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1559">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1560">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1561">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1563">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1564">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1565">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1566">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1567">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1572">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1573">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1574">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1575">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1577">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1578">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1581">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1584">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1585">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1586">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1587">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1588">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1589">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1592">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1598">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1599">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1662">
  <animation>
   <frame tileid="1662" duration="110"/>
   <frame tileid="1663" duration="110"/>
   <frame tileid="1685" duration="110"/>
   <frame tileid="1707" duration="110"/>
   <frame tileid="1726" duration="110"/>
   <frame tileid="1727" duration="110"/>
   <frame tileid="1771" duration="110"/>
   <frame tileid="1875" duration="110"/>
  </animation>
 </tile>
 <tile id="1666">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1673">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1676">
  <animation>
   <frame tileid="1676" duration="350"/>
   <frame tileid="1679" duration="350"/>
   <frame tileid="1682" duration="350"/>
   <frame tileid="1700" duration="350"/>
  </animation>
 </tile>
 <tile id="1677">
  <animation>
   <frame tileid="1677" duration="350"/>
   <frame tileid="1680" duration="350"/>
   <frame tileid="1683" duration="350"/>
   <frame tileid="1701" duration="350"/>
  </animation>
 </tile>
 <tile id="1678">
  <animation>
   <frame tileid="1678" duration="350"/>
   <frame tileid="1681" duration="350"/>
   <frame tileid="1684" duration="350"/>
   <frame tileid="1702" duration="350"/>
  </animation>
 </tile>
 <tile id="1688">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1694" duration="110"/>
   <frame tileid="1695" duration="110"/>
   <frame tileid="1717" duration="110"/>
   <frame tileid="1739" duration="110"/>
   <frame tileid="1758" duration="110"/>
   <frame tileid="1759" duration="110"/>
   <frame tileid="1803" duration="110"/>
   <frame tileid="1907" duration="110"/>
  </animation>
 </tile>
 <tile id="1703">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1704" duration="100"/>
   <frame tileid="1761" duration="100"/>
   <frame tileid="1782" duration="100"/>
   <frame tileid="1786" duration="100"/>
   <frame tileid="1868" duration="100"/>
   <frame tileid="1872" duration="100"/>
   <frame tileid="1893" duration="100"/>
   <frame tileid="1953" duration="100"/>
  </animation>
 </tile>
 <tile id="1705">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1705" duration="100"/>
   <frame tileid="1762" duration="100"/>
   <frame tileid="1783" duration="100"/>
   <frame tileid="1787" duration="100"/>
   <frame tileid="1869" duration="100"/>
   <frame tileid="1873" duration="100"/>
   <frame tileid="1894" duration="100"/>
   <frame tileid="1954" duration="100"/>
  </animation>
 </tile>
 <tile id="1706">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1708">
  <animation>
   <frame tileid="1708" duration="350"/>
   <frame tileid="1711" duration="350"/>
   <frame tileid="1714" duration="350"/>
   <frame tileid="1732" duration="350"/>
  </animation>
 </tile>
 <tile id="1709">
  <animation>
   <frame tileid="1709" duration="350"/>
   <frame tileid="1712" duration="350"/>
   <frame tileid="1715" duration="350"/>
   <frame tileid="1733" duration="350"/>
  </animation>
 </tile>
 <tile id="1710">
  <animation>
   <frame tileid="1710" duration="350"/>
   <frame tileid="1713" duration="350"/>
   <frame tileid="1716" duration="350"/>
   <frame tileid="1734" duration="350"/>
  </animation>
 </tile>
 <tile id="1735">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1736">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1736" duration="100"/>
   <frame tileid="1793" duration="100"/>
   <frame tileid="1814" duration="100"/>
   <frame tileid="1818" duration="100"/>
   <frame tileid="1900" duration="100"/>
   <frame tileid="1904" duration="100"/>
   <frame tileid="1925" duration="100"/>
   <frame tileid="1985" duration="100"/>
  </animation>
 </tile>
 <tile id="1737">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1737" duration="100"/>
   <frame tileid="1794" duration="100"/>
   <frame tileid="1815" duration="100"/>
   <frame tileid="1819" duration="100"/>
   <frame tileid="1901" duration="100"/>
   <frame tileid="1905" duration="100"/>
   <frame tileid="1926" duration="100"/>
   <frame tileid="1986" duration="100"/>
  </animation>
 </tile>
 <tile id="1738">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1740">
  <animation>
   <frame tileid="1740" duration="350"/>
   <frame tileid="1743" duration="350"/>
   <frame tileid="1746" duration="350"/>
   <frame tileid="1764" duration="350"/>
  </animation>
 </tile>
 <tile id="1741">
  <animation>
   <frame tileid="1741" duration="350"/>
   <frame tileid="1744" duration="350"/>
   <frame tileid="1747" duration="350"/>
   <frame tileid="1765" duration="350"/>
  </animation>
 </tile>
 <tile id="1742">
  <animation>
   <frame tileid="1742" duration="350"/>
   <frame tileid="1745" duration="350"/>
   <frame tileid="1748" duration="350"/>
   <frame tileid="1766" duration="350"/>
  </animation>
 </tile>
 <tile id="1749">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1768" duration="100"/>
   <frame tileid="1825" duration="100"/>
   <frame tileid="1846" duration="100"/>
   <frame tileid="1850" duration="100"/>
   <frame tileid="1932" duration="100"/>
   <frame tileid="1936" duration="100"/>
   <frame tileid="1957" duration="100"/>
   <frame tileid="2017" duration="100"/>
  </animation>
 </tile>
 <tile id="1769">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1769" duration="100"/>
   <frame tileid="1826" duration="100"/>
   <frame tileid="1847" duration="100"/>
   <frame tileid="1851" duration="100"/>
   <frame tileid="1933" duration="100"/>
   <frame tileid="1937" duration="100"/>
   <frame tileid="1958" duration="100"/>
   <frame tileid="2018" duration="100"/>
  </animation>
 </tile>
 <tile id="1789">
  <animation>
   <frame tileid="1789" duration="400"/>
   <frame tileid="1853" duration="400"/>
   <frame tileid="1896" duration="400"/>
   <frame tileid="1917" duration="400"/>
  </animation>
 </tile>
 <tile id="1790">
  <animation>
   <frame tileid="1790" duration="400"/>
   <frame tileid="1854" duration="400"/>
   <frame tileid="1897" duration="400"/>
   <frame tileid="1918" duration="400"/>
  </animation>
 </tile>
 <tile id="1791">
  <animation>
   <frame tileid="1791" duration="400"/>
   <frame tileid="1855" duration="400"/>
   <frame tileid="1898" duration="400"/>
   <frame tileid="1919" duration="400"/>
  </animation>
 </tile>
 <tile id="1800">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1800" duration="100"/>
   <frame tileid="1857" duration="100"/>
   <frame tileid="1878" duration="100"/>
   <frame tileid="1882" duration="100"/>
   <frame tileid="1964" duration="100"/>
   <frame tileid="1968" duration="100"/>
   <frame tileid="1989" duration="100"/>
   <frame tileid="2049" duration="100"/>
  </animation>
 </tile>
 <tile id="1801">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1801" duration="100"/>
   <frame tileid="1858" duration="100"/>
   <frame tileid="1879" duration="100"/>
   <frame tileid="1883" duration="100"/>
   <frame tileid="1965" duration="100"/>
   <frame tileid="1969" duration="100"/>
   <frame tileid="1990" duration="100"/>
   <frame tileid="2050" duration="100"/>
  </animation>
 </tile>
 <tile id="1804">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1821">
  <animation>
   <frame tileid="1821" duration="400"/>
   <frame tileid="1885" duration="400"/>
   <frame tileid="1928" duration="400"/>
   <frame tileid="1949" duration="400"/>
  </animation>
 </tile>
 <tile id="1822">
  <animation>
   <frame tileid="1822" duration="400"/>
   <frame tileid="1886" duration="400"/>
   <frame tileid="1929" duration="400"/>
   <frame tileid="1950" duration="400"/>
  </animation>
 </tile>
 <tile id="1823">
  <animation>
   <frame tileid="1823" duration="400"/>
   <frame tileid="1887" duration="400"/>
   <frame tileid="1930" duration="400"/>
   <frame tileid="1951" duration="400"/>
  </animation>
 </tile>
 <tile id="1831">
  <animation>
   <frame tileid="1831" duration="100"/>
   <frame tileid="1888" duration="100"/>
   <frame tileid="1909" duration="100"/>
   <frame tileid="1913" duration="100"/>
   <frame tileid="1995" duration="100"/>
   <frame tileid="1999" duration="100"/>
   <frame tileid="2020" duration="100"/>
   <frame tileid="2080" duration="100"/>
  </animation>
 </tile>
 <tile id="1832">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1832" duration="100"/>
   <frame tileid="1889" duration="100"/>
   <frame tileid="1910" duration="100"/>
   <frame tileid="1914" duration="100"/>
   <frame tileid="1996" duration="100"/>
   <frame tileid="2000" duration="100"/>
   <frame tileid="2021" duration="100"/>
   <frame tileid="2081" duration="100"/>
  </animation>
 </tile>
 <tile id="1833">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1833" duration="100"/>
   <frame tileid="1890" duration="100"/>
   <frame tileid="1911" duration="100"/>
   <frame tileid="1915" duration="100"/>
   <frame tileid="1997" duration="100"/>
   <frame tileid="2001" duration="100"/>
   <frame tileid="2022" duration="100"/>
   <frame tileid="2082" duration="100"/>
  </animation>
 </tile>
 <tile id="1834">
  <animation>
   <frame tileid="1834" duration="100"/>
   <frame tileid="1891" duration="100"/>
   <frame tileid="1912" duration="100"/>
   <frame tileid="1916" duration="100"/>
   <frame tileid="1998" duration="100"/>
   <frame tileid="2002" duration="100"/>
   <frame tileid="2023" duration="100"/>
   <frame tileid="2083" duration="100"/>
  </animation>
 </tile>
 <tile id="1835">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1863">
  <animation>
   <frame tileid="1863" duration="100"/>
   <frame tileid="1920" duration="100"/>
   <frame tileid="1941" duration="100"/>
   <frame tileid="1945" duration="100"/>
   <frame tileid="2027" duration="100"/>
   <frame tileid="2031" duration="100"/>
   <frame tileid="2052" duration="100"/>
   <frame tileid="2112" duration="100"/>
  </animation>
 </tile>
 <tile id="1864">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1864" duration="100"/>
   <frame tileid="1921" duration="100"/>
   <frame tileid="1942" duration="100"/>
   <frame tileid="1946" duration="100"/>
   <frame tileid="2028" duration="100"/>
   <frame tileid="2032" duration="100"/>
   <frame tileid="2053" duration="100"/>
   <frame tileid="2113" duration="100"/>
  </animation>
 </tile>
 <tile id="1865">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1865" duration="100"/>
   <frame tileid="1922" duration="100"/>
   <frame tileid="1943" duration="100"/>
   <frame tileid="1947" duration="100"/>
   <frame tileid="2029" duration="100"/>
   <frame tileid="2033" duration="100"/>
   <frame tileid="2054" duration="100"/>
   <frame tileid="2114" duration="100"/>
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1866" duration="100"/>
   <frame tileid="1923" duration="100"/>
   <frame tileid="1944" duration="100"/>
   <frame tileid="1948" duration="100"/>
   <frame tileid="2030" duration="100"/>
   <frame tileid="2034" duration="100"/>
   <frame tileid="2055" duration="100"/>
   <frame tileid="2115" duration="100"/>
  </animation>
 </tile>
 <tile id="1876">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1908">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1939">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1940">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1961">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1972">
  <animation>
   <frame tileid="1972" duration="400"/>
   <frame tileid="1976" duration="400"/>
   <frame tileid="1980" duration="400"/>
   <frame tileid="2057" duration="400"/>
  </animation>
 </tile>
 <tile id="1973">
  <animation>
   <frame tileid="1973" duration="400"/>
   <frame tileid="1977" duration="400"/>
   <frame tileid="1981" duration="400"/>
   <frame tileid="2058" duration="400"/>
  </animation>
 </tile>
 <tile id="1983">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1983" duration="1700"/>
   <frame tileid="2015" duration="1700"/>
  </animation>
 </tile>
 <tile id="1993">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2003">
  <animation>
   <frame tileid="2003" duration="400"/>
   <frame tileid="2007" duration="400"/>
   <frame tileid="2011" duration="400"/>
   <frame tileid="2088" duration="400"/>
  </animation>
 </tile>
 <tile id="2004">
  <animation>
   <frame tileid="2004" duration="400"/>
   <frame tileid="2008" duration="400"/>
   <frame tileid="2012" duration="400"/>
   <frame tileid="2089" duration="400"/>
  </animation>
 </tile>
 <tile id="2005">
  <animation>
   <frame tileid="2005" duration="400"/>
   <frame tileid="2009" duration="400"/>
   <frame tileid="2013" duration="400"/>
   <frame tileid="2090" duration="400"/>
  </animation>
 </tile>
 <tile id="2006">
  <animation>
   <frame tileid="2006" duration="400"/>
   <frame tileid="2010" duration="400"/>
   <frame tileid="2014" duration="400"/>
   <frame tileid="2091" duration="400"/>
  </animation>
 </tile>
 <tile id="2024">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2024" duration="600"/>
   <frame tileid="2025" duration="600"/>
  </animation>
 </tile>
 <tile id="2026">
  <animation>
   <frame tileid="2026" duration="140"/>
   <frame tileid="2047" duration="140"/>
   <frame tileid="2063" duration="140"/>
   <frame tileid="2064" duration="140"/>
   <frame tileid="2065" duration="140"/>
   <frame tileid="2066" duration="140"/>
   <frame tileid="2079" duration="140"/>
   <frame tileid="2105" duration="140"/>
   <frame tileid="2106" duration="140"/>
   <frame tileid="2107" duration="140"/>
   <frame tileid="2108" duration="140"/>
   <frame tileid="2109" duration="140"/>
   <frame tileid="2110" duration="140"/>
   <frame tileid="2111" duration="140"/>
   <frame tileid="2137" duration="140"/>
   <frame tileid="2138" duration="140"/>
  </animation>
 </tile>
 <tile id="2035">
  <animation>
   <frame tileid="2035" duration="400"/>
   <frame tileid="2039" duration="400"/>
   <frame tileid="2043" duration="400"/>
   <frame tileid="2120" duration="400"/>
  </animation>
 </tile>
 <tile id="2036">
  <animation>
   <frame tileid="2036" duration="400"/>
   <frame tileid="2040" duration="400"/>
   <frame tileid="2044" duration="400"/>
   <frame tileid="2121" duration="400"/>
  </animation>
 </tile>
 <tile id="2037">
  <animation>
   <frame tileid="2037" duration="400"/>
   <frame tileid="2041" duration="400"/>
   <frame tileid="2045" duration="400"/>
   <frame tileid="2122" duration="400"/>
  </animation>
 </tile>
 <tile id="2038">
  <animation>
   <frame tileid="2038" duration="400"/>
   <frame tileid="2042" duration="400"/>
   <frame tileid="2046" duration="400"/>
   <frame tileid="2123" duration="400"/>
  </animation>
 </tile>
 <tile id="2061">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2067">
  <animation>
   <frame tileid="2067" duration="400"/>
   <frame tileid="2071" duration="400"/>
   <frame tileid="2075" duration="400"/>
   <frame tileid="2152" duration="400"/>
  </animation>
 </tile>
 <tile id="2068">
  <animation>
   <frame tileid="2068" duration="400"/>
   <frame tileid="2072" duration="400"/>
   <frame tileid="2076" duration="400"/>
   <frame tileid="2153" duration="400"/>
  </animation>
 </tile>
 <tile id="2069">
  <animation>
   <frame tileid="2069" duration="400"/>
   <frame tileid="2073" duration="400"/>
   <frame tileid="2077" duration="400"/>
   <frame tileid="2154" duration="400"/>
  </animation>
 </tile>
 <tile id="2070">
  <animation>
   <frame tileid="2070" duration="400"/>
   <frame tileid="2074" duration="400"/>
   <frame tileid="2078" duration="400"/>
   <frame tileid="2155" duration="400"/>
  </animation>
 </tile>
 <tile id="2084">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2085">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2086">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2087">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2093">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2102">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2103">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2104">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2116">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2117">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2118">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2119">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2125">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2127">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2128">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2129">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2130">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2131">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2132">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2133">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2134">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2135">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2136">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2139">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2139" duration="450"/>
   <frame tileid="2140" duration="450"/>
  </animation>
 </tile>
 <tile id="2141" probability="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2148">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2149">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2150">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2151">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2157">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2174">
  <animation>
   <frame tileid="2174" duration="260"/>
   <frame tileid="2175" duration="260"/>
   <frame tileid="2176" duration="260"/>
   <frame tileid="2177" duration="260"/>
   <frame tileid="2178" duration="260"/>
   <frame tileid="2179" duration="260"/>
   <frame tileid="2180" duration="260"/>
   <frame tileid="2181" duration="260"/>
  </animation>
 </tile>
 <tile id="2182">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2182" duration="180"/>
   <frame tileid="2183" duration="180"/>
   <frame tileid="2184" duration="180"/>
   <frame tileid="2185" duration="180"/>
   <frame tileid="2186" duration="180"/>
   <frame tileid="2187" duration="180"/>
   <frame tileid="2191" duration="180"/>
   <frame tileid="2192" duration="180"/>
  </animation>
 </tile>
 <tile id="2189">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2193">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2193" duration="180"/>
   <frame tileid="2194" duration="180"/>
   <frame tileid="2195" duration="180"/>
   <frame tileid="2196" duration="180"/>
   <frame tileid="2197" duration="180"/>
   <frame tileid="2198" duration="180"/>
   <frame tileid="2199" duration="180"/>
   <frame tileid="2200" duration="180"/>
  </animation>
 </tile>
 <tile id="2201">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2201" duration="180"/>
   <frame tileid="2202" duration="180"/>
   <frame tileid="2203" duration="180"/>
   <frame tileid="2204" duration="180"/>
   <frame tileid="2205" duration="180"/>
   <frame tileid="2206" duration="180"/>
   <frame tileid="2207" duration="180"/>
   <frame tileid="2208" duration="180"/>
  </animation>
 </tile>
 <tile id="2209">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2209" duration="180"/>
   <frame tileid="2210" duration="180"/>
   <frame tileid="2211" duration="180"/>
   <frame tileid="2212" duration="180"/>
   <frame tileid="2213" duration="180"/>
   <frame tileid="2214" duration="180"/>
   <frame tileid="2215" duration="180"/>
   <frame tileid="2216" duration="180"/>
  </animation>
 </tile>
 <tile id="2217">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2217" duration="180"/>
   <frame tileid="2218" duration="180"/>
   <frame tileid="2219" duration="180"/>
   <frame tileid="2223" duration="180"/>
   <frame tileid="2224" duration="180"/>
   <frame tileid="2225" duration="180"/>
   <frame tileid="2226" duration="180"/>
   <frame tileid="2227" duration="180"/>
  </animation>
 </tile>
 <tile id="2228">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2228" duration="180"/>
   <frame tileid="2229" duration="180"/>
   <frame tileid="2230" duration="180"/>
   <frame tileid="2231" duration="180"/>
   <frame tileid="2232" duration="180"/>
   <frame tileid="2233" duration="180"/>
   <frame tileid="2234" duration="180"/>
   <frame tileid="2235" duration="180"/>
  </animation>
 </tile>
 <tile id="2236">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="2244">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2245">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2246">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2247">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2247" duration="360"/>
   <frame tileid="2248" duration="360"/>
   <frame tileid="2249" duration="360"/>
   <frame tileid="2250" duration="360"/>
  </animation>
 </tile>
 <tile id="2251">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2251" duration="360"/>
   <frame tileid="2252" duration="360"/>
   <frame tileid="2253" duration="360"/>
   <frame tileid="2254" duration="360"/>
  </animation>
 </tile>
 <tile id="2255">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2255" duration="360"/>
   <frame tileid="2256" duration="360"/>
   <frame tileid="2257" duration="360"/>
   <frame tileid="2258" duration="360"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Sand" type="corner" tile="34">
   <wangcolor name="Sand" color="#f7e4ae" tile="34" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="290" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="355" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="390" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shallows" type="corner" tile="426">
   <wangcolor name="Shallows" color="#43bcd3" tile="426" probability="1"/>
   <wangtile tileid="392" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="393" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="394" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="395" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="426" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="427" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="456" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="457" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="458" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="459" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="489" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="490" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="491" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="520" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="521" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="522" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="523" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="552" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="553" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="554" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="555" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="584" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="585" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="586" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="587" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="617" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="618" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="619" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="648" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="656" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="680" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="704" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="720" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Reef" type="corner" tile="762">
   <wangcolor name="Reef" color="#319bcc" tile="762" probability="1"/>
   <wangtile tileid="728" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="729" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="730" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="731" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="760" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="762" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="763" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="792" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="793" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="794" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="795" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="825" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="826" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="827" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="856" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="857" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="858" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="859" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="888" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="889" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="890" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="891" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="920" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="921" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="922" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="923" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="953" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="954" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="955" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="984" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="992" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1000" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1008" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1016" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1024" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1032" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1040" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1048" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1056" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shelf" type="corner" tile="1098">
   <wangcolor name="Shelf" color="#2a7fbf" tile="1098" probability="1"/>
   <wangtile tileid="1064" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1065" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1066" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1067" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1096" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1097" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1098" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1099" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1128" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1129" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1130" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1131" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1161" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1162" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1163" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1192" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1193" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1194" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1195" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1224" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1225" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1226" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1227" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1256" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1257" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1258" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1259" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1289" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1290" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1291" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1320" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1328" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1336" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1344" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1352" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1360" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1368" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1376" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1384" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1392" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Grass" type="corner" tile="1434">
   <wangcolor name="Grass" color="#77bf52" tile="1434" probability="1"/>
   <wangtile tileid="1400" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1401" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1402" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1403" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1404" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1405" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1406" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1407" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1408" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1409" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1410" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1411" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1412" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1413" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1414" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1415" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1416" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1417" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1418" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1419" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1420" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1421" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1432" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1433" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1434" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1435" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1436" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1437" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1438" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1439" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1464" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1465" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1466" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1467" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1468" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1469" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1470" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1471" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1497" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1498" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1499" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1501" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1502" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1503" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Dark grass" type="corner" tile="1456">
   <wangcolor name="Dark grass" color="#5fab4e" tile="1456" probability="1"/>
   <wangtile tileid="1422" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1423" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1424" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1425" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1426" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1427" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1428" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1429" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1430" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1431" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1440" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1441" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1442" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1443" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1444" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1445" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1454" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1455" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1456" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1457" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1458" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1459" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1460" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1461" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1486" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1487" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1488" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1489" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1490" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1491" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1492" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1493" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1519" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1520" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1521" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1523" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1524" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1525" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Light grass" type="corner" tile="1480">
   <wangcolor name="Light grass" color="#93d05b" tile="1480" probability="1"/>
   <wangtile tileid="1446" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1447" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1448" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1449" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1450" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1451" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1452" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1453" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1462" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1463" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1472" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1473" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1474" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1475" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1476" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1477" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1478" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1479" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1480" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1481" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1482" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1483" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1484" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1485" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1510" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1511" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1512" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1513" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1514" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1515" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1516" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1517" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1543" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1544" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1545" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1547" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1548" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1549" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Tall grass" type="corner" tile="1538">
   <wangcolor name="Tall grass" color="#44924e" tile="1538" probability="1"/>
   <wangtile tileid="1504" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1505" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1506" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1507" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1536" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1537" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1538" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1539" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1568" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1569" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1570" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1571" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1601" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1602" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1603" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Path" type="corner" tile="1560">
   <wangcolor name="Path" color="#dfba7a" tile="1560" probability="1"/>
   <wangtile tileid="1494" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1495" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1508" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1509" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1526" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1527" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1528" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1529" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1530" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1531" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1532" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1533" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1534" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1535" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1540" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1541" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1550" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1551" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1552" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1553" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1558" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1559" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1560" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1561" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1562" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1563" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1564" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1565" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1582" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1583" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1584" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1585" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1590" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1591" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1592" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1593" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1594" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1595" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1596" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1597" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1614" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1615" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1616" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1617" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1623" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1624" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1625" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1627" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1628" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1629" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1647" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1648" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1649" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Rock" type="corner" tile="1588">
   <wangcolor name="Rock" color="#b8937f" tile="1588" probability="1"/>
   <wangtile tileid="1554" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1555" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1556" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1557" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1566" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1567" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1572" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1573" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1574" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1575" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1576" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1577" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1578" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1579" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1586" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1587" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1588" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1589" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1604" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1605" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1606" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1607" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1608" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1609" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1610" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1611" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1618" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1619" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1620" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1621" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1636" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1637" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1638" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1639" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1640" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1641" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1642" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1643" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1651" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1652" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1653" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1669" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1670" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1671" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1673" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1674" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1675" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Plateau" type="corner" tile="1666">
   <wangcolor name="Plateau" color="#93d05b" tile="1666" probability="1"/>
   <wangtile tileid="1580" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1581" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1598" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1599" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1612" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1613" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1630" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1631" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1632" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1633" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1634" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1635" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1654" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1655" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1656" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1657" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1658" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1659" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1660" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1661" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1664" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1665" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1666" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1667" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1686" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1687" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1689" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1690" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1691" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1693" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1696" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1697" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1698" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1699" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1718" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1719" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1720" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1721" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1722" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1723" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1724" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1725" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1729" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1730" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1731" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1751" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1752" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1753" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1755" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1756" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1757" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
