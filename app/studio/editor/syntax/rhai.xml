<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Rhai" version="1" kateversion="5.62" section="Scripts" extensions="*.rhai" mimetype="text/x-rhai" indenter="cstyle">
  <highlighting>
    <list name="keywords">
      <item>as</item><item>const</item><item>export</item><item>global</item><item>import</item><item>in</item>
      <item>let</item><item>private</item>
    </list>
    <list name="control">
      <item>break</item><item>catch</item><item>continue</item><item>do</item><item>else</item><item>for</item>
      <item>if</item><item>loop</item><item>return</item><item>switch</item><item>throw</item><item>try</item>
      <item>until</item><item>while</item>
    </list>
    <list name="constants">
      <item>false</item><item>this</item><item>true</item>
    </list>
    <list name="built in">
      <item>Fn</item><item>call</item><item>curry</item><item>debug</item><item>eval</item><item>is_def_fn</item>
      <item>is_def_var</item><item>is_shared</item><item>print</item><item>type_of</item>
      <item>call_service</item><item>provide</item><item>publish</item><item>publish_retained</item>
      <item>subscribe</item><item>unsubscribe</item>
      <item>config_get</item><item>config_set</item><item>save_get</item><item>save_set</item>
      <item>key_down</item><item>key_pressed</item>
    </list>

    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <StringDetect String="///" attribute="Documentation" context="Documentation"/>
        <StringDetect String="//!" attribute="Documentation" context="Documentation"/>
        <StringDetect String="//" attribute="Comment" context="Line comment"/>
        <StringDetect String="/*" attribute="Comment" context="Block comment" beginRegion="comment"/>
        <RegExpr String="(#+)&quot;" attribute="Raw string" context="Raw string"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <DetectChar char="`" attribute="String" context="Template"/>
        <RegExpr String="'(\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)|[^\\'])'" attribute="Character"/>
        <WordDetect String="fn" attribute="Keyword"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="control" attribute="Control flow"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="built in" attribute="Built in"/>
        <RegExpr String="\b0(x[0-9a-fA-F_]+|o[0-7_]+|b[01_]+)" attribute="Other base"/>
        <RegExpr String="\b\d[\d_]*(\.\d[\d_]*(e[-+]?\d+)?|e[-+]?\d+)" attribute="Float"/>
        <RegExpr String="\b\d[\d_]*" attribute="Integer"/>
        <RegExpr String="\b[A-Za-z_]\w*(?=!?\s*\()" attribute="Function"/>
        <DetectIdentifier/>
        <DetectChar char="{" attribute="Normal" context="Block" beginRegion="block"/>
        <AnyChar String="+-*/%=!&lt;&gt;&amp;|^?" attribute="Operator"/>
      </context>
      <context name="Block" attribute="Normal" lineEndContext="#stay">
        <DetectChar char="}" attribute="Normal" context="#pop" endRegion="block"/>
        <IncludeRules context="Code"/>
      </context>

      <context name="Documentation" attribute="Documentation" lineEndContext="#pop"/>
      <context name="Line comment" attribute="Comment" lineEndContext="#pop"/>
      <!-- Block comments nest. -->
      <context name="Block comment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="/*" attribute="Comment" context="Block comment" beginRegion="comment"/>
        <StringDetect String="*/" attribute="Comment" context="#pop" endRegion="comment"/>
      </context>

      <context name="String" attribute="String" lineEndContext="#pop">
        <LineContinue attribute="Escape"/>
        <RegExpr String="\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)|&quot;&quot;" attribute="Escape"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="Raw string" attribute="Raw string" lineEndContext="#stay" dynamic="true">
        <StringDetect String="&quot;%1" dynamic="true" attribute="Raw string" context="#pop"/>
      </context>
      <context name="Template" attribute="String" lineEndContext="#stay">
        <StringDetect String="``" attribute="Escape"/>
        <StringDetect String="${" attribute="Escape" context="Interpolation"/>
        <DetectChar char="`" attribute="String" context="#pop"/>
      </context>
      <context name="Interpolation" attribute="Normal" lineEndContext="#stay">
        <DetectChar char="}" attribute="Escape" context="#pop"/>
        <IncludeRules context="Code"/>
      </context>
    </contexts>

    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Keyword" defStyleNum="dsKeyword" spellChecking="false"/>
      <itemData name="Control flow" defStyleNum="dsControlFlow" spellChecking="false"/>
      <itemData name="Constant" defStyleNum="dsConstant" spellChecking="false"/>
      <itemData name="Built in" defStyleNum="dsBuiltIn" spellChecking="false"/>
      <itemData name="Function" defStyleNum="dsFunction" spellChecking="false"/>
      <itemData name="Operator" defStyleNum="dsOperator" spellChecking="false"/>
      <itemData name="Integer" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Other base" defStyleNum="dsBaseN" spellChecking="false"/>
      <itemData name="Float" defStyleNum="dsFloat" spellChecking="false"/>
      <itemData name="Character" defStyleNum="dsChar" spellChecking="false"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar" spellChecking="false"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Raw string" defStyleNum="dsVerbatimString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Documentation" defStyleNum="dsDocumentation"/>
    </itemDatas>
  </highlighting>

  <general>
    <comments>
      <comment name="singleLine" start="//"/>
      <comment name="multiLine" start="/*" end="*/" region="comment"/>
    </comments>
    <keywords casesensitive="1" additionalDeliminator="&quot;'`#$"/>
  </general>
</language>
