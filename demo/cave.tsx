<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="810" columns="30">
 <image source="cave.png" width="480" height="432"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="302" duration="180"/>
   <frame tileid="303" duration="180"/>
   <frame tileid="304" duration="180"/>
   <frame tileid="305" duration="180"/>
   <frame tileid="306" duration="180"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="307" duration="180"/>
   <frame tileid="308" duration="180"/>
   <frame tileid="309" duration="180"/>
   <frame tileid="310" duration="180"/>
   <frame tileid="311" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="313" duration="180"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="10" duration="180"/>
   <frame tileid="314" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="316" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="320" duration="180"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="321" duration="180"/>
   <frame tileid="322" duration="180"/>
   <frame tileid="323" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="327" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="328" duration="180"/>
   <frame tileid="329" duration="180"/>
   <frame tileid="330" duration="180"/>
   <frame tileid="331" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="334" duration="180"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="13" duration="180"/>
   <frame tileid="335" duration="180"/>
   <frame tileid="336" duration="180"/>
   <frame tileid="337" duration="180"/>
   <frame tileid="338" duration="180"/>
   <frame tileid="339" duration="180"/>
   <frame tileid="340" duration="180"/>
   <frame tileid="341" duration="180"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="14" duration="180"/>
   <frame tileid="342" duration="180"/>
   <frame tileid="343" duration="180"/>
   <frame tileid="344" duration="180"/>
   <frame tileid="345" duration="180"/>
   <frame tileid="346" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="348" duration="180"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="15" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="351" duration="180"/>
   <frame tileid="352" duration="180"/>
   <frame tileid="353" duration="180"/>
   <frame tileid="354" duration="180"/>
   <frame tileid="355" duration="180"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="496" duration="180"/>
   <frame tileid="497" duration="180"/>
   <frame tileid="498" duration="180"/>
   <frame tileid="499" duration="180"/>
   <frame tileid="500" duration="180"/>
   <frame tileid="501" duration="180"/>
   <frame tileid="502" duration="180"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="503" duration="180"/>
   <frame tileid="504" duration="180"/>
   <frame tileid="505" duration="180"/>
   <frame tileid="506" duration="180"/>
   <frame tileid="507" duration="180"/>
   <frame tileid="508" duration="180"/>
   <frame tileid="509" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="18" duration="180"/>
   <frame tileid="510" duration="180"/>
   <frame tileid="511" duration="180"/>
   <frame tileid="512" duration="180"/>
   <frame tileid="513" duration="180"/>
   <frame tileid="514" duration="180"/>
   <frame tileid="515" duration="180"/>
   <frame tileid="516" duration="180"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="19" duration="180"/>
   <frame tileid="517" duration="180"/>
   <frame tileid="518" duration="180"/>
   <frame tileid="519" duration="180"/>
   <frame tileid="520" duration="180"/>
   <frame tileid="521" duration="180"/>
   <frame tileid="522" duration="180"/>
   <frame tileid="523" duration="180"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="524" duration="180"/>
   <frame tileid="525" duration="180"/>
   <frame tileid="526" duration="180"/>
   <frame tileid="527" duration="180"/>
   <frame tileid="528" duration="180"/>
   <frame tileid="529" duration="180"/>
   <frame tileid="530" duration="180"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="21" duration="180"/>
   <frame tileid="531" duration="180"/>
   <frame tileid="532" duration="180"/>
   <frame tileid="533" duration="180"/>
   <frame tileid="534" duration="180"/>
   <frame tileid="535" duration="180"/>
   <frame tileid="536" duration="180"/>
   <frame tileid="537" duration="180"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="22" duration="180"/>
   <frame tileid="538" duration="180"/>
   <frame tileid="539" duration="180"/>
   <frame tileid="540" duration="180"/>
   <frame tileid="541" duration="180"/>
   <frame tileid="542" duration="180"/>
   <frame tileid="543" duration="180"/>
   <frame tileid="544" duration="180"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="23" duration="180"/>
   <frame tileid="545" duration="180"/>
   <frame tileid="546" duration="180"/>
   <frame tileid="547" duration="180"/>
   <frame tileid="548" duration="180"/>
   <frame tileid="549" duration="180"/>
   <frame tileid="550" duration="180"/>
   <frame tileid="551" duration="180"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="330"/>
   <frame tileid="706" duration="330"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="330"/>
   <frame tileid="707" duration="330"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="330"/>
   <frame tileid="708" duration="330"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="330"/>
   <frame tileid="709" duration="330"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="330"/>
   <frame tileid="710" duration="330"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="38" duration="180"/>
   <frame tileid="356" duration="180"/>
   <frame tileid="357" duration="180"/>
   <frame tileid="358" duration="180"/>
   <frame tileid="359" duration="180"/>
   <frame tileid="360" duration="180"/>
   <frame tileid="361" duration="180"/>
   <frame tileid="362" duration="180"/>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="39" duration="180"/>
   <frame tileid="363" duration="180"/>
   <frame tileid="364" duration="180"/>
   <frame tileid="365" duration="180"/>
   <frame tileid="366" duration="180"/>
   <frame tileid="367" duration="180"/>
   <frame tileid="368" duration="180"/>
   <frame tileid="369" duration="180"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="41" duration="180"/>
   <frame tileid="370" duration="180"/>
   <frame tileid="371" duration="180"/>
   <frame tileid="372" duration="180"/>
   <frame tileid="373" duration="180"/>
   <frame tileid="374" duration="180"/>
   <frame tileid="375" duration="180"/>
   <frame tileid="376" duration="180"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="42" duration="180"/>
   <frame tileid="377" duration="180"/>
   <frame tileid="378" duration="180"/>
   <frame tileid="379" duration="180"/>
   <frame tileid="380" duration="180"/>
   <frame tileid="381" duration="180"/>
   <frame tileid="382" duration="180"/>
   <frame tileid="383" duration="180"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="43" duration="180"/>
   <frame tileid="384" duration="180"/>
   <frame tileid="385" duration="180"/>
   <frame tileid="386" duration="180"/>
   <frame tileid="387" duration="180"/>
   <frame tileid="388" duration="180"/>
   <frame tileid="389" duration="180"/>
   <frame tileid="390" duration="180"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="45" duration="180"/>
   <frame tileid="391" duration="180"/>
   <frame tileid="392" duration="180"/>
   <frame tileid="393" duration="180"/>
   <frame tileid="394" duration="180"/>
   <frame tileid="395" duration="180"/>
   <frame tileid="396" duration="180"/>
   <frame tileid="397" duration="180"/>
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="46" duration="180"/>
   <frame tileid="552" duration="180"/>
   <frame tileid="553" duration="180"/>
   <frame tileid="554" duration="180"/>
   <frame tileid="555" duration="180"/>
   <frame tileid="556" duration="180"/>
   <frame tileid="557" duration="180"/>
   <frame tileid="558" duration="180"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="47" duration="180"/>
   <frame tileid="559" duration="180"/>
   <frame tileid="560" duration="180"/>
   <frame tileid="561" duration="180"/>
   <frame tileid="562" duration="180"/>
   <frame tileid="563" duration="180"/>
   <frame tileid="564" duration="180"/>
   <frame tileid="565" duration="180"/>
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
   <frame tileid="566" duration="180"/>
   <frame tileid="567" duration="180"/>
   <frame tileid="568" duration="180"/>
   <frame tileid="569" duration="180"/>
   <frame tileid="570" duration="180"/>
   <frame tileid="571" duration="180"/>
   <frame tileid="572" duration="180"/>
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="50" duration="180"/>
   <frame tileid="573" duration="180"/>
   <frame tileid="574" duration="180"/>
   <frame tileid="575" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="579" duration="180"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="51" duration="180"/>
   <frame tileid="580" duration="180"/>
   <frame tileid="581" duration="180"/>
   <frame tileid="582" duration="180"/>
   <frame tileid="583" duration="180"/>
   <frame tileid="584" duration="180"/>
   <frame tileid="585" duration="180"/>
   <frame tileid="586" duration="180"/>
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
   <frame tileid="587" duration="180"/>
   <frame tileid="588" duration="180"/>
   <frame tileid="589" duration="180"/>
   <frame tileid="590" duration="180"/>
   <frame tileid="591" duration="180"/>
   <frame tileid="592" duration="180"/>
   <frame tileid="593" duration="180"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="54" duration="180"/>
   <frame tileid="594" duration="180"/>
   <frame tileid="595" duration="180"/>
   <frame tileid="596" duration="180"/>
   <frame tileid="597" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="599" duration="180"/>
   <frame tileid="600" duration="180"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="330"/>
   <frame tileid="711" duration="330"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="330"/>
   <frame tileid="712" duration="330"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="330"/>
   <frame tileid="713" duration="330"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="330"/>
   <frame tileid="714" duration="330"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="330"/>
   <frame tileid="715" duration="330"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="180"/>
   <frame tileid="398" duration="180"/>
   <frame tileid="399" duration="180"/>
   <frame tileid="400" duration="180"/>
   <frame tileid="401" duration="180"/>
   <frame tileid="402" duration="180"/>
   <frame tileid="403" duration="180"/>
   <frame tileid="404" duration="180"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="69" duration="180"/>
   <frame tileid="405" duration="180"/>
   <frame tileid="406" duration="180"/>
   <frame tileid="407" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="411" duration="180"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="70" duration="180"/>
   <frame tileid="412" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="414" duration="180"/>
   <frame tileid="415" duration="180"/>
   <frame tileid="416" duration="180"/>
   <frame tileid="417" duration="180"/>
   <frame tileid="418" duration="180"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="71" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="420" duration="180"/>
   <frame tileid="421" duration="180"/>
   <frame tileid="422" duration="180"/>
   <frame tileid="423" duration="180"/>
   <frame tileid="424" duration="180"/>
   <frame tileid="425" duration="180"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="180"/>
   <frame tileid="426" duration="180"/>
   <frame tileid="427" duration="180"/>
   <frame tileid="428" duration="180"/>
   <frame tileid="429" duration="180"/>
   <frame tileid="430" duration="180"/>
   <frame tileid="431" duration="180"/>
   <frame tileid="432" duration="180"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="73" duration="180"/>
   <frame tileid="433" duration="180"/>
   <frame tileid="434" duration="180"/>
   <frame tileid="435" duration="180"/>
   <frame tileid="436" duration="180"/>
   <frame tileid="437" duration="180"/>
   <frame tileid="438" duration="180"/>
   <frame tileid="439" duration="180"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="74" duration="180"/>
   <frame tileid="440" duration="180"/>
   <frame tileid="441" duration="180"/>
   <frame tileid="442" duration="180"/>
   <frame tileid="443" duration="180"/>
   <frame tileid="444" duration="180"/>
   <frame tileid="445" duration="180"/>
   <frame tileid="446" duration="180"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="75" duration="180"/>
   <frame tileid="447" duration="180"/>
   <frame tileid="448" duration="180"/>
   <frame tileid="449" duration="180"/>
   <frame tileid="450" duration="180"/>
   <frame tileid="451" duration="180"/>
   <frame tileid="452" duration="180"/>
   <frame tileid="453" duration="180"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="76" duration="180"/>
   <frame tileid="601" duration="180"/>
   <frame tileid="602" duration="180"/>
   <frame tileid="603" duration="180"/>
   <frame tileid="604" duration="180"/>
   <frame tileid="605" duration="180"/>
   <frame tileid="606" duration="180"/>
   <frame tileid="607" duration="180"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="77" duration="180"/>
   <frame tileid="608" duration="180"/>
   <frame tileid="609" duration="180"/>
   <frame tileid="610" duration="180"/>
   <frame tileid="611" duration="180"/>
   <frame tileid="612" duration="180"/>
   <frame tileid="613" duration="180"/>
   <frame tileid="614" duration="180"/>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="78" duration="180"/>
   <frame tileid="615" duration="180"/>
   <frame tileid="616" duration="180"/>
   <frame tileid="617" duration="180"/>
   <frame tileid="618" duration="180"/>
   <frame tileid="619" duration="180"/>
   <frame tileid="620" duration="180"/>
   <frame tileid="621" duration="180"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="79" duration="180"/>
   <frame tileid="622" duration="180"/>
   <frame tileid="623" duration="180"/>
   <frame tileid="624" duration="180"/>
   <frame tileid="625" duration="180"/>
   <frame tileid="626" duration="180"/>
   <frame tileid="627" duration="180"/>
   <frame tileid="628" duration="180"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="80" duration="180"/>
   <frame tileid="629" duration="180"/>
   <frame tileid="630" duration="180"/>
   <frame tileid="631" duration="180"/>
   <frame tileid="632" duration="180"/>
   <frame tileid="633" duration="180"/>
   <frame tileid="634" duration="180"/>
   <frame tileid="635" duration="180"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="81" duration="180"/>
   <frame tileid="636" duration="180"/>
   <frame tileid="637" duration="180"/>
   <frame tileid="638" duration="180"/>
   <frame tileid="639" duration="180"/>
   <frame tileid="640" duration="180"/>
   <frame tileid="641" duration="180"/>
   <frame tileid="642" duration="180"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="82" duration="180"/>
   <frame tileid="643" duration="180"/>
   <frame tileid="644" duration="180"/>
   <frame tileid="645" duration="180"/>
   <frame tileid="646" duration="180"/>
   <frame tileid="647" duration="180"/>
   <frame tileid="648" duration="180"/>
   <frame tileid="649" duration="180"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="83" duration="180"/>
   <frame tileid="650" duration="180"/>
   <frame tileid="651" duration="180"/>
   <frame tileid="652" duration="180"/>
   <frame tileid="653" duration="180"/>
   <frame tileid="654" duration="180"/>
   <frame tileid="655" duration="180"/>
   <frame tileid="656" duration="180"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="84" duration="180"/>
   <frame tileid="657" duration="180"/>
   <frame tileid="658" duration="180"/>
   <frame tileid="659" duration="180"/>
   <frame tileid="660" duration="180"/>
   <frame tileid="661" duration="180"/>
   <frame tileid="662" duration="180"/>
   <frame tileid="663" duration="180"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="330"/>
   <frame tileid="716" duration="330"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="330"/>
   <frame tileid="717" duration="330"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="330"/>
   <frame tileid="718" duration="330"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="330"/>
   <frame tileid="719" duration="330"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="330"/>
   <frame tileid="720" duration="330"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="180"/>
   <frame tileid="454" duration="180"/>
   <frame tileid="455" duration="180"/>
   <frame tileid="456" duration="180"/>
   <frame tileid="457" duration="180"/>
   <frame tileid="458" duration="180"/>
   <frame tileid="459" duration="180"/>
   <frame tileid="460" duration="180"/>
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="100" duration="180"/>
   <frame tileid="461" duration="180"/>
   <frame tileid="462" duration="180"/>
   <frame tileid="463" duration="180"/>
   <frame tileid="464" duration="180"/>
   <frame tileid="465" duration="180"/>
   <frame tileid="466" duration="180"/>
   <frame tileid="467" duration="180"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="180"/>
   <frame tileid="468" duration="180"/>
   <frame tileid="469" duration="180"/>
   <frame tileid="470" duration="180"/>
   <frame tileid="471" duration="180"/>
   <frame tileid="472" duration="180"/>
   <frame tileid="473" duration="180"/>
   <frame tileid="474" duration="180"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="180"/>
   <frame tileid="475" duration="180"/>
   <frame tileid="476" duration="180"/>
   <frame tileid="477" duration="180"/>
   <frame tileid="478" duration="180"/>
   <frame tileid="479" duration="180"/>
   <frame tileid="480" duration="180"/>
   <frame tileid="481" duration="180"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="104" duration="180"/>
   <frame tileid="482" duration="180"/>
   <frame tileid="483" duration="180"/>
   <frame tileid="484" duration="180"/>
   <frame tileid="485" duration="180"/>
   <frame tileid="486" duration="180"/>
   <frame tileid="487" duration="180"/>
   <frame tileid="488" duration="180"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="180"/>
   <frame tileid="489" duration="180"/>
   <frame tileid="490" duration="180"/>
   <frame tileid="491" duration="180"/>
   <frame tileid="492" duration="180"/>
   <frame tileid="493" duration="180"/>
   <frame tileid="494" duration="180"/>
   <frame tileid="495" duration="180"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="107" duration="180"/>
   <frame tileid="664" duration="180"/>
   <frame tileid="665" duration="180"/>
   <frame tileid="666" duration="180"/>
   <frame tileid="667" duration="180"/>
   <frame tileid="668" duration="180"/>
   <frame tileid="669" duration="180"/>
   <frame tileid="670" duration="180"/>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="108" duration="180"/>
   <frame tileid="671" duration="180"/>
   <frame tileid="672" duration="180"/>
   <frame tileid="673" duration="180"/>
   <frame tileid="674" duration="180"/>
   <frame tileid="675" duration="180"/>
   <frame tileid="676" duration="180"/>
   <frame tileid="677" duration="180"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="109" duration="180"/>
   <frame tileid="678" duration="180"/>
   <frame tileid="679" duration="180"/>
   <frame tileid="680" duration="180"/>
   <frame tileid="681" duration="180"/>
   <frame tileid="682" duration="180"/>
   <frame tileid="683" duration="180"/>
   <frame tileid="684" duration="180"/>
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="111" duration="180"/>
   <frame tileid="685" duration="180"/>
   <frame tileid="686" duration="180"/>
   <frame tileid="687" duration="180"/>
   <frame tileid="688" duration="180"/>
   <frame tileid="689" duration="180"/>
   <frame tileid="690" duration="180"/>
   <frame tileid="691" duration="180"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="112" duration="180"/>
   <frame tileid="692" duration="180"/>
   <frame tileid="693" duration="180"/>
   <frame tileid="694" duration="180"/>
   <frame tileid="695" duration="180"/>
   <frame tileid="696" duration="180"/>
   <frame tileid="697" duration="180"/>
   <frame tileid="698" duration="180"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="113" duration="180"/>
   <frame tileid="699" duration="180"/>
   <frame tileid="700" duration="180"/>
   <frame tileid="701" duration="180"/>
   <frame tileid="702" duration="180"/>
   <frame tileid="703" duration="180"/>
   <frame tileid="704" duration="180"/>
   <frame tileid="705" duration="180"/>
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="330"/>
   <frame tileid="721" duration="330"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="330"/>
   <frame tileid="722" duration="330"/>
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="330"/>
   <frame tileid="723" duration="330"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="330"/>
   <frame tileid="724" duration="330"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="330"/>
   <frame tileid="725" duration="330"/>
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="330"/>
   <frame tileid="726" duration="330"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="330"/>
   <frame tileid="727" duration="330"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="330"/>
   <frame tileid="728" duration="330"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="330"/>
   <frame tileid="729" duration="330"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="330"/>
   <frame tileid="730" duration="330"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="110"/>
   <frame tileid="731" duration="110"/>
   <frame tileid="732" duration="110"/>
   <frame tileid="733" duration="110"/>
   <frame tileid="734" duration="110"/>
   <frame tileid="735" duration="110"/>
   <frame tileid="736" duration="110"/>
   <frame tileid="737" duration="110"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="110"/>
   <frame tileid="738" duration="110"/>
   <frame tileid="739" duration="110"/>
   <frame tileid="740" duration="110"/>
   <frame tileid="741" duration="110"/>
   <frame tileid="742" duration="110"/>
   <frame tileid="743" duration="110"/>
   <frame tileid="744" duration="110"/>
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="180"/>
   <frame tileid="745" duration="180"/>
   <frame tileid="746" duration="180"/>
   <frame tileid="747" duration="180"/>
   <frame tileid="748" duration="180"/>
   <frame tileid="749" duration="180"/>
   <frame tileid="750" duration="180"/>
   <frame tileid="751" duration="180"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="180"/>
   <frame tileid="752" duration="180"/>
   <frame tileid="753" duration="180"/>
   <frame tileid="754" duration="180"/>
   <frame tileid="755" duration="180"/>
   <frame tileid="756" duration="180"/>
   <frame tileid="757" duration="180"/>
   <frame tileid="758" duration="180"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="180"/>
   <frame tileid="766" duration="180"/>
   <frame tileid="767" duration="180"/>
   <frame tileid="768" duration="180"/>
   <frame tileid="769" duration="180"/>
   <frame tileid="770" duration="180"/>
   <frame tileid="771" duration="180"/>
   <frame tileid="772" duration="180"/>
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="180"/>
   <frame tileid="773" duration="180"/>
   <frame tileid="774" duration="180"/>
   <frame tileid="775" duration="180"/>
   <frame tileid="776" duration="180"/>
   <frame tileid="777" duration="180"/>
   <frame tileid="778" duration="180"/>
   <frame tileid="779" duration="180"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="272" duration="180"/>
   <frame tileid="759" duration="180"/>
   <frame tileid="760" duration="180"/>
   <frame tileid="761" duration="180"/>
   <frame tileid="762" duration="180"/>
   <frame tileid="763" duration="180"/>
   <frame tileid="764" duration="180"/>
   <frame tileid="765" duration="180"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="274" duration="180"/>
   <frame tileid="780" duration="180"/>
   <frame tileid="781" duration="180"/>
   <frame tileid="782" duration="180"/>
   <frame tileid="783" duration="180"/>
   <frame tileid="784" duration="180"/>
   <frame tileid="785" duration="180"/>
   <frame tileid="786" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Damp" type="corner" tile="32">
   <wangcolor name="Damp" color="#4f4670" tile="32" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="92" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Pool" type="corner" tile="40">
   <wangcolor name="Pool" color="#2283ad" tile="40" probability="1"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Deep" type="corner" tile="24">
   <wangcolor name="Deep" color="#1c5c8f" tile="24" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="111" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Rock" type="corner" tile="152">
   <wangcolor name="Rock" color="#4f4670" tile="152" probability="1"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="126" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="183" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="185" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="189" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="191" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="212" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="213" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="215" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="216" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="217" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="220" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="Dark" type="corner" tile="164">
   <wangcolor name="Dark" color="#2a2342" tile="164" probability="1"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="224" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="228" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
