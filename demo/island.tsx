<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island" tilewidth="16" tileheight="16" tilecount="1760" columns="32">
 <image source="island.png" width="512" height="880"/>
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
 </tile>
 <tile id="528">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="560" duration="180"/>
   <frame tileid="561" duration="180"/>
   <frame tileid="562" duration="180"/>
   <frame tileid="563" duration="180"/>
   <frame tileid="564" duration="180"/>
   <frame tileid="565" duration="180"/>
   <frame tileid="566" duration="180"/>
   <frame tileid="567" duration="180"/>
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="568" duration="180"/>
   <frame tileid="569" duration="180"/>
   <frame tileid="570" duration="180"/>
   <frame tileid="571" duration="180"/>
   <frame tileid="572" duration="180"/>
   <frame tileid="573" duration="180"/>
   <frame tileid="574" duration="180"/>
   <frame tileid="575" duration="180"/>
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="576" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="580" duration="180"/>
   <frame tileid="581" duration="180"/>
   <frame tileid="582" duration="180"/>
   <frame tileid="583" duration="180"/>
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="584" duration="180"/>
   <frame tileid="585" duration="180"/>
   <frame tileid="586" duration="180"/>
   <frame tileid="587" duration="180"/>
   <frame tileid="588" duration="180"/>
   <frame tileid="589" duration="180"/>
   <frame tileid="590" duration="180"/>
   <frame tileid="591" duration="180"/>
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="592" duration="180"/>
   <frame tileid="593" duration="180"/>
   <frame tileid="594" duration="180"/>
   <frame tileid="595" duration="180"/>
   <frame tileid="596" duration="180"/>
   <frame tileid="597" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="599" duration="180"/>
  </animation>
 </tile>
 <tile id="600">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="600" duration="180"/>
   <frame tileid="601" duration="180"/>
   <frame tileid="602" duration="180"/>
   <frame tileid="603" duration="180"/>
   <frame tileid="604" duration="180"/>
   <frame tileid="605" duration="180"/>
   <frame tileid="606" duration="180"/>
   <frame tileid="607" duration="180"/>
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="608" duration="180"/>
   <frame tileid="612" duration="180"/>
   <frame tileid="616" duration="180"/>
   <frame tileid="620" duration="180"/>
   <frame tileid="624" duration="180"/>
   <frame tileid="628" duration="180"/>
   <frame tileid="632" duration="180"/>
   <frame tileid="636" duration="180"/>
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="609" duration="180"/>
   <frame tileid="613" duration="180"/>
   <frame tileid="617" duration="180"/>
   <frame tileid="621" duration="180"/>
   <frame tileid="625" duration="180"/>
   <frame tileid="629" duration="180"/>
   <frame tileid="633" duration="180"/>
   <frame tileid="637" duration="180"/>
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="610" duration="180"/>
   <frame tileid="614" duration="180"/>
   <frame tileid="618" duration="180"/>
   <frame tileid="622" duration="180"/>
   <frame tileid="626" duration="180"/>
   <frame tileid="630" duration="180"/>
   <frame tileid="634" duration="180"/>
   <frame tileid="638" duration="180"/>
  </animation>
 </tile>
 <tile id="611">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="611" duration="180"/>
   <frame tileid="615" duration="180"/>
   <frame tileid="619" duration="180"/>
   <frame tileid="623" duration="180"/>
   <frame tileid="627" duration="180"/>
   <frame tileid="631" duration="180"/>
   <frame tileid="635" duration="180"/>
   <frame tileid="639" duration="180"/>
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="640" duration="180"/>
   <frame tileid="644" duration="180"/>
   <frame tileid="648" duration="180"/>
   <frame tileid="652" duration="180"/>
   <frame tileid="656" duration="180"/>
   <frame tileid="660" duration="180"/>
   <frame tileid="664" duration="180"/>
   <frame tileid="668" duration="180"/>
  </animation>
 </tile>
 <tile id="641">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="641" duration="180"/>
   <frame tileid="645" duration="180"/>
   <frame tileid="649" duration="180"/>
   <frame tileid="653" duration="180"/>
   <frame tileid="657" duration="180"/>
   <frame tileid="661" duration="180"/>
   <frame tileid="665" duration="180"/>
   <frame tileid="669" duration="180"/>
  </animation>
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
  <animation>
   <frame tileid="643" duration="180"/>
   <frame tileid="647" duration="180"/>
   <frame tileid="651" duration="180"/>
   <frame tileid="655" duration="180"/>
   <frame tileid="659" duration="180"/>
   <frame tileid="663" duration="180"/>
   <frame tileid="667" duration="180"/>
   <frame tileid="671" duration="180"/>
  </animation>
 </tile>
 <tile id="672">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="672" duration="180"/>
   <frame tileid="676" duration="180"/>
   <frame tileid="680" duration="180"/>
   <frame tileid="684" duration="180"/>
   <frame tileid="688" duration="180"/>
   <frame tileid="692" duration="180"/>
   <frame tileid="696" duration="180"/>
   <frame tileid="700" duration="180"/>
  </animation>
 </tile>
 <tile id="673">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="673" duration="180"/>
   <frame tileid="677" duration="180"/>
   <frame tileid="681" duration="180"/>
   <frame tileid="685" duration="180"/>
   <frame tileid="689" duration="180"/>
   <frame tileid="693" duration="180"/>
   <frame tileid="697" duration="180"/>
   <frame tileid="701" duration="180"/>
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="674" duration="180"/>
   <frame tileid="678" duration="180"/>
   <frame tileid="682" duration="180"/>
   <frame tileid="686" duration="180"/>
   <frame tileid="690" duration="180"/>
   <frame tileid="694" duration="180"/>
   <frame tileid="698" duration="180"/>
   <frame tileid="702" duration="180"/>
  </animation>
 </tile>
 <tile id="675">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="675" duration="180"/>
   <frame tileid="679" duration="180"/>
   <frame tileid="683" duration="180"/>
   <frame tileid="687" duration="180"/>
   <frame tileid="691" duration="180"/>
   <frame tileid="695" duration="180"/>
   <frame tileid="699" duration="180"/>
   <frame tileid="703" duration="180"/>
  </animation>
 </tile>
 <tile id="705">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="705" duration="180"/>
   <frame tileid="709" duration="180"/>
   <frame tileid="713" duration="180"/>
   <frame tileid="717" duration="180"/>
   <frame tileid="721" duration="180"/>
   <frame tileid="725" duration="180"/>
   <frame tileid="729" duration="180"/>
   <frame tileid="733" duration="180"/>
  </animation>
 </tile>
 <tile id="706">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="706" duration="180"/>
   <frame tileid="710" duration="180"/>
   <frame tileid="714" duration="180"/>
   <frame tileid="718" duration="180"/>
   <frame tileid="722" duration="180"/>
   <frame tileid="726" duration="180"/>
   <frame tileid="730" duration="180"/>
   <frame tileid="734" duration="180"/>
  </animation>
 </tile>
 <tile id="707">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="707" duration="180"/>
   <frame tileid="711" duration="180"/>
   <frame tileid="715" duration="180"/>
   <frame tileid="719" duration="180"/>
   <frame tileid="723" duration="180"/>
   <frame tileid="727" duration="180"/>
   <frame tileid="731" duration="180"/>
   <frame tileid="735" duration="180"/>
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="776" duration="180"/>
   <frame tileid="777" duration="180"/>
   <frame tileid="778" duration="180"/>
   <frame tileid="779" duration="180"/>
   <frame tileid="780" duration="180"/>
   <frame tileid="781" duration="180"/>
   <frame tileid="782" duration="180"/>
   <frame tileid="783" duration="180"/>
  </animation>
 </tile>
 <tile id="784">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="784" duration="180"/>
   <frame tileid="785" duration="180"/>
   <frame tileid="786" duration="180"/>
   <frame tileid="787" duration="180"/>
   <frame tileid="788" duration="180"/>
   <frame tileid="789" duration="180"/>
   <frame tileid="790" duration="180"/>
   <frame tileid="791" duration="180"/>
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="792" duration="180"/>
   <frame tileid="793" duration="180"/>
   <frame tileid="794" duration="180"/>
   <frame tileid="795" duration="180"/>
   <frame tileid="796" duration="180"/>
   <frame tileid="797" duration="180"/>
   <frame tileid="798" duration="180"/>
   <frame tileid="799" duration="180"/>
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="800" duration="180"/>
   <frame tileid="801" duration="180"/>
   <frame tileid="802" duration="180"/>
   <frame tileid="803" duration="180"/>
   <frame tileid="804" duration="180"/>
   <frame tileid="805" duration="180"/>
   <frame tileid="806" duration="180"/>
   <frame tileid="807" duration="180"/>
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="808" duration="180"/>
   <frame tileid="809" duration="180"/>
   <frame tileid="810" duration="180"/>
   <frame tileid="811" duration="180"/>
   <frame tileid="812" duration="180"/>
   <frame tileid="813" duration="180"/>
   <frame tileid="814" duration="180"/>
   <frame tileid="815" duration="180"/>
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="816" duration="180"/>
   <frame tileid="817" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="819" duration="180"/>
   <frame tileid="820" duration="180"/>
   <frame tileid="821" duration="180"/>
   <frame tileid="822" duration="180"/>
   <frame tileid="823" duration="180"/>
  </animation>
 </tile>
 <tile id="824">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="824" duration="180"/>
   <frame tileid="828" duration="180"/>
   <frame tileid="832" duration="180"/>
   <frame tileid="836" duration="180"/>
   <frame tileid="840" duration="180"/>
   <frame tileid="844" duration="180"/>
   <frame tileid="848" duration="180"/>
   <frame tileid="852" duration="180"/>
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
  <animation>
   <frame tileid="890" duration="180"/>
   <frame tileid="894" duration="180"/>
   <frame tileid="898" duration="180"/>
   <frame tileid="902" duration="180"/>
   <frame tileid="906" duration="180"/>
   <frame tileid="910" duration="180"/>
   <frame tileid="914" duration="180"/>
   <frame tileid="918" duration="180"/>
  </animation>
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
 <tile id="952">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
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
  <animation>
   <frame tileid="992" duration="180"/>
   <frame tileid="993" duration="180"/>
   <frame tileid="994" duration="180"/>
   <frame tileid="995" duration="180"/>
   <frame tileid="996" duration="180"/>
   <frame tileid="997" duration="180"/>
   <frame tileid="998" duration="180"/>
   <frame tileid="999" duration="180"/>
  </animation>
 </tile>
 <tile id="1000">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1000" duration="180"/>
   <frame tileid="1001" duration="180"/>
   <frame tileid="1002" duration="180"/>
   <frame tileid="1003" duration="180"/>
   <frame tileid="1004" duration="180"/>
   <frame tileid="1005" duration="180"/>
   <frame tileid="1006" duration="180"/>
   <frame tileid="1007" duration="180"/>
  </animation>
 </tile>
 <tile id="1008">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1008" duration="180"/>
   <frame tileid="1009" duration="180"/>
   <frame tileid="1010" duration="180"/>
   <frame tileid="1011" duration="180"/>
   <frame tileid="1012" duration="180"/>
   <frame tileid="1013" duration="180"/>
   <frame tileid="1014" duration="180"/>
   <frame tileid="1015" duration="180"/>
  </animation>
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
 <tile id="1042">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1238">
  <animation>
   <frame tileid="1238" duration="350"/>
   <frame tileid="1241" duration="350"/>
   <frame tileid="1276" duration="350"/>
   <frame tileid="1292" duration="350"/>
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="350"/>
   <frame tileid="1242" duration="350"/>
   <frame tileid="1277" duration="350"/>
   <frame tileid="1293" duration="350"/>
  </animation>
 </tile>
 <tile id="1240">
  <animation>
   <frame tileid="1240" duration="350"/>
   <frame tileid="1243" duration="350"/>
   <frame tileid="1278" duration="350"/>
   <frame tileid="1294" duration="350"/>
  </animation>
 </tile>
 <tile id="1245">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1270">
  <animation>
   <frame tileid="1270" duration="350"/>
   <frame tileid="1273" duration="350"/>
   <frame tileid="1308" duration="350"/>
   <frame tileid="1324" duration="350"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="350"/>
   <frame tileid="1274" duration="350"/>
   <frame tileid="1309" duration="350"/>
   <frame tileid="1325" duration="350"/>
  </animation>
 </tile>
 <tile id="1272">
  <animation>
   <frame tileid="1272" duration="350"/>
   <frame tileid="1275" duration="350"/>
   <frame tileid="1310" duration="350"/>
   <frame tileid="1326" duration="350"/>
  </animation>
 </tile>
 <tile id="1279">
  <animation>
   <frame tileid="1279" duration="110"/>
   <frame tileid="1343" duration="110"/>
   <frame tileid="1407" duration="110"/>
   <frame tileid="1471" duration="110"/>
   <frame tileid="1535" duration="110"/>
   <frame tileid="1594" duration="110"/>
   <frame tileid="1599" duration="110"/>
   <frame tileid="1618" duration="110"/>
  </animation>
 </tile>
 <tile id="1295">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1296" duration="110"/>
   <frame tileid="1317" duration="110"/>
   <frame tileid="1321" duration="110"/>
   <frame tileid="1345" duration="110"/>
   <frame tileid="1428" duration="110"/>
   <frame tileid="1432" duration="110"/>
   <frame tileid="1456" duration="110"/>
   <frame tileid="1468" duration="110"/>
  </animation>
 </tile>
 <tile id="1297">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1297" duration="110"/>
   <frame tileid="1318" duration="110"/>
   <frame tileid="1322" duration="110"/>
   <frame tileid="1346" duration="110"/>
   <frame tileid="1429" duration="110"/>
   <frame tileid="1433" duration="110"/>
   <frame tileid="1457" duration="110"/>
   <frame tileid="1469" duration="110"/>
  </animation>
 </tile>
 <tile id="1298">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1299">
  <animation>
   <frame tileid="1299" duration="400"/>
   <frame tileid="1363" duration="400"/>
   <frame tileid="1484" duration="400"/>
   <frame tileid="1548" duration="400"/>
  </animation>
 </tile>
 <tile id="1300">
  <animation>
   <frame tileid="1300" duration="400"/>
   <frame tileid="1364" duration="400"/>
   <frame tileid="1485" duration="400"/>
   <frame tileid="1549" duration="400"/>
  </animation>
 </tile>
 <tile id="1301">
  <animation>
   <frame tileid="1301" duration="400"/>
   <frame tileid="1365" duration="400"/>
   <frame tileid="1486" duration="400"/>
   <frame tileid="1550" duration="400"/>
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1302" duration="350"/>
   <frame tileid="1305" duration="350"/>
   <frame tileid="1340" duration="350"/>
   <frame tileid="1356" duration="350"/>
  </animation>
 </tile>
 <tile id="1303">
  <animation>
   <frame tileid="1303" duration="350"/>
   <frame tileid="1306" duration="350"/>
   <frame tileid="1341" duration="350"/>
   <frame tileid="1357" duration="350"/>
  </animation>
 </tile>
 <tile id="1304">
  <animation>
   <frame tileid="1304" duration="350"/>
   <frame tileid="1307" duration="350"/>
   <frame tileid="1342" duration="350"/>
   <frame tileid="1358" duration="350"/>
  </animation>
 </tile>
 <tile id="1311">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1311" duration="110"/>
   <frame tileid="1375" duration="110"/>
   <frame tileid="1439" duration="110"/>
   <frame tileid="1503" duration="110"/>
   <frame tileid="1567" duration="110"/>
   <frame tileid="1626" duration="110"/>
   <frame tileid="1631" duration="110"/>
   <frame tileid="1650" duration="110"/>
  </animation>
 </tile>
 <tile id="1327">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1327" duration="110"/>
   <frame tileid="1348" duration="110"/>
   <frame tileid="1352" duration="110"/>
   <frame tileid="1376" duration="110"/>
   <frame tileid="1459" duration="110"/>
   <frame tileid="1463" duration="110"/>
   <frame tileid="1487" duration="110"/>
   <frame tileid="1499" duration="110"/>
  </animation>
 </tile>
 <tile id="1328">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1328" duration="110"/>
   <frame tileid="1349" duration="110"/>
   <frame tileid="1353" duration="110"/>
   <frame tileid="1377" duration="110"/>
   <frame tileid="1460" duration="110"/>
   <frame tileid="1464" duration="110"/>
   <frame tileid="1488" duration="110"/>
   <frame tileid="1500" duration="110"/>
  </animation>
 </tile>
 <tile id="1329">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1329" duration="110"/>
   <frame tileid="1350" duration="110"/>
   <frame tileid="1354" duration="110"/>
   <frame tileid="1378" duration="110"/>
   <frame tileid="1461" duration="110"/>
   <frame tileid="1465" duration="110"/>
   <frame tileid="1489" duration="110"/>
   <frame tileid="1501" duration="110"/>
  </animation>
 </tile>
 <tile id="1330">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="400"/>
   <frame tileid="1395" duration="400"/>
   <frame tileid="1516" duration="400"/>
   <frame tileid="1580" duration="400"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="400"/>
   <frame tileid="1396" duration="400"/>
   <frame tileid="1517" duration="400"/>
   <frame tileid="1581" duration="400"/>
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="400"/>
   <frame tileid="1397" duration="400"/>
   <frame tileid="1518" duration="400"/>
   <frame tileid="1582" duration="400"/>
  </animation>
 </tile>
 <tile id="1360">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1360" duration="110"/>
   <frame tileid="1381" duration="110"/>
   <frame tileid="1385" duration="110"/>
   <frame tileid="1409" duration="110"/>
   <frame tileid="1492" duration="110"/>
   <frame tileid="1496" duration="110"/>
   <frame tileid="1520" duration="110"/>
   <frame tileid="1532" duration="110"/>
  </animation>
 </tile>
 <tile id="1361">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1361" duration="110"/>
   <frame tileid="1382" duration="110"/>
   <frame tileid="1386" duration="110"/>
   <frame tileid="1410" duration="110"/>
   <frame tileid="1493" duration="110"/>
   <frame tileid="1497" duration="110"/>
   <frame tileid="1521" duration="110"/>
   <frame tileid="1533" duration="110"/>
  </animation>
 </tile>
 <tile id="1362">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1392" duration="110"/>
   <frame tileid="1413" duration="110"/>
   <frame tileid="1417" duration="110"/>
   <frame tileid="1441" duration="110"/>
   <frame tileid="1524" duration="110"/>
   <frame tileid="1528" duration="110"/>
   <frame tileid="1552" duration="110"/>
   <frame tileid="1564" duration="110"/>
  </animation>
 </tile>
 <tile id="1393">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1393" duration="110"/>
   <frame tileid="1414" duration="110"/>
   <frame tileid="1418" duration="110"/>
   <frame tileid="1442" duration="110"/>
   <frame tileid="1525" duration="110"/>
   <frame tileid="1529" duration="110"/>
   <frame tileid="1553" duration="110"/>
   <frame tileid="1565" duration="110"/>
  </animation>
 </tile>
 <tile id="1394">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1394" duration="110"/>
   <frame tileid="1415" duration="110"/>
   <frame tileid="1419" duration="110"/>
   <frame tileid="1443" duration="110"/>
   <frame tileid="1526" duration="110"/>
   <frame tileid="1530" duration="110"/>
   <frame tileid="1554" duration="110"/>
   <frame tileid="1566" duration="110"/>
  </animation>
 </tile>
 <tile id="1398">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1423" duration="110"/>
   <frame tileid="1444" duration="110"/>
   <frame tileid="1448" duration="110"/>
   <frame tileid="1472" duration="110"/>
   <frame tileid="1555" duration="110"/>
   <frame tileid="1559" duration="110"/>
   <frame tileid="1583" duration="110"/>
   <frame tileid="1595" duration="110"/>
  </animation>
 </tile>
 <tile id="1424">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1424" duration="110"/>
   <frame tileid="1445" duration="110"/>
   <frame tileid="1449" duration="110"/>
   <frame tileid="1473" duration="110"/>
   <frame tileid="1556" duration="110"/>
   <frame tileid="1560" duration="110"/>
   <frame tileid="1584" duration="110"/>
   <frame tileid="1596" duration="110"/>
  </animation>
 </tile>
 <tile id="1425">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1425" duration="110"/>
   <frame tileid="1446" duration="110"/>
   <frame tileid="1450" duration="110"/>
   <frame tileid="1474" duration="110"/>
   <frame tileid="1557" duration="110"/>
   <frame tileid="1561" duration="110"/>
   <frame tileid="1585" duration="110"/>
   <frame tileid="1597" duration="110"/>
  </animation>
 </tile>
 <tile id="1426">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1426" duration="110"/>
   <frame tileid="1447" duration="110"/>
   <frame tileid="1451" duration="110"/>
   <frame tileid="1475" duration="110"/>
   <frame tileid="1558" duration="110"/>
   <frame tileid="1562" duration="110"/>
   <frame tileid="1586" duration="110"/>
   <frame tileid="1598" duration="110"/>
  </animation>
 </tile>
 <tile id="1435">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1477" duration="400"/>
   <frame tileid="1481" duration="400"/>
   <frame tileid="1505" duration="400"/>
   <frame tileid="1588" duration="400"/>
  </animation>
 </tile>
 <tile id="1478">
  <animation>
   <frame tileid="1478" duration="400"/>
   <frame tileid="1482" duration="400"/>
   <frame tileid="1506" duration="400"/>
   <frame tileid="1589" duration="400"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="400"/>
   <frame tileid="1512" duration="400"/>
   <frame tileid="1536" duration="400"/>
   <frame tileid="1619" duration="400"/>
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1509" duration="400"/>
   <frame tileid="1513" duration="400"/>
   <frame tileid="1537" duration="400"/>
   <frame tileid="1620" duration="400"/>
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1510" duration="400"/>
   <frame tileid="1514" duration="400"/>
   <frame tileid="1538" duration="400"/>
   <frame tileid="1621" duration="400"/>
  </animation>
 </tile>
 <tile id="1511">
  <animation>
   <frame tileid="1511" duration="400"/>
   <frame tileid="1515" duration="400"/>
   <frame tileid="1539" duration="400"/>
   <frame tileid="1622" duration="400"/>
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1540" duration="400"/>
   <frame tileid="1544" duration="400"/>
   <frame tileid="1568" duration="400"/>
   <frame tileid="1651" duration="400"/>
  </animation>
 </tile>
 <tile id="1541">
  <animation>
   <frame tileid="1541" duration="400"/>
   <frame tileid="1545" duration="400"/>
   <frame tileid="1569" duration="400"/>
   <frame tileid="1652" duration="400"/>
  </animation>
 </tile>
 <tile id="1542">
  <animation>
   <frame tileid="1542" duration="400"/>
   <frame tileid="1546" duration="400"/>
   <frame tileid="1570" duration="400"/>
   <frame tileid="1653" duration="400"/>
  </animation>
 </tile>
 <tile id="1543">
  <animation>
   <frame tileid="1543" duration="400"/>
   <frame tileid="1547" duration="400"/>
   <frame tileid="1571" duration="400"/>
   <frame tileid="1654" duration="400"/>
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="400"/>
   <frame tileid="1576" duration="400"/>
   <frame tileid="1600" duration="400"/>
   <frame tileid="1683" duration="400"/>
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="400"/>
   <frame tileid="1577" duration="400"/>
   <frame tileid="1601" duration="400"/>
   <frame tileid="1684" duration="400"/>
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="400"/>
   <frame tileid="1578" duration="400"/>
   <frame tileid="1602" duration="400"/>
   <frame tileid="1685" duration="400"/>
  </animation>
 </tile>
 <tile id="1575">
  <animation>
   <frame tileid="1575" duration="400"/>
   <frame tileid="1579" duration="400"/>
   <frame tileid="1603" duration="400"/>
   <frame tileid="1686" duration="400"/>
  </animation>
 </tile>
 <tile id="1592">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1630" duration="1700"/>
   <frame tileid="1632" duration="1700"/>
  </animation>
 </tile>
 <tile id="1633">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1633" duration="450"/>
   <frame tileid="1634" duration="450"/>
  </animation>
 </tile>
 <tile id="1635">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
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
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1660" duration="360"/>
   <frame tileid="1661" duration="360"/>
   <frame tileid="1662" duration="360"/>
   <frame tileid="1663" duration="360"/>
  </animation>
 </tile>
 <tile id="1664">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1664" duration="360"/>
   <frame tileid="1665" duration="360"/>
   <frame tileid="1666" duration="360"/>
   <frame tileid="1667" duration="360"/>
  </animation>
 </tile>
 <tile id="1675">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1694" duration="180"/>
   <frame tileid="1695" duration="180"/>
   <frame tileid="1696" duration="180"/>
   <frame tileid="1697" duration="180"/>
   <frame tileid="1698" duration="180"/>
   <frame tileid="1699" duration="180"/>
   <frame tileid="1700" duration="180"/>
   <frame tileid="1701" duration="180"/>
  </animation>
 </tile>
 <tile id="1702">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1702" duration="180"/>
   <frame tileid="1703" duration="180"/>
   <frame tileid="1704" duration="180"/>
   <frame tileid="1705" duration="180"/>
   <frame tileid="1706" duration="180"/>
   <frame tileid="1707" duration="180"/>
   <frame tileid="1708" duration="180"/>
   <frame tileid="1709" duration="180"/>
  </animation>
 </tile>
 <tile id="1710">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1710" duration="180"/>
   <frame tileid="1711" duration="180"/>
   <frame tileid="1712" duration="180"/>
   <frame tileid="1713" duration="180"/>
   <frame tileid="1714" duration="180"/>
   <frame tileid="1715" duration="180"/>
   <frame tileid="1716" duration="180"/>
   <frame tileid="1717" duration="180"/>
  </animation>
 </tile>
 <tile id="1718">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1718" duration="180"/>
   <frame tileid="1722" duration="180"/>
   <frame tileid="1723" duration="180"/>
   <frame tileid="1724" duration="180"/>
   <frame tileid="1725" duration="180"/>
   <frame tileid="1726" duration="180"/>
   <frame tileid="1727" duration="180"/>
   <frame tileid="1728" duration="180"/>
  </animation>
 </tile>
 <tile id="1729">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1729" duration="180"/>
   <frame tileid="1730" duration="180"/>
   <frame tileid="1731" duration="180"/>
   <frame tileid="1732" duration="180"/>
   <frame tileid="1733" duration="180"/>
   <frame tileid="1734" duration="180"/>
   <frame tileid="1735" duration="180"/>
   <frame tileid="1736" duration="180"/>
  </animation>
 </tile>
 <tile id="1737">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1737" duration="180"/>
   <frame tileid="1738" duration="180"/>
   <frame tileid="1739" duration="180"/>
   <frame tileid="1740" duration="180"/>
   <frame tileid="1741" duration="180"/>
   <frame tileid="1742" duration="180"/>
   <frame tileid="1743" duration="180"/>
   <frame tileid="1744" duration="180"/>
  </animation>
 </tile>
 <tile id="1745">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="1748">
  <properties>
   <property name="cost" type="int" value="6"/>
  </properties>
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
   <wangtile tileid="520" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="528" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="536" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="544" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="552" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="560" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="568" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="576" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="592" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="600" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Reef" type="corner" tile="642">
   <wangcolor name="Reef" color="#319bcc" tile="642" probability="1"/>
   <wangtile tileid="608" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="609" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="610" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="611" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="640" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="641" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="642" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="643" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="673" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="675" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="705" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="706" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="707" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="736" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="744" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="768" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="776" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="784" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="792" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="800" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="808" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="816" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shelf" type="corner" tile="858">
   <wangcolor name="Shelf" color="#2a7fbf" tile="858" probability="1"/>
   <wangtile tileid="824" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="825" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="826" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="827" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="856" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="857" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="858" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="859" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="888" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="889" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="890" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="891" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="921" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="922" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="923" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="952" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="960" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="968" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="976" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="984" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="992" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1000" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1008" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1016" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1024" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1032" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Grass" type="corner" tile="1074">
   <wangcolor name="Grass" color="#77bf52" tile="1074" probability="1"/>
   <wangtile tileid="1040" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1041" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1042" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1043" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1044" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1045" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1046" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1047" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1048" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1049" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1050" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1051" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1052" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1053" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1054" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1055" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1056" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1057" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1058" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1059" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1060" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1061" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1072" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1073" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1074" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1075" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1076" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1077" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1078" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1079" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1104" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1105" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1106" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1107" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1108" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1109" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1110" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1111" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1137" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1138" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1139" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1141" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1142" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1143" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Dark grass" type="corner" tile="1096">
   <wangcolor name="Dark grass" color="#5fab4e" tile="1096" probability="1"/>
   <wangtile tileid="1062" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1063" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1064" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1065" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1066" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1067" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1068" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1069" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1070" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1071" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1080" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1081" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1082" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1083" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1084" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1085" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1094" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1095" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1096" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1097" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1098" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1099" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1101" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1126" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1127" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1128" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1129" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1130" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1132" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1133" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1159" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1160" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1161" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1163" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1164" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1165" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Light grass" type="corner" tile="1122">
   <wangcolor name="Light grass" color="#93d05b" tile="1122" probability="1"/>
   <wangtile tileid="1086" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1087" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1088" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1089" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1090" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1091" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1092" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1093" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1102" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1103" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1112" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1113" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1114" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1115" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1117" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1120" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1121" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1122" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1123" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1144" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1145" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1146" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1147" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1152" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1153" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1154" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1155" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1176" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1177" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1178" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1179" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1185" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1186" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1187" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1209" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1210" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1211" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Cliff" type="corner" tile="1182">
   <wangcolor name="Cliff" color="#a8918e" tile="1182" probability="1"/>
   <wangtile tileid="1118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1119" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1134" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1135" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1148" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1149" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1150" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1151" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1156" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1157" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1166" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1167" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1168" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1169" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1170" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1171" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1172" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1173" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1180" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1181" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1182" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1183" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1198" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1199" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1200" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1201" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1202" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1203" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1204" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1205" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1212" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1213" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1214" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1215" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1230" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1231" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1232" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1233" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1234" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1235" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1236" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1237" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1245" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1246" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1247" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1263" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1264" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1265" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1267" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1268" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1269" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Path" type="corner" tile="1222">
   <wangcolor name="Path" color="#d6b176" tile="1222" probability="1"/>
   <wangtile tileid="1174" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1188" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1189" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1190" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1191" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1192" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1193" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1194" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1195" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1196" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1197" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1206" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1207" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1216" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1217" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1218" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1219" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1220" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1221" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1222" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1223" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1224" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1225" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1226" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1227" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1228" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1229" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1248" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1249" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1250" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1251" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1252" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1253" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1254" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1255" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1256" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1257" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1258" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1259" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1280" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1281" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1282" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1283" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1285" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1286" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1287" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1289" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1290" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1291" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1313" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1314" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1315" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
