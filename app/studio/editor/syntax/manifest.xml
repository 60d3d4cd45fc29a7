<?xml version="1.0" encoding="UTF-8"?>
<language name="Mod Manifest" section="Configuration" version="1" kateversion="5.0" extensions="*.ulmod;mod.conf;modpack.conf;game.conf" priority="10">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <RegExpr String="^\s*(#|;|//).*" attribute="Comment" column="0"/>
        <RegExpr String="^\s*\w+(?=\s*[:=])" attribute="Key" context="Value" column="0"/>
      </context>
      <context name="Value" attribute="Text" lineEndContext="#pop">
        <RegExpr String="\bv?\d+(\.\d+)*\b" attribute="Version"/>
        <AnyChar String=":=&lt;&gt;" attribute="Operator"/>
        <DetectIdentifier/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Key" defStyleNum="dsKeyword"/>
      <itemData name="Version" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
