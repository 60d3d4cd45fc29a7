<?xml version="1.0" encoding="UTF-8"?>
<language name="Service Contract" section="Configuration" version="1" kateversion="5.0" extensions="*.ulservice" priority="10">
  <highlighting>
    <list name="keywords">
      <item>return</item>
      <item>local</item>
    </list>
    <list name="constants">
      <item>true</item>
      <item>false</item>
      <item>nil</item>
    </list>
    <contexts>
      <context name="Data" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="--\[(=*)\[" attribute="Comment" context="Long Comment"/>
        <Detect2Chars char="-" char1="-" attribute="Comment" context="Comment"/>
        <RegExpr String="\[(=*)\[" attribute="String" context="Long String"/>
        <RegExpr String="([&quot;'])(\b(any|nil|int|integer|number|float|bool|boolean|string|table|function|person)\b|[][?|,&lt;&gt;() ])++\1" attribute="Type"/>
        <RegExpr String="([&quot;'])" attribute="String" context="String"/>
        <RegExpr String="\b(id|version|doc|impl|functions|args|returns|argDocs|deprecated|types|typeDocs|events|payload)(?=\s*=)" attribute="Key"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <DetectIdentifier/>
        <RegExpr String="\d+(\.\d+)?" attribute="Constant"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop"/>
      <context name="Long Comment" attribute="Comment" lineEndContext="#stay" dynamic="true">
        <StringDetect String="]%1]" attribute="Comment" context="#pop" dynamic="true"/>
      </context>
      <context name="Long String" attribute="String" lineEndContext="#stay" dynamic="true">
        <StringDetect String="]%1]" attribute="String" context="#pop" dynamic="true"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#pop" dynamic="true">
        <RegExpr String="\\(\d{1,3}|.)" attribute="Escape"/>
        <LineContinue attribute="Escape"/>
        <StringDetect String="%1" attribute="String" context="#pop" dynamic="true"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Key" defStyleNum="dsAttribute"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="--"/>
    </comments>
  </general>
</language>
